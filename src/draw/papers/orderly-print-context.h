/* What the maker of any kind of paper is handed, to add one reader's pages to a document. */

#pragma once

#include "orderly-document.h"
#include "orderly-print-digests.h"
#include "orderly-print-hooks.h"

typedef struct
{
  OrderlyDocument *document;
  const OrderlySurvey *survey; /* narrowed to the reader, and the only source of what they get */
  const char *reader;          /* for the head of the page */
  const GPtrArray *log;        /* of OrderlyStep, for the debrief alone */

  /* For printing only what has changed. */
  const char *kind;
  const char *copy;                   /* whose, since each reader's is remembered apart */
  const OrderlyPrintDigests *printed; /* what need not be printed again; or NULL */
  OrderlyPrintDigests *digests;       /* receives what is printed */
} OrderlyPrintContext;

typedef void (*OrderlyPaperMaker) (const OrderlyPrintContext *context);

/* The papers that a rule system draws for itself. */
typedef struct
{
  const OrderlyRules *rules;
  OrderlyPaperMaker add_nets;
} OrderlyOwnPapers;

gboolean orderly_print_context_wants (const OrderlyPrintContext *context, const char *key,
                                      const char *digest);
char *orderly_print_context_describe_turn (const OrderlyGame *game, int turn);
