/* What one group's status sheet holds. The rules fill it in, and src/draw lays it out. */

#pragma once

#include "orderly-survey.h"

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
  gboolean is_wide; /* it has a line to itself */
} OrderlyFact;

typedef struct
{
  OrderlySummary summary;
  char *cells[ORDERLY_MOST_COLUMNS]; /* NULL for an empty one */
  int tally;
} OrderlySheetRow;

typedef struct
{
  const OrderlyUnit *unit;
  OrderlySummary summary;
  const char *state; /* translated; it stands out beside the name */
  gboolean state_is_urgent;
  const char *warning; /* likewise, or NULL: what its player must not overlook */
  GArray *facts;       /* OrderlyFact */
  const OrderlyColumn *columns;
  int n_columns;
  GArray *rows; /* OrderlySheetRow */
} OrderlySheet;

OrderlySheet *orderly_sheet_new (const OrderlySurvey *survey, const OrderlyUnit *unit);
void orderly_sheet_free (OrderlySheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySheet, orderly_sheet_free)

void orderly_sheet_add_fact (OrderlySheet *sheet, const char *label, const char *text,
                             gboolean is_wide);
