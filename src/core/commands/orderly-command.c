#include "orderly-command.h"

#include "orderly-assignment.h"
#include "orderly-edit.h"
#include "orderly-event.h"
#include "orderly-muster.h"
#include "orderly-rules.h"
#include "orderly-scanner.h"
#include "orderly-text.h"
#include "orderly-transfer.h"

#include <glib/gi18n.h>

static gboolean dispatch (OrderlyCall *call);

static gboolean
run_note (OrderlyCall *call)
{
  g_autofree char *text = orderly_call_join (call, 0, call->n_words);

  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_NOTE], NULL, ORDERLY_TEXT (text));
  return TRUE;
}

static gboolean
run_force (OrderlyCall *call)
{
  if (call->is_forced)
    return orderly_reject (call->error, _ ("One “force” is enough"));

  call->is_forced = TRUE;
  return dispatch (call);
}

/* Whoever holds the journal takes these first. Here they have come among other commands. */
static gboolean
run_history_move (OrderlyCall *call)
{
  return orderly_reject (
      call->error,
      _ ("“undo” and “redo” cannot be forced, nor follow another command in the same step"));
}

static const OrderlyChoice to[] = { { "to", N_ ("Then the parent") }, { NULL } };

static const OrderlyChoice to_or_before[] = { { "to", N_ ("Then the parent") },
                                              { "before", N_ ("Then what is to follow it") },
                                              { NULL } };

#define PARENTS (ORDERLY_WANT_UNIT | ORDERLY_WANT_SIDE)

/* clang-format off */
static const OrderlyVerb core_verbs[] = {
  { "undo", NULL, N_ ("Takes back the last step"), run_history_move, 0, 0 },
  { "redo", NULL, N_ ("Does the last undone step again"), run_history_move, 0, 0 },
  { "note", N_ ("TEXT"), N_ ("Writes in the log"), run_note, 1, ORDERLY_ANY_NUMBER },
  { "force", N_ ("COMMAND"), N_ ("Does what the rules refuse, on the record"), run_force, 1,
    ORDERLY_ANY_NUMBER },
  { "add", N_ ("KIND NAME [to PARENT] [ATTRIBUTE=VALUE…]"),
    N_ ("Registers a unit, an element, a side or the like"),
    orderly_edit_run_add, 2, ORDERLY_ANY_NUMBER, 4,
    { { .special = ORDERLY_WORD_KIND }, { 0 }, { .choices = to }, { PARENTS } } },
  { "duplicate", N_ ("THING…"),
    N_ ("Copies things with all below them, and renumbers the copies"),
    orderly_muster_run_duplicate, 1, ORDERLY_ANY_NUMBER, 1,
    { { ORDERLY_WANT_FORCES | ORDERLY_WANT_OTHER } } },
  { "muster", N_ ("TEMPLATE to PARENT [ATTRIBUTE=VALUE…]"),
    N_ ("Adds a unit from a template"),
    orderly_muster_run, 1, ORDERLY_ANY_NUMBER, 4,
    { { .special = ORDERLY_WORD_TEMPLATE }, { .choices = to }, { PARENTS }, { 0 } } },
  { "import", N_ ("FILE [to PARENT]"),
    N_ ("Adds the forces in a file"),
    orderly_muster_run_import, 1, ORDERLY_ANY_NUMBER, 3,
    { { 0 }, { .choices = to }, { PARENTS } } },
  { "set", N_ ("THING… ATTRIBUTE=VALUE…"),
    N_ ("Changes attributes, such as the name"),
    orderly_assignment_run_set, 2, ORDERLY_ANY_NUMBER, 1, { { ORDERLY_WANT_ANY } } },
  { "transfer", N_ ("THING… to UNIT | before THING"),
    N_ ("Moves units or elements in the order of battle"),
    orderly_transfer_run, 3, ORDERLY_ANY_NUMBER, 2,
    { { ORDERLY_WANT_FORCES }, { ORDERLY_WANT_FORCES | ORDERLY_WANT_SIDE, to_or_before } } },
  { "remove", N_ ("THING…"),
    N_ ("Takes things out of the game, with all below them"),
    orderly_transfer_run_remove, 1, ORDERLY_ANY_NUMBER, 1, { { ORDERLY_WANT_ANY } } },
  { NULL },
};
/* clang-format on */

/* The rule system's own, then those that every game has. */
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

