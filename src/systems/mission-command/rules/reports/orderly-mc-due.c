#include "orderly-mc-due.h"

#include "orderly-event.h"
#include "orderly-mc-bound.h"
#include "orderly-mc-nearby.h"
#include "orderly-mc-reminders.h"
#include "orderly-mc-traffic.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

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
        orderly_notices_add (
            survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_DANGER, &unit->thing,
            _ ("%s. It can give no orders until a subordinate's commander takes it over (§92)"),
            why);
      else
        orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_DANGER,
                             &unit->thing,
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
  orderly_notices_add (
      survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_WARNING, &unit->thing,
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
    orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_WARNING,
                         &unit->thing,
                         ngettext ("%s has %d casualty, enough to take off a base. Mark the "
                                   "one you pick as destroyed (§19)",
                                   "%s has %d casualties, enough to take off a base. Mark the "
                                   "one you pick as destroyed (§19)",
                                   casualties),
                         orderly_unit_get_label (unit), casualties);
  else
    orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_PLAIN,
                         &unit->thing,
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

  orderly_mc_remind_of_reaction_tests (survey);
  orderly_mc_remind_of_timetable (survey);
  orderly_mc_remind_of_work (survey);
  list_closing_events (survey, game);
  orderly_mc_list_stalls (survey);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      if (orderly_mc_unit (unit)->casualties > 0)
        remind_of_casualties (survey, unit);
      orderly_mc_remind_of_wire (survey, unit);
      if (orderly_unit_is_concealed (unit))
        remind_to_reveal (survey, unit);
      if (unit->side != side || orderly_mc_is_wiped_out (unit) || orderly_mc_is_absent (unit))
        continue;

      remind_of_command (survey, unit);
      if (orderly_mc_count_living (unit) == 0)
        continue;
      if (orderly_mc_morale_bars_activation (unit))
        orderly_notices_add (survey->base.due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_DANGER,
                             &unit->thing,
                             _ ("%s is not activated, because its morale is “%s” (§24)"),
                             orderly_unit_get_label (unit), orderly_mc_get_morale_label (unit));
      else if (!orderly_mc_is_hot (unit)
               && orderly_mc_unit (unit)->activation != ORDERLY_MC_FINISHED)
        remind_of_enemy (survey, unit, enemies);
    }
}
