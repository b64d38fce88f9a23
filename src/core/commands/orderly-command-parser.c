/* From a line to a command. The fixed parameters are read from the front, the options and
 * then the parts that have keywords from the back, and the one that varies has what is left. */

#include "orderly-call.h"
#include "orderly-command-text.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const OrderlyGame *game;
  OrderlyCommand *command;
  const char *const *words;
  const gboolean *literals;
  int first; /* of the words that are still to be read */
  int end;
  int cases;
  GError **error;
} Parser;

#define FOR_EACH_THAT_APPLIES(parameter, parser)                                                   \
  ORDERLY_FOR_EACH_PARAMETER (parameter, (parser)->command->verb)                                  \
    if (orderly_parameter_applies (parameter, (parser)->cases))

static const OrderlyParameter *
find_option (const Parser *parser, int index)
{
  FOR_EACH_THAT_APPLIES (parameter, parser)
    if (!orderly_parameter_is_placed (parameter) && !parser->literals[index]
        && orderly_word_gives (parser->words[index], parameter))
      return parameter;
  return NULL;
}

static gboolean
is_word (const Parser *parser, int index, const char *word)
{
  return !parser->literals[index] && g_ascii_strcasecmp (parser->words[index], word) == 0;
}

/* The last place from @floor where the parameter's keyword has a word after it, or -1. For a phrase
 * it is the first, since the phrase may have the same word. */
static int
find_keyword (const Parser *parser, const OrderlyParameter *parameter, int floor)
{
  int found = -1;

  for (int i = floor; parameter->keyword != NULL && i <= parser->end - 2; i++)
    if (is_word (parser, i, parameter->keyword)
        && (found < 0 || !(parameter->flags & ORDERLY_PARAMETER_PHRASE)))
      found = i;
  return found;
}

/* Whether the word is NAME=VALUE, known or not, and so cannot be part of @middle. */
static gboolean
is_assignment (const Parser *parser, int index, const OrderlyParameter *middle)
{
  const char *word = parser->words[index];
  const char *end = word;

  if (parser->literals[index] || (middle->flags & ORDERLY_PARAMETER_FREE))
    return FALSE;
  if (!(middle->flags & ORDERLY_PARAMETER_GUARDED))
    return strchr (word, '=') != NULL && orderly_verb_takes_assignments (parser->command->verb);
  while (g_ascii_isalpha (*end))
    end++;
  return end > word && *end == '=';
}

/* Where the options begin that follow @middle, whose words go at least up to @floor. */
static int
find_options_after (const Parser *parser, const OrderlyParameter *middle, int floor)
{
  gboolean is_guarded = (middle->flags & ORDERLY_PARAMETER_GUARDED) != 0;
  int start = is_guarded || middle->choices != NULL ? parser->first : MIN (floor, parser->end);
  guint seen = 0;

  /* In a text, a quoted sentence may begin like an option. */
  while (start < parser->end
         && (!is_assignment (parser, start, middle)
             || (is_guarded && strchr (parser->words[start], ' ') != NULL)))
    start++;

  for (; start > floor; start--)
    {
      const OrderlyParameter *option = find_option (parser, start - 1);
      guint bit = option != NULL ? 1U << (option - parser->command->verb->parameters) : 0;

      if (!is_assignment (parser, start - 1, middle)
          && (option == NULL || ((seen & bit) && !is_guarded)))
        break;
      seen |= bit;
    }
  return start;
}

static int
find_options (const Parser *parser, const OrderlyParameter *middle, int floor)
{
  gboolean has_options = FALSE;
  int keyword = -1;

  FOR_EACH_THAT_APPLIES (parameter, parser)
    {
      has_options |= !orderly_parameter_is_placed (parameter);
      if (parameter->keyword != NULL && orderly_parameter_is_required (parameter))
        keyword = find_keyword (parser, parameter, floor);
    }

  if (!has_options)
    return parser->end;
  if (keyword >= 0)
    return keyword + 2;
  return middle != NULL ? find_options_after (parser, middle, floor) : parser->first;
}

/* Gives @parameter the words from @first up to @end, of which there is at least one. */
static gboolean
take (Parser *parser, const OrderlyParameter *parameter, int first, int end)
{
  g_autoptr (GString) text = g_string_new (NULL);
  int selected = 0;

  for (int i = first; i < end; i++)
    {
      orderly_text_append (text, " ", parser->words[i]);
      if ((parameter->flags & ORDERLY_PARAMETER_PHRASE) && i + 1 < end)
        continue;

      if (parameter->flags & ORDERLY_PARAMETER_SELECTS)
        {
          int cases = orderly_call_select (parser->game, parameter, text->str, parser->error);

          if (cases == 0)
            return FALSE;
          parser->cases = selected |= cases;
        }
      orderly_command_put (parser->command, parameter->name, text->str);
      g_string_truncate (text, 0);
    }
  return TRUE;
}

static gboolean
reject (const Parser *parser, const OrderlyParameter *parameter)
{
  return orderly_verb_reject (parser->command->verb, parameter, parser->error);
}

