/* One file or pasted text, whose format is told by its contents. Every importer is reached through
 * orderly_source_read(). */

#pragma once

#include "orderly-columns.h"
#include "orderly-draft.h"

typedef struct
{
  GBytes *bytes;
  const char *format;   /* translated */
  const char *encoding; /* of text that is not Unicode, or whose encoding was named; or NULL */
  char *text;           /* of a list or a CSV table, which may be edited and read again; or NULL */
  OrderlyDraft *draft;  /* with its findings, and with its forces unless they are in sheets */
  GPtrArray *grids;     /* the sheets */
  GPtrArray *lists;     /* an OrderlyDraft for each sheet that is a list */
  GPtrArray *tables;    /* OrderlyColumns for the rest, which are read once the rules are known */
} OrderlySource;

/* @name is for messages. @encoding is NULL unless the umpire has named it. */
OrderlySource *orderly_source_read (GBytes *bytes, const char *name, const char *encoding,
                                    OrderlyRulesFinder find_rules, GError **error);
void orderly_source_free (OrderlySource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySource, orderly_source_free)
