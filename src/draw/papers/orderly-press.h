/* What the maker of any kind of paper is handed, to add one reader's pages to a document. */

#pragma once

#include "orderly-document.h"
#include "orderly-imprints.h"
#include "orderly-paperwork.h"

typedef struct
{
  OrderlyDocument *document;
  const OrderlySurvey *survey; /* narrowed to the reader, and the only source of what they get */
  const char *reader;          /* for the head of the page */
  const GPtrArray *log;        /* of OrderlyStep, for the debrief alone */

  /* For printing only what has changed. */
  const char *kind;
  const char *copy;               /* whose: the umpire's, or the one that is handed out */
  const OrderlyImprints *printed; /* what need not be printed again; or NULL */
  OrderlyImprints *imprints;      /* receives what is printed */
} OrderlyPress;

typedef void (*OrderlyPaperMaker) (const OrderlyPress *press);

/* The papers that a rule system draws for itself. */
typedef struct
{
  const OrderlyRules *rules;
  OrderlyPaperMaker add_nets;
} OrderlyOwnPapers;

gboolean orderly_press_wants (const OrderlyPress *press, const char *key, const char *digest);
char *orderly_press_describe_turn (const OrderlyGame *game, int turn);
