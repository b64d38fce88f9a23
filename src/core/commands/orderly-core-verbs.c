#include "orderly-core-verbs.h"

#include "orderly-assignment.h"
#include "orderly-contact.h"
#include "orderly-edit.h"
#include "orderly-muster.h"
#include "orderly-objective.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-sources.h"
#include "orderly-text.h"
#include "orderly-transfer.h"
#include "orderly-verb-rows.h"

#include <glib/gi18n.h>

static gboolean
run_note (OrderlyCall *call)
{
  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_NOTE], NULL,
               ORDERLY_TEXT (orderly_call_get (call, "text")->text));
  return TRUE;
}

/* Both sides may well have one of the same name, and whoever is kept to a side must not find out.
 */
static GPtrArray *
list_nameable (const OrderlyCall *call)
{
  const char *side = call->command->giver.side;
  GPtrArray *objectives = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyAsset, objective, call->game, &orderly_objective_table)
    if (!objective->thing.removed
        && (side == NULL || g_str_equal (objective->side->thing.id, side)))
      g_ptr_array_add (objectives, (OrderlyAsset *)objective);
  return objectives;
}

static gboolean
read_objective (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_autoptr (GPtrArray) objectives = list_nameable (call);
  g_autofree char *prefix = g_strconcat (orderly_objective_table.name, ":", NULL);
  const char *word = value->text + (g_str_has_prefix (value->text, prefix) ? strlen (prefix) : 0);
  g_autoptr (GPtrArray) found = orderly_names_filter (objectives, word);

  if (found->len == 0)
    return orderly_reject (call->error, _ ("No objective is called “%s”"), value->text);
  value->thing = orderly_names_choose (found, word, call->error);
  return value->thing != NULL;
}

static GStrv
suggest_objectives (const OrderlyGame *game)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  ORDERLY_FOR_EACH (OrderlyObjective, objective, game, &orderly_objective_table)
    if (!objective->asset.thing.removed && !objective->is_achieved)
      g_strv_builder_add_many (words, objective->asset.thing.id, objective->asset.thing.name, NULL);
  return g_strv_builder_end (words);
}

static gboolean
run_achieve (OrderlyCall *call)
{
  const OrderlyObjective *objective =
      (const OrderlyObjective *)orderly_call_get_thing (call, "objective");

  if (objective->is_achieved)
    return orderly_reject (call->error, _ ("“%s” has been achieved already"),
                           objective->asset.thing.name);

  ORDERLY_SET (call->game, objective, is_achieved, TRUE);
  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_ACHIEVED], NULL,
               ORDERLY_NAME (objective->asset.side), ORDERLY_NAME (objective));
  return TRUE;
}

/* Finishing again corrects the verdict. */
static gboolean
run_finish (OrderlyCall *call)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (call->game);
  const char *text = orderly_call_get (call, "verdict")->text;
  g_autofree char *verdict = orderly_text_squeeze (text != NULL ? text : "");

  if (scenario->is_finished && *verdict == '\0')
    return orderly_reject (call->error, _ ("The game is over already"));

  ORDERLY_SET (call->game, scenario, is_finished, TRUE);
  ORDERLY_SET (call->game, scenario, verdict, *verdict != '\0' ? verdict : NULL);
  if (scenario->verdict != NULL)
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_VERDICT], NULL,
                 ORDERLY_TEXT (verdict));
  else
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_FINISHED], NULL, { 0 });
  return TRUE;
}

static void
make_contact (OrderlyGame *game, const OrderlyThing *subject, const OrderlyUnit *observer,
              const char *text)
{
  OrderlyContact contact = { .observer = observer,
                             .turn = orderly_clock_get_turn (game),
                             .text = text != NULL ? text : subject->name,
                             .is_identified = text == NULL,
                             .unit = orderly_thing_as_unit (subject),
                             .element = orderly_thing_as_element (subject) };

  if (contact.is_identified)
    contact.at = orderly_rules_locate (game, subject);
  orderly_game_add (game, &orderly_contact_table, (const OrderlyRecord *)&contact);
}

