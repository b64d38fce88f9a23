#include "orderly-cwb-phases.h"

#include "orderly-cwb-acceptance.h"
#include "orderly-cwb-activation.h"
#include "orderly-cwb-artillery.h"
#include "orderly-cwb-chain.h"
#include "orderly-cwb-cup.h"
#include "orderly-cwb-march.h"
#include "orderly-cwb-order.h"
#include "orderly-cwb-rows.h"
#include "orderly-cwb-words.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_NUMBER_KEYS 9
#define MOST_ORDER_BUTTONS 8 /* for each side. The menu has them all */

/* A heading that is left out if nothing comes under it. */
static void
add_heading_once (OrderlyPanel *panel, const char **heading)
{
  if (*heading != NULL)
    orderly_panel_add_heading (panel, *heading);
  *heading = NULL;
}

static void
add_formation_menu (OrderlyPanel *panel, const OrderlyGame *game, const char *label,
                    const char *action)
{
  g_autoptr (GMenu) menu = g_menu_new ();

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      GMenu *section = orderly_menu_add_section (menu, side->thing.name);

      ORDERLY_FOR_EACH_UNIT (unit, game)
        if (unit->side == side && orderly_cwb_takes_orders (unit))
          {
            g_autofree char *name = g_strconcat (
                unit->parent != NULL && orderly_cwb_is_corps (unit->parent) ? "    " : "",
                unit->thing.name, NULL);

            orderly_menu_add_item (section, name, action,
                                   g_variant_new_int32 (unit->thing.record.key));
          }
    }
  orderly_panel_add_menu (panel, label, G_MENU_MODEL (menu));
}

/* Most orders go to a corps, or to a formation that is in none. */
static void
add_order_buttons (OrderlyPanel *panel, const OrderlyGame *game, const OrderlySide *side)
{
  int n_buttons = 0;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit->side == side && orderly_cwb_takes_orders (unit)
        && (unit->parent == NULL || !orderly_cwb_takes_orders (unit->parent))
        && ++n_buttons <= MOST_ORDER_BUTTONS)
      {
        g_autofree char *label = g_strdup_printf (_ ("Order %s…"), unit->thing.name);

        if (n_buttons == 1)
          orderly_panel_add_bar (panel);
        orderly_panel_add_action (panel, label, "cwb.order-to",
                                  g_variant_new_int32 (unit->thing.record.key));
      }
}

/* One that is settled this turn keeps its place, so that no row moves under the pointer. */
static gboolean
is_this_turns_business (const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  int turn = orderly_clock_get_turn (game);

  return orderly_cwb_order_is_pending (order)
         || (order->state != ORDERLY_CWB_ENDED && order->rolled > 0
             && MAX (order->rolled, order->committed) == turn);
}

static char *
describe_formation (const OrderlyCwbOrder *order)
{
  return g_strdup_printf ("%s · %s", order->to->thing.name, orderly_cwb_order_get_sign (order));
}

static void
add_standing_order (OrderlyPanel *panel, const OrderlySurvey *survey, const OrderlyCwbOrder *order)
{
  g_autofree char *title = describe_formation (order);
  g_autofree char *text = g_strdup_printf (_ ("“%s” (order %d)"), order->text, order->record.key);

  orderly_panel_add_row (panel, title, text, ORDERLY_TONE_PLAIN);
  if (!orderly_cwb_is_on_map (survey->game, order->to))
    orderly_panel_add_badge (panel, _ ("Off map"), ORDERLY_TONE_PLAIN);
  if (orderly_cwb_owes_stoppage_check (survey->game, order->to))
    orderly_cwb_add_check (panel, survey->game, _ ("Stoppage Check"), "stoppage", order->to);
  else if (orderly_cwb_unit (order->to)->stoppage == ORDERLY_CWB_PASSED)
    orderly_panel_add_badge (panel, _ ("Attack goes on"), ORDERLY_TONE_GOOD);
  orderly_panel_add_button (panel, _ ("End Order"), "end %d", order->record.key);
}

