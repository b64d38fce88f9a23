#include "orderly-mc-sheet.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-briefing.h"
#include "orderly-mc-orders.h"
#include "orderly-mc-plans.h"
#include "orderly-mc-signals.h"
#include "orderly-mc-summary.h"
#include "orderly-mc-terrain.h"

#include <glib/gi18n.h>

enum
{
  NAME,
  TYPE,
  RADIO,
  STANDING,
  MARKERS,
  CASUALTIES,
  FIRST_ACTION,
  SECOND_ACTION,
  N_COLUMNS,
};

static const OrderlyColumn columns[N_COLUMNS] = {
  [NAME] = { N_ ("Element"), ORDERLY_COLUMN_TEXT, 20 },
  [TYPE] = { N_ ("Type"), ORDERLY_COLUMN_TEXT, 19 },
  [RADIO] = { N_ ("Radio"), ORDERLY_COLUMN_TEXT, 11 },
  [STANDING] = { N_ ("Standing"), ORDERLY_COLUMN_TEXT, 12 },
  [MARKERS] = { N_ ("Markers"), ORDERLY_COLUMN_TEXT, 12 },
  [CASUALTIES] = { N_ ("Casualties"), ORDERLY_COLUMN_TALLY, 12 },
  [FIRST_ACTION] = { N_ ("1st action"), ORDERLY_COLUMN_BOX, 13 },
  [SECOND_ACTION] = { N_ ("2nd action"), ORDERLY_COLUMN_BOX, 13 },
};

static void
add_row (OrderlySheetDraft *draft, const OrderlyElement *element)
{
  OrderlySheetRow *row = orderly_sheet_draft_add_row (draft, &element->thing);
  OrderlyMcStanding standing =
      orderly_mc_chain_get_standing (orderly_mc_get_chain (draft->reader), element);
  gboolean is_its_bound =
      element->unit->side == orderly_game_get_scenario (draft->reader->game)->side;

  row->cells[TYPE] = orderly_mc_describe_type (element);
  row->cells[RADIO] = orderly_mc_describe_equipment (element);
  row->cells[STANDING] = g_strdup (orderly_choice_get_label (orderly_mc_standings, standing));
  row->cells[MARKERS] = orderly_mc_describe_markers (element);
  row->tally = MAX (1, orderly_mc_get_strength (element));

  /* The boxes are for the bound in progress, or else the next, so old actions are left out. */
  for (OrderlyMcSlot slot = 0; is_its_bound && slot < ORDERLY_MC_N_SLOTS; slot++)
    if (orderly_mc_element (element)->actions[slot] != ORDERLY_MC_NO_ACTION)
      row->cells[FIRST_ACTION + slot] = g_strdup (orderly_choice_get_label (
          orderly_mc_actions, orderly_mc_element (element)->actions[slot]));
}

/* Only what has reached the group: an order still on its way is no business of its player's. */
static void
add_orders (OrderlySheetDraft *draft)
{
  g_autofree char *in_force = orderly_mc_describe_order (draft->unit);

  orderly_sheet_add_order (draft->sheet, _ ("Order in force"), in_force);

  ORDERLY_MC_FOR_EACH_MESSAGE (order, draft->reader->game)
    {
      int acts = orderly_mc_forecast_get_told_turn (
          orderly_mc_survey_get_forecast (draft->reader->survey, order));
      g_autofree char *wording = NULL;
      g_autofree char *text = NULL;

      if (order->to != draft->unit || order->arrived == 0 || !orderly_mc_message_is_open (order))
        continue;
      wording = orderly_mc_message_get_wording (order);
      text = acts > 0 ? g_strdup_printf (_ ("From turn %d: %s"), acts, wording)
                      : g_strdup_printf (_ ("Received, but not yet passed on: %s"), wording);
      orderly_sheet_add_order (draft->sheet, _ ("Next order"), text);
    }

  ORDERLY_FOR_EACH_ELEMENT (element, draft->unit)
    {
      g_autofree char *old = orderly_mc_describe_old_order (draft->reader->game, element);
      g_autofree char *text =
          old != NULL ? g_strdup_printf (_ ("%s keeps its old order until a runner comes: %s"),
                                         element->thing.name, old)
                      : NULL;

      orderly_sheet_add_fact (draft->sheet, _ ("Not yet told"), text, TRUE);
    }
}

