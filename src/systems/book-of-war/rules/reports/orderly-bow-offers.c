#include "orderly-bow-offers.h"

#include "orderly-bow-attempt-offers.h"
#include "orderly-bow-attempt.h"
#include "orderly-bow-survey.h"
#include "orderly-view-offers.h"

#include <glib/gi18n.h>

#define MOST_LOSSES_OFFERED 10

static gboolean
is_seen (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  return orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, &unit->thing);
}

static void
set_units (OrderlyOffer *offer, const GPtrArray *units)
{
  ORDERLY_FOR_EACH_IN (OrderlyThing, unit, units)
    orderly_offer_set (offer, "units", unit->id);
}

/* For a verb that takes a list of units. It gives NULL, and offers nothing, if there is none. */
static OrderlyOffer *
offer_one_of (const OrderlyReader *reader, const GPtrArray *units, const char *verb,
              const char *label)
{
  OrderlyOffer *offer = orderly_reader_offer_among (reader, units, verb, "units", label);

  if (offer != NULL)
    ((OrderlyQuestion *)offer->questions->pdata[0])->most_picks = 1;
  return offer;
}

/* With a real bag the activation only ends, and the token's own side records the draw. */
static void
offer_done (const OrderlyReader *reader, const char *and_draw, const char *alone,
            gboolean is_obvious)
{
  OrderlyOffer *offer = orderly_reader_offer (
      reader, NULL, "done", orderly_bow_scenario (reader->game)->has_real_bag ? alone : and_draw);

  offer->is_obvious = is_obvious;
  if (!orderly_bow_scenario (reader->game)->has_real_bag)
    orderly_offer_set (offer, "draw", "yes");
}

static void
offer_draw (const OrderlyReader *reader)
{
  const OrderlySide *side = reader->audience.side;

  orderly_reader_offer (reader, NULL, "draw", _ ("Draw a Token"))->is_obvious = TRUE;
  if (side != NULL && orderly_bow_side (side)->bag > 0)
    orderly_offer_set (orderly_reader_offer (reader, NULL, "draw", _ ("Ours Was Really Drawn")),
                       "side", side->thing.id);
}

static void
offer_activation (const OrderlyReader *reader, const GPtrArray *group)
{
  const OrderlyThing *subject = group->pdata[0];
  g_autofree char *name = orderly_bow_name_with_others (group->pdata[0], group->len - 1);
  g_autofree char *label = g_strdup_printf (_ ("Activate %s"), name);

  if (group->len > 1)
    {
      set_units (orderly_reader_offer (reader, NULL, "activate", label), group);
      return;
    }

  set_units (
      orderly_reader_offer (reader, subject, "activate", C_ ("a unit, with the token", "Act")),
      group);
  for (int count = 1; count <= orderly_bow_count_obeyable (reader, group); count++)
    {
      /* Translators: one command that needs no test. Buttons for 2 and 3 follow it. */
      g_autofree char *simple = g_strdup_printf (count == 1 ? _ ("Simple: %d") : "%d", count);
      g_autofree char *number = g_strdup_printf ("%d", count);
      OrderlyOffer *offer = orderly_reader_offer (reader, subject, "obey", simple);

      orderly_offer_set (offer, "count", number);
      set_units (offer, group);
    }
}

static void
offer_own_takers (const OrderlyReader *reader, const OrderlySide *side)
{
  g_autoptr (GPtrArray) waiting = orderly_bow_list_waiting (reader, side);
  g_autoptr (GPtrArray) groups = orderly_bow_list_last_groups (waiting);

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, waiting)
    {
      g_autoptr (GPtrArray) one = orderly_bow_group_new (unit);

      offer_activation (reader, one);
    }
  ORDERLY_FOR_EACH_IN (GPtrArray, group, groups)
    offer_activation (reader, group);
  if (waiting->len > 1)
    {
      const OrderlyOffer *offer =
          orderly_reader_offer_among (reader, waiting, "activate", "units", _ ("Activate a Group"));

      ((OrderlyQuestion *)offer->questions->pdata[0])->most_picks = (int)waiting->len;
    }
}

