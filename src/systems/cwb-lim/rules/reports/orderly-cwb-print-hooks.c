#include "orderly-cwb-print-hooks.h"

#include "orderly-cwb-chain.h"
#include "orderly-cwb-events.h"

#include "orderly-cwb-table.h"
#include "orderly-cwb-words.h"
#include "orderly-cwb-writing.h"

#include <glib/gi18n.h>

/* Artillery has a sheet of its own, with a row for each battery. */
static gboolean
is_row (const OrderlyUnit *unit)
{
  return !orderly_cwb_takes_orders (unit) && unit->echelon != ORDERLY_ECHELON_ARMY
         && orderly_cwb_get_artillery (unit) == ORDERLY_CWB_NO_ARTILLERY;
}

static char *
describe (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const char *kind = orderly_cwb_describe_kind (thing);

  if (unit != NULL && kind != NULL
      && orderly_cwb_unit (unit)->arrives > orderly_clock_get_turn (survey->game))
    return g_strdup_printf (_ ("%s, enters in turn %d"), kind, orderly_cwb_unit (unit)->arrives);
  return g_strdup (kind);
}

static OrderlyFate
get_fate (const OrderlyCwbOrder *order)
{
  if (order->level != ORDERLY_CWB_UNCOMMITTED)
    return ORDERLY_FATE_ACTED_ON;

  switch (order->state)
    {
    case ORDERLY_CWB_TRAVELLING:
      return ORDERLY_FATE_UNDER_WAY;
    case ORDERLY_CWB_DT:
      return ORDERLY_FATE_LOST;
    case ORDERLY_CWB_ENDED:
      return ORDERLY_FATE_CANCELLED;
    default:
      return ORDERLY_FATE_RECEIVED;
    }
}

static void
add_hops (const OrderlyGame *game, const OrderlyCwbOrder *order, OrderlyDispatch *dispatch)
{
  if (dispatch->received > order->written)
    orderly_dispatch_add_hop (dispatch, dispatch->received, _ ("Arrives"));
  ORDERLY_FOR_EACH (OrderlyCwbRoll, roll, game, &orderly_cwb_roll_table)
    if (roll->order == order)
      orderly_dispatch_add_hop (dispatch, roll->turn, _ ("Rolls %d: %s"), roll->dice,
                                orderly_choice_get_label (orderly_cwb_states, roll->result));
  if (order->committed > 0)
    orderly_dispatch_add_hop (dispatch, order->committed, _ ("Committed at %s"),
                              orderly_cwb_levels[order->level].id);
  if (order->ended > 0)
    orderly_dispatch_add_hop (dispatch, order->ended, _ ("Ended"));
}

/* The order that its addressee was still following when this one was written. */
static char *
describe_meanwhile (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  if (order->committed == order->written)
    return NULL;

  ORDERLY_CWB_FOR_EACH_ORDER (old, game)
    if (old != order && old->to == order->to && old->committed > 0
        && old->committed <= order->written && (old->ended == 0 || old->ended > order->written))
      return g_strdup_printf (_ ("%s kept to order %d: “%s”"), order->to->thing.name,
                              old->record.key, old->text);
  return NULL;
}

/* One that was ended on the road never reached its addressee. */
static gboolean
has_arrived (const OrderlyCwbOrder *order)
{
  return order->state == ORDERLY_CWB_ENDED ? order->arrives <= order->ended
                                           : order->state != ORDERLY_CWB_TRAVELLING;
}

static void
list_envelopes (const OrderlySurvey *survey, GArray *envelopes)
{
  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    {
      OrderlyEnvelope envelope = { &order->record,
                                   order->record.key,
                                   order->type == ORDERLY_CWB_SIMPLE ? _ ("Simple order")
                                                                     : _ ("Order"),
                                   TRUE,
                                   order->from,
                                   order->to,
                                   order->written,
                                   .received = has_arrived (order) ? order->arrives : 0,
                                   .has_arrived = has_arrived (order),
                                   .is_cancelled = get_fate (order) == ORDERLY_FATE_CANCELLED };

      g_array_append_val (envelopes, envelope);
    }
}

