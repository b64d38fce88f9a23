/* All that the rest of the program knows of a rule system. Rules decide; they do not store or draw.
 */

#pragma once

#include "orderly-call.h"
#include "orderly-event.h"
#include "orderly-offer.h"
#include "orderly-print-hooks.h"

/* What Add Leader makes. */
typedef struct
{
  const OrderlyTable *table; /* the core's, of units or of elements */
  /* The attributes that its form has, ending with NULL: each one's name, and then its first value.
   */
  const char *const *attributes;
} OrderlyLeaderForm;

struct OrderlyRules
{
  const char *id; /* in scenarios and games; also names its XSD in data/schemas */
  const char *name;
  OrderlyFeatures features;
  int echelons; /* a bit for each OrderlyEchelon that its units may have, other than none */

  /* How its source's parts are cited, by the paragraph of a refusal or an event, from 1 and ending
   * with NULL. Without these, paragraph 26 is “§26”. */
  const char *const *sections;
  const char *rules_page; /* of the manual, with a table row for each rule that is cited */

  /* Marked with N_(): the heading of the due list, and what it says when it is empty. */
  const char *due_title;
  const char *nothing_due;

  /* Each list ends with an empty entry. The tables include the core's scenario, side, unit,
   * element and contact tables, or extensions of them. */
  const OrderlyTable *const *tables;
  const OrderlyVerb *verbs; /* `next` is one of them */
  const OrderlyEventType *events;

  /* Whether a stored game holds together, beyond what its field tables say. */
  gboolean (*check) (const OrderlyGame *game, GError **error);
  /* Whether the forces can be played as a scenario or an edit has left them. It may be NULL. */
  gboolean (*check_forces) (const OrderlyGame *game, GError **error);

  /* Sets up a game that has just been read or imported. It may be NULL. */
  void (*start) (OrderlyGame *game);

  /* Fills in what format 1 did not record, as an old game is migrated. It is called on the game's
   * start and again after each step, so it must leave alone what it has done already. Its changes
   * join that step, and its events are dropped. New fields have their initial values by then. It
   * may be NULL. */
  void (*upgrade) (OrderlyGame *game);

  /* Makes a copy of a game into the start of the next one, for export: marks what has been
   * destroyed as removed, and puts into attributes whatever else should last. It may be NULL. */
  void (*carry_over) (OrderlyGame *game);
  /* Follows that when the next game is another day's: puts back the attributes that do not last the
   * night, such as orders, and marks what was planned for this day as removed. It may be NULL. */
  void (*rest) (OrderlyGame *game);

  /* Adds an OrderlyFinding for each likely slip in the forces. It may be NULL. */
  void (*review) (const OrderlyGame *game, GArray *findings);

  const OrderlyLeaderForm *leader_form; /* NULL under rules whose leaders are not things apart */

  /* Draws the consequences of one attribute that `set` has changed. It may be NULL. */
  void (*follow_edit) (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field);
  /* Cuts the ties that need not keep a unit from changing sides. It may be NULL. */
  void (*leave_side) (OrderlyGame *game, const OrderlyUnit *unit);
  /* Runs after every command, and does whatever has become possible. */
  void (*settle) (OrderlyGame *game);

  /* The heading under which the log files an event of that turn and side. */
  char *(*describe_turn) (const OrderlyGame *game, int turn, const OrderlySide *side);

  /* The part of the turn that the game is in, translated. It may be NULL. */
  const char *(*get_phase) (const OrderlyGame *game);

  const OrderlyImportHooks *import_hooks; /* what it makes of an imported order of battle */
  const OrderlyPrintHooks *print_hooks;   /* what it adds to the printed papers */

  gsize survey_size;
  void (*fill_survey) (OrderlySurvey *survey, OrderlyGame *game);
  void (*clear_survey) (OrderlySurvey *survey);
  /* All that the players have had to be told so far, through orderly_news_add(). It may be NULL. */
  void (*list_news) (const OrderlySurvey *survey, GArray *news);

  /* What will come of a command's subject, and the same in one short line. The second may be NULL.
   */
  char *(*explain) (const OrderlySurvey *survey, const OrderlyRecord *subject);
  char *(*explain_briefly) (const OrderlySurvey *survey, const OrderlyRecord *subject);

  /* Where a unit or element stands on the map, if it is placed. It may be NULL. */
  OrderlyPoint (*locate) (const OrderlyThing *thing);
  /* Who plays an element that is in no unit. Without this, or if it gives NULL, all the players of
   * its side do. */
  const char *(*get_loose_player) (const OrderlyElement *element);

  /* Whether everyone sees a unit or element that is not hidden. Without this, nobody does. */
  gboolean (*is_in_sight) (const OrderlyThing *thing);
  /* Takes out of the game whatever is planned that a forecast would give away to a side, and says
   * whether there was any. The caller rolls it back. It may be NULL. */
  gboolean (*drop_secret_plans) (OrderlyGame *game);

  /* The badges are kept only if the reader has the thing or sees it. */
  void (*summarize) (const OrderlyReader *reader, const OrderlyThing *thing,
                     OrderlySummary *summary);
  void (*fill_sheet) (OrderlySheetDraft *draft);
  /* What the reader might do now, through orderly-view-offers.h. It may be NULL. */
  void (*list_offers) (const OrderlyReader *reader);
  /* The offers in a menu that it has listed for a unit or element of the reader's. */
  void (*fill_menu) (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyMenu menu);
  /* For rules that need no umpire, which must also list offers; otherwise NULL. @everyone is an
   * onlooker, whoever the view is for. */
  void (*fill_table_screen) (const OrderlyReader *everyone, OrderlyTableScreen *screen);

  /* Its keys in the status, beyond the fields that declare who may know them: of a unit or element
   * that the reader has, of one that they have or see, of a message that they know of, and of the
   * game. Any may be NULL. */
  void (*write_thing) (const OrderlyReader *reader, const OrderlyThing *thing,
                       OrderlyWriter *writer);
  void (*write_seen) (const OrderlyReader *reader, const OrderlyThing *thing,
                      OrderlyWriter *writer);
  void (*write_message) (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                         OrderlyWriter *writer);
  void (*write_game) (const OrderlyReader *reader, OrderlyWriter *writer);
};

/* Finds a rule system by its id. The store and the formats are handed one, and know none
 * themselves. */
typedef const OrderlyRules *(*OrderlyRulesFinder) (const char *id, GError **error);

gboolean orderly_rules_has (const OrderlyRules *rules, OrderlyFeatures features);
gboolean orderly_rules_has_attribute (const OrderlyRules *rules, const OrderlyField *field);
gboolean orderly_rules_has_choice (const OrderlyRules *rules, const OrderlyField *field,
                                   int choice);
OrderlyPoint orderly_rules_locate (const OrderlyGame *game, const OrderlyThing *thing);
char *orderly_rules_name_paragraph (const OrderlyRules *rules, int paragraph);
char *orderly_rules_cite (const OrderlyRules *rules, const char *sentence, int paragraph);

#define ORDERLY_FOR_EACH_ATTRIBUTE(field, rules, table)                                            \
  ORDERLY_FOR_EACH_FIELD (field, table)                                                            \
    if (orderly_rules_has_attribute (rules, field))
