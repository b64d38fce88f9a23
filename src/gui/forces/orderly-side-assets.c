#include "orderly-side-assets.h"

#include "orderly-objective.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

char *
orderly_side_assets_describe (const OrderlyGame *game, const OrderlyThing *thing)
{
  GString *names = g_string_new (NULL);

  if (thing->record.table == &orderly_objective_table)
    {
      int points = ((const OrderlyObjective *)thing)->points;

      g_string_printf (names, ngettext ("%d point", "%d points", points), points);
    }
  ORDERLY_FOR_EACH_FIELD (field, thing->record.table)
    if (field->type == ORDERLY_FIELD_LIST)
      ORDERLY_FOR_EACH (OrderlyListItem, entry, game, field->target)
        if (entry->owner == &thing->record)
          orderly_text_append (names, ", ", orderly_thing_get_label (entry->item));
  return g_string_free (names, FALSE);
}

static void
list_table (OrderlyPanel *panel, const OrderlyGame *game, const OrderlyTable *table,
            const OrderlyThing *owner)
{
  const OrderlyTable *named = table->heading != NULL ? table : table->base;

  if (named->heading == NULL)
    return;

  orderly_panel_add_heading (panel, _ (named->heading));
  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    if (!thing->removed && orderly_thing_get_parent (thing) == owner)
      {
        g_autofree char *word = g_strconcat (table->name, ":", thing->id, NULL);
        g_autofree char *quoted = orderly_text_quote (word);
        g_autofree char *detail = orderly_side_assets_describe (game, thing);

        orderly_panel_add_row (panel, thing->name, detail, ORDERLY_TONE_PLAIN);
        orderly_panel_add_action (panel, _ ("Edit"), "editor.inspect", g_variant_new_string (word));
        orderly_panel_add_button (panel, _ ("Remove"), "remove %s", quoted);
      }
  orderly_panel_add_bar (panel);
  orderly_panel_add_action (panel, _ (named->add_label), "editor.add",
                            g_variant_new_string (table->name));
}

static void
list_players (OrderlyPanel *panel, const OrderlyGame *game, const OrderlySide *side)
{
  g_autoptr (GPtrArray) players = orderly_forces_list_players (game);
  gboolean has_any = FALSE;

  orderly_panel_add_heading (panel, _ ("Players"));
  for (guint i = 0; i < players->len; i++)
    {
      g_autoptr (GString) units = g_string_new (NULL);

      ORDERLY_FOR_EACH_UNIT (unit, game)
        if (unit->side == side && g_strcmp0 (unit->player, players->pdata[i]) == 0)
          orderly_text_append (units, ", ", orderly_unit_get_label (unit));
      if (units->len > 0)
        orderly_panel_add_row (panel, players->pdata[i], units->str, ORDERLY_TONE_PLAIN);
      has_any |= units->len > 0;
    }
  if (!has_any)
    orderly_panel_add_text (
        panel, _ ("None yet. Give a unit a player, who then also runs the units below it."),
        ORDERLY_TONE_PLAIN);
}

/* @owner is NULL for the scenario. Only that and a side have belongings. */
void
orderly_side_assets_list (OrderlyPanel *panel, OrderlyController *controller,
                          const OrderlyThing *owner)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlySide *side = orderly_thing_as_side (owner);

  orderly_panel_begin (panel);
  if (side != NULL)
    {
      list_table (panel, game, &orderly_objective_table, owner);
      list_players (panel, game, side);
    }
  for (const OrderlyTable *const *table = orderly_game_get_rules (game)->tables; *table != NULL;
       table++)
    if (orderly_table_is_a (*table, &orderly_thing_table) && *table != &orderly_objective_table
        && (orderly_table_is_a (*table, &orderly_asset_table) ? side != NULL : owner == NULL))
      list_table (panel, game, *table, owner);
  orderly_panel_end (panel);
}
