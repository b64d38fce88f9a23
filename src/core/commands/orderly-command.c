#include "orderly-command.h"

#include "orderly-assignment.h"
#include "orderly-edit.h"
#include "orderly-event.h"
#include "orderly-muster.h"
#include "orderly-result.h"
#include "orderly-rules.h"
#include "orderly-sources.h"
#include "orderly-spot.h"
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
static const OrderlyVerb core_verbs[] = {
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

GPtrArray *
orderly_command_list_verbs (const OrderlyRules *rules)
{
  GPtrArray *verbs = g_ptr_array_new ();

  for (const OrderlyVerb *verb = rules->verbs; verb->name != NULL; verb++)
    g_ptr_array_add (verbs, (OrderlyVerb *)verb);
  for (const OrderlyVerb *verb = core_verbs; verb->name != NULL; verb++)
    g_ptr_array_add (verbs, (OrderlyVerb *)verb);
  return verbs;
}

static const OrderlyVerb *
find_among (const OrderlyVerb *verbs, const char *name)
{
  for (const OrderlyVerb *verb = verbs; verb->name != NULL; verb++)
    if (g_ascii_strcasecmp (verb->name, name) == 0)
      return verb;
  return NULL;
}

const OrderlyVerb *
orderly_command_find_verb (const OrderlyRules *rules, const char *name)
{
  const OrderlyVerb *verb = find_among (rules->verbs, name);

  return verb != NULL ? verb : find_among (core_verbs, name);
}

static void
reject_unknown_verb (const OrderlyRules *rules, const char *name, GError **error)
{
  g_autoptr (GPtrArray) verbs = orderly_command_list_verbs (rules);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < verbs->len; i++)
    orderly_text_append (names, ", ", ((const OrderlyVerb *)verbs->pdata[i])->name);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("“%s” is not a command. The commands are: %s"), name, names->str);
}

OrderlyCommand *
orderly_command_new (const OrderlyGame *game, const char *verb, GError **error)
{
  const OrderlyCommand command = { orderly_command_find_verb (orderly_game_get_rules (game),
                                                              verb) };

  if (command.verb != NULL)
    return g_memdup2 (&command, sizeof command);
  reject_unknown_verb (orderly_game_get_rules (game), verb, error);
  return NULL;
}

OrderlyCommand *
orderly_command_copy (const OrderlyCommand *command)
{
  OrderlyCommand *copy = g_new (OrderlyCommand, 1);

  *copy = (OrderlyCommand){ command->verb, command->is_forced, .line = g_strdup (command->line) };
  orderly_command_set_giver (copy, command->giver.role, command->giver.side, command->giver.name);
  for (int i = 0; i < ORDERLY_MOST_PARAMETERS; i++)
    if (command->values[i] != NULL)
      {
        copy->values[i] = g_ptr_array_new_with_free_func (g_free);
        for (guint n = 0; n < command->values[i]->len; n++)
          g_ptr_array_add (copy->values[i], g_strdup (command->values[i]->pdata[n]));
      }
  return copy;
}

void
orderly_command_free (OrderlyCommand *command)
{
  for (int i = 0; i < ORDERLY_MOST_PARAMETERS; i++)
    g_clear_pointer (&command->values[i], g_ptr_array_unref);
  g_free (command->giver.side);
  g_free (command->giver.name);
  g_free (command->line);
  g_free (command);
}

void
orderly_command_set_giver (OrderlyCommand *command, OrderlyGiverRole role, const char *side,
                           const char *name)
{
  OrderlyGiver before = command->giver;

  command->giver = (OrderlyGiver){ role, g_strdup (side), g_strdup (name) };
  g_free (before.side);
  g_free (before.name);
}

static void
append (GPtrArray **values, const char *text)
{
  if (*values == NULL)
    *values = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (*values, g_strdup (text));
}

void
orderly_command_put (OrderlyCommand *command, const char *name, const char *text)
{
  const OrderlyParameter *parameter = orderly_verb_find_parameter (command->verb, name);
  GPtrArray **values = NULL;

  g_return_if_fail (parameter != NULL);
  g_return_if_fail (parameter->type != ORDERLY_PARAMETER_ATTRIBUTE || strchr (text, '=') != NULL);

  values = &command->values[parameter - command->verb->parameters];
  g_clear_pointer (&command->line, g_free);
  if (!(parameter->flags & MANY))
    g_clear_pointer (values, g_ptr_array_unref);

  if ((parameter->flags & MANY) && (parameter->flags & OPTION))
    {
      g_auto (GStrv) items = g_strsplit (text, ",", -1);

      for (int i = 0; items[i] != NULL; i++)
        append (values, g_strstrip (items[i]));
    }
  else if (parameter->type != ORDERLY_PARAMETER_FLAG)
    append (values, text);
  else if (orderly_choice_find (orderly_yes_or_no, text) == TRUE)
    append (values, orderly_yes_or_no[TRUE].id);
}

gboolean
orderly_command_add (OrderlyCommand *command, const char *name, const char *text, GError **error)
{
  const OrderlyParameter *parameter = orderly_verb_find_parameter (command->verb, name);
  int is_on = 0;

  if (parameter == NULL)
    return orderly_reject (error, _ ("“%s” has no parameter “%s”"), command->verb->name, name);
  if (!(parameter->flags & MANY) && command->values[parameter - command->verb->parameters] != NULL)
    return orderly_reject (error, _ ("“%s” is given twice"), name)
           || orderly_error_blame (error, name);
  if (parameter->type == ORDERLY_PARAMETER_ATTRIBUTE && strchr (text, '=') == NULL)
    return orderly_reject (
        error, _ ("“%s” is not ATTRIBUTE=VALUE. Put quotes round a name or value with spaces"),
        text);
  if (!orderly_text_check (text, error)
      || (parameter->type == ORDERLY_PARAMETER_FLAG
          && !orderly_choice_parse (orderly_yes_or_no, text, &is_on, error)))
    return orderly_error_blame (error, name);

  orderly_command_put (command, name, text);
  return TRUE;
}

void
orderly_command_put_number (OrderlyCommand *command, const char *name, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  orderly_command_put (command, name, text);
}

void
orderly_command_put_thing (OrderlyCommand *command, const char *name, const OrderlyGame *game,
                           const OrderlyThing *thing)
{
  g_autofree char *text = orderly_names_identify (game, thing);

  orderly_command_put (command, name, text);
}

void
orderly_command_put_things (OrderlyCommand *command, const char *name, const OrderlyGame *game,
                            const GPtrArray *things)
{
  for (guint i = 0; i < things->len; i++)
    orderly_command_put_thing (command, name, game, things->pdata[i]);
}

gboolean
orderly_command_run (OrderlyGame *game, const char *line, const OrderlyRecord **subject,
                     GError **error)
{
  g_autoptr (OrderlyCommand) command = orderly_command_parse (game, line, error);

  return command != NULL && orderly_command_decide (game, command, subject, error);
}