static void
offer_other_takers (const OrderlyReader *reader, const OrderlySide *side)
{
  g_autoptr (GPtrArray) allies = g_ptr_array_new ();
  g_autoptr (GPtrArray) enemies = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (unit->side == side || !is_seen (reader, unit) || !orderly_bow_can_act (unit))
      continue;
    else if (orderly_bow_token_serves (side, unit->side))
      g_ptr_array_add (allies, (OrderlyUnit *)unit);
    else if (orderly_bow_can_taunt (side, unit))
      g_ptr_array_add (enemies, (OrderlyUnit *)unit);
  offer_one_of (reader, allies, "activate", _ ("An Ally…"));
  orderly_reader_offer_among (reader, enemies, "taunt", "unit", _ ("Taunt…"));
}

static void
offer_token (const OrderlyReader *reader, const OrderlySide *side)
{
  if (reader->role != ORDERLY_READER_UMPIRE)
    {
      offer_own_takers (reader, side);
      offer_other_takers (reader, side);
    }
  offer_done (reader, _ ("Give It Up, and Draw"), _ ("Give It Up"),
              !orderly_bow_has_use_for_token (reader, side));
}

/* It says whether one of theirs waits for its roll, which comes before all else. */
static gboolean
offer_waiting_test (const OrderlyReader *reader)
{
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    {
      g_autoptr (GPtrArray) own = orderly_reader_keep_known (reader, ORDERLY_KNOWN_TO_PLAYER,
                                                             orderly_bow_list_testing (side));

      if (own->len > 0)
        {
          orderly_bow_offer_test (reader, own);
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
has_token (const OrderlyReader *reader)
{
  const OrderlySide *drawn = orderly_bow_scenario (reader->game)->drawn;

  return drawn != NULL && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &drawn->thing);
}

static void
offer_turn (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) own = orderly_reader_keep_known (reader, ORDERLY_KNOWN_TO_PLAYER,
                                                         orderly_bow_list_active (reader->game));
  g_autoptr (GPtrArray) seen = orderly_reader_keep_known (reader, ORDERLY_KNOWN_TO_EVERYONE,
                                                          orderly_bow_list_active (reader->game));
  OrderlyBowPhase phase = orderly_bow_get_phase (reader->game);

  if (own->len > 0)
    offer_done (reader, _ ("Done, and Draw"), _ ("Done"),
                !orderly_bow_offer_commands (reader, seen));
  else if (has_token (reader))
    offer_token (reader, orderly_bow_scenario (reader->game)->drawn);
  else if (phase == ORDERLY_BOW_DRAWING && orderly_forces_get_first_unit (reader->game) != NULL)
    offer_draw (reader);
  else if (phase == ORDERLY_BOW_ENDING)
    orderly_reader_offer (reader, NULL, "next", _ ("Begin the Next Turn"))->is_obvious = TRUE;
}

/* @units are about to roll, or to move. It frees the array. */
static void
offer_to_hinder (const OrderlyReader *reader, GPtrArray *units, gboolean is_test)
{
  g_autoptr (GPtrArray) group =
      orderly_reader_keep_known (reader, ORDERLY_KNOWN_TO_EVERYONE, units);
  const OrderlyUnit *most = group->len > 0 ? orderly_bow_group_get_most_stressed (group) : NULL;
  OrderlyBowAttempt attempt = { 0 };

  if (most == NULL || orderly_bow_unit (most)->stress == 0
      || !orderly_bow_are_enemies (reader->audience.side, most->side))
    return;

  attempt = orderly_bow_attempt_recall (group, is_test);
  if (orderly_bow_attempt_needs_roll (&attempt, group)
      && attempt.options.stress < orderly_bow_unit (most)->stress)
    {
      g_autofree char *label = g_strdup_printf (_ ("Spend a Stress on %s"), most->thing.name);
      g_autofree char *amount = g_strdup_printf ("%d", attempt.options.stress + 1);
      OrderlyOffer *offer = orderly_reader_offer (reader, NULL, "spend", label);

      set_units (offer, group);
      orderly_offer_set (offer, "amount", amount);
    }
  if (!is_test && !orderly_bow_unit (most)->is_slowed)
    {
      g_autofree char *label = g_strdup_printf (_ ("Slow %s"), most->thing.name);

      orderly_offer_set (orderly_reader_offer (reader, NULL, "slow", label), "units",
                         most->thing.id);
    }
}

static void
offer_enemy_stress (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) stressed = g_ptr_array_new ();
  OrderlyOffer *offer = NULL;

  offer_to_hinder (reader, orderly_bow_list_active (reader->game), FALSE);
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    offer_to_hinder (reader, orderly_bow_list_testing (side), TRUE);

  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (orderly_bow_unit (unit)->stress > 0 && is_seen (reader, unit)
        && orderly_bow_are_enemies (reader->audience.side, unit->side))
      g_ptr_array_add (stressed, (OrderlyUnit *)unit);
  offer = offer_one_of (reader, stressed, "stress", _ ("Stress in Combat…"));
  if (offer != NULL)
    orderly_offer_set (offer, "change", "-1");
}

