#include "orderly-wbts-movement.h"

#include "orderly-edit.h"
#include "orderly-wbts-board.h"
#include "orderly-wbts-events.h"
#include "orderly-wbts-hex.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-leader.h"

#include <glib/gi18n.h>

/* What `move` or `place` has been asked for. */
typedef struct
{
  const char *hex;
  gboolean is_alone;
  gboolean is_move; /* and not the umpire's hand */
} Journey;

static gboolean
is_lonely (const OrderlyGame *game, const OrderlyElement *leader)
{
  g_autoptr (OrderlyWbtsBoard) board = orderly_wbts_board_new (game);

  return orderly_wbts_board_is_lonely (board, leader);
}

static void
capture (OrderlyGame *game, const OrderlyElement *leader)
{
  const char *hex = orderly_wbts_get_hex (&leader->thing);

  if (hex != NULL)
    ORDERLY_WBTS_LOG (game, CAPTURED, leader, ORDERLY_NAME (leader), ORDERLY_TEXT (hex));
  else
    ORDERLY_WBTS_LOG (game, BOARD_CAPTURED, leader, ORDERLY_NAME (leader));
  orderly_wbts_meet_fate (game, leader, ORDERLY_WBTS_CAPTURED);
}

static void
overrun (OrderlyGame *game, const OrderlySide *side, const char *hex)
{
  ORDERLY_FOR_EACH (OrderlySide, enemy, game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, enemy)
      if (enemy != side && orderly_wbts_is_in (&leader->thing, hex) && is_lonely (game, leader))
        capture (game, leader);
}

static void
shift (OrderlyGame *game, const OrderlyThing *thing, const Journey *journey)
{
  ORDERLY_WBTS_SET (game, thing, hex, journey->hex);
  if (journey->is_move)
    ORDERLY_WBTS_SET (game, thing, has_moved, TRUE);
}

/* @head takes his HQ and its roster along, if he has one. */
static void
arrive (OrderlyGame *game, const OrderlyThing *head, const Journey *journey)
{
  const OrderlyUnit *hq = orderly_wbts_get_hq (head);

  shift (game, head, journey);
  if (hq != NULL)
    {
      shift (game, &hq->thing, journey);
      ORDERLY_FOR_EACH_ELEMENT (element, hq)
        shift (game, &element->thing, journey);
    }
  if (orderly_wbts_has_combat_units (hq != NULL ? &hq->thing : head))
    overrun (game, orderly_thing_get_side (head), journey->hex);
}

static void
log_move (OrderlyGame *game, const OrderlyThing *head, const char *to)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (head);
  const OrderlyUnit *hq = leader != NULL ? orderly_wbts_element (leader)->commands : NULL;
  const char *from = orderly_wbts_get_hex (head);
  OrderlyArgument arguments[ORDERLY_MOST_ARGUMENTS] = {
    ORDERLY_NAME (head), ORDERLY_TEXT (from), ORDERLY_TEXT (to),
    ORDERLY_NUMBER (orderly_wbts_measure (game, from, to))
  };
  OrderlyWbtsEvent code = ORDERLY_WBTS_EVENT_MOVED;

  if (hq != NULL)
    {
      code = ORDERLY_WBTS_EVENT_MOVED_WITH_HQ;
      arguments[4] = (OrderlyArgument)ORDERLY_NAME (hq);
    }
  else if (leader != NULL && is_lonely (game, leader))
    code = ORDERLY_WBTS_EVENT_MOVED_LONELY;
  orderly_wbts_log (game, code, head, arguments);
}

static gboolean
need_leave_to_move (OrderlyCall *call, const OrderlyThing *thing)
{
  gboolean is_leaderless = orderly_thing_as_unit (orderly_wbts_get_head (thing)) != NULL;

  if (!orderly_wbts_need_on_map (call, thing)
      || !orderly_wbts_need_phase (call, ORDERLY_WBTS_MOVEMENT)
      || !orderly_wbts_need_phasing (call, thing) || !orderly_wbts_need_off_roster (call, thing))
    return FALSE;
  if (is_leaderless && orderly_wbts_counter (thing)->activation != ORDERLY_WBTS_BY_CHIT)
    return orderly_call_refuse (call, ORDERLY_WBTS_ON_POSTS,
                                _ ("%s has no leader, so it moves only by a chit point"),
                                thing->name);
  return orderly_wbts_need_activated (call, thing, ORDERLY_WBTS_ON_MOVEMENT);
}

