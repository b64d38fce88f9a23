/* Filling menus whose items come from the game. */

#pragma once

#include <gio/gio.h>

void orderly_menu_add_item (GMenu *menu, const char *label, const char *action, GVariant *target);
void orderly_menu_add_commands (GMenu *menu, const char *label, const char *const *commands);
void orderly_menu_add_command (GMenu *menu, const char *label, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
