#include "orderly-import-preview.h"

#include "orderly-rules.h"
#include "orderly-text.h"

#define INDENT 18

/* Its choices, such as its echelon or type, and its player. */
static char *
describe (const OrderlyGame *game, const OrderlyThing *thing)
{
  GString *words = g_string_new (NULL);
  gboolean is_first = TRUE;

  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (game), thing->record.table)
    {
      OrderlyValue value = orderly_field_read (field, &thing->record);

      if (field->type != ORDERLY_FIELD_CHOICE || (field->flags & ORDERLY_FIELD_ADVANCED))
        continue;
      if (value.number != 0 || (is_first && field->choices != orderly_echelons))
        orderly_text_append (words, ", ", orderly_choice_get_label (field->choices, value.number));
      is_first = FALSE;
    }
  if (orderly_thing_as_unit (thing) != NULL && orderly_thing_as_unit (thing)->player != NULL)
    orderly_text_append (words, ", ", orderly_thing_as_unit (thing)->player);
  return g_string_free (words, FALSE);
}

/* A line is markup, after a tab for each level. */
static void
add_line (GPtrArray *lines, const OrderlyGame *game, const OrderlyThing *thing, int level)
{
  g_autofree char *tabs = g_strnfill ((gsize)level, '\t');
  g_autofree char *detail = describe (game, thing);
  g_autofree char *markup = g_markup_printf_escaped (
      "<span weight='%s'>%s</span>  <span size='small' alpha='65%%'>%s</span>",
      orderly_thing_as_element (thing) != NULL ? "normal" : "bold", thing->name, detail);

  g_ptr_array_add (lines, g_strconcat (tabs, markup, NULL));
}

GStrv
orderly_import_preview_list (const OrderlyGame *game)
{
  GPtrArray *lines = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      add_line (lines, game, &side->thing, 0);
      for (const OrderlyUnit *unit = side->first_unit; unit != NULL && unit->side == side;
           unit = unit->next_in_battle)
        {
          add_line (lines, game, &unit->thing, unit->depth + 1);
          ORDERLY_FOR_EACH_ELEMENT (element, unit)
            add_line (lines, game, &element->thing, unit->depth + 2);
        }
      ORDERLY_FOR_EACH_ELEMENT (element, side)
        add_line (lines, game, &element->thing, 1);
    }
  g_ptr_array_add (lines, NULL);
  return (GStrv)g_ptr_array_free (lines, FALSE);
}

static void
on_set_up (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  const char *line = gtk_string_object_get_string (gtk_list_item_get_item (item));
  gsize level = strspn (line, "\t");

  gtk_widget_set_margin_start (gtk_list_item_get_child (item), (int)level * INDENT);
  gtk_label_set_markup (GTK_LABEL (gtk_list_item_get_child (item)), line + level);
}

GtkListItemFactory *
orderly_import_preview_new_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_set_up), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  return factory;
}
