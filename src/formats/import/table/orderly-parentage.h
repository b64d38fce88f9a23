/* Hangs the rows of a table on one another, by the names or ids of their parents. */

#pragma once

#include "orderly-draft.h"

typedef struct
{
  OrderlyEntry *entry;    /* which has no parent yet */
  const char *parent;     /* as the row gives it, or NULL */
  OrderlyEntry *fallback; /* its place if it has no parent: a side, or a level column's unit */
  OrderlyEntry *side;     /* its own, or else that of the row above */
  gboolean names_side;
  gboolean is_nation; /* its side is only its nation, and it may serve under another */
} OrderlyOrphan;

/* @orphans are OrderlyOrphans, in the order of their rows. */
gboolean orderly_parentage_settle (OrderlyDraft *draft, const GArray *orphans, GError **error);
