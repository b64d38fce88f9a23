/* What one group's status sheet and card hold. The rules fill it in, and src/draw lays it out. */

#pragma once

#include "orderly-knowledge.h"

#define ORDERLY_MOST_COLUMNS 8

typedef enum
{
  ORDERLY_COLUMN_TEXT,
  ORDERLY_COLUMN_TALLY, /* the row's small boxes, to cross off */
  ORDERLY_COLUMN_BOX,   /* a box to fill in by pencil */
} OrderlyColumnKind;

typedef struct
{
  const char *heading; /* marked with N_() */
  OrderlyColumnKind kind;
  int weight; /* its share of the width */
} OrderlyColumn;

typedef struct
{
  const char *label; /* translated */
  char *text;
  gboolean is_wide;  /* it has a line to itself */
  gboolean is_order; /* it is wide, and goes on the group's card with the short ones */
} OrderlyFact;

typedef struct
{
  const OrderlyThing *thing;
  OrderlySummary summary;
  char *cells[ORDERLY_MOST_COLUMNS]; /* NULL for an empty one */
  int tally;
} OrderlySheetRow;

typedef struct
{
  /* The core sets these. A sheet with no unit is a side's, for its loose elements and for the units
   * that are rows and have no superior's sheet to be on. */
  const OrderlySide *side;
  const OrderlyUnit *unit;
  GPtrArray *members; /* the OrderlyThings that are to have a row; the reader knows them all */
  OrderlySummary summary;

  const char *state; /* translated, or NULL; it stands out beside the name */
  gboolean state_is_urgent;
  const char *warning; /* likewise, or NULL: what its player must not overlook */
  GArray *facts;       /* OrderlyFact */
  const OrderlyColumn *columns;
  int n_columns;
  GArray *rows; /* OrderlySheetRow */
} OrderlySheet;

GPtrArray *orderly_sheet_list (const OrderlySurvey *survey, const OrderlyAudience *hands);
OrderlySheet *orderly_sheet_new (const OrderlySurvey *survey, const OrderlyUnit *unit);
void orderly_sheet_free (OrderlySheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySheet, orderly_sheet_free)

OrderlySheet *orderly_sheet_new_for_member (const OrderlySurvey *survey,
                                            const OrderlyThing *member);
char *orderly_sheet_join_short_facts (const OrderlySheet *sheet);
char *orderly_sheet_get_key (const OrderlySheet *sheet);
char *orderly_sheet_digest (const OrderlySheet *sheet);

void orderly_sheet_add_fact (OrderlySheet *sheet, const char *label, const char *text,
                             gboolean is_wide);
void orderly_sheet_add_order (OrderlySheet *sheet, const char *label, const char *text);
/* The row is good until the next is added. Its first cell is the thing's name. */
OrderlySheetRow *orderly_sheet_add_row (OrderlySheet *sheet, const OrderlySurvey *survey,
                                        const OrderlyThing *thing);