static gboolean
run_spot (OrderlyCall *call)
{
  const OrderlyThing *subject = orderly_call_get_thing (call, "thing");
  const OrderlyUnit *observer = orderly_call_get_unit (call, "by");
  const char *given = orderly_call_get (call, "as")->text;
  g_autofree char *text = given != NULL ? orderly_text_squeeze (given) : NULL;
  /* A label would tell one who is kept to a side of the enemy's other units. */
  const char *name =
      call->command->giver.side == NULL ? orderly_thing_get_label (subject) : subject->name;

  if (orderly_thing_get_side (subject) == observer->side)
    return orderly_reject (call->error,
                           _ ("%s and %s are on the same side. Only the enemy can be spotted"),
                           subject->name, observer->thing.name)
           || orderly_error_blame (call->error, "by");
  /* To take an empty text for none would give away the name. */
  if (text != NULL && *text == '\0')
    return orderly_reject (call->error, _ ("After “as”, write what was seen"))
           || orderly_error_blame (call->error, "as");

  make_contact (call->game, subject, observer, text);
  if (text != NULL)
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_SPOTTED_AS], observer,
                 ORDERLY_NAME (observer), ORDERLY_TEXT (name), ORDERLY_TEXT (text));
  else
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_SPOTTED], observer,
                 ORDERLY_NAME (observer), ORDERLY_TEXT (name));
  return TRUE;
}

/* The parser takes the first for itself. */
static gboolean
run_force (OrderlyCall *call)
{
  return orderly_reject (call->error, _ ("One “force” is enough"));
}

/* Whoever holds the journal takes these first. Here they have come among other commands. */
static gboolean
run_history_move (OrderlyCall *call)
{
  return orderly_reject (
      call->error,
      _ ("“undo” and “redo” cannot be forced, nor follow another command in the same step"));
}

/* Without its latest step, the game is exactly as it once stood. */
static gboolean
run_retract (OrderlyCall *call)
{
  OrderlyRetractor retractor = orderly_game_get_retractor (call->game);

  if (retractor.retract == NULL)
    return orderly_reject (call->error, _ ("This game has no log to retract a step from"));
  return retractor.retract (retractor.store, call->game, orderly_call_get_number (call, "step", 0),
                            &call->is_settled, call->error);
}

#define PARENTS (ORDERLY_WANT_UNIT | ORDERLY_WANT_SIDE)
#define PARENT(flags, ...)                                                                         \
  THING ("parent", N_ ("PARENT"), flags, N_ ("Comes under"), "to", __VA_ARGS__)

