#include "orderly-wbts-survey.h"

#include "orderly-wbts-battle.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-initiative.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-turn.h"

#include <glib/gi18n.h>

static gboolean
touches_enemy (const OrderlyReader *reader, const OrderlyThing *thing)
{
  const OrderlyWbtsBoard *board = orderly_wbts_get_board (reader->survey);
  const OrderlySide *side = orderly_thing_get_side (thing);
  const char *hex = orderly_wbts_get_hex (thing);
  OrderlyWbtsSight sight = orderly_wbts_get_readers_sight (reader);

  return hex == NULL || orderly_wbts_board_has_enemy_troops (board, side, hex, 1, sight)
         || orderly_wbts_board_has_unplaced_enemy (board, side, sight);
}

/* With his roster, or with troops that he could command. Another's roster is taken to have some. */
static gboolean
could_attack_himself (const OrderlyReader *reader, const OrderlyElement *leader,
                      const GPtrArray *subordinates)
{
  const OrderlyUnit *hq = orderly_wbts_element (leader)->commands;

  if (hq != NULL
      && (!orderly_reader_has_unit (reader, hq) || orderly_wbts_has_combat_units (&hq->thing))
      && touches_enemy (reader, &hq->thing))
    return TRUE;
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, subordinates)
    if (orderly_wbts_is_combat_unit (thing) && touches_enemy (reader, thing))
      return TRUE;
  return FALSE;
}

gboolean
orderly_wbts_is_next_to_enemy (const OrderlyReader *reader, const OrderlyElement *leader)
{
  const OrderlyWbtsBoard *board = orderly_wbts_get_board (reader->survey);
  g_autoptr (GPtrArray) subordinates = NULL;

  if (orderly_wbts_get_hex (&leader->thing) == NULL)
    return TRUE;

  subordinates = orderly_reader_keep_known (
      reader, ORDERLY_KNOWN_TO_EVERYONE, orderly_wbts_list_possible_subordinates (board, leader));
  if (could_attack_himself (reader, leader, subordinates))
    return TRUE;
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, subordinates)
    {
      const OrderlyElement *other = orderly_wbts_as_leader (thing);

      if (other != NULL && orderly_wbts_get_post (other) != ORDERLY_WBTS_ARMY
          && orderly_wbts_is_next_to_enemy (reader, other))
        return TRUE;
    }
  return FALSE;
}

/* A notice that only @side and the umpire may read. */
#define TELL(notices, tone, side, ...)                                                             \
  orderly_notices_add (notices, ORDERLY_KNOWN_TO_SIDE, tone, &(side)->thing, __VA_ARGS__)

static OrderlyTone
get_step_tone (gboolean has_begun, gboolean is_done)
{
  if (!has_begun)
    return ORDERLY_TONE_PLAIN;
  return is_done ? ORDERLY_TONE_GOOD : ORDERLY_TONE_NEWS;
}

/* Gives whether it could be filled. */
static gboolean
note_vacancy (OrderlySurvey *survey, const OrderlyUnit *hq)
{
  g_autoptr (GPtrArray) candidates = g_ptr_array_new ();
  g_autofree char *names = NULL;

  ORDERLY_WBTS_FOR_EACH_LEADER (leader, hq->side)
    if (orderly_wbts_could_take_over (leader, hq))
      g_ptr_array_add (candidates, (OrderlyElement *)leader);
  names = orderly_wbts_join_names (candidates);
  if (candidates->len > 0)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_WARNING, &hq->thing,
                         _ ("%s has no leader. Free to take it: %s"), hq->thing.name, names);
  else
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &hq->thing,
                         _ ("%s has no leader, and none is free to take it"), hq->thing.name);
  return candidates->len > 0;
}

static void
survey_strategic (OrderlySurvey *survey)
{
  survey->progress = g_strdup (_ ("Appointments are open"));
  survey->next_label = _ ("Begin Turn");

  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    {
      gboolean can_appoint = FALSE;

      ORDERLY_FOR_EACH_UNIT_OF (hq, side)
        if (orderly_wbts_is_in_play (&hq->thing)
            && orderly_wbts_board_get_leader (orderly_wbts_get_board (survey), hq) == NULL)
          can_appoint |= note_vacancy (survey, hq);
      ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
        if (orderly_wbts_element (leader)->fate == ORDERLY_WBTS_WOUNDED)
          TELL (survey->due, ORDERLY_TONE_PLAIN, side,
                _ ("%s is wounded. Bring him back if he has recovered"), leader->thing.name);
      TELL (survey->steps, get_step_tone (TRUE, !can_appoint), side,
            _ ("%s appoints leaders to vacant HQs"), side->thing.name);
    }
}

