/* Filling menus whose items come from the game. */

#pragma once

#include <gio/gio.h>

/* @label is plain text, and may be a user's. @target may be floating. */
void orderly_menu_add_item (GMenu *menu, const char *label, const char *action, GVariant *target);
/* An item that runs @commands as one step. */
void orderly_menu_add_commands (GMenu *menu, const char *label, const char *const *commands);

void orderly_menu_add_command (GMenu *menu, const char *label, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Each adds an empty menu to @menu, which owns it. A section's @label may be NULL. A submenu's is
 * plain text, and may be a user's. */
GMenu *orderly_menu_add_section (GMenu *menu, const char *label);
GMenu *orderly_menu_add_submenu (GMenu *menu, const char *label);
