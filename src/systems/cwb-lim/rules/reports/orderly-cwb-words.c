#include "orderly-cwb-words.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-table.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

char *
orderly_cwb_order_describe_route (const OrderlyReader *reader, const OrderlyCwbOrder *order)
{
  g_autofree char *title =
      order->written == 0 && reader->role != ORDERLY_READER_UMPIRE
          ? g_strdup (_ ("Order"))
          : orderly_reader_name_message (reader, _ ("Order"), order->record.key, order->written);

  if (order->written == 0)
    return g_strdup_printf (_ ("%s · %s, opening order"), title, order->to->thing.name);
  if (orderly_cwb_order_is_initiative (order))
    return g_strdup_printf (_ ("%s · %s, by initiative"), title, order->to->thing.name);
  return g_strdup_printf (_ ("%s · %s → %s"), title, order->from->thing.name,
                          order->to->thing.name);
}

char *
orderly_cwb_order_name (const OrderlyReader *reader, const OrderlyCwbOrder *order)
{
  if (order->written == 0 && reader->role != ORDERLY_READER_UMPIRE)
    return g_strdup (_ ("opening order"));
  return orderly_reader_name_message (reader, _ ("order"), order->record.key, order->written);
}

static const char *
describe_play (const OrderlyCwbOrder *order)
{
  static const char *const plays[] = {
    [ORDERLY_CWB_LIMITED] = N_ ("Committed at LA: one brigade acts on each draw."),
    [ORDERLY_CWB_PARTIAL] = N_ ("Committed at PA: each chit activates its division."),
    [ORDERLY_CWB_FULL] = N_ ("Committed at FA: any of its chits activates the whole formation."),
  };

  return order->type == ORDERLY_CWB_SIMPLE
             ? _ ("Committed, and simple: it moves in the administration phase.")
             : _ (plays[order->level]);
}

static char *
explain_delay (const OrderlyCwbOrder *order, gboolean is_now)
{
  const char *state = orderly_choice_get_label (orderly_cwb_states, order->state);
  const char *faces = orderly_cwb_delay_count_faces (order->state) > 1 ? "5–6" : "6";
  int percent = (100 * orderly_cwb_delay_count_faces (order->state) + ORDERLY_CWB_N_FACES / 2)
                / ORDERLY_CWB_N_FACES;

  return g_strdup_printf (is_now ? _ ("%s. Roll one die: LA on %s (%d%%).")
                                 : _ ("%s. Next turn, roll one die: LA on %s (%d%%)."),
                          state, faces, percent);
}

static char *
explain_choice (const OrderlyGame *game, const OrderlyCwbOrder *order, gboolean is_command_phase)
{
  const char *state = orderly_choice_get_label (orderly_cwb_states, order->state);
  const char *prize = orderly_cwb_states[orderly_cwb_delay_get_prize (order->state)].id;
  gboolean plays_lower = order->state == ORDERLY_CWB_PA && order->type == ORDERLY_CWB_COMPLEX
                         && orderly_cwb_order_get_offer (order) == ORDERLY_CWB_LIMITED;
  g_autofree char *choice = NULL;

  if (order->type == ORDERLY_CWB_SIMPLE)
    choice = g_strdup_printf (_ ("%s. It needs only to be committed, since the level makes no "
                                 "difference to a simple order."),
                              state);
  else if (!is_command_phase || !orderly_cwb_order_can_commit (game, order))
    choice =
        g_strdup_printf (_ ("%s. Next turn, commit it or roll for %s on 6 (17%%)."), state, prize);
  else if (orderly_cwb_order_can_delay (game, order))
    choice = g_strdup_printf (
        _ ("%s. Commit it, or roll for %s on 6 (17%%) and lose the turn if that fails."), state,
        prize);
  else
    choice = g_strdup_printf (_ ("%s. Commit it, or wait and roll next turn for %s on 6 (17%%)."),
                              state, prize);
  return g_strjoin (" ", choice, plays_lower ? _ ("A lone division plays PA as LA.") : NULL, NULL);
}

/* Where it stands, what can be done next, and the odds of its next roll. It names no unit. */
char *
orderly_cwb_order_explain (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  gboolean is_command_phase = orderly_cwb_scenario (game)->phase == ORDERLY_CWB_COMMAND;
  g_autofree char *odds = order->state <= ORDERLY_CWB_ARRIVED
                              ? orderly_cwb_table_format_odds (order->acceptance)
                              : NULL;

  if (orderly_cwb_order_is_in_force (order))
    return g_strdup (describe_play (order));
  if (order->state != ORDERLY_CWB_TRAVELLING && orderly_cwb_order_is_overtaken (order))
    return g_strdup_printf (_ ("%s. A newer order is in force, so this one is set aside."),
                            orderly_choice_get_label (orderly_cwb_states, order->state));

  switch (order->state)
    {
    case ORDERLY_CWB_TRAVELLING:
      return g_strdup_printf (_ ("Arrives in turn %d, to roll at acceptance number %d: %s."),
                              order->arrives, order->acceptance, odds);
    case ORDERLY_CWB_ARRIVED:
      return g_strdup_printf (_ ("Arrived, to roll at acceptance number %d: %s."),
                              order->acceptance, odds);
    case ORDERLY_CWB_DT:
      return g_strdup_printf (_ ("Distorted in turn %d, and thrown away."), order->rolled);
    case ORDERLY_CWB_ENDED:
      return g_strdup_printf (_ ("Ended in turn %d."), order->ended);
    case ORDERLY_CWB_D6:
    case ORDERLY_CWB_D5:
      return explain_delay (order, is_command_phase && orderly_cwb_order_can_delay (game, order));
    case ORDERLY_CWB_FA:
      return g_strdup (
          _ ("Full acceptance (FA), but a newer order came first. Commit it or end it."));
    default:
      return explain_choice (game, order, is_command_phase);
    }
}

