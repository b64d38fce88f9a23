#include "orderly-mc-reaction.h"

#include "orderly-mc-chain.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static const OrderlyField loss_fields[] = {
  { ORDERLY_FIELD ("unit", REFERENCE, OrderlyMcLoss, unit), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_unit_table },
  { ORDERLY_FIELD ("bound", NUMBER, OrderlyMcLoss, bound) },
  { ORDERLY_FIELD ("casualties", NUMBER, OrderlyMcLoss, casualties),
    .least = -ORDERLY_MC_MOST_CASUALTIES, .most = ORDERLY_MC_MOST_CASUALTIES },
  { ORDERLY_FIELD ("element", REFERENCE, OrderlyMcLoss, element),
    .target = &orderly_element_table },
  { ORDERLY_FIELD ("was-commander", FLAG, OrderlyMcLoss, was_commander) },
};

const OrderlyTable orderly_mc_loss_table = ORDERLY_TABLE ("loss", OrderlyMcLoss, NULL, loss_fields);

static void
add_loss (OrderlyGame *game, OrderlyMcLoss loss)
{
  loss.bound = orderly_game_get_scenario (game)->bound;
  orderly_game_add (game, &orderly_mc_loss_table, (const OrderlyRecord *)&loss);
}

void
orderly_mc_note_casualties (OrderlyGame *game, const OrderlyUnit *unit, int casualties)
{
  if (casualties != 0)
    add_loss (game, (OrderlyMcLoss){ .unit = unit, .casualties = casualties });
}

/* §11. A group that is listed with no commander is led by whichever element lives. */
void
orderly_mc_note_destruction (OrderlyGame *game, const OrderlyElement *element,
                             gboolean is_consolidated)
{
  OrderlyMcLoss loss = { .unit = element->unit,
                         .element = element,
                         .was_commander = orderly_mc_get_commander (element->unit) == element };

  if (!is_consolidated || loss.was_commander)
    add_loss (game, loss);
}

/* §14, §89, §92. A group that has no command is apart if its commander still lives. */
static gboolean
is_apart (const OrderlyMcChain *chain, const OrderlyElement *element)
{
  OrderlyMcStanding standing = orderly_mc_chain_get_standing (chain, element);

  if (standing == ORDERLY_MC_NO_COMMAND)
    return orderly_mc_get_commander (element->unit) == element;
  return standing == ORDERLY_MC_SEPARATED
         && !orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_INDEPENDENT);
}

void
orderly_mc_note_separation (OrderlyGame *game, const OrderlySide *side)
{
  g_autoptr (OrderlyMcChain) chain = orderly_mc_chain_new (game);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (side == NULL || unit->side == side)
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        {
          const OrderlyMcElement *own = orderly_mc_element (element);
          OrderlyMcSeparation apart = side != NULL && own->separation == ORDERLY_MC_TOGETHER
                                          ? ORDERLY_MC_NEWLY_APART
                                          : ORDERLY_MC_STILL_APART;

          ORDERLY_SET (game, own, separation,
                       is_apart (chain, element) ? apart : ORDERLY_MC_TOGETHER);
        }
}

/* What is lost in this bound is for the next, but a correction counts at once. */
GPtrArray *
orderly_mc_list_recent_losses (const OrderlyGame *game)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);
  GPtrArray *losses = g_ptr_array_new ();
  int last = now->bound;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    last--;
  ORDERLY_FOR_EACH (OrderlyMcLoss, loss, game, &orderly_mc_loss_table)
    if (loss->bound >= last && (loss->bound < now->bound || loss->casualties < 0)
        && loss->unit->side == now->side
        && (loss->element == NULL || !orderly_mc_is_alive (loss->element)))
      g_ptr_array_add (losses, (OrderlyMcLoss *)loss);
  return losses;
}

static void
append_losses (GString *text, const OrderlyUnit *unit, const GPtrArray *losses)
{
  g_autoptr (GPtrArray) destroyed = g_ptr_array_new ();
  g_autofree char *names = NULL;
  gboolean has_lost_commander = FALSE;
  int casualties = 0;

  ORDERLY_FOR_EACH_IN (OrderlyMcLoss, loss, losses)
    {
      if (loss->unit != unit)
        continue;
      casualties += loss->casualties;
      has_lost_commander |= loss->was_commander;
      if (loss->element != NULL && !loss->was_commander
          && !g_ptr_array_find (destroyed, loss->element->thing.name, NULL))
        g_ptr_array_add (destroyed, (char *)loss->element->thing.name);
    }

  if (has_lost_commander)
    orderly_text_append (text, _ ("; "), _ ("its commander is lost"));
  if (casualties > 0)
    orderly_text_append_printf (text, _ ("; "),
                                ngettext ("%d casualty", "%d casualties", casualties), casualties);
  if (destroyed->len == 0)
    return;
  names = orderly_text_join_names (destroyed);
  orderly_text_append_printf (
      text, _ ("; "), ngettext ("%s is destroyed", "%s are destroyed", destroyed->len), names);
}

char *
orderly_mc_describe_shocks (const OrderlyUnit *unit, const GPtrArray *losses)
{
  g_autoptr (GPtrArray) separated = g_ptr_array_new ();
  GString *text = g_string_new (NULL);

  append_losses (text, unit, losses);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_element (element)->separation == ORDERLY_MC_NEWLY_APART)
      g_ptr_array_add (separated, (char *)element->thing.name);
  if (separated->len > 0)
    {
      g_autofree char *names = orderly_text_join_names (separated);

      orderly_text_append_printf (
          text, _ ("; "), ngettext ("%s is separated", "%s are separated", separated->len), names);
    }
  return g_string_free (text, text->len == 0);
}

void
orderly_mc_note_test (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyScenario *now = orderly_game_get_scenario (game);
  g_autoptr (GPtrArray) losses = orderly_mc_list_recent_losses (game);
  g_autofree char *shocks =
      unit->side == now->side ? orderly_mc_describe_shocks (unit, losses) : NULL;

  if (shocks != NULL)
    ORDERLY_SET (game, orderly_mc_unit (unit), tested_in, now->bound);
}
