/* The frame round an open game: its header, its views, and the actions that every rule system has.
 */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_GAME_VIEW (orderly_game_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyGameView, orderly_game_view, ORDERLY, GAME_VIEW, OrderlyGameWidget)

/* A view goes by its title, untranslated. */
#define ORDERLY_EDITOR_VIEW "Forces"

/* The widget is floating. */
GtkWidget *orderly_game_view_new (OrderlySession *session, GtkWindow *window);

/* Never translated, so that it can be remembered. */
const char *orderly_game_view_get_view (OrderlyGameView *self);

void orderly_game_view_set_view (OrderlyGameView *self, const char *name);
