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
} OrderlyPrintDigest;

typedef struct OrderlyPrintDigests OrderlyPrintDigests;

OrderlyPrintDigests *orderly_print_digests_new (void);
void orderly_print_digests_free (OrderlyPrintDigests *digests);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyPrintDigests, orderly_print_digests_free)

void orderly_print_digests_set (OrderlyPrintDigests *digests, const char *kind, const char *reader,
                                const char *group, const char *digest);
const char *orderly_print_digests_get (const OrderlyPrintDigests *digests, const char *kind,
                                       const char *reader, const char *group);
GList *orderly_print_digests_list (const OrderlyPrintDigests *digests);
