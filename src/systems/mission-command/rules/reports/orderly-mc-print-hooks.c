#include "orderly-mc-print-hooks.h"

#include "orderly-mc-dispatches.h"
#include "orderly-mc-events.h"
#include "orderly-mc-positions.h"
#include "orderly-mc-situation-report.h"
#include "orderly-mc-stations.h"
#include "orderly-mc-summary.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static char *
describe_element (const OrderlyElement *element)
{
  g_autofree char *type = orderly_mc_describe_type (element);
  g_autofree char *equipment = orderly_mc_describe_equipment (element);

  return *equipment != '\0' ? g_strconcat (type, ", ", equipment, NULL) : g_steal_pointer (&type);
}

static char *
describe (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  int casualties = unit != NULL ? orderly_mc_unit (unit)->casualties : 0;

  if (orderly_thing_as_element (thing) != NULL)
    return describe_element (orderly_thing_as_element (thing));
  if (casualties == 0)
    return NULL;
  return g_strdup_printf (ngettext ("%d casualty carried", "%d casualties carried", casualties),
                          casualties);
}

static void
add_losses (OrderlySection *table, const OrderlySide *side)
{
  int n_elements = 0;
  int n_living = 0;
  int n_casualties = 0;
  g_autoptr (GString) wiped_out = g_string_new (NULL);
  g_autofree char *destroyed = NULL;
  g_autofree char *casualties = NULL;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        n_elements++;
      n_living += orderly_mc_count_living (unit);
      n_casualties += orderly_mc_unit (unit)->casualties;
      if (unit->first_element != NULL && orderly_mc_count_living (unit) == 0)
        orderly_text_append (wiped_out, ", ", orderly_unit_get_label (unit));
    }
  destroyed = g_strdup_printf (_ ("%d of %d"), n_elements - n_living, n_elements);
  casualties = g_strdup_printf ("%d", n_casualties);
  orderly_section_add_row (table, side->thing.name, destroyed, casualties, wiped_out->str, NULL);
}

static void
write_debrief (const OrderlySurvey *survey, GPtrArray *sections)
{
  OrderlySection *table = orderly_sections_add (sections, _ ("Losses"));

  table->has_headings = TRUE;
  orderly_section_add_row (table, _ ("Side"), _ ("Elements destroyed"), _ ("Casualties carried"),
                           _ ("Groups wiped out"), NULL);
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    add_losses (table, side);
}

static gboolean
is_deed (const OrderlyEvent *event)
{
  static const OrderlyMcEvent deeds[] = {
    ORDERLY_MC_EVENT_HOT,         ORDERLY_MC_EVENT_COLD,          ORDERLY_MC_EVENT_ACTED,
    ORDERLY_MC_EVENT_ACTED_TWICE, ORDERLY_MC_EVENT_COMMAND_LOST,  ORDERLY_MC_EVENT_MARKED,
    ORDERLY_MC_EVENT_TERRAIN,     ORDERLY_MC_EVENT_MORALE,        ORDERLY_MC_EVENT_HOUSE_MORALE,
    ORDERLY_MC_EVENT_CASUALTIES,  ORDERLY_MC_EVENT_IN_FORCE,      ORDERLY_MC_EVENT_BOMBARDED,
    ORDERLY_MC_EVENT_DEMOLISHED,  ORDERLY_MC_EVENT_SIGNAL_OBEYED, ORDERLY_MC_EVENT_JAMMED,
    ORDERLY_MC_EVENT_TIMED_ORDER, ORDERLY_MC_EVENT_WIPED_OUT,
  };

  for (gsize i = 0; i < G_N_ELEMENTS (deeds); i++)
    if (event->type == &orderly_mc_events[deeds[i]])
      return TRUE;
  return FALSE;
}

static gboolean
is_loss (const OrderlyEvent *event)
{
  return event->type == &orderly_mc_events[ORDERLY_MC_EVENT_LOST]
         || event->type == &orderly_mc_events[ORDERLY_MC_EVENT_COPY_LOST];
}

/* @rows are pairs marked with N_(), or a paragraph and NULL. */
static void
add_section (GPtrArray *sections, const char *heading, const char *const rows[][2], gsize n_rows)
{
  OrderlySection *section = orderly_sections_add (sections, heading);

  for (gsize i = 0; i < n_rows; i++)
    orderly_section_add_row (section, _ (rows[i][0]), rows[i][1] != NULL ? _ (rows[i][1]) : NULL,
                             NULL);
}

static const char *const bound[][2] = {
  { N_ ("The sides take a bound each to make a turn. In yours, each group is activated once, and "
        "each of its elements has two actions, or one if it is suppressed (§21–26).") },
  { N_ ("The umpire says whether a group is hot or cold. A cold one moves twice as far for each "
        "Move, and takes its orders sooner.") },
};

static const char *const actions[][2] = {
  { N_ ("Move"), N_ ("Either action, or both") },
  { N_ ("Shoot"), N_ ("First action only") },
  { N_ ("Overwatch"), N_ ("First action only, with direct fire, and not when suppressed. Moving or "
                          "shooting ends it") },
  { N_ ("Communicate"), N_ ("Sends, relays or hears a message. When hot, nothing may follow it") },
  { N_ ("Self-preservation"), N_ ("Both actions. Always allowed, whatever the orders") },
  { N_ ("Conceal"),
    N_ ("Both actions, when cold and in cover. It counts once the element takes overwatch there") },
  { N_ ("Attach"), N_ ("Both actions, of the commander and of each stray element") },
};