static void
add_plans (const OrderlyGame *game, OrderlySheetDraft *draft)
{
  g_autofree char *signals = orderly_mc_describe_signals (game, draft->unit);

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    if (orderly_mc_knows_plan (game, draft->unit, &timed->thing))
      {
        g_autofree char *text =
            g_strdup_printf (_ ("From turn %d: %s"), timed->turn, timed->thing.name);

        orderly_sheet_add_fact (draft->sheet, _ ("Timed order"), text, TRUE);
      }
  orderly_sheet_add_fact (draft->sheet, _ ("Signals"), signals, TRUE);
}

static void
add_work (const OrderlyGame *game, OrderlySheetDraft *draft)
{
  g_autofree char *targets =
      orderly_mc_describe_targets (game, draft->unit, draft->reader->role == ORDERLY_READER_UMPIRE);
  g_autofree char *readiness =
      orderly_mc_has_gun (draft->unit) ? orderly_mc_describe_readiness (game, draft->unit) : NULL;

  ORDERLY_FOR_EACH_ELEMENT (element, draft->unit)
    {
      g_autofree char *work = orderly_mc_describe_work (game, element);
      g_autofree char *text = g_strdup_printf (_ ("%s: %s"), element->thing.name, work);

      if (*work != '\0' && orderly_mc_is_alive (element))
        orderly_sheet_add_fact (draft->sheet, _ ("In hand"), text, TRUE);
    }
  orderly_sheet_add_fact (draft->sheet, _ ("Indirect fire"), readiness, TRUE);
  orderly_sheet_add_fact (draft->sheet, _ ("Registered"), targets, TRUE);
}

void
orderly_mc_fill_sheet (OrderlySheetDraft *draft)
{
  const OrderlyUnit *unit = draft->unit;
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  g_autofree char *casualties = g_strdup_printf ("%d", own->casualties);
  g_autofree char *superior = orderly_mc_describe_superior_link (draft->reader, unit);
  g_autofree char *links = orderly_mc_describe_other_links (draft->reader, unit);
  g_autofree char *nets = orderly_mc_describe_nets (draft->reader->game, unit);
  g_autofree char *terrain = orderly_mc_describe_terrain (unit);
  g_autofree char *grades = orderly_mc_describe_grades (draft->reader->game, unit);
  g_autofree char *lack = orderly_mc_chain_is_commanded (orderly_mc_get_chain (draft->reader), unit)
                              ? NULL
                              : orderly_mc_describe_lack_of_command (unit);

  const char *appointee =
      own->appointed != NULL && own->appointed == orderly_mc_get_commander (unit)
          ? own->appointed->thing.name
          : NULL;

  draft->sheet->state = orderly_choice_get_label (orderly_mc_situations, own->situation);
  draft->sheet->state_is_urgent = orderly_mc_is_hot (unit);
  if (own->morale != ORDERLY_MC_OBEY || own->house_morale != NULL)
    draft->sheet->warning = orderly_mc_get_morale_label (unit);
  else if (lack != NULL)
    draft->sheet->warning = _ ("No command");
  else if (orderly_mc_has_separated (orderly_mc_survey (draft->reader->survey), unit))
    draft->sheet->warning = _ ("Split");

  orderly_sheet_add_fact (draft->sheet, _ ("Player"), orderly_unit_get_player (unit), FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Morale"), orderly_mc_get_morale_label (unit), FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Casualties carried"), casualties, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Terrain"), terrain, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Radios"), own->jammed ? _ ("Jammed") : NULL, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Command"), lack != NULL ? lack : appointee, TRUE);
  add_orders (draft);
  add_plans (draft->reader->game, draft);
  add_work (draft->reader->game, draft);
  orderly_sheet_add_fact (draft->sheet, _ ("Ground"), grades, TRUE);
  orderly_sheet_add_fact (draft->sheet, _ ("Supports"),
                          orderly_thing_get_label ((const OrderlyThing *)own->supports), TRUE);
  orderly_sheet_add_fact (draft->sheet, _ ("Link up"), superior, TRUE);
  orderly_sheet_add_fact (draft->sheet, _ ("Other links"), links, TRUE);
  orderly_sheet_add_fact (draft->sheet, _ ("Nets"), nets, TRUE);

  draft->sheet->columns = columns;
  draft->sheet->n_columns = N_COLUMNS;
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    add_row (draft, element);
}