/* The addressee of a distorted order cannot read it. */
static void
fill_slip (const OrderlyReader *reader, const OrderlyRecord *message, OrderlyDispatch *dispatch)
{
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)message;
  gboolean is_legible = order->state != ORDERLY_CWB_DT || reader->role == ORDERLY_READER_UMPIRE;

  dispatch->text = g_strdup (is_legible ? order->text : _ ("(It cannot be made out.)"));
  dispatch->advice = orderly_cwb_order_explain (reader->game, order);
}

static void
fill_history (const OrderlyReader *reader, const OrderlyRecord *message, OrderlyDispatch *dispatch)
{
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)message;

  dispatch->acted = order->committed;
  dispatch->fate = get_fate (order);
  dispatch->meanwhile = describe_meanwhile (reader->game, order);
  if (order->state == ORDERLY_CWB_DT)
    dispatch->cause =
        g_strdup_printf (_ ("It was distorted, at acceptance number %d."), order->acceptance);
  add_hops (reader->game, order, dispatch);
}

static void
list_counters (const OrderlyReader *reader)
{
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (orderly_cwb_has_chit (unit))
      orderly_reader_add_counter (reader, &unit->thing, unit->thing.name,
                                  unit->parent != NULL ? unit->parent->thing.name : NULL, 1);
}

static void
write_table (GPtrArray *sections)
{
  OrderlySection *section =
      orderly_sections_add (sections, _ ("Order acceptance, on two dice read as tens and units"));

  section->has_headings = TRUE;
  section->is_wide = TRUE;
  orderly_section_add_row (section, _ ("Number"), "Dt", "D6", "D5", "LA", "PA", "FA", NULL);
  for (int number = ORDERLY_CWB_FIRST_COLUMN; number <= ORDERLY_CWB_LAST_COLUMN; number++)
    {
      gboolean is_end = number == ORDERLY_CWB_FIRST_COLUMN || number == ORDERLY_CWB_LAST_COLUMN;
      g_autofree char *title =
          is_end ? g_strdup_printf (number < 0 ? _ ("%d or less") : _ ("%d or more"), number)
                 : g_strdup_printf ("%d", number);

      orderly_section_add_row (section, title, NULL);
      ORDERLY_CWB_FOR_EACH_RESULT (result)
        {
          g_autofree char *range = orderly_cwb_table_format_range (number, result);

          orderly_section_add_cell (section, "%s", range);
        }
    }
}

/* The others name units, and are applied without anyone asking. */
static void
write_modifiers (const OrderlyGame *game, GPtrArray *sections)
{
  OrderlySection *section = NULL;

  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed && !orderly_cwb_modifier_is_automatic (modifier))
      {
        g_autofree char *effects = orderly_cwb_modifier_describe (modifier);

        if (section == NULL)
          section = orderly_sections_add (sections, _ ("This scenario's modifiers"));
        orderly_section_add_row (section, modifier->thing.name, effects, NULL);
      }
}

static void
write_sequence (GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, _ ("Sequence of play (§1.1)"));

  orderly_section_add_row (section, _ ("Command"),
                           _ ("Write orders; check attacks for stoppage; try for initiative; roll "
                              "for delayed orders, then for new ones; fill the cup."),
                           NULL);
  orderly_section_add_row (section, _ ("Activation"), _ ("Draw chits until the cup is empty."),
                           NULL);
  orderly_section_add_row (section, _ ("Administration"),
                           _ ("Move under simple orders; recover stragglers when it is time; "
                              "resupply ammunition; rally. Then advance the turn."),
                           NULL);
}

