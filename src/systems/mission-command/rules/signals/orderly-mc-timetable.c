#include "orderly-mc-timetable.h"

#include "orderly-edit.h"
#include "orderly-mc-events.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_timed_kinds[] = {
  [ORDERLY_MC_TIMED_REMINDER] = { "reminder", N_ ("A reminder") },
  [ORDERLY_MC_TIMED_WEATHER] = { "weather", N_ ("A change of weather") },
  [ORDERLY_MC_TIMED_ORDER] = { "order", N_ ("An order takes effect") },
  [ORDERLY_MC_TIMED_ARRIVAL] = { "arrival", N_ ("A unit arrives") },
  { NULL },
};

char *
orderly_mc_describe_timed (const OrderlyMcTimed *timed)
{
  const char *weather = orderly_choice_get_label (orderly_mc_weather_changes, timed->weather);
  g_autofree char *text =
      timed->unit != NULL ? g_strdup_printf (
          _ ("%s acts on “%s” (§81)"), orderly_unit_get_label (timed->unit), timed->thing.name)
                          : g_strdup (timed->thing.name);

  if (timed->weather == 0)
    return g_steal_pointer (&text);
  if (g_str_equal (text, orderly_mc_weather_changes[timed->weather].id))
    return g_strdup_printf (_ ("Weather: %s"), weather);
  return g_strdup_printf (_ ("%s · Weather: %s"), text, weather);
}

/* §49. Whether it, or a unit below it, comes by parachute. */
gboolean
orderly_mc_is_airborne (const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_UNIT_WITHIN (each, unit)
    ORDERLY_FOR_EACH_ELEMENT (element, each)
      if (orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_PARATROOP))
        return TRUE;
  return FALSE;
}

/* A unit whose turn is put back leaves the table again. Returns whether it came or went. */
static gboolean
review_arrival (OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  gboolean is_due =
      own->arrives > 1 && own->arrives <= orderly_clock_get_latest_turn (game, unit->side);

  if (is_due == own->has_arrived)
    return FALSE;

  ORDERLY_SET (game, own, has_arrived, is_due);
  if (is_due && !orderly_mc_is_absent (unit))
    ORDERLY_MC_LOG (game,
                    orderly_mc_is_airborne (unit) ? ORDERLY_MC_EVENT_DROPPED
                                                  : ORDERLY_MC_EVENT_REINFORCED,
                    unit, ORDERLY_NAME (unit));
  return TRUE;
}

static void
happen (OrderlyGame *game, const OrderlyMcTimed *timed)
{
  ORDERLY_SET (game, timed, happened, orderly_clock_get_turn (game));
  if (timed->weather != 0)
    {
      ORDERLY_SET (game, orderly_mc_scenario (game), weather, timed->weather - 1);
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_WEATHER, NULL, ORDERLY_CHOICE (timed->weather - 1));
    }
  if (timed->unit != NULL)
    {
      orderly_mc_adopt_order (game, timed->unit, timed->unit, timed->thing.name);
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_TIMED_ORDER, timed->unit, ORDERLY_NAME (timed->unit),
                      ORDERLY_NAME (timed));
      orderly_mc_pass_plan_on (game, &timed->thing, timed->thing.name);
    }
  if (timed->weather == 0 && timed->unit == NULL)
    ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_REMINDED, NULL, ORDERLY_NAME (timed));
}

/* Does all whose time has come: for a unit, as its side's bound begins, and otherwise as the turn
 * does. Returns whether any link may have changed. */
gboolean
orderly_mc_keep_timetable (OrderlyGame *game)
{
  gboolean changes_links = FALSE;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    changes_links |= review_arrival (game, unit);

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    {
      int now = timed->unit != NULL ? orderly_clock_get_latest_turn (game, timed->unit->side)
                                    : orderly_clock_get_turn (game);

      if (timed->thing.removed || timed->happened > 0 || timed->turn > now)
        continue;
      happen (game, timed);
      changes_links |= timed->weather != 0;
    }
  return changes_links;
}

static gboolean
schedule_arrival (const OrderlyCall *call, int turn, const OrderlyUnit *unit)
{
  ORDERLY_SET (call->game, orderly_mc_unit (unit), arrives, turn);
  ORDERLY_MC_LOG (call->game, ORDERLY_MC_EVENT_EXPECTED, unit, ORDERLY_NAME (unit),
                  ORDERLY_NUMBER (turn));
  return TRUE;
}

static gboolean
schedule_event (const OrderlyCall *call, int turn, OrderlyMcTimedKind kind, const OrderlyUnit *unit)
{
  OrderlyGame *game = call->game;
  int weather = orderly_call_get (call, "weather")->number;
  g_autofree char *text = orderly_text_squeeze (kind == ORDERLY_MC_TIMED_WEATHER
                                                    ? orderly_mc_weathers[weather].id
                                                    : orderly_call_get (call, "text")->text);
  g_autofree char *id = NULL;
  const OrderlyMcTimed *timed = NULL;

  if (*text == '\0')
    return orderly_reject (call->error, _ ("It needs a text"))
           || orderly_error_blame (call->error, "text");

  timed = (const OrderlyMcTimed *)orderly_edit_insert (game, &orderly_mc_timed_table, NULL, text);
  ORDERLY_SET (game, timed, turn, turn);
  ORDERLY_SET (game, timed, weather, kind == ORDERLY_MC_TIMED_WEATHER ? weather + 1 : 0);
  ORDERLY_SET (game, timed, unit, unit);

  /* Its text would make too long an id. */
  id = g_strdup_printf ("event-%d", timed->thing.record.key);
  if (orderly_names_get_id_owner (game, &orderly_mc_timed_table, id) == NULL)
    ORDERLY_SET (game, &timed->thing, id, id);
  orderly_edit_give_ids (game);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SCHEDULED, unit, ORDERLY_NUMBER (turn),
                  ORDERLY_NAME (timed), ORDERLY_TEXT (timed->thing.id));
  return TRUE;
}

gboolean
orderly_mc_run_schedule (OrderlyCall *call)
{
  const OrderlyUnit *unit = orderly_call_get_unit (call, "unit");
  int turn = orderly_call_get (call, "turn")->number;
  OrderlyMcTimedKind kind = orderly_call_get (call, "kind")->number;

  if (turn <= orderly_clock_get_turn (call->game))
    return orderly_reject (call->error, _ ("Turn %d has begun already. Name a later one"), turn)
           || orderly_error_blame (call->error, "turn");
  return kind == ORDERLY_MC_TIMED_ARRIVAL ? schedule_arrival (call, turn, unit)
                                          : schedule_event (call, turn, kind, unit);
}
