#include "orderly-scenario.h"

#include "orderly-error.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

enum
{
  MINUTES_A_DAY = 24 * 60,
};

/* Six feet by four, in millimetres, for a scenario that gives no size. */
#define USUAL_WIDTH 1828.8
#define USUAL_DEPTH 1219.2

/* The scale comes before any distance that might be given on the tape. */
static const OrderlyField scenario_fields[] = {
  { ORDERLY_FIELD ("title", TEXT, OrderlyScenario, title), N_ ("Title"), ORDERLY_FIELD_REQUIRED,
    .initial = "Untitled" },
  { ORDERLY_FIELD ("description", TEXT, OrderlyScenario, description),
    N_ ("Description, for the umpire alone"), ORDERLY_FIELD_PROSE | ORDERLY_FIELD_LONG },
  { ORDERLY_FIELD ("briefing", TEXT, OrderlyScenario, briefing), N_ ("Briefing for everyone"),
    ORDERLY_FIELD_PROSE | ORDERLY_FIELD_LONG },
  { ORDERLY_FIELD ("last-turn", NUMBER, OrderlyScenario, last_turn), N_ ("Last turn (0 for none)"),
    .known_to = ORDERLY_KNOWN_TO_EVERYONE, .zero_is_null = TRUE },
  { ORDERLY_FIELD ("scale", DISTANCE, OrderlyScenario, scale),
    N_ ("Metres to a millimetre of tape"), ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_GROUND,
    .initial = "2", .needs = ORDERLY_HAS_TAPE },
  { ORDERLY_FIELD ("first-side", REFERENCE, OrderlyScenario, first_side), N_ ("First side"),
    ORDERLY_FIELD_REQUIRED, .target = &orderly_side_table, .needs = ORDERLY_HAS_FIRST_SIDE },
  { ORDERLY_FIELD ("start", TIME, OrderlyScenario, start), N_ ("Time of the first turn"),
    .most = MINUTES_A_DAY - 1, .initial = "06:00", .needs = ORDERLY_HAS_CLOCK },
  { ORDERLY_FIELD ("turn-minutes", NUMBER, OrderlyScenario, turn_minutes), N_ ("Minutes a turn"),
    .least = 1, .most = MINUTES_A_DAY, .initial = "10", .needs = ORDERLY_HAS_CLOCK },
  { ORDERLY_FIELD ("table-width", DISTANCE, OrderlyScenario, table_width),
    N_ ("Width of the table, such as 240cm (0 for 6 feet)"), .needs = ORDERLY_HAS_TAPE },
  { ORDERLY_FIELD ("table-depth", DISTANCE, OrderlyScenario, table_depth),
    N_ ("Depth of the table (0 for 4 feet)"), .needs = ORDERLY_HAS_TAPE },
  { ORDERLY_FIELD ("seed", NUMBER, OrderlyScenario, seed),
    N_ ("Seed of the dice (0 for a fresh one)"), ORDERLY_FIELD_ADVANCED,
    .needs = ORDERLY_HAS_DICE },
  { ORDERLY_FIELD ("fresh-seed", NUMBER, OrderlyScenario, fresh_seed) },
  { ORDERLY_FIELD ("throws", NUMBER, OrderlyScenario, n_throws) },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyScenario, turn), .least = 1, .initial = "1" },
  { ORDERLY_FIELD ("bound", NUMBER, OrderlyScenario, bound), .least = 1, .initial = "1" },
  { ORDERLY_FIELD ("side", REFERENCE, OrderlyScenario, side), .flags = ORDERLY_FIELD_REQUIRED,
    .target = &orderly_side_table },
  { ORDERLY_FIELD ("finished", FLAG, OrderlyScenario, is_finished),
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
  { ORDERLY_FIELD ("verdict", TEXT, OrderlyScenario, verdict),
    .known_to = ORDERLY_KNOWN_TO_EVERYONE },
};

const OrderlyTable orderly_scenario_table =
    ORDERLY_TABLE ("scenario", OrderlyScenario, NULL, scenario_fields);

const OrderlyScenario *
orderly_game_get_scenario (const OrderlyGame *game)
{
  return (const OrderlyScenario *)orderly_game_get_first (game, &orderly_scenario_table);
}