static void
write_reference (const OrderlyGame *game, GPtrArray *sections)
{
  OrderlySection *section = NULL;

  write_table (sections);
  write_sequence (sections);
  section = orderly_sections_add (sections, _ ("Results"));
  orderly_section_add_row (section, "Dt", _ ("Thrown away."), NULL);
  orderly_section_add_row (section, "D6, D5", _ ("One die in each later turn: LA on 6, or on 5–6."),
                           NULL);
  orderly_section_add_row (
      section, "LA",
      _ ("One brigade acts on each draw, and the chit goes back until each has had its chance."),
      NULL);
  orderly_section_add_row (
      section, "PA", _ ("A chit activates its division. A lone division plays it as LA."), NULL);
  orderly_section_add_row (section, "FA", _ ("Any of its chits activates the whole formation."),
                           NULL);
  orderly_section_add_text (section,
                            _ ("At LA or PA, commit for good, or roll one die in a later turn for "
                               "the next level on 6. An order whose roll fails waits a turn."));

  section = orderly_sections_add (sections, _ ("Artillery (§1.4)"));
  orderly_section_add_row (section, _ ("Corps"),
                           _ ("FA: with the corps. PA: any batteries with any division. LA: one "
                              "battery with a brigade, or the rest as a brigade."),
                           NULL);
  orderly_section_add_row (section, _ ("Divisional"),
                           _ ("As a brigade of its division, or one battery with each brigade."),
                           NULL);
  orderly_section_add_row (
      section, _ ("Reserve"),
      _ ("On its own chit, or for a turn as artillery of a corps in command radius."), NULL);
  orderly_section_add_text (section, _ ("No battery acts twice in a turn."));

  section = orderly_sections_add (sections, _ ("Without a chit (§1.2, §1.5)"));
  orderly_section_add_text (section,
                            _ ("Simple orders move in the administration phase, and stop 10 hexes "
                               "from the enemy. A reinforcement stopped in command range takes up "
                               "its parent's orders; any other unit awaits new ones."));
  orderly_section_add_text (
      section, _ ("Wagons, and leaders who have not moved, also move then. A wagon never moves "
                  "next to the enemy, and is lost if the enemy enters its hex."));
  write_modifiers (game, sections);
}

/* What became of one side's orders. */
static void
add_tally (const OrderlyGame *game, const OrderlySide *side, OrderlySection *section)
{
  int n_written = 0;
  int n_distorted = 0;
  int n_at_level[ORDERLY_CWB_FULL + 1] = { 0 };
  int cost = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (order->from->side == side && order->written > 0)
      {
        n_written++;
        n_distorted += order->state == ORDERLY_CWB_DT;
        n_at_level[order->level]++;
        cost += order->cost;
      }
  orderly_section_add_row (section, side->thing.name, NULL);
  orderly_section_add_cell (section, "%d", n_written);
  orderly_section_add_cell (section, "%d", cost);
  orderly_section_add_cell (section, "%d", n_distorted);
  for (int level = ORDERLY_CWB_LIMITED; level <= ORDERLY_CWB_FULL; level++)
    orderly_section_add_cell (section, "%d", n_at_level[level]);
}

static void
write_debrief (const OrderlySurvey *survey, GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, _ ("How the orders were accepted"));

  section->has_headings = TRUE;
  section->is_wide = TRUE;
  orderly_section_add_row (section, _ ("Side"), _ ("Written"), _ ("Cost"), _ ("Distorted"),
                           _ ("Played at LA"), _ ("Played at PA"), _ ("Played at FA"), NULL);
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    add_tally (survey->game, side, section);
}

static gboolean
is_deed (const OrderlyEvent *event)
{
  static const OrderlyCwbEvent deeds[] = { ORDERLY_CWB_EVENT_ACTIVATED, ORDERLY_CWB_EVENT_MOVED,
                                           ORDERLY_CWB_EVENT_STOPPED, ORDERLY_CWB_EVENT_HALTED };

  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    if (event->type == &orderly_cwb_events[deeds[i]])
      return TRUE;
  return FALSE;
}

static const char *const pad_lines[] = { N_ ("Simple or complex"), N_ ("Cost"),
                                         N_ ("Turns of travel"), N_ ("Acceptance number"), NULL };

const OrderlyPrintHooks orderly_cwb_print_hooks = {
  .is_row = is_row,
  .describe = describe,
  .list_envelopes = list_envelopes,
  .fill_slip = fill_slip,
  .fill_history = fill_history,
  .list_counters = list_counters,
  .write_reference = write_reference,
  .write_debrief = write_debrief,
  .pad_lines = pad_lines,
  .is_deed = is_deed,
};
