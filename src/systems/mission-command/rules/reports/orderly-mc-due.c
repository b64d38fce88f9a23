#include "orderly-mc-due.h"

#include "orderly-event.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-completions.h"
#include "orderly-mc-nearby.h"
#include "orderly-mc-reach.h"
#include "orderly-mc-reaction.h"
#include "orderly-mc-timetable.h"
#include "orderly-mc-traffic.h"
#include "orderly-mc-work.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define remind_player(survey, unit, tone, ...)                                                     \
  orderly_notices_add ((survey)->base.due, ORDERLY_KNOWN_TO_PLAYER, tone, &(unit)->thing,          \
                       __VA_ARGS__)

/* Only a message that was forced across the lines brings the two sides into one sentence. */
static GHashTable *
list_numbers_across_the_lines (const OrderlyGame *game)
{
  GHashTable *numbers = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->from->side != message->to->side)
      g_hash_table_add (numbers, GINT_TO_POINTER (message->number));
  return numbers;
}

/* For a side, the message's sender, addressee and turn take the place of its number. */
static char *
word_closing_event (const OrderlyReader *reader, guint index)
{
  OrderlyEvent event =
      *(const OrderlyEvent *)orderly_mc_survey (reader->survey)->closing_events->pdata[index];
  g_autofree char *name = NULL;

  if (reader->role != ORDERLY_READER_UMPIRE && event.type->message_argument > 0)
    {
      const OrderlyMcMessage *message =
          orderly_mc_find_message (reader->game, orderly_event_get_message (&event));

      name = g_strdup_printf (_ ("(%s → %s, turn %d)"), orderly_unit_get_label (message->from),
                              orderly_unit_get_label (message->to), message->sent);
      event.arguments[event.type->message_argument - 1] = (OrderlyArgument)ORDERLY_TEXT (name);
    }
  return orderly_event_describe (reader->game, &event);
}

static void
add_closing_events (const OrderlyMcSurvey *survey)
{
  g_autoptr (GHashTable) across = list_numbers_across_the_lines (survey->base.game);

  for (guint i = 0; i < survey->closing_events->len; i++)
    {
      const OrderlyEvent *event = survey->closing_events->pdata[i];
      gboolean is_across =
          g_hash_table_contains (across, GINT_TO_POINTER (orderly_event_get_message (event)));

      orderly_notices_add_unworded (survey->base.due,
                                    is_across ? ORDERLY_KNOWN_TO_UMPIRE : event->type->known_to,
                                    ORDERLY_TONE_PLAIN, (const OrderlyThing *)event->unit,
                                    word_closing_event, &survey->base, i);
    }
}

/* Most groups are never activated by hand, so this is where most of their business shows. */
static void
list_closing_events (OrderlyMcSurvey *survey, OrderlyGame *game)
{
  OrderlyMark now = orderly_game_get_mark (game);
  int turn = orderly_clock_get_turn (game);
  g_autoptr (GPtrArray) events = g_ptr_array_new ();

  orderly_mc_close_bound (game, survey->links);
  for (guint i = now.n_events; i < orderly_game_get_mark (game).n_events; i++)
    g_ptr_array_add (events, (OrderlyEvent *)orderly_game_get_event (game, i));
  survey->closing_events = orderly_events_fold (events);
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, game, &orderly_mc_message_table)
    if (message->arrived == turn)
      g_hash_table_add (survey->delivered, (OrderlyMcMessage *)message);
  orderly_game_roll_back (game, now);
  add_closing_events (survey);
}

static void
remind_of_arrival (const OrderlyMcSurvey *survey, const OrderlyUnit *unit, int turn)
{
  int arrives = orderly_mc_unit (unit)->arrives;

  if (arrives > 1 && arrives >= turn && arrives <= turn + 1
      && arrives == orderly_mc_get_awaited_turn (unit))
    orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &unit->thing,
                         _ ("Turn %d: %s arrives"), arrives, orderly_unit_get_label (unit));
}

/* What this turn has brought, and what the next will. Only a unit's own orders are for its side to
 * know, and once those have come they are news. */
static void
remind_of_timetable (const OrderlyMcSurvey *survey)
{
  const OrderlyGame *game = survey->base.game;
  int turn = orderly_clock_get_turn (game);
  GArray *due = survey->base.due;

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    {
      const OrderlyThing *unit = (const OrderlyThing *)timed->unit;
      OrderlyKnownTo known_to =
          timed->weather == 0 ? ORDERLY_KNOWN_TO_SIDE : ORDERLY_KNOWN_TO_UMPIRE;
      g_autofree char *text = NULL;

      if (timed->thing.removed || (timed->happened > 0 && unit != NULL && timed->weather == 0)
          || (timed->happened > 0 ? timed->happened != turn : timed->turn > turn + 1))
        continue;
      text = orderly_mc_describe_timed (timed);
      if (timed->happened > 0)
        orderly_notices_add (due, known_to, ORDERLY_TONE_NEWS, unit, _ ("Now: %s"), text);
      else
        orderly_notices_add (due, known_to, ORDERLY_TONE_PLAIN, unit, _ ("Turn %d: %s"),
                             timed->turn, text);
    }

  ORDERLY_FOR_EACH_UNIT (unit, game)
    remind_of_arrival (survey, unit, turn);
}

