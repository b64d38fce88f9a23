/* What one group's status sheet and card hold. The rules fill it in, and src/draw lays it out. */

#pragma once

#include "orderly-view.h"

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
  const OrderlyViewThing *thing;
  char *cells[ORDERLY_MOST_COLUMNS]; /* NULL for an empty one */
  int tally;
  char *remark; /* what a phone adds to the thing's description and badges; or NULL */
} OrderlySheetRow;

typedef struct
{
  /* A sheet with no unit is a side's, for its loose elements and for the units that are rows and
   * have no superior's sheet to be on. */
  const OrderlyViewThing *side;
  const OrderlyViewThing *unit;
  char *hands; /* whose it is, for the head of the page */
  char *key;   /* tells it from the game's other sheets, through any change of name */

  const char *state; /* translated, or NULL; it stands out beside the name */
  gboolean state_is_urgent;
  const char *warning; /* likewise, or NULL: what its player must not overlook */
  GArray *facts;       /* OrderlyFact */
  const OrderlyColumn *columns;
  int n_columns;
  GArray *rows; /* OrderlySheetRow */
} OrderlySheet;

/* Free the result with orderly_sheet_free(). */
OrderlySheet *orderly_sheet_new (const OrderlyViewThing *side, const OrderlyViewThing *unit);
void orderly_sheet_free (OrderlySheet *sheet);

/* The caller frees these. */
char *orderly_sheet_join_short_facts (const OrderlySheet *sheet);
/* Of all that a status sheet shows, whatever the paper. Free the text. */
char *orderly_sheet_digest (const OrderlySheet *sheet);

/* A fact with no text is left out. */
void orderly_sheet_add_fact (OrderlySheet *sheet, const char *label, const char *text,
                             gboolean is_wide);

void orderly_sheet_add_order (OrderlySheet *sheet, const char *label, const char *text);