static gboolean
need_free_hex (OrderlyCall *call, const OrderlyThing *thing, const char *hex)
{
  g_autoptr (OrderlyWbtsBoard) board = orderly_wbts_board_new (call->game);

  return !orderly_wbts_board_has_enemy_troops (board, orderly_thing_get_side (thing), hex, 0,
                                               orderly_wbts_get_sight (call))
         || orderly_call_refuse (call, ORDERLY_WBTS_ON_MOVEMENT,
                                 _ ("The enemy holds %s, so %s cannot move into it. Attack it from "
                                    "the march instead, with “march”"),
                                 hex, thing->name);
}

/* An HQ brings its leader, and whatever of its roster was due by then. */
static void
bring_in (OrderlyGame *game, const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyUnit *hq = orderly_wbts_get_own_hq (thing);
  int due = hq != NULL ? orderly_wbts_counter (&hq->thing)->arrives : 0;

  if (element != NULL)
    ORDERLY_SET (game, orderly_wbts_element (element), fate, ORDERLY_WBTS_UNHURT);
  if (!orderly_wbts_counter (thing)->is_awaited)
    return;

  if (hq != NULL)
    {
      orderly_wbts_set_arrival (game, &hq->thing, 0);
      orderly_wbts_set_arrival (game, orderly_wbts_get_head (&hq->thing), 0);
      ORDERLY_FOR_EACH_ELEMENT (troops, hq)
        if (orderly_wbts_counter (&troops->thing)->arrives <= due)
          orderly_wbts_set_arrival (game, &troops->thing, 0);
    }
  orderly_wbts_set_arrival (game, thing, 0);
}

static gboolean
travel (OrderlyCall *call, const OrderlyThing *thing, const Journey *journey)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyThing *head = NULL;

  if (journey->is_move
      && (!need_leave_to_move (call, thing) || !need_free_hex (call, thing, journey->hex)))
    return FALSE;

  if (element != NULL)
    orderly_wbts_release (call->game, element);
  bring_in (call->game, thing);
  if (journey->is_alone)
    orderly_wbts_vacate (call->game, orderly_wbts_as_leader (orderly_wbts_get_head (thing)));

  head = orderly_wbts_get_head (thing);
  if (journey->is_move && orderly_wbts_get_hex (head) != NULL)
    log_move (call->game, head, journey->hex);
  else
    ORDERLY_WBTS_LOG (call->game, PLACED, thing, ORDERLY_NAME (thing), ORDERLY_TEXT (journey->hex));
  arrive (call->game, head, journey);
  return TRUE;
}

static int
compare_leaders_first (gconstpointer a, gconstpointer b)
{
  return orderly_wbts_is_a (*(const OrderlyThing *const *)b, ORDERLY_WBTS_LEADER)
         - orderly_wbts_is_a (*(const OrderlyThing *const *)a, ORDERLY_WBTS_LEADER);
}

gboolean
orderly_wbts_run_move (OrderlyCall *call)
{
  gboolean is_move = call->command->verb->variant;
  gboolean is_alone = orderly_call_has (call, "alone");
  const char *hex = orderly_call_get (call, "hex")->text;
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");
  gboolean has_gone = FALSE;

  /* A leader goes first, so as not to seem lonely. One may be taken along by another. */
  g_ptr_array_sort (things, compare_leaders_first);
  for (guint i = 0; i < things->len; i++)
    if (!orderly_wbts_is_in (things->pdata[i], hex))
      {
        if (!travel (call, things->pdata[i], &(Journey){ hex, is_alone, is_move }))
          return FALSE;
        has_gone = TRUE;
      }
  return has_gone
         || orderly_reject (call->error, _ ("%s is in %s already"),
                            ((const OrderlyThing *)things->pdata[0])->name, hex);
}

gboolean
orderly_wbts_run_enter (OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "thing");

  if (orderly_wbts_is_in_play (thing))
    return orderly_reject (call->error, _ ("%s is in play already"), thing->name);

  bring_in (call->game, thing);
  ORDERLY_WBTS_LOG (call->game, ENTERED, thing, ORDERLY_NAME (thing));
  return TRUE;
}

gboolean
orderly_wbts_run_unmap (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_names_list (call->game, ORDERLY_WANT_FORCES);
  gboolean had_hexes = FALSE;

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      had_hexes |= orderly_wbts_counter (thing)->hex != NULL;
      ORDERLY_WBTS_SET (call->game, thing, hex, NULL);
      ORDERLY_WBTS_SET (call->game, thing, activated_in, NULL);
    }
  if (!had_hexes)
    return orderly_reject (call->error, _ ("No counter has a hex"));

  ORDERLY_WBTS_LOG (call->game, UNMAPPED, NULL, );
  return TRUE;
}

/* One with no hex is taken to be, unless he has his HQ with him. */
static gboolean
may_be_lonely (const OrderlyGame *game, const OrderlyElement *leader)
{
  return orderly_wbts_get_hex (&leader->thing) != NULL
             ? is_lonely (game, leader)
             : orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ;
}

