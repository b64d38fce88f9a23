/* The order of battle as a tree, in which the umpire selects, finds and edits things. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_FORCES_TREE (orderly_forces_tree_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyForcesTree, orderly_forces_tree, ORDERLY, FORCES_TREE,
                      OrderlyGameWidget)

void orderly_forces_tree_focus (OrderlyForcesTree *self);
void orderly_forces_tree_start_search (OrderlyForcesTree *self);

/* Rows can be dragged only beside the Forces editor, so that a stray drag in play moves nothing. */
void orderly_forces_tree_set_editing (OrderlyForcesTree *self, gboolean is_editing);
