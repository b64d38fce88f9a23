/* What the words of one line of an outline say, whatever stands around it. */

#pragma once

#include "orderly-lexicon.h"
#include "orderly-outline-line.h"

/* With no ×, a larger number before a word that is not plural is more likely a calibre. */
#define ORDERLY_MOST_BARE_COUNT 20

typedef enum
{
  ORDERLY_SAYS_NAME, /* of a unit or an element */
  ORDERLY_SAYS_SIDE,
  ORDERLY_SAYS_VERSUS,
  /* These are left out. */
  ORDERLY_SAYS_SENTENCE,
  ORDERLY_SAYS_TITLE,
  ORDERLY_SAYS_TOTAL,
  ORDERLY_SAYS_FIGURE,
  ORDERLY_SAYS_DESCRIPTION, /* of the line above, as is all that is under it */
} OrderlySays;

typedef struct OrderlyItem OrderlyItem;

/* A line names one thing, or several: “A Company: HQ, 3 x Sherman”. */
struct OrderlyItem
{
  const OrderlyLine *line;
  OrderlyEntry *entry; /* with its name, counts and attributes */
  OrderlySays says;
  OrderlyMeaning meaning;
  gboolean is_counted;
  gboolean is_each; /* what is under it is said to be in each */
  int number;       /* before its name, that could be either a count or part of the name; or 0 */
  int bracketed;    /* the count in “Tank Troop (x3)”, of troops or of tanks; or 0 */

  /* Its place. The first on a line has been given none. */
  OrderlyItem *parent;
  OrderlyItem *last_child;
  int n_counted;          /* children */
  int n_units;            /* children that name formations */
  gboolean has_layout;    /* something other than a leader is indented or bulleted under it */
  gboolean is_laid_out;   /* under its parent, by an indent or a bullet */
  gboolean opens;         /* a paragraph or a side */
  gboolean is_closed;     /* by a blank line, since it has troops or units that none parts */
  gboolean follows_empty; /* formation of its rank, and so is unlikely to head a list itself */
  gboolean is_doubted;
};

/* Adds an OrderlyItem to @items for each thing that @line names, and at least one. */
void orderly_item_read_line (const OrderlyLine *line, OrderlyDraft *draft, GPtrArray *items);
/* Larger than a section, which may well be one element. */
gboolean orderly_item_is_formation (const OrderlyItem *item);
/* The first nation or colour in @text, or NULL. Free it. */
char *orderly_item_find_side_word (const char *text);