static void
list_special_units (OrderlyPanel *panel, const OrderlySurvey *survey)
{
  const char *heading = _ ("Reserve artillery and halted units");

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    {
      const OrderlyCwbUnit *own = orderly_cwb_unit (unit);
      g_autofree char *detail = NULL;

      if (!orderly_cwb_is_on_map (survey->game, unit)
          || (own->halt == ORDERLY_CWB_NOT_HALTED && own->attached_to == NULL
              && own->artillery != ORDERLY_CWB_RESERVE_ARTILLERY))
        continue;
      detail = own->attached_to != NULL
                   ? g_strdup_printf (_ ("Corps artillery of %s this turn"),
                                      own->attached_to->thing.name)
                   : orderly_cwb_describe_standing (ORDERLY_UMPIRE (survey), unit);
      add_heading_once (panel, &heading);
      orderly_panel_add_row (panel, unit->thing.name, detail, ORDERLY_TONE_PLAIN);
      orderly_cwb_add_unit_controls (panel, survey->game, unit);
    }
}

void
orderly_cwb_list_command_phase (OrderlyPanel *panel, const OrderlySurvey *survey)
{
  const OrderlyGame *game = survey->game;
  const char *heading = _ ("From written to accepted");

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    add_order_buttons (panel, game, side);
  orderly_panel_add_bar (panel);
  add_formation_menu (panel, game, _ ("Order To"), "cwb.order-to");
  add_formation_menu (panel, game, _ ("Initiative Of"), "cwb.initiative-of");
  if (orderly_game_get_first (game, &orderly_cwb_order_table) == NULL)
    orderly_panel_add_text (panel,
                            _ ("No order has been written. Choose a corps or division above, or "
                               "select one and press O."),
                            ORDERLY_TONE_PLAIN);

  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (is_this_turns_business (game, order))
      {
        add_heading_once (panel, &heading);
        orderly_cwb_add_order_row (panel, game, order);
      }
  heading = _ ("In force");
  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (orderly_cwb_order_is_in_force (order) && !is_this_turns_business (game, order))
      {
        add_heading_once (panel, &heading);
        add_standing_order (panel, survey, order);
      }
  list_special_units (panel, survey);
}

/* The brigades that may be named on the drawn chit, in the order of their number keys. */
GPtrArray *
orderly_cwb_list_candidates (const OrderlyGame *game)
{
  GPtrArray *brigades = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_can_be_named (game, unit))
      g_ptr_array_add (brigades, (OrderlyUnit *)unit);
  return brigades;
}

static void
list_choice (OrderlyPanel *panel, const OrderlyGame *game, const OrderlyUnit *chit)
{
  g_autoptr (GPtrArray) brigades = orderly_cwb_list_candidates (game);
  g_autofree char *heading =
      g_strdup_printf (_ ("%s is drawn at LA. Which brigade has its chance?"), chit->thing.name);

  orderly_panel_add_heading (panel, heading);
  for (guint i = 0; i < brigades->len; i++)
    {
      const OrderlyThing *brigade = brigades->pdata[i];
      g_autofree char *label =
          i < MOST_NUMBER_KEYS ? g_strdup_printf (_ ("Acts (%u)"), i + 1) : g_strdup (_ ("Acts"));

      orderly_panel_add_row (panel, brigade->name, NULL, ORDERLY_TONE_PLAIN);
      orderly_panel_add_command (panel, label, "activate", brigade);
      orderly_panel_add_command (panel, _ ("Declines"), "decline", brigade);
    }
}

static void
add_offer (OrderlyPanel *panel, const char **question, const char *verb, const OrderlyThing *thing)
{
  if (*question != NULL)
    {
      orderly_panel_add_text (panel, *question, ORDERLY_TONE_PLAIN);
      orderly_panel_add_bar (panel);
    }
  *question = NULL;
  orderly_panel_add_command (panel, thing->name, verb, thing);
}