static void
remind_of_element (const OrderlyMcSurvey *survey, const OrderlyElement *element)
{
  const OrderlyMcWork *work = orderly_mc_work (element);

  if (work->completed != ORDERLY_MC_NO_ACTION && !orderly_mc_action_is_task (work->completed))
    {
      g_autofree char *text = orderly_mc_describe_completion (survey->base.game, element, work);

      remind_player (survey, element->unit, ORDERLY_TONE_GOOD, "%s", text);
    }
  if (work->bombardment == ORDERLY_MC_BOMBARDING
      && orderly_mc_unit (element->unit)->activation != ORDERLY_MC_FINISHED
      && orderly_mc_element (element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_NO_ACTION)
    remind_player (survey, element->unit, ORDERLY_TONE_NEWS,
                   _ ("%s may fire another round at the same target, or else recover (§54)"),
                   element->thing.name);
}

static void
remind_of_work (const OrderlyMcSurvey *survey)
{
  const OrderlySide *side = orderly_game_get_scenario (survey->base.game)->side;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (orderly_mc_is_alive (element))
        remind_of_element (survey, element);
}

/* §24.1. It is due until its result is recorded, or the group has finished without one. */
static void
remind_of_reaction_tests (const OrderlyMcSurvey *survey)
{
  const OrderlyScenario *now = orderly_game_get_scenario (survey->base.game);
  g_autoptr (GPtrArray) losses = orderly_mc_list_recent_losses (survey->base.game);

  ORDERLY_FOR_EACH_UNIT_OF (unit, now->side)
    {
      const OrderlyMcUnit *own = orderly_mc_unit (unit);
      g_autofree char *shocks = NULL;

      if (own->tested_in == now->bound || own->activation == ORDERLY_MC_FINISHED)
        continue;
      shocks = orderly_mc_describe_shocks (unit, losses);
      if (shocks == NULL || orderly_mc_count_living (unit) == 0 || orderly_mc_is_absent (unit))
        continue;
      remind_player (survey, unit, ORDERLY_TONE_DANGER, _ ("Reaction test for %s: %s (§24)"),
                     orderly_unit_get_label (unit), shocks);
    }
}

static gboolean
has_moved (const OrderlyScenario *now, const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  for (OrderlyMcSlot slot = 0; slot < ORDERLY_MC_N_SLOTS && element->side == now->side; slot++)
    if (own->actions[slot] == ORDERLY_MC_MOVE || own->actions[slot] == ORDERLY_MC_ENTER_BUILDING)
      return TRUE;
  return own->moved_in == now->bound;
}

/* §68. Wire is for troops who stay where they are, but only the umpire can say how far is too far.
 */
static void
remind_of_wire (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  const OrderlyScenario *now = orderly_game_get_scenario (survey->base.game);
  g_autoptr (GPtrArray) names = NULL;
  g_autofree char *list = NULL;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_has_wire (element) && has_moved (now, element))
      {
        if (names == NULL)
          names = g_ptr_array_new ();
        g_ptr_array_add (names, (char *)element->thing.name);
      }
  if (names == NULL)
    return;

  list = orderly_text_join_names (names);
  remind_player (
      survey, unit, ORDERLY_TONE_WARNING,
      ngettext ("%s: %s has moved. Is it still on the wire? If not, mark its wire cut (§68)",
                "%s: %s have moved. Are they still on the wire? If not, mark their wires cut (§68)",
                names->len),
      orderly_unit_get_label (unit), list);
}

/* §14, §89, §92. */
static void
remind_of_command (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;

  if (!orderly_mc_chain_is_commanded (survey->chain, unit))
    {
      g_autofree char *why = orderly_mc_describe_lack_of_command (unit);

      if (orderly_mc_count_living (unit) == 0)
        remind_player (
            survey, unit, ORDERLY_TONE_DANGER,
            _ ("%s. It can give no orders until a subordinate's commander takes it over (§92)"),
            why);
      else
        remind_player (survey, unit, ORDERLY_TONE_DANGER,
                       _ ("%s. It keeps its orders and takes a morale penalty (§92)"), why);
      return;
    }

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_chain_get_standing (survey->chain, element) == ORDERLY_MC_SEPARATED
        && !orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_INDEPENDENT))
      g_ptr_array_add (names, (char *)element->thing.name);
  if (names->len == 0)
    return;

  list = orderly_text_join_names (names);
  remind_player (survey, unit, ORDERLY_TONE_WARNING,
                 ngettext ("%s: %s is separated and takes a morale penalty (§89)",
                           "%s: %s are separated and take a morale penalty (§89)", names->len),
                 orderly_unit_get_label (unit), list);
}