/* clang-format off */
const OrderlyVerb orderly_core_verbs[] = {
  { "undo", N_ ("Takes back the last step"), run_history_move },
  { "redo", N_ ("Does the last undone step again"), run_history_move },
  { "retract", N_ ("Takes back one earlier step, and keeps those after it"), run_retract,
    ORDERLY_FOR_NEUTRALS,
    TAKES (NUMBER ("step", N_ ("STEP"), 0, N_ ("Step, as the log numbers it"), .most = G_MAXINT)) },
  { "note", N_ ("Writes in the log"), run_note, ORDERLY_FOR_ASSISTANTS,
    TAKES (TEXT ("text", N_ ("TEXT"), PHRASE)) },
  { "achieve", N_ ("Records that a side has achieved an objective"),
    run_achieve, ORDERLY_FOR_ASSISTANTS,
    TAKES (TEXT ("objective", N_ ("OBJECTIVE"), PHRASE, N_ ("Objective"),
                 .read = read_objective, .suggest = suggest_objectives)) },
  { "finish", N_ ("Ends the game, with the umpire’s verdict"), run_finish, ORDERLY_FOR_UMPIRE,
    TAKES (TEXT ("verdict", N_ ("TEXT"), OPTIONAL | PHRASE | FREE,
                 N_ ("Verdict, for everyone to read"))) },
  { "spot", N_ ("Records that a group has seen the enemy"), run_spot, ORDERLY_FOR_NEUTRALS,
    TAKES (EITHER ("thing", N_ ("UNIT|ELEMENT"), 0, N_ ("Seen")),
           UNIT ("by", N_ ("UNIT"), 0, N_ ("Seen by"), "by"),
           TEXT ("as", N_ ("TEXT"), OPTIONAL | PHRASE, N_ ("Known only as (optional)"), "as")) },
  { "force", N_ ("Does what the rules refuse, on the record"), run_force, ORDERLY_FOR_UMPIRE,
    TAKES (TEXT ("command", N_ ("COMMAND"), PHRASE)) },
  { "add", N_ ("Registers a unit, an element, a side or the like"),
    orderly_edit_run_add, ORDERLY_FOR_UMPIRE,
    TAKES (TEXT ("kind", N_ ("KIND"), SELECTS, .read = orderly_edit_read_kind,
                 .suggest = orderly_edit_suggest_kinds),
           TEXT ("name", N_ ("NAME"), PHRASE, N_ ("Name")),
           PARENT (0, N_ ("After the name, write “to” and the parent"), ORDERLY_ADD_TO_PARENT,
                   PARENTS, .read = orderly_edit_read_parent),
           FLAG ("scenario", 0, .keyword = "to", .cases = ORDERLY_ADD_TO_SCENARIO),
           NUMBER ("count", N_ ("N"), OPTION, N_ ("How many"), .cases = ORDERLY_ADD_SEVERAL,
                   .least = 1, .most = ORDERLY_MOST_COPIES),
           ATTRIBUTES (OPTIONAL)) },
  { "duplicate", N_ ("Copies things with all below them, and renumbers the copies"),
    orderly_muster_run_duplicate, ORDERLY_FOR_UMPIRE,
    TAKES (THING ("things", N_ ("THING"), MANY,
                  .want = ORDERLY_WANT_FORCES | ORDERLY_WANT_OTHER)) },
  { "muster", N_ ("Adds a unit from a template"), orderly_muster_run, ORDERLY_FOR_UMPIRE,
    TAKES (TEXT ("template", N_ ("TEMPLATE"), PHRASE, .suggest = orderly_muster_suggest_templates),
           PARENT (0, N_ ("After the template, write “to” and the parent"), .want = PARENTS,
                   .read = orderly_muster_read_parent),
           TEXT ("name", N_ ("NAME"), OPTION, N_ ("Name")),
           ATTRIBUTES (OPTIONAL)) },
  { "import", N_ ("Adds the forces in a file"), orderly_muster_run_import, ORDERLY_FOR_UMPIRE,
    TAKES (TEXT ("file", N_ ("FILE"), 0),
           PARENT (OPTIONAL, N_ ("After the file, write “to” and one parent. Put quotes round a "
                                 "name with spaces"), .want = PARENTS)) },
  { "set", N_ ("Changes attributes, such as the name"),
    orderly_assignment_run_set, ORDERLY_FOR_UMPIRE,
    TAKES (THING ("things", N_ ("THING"), MANY, .want = ORDERLY_WANT_ANY,
                  .read = orderly_assignment_read_subject),
           ATTRIBUTES (0)) },
  { "transfer", N_ ("Moves units or elements in the order of battle"),
    orderly_transfer_run, ORDERLY_FOR_UMPIRE,
    TAKES (EITHER ("things", N_ ("THING"), MANY),
           PARENT (OPTIONAL, ORDERLY_ENDS_WITH_TO, .want = PARENTS),
           EITHER ("before", N_ ("THING"), OPTIONAL, N_ ("Then what is to follow it"), "before")) },
  { "remove", N_ ("Takes things out of the game, with all below them"),
    orderly_transfer_run_remove, ORDERLY_FOR_UMPIRE,
    TAKES (THING ("things", N_ ("THING"), MANY, .want = ORDERLY_WANT_ANY)) },
  { NULL },
};
/* clang-format on */