static void
note_span (OrderlySurvey *survey, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) counters =
      orderly_wbts_list_commandable (orderly_wbts_get_board (survey), leader);
  g_autofree char *names = orderly_wbts_join_names (counters);
  int left = orderly_wbts_get_span_left (leader);

  if (counters->len > 0)
    TELL (survey->due, ORDERLY_TONE_NEWS, leader->side,
          ngettext ("%s may command %d more, from: %s", "%s may command %d more, from: %s", left),
          leader->thing.name, left, names);
}

static void
note_points (OrderlySurvey *survey)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (survey->game);
  const OrderlySide *side = scenario->base.side;
  int points = scenario->points;

  survey->progress =
      scenario->has_chit
          ? g_strdup_printf (ngettext ("%d point left", "%d points left", points), points)
          : g_strdup (_ ("No chit yet"));
  if (!scenario->has_chit)
    TELL (survey->due, ORDERLY_TONE_WARNING, side,
          _ ("%s must draw its chit before anything is activated"), side->thing.name);
  else if (points > 0)
    TELL (survey->due, ORDERLY_TONE_WARNING, side,
          ngettext (
              "%d point must be spent before any leader rolls. It is lost when the phase ends",
              "%d points must be spent before any leader rolls. They are lost when the phase ends",
              points),
          points);

  TELL (survey->steps, get_step_tone (TRUE, scenario->has_chit), side, _ ("Draw the chit"));
  TELL (survey->steps, get_step_tone (scenario->has_chit, points == 0), side,
        _ ("Spend its points"));
}

/* A player's move is refused only for an enemy that they can see. */
static void
note_collision (OrderlySurvey *survey, const OrderlyThing *mover)
{
  const OrderlyWbtsBoard *board = orderly_wbts_get_board (survey);
  const char *hex = orderly_wbts_get_hex (mover);

  if (orderly_wbts_board_has_enemy_troops (board, orderly_thing_get_side (mover), hex, 0,
                                           ORDERLY_WBTS_SEES_ALL))
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_DANGER, NULL,
                         _ ("%s has moved into %s, which enemy troops hold"), mover->name, hex);
}

static void
survey_movement (OrderlySurvey *survey)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (survey->game);
  const OrderlySide *side = scenario->base.side;
  gboolean may_roll = scenario->has_chit && scenario->points == 0;
  g_autoptr (GPtrArray) counters =
      orderly_wbts_board_list_counters (orderly_wbts_get_board (survey), side);
  g_autoptr (GPtrArray) rollers = g_ptr_array_new ();
  g_autoptr (GPtrArray) movers = g_ptr_array_new ();
  g_autofree char *roller_names = NULL;
  g_autofree char *mover_names = NULL;
  gboolean is_any_activated = FALSE;

  survey->next_label = _ ("End Movement");
  note_points (survey);
  for (guint i = 0; i < counters->len; i++)
    {
      const OrderlyElement *leader = orderly_wbts_as_leader (counters->pdata[i]);
      gboolean is_activated = orderly_wbts_is_activated (counters->pdata[i]);

      is_any_activated |= is_activated;
      if (orderly_wbts_counter (counters->pdata[i])->has_moved)
        note_collision (survey, counters->pdata[i]);
      else if (is_activated && orderly_wbts_get_hex (counters->pdata[i]) != NULL)
        g_ptr_array_add (movers, counters->pdata[i]);
      if (leader != NULL && orderly_wbts_has_roll_left (leader))
        g_ptr_array_add (rollers, counters->pdata[i]);
      else if (leader != NULL)
        note_span (survey, leader);
    }

  roller_names = orderly_wbts_join_names (rollers);
  mover_names = orderly_wbts_join_names (movers);
  if (movers->len > 0)
    TELL (survey->due, ORDERLY_TONE_NEWS, side, _ ("Activated, and not yet moved: %s"),
          mover_names);
  if (may_roll && rollers->len > 0)
    TELL (survey->due, ORDERLY_TONE_PLAIN, side, _ ("May roll for initiative: %s"), roller_names);
  TELL (survey->steps, get_step_tone (may_roll, rollers->len == 0), side,
        _ ("Roll for the other leaders"));
  TELL (survey->steps, get_step_tone (is_any_activated, movers->len == 0), side,
        _ ("Command and move"));
}

