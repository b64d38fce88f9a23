/* The objectives to tick off, and the ways to end the game and go on from it. It stays folded until
 * the last turn is over. */

#pragma once

#include "orderly-game-widget.h"

#define ORDERLY_TYPE_RESULT_PANEL (orderly_result_panel_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyResultPanel, orderly_result_panel, ORDERLY, RESULT_PANEL,
                      OrderlyGameWidget)

/* An action of a game widget, which asks for the verdict and finishes the game. */
void orderly_result_ask_verdict (GtkWidget *opener, const char *action, GVariant *unused);
