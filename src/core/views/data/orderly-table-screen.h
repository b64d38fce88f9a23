/* What the whole table is shown of the play: the draw, who acts and the public rolls. It is the
 * same in every reader's view, and holds no secret. Its texts are translated, and short enough to
 * be read from across a room. */

#pragma once

#include "orderly-summary.h"

#define ORDERLY_MOST_PUBLIC_DICE 4
#define ORDERLY_MOST_PUBLIC_ROLLS 3

/* The roll owns its texts. */
typedef struct
{
  char *title;  /* who rolls and for what, such as “Spears: Charge” */
  char *target; /* such as “Needs 4 or less”; or NULL */
  int dice[ORDERLY_MOST_PUBLIC_DICE];
  int n_dice;   /* 0 until it is rolled */
  char *result; /* such as “Passed”; NULL until it is rolled */
  OrderlyTone tone;
} OrderlyPublicRoll;

/* The screen owns its texts, and any of them may be NULL. */
typedef struct
{
  char *draw;       /* the chit or token that is out, such as “Crown’s token” */
  char *acting;     /* who acts, or what the table is waiting for */
  char *remaining;  /* what is left in the cup or bag */
  GPtrArray *rolls; /* OrderlyPublicRoll, the latest first */
} OrderlyTableScreen;

/* Free the result with orderly_table_screen_free(). */
OrderlyTableScreen *orderly_table_screen_new (void);
void orderly_table_screen_free (OrderlyTableScreen *screen);

/* Adds a roll that is later than those before it, to be filled in. It copies @title. The screen
 * owns the roll, and keeps only the latest ORDERLY_MOST_PUBLIC_ROLLS. */
OrderlyPublicRoll *orderly_table_screen_add_roll (OrderlyTableScreen *screen, const char *title);

/* Its target, dice and result in one line, which the caller frees. */
char *orderly_public_roll_describe (const OrderlyPublicRoll *roll);
