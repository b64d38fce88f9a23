#include "orderly-call.h"

#include "orderly-event.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_WORDS_IN_A_NAME 4

/* Says that a rule forbids the command. Returns TRUE if the refusal stands. Under `force` it goes
 * on the record instead, and the verb must carry on as best it can:
 *
 *   if (has_finished (unit) && orderly_call_refuse (call, 26, _("%s has finished"), name))
 *     return FALSE;
 */
gboolean
orderly_call_refuse (OrderlyCall *call, int paragraph, const char *format, ...)
{
  g_autofree char *reason = NULL;
  g_autofree char *cited = NULL;
  const OrderlyRules *rules = orderly_game_get_rules (call->game);
  g_autofree char *rule = orderly_rules_name_paragraph (rules, paragraph);
  va_list arguments;

  if (call->is_forced && call->paragraph != paragraph)
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_OVERRULED], NULL,
                 ORDERLY_TEXT (rule), ORDERLY_TEXT (call->line));
  call->paragraph = paragraph;
  if (call->is_forced)
    return FALSE;

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cited = orderly_rules_cite (rules, reason, paragraph);
  g_set_error_literal (call->error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED, cited);
  return TRUE;
}

/* The word at @index may be one of several that make a name. */
static void
suggest_quotes (const OrderlyCall *call, int index, OrderlyWant want)
{
  for (int first = MAX (0, index - 1); first <= index; first++)
    for (int end = MAX (index + 1, first + 2);
         end <= MIN (call->n_words, first + MOST_WORDS_IN_A_NAME); end++)
      {
        g_autofree char *name = orderly_call_join (call, first, end);

        if (orderly_names_find (call->game, want, name, NULL) == NULL)
          continue;
        g_clear_error (call->error);
        g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                     _ ("Put quotes round the name \"%s\", or use its id"), name);
        return;
      }
}

const OrderlyThing *
orderly_call_get_thing (const OrderlyCall *call, int index, OrderlyWant want)
{
  const OrderlyThing *thing =
      orderly_names_find (call->game, want, call->words[index], call->error);

  if (thing == NULL && call->error != NULL)
    suggest_quotes (call, index, want);
  return thing;
}

const OrderlyUnit *
orderly_call_get_unit (const OrderlyCall *call, int index)
{
  return orderly_thing_as_unit (orderly_call_get_thing (call, index, ORDERLY_WANT_UNIT));
}

const OrderlyElement *
orderly_call_get_element (const OrderlyCall *call, int index)
{
  return orderly_thing_as_element (orderly_call_get_thing (call, index, ORDERLY_WANT_ELEMENT));
}

gboolean
orderly_call_get_choice (const OrderlyCall *call, int index, const OrderlyChoice *choices,
                         int *choice)
{
  return orderly_choice_parse (choices, call->words[index], choice, call->error);
}

/* The things that the first @n_things words name, each once. */
GPtrArray *
orderly_call_get_things (const OrderlyCall *call, int n_things, OrderlyWant want)
{
  g_autoptr (GPtrArray) things = g_ptr_array_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  for (int i = 0; i < n_things; i++)
    {
      OrderlyThing *thing = (OrderlyThing *)orderly_call_get_thing (call, i, want);

      if (thing == NULL)
        return NULL;
      if (g_hash_table_add (seen, thing))
        g_ptr_array_add (things, thing);
    }
  return g_steal_pointer (&things);
}

/* For commands that end in “to THING”. */
const OrderlyThing *
orderly_call_get_destination (const OrderlyCall *call, OrderlyWant want)
{
  if (g_ascii_strcasecmp (call->words[call->n_words - 2], "to") == 0)
    return orderly_call_get_thing (call, call->n_words - 1, want);

  g_set_error (
      call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
      _ ("The command must end with “to” and one unit. Put quotes round a name with spaces"));
  return NULL;
}

/* The words from @first up to @end as one text, so that quotes can usually be left off. */
char *
orderly_call_join (const OrderlyCall *call, int first, int end)
{
  GString *text = g_string_new (NULL);

  for (int i = first; i < end; i++)
    orderly_text_append (text, " ", call->words[i]);
  return g_string_free (text, FALSE);
}
