/* One file or pasted text, whose format is told by its contents. Every importer is reached through
 * orderly_source_read(). */

#pragma once

#include "orderly-columns.h"
#include "orderly-draft.h"

typedef struct
{
  const char *format;  /* translated */
  OrderlyDraft *draft; /* with its name and notes, and with its forces unless they are in tables */
  GPtrArray *tables;   /* OrderlyColumns, which are read once the rules are known */
} OrderlySource;

OrderlySource *orderly_source_read (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                                    GError **error);
void orderly_source_free (OrderlySource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySource, orderly_source_free)
