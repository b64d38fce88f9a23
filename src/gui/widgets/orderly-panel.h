/* Lines of text and controls that a view lists afresh whenever the game changes:
 *
 *   orderly_panel_begin (panel);
 *   orderly_panel_add_heading (panel, _ ("Orders"));
 *   orderly_panel_add_row (panel, title, odds, ORDERLY_TONE_PLAIN);
 *   orderly_panel_add_dice (panel, _ ("Roll"), "d66", "accept %d", number);
 *   orderly_panel_add_button (panel, _ ("End"), "end %d", number);
 *   orderly_panel_end (panel);
 *
 * Widgets are used again, so the focus, the scroll position and a half-typed roll survive. A
 * control goes in the last row or bar. All text is plain. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_PANEL (orderly_panel_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPanel, orderly_panel, ORDERLY, PANEL, OrderlyGameWidget)

const OrderlyGame *orderly_panel_get_game (OrderlyPanel *self);
const OrderlySurvey *orderly_panel_get_survey (OrderlyPanel *self);

void orderly_panel_begin (OrderlyPanel *self);
void orderly_panel_end (OrderlyPanel *self);

void orderly_panel_add_heading (OrderlyPanel *self, const char *text);
void orderly_panel_add_text (OrderlyPanel *self, const char *text, OrderlyTone tone);
/* A card with room for controls at its end. @detail may be NULL, and @tone is that of @detail. */
void orderly_panel_add_row (OrderlyPanel *self, const char *title, const char *detail,
                            OrderlyTone tone);
/* Starts a line of controls alone. */
void orderly_panel_add_bar (OrderlyPanel *self);

/* It runs the command that @format makes. */
void orderly_panel_add_button (OrderlyPanel *self, const char *label, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* The same, for the command that is just @verb and @thing. */
void orderly_panel_add_command (OrderlyPanel *self, const char *label, const char *verb,
                                const OrderlyThing *thing);
/* A button with an entry for the real roll, which is added to the command as roll=… if one is
 * typed. @dice is its hint, such as “d6”. */
void orderly_panel_add_dice (OrderlyPanel *self, const char *label, const char *dice,
                             const char *format, ...) G_GNUC_PRINTF (4, 5);
/* A button with an entry whose text, if there is any, becomes the command's last word. */
void orderly_panel_add_entry (OrderlyPanel *self, const char *label, const char *hint,
                              const char *format, ...) G_GNUC_PRINTF (4, 5);
/* For one of the view's own actions, such as opening a form. @target may be NULL or floating. */
void orderly_panel_add_action (OrderlyPanel *self, const char *label, const char *action,
                               GVariant *target);

void orderly_panel_add_menu (OrderlyPanel *self, const char *label, GMenuModel *menu);
/* A word among the controls that does nothing, such as a chit in the cup. */
void orderly_panel_add_badge (OrderlyPanel *self, const char *text, OrderlyTone tone);