char *
orderly_game_describe_distance (const OrderlyGame *game, double metres)
{
  return orderly_distance_describe (metres, orderly_game_get_scenario (game)->scale);
}

OrderlyPoint
orderly_game_get_table_size (const OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  return (OrderlyPoint){
    TRUE, scenario->table_width > 0 ? scenario->table_width : USUAL_WIDTH * scenario->scale,
    scenario->table_depth > 0 ? scenario->table_depth : USUAL_DEPTH * scenario->scale
  };
}

double
orderly_game_get_measure (const OrderlyGame *game)
{
  const double scale = orderly_game_get_scenario (game)->scale;
  const double measures[] = { [ORDERLY_TAPE_CENTIMETRES] = 10 * scale,
                              [ORDERLY_TAPE_INCHES] = 25.4 * scale,
                              [ORDERLY_TAPE_NONE] = 1 };

  return measures[orderly_distance_get_tape ()];
}

/* The sides take their bounds in the order listed, and go round. */
static const OrderlySide *
side_after (const OrderlyGame *game, const OrderlySide *side)
{
  const OrderlyRecord *next = side != NULL ? side->thing.record.next : NULL;

  return (const OrderlySide *)(next != NULL ? next
                                            : orderly_game_get_first (game, &orderly_side_table));
}

void
orderly_clock_start (OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  if (scenario->first_side == NULL)
    ORDERLY_SET (game, scenario, first_side, side_after (game, NULL));
  ORDERLY_SET (game, scenario, side, scenario->first_side);
}

void
orderly_clock_advance (OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  ORDERLY_SET (game, scenario, side, side_after (game, scenario->side));
  ORDERLY_SET (game, scenario, bound, scenario->bound + 1);
  if (scenario->side == scenario->first_side)
    ORDERLY_SET (game, scenario, turn, scenario->turn + 1);
}

int
orderly_clock_get_turn (const OrderlyGame *game)
{
  return orderly_game_get_scenario (game)->turn;
}

int
orderly_clock_get_latest_turn (const OrderlyGame *game, const OrderlySide *side)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  for (const OrderlySide *each = scenario->first_side; each != side; each = side_after (game, each))
    if (each == scenario->side)
      return scenario->turn - 1;
  return scenario->turn;
}

char *
orderly_clock_format_turn (const OrderlyGame *game, int turn)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  return orderly_time_format (
      (int)((scenario->start + (gint64)(turn - 1) * scenario->turn_minutes) % MINUTES_A_DAY));
}

char *
orderly_clock_describe (const OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  const OrderlyRules *rules = orderly_game_get_rules (game);
  g_autofree char *turn = rules->describe_turn (game, scenario->turn, scenario->side);

  return rules->get_phase != NULL ? g_strconcat (turn, " · ", rules->get_phase (game), NULL)
                                  : g_steal_pointer (&turn);
}

gboolean
orderly_time_parse (const char *text, int *minutes, GError **error)
{
  g_autofree char *trimmed = orderly_text_squeeze (text);
  g_auto (GStrv) parts =
      g_regex_split_simple ("^([01]?[0-9]|2[0-3])[:.h]?([0-5][0-9])(?::00)?$", trimmed, 0, 0);

  if (g_strv_length (parts) < 3)
    return orderly_reject (error, _ ("“%s” is not a time of day, such as 06:30"), text);

  *minutes =
      (int)(g_ascii_strtoll (parts[1], NULL, 10) * 60 + g_ascii_strtoll (parts[2], NULL, 10));
  return TRUE;
}

char *
orderly_time_format (int minutes)
{
  return g_strdup_printf ("%02d:%02d", minutes / 60, minutes % 60);
}

gboolean
orderly_game_start (OrderlyGame *game, GError **error)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);

  orderly_game_reindex (game);
  orderly_clock_start (game);
  if (orderly_rules_has (rules, ORDERLY_HAS_DICE) && scenario->seed == 0)
    ORDERLY_SET (game, scenario, fresh_seed, g_random_int_range (1, ORDERLY_N_SEEDS));
  if (rules->check_forces != NULL && !rules->check_forces (game, error))
    return FALSE;
  if (rules->start != NULL)
    rules->start (game);
  orderly_game_reindex (game);
  return TRUE;
}