static void
offer_casualties (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  int strength = orderly_bow_get_strength (unit);
  OrderlyOffer *offer = NULL;
  OrderlyQuestion *question = NULL;

  if (strength == 0)
    return;
  offer = orderly_reader_offer (reader, &unit->thing, "casualties", _ ("Losses…"));
  orderly_offer_set (offer, "unit", unit->thing.id);
  question = orderly_reader_ask (reader, offer, "count");
  question->type = ORDERLY_QUESTION_PICK;
  for (int count = 1;
       count <= MIN (strength - orderly_bow_unit (unit)->n_lost, MOST_LOSSES_OFFERED); count++)
    {
      g_autofree char *number = g_strdup_printf ("%d", count);

      orderly_question_add_pick (question, number, number);
    }
  if (orderly_bow_unit (unit)->n_lost > 0)
    orderly_question_add_pick (question, "-1", _ ("Put One Back"));
}

static OrderlyOffer *
offer_for (const OrderlyReader *reader, const OrderlyUnit *unit, const char *verb,
           const char *label)
{
  return orderly_reader_offer_for (reader, &unit->thing, verb, "units", "%s", label);
}

static void
offer_marker (const OrderlyReader *reader, const OrderlyUnit *unit, const char *verb,
              gboolean is_on, const char *label)
{
  OrderlyOffer *offer = offer_for (reader, unit, verb, label);

  offer->kind = ORDERLY_OFFER_SWITCH;
  offer->is_on = is_on;
  if (is_on)
    orderly_offer_set (offer, "off", "yes");
}

static void
offer_result (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlyBowResult result)
{
  OrderlyOffer *offer =
      offer_for (reader, unit, "combat", orderly_choice_get_label (orderly_bow_results, result));

  offer->kind = ORDERLY_OFFER_SWITCH;
  offer->is_on = orderly_bow_unit (unit)->combat == result;
  orderly_offer_set (offer, "result",
                     orderly_bow_results[offer->is_on ? ORDERLY_BOW_UNFOUGHT : result].id);
}

void
orderly_bow_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyMenu menu)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (menu != ORDERLY_MENU_MORE || thing->removed)
    return;
  offer_casualties (reader, unit);
  if (orderly_bow_is_destroyed (unit))
    return;

  orderly_offer_set (offer_for (reader, unit, "stress", _ ("Add Stress")), "change", "+1");
  orderly_bow_offer_to_test (reader, unit);
  offer_marker (reader, unit, "melee", orderly_bow_unit (unit)->in_melee, _ ("In Melee"));
  offer_marker (reader, unit, "broken", orderly_bow_unit (unit)->is_broken, _ ("Broken"));
  offer_result (reader, unit, ORDERLY_BOW_VICTORY);
  offer_result (reader, unit, ORDERLY_BOW_DEFEAT);
}

/* A unit that is being offered a token keeps its row clear for that. One in melee asks for its
 * result as the turn ends. */
static void
offer_records (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  if (has_token (reader) && orderly_bow_can_act (unit))
    return;
  if (orderly_bow_unit (unit)->in_melee
      && orderly_bow_get_phase (reader->game) == ORDERLY_BOW_ENDING)
    {
      offer_result (reader, unit, ORDERLY_BOW_VICTORY);
      offer_result (reader, unit, ORDERLY_BOW_DEFEAT);
    }
  orderly_reader_offer_menu (reader, &unit->thing, ORDERLY_MENU_MORE);
}

void
orderly_bow_list_offers (const OrderlyReader *reader)
{
  if (!offer_waiting_test (reader))
    offer_turn (reader);
  if (reader->role == ORDERLY_READER_UMPIRE)
    return;

  offer_enemy_stress (reader);
  ORDERLY_FOR_EACH_UNIT_OF (unit, reader->audience.side)
    if (orderly_reader_has_unit (reader, unit))
      offer_records (reader, unit);
}