/* §19. While only its smaller bases would do, the player may well be waiting for a larger. */
static void
remind_of_casualties (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  int casualties = orderly_mc_unit (unit)->casualties;
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  g_autofree char *list = NULL;
  int next_strength = G_MAXINT;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    {
      int strength = orderly_mc_is_alive (element) ? orderly_mc_get_strength (element) : 0;

      if (strength > casualties)
        next_strength = MIN (next_strength, strength);
      else if (strength > 0)
        g_ptr_array_add (names, (char *)element->thing.name);
    }
  if (names->len == 0)
    return;

  list = orderly_text_join_names (names);
  if (next_strength == G_MAXINT)
    remind_player (survey, unit, ORDERLY_TONE_WARNING,
                   ngettext ("%s has %d casualty, enough to take off a base. Mark the "
                             "one you pick as destroyed (§19)",
                             "%s has %d casualties, enough to take off a base. Mark the "
                             "one you pick as destroyed (§19)",
                             casualties),
                   orderly_unit_get_label (unit), casualties);
  else
    remind_player (survey, unit, ORDERLY_TONE_PLAIN,
                   ngettext ("%s has %d casualty, enough only for %s. The next larger base "
                             "takes %d (§19)",
                             "%s has %d casualties, enough only for %s. The next larger base "
                             "takes %d (§19)",
                             casualties),
                   orderly_unit_get_label (unit), casualties, list, next_strength);
}

/* Otherwise it would stay off the table for the rest of the game. */
static void
remind_to_reveal (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_element (element)->actions[ORDERLY_MC_FIRST_SLOT] == ORDERLY_MC_SHOOT)
      {
        orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_WARNING,
                             &unit->thing,
                             _ ("%s has fired and is still hidden. Reveal it if it was seen"),
                             orderly_unit_get_label (unit));
        return;
      }
}

static char *
word_contact (const OrderlyReader *reader, guint index)
{
  const OrderlyMcContact *contact =
      &g_array_index (orderly_mc_survey (reader->survey)->contacts, OrderlyMcContact, index);
  g_autofree char *how_far = orderly_game_describe_distance (reader->game, contact->distance);

  return g_strdup_printf (_ ("%s is cold, but %s is only %s away. Is it hot? (§24)"),
                          orderly_unit_get_label (contact->own->unit),
                          orderly_unit_get_label (contact->enemy->unit), how_far);
}

/* §24.2a. The program cannot see who is visible, so this only prompts. */
static void
remind_of_enemy (const OrderlyMcSurvey *survey, const OrderlyUnit *unit,
                 const OrderlyMcNearby *enemies)
{
  OrderlyMcContact contact = orderly_mc_find_contact (unit, enemies);

  if (contact.enemy == NULL)
    return;

  orderly_notices_add_unworded (survey->base.due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_WARNING,
                                &unit->thing, word_contact, &survey->base, survey->contacts->len);
  g_array_append_val (survey->contacts, contact);
}

/* @game is the survey's. The close of the bound is played in it, and rolled back. */
void
orderly_mc_list_due (OrderlyMcSurvey *survey, OrderlyGame *game)
{
  const OrderlySide *side = orderly_game_get_scenario (game)->side;
  g_autoptr (OrderlyMcNearby) enemies = orderly_mc_nearby_new_of_enemies (game, side);

  remind_of_reaction_tests (survey);
  remind_of_timetable (survey);
  remind_of_work (survey);
  list_closing_events (survey, game);
  orderly_mc_list_stalls (survey);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      if (orderly_mc_unit (unit)->casualties > 0)
        remind_of_casualties (survey, unit);
      remind_of_wire (survey, unit);
      if (orderly_unit_is_concealed (unit))
        remind_to_reveal (survey, unit);
      if (unit->side != side || orderly_mc_is_wiped_out (unit) || orderly_mc_is_absent (unit))
        continue;

      remind_of_command (survey, unit);
      if (orderly_mc_count_living (unit) == 0)
        continue;
      if (orderly_mc_morale_bars_activation (unit))
        remind_player (survey, unit, ORDERLY_TONE_DANGER,
                       _ ("%s is not activated, because its morale is “%s” (§24)"),
                       orderly_unit_get_label (unit), orderly_mc_get_morale_label (unit));
      else if (!orderly_mc_is_hot (unit)
               && orderly_mc_unit (unit)->activation != ORDERLY_MC_FINISHED)
        remind_of_enemy (survey, unit, enemies);
    }
}
