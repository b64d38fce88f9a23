/* A digest of what was printed, for each kind of paper, reader and group. None of the three may be
 * NULL; the empty string will do for “nobody in particular”. */

#pragma once

#include <glib.h>

typedef struct
{
  char *kind;
  char *reader;
  char *group;
  char *digest;
} OrderlyImprint;

typedef struct OrderlyImprints OrderlyImprints;

OrderlyImprints *orderly_imprints_new (void);
void orderly_imprints_free (OrderlyImprints *imprints);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyImprints, orderly_imprints_free)

void orderly_imprints_set (OrderlyImprints *imprints, const char *kind, const char *reader,
                           const char *group, const char *digest);
const char *orderly_imprints_get (const OrderlyImprints *imprints, const char *kind,
                                  const char *reader, const char *group);
GList *orderly_imprints_list (const OrderlyImprints *imprints);
