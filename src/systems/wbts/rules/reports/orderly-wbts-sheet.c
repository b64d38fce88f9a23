#include "orderly-wbts-sheet.h"

#include "orderly-wbts-leader.h"
#include "orderly-wbts-summary.h"

#include <glib/gi18n.h>

enum
{
  NAME,
  TYPE,
  STATE,
  NOTES,
  N_ROSTER_COLUMNS,
};

static const OrderlyColumn roster_columns[N_ROSTER_COLUMNS] = {
  [NAME] = { N_ ("Roster"), ORDERLY_COLUMN_TEXT, 28 },
  [TYPE] = { N_ ("Type"), ORDERLY_COLUMN_TEXT, 30 },
  [STATE] = { N_ ("This phase"), ORDERLY_COLUMN_TEXT, 24 },
  [NOTES] = { N_ ("Losses"), ORDERLY_COLUMN_BOX, 18 },
};

enum
{
  MAP_NAME,
  MAP_TYPE,
  MAP_RATINGS,
  MAP_POST,
  MAP_STATE,
  MAP_SPAN,
  MAP_MOVE,
  N_MAP_COLUMNS,
};

static const OrderlyColumn map_columns[N_MAP_COLUMNS] = {
  [MAP_NAME] = { N_ ("On the map"), ORDERLY_COLUMN_TEXT, 21 },
  [MAP_TYPE] = { N_ ("Rank or type"), ORDERLY_COLUMN_TEXT, 13 },
  [MAP_RATINGS] = { N_ ("Ratings"), ORDERLY_COLUMN_TEXT, 9 },
  [MAP_POST] = { N_ ("Commands"), ORDERLY_COLUMN_TEXT, 21 },
  [MAP_STATE] = { N_ ("Hex and state"), ORDERLY_COLUMN_TEXT, 16 },
  [MAP_SPAN] = { N_ ("Span left"), ORDERLY_COLUMN_TALLY, 12 },
  [MAP_MOVE] = { N_ ("Moves to"), ORDERLY_COLUMN_BOX, 10 },
};

static void
add_leader (OrderlySheetDraft *draft, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) subordinates = orderly_wbts_list_known_subordinates (draft->reader, leader);
  g_autofree char *names = orderly_wbts_join_names (subordinates);
  g_autofree char *stars = orderly_wbts_format_stars (leader);
  g_autofree char *title = g_strconcat (leader->thing.name, " ", stars, NULL);
  g_autofree char *ratings = orderly_wbts_describe_ratings (leader);

  orderly_sheet_add_order (draft->sheet, _ ("Leader"), title);
  orderly_sheet_add_order (draft->sheet, _ ("Ratings"), ratings);
  orderly_sheet_add_fact (draft->sheet, _ ("Lowered"), orderly_wbts_explain_penalty (leader), TRUE);
  orderly_sheet_add_fact (draft->sheet, _ ("May command"), names, TRUE);
}

static void
fill_hq_sheet (OrderlySheetDraft *draft)
{
  const OrderlyThing *hq = &draft->unit->thing;
  const OrderlyElement *leader = orderly_wbts_get_leader (draft->unit);
  g_autofree char *activation = orderly_wbts_describe_activation (orderly_wbts_get_head (hq));
  g_autofree char *arrival = orderly_wbts_describe_arrival (hq);

  draft->sheet->state = orderly_wbts_get_hex (hq);
  orderly_sheet_add_fact (draft->sheet, _ ("Reinforcement"), arrival, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Player"), orderly_unit_get_player (draft->unit), FALSE);
  if (leader != NULL)
    add_leader (draft, leader);
  else
    {
      draft->sheet->warning = _ ("No leader");
      orderly_sheet_add_order (draft->sheet, _ ("Leader"),
                               _ ("None, so it moves only by a chit point and never attacks"));
    }
  orderly_sheet_add_fact (draft->sheet, _ ("This phase"), activation, TRUE);

  draft->sheet->columns = roster_columns;
  draft->sheet->n_columns = N_ROSTER_COLUMNS;
  for (guint i = 0; i < draft->members->len; i++)
    {
      OrderlySheetRow *row = orderly_sheet_draft_add_row (draft, draft->members->pdata[i]);

      row->cells[TYPE] = orderly_wbts_describe_troops (draft->members->pdata[i]);
      row->cells[STATE] = orderly_wbts_is_in_play (draft->members->pdata[i])
                              ? orderly_wbts_describe_activation (draft->members->pdata[i])
                              : orderly_wbts_describe_arrival (draft->members->pdata[i]);
    }
}

static void
add_map_row (OrderlySheetDraft *draft, const OrderlyElement *element)
{
  OrderlySheetRow *row = orderly_sheet_draft_add_row (draft, &element->thing);

  row->cells[MAP_TYPE] = orderly_wbts_as_leader (&element->thing) != NULL
                             ? orderly_wbts_format_stars (element)
                             : orderly_wbts_describe_troops (element);
  row->cells[MAP_STATE] = orderly_wbts_counter (&element->thing)->is_awaited
                              ? orderly_wbts_describe_arrival (&element->thing)
                              : orderly_summary_join_badges (&row->thing->summary);
  if (orderly_wbts_as_leader (&element->thing) == NULL)
    return;

  row->cells[MAP_RATINGS] = orderly_wbts_format_ratings (element);
  row->cells[MAP_POST] = g_strdup (
      orderly_thing_get_label ((const OrderlyThing *)orderly_wbts_element (element)->commands));
  row->tally = orderly_wbts_is_in_play (&element->thing) ? orderly_wbts_get_span_left (element) : 0;
}

static void
fill_side_sheet (OrderlySheetDraft *draft)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (draft->reader->game);
  g_autofree char *points = scenario->has_chit && scenario->base.side == draft->side
                                ? g_strdup_printf (_ ("%d of %d"), scenario->points, scenario->chit)
                                : NULL;

  orderly_sheet_add_fact (draft->sheet, _ ("Chits"), orderly_wbts_side (draft->side)->chits, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Points left"), points, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Ratings"),
                          _ ("Initiative, span and combat, as each leader's post leaves them"),
                          TRUE);

  draft->sheet->columns = map_columns;
  draft->sheet->n_columns = N_MAP_COLUMNS;
  for (guint i = 0; i < draft->members->len; i++)
    add_map_row (draft, draft->members->pdata[i]);
}

void
orderly_wbts_fill_sheet (OrderlySheetDraft *draft)
{
  if (draft->unit != NULL)
    fill_hq_sheet (draft);
  else
    fill_side_sheet (draft);
}