OrderlyTone
orderly_cwb_order_get_tone (const OrderlyCwbOrder *order)
{
  if (orderly_cwb_order_is_in_force (order))
    return ORDERLY_TONE_GOOD;
  if (order->state == ORDERLY_CWB_DT)
    return ORDERLY_TONE_DANGER;
  if (order->state == ORDERLY_CWB_D6 || order->state == ORDERLY_CWB_D5)
    return ORDERLY_TONE_WARNING;
  return order->state == ORDERLY_CWB_TRAVELLING || order->state == ORDERLY_CWB_ENDED
             ? ORDERLY_TONE_PLAIN
             : ORDERLY_TONE_NEWS;
}

/* One word for what a committed order plays at. */
const char *
orderly_cwb_order_get_sign (const OrderlyCwbOrder *order)
{
  return order->type == ORDERLY_CWB_SIMPLE ? _ ("Simple") : orderly_cwb_levels[order->level].id;
}

char *
orderly_cwb_order_describe_numbers (const OrderlyCwbOrder *order)
{
  const char *type = orderly_choice_get_label (orderly_cwb_order_types, order->type);
  g_autofree char *numbers = g_strdup_printf (_ ("%s · acceptance number %d · cost %d"), type,
                                              order->acceptance, order->cost);

  return order->written == 0 ? g_strdup (type) : g_strjoin (" · ", numbers, order->modifiers, NULL);
}

/* The order that it follows, or why it has none.  */
char *
orderly_cwb_describe_standing (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const OrderlyCwbOrder *order = orderly_cwb_get_order (unit);
  OrderlyCwbHalt halt = orderly_cwb_unit (unit)->halt;
  g_autofree char *name = order != NULL ? orderly_cwb_order_name (reader, order) : NULL;

  if (order != NULL && order->to != unit)
    return g_strdup_printf (_ ("“%s” (%s, to %s)"), order->text, name, order->to->thing.name);
  if (order != NULL)
    return g_strdup_printf (_ ("“%s” (%s)"), order->text, name);
  if (halt == ORDERLY_CWB_OUT_OF_RANGE)
    return g_strdup (
        _ ("None. It has halted out of command range, and awaits an order of its own."));
  return g_strdup (halt == ORDERLY_CWB_STOPPED
                       ? _ ("None. It has stopped 10 hexes from the enemy, and awaits new orders.")
                       : _ ("No orders"));
}

/* NULL for a unit that is neither artillery nor of any echelon. */
const char *
orderly_cwb_describe_kind (const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyUnit *unit = orderly_thing_get_unit (thing);
  OrderlyCwbArtillery artillery = orderly_cwb_get_artillery (unit);

  if (element != NULL && orderly_cwb_element (element)->role != ORDERLY_CWB_TROOPS)
    return orderly_choice_get_label (orderly_cwb_roles, orderly_cwb_element (element)->role);
  if (element != NULL && orderly_cwb_element (element)->type != NULL)
    return orderly_cwb_element (element)->type;
  if (element != NULL)
    return artillery != ORDERLY_CWB_NO_ARTILLERY ? _ ("Battery") : _ ("Regiment");
  if (artillery != ORDERLY_CWB_NO_ARTILLERY)
    return orderly_choice_get_label (orderly_cwb_artilleries, artillery);
  return unit->echelon != ORDERLY_ECHELON_NONE
             ? orderly_choice_get_label (orderly_echelons, unit->echelon)
             : NULL;
}

static void
add_effect (GString *effects, const char *name, int value)
{
  if (value != 0)
    orderly_text_append_printf (effects, ", ", "%s %+d", name, value);
}

char *
orderly_cwb_modifier_describe (const OrderlyCwbModifier *modifier)
{
  GString *effects = g_string_new (NULL);

  add_effect (effects, _ ("acceptance"), modifier->acceptance);
  add_effect (effects, _ ("travel"), modifier->travel);
  add_effect (effects, _ ("cost"), modifier->cost);
  if (effects->len == 0)
    g_string_append (effects, _ ("no effect"));
  return g_string_free (effects, FALSE);
}