static const char *const messages[][2] = {
  { N_ ("Orders go down your own chain of command. Requests and reports may go to any friend. Hand "
        "each one to the umpire.") },
  { N_ ("A message makes one hop a turn, in its own side’s bound, and costs a Communicate at both "
        "ends. You are not told when it arrives (§64–66).") },
  { N_ ("A signal that was agreed beforehand takes effect as soon as it is seen (§73–75).") },
};

static const char *const briefings[][2] = {
  { N_ ("An order that reaches an HQ must still be told to the group, and every element in command "
        "spends a Communicate on hearing it (§78).") },
  { N_ ("Cold group"), N_ ("Acts in the same turn, with its second action; or next turn, if the "
                           "order came with the second") },
  { N_ ("Hot group"), N_ ("Hears it in the next turn, and acts in the one after") },
  { N_ ("Hot, one element"), N_ ("Acts in the next turn") },
  { N_ ("Separated element"), N_ ("Keeps its old order until a runner comes") },
  { N_ ("No order"), N_ ("Follows its superior’s, or else holds its ground") },
};

static const char *const command[][2] = {
  { N_ ("An element is in command while voice, radio or wire joins it to its commander. Otherwise "
        "it is separated, and its morale suffers (§87–89).") },
  { N_ ("A group whose commander is destroyed or separated keeps its orders, and can neither give "
        "nor take new ones until it is attached or has a new commander (§92).") },
  { N_ ("Suppression lifts when the group finishes its bound, unless it came in that bound. A "
        "retreating group is not activated, and no message reaches it (§24).") },
};

static void
add_distance (OrderlySection *section, const OrderlyGame *game, const char *label, double metres)
{
  g_autofree char *distance = orderly_game_describe_distance (game, metres);

  orderly_section_add_row (section, label, distance, NULL);
}

/* These are the scenario's figures, so the page is right under any house rules. */
static void
add_distances (const OrderlyGame *game, GPtrArray *sections)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (game);
  OrderlySection *section = orderly_sections_add (sections, _ ("Distances"));

  add_distance (section, game, _ ("Voice"), scenario->voice_range);
  add_distance (section, game, _ ("Short radio"), scenario->short_radio_range);
  add_distance (section, game, _ ("Long radio"), scenario->long_radio_range);
  orderly_section_add_row (section, _ ("Wire"), _ ("Any distance, until it is cut"), NULL);
  add_distance (section, game, _ ("Courier, a turn"), scenario->courier_rate_cold);
  add_distance (section, game, _ ("Courier, if an end is hot"), scenario->courier_rate_hot);
  add_distance (section, game, _ ("Enemy near: test for hot"), scenario->hot_range);
  orderly_section_add_text (
      section, "%s",
      _ ("The weaker radio sets the reach. A courier takes a turn to set off, "
         "and goes at half the rate in bad weather or rough country (§69, §76)."));
}

static void
add_specialists (const OrderlyGame *game, GPtrArray *sections)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (game);
  OrderlySection *section = orderly_sections_add (sections, _ ("Guns and engineers"));

  orderly_section_add_text (
      section,
      ngettext ("A battery that has moved needs %d bound to prepare for indirect fire (§52).",
                "A battery that has moved needs %d bounds to prepare for indirect fire (§52).",
                scenario->battery_bounds),
      scenario->battery_bounds);
  orderly_section_add_text (
      section,
      _ ("Bombardment. Bounds to prepare: %d. Most rounds: %d. Bounds to recover: %d (§54)."),
      scenario->bombardment_bounds, scenario->bombardment_rounds, scenario->recovery_bounds);
  orderly_section_add_text (section, "%s",
                            _ ("An observer registers a target with a directly linked gun, which "
                               "then needs no deviation dice there (§55–56)."));
  orderly_section_add_text (
      section,
      ngettext ("A demolition takes %d action. Suppression starts it over (§61).",
                "A demolition takes %d actions in a row. Suppression starts it over (§61).",
                scenario->demolition_actions),
      scenario->demolition_actions);
}

static void
write_reference (const OrderlyGame *game, GPtrArray *sections)
{
  add_section (sections, _ ("The bound"), bound, G_N_ELEMENTS (bound));
  add_section (sections, _ ("Actions (§26–50)"), actions, G_N_ELEMENTS (actions));
  add_section (sections, _ ("Staying in command"), command, G_N_ELEMENTS (command));
  add_section (sections, _ ("Messages"), messages, G_N_ELEMENTS (messages));
  add_section (sections, _ ("When an order is acted on"), briefings, G_N_ELEMENTS (briefings));
  add_distances (game, sections);
  add_specialists (game, sections);
}

static const char *const pad_lines[] = {
  N_ ("☐ Order    ☐ Request    ☐ Report"),
  N_ ("Stance    ☐ Attack    ☐ Defend    ☐ Support"),
  N_ ("Intensity    ☐ Probe    ☐ Normal    ☐ All-out"),
  N_ ("Not before turn"),
  NULL,
};

const OrderlyPrintHooks orderly_mc_print_hooks = {
  .describe = describe,
  .describe_kind = orderly_mc_describe_type,
  .fill_map = orderly_mc_fill_map,
  .list_envelopes = orderly_mc_list_envelopes,
  .fill_slip = orderly_mc_fill_slip,
  .fill_history = orderly_mc_fill_history,
  .describe_report = orderly_mc_describe_report,
  .write_report = orderly_mc_write_report,
  .describe_condition = orderly_mc_describe_condition,
  .fill_station = orderly_mc_fill_station,
  .fill_link = orderly_mc_fill_link,
  .list_nets = orderly_mc_list_nets,
  .write_reference = write_reference,
  .write_debrief = write_debrief,
  .pad_lines = pad_lines,
  .is_deed = is_deed,
  .is_loss = is_loss,
};