static void
list_active (OrderlyPanel *panel, const OrderlySurvey *survey, const OrderlyUnit *active)
{
  const OrderlyGame *game = survey->game;
  g_autofree char *title = g_strdup_printf (_ ("%s acts now"), active->thing.name);
  g_autofree char *standing = orderly_cwb_describe_standing (ORDERLY_UMPIRE (survey), active);
  const char *question = orderly_cwb_get_level (active) == ORDERLY_CWB_LIMITED
                             ? _ ("One battery may act with it:")
                             : _ ("Any of these may act with it:");

  orderly_panel_add_row (panel, title, standing, ORDERLY_TONE_NEWS);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      if (orderly_cwb_can_join (game, &unit->thing))
        add_offer (panel, &question, "join", &unit->thing);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        if (orderly_cwb_can_join (game, &element->thing))
          add_offer (panel, &question, "join", &element->thing);
    }

  question = _ ("A leader who moves now cannot move in the administration phase:");
  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (orderly_cwb_element (element)->role == ORDERLY_CWB_LEADER
          && orderly_cwb_can_move (game, element)
          && (orderly_unit_is_within (unit, active) || orderly_unit_is_within (active, unit)))
        add_offer (panel, &question, "move", &element->thing);
}

static char *
describe_odds (const OrderlyGame *game, const GPtrArray *cup)
{
  g_autoptr (GString) shares = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      guint count = 0;
      g_autofree char *share = NULL;

      for (guint i = 0; i < cup->len; i++)
        count += ((const OrderlyUnit *)cup->pdata[i])->side == side;
      share = g_strdup_printf (_ ("%s %u in %u"), side->thing.name, count, cup->len);
      orderly_text_append (shares, ", ", share);
    }
  return g_strdup_printf (_ ("The next draw: %s"), shares->str);
}

/* @brigade, unless NULL, has acted on the chit before. */
static void
add_chit (OrderlyPanel *panel, const OrderlyGame *game, const OrderlyUnit *chit,
          const OrderlyThing *brigade)
{
  g_autofree char *label = g_strdup_printf ("%s · %s", chit->thing.name,
                                            orderly_cwb_levels[orderly_cwb_get_level (chit)].id);
  g_autofree char *word = orderly_names_refer (game, &chit->thing);

  if (brigade != NULL)
    orderly_panel_add_button (panel, label, "draw %s after=%s", word, brigade->id);
  else
    orderly_panel_add_button (panel, label, "draw %s", word);
}

static void
list_cup (OrderlyPanel *panel, const OrderlyGame *game)
{
  const OrderlyUnit *drawn = orderly_cwb_scenario (game)->drawn;
  g_autoptr (GPtrArray) cup = orderly_cwb_cup_list (game);
  g_autoptr (GPtrArray) brigades = orderly_cwb_list_candidates (game);
  const OrderlyThing *first = brigades->len > 0 ? brigades->pdata[0] : NULL;
  g_autofree char *odds = NULL;
  g_autofree char *advice =
      first != NULL ? g_strdup_printf (
          _ ("With a real cup, once %s has acted, press the next chit:"), first->name)
                    : g_strdup (_ ("With a real cup, press the chit that was pulled:"));

  if (drawn != NULL && orderly_cwb_count_waiting (game, drawn) > 1)
    g_ptr_array_add (cup, (OrderlyUnit *)drawn);
  odds = describe_odds (game, cup);
  orderly_panel_add_heading (panel, cup->len > 0 ? odds : _ ("The cup is empty"));
  if (cup->len == 0)
    return;

  orderly_panel_add_text (panel, advice, ORDERLY_TONE_PLAIN);
  orderly_panel_add_bar (panel);
  for (guint i = 0; i < cup->len; i++)
    add_chit (panel, game, cup->pdata[i], first);
}

static void
add_names (GString *lines, const char *label, const GString *names)
{
  g_autofree char *line = g_strdup_printf (_ ("%s: %s"), label, names->str);

  if (names->len > 0)
    orderly_text_append (lines, "\n", line);
}

