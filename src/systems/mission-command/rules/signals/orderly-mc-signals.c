#include "orderly-mc-signals.h"

#include "orderly-edit.h"
#include "orderly-mc-events.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_signal_verbs[] = {
  [ORDERLY_MC_DEFINE_SIGNAL] = { "define", N_ ("Give a signal its meaning") },
  [ORDERLY_MC_MAKE_SIGNAL] = { "make", N_ ("Record that a signal is made") },
  { NULL },
};

const char *
orderly_mc_signal_get_meaning (const OrderlyMcSignal *signal)
{
  return signal->meaning != NULL ? signal->meaning : signal->base.thing.name;
}

/* Those whose orders give it its meaning. */
GPtrArray *
orderly_mc_signal_list_units (const OrderlyGame *game, const OrderlyMcSignal *signal)
{
  GPtrArray *units = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyListItem, entry, game, &orderly_mc_signal_unit_table)
    if (entry->owner == &signal->base.thing.record)
      g_ptr_array_add (units, (OrderlyThing *)entry->item);
  return units;
}

/* Those that @unit watches for; empty if there are none. */
char *
orderly_mc_describe_signals (const OrderlyGame *game, const OrderlyUnit *unit)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyMcSignal, signal, game, &orderly_mc_signal_table)
    {
      if (!orderly_mc_knows_plan (game, unit, &signal->base.thing))
        continue;
      orderly_text_append (text, _ ("; "), signal->base.thing.name);
      g_string_append_printf (text, _ (" (%s): %s"),
                              orderly_choice_get_label (orderly_mc_signal_kinds, signal->kind),
                              orderly_mc_signal_get_meaning (signal));
    }
  return g_string_free (text, FALSE);
}

static gboolean
check_definition (const OrderlyCall *call, const char *name, const GPtrArray *units)
{
  const OrderlyUnit *first = units->pdata[0];

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    if (unit->side != first->side)
      return orderly_reject (call->error, _ ("%s and %s are on different sides"),
                             orderly_unit_get_label (first), orderly_unit_get_label (unit));

  ORDERLY_FOR_EACH (OrderlyAsset, other, call->game, &orderly_mc_signal_table)
    if (!other->thing.removed && other->side == first->side
        && orderly_text_is_same_name (other->thing.name, name))
      return orderly_reject (
          call->error,
          _ ("That side has a signal called “%s” already. Change it with “set”, or remove it"),
          other->thing.name);
  return TRUE;
}

/* §74. */
static gboolean
define (const OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  g_autofree char *name = orderly_text_squeeze (orderly_call_get (call, "name")->text);
  g_autofree char *meaning = orderly_text_squeeze (orderly_call_get (call, "meaning")->text);
  g_autoptr (GPtrArray) units = orderly_call_get_things (call, "units");
  const OrderlyMcSignal *signal = NULL;

  if (*name == '\0' || *meaning == '\0')
    return orderly_reject (call->error, _ ("A signal needs a name and a meaning"));
  if (!check_definition (call, name, units))
    return FALSE;

  signal = (const OrderlyMcSignal *)orderly_edit_insert (game, &orderly_mc_signal_table,
                                                         units->pdata[0], name);
  ORDERLY_SET (game, signal, kind, orderly_call_get (call, "kind")->number);
  ORDERLY_SET (game, signal, meaning, meaning);
  for (guint i = 0; i < units->len; i++)
    {
      OrderlyListItem entry = { .owner = &signal->base.thing.record, .item = units->pdata[i] };

      orderly_game_add (game, &orderly_mc_signal_unit_table, &entry.record);
    }
  orderly_edit_give_ids (game);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SIGNAL_DEFINED, units->pdata[0], ORDERLY_NAME (signal),
                  ORDERLY_TEXT (meaning));
  return TRUE;
}

/* §75. */
static gboolean
is_hidden_by_weather (const OrderlyGame *game, const OrderlyMcSignal *signal)
{
  OrderlyMcWeather weather = orderly_mc_scenario (game)->weather;

  return (weather == ORDERLY_MC_FOG || weather == ORDERLY_MC_SNOW)
         && (signal->kind == ORDERLY_MC_SMOKE || signal->kind == ORDERLY_MC_OTHER_VISUAL);
}

static void
notice (OrderlyGame *game, const OrderlyMcSignal *signal, const OrderlyUnit *unit,
        gboolean knows_it)
{
  const char *meaning = orderly_mc_signal_get_meaning (signal);

  if (!knows_it)
    {
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SIGNAL_UNKNOWN, unit, ORDERLY_NAME (unit));
      return;
    }
  orderly_mc_adopt_order (game, unit, unit, meaning);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SIGNAL_OBEYED, unit, ORDERLY_NAME (unit),
                  ORDERLY_NAME (signal), ORDERLY_TEXT (meaning));
}

gboolean
orderly_mc_read_signal (const OrderlyCall *call, OrderlyCallValue *value)
{
  value->thing =
      orderly_names_find_in (call->game, &orderly_mc_signal_table, value->text, call->error);
  if (value->thing == NULL)
    g_prefix_error (call->error, _ ("Which signal? "));
  return value->thing != NULL;
}

static gboolean
make (OrderlyCall *call)
{
  OrderlyGame *game = call->game;
  gboolean names_witnesses = orderly_call_has (call, "witnesses");
  const OrderlyMcSignal *signal = (const OrderlyMcSignal *)orderly_call_get_thing (call, "signal");
  g_autoptr (GPtrArray) told = orderly_mc_signal_list_units (game, signal);
  g_autoptr (GPtrArray) witnesses =
      names_witnesses ? orderly_call_get_things (call, "witnesses") : g_ptr_array_ref (told);

  if (is_hidden_by_weather (game, signal)
      && !orderly_call_refuse (
          call, 75, _ ("“%s” cannot be seen in fog or snow, since it is not made in the air"),
          signal->base.thing.name))
    return FALSE;

  ORDERLY_SET (game, signal, made, orderly_clock_get_turn (game));
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_SIGNAL_MADE, NULL, ORDERLY_NAME (signal),
                  ORDERLY_CHOICE (signal->kind));
  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, witnesses)
    if (names_witnesses || !orderly_mc_is_absent (unit))
      notice (game, signal, unit, g_ptr_array_find (told, unit, NULL));
  if (!names_witnesses)
    orderly_mc_pass_plan_on (game, &signal->base.thing, orderly_mc_signal_get_meaning (signal));
  return TRUE;
}

gboolean
orderly_mc_run_signal (OrderlyCall *call)
{
  return orderly_call_get (call, "action")->number == ORDERLY_MC_DEFINE_SIGNAL ? define (call)
                                                                               : make (call);
}
