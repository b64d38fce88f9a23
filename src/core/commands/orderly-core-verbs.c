#include "orderly-core-verbs.h"

#include "orderly-assignment.h"
#include "orderly-edit.h"
#include "orderly-event.h"
#include "orderly-muster.h"
#include "orderly-result.h"
#include "orderly-sources.h"
#include "orderly-spot.h"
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
    orderly_result_run_achieve, ORDERLY_FOR_ASSISTANTS,
    TAKES (TEXT ("objective", N_ ("OBJECTIVE"), PHRASE, N_ ("Objective"),
                 .read = orderly_result_read_objective,
                 .suggest = orderly_result_suggest_objectives)) },
  { "finish", N_ ("Ends the game, with the umpire’s verdict"),
    orderly_result_run_finish, ORDERLY_FOR_UMPIRE,
    TAKES (TEXT ("verdict", N_ ("TEXT"), OPTIONAL | PHRASE | FREE,
                 N_ ("Verdict, for everyone to read"))) },
  { "spot", N_ ("Records that a group has seen the enemy"), orderly_spot_run, ORDERLY_FOR_NEUTRALS,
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