static void
add_progress (OrderlyPanel *panel, const OrderlyGame *game, const OrderlyCwbOrder *order)
{
  g_autoptr (GString) acted = g_string_new (NULL);
  g_autoptr (GString) declined = g_string_new (NULL);
  g_autoptr (GString) waiting = g_string_new (NULL);
  g_autoptr (GString) lines = g_string_new (NULL);
  g_autofree char *title = describe_formation (order);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_cwb_get_order (unit) == order && orderly_cwb_is_brigade (unit)
        && orderly_cwb_is_on_map (game, unit))
      orderly_text_append (orderly_cwb_is_waiting (game, unit) ? waiting
                           : orderly_cwb_unit (unit)->declined ? declined
                                                               : acted,
                           ", ", unit->thing.name);
  add_names (lines, _ ("Acted"), acted);
  add_names (lines, _ ("Declined"), declined);
  add_names (lines, _ ("Not acted"), waiting);
  if (lines->len == 0)
    return;

  orderly_panel_add_row (panel, title, lines->str,
                         waiting->len == 0 ? ORDERLY_TONE_GOOD : ORDERLY_TONE_PLAIN);
  orderly_panel_add_button (panel, _ ("End Order"), "end %d", order->record.key);
}

/* Whatever is to be pressed next comes first. */
void
orderly_cwb_list_activation_phase (OrderlyPanel *panel, const OrderlySurvey *survey)
{
  const OrderlyCwbScenario *scenario = orderly_cwb_scenario (survey->game);
  const char *heading = _ ("Who has acted");

  if (scenario->drawn != NULL)
    list_choice (panel, survey->game, scenario->drawn);
  list_cup (panel, survey->game);
  if (scenario->active != NULL)
    list_active (panel, survey, scenario->active);

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_cwb_unit (unit)->order != NULL
        && orderly_cwb_get_level (unit) != ORDERLY_CWB_UNCOMMITTED)
      {
        add_heading_once (panel, &heading);
        add_progress (panel, survey->game, orderly_cwb_unit (unit)->order);
      }
}

static void
list_marches (OrderlyPanel *panel, const OrderlySurvey *survey)
{
  const char *heading = _ ("Simple orders");

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_cwb_leads_march (survey->game, unit))
      {
        g_autofree char *standing = orderly_cwb_describe_standing (ORDERLY_UMPIRE (survey), unit);

        add_heading_once (panel, &heading);
        orderly_panel_add_row (panel, unit->thing.name, standing, ORDERLY_TONE_PLAIN);
        if (orderly_cwb_unit (unit)->moved)
          orderly_panel_add_badge (panel, _ ("Moved"), ORDERLY_TONE_GOOD);
        orderly_cwb_add_unit_controls (panel, survey->game, unit);
        orderly_panel_add_button (panel, _ ("Fulfilled"), "end %d",
                                  orderly_cwb_unit (unit)->order->record.key);
      }
  if (heading != NULL)
    orderly_panel_add_text (panel, _ ("No formation on the map has a simple order."),
                            ORDERLY_TONE_PLAIN);
}

void
orderly_cwb_list_administration_phase (OrderlyPanel *panel, const OrderlySurvey *survey)
{
  const OrderlyGame *game = survey->game;
  const char *heading = _ ("Wagons");
  const char *question = _ ("Leaders who have not moved, and may now:");

  list_marches (panel, survey);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (orderly_cwb_element (element)->role == ORDERLY_CWB_WAGON
          && !orderly_cwb_element (element)->captured && orderly_cwb_is_on_map (game, unit))
        {
          add_heading_once (panel, &heading);
          orderly_panel_add_row (panel, element->thing.name, unit->thing.name, ORDERLY_TONE_PLAIN);
          if (orderly_cwb_element (element)->acted)
            orderly_panel_add_badge (panel, _ ("Moved"), ORDERLY_TONE_GOOD);
          orderly_cwb_add_element_controls (panel, game, element);
        }

  heading = _ ("Leaders");
  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (orderly_cwb_element (element)->role == ORDERLY_CWB_LEADER
          && orderly_cwb_can_move (game, element))
        {
          add_heading_once (panel, &heading);
          add_offer (panel, &question, "move", &element->thing);
        }
}
