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

/* Free the result with orderly_print_digests_free(). */
OrderlyPrintDigests *orderly_print_digests_new (void);
void orderly_print_digests_free (OrderlyPrintDigests *digests);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyPrintDigests, orderly_print_digests_free)

void orderly_print_digests_set (OrderlyPrintDigests *digests, const char *kind, const char *reader,
                                const char *group, const char *digest);
/* NULL if that paper has never been printed. */
const char *orderly_print_digests_get (const OrderlyPrintDigests *digests, const char *kind,
                                       const char *reader, const char *group);
/* The OrderlyPrintDigests are borrowed, and in no order. */
GList *orderly_print_digests_list (const OrderlyPrintDigests *digests);