/* A move names only its last hex, so this is for the leaders who were in its path. */
gboolean
orderly_wbts_run_capture (OrderlyCall *call)
{
  const OrderlyElement *leader = orderly_wbts_get_named_leader (call);

  if (leader == NULL || !orderly_wbts_need_on_map (call, &leader->thing))
    return FALSE;
  if (!may_be_lonely (call->game, leader)
      && !orderly_call_refuse (
          call, ORDERLY_WBTS_ON_LONELY,
          _ ("%s is with an HQ or troops of his own side, and only a lonely leader is captured"),
          leader->thing.name))
    return FALSE;
  capture (call->game, leader);
  return TRUE;
}

static const OrderlyWbtsElement *
read_train (const OrderlyCall *call)
{
  const OrderlyThing *thing = orderly_call_get_thing (call, "train");

  if (!orderly_wbts_need_on_map (call, thing))
    return NULL;
  if (orderly_wbts_is_a (thing, ORDERLY_WBTS_SUPPLY))
    return (const OrderlyWbtsElement *)thing;
  g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("%s is not a supply train"),
               thing->name);
  return NULL;
}

gboolean
orderly_wbts_run_load (OrderlyCall *call)
{
  const OrderlyWbtsElement *train = read_train (call);
  const OrderlyThing *thing = (const OrderlyThing *)train;

  if (train == NULL)
    return FALSE;
  if (train->aboard != ORDERLY_WBTS_ASHORE)
    return orderly_reject (call->error, _ ("%s must be unloaded first"), thing->name);
  if (!orderly_wbts_need_phase (call, ORDERLY_WBTS_MOVEMENT)
      || !orderly_wbts_need_phasing (call, thing) || !orderly_wbts_need_off_roster (call, thing)
      || !orderly_wbts_need_activated (call, thing, ORDERLY_WBTS_ON_SUPPLY))
    return FALSE;

  orderly_wbts_release (call->game, &train->base);
  ORDERLY_SET (call->game, train, aboard, call->command->verb->variant);
  if (train->aboard == ORDERLY_WBTS_BY_WATER)
    ORDERLY_WBTS_LOG (call->game, EMBARKED, thing, ORDERLY_NAME (thing));
  else
    ORDERLY_WBTS_LOG (call->game, ENTRAINED, thing, ORDERLY_NAME (thing));
  return TRUE;
}

gboolean
orderly_wbts_run_disembark (OrderlyCall *call)
{
  const OrderlyWbtsElement *train = read_train (call);

  if (train == NULL)
    return FALSE;
  if (train->aboard == ORDERLY_WBTS_ASHORE)
    return orderly_reject (call->error, _ ("%s is neither embarked nor entrained"),
                           train->base.thing.name);

  ORDERLY_SET (call->game, train, aboard, ORDERLY_WBTS_ASHORE);
  ORDERLY_WBTS_LOG (call->game, UNLOADED, train, ORDERLY_NAME (train));
  return TRUE;
}

gboolean
orderly_wbts_run_barrier (OrderlyCall *call)
{
  const char *between = orderly_call_get (call, "hexside")->text;
  const OrderlyWbtsBarrier *barrier = NULL;

  if (!orderly_wbts_check_hexside (call->game, between, call->error))
    return FALSE;
  if (orderly_wbts_find_barrier (call->game, between, between + ORDERLY_WBTS_HEX_DIGITS + 1)
      != NULL)
    return orderly_reject (call->error, _ ("The hexside %s is a barrier already"), between);

  barrier = (const OrderlyWbtsBarrier *)orderly_edit_insert (
      call->game, &orderly_wbts_barrier_table, NULL, between);
  ORDERLY_SET (call->game, barrier, between, between);
  orderly_edit_give_ids (call->game);
  ORDERLY_WBTS_LOG (call->game, BARRED, NULL, ORDERLY_TEXT (between));
  return TRUE;
}

gboolean
orderly_wbts_run_bridge (OrderlyCall *call)
{
  const char *between = orderly_call_get (call, "hexside")->text;

  if (!orderly_wbts_check_hexside (call->game, between, call->error))
    return FALSE;
  if (orderly_wbts_find_barrier (call->game, between, between + ORDERLY_WBTS_HEX_DIGITS + 1)
      == NULL)
    return orderly_reject (call->error, _ ("The hexside %s is no barrier"), between);

  /* A scenario may list one twice. */
  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, call->game, &orderly_wbts_barrier_table)
    if (g_str_equal (barrier->between, between))
      ORDERLY_SET (call->game, &barrier->thing, removed, TRUE);
  ORDERLY_WBTS_LOG (call->game, BRIDGED, NULL, ORDERLY_TEXT (between));
  return TRUE;
}
