/* All that the rest of the program knows of a rule system. Rules decide; they do not store or draw.
 */

#pragma once

#include "orderly-call.h"
#include "orderly-event.h"
#include "orderly-sheet.h"
#include "orderly-writer.h"

struct OrderlyRules
{
  const char *id; /* in scenarios and games; also names its XSD in data/schemas */
  const char *name;

  /* Each list ends with an empty entry. The tables include the core's scenario, side, unit and
   * element tables, or extensions of them. */
  const OrderlyTable *const *tables;
  const OrderlyVerb *verbs; /* `next` is one of them */
  const OrderlyEventType *events;

  /* Whether a stored game holds together, beyond what its field tables say. */
  gboolean (*check) (const OrderlyGame *game, GError **error);
  /* Draws the consequences of one attribute that `set` has changed. */
  void (*follow_edit) (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field);
  /* Runs after every command, and does whatever has become possible. */
  void (*settle) (OrderlyGame *game);

  gsize survey_size;
  void (*fill_survey) (OrderlySurvey *survey, OrderlyGame *game);
  void (*clear_survey) (OrderlySurvey *survey);

  void (*summarize) (const OrderlySurvey *survey, const OrderlyThing *thing,
                     OrderlySummary *summary);
  /* What will come of a command's subject. */
  char *(*explain) (const OrderlySurvey *survey, const OrderlyRecord *subject);
  void (*fill_sheet) (const OrderlySurvey *survey, OrderlySheet *sheet);

  /* Its own keys in the status: of a unit or element, and of the game as a whole. */
  void (*write_thing) (const OrderlySurvey *survey, const OrderlyThing *thing,
                       OrderlyWriter *writer);
  void (*write_game) (const OrderlySurvey *survey, const OrderlyAudience *audience,
                      OrderlyWriter *writer);
};

/* Finds a rule system by its id. The store and the formats are handed one, and know none
 * themselves. */
typedef const OrderlyRules *(*OrderlyRulesFinder) (const char *id, GError **error);
