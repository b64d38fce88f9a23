#include "orderly-menus.h"

void
orderly_menu_add_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GString) escaped = g_string_new (label);
  g_autoptr (GMenuItem) item = NULL;

  g_string_replace (escaped, "_", "__", 0);
  item = g_menu_item_new (escaped->str, NULL);
  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

void
orderly_menu_add_commands (GMenu *menu, const char *label, const char *const *commands)
{
  orderly_menu_add_item (menu, label, "game.run", g_variant_new_strv (commands, -1));
}

void
orderly_menu_add_command (GMenu *menu, const char *label, const char *format, ...)
{
  g_autofree char *command = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  orderly_menu_add_commands (menu, label, (const char *[]){ command, NULL });
}