static void
survey_combat (OrderlySurvey *survey)
{
  const OrderlyGame *game = survey->game;
  const OrderlySide *side = orderly_game_get_scenario (game)->side;
  int turns_left = orderly_wbts_count_turns_to_strategic (game);
  g_autoptr (GPtrArray) rollers = g_ptr_array_new ();
  g_autofree char *names = NULL;
  int n_ready = 0;
  int n_fought = 0;

  ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
    {
      n_fought += orderly_wbts_element (leader)->use == ORDERLY_WBTS_FOUGHT;
      if (orderly_wbts_has_roll_left (leader)
          && orderly_wbts_is_next_to_enemy (ORDERLY_UMPIRE (survey), leader))
        g_ptr_array_add (rollers, (OrderlyElement *)leader);
      if (orderly_wbts_can_attack (game, leader))
        {
          n_ready++;
          TELL (survey->due, ORDERLY_TONE_NEWS, side, _ ("%s has the initiative to attack"),
                leader->thing.name);
        }
      note_span (survey, leader);
    }

  /* These two draw on where the enemy is. */
  names = orderly_wbts_join_names (rollers);
  if (rollers->len > 0)
    {
      orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_PLAIN, NULL,
                           _ ("May roll to attack: %s"), names);
    }
  orderly_notices_add (survey->steps, ORDERLY_KNOWN_TO_UMPIRE,
                       get_step_tone (TRUE, rollers->len == 0), NULL, _ ("Roll to attack"));

  TELL (survey->steps, get_step_tone (n_ready + n_fought > 0, n_ready == 0), side,
        _ ("Attack, or pass the attack on"));
  if (turns_left == 1)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_PLAIN, NULL,
                         _ ("The strategic phase follows this turn. A leader must be in an HQ's "
                            "hex by then to take it"));
  survey->progress =
      g_strdup_printf (ngettext ("%d attack made", "%d attacks made", n_fought), n_fought);
  survey->next_label = _ ("End Combat");
}

/* Gives whether he owes a risk roll. */
static gboolean
note_danger (OrderlySurvey *survey, const OrderlyElement *leader)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);
  const char *hex = orderly_wbts_get_hex (&leader->thing);

  if (own->risk_roll != 0)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_DANGER, &leader->thing,
                         _ ("%s rolled %d for his risk. Look it up, and enter the outcome"),
                         leader->thing.name, own->risk_roll);
  else if (own->risk == ORDERLY_WBTS_AT_RISK)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_PLAYER, ORDERLY_TONE_DANGER, &leader->thing,
                         _ ("%s used his combat rating, and must make a risk roll"),
                         leader->thing.name);

  if (hex != NULL && orderly_wbts_board_is_lonely (orderly_wbts_get_board (survey), leader)
      && orderly_wbts_board_has_enemy_troops (orderly_wbts_get_board (survey), leader->side, hex, 0,
                                              ORDERLY_WBTS_SEES_ALL))
    {
      orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_DANGER, NULL,
                           _ ("%s is lonely in %s among enemy troops. Capture him, unless he is "
                              "only riding through"),
                           leader->thing.name, hex);
    }
  return own->risk == ORDERLY_WBTS_AT_RISK;
}

/* These come first, since they hold up the game. */
static void
survey_battle (OrderlySurvey *survey)
{
  gboolean has_battle = orderly_wbts_scenario (survey->game)->has_battle;
  gboolean is_risk_due = FALSE;

  if (has_battle)
    orderly_notices_add (
        survey->due, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_WARNING, NULL,
        _ ("Each side says whether it uses a combat rating, and then the battle's die is thrown"));
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      is_risk_due |= note_danger (survey, leader);

  if (has_battle)
    orderly_notices_add (survey->steps, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_NEWS, NULL,
                         _ ("Declare ratings, and throw the battle's die"));
  if (is_risk_due)
    {
      orderly_notices_add (survey->steps, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_NEWS, NULL,
                           _ ("Make the risk rolls"));
    }
}

void
orderly_wbts_fill_survey (OrderlySurvey *survey, OrderlyGame *game)
{
  OrderlyWbtsPhase phase = orderly_wbts_scenario (game)->phase;

  ((OrderlyWbtsSurvey *)survey)->board = orderly_wbts_board_new (game);
  survey_battle (survey);
  if (phase == ORDERLY_WBTS_STRATEGIC)
    survey_strategic (survey);
  else if (phase == ORDERLY_WBTS_MOVEMENT)
    survey_movement (survey);
  else
    survey_combat (survey);
}

void
orderly_wbts_clear_survey (OrderlySurvey *survey)
{
  orderly_wbts_board_free (((OrderlyWbtsSurvey *)survey)->board);
}
