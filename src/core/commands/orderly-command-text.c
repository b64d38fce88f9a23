#include "orderly-command-text.h"

#include "orderly-scanner.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* A word that begins so is never a keyword, a flag or an option. */
#define LITERAL "\"\""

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
orderly_command_split_literals (const char *line, GArray *literals, GError **error)
{
  g_auto (OrderlyScanner) scanner = orderly_scanner_start (line);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  if (!orderly_text_check (line, error))
    return NULL;

  while (orderly_scanner_next (&scanner))
    {
      gboolean is_literal = g_str_has_prefix (scanner.start, LITERAL);

      g_strv_builder_add (words, scanner.word->str);
      if (literals != NULL)
        g_array_append_val (literals, is_literal);
    }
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

GStrv
orderly_command_split (const char *line, GError **error)
{
  return orderly_command_split_literals (line, NULL, error);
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

gboolean
orderly_word_gives (const char *word, const OrderlyParameter *parameter)
{
  g_autofree char *key = g_strdelimit (g_strndup (word, strcspn (word, "=")), "_", '-');
  gboolean has_value = strchr (word, '=') != NULL;

  if (parameter->type == ORDERLY_PARAMETER_ATTRIBUTE)
    return has_value;
  if (!has_value && (parameter->flags & ORDERLY_PARAMETER_BARE))
    return parameter->choices == NULL || orderly_choice_find (parameter->choices, word) >= 0;
  return has_value == (parameter->type != ORDERLY_PARAMETER_FLAG)
         && g_ascii_strcasecmp (key, parameter->name) == 0;
}

gboolean
orderly_verb_takes_assignments (const OrderlyVerb *verb)
{
  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    if (!orderly_parameter_is_placed (parameter) && parameter->type != ORDERLY_PARAMETER_FLAG)
      return TRUE;
  return FALSE;
}

/* Whether @word could be taken for one of the verb's keywords, flags or options. */
static gboolean
is_reserved (const OrderlyVerb *verb, const char *word)
{
  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    {
      gboolean takes_any_word =
          (parameter->flags & ORDERLY_PARAMETER_BARE) && parameter->choices == NULL;

      if (parameter->keyword != NULL && g_ascii_strcasecmp (word, parameter->keyword) == 0)
        return TRUE;
      if (!orderly_parameter_is_placed (parameter) && !takes_any_word
          && orderly_word_gives (word, parameter))
        return TRUE;
    }
  return strchr (word, '=') != NULL && orderly_verb_takes_assignments (verb);
}

static void
write_values (GString *line, const OrderlyVerb *verb, const OrderlyParameter *parameter,
              const GPtrArray *texts)
{
  if (parameter->keyword != NULL)
    g_string_append_printf (line, " %s", parameter->keyword);

  for (guint i = 0; i < texts->len; i++)
    {
      g_autofree char *quoted = orderly_text_quote (texts->pdata[i]);
      gboolean needs_mark =
          orderly_parameter_is_placed (parameter) && is_reserved (verb, texts->pdata[i]);

      if (parameter->type == ORDERLY_PARAMETER_FLAG)
        g_string_append_printf (line, " %s", parameter->name);
      else if (parameter->flags & ORDERLY_PARAMETER_OPTION)
        g_string_append_printf (line, " %s=%s", parameter->name, quoted);
      else
        g_string_append_printf (line, " %s%s", needs_mark ? LITERAL : "", quoted);
    }
}

char *
orderly_command_format (const OrderlyCommand *command)
{
  const OrderlyVerb *verb = command->verb;
  GString *line = g_string_new (command->is_forced ? "force " : "");

  g_string_append (line, verb->name);
  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    if (command->values[parameter - verb->parameters] != NULL)
      write_values (line, verb, parameter, command->values[parameter - verb->parameters]);
  return g_string_free (line, FALSE);
}