/* Reads @parameter from the back, leaving the words up to @floor. */
static gboolean
take_last (Parser *parser, const OrderlyParameter *parameter, int floor)
{
  int keyword = find_keyword (parser, parameter, floor);
  int end = parser->end;

  if (parameter->type == ORDERLY_PARAMETER_FLAG)
    {
      if (keyword < 0 || keyword != end - 2 || !is_word (parser, end - 1, parameter->name))
        return TRUE;
      parser->end = keyword;
      return orderly_command_add (parser->command, parameter->name, "yes", parser->error);
    }
  if (keyword >= 0)
    {
      parser->end = keyword;
      return keyword == end - 2
                     || (parameter->flags & (ORDERLY_PARAMETER_MANY | ORDERLY_PARAMETER_PHRASE))
                 ? take (parser, parameter, keyword + 1, end)
                 : reject (parser, parameter);
    }
  if (end > floor && (parameter->keyword == NULL || (parameter->flags & ORDERLY_PARAMETER_BARE)))
    return take (parser, parameter, --parser->end, end);
  return !orderly_parameter_is_required (parameter) || reject (parser, parameter);
}

/* Reads the placed parameters from @rest on. @middle is the first of them, or NULL. */
static gboolean
take_rest (Parser *parser, const OrderlyParameter *rest, const OrderlyParameter *middle, int floor)
{
  const OrderlyParameter *each = rest;
  int n_left = 0;

  while (each->name != NULL)
    each++;
  while (each > rest)
    if (--each != middle && orderly_parameter_is_placed (each)
        && orderly_parameter_applies (each, parser->cases) && !take_last (parser, each, floor))
      return FALSE;

  n_left = parser->end - parser->first;
  if (n_left == 0)
    return middle == NULL || !orderly_parameter_is_required (middle) || reject (parser, middle);
  if (middle == NULL
      || (n_left > 1 && !(middle->flags & (ORDERLY_PARAMETER_MANY | ORDERLY_PARAMETER_PHRASE))))
    return reject (parser, rest->name != NULL ? rest : NULL);
  return take (parser, middle, parser->first, parser->end);
}

static gboolean
reject_option (const Parser *parser, const char *word)
{
  g_autoptr (GString) known = g_string_new (NULL);

  FOR_EACH_THAT_APPLIES (parameter, parser)
    {
      if (parameter->type == ORDERLY_PARAMETER_ATTRIBUTE)
        return orderly_reject (
            parser->error,
            _ ("“%s” is not ATTRIBUTE=VALUE. Put quotes round a name or value with spaces"), word);
      if (orderly_parameter_is_placed (parameter))
        continue;
      orderly_text_append (known, ", ", parameter->name);
      g_string_append (known, parameter->type == ORDERLY_PARAMETER_FLAG ? "" : "=");
    }
  return orderly_reject (parser->error, _ ("“%s” is not an option. The options are: %s"), word,
                         known->str);
}

static gboolean
take_option (const Parser *parser, int index)
{
  const OrderlyParameter *option = find_option (parser, index);
  const char *text = parser->words[index];

  if (option == NULL)
    return reject_option (parser, text);

  if (option->type == ORDERLY_PARAMETER_FLAG)
    text = orderly_yes_or_no[TRUE].id;
  else if (option->type != ORDERLY_PARAMETER_ATTRIBUTE && strchr (text, '=') != NULL)
    text = strchr (text, '=') + 1;
  if (option->flags & ORDERLY_PARAMETER_ONCE)
    return orderly_command_add (parser->command, option->name, text, parser->error);
  orderly_command_put (parser->command, option->name, text);
  return TRUE;
}

static gboolean
take_all (Parser *parser)
{
  const OrderlyParameter *rest = parser->command->verb->parameters;
  const OrderlyParameter *middle = NULL;
  int n_words = parser->end;
  int floor = 0;
  int options = 0;

  if (rest == NULL)
    return parser->first == n_words || reject (parser, NULL);

  for (; rest->name != NULL; rest++)
    {
      if (!orderly_parameter_applies (rest, parser->cases))
        continue;
      if (!orderly_parameter_is_fixed (rest))
        break;
      if (parser->first++ == n_words)
        return reject (parser, rest);
      if (!take (parser, rest, parser->first - 1, parser->first))
        return FALSE;
    }

  if (rest->name != NULL && rest->keyword == NULL && orderly_parameter_is_placed (rest))
    middle = rest;
  floor = parser->first + (middle != NULL && orderly_parameter_is_required (middle));
  options = parser->end = find_options (parser, middle, floor);
  if (!take_rest (parser, rest, middle, floor))
    return FALSE;
  for (int i = options; i < n_words; i++)
    if (!take_option (parser, i))
      return FALSE;
  return TRUE;
}

OrderlyCommand *
orderly_command_parse (const OrderlyGame *game, const char *line, GError **error)
{
  g_autoptr (GArray) literals = g_array_new (FALSE, FALSE, sizeof (gboolean));
  g_auto (GStrv) words = orderly_command_split_literals (line, literals, error);
  gboolean is_forced =
      words != NULL && words[1] != NULL && g_ascii_strcasecmp (words[0], "force") == 0;
  g_autoptr (OrderlyCommand) command =
      words != NULL ? orderly_command_new (game, words[is_forced], error) : NULL;
  Parser parser = { game,
                    command,
                    (const char *const *)words,
                    &g_array_index (literals, gboolean, 0),
                    is_forced + 1,
                    (int)literals->len,
                    ORDERLY_EVERY_CASE,
                    error };

  if (command == NULL || !take_all (&parser))
    return NULL;
  command->is_forced = is_forced;
  command->line = g_strdup (line);
  return g_steal_pointer (&command);
}

gboolean
orderly_command_run (OrderlyGame *game, const char *line, const OrderlyRecord **subject,
                     GError **error)
{
  g_autoptr (OrderlyCommand) command = orderly_command_parse (game, line, error);

  return command != NULL && orderly_command_decide (game, command, subject, error);
}