const OrderlyVerb *
orderly_command_find_verb (const OrderlyRules *rules, const char *name)
{
  g_autoptr (GPtrArray) verbs = orderly_command_list_verbs (rules);

  for (guint i = 0; i < verbs->len; i++)
    {
      const OrderlyVerb *verb = verbs->pdata[i];

      if (g_ascii_strcasecmp (verb->name, name) == 0)
        return verb;
    }
  return NULL;
}

char *
orderly_command_format_usage (const OrderlyVerb *verb)
{
  return verb->usage != NULL ? g_strconcat (verb->name, " ", _ (verb->usage), NULL)
                             : g_strdup (verb->name);
}

static gboolean
reject_unknown_verb (const OrderlyCall *call)
{
  g_autoptr (GPtrArray) verbs = orderly_command_list_verbs (orderly_game_get_rules (call->game));
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < verbs->len; i++)
    orderly_text_append (names, ", ", ((const OrderlyVerb *)verbs->pdata[i])->name);
  return orderly_reject (call->error, _ ("“%s” is not a command. The commands are: %s"),
                         call->words[0], names->str);
}

/* Takes the call's first word as its verb. */
static gboolean
dispatch (OrderlyCall *call)
{
  const OrderlyVerb *verb =
      orderly_command_find_verb (orderly_game_get_rules (call->game), call->words[0]);

  if (verb == NULL)
    return reject_unknown_verb (call);

  call->words++;
  call->n_words--;
  if (call->n_words < verb->least_words || call->n_words > verb->most_words)
    {
      g_autofree char *usage = orderly_command_format_usage (verb);

      return orderly_reject (call->error, _ ("Write it as: %s"), usage);
    }
  return verb->run (call);
}

/* Whether the line is empty, or only a comment. */
gboolean
orderly_command_is_blank (const char *line)
{
  while (g_unichar_isspace (g_utf8_get_char_validated (line, -1)))
    line = g_utf8_next_char (line);
  return *line == '\0' || *line == '#';
}

/* A line of a script as a command. One that is not text is left for orderly_command_run() to
 * refuse. Only scripts have comments: elsewhere, “Take hill #112” must not lose its number. */
char *
orderly_command_drop_comment (const char *line)
{
  g_auto (OrderlyScanner) scanner = orderly_scanner_start (line);
  const char *end = line;

  if (!orderly_text_check (line, NULL))
    return g_strdup (line);
  while (orderly_scanner_next (&scanner) && *scanner.start != '#')
    end = scanner.end;
  return g_strndup (line, (gsize)(end - line));
}

GStrv
orderly_command_split (const char *line, GError **error)
{
  g_auto (OrderlyScanner) scanner = orderly_scanner_start (line);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (!orderly_text_check (line, error))
    return NULL;

  while (orderly_scanner_next (&scanner))
    g_strv_builder_add (words, scanner.word->str);
  if (orderly_command_is_blank (line))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("The command is empty"));
  else if (scanner.is_open)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("A quote is not closed. Put double quotes round text in which a word begins "
                    "with an apostrophe"));
  else
    return g_strv_builder_end (words);
  return NULL;
}

OrderlyHistoryMove
orderly_command_get_history_move (const char *line)
{
  g_auto (GStrv) words = orderly_command_split (line, NULL);

  if (words == NULL || words[1] != NULL)
    return ORDERLY_HISTORY_NONE;
  if (g_ascii_strcasecmp (words[0], "undo") == 0)
    return ORDERLY_HISTORY_UNDO;
  return g_ascii_strcasecmp (words[0], "redo") == 0 ? ORDERLY_HISTORY_REDO : ORDERLY_HISTORY_NONE;
}

/* Decides one command, leaving its changes and events in the game for the caller to store or roll
 * back. If it fails, nothing has changed. @subject, if not NULL, receives the call's subject. */
gboolean
orderly_command_run (OrderlyGame *game, const char *line, const OrderlyRecord **subject,
                     GError **error)
{
  g_auto (GStrv) words = orderly_command_split (line, error);
  OrderlyMark start = orderly_game_get_mark (game);
  OrderlyCall call = {
    .game = game, .line = line, .words = (const char *const *)words, .error = error
  };

  if (words == NULL)
    return FALSE;

  call.n_words = (int)g_strv_length (words);
  if (!dispatch (&call))
    {
      orderly_game_roll_back (game, start);
      return FALSE;
    }

  orderly_game_reindex (game);
  orderly_game_get_rules (game)->settle (game);
  if (subject != NULL)
    *subject = call.subject;
  return TRUE;
}
