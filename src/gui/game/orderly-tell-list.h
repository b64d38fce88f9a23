/* Tell the players: the news that is still untold, player by player, to tick off. */

#pragma once

#include "orderly-game-widget.h"

#define ORDERLY_TYPE_TELL_LIST (orderly_tell_list_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyTellList, orderly_tell_list, ORDERLY, TELL_LIST, OrderlyGameWidget)

/* Beyond this its rows scroll. */
void orderly_tell_list_set_most_height (OrderlyTellList *self, int height);
