/* The items of an outline once each is under another, and what that makes of them: titles, sides,
 * units or elements. */

#pragma once

#include "orderly-draft.h"
#include "orderly-outline-line.h"

typedef struct OrderlyBranch OrderlyBranch;

/* An item of the list. What it is depends on what comes under it. */
struct OrderlyBranch
{
  OrderlyEntry *entry;
  OrderlyLayout layout;
  OrderlyMeaning meaning;
  gboolean is_counted;
  gboolean follows_gap;
  gboolean is_side;
  gboolean is_versus; /* the word between two armies */
  gboolean is_title;

  OrderlyBranch *parent;
  gint64 n_copies; /* since counts multiply down the tree */
  int n_children;
  int n_counted;       /* of its children */
  gboolean has_layout; /* a unit is indented or bulleted under it */
};

gboolean orderly_branch_is_formation (const OrderlyBranch *branch);
void orderly_outline_tree_settle (const GPtrArray *branches, OrderlyDraft *draft);
