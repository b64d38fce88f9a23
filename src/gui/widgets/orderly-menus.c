#include "orderly-menus.h"

/* In characters. A menu is as wide as its longest item. */
#define LONGEST_LABEL 64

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

GMenu *
orderly_menu_add_section (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) section = g_menu_new ();

  g_menu_append_section (menu, label, G_MENU_MODEL (section));
  return section;
}

static gboolean
has_item (GMenu *menu, const char *label)
{
  for (int i = 0; i < g_menu_model_get_n_items (G_MENU_MODEL (menu)); i++)
    {
      g_autofree char *own = NULL;

      g_menu_model_get_item_attribute (G_MENU_MODEL (menu), i, G_MENU_ATTRIBUTE_LABEL, "s", &own);
      if (g_strcmp0 (own, label) == 0)
        return TRUE;
    }
  return FALSE;
}

/* GTK tells submenus apart by their labels, so a repeated one is numbered. */
GMenu *
orderly_menu_add_submenu (GMenu *menu, const char *label)
{
  g_autoptr (GMenu) submenu = g_menu_new ();
  g_autofree char *start =
      g_utf8_substring (label, 0, MIN (g_utf8_strlen (label, -1), LONGEST_LABEL));
  g_autoptr (GString) text = g_string_new (start);
  gsize length = 0;

  if (strlen (start) < strlen (label))
    g_string_append (text, "…");
  g_string_replace (text, "_", "__", 0);
  length = text->len;
  for (int copy = 2; has_item (menu, text->str); copy++)
    g_string_append_printf (g_string_truncate (text, length), " (%d)", copy);
  g_menu_append_submenu (menu, text->str, G_MENU_MODEL (submenu));
  return submenu;
}
