#include "orderly-completion.h"

#include "orderly-call.h"
#include "orderly-scanner.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *completions;
  guint most;
  const char *head;  /* the line before its last word */
  const char *typed; /* that word so far, without its quotes */
} Search;

static void
free_completion (OrderlyCompletion *completion)
{
  g_free (completion->line);
  g_free (completion->word);
  g_free (completion->detail);
  g_free (completion);
}

static void
offer (const Search *search, const char *word, const char *detail)
{
  OrderlyCompletion *completion = NULL;
  g_autofree char *quoted = NULL;

  if (search->completions->len >= search->most)
    return;

  quoted = orderly_text_quote (word);
  completion = g_new (OrderlyCompletion, 1);
  *completion = (OrderlyCompletion){ g_strconcat (search->head, quoted,
                                                  g_str_has_suffix (word, "=") ? "" : " ", NULL),
                                     g_strdup (word), g_strdup (detail) };
  g_ptr_array_add (search->completions, completion);
}

static gboolean
is_begun (const Search *search, const char *word)
{
  return g_ascii_strncasecmp (word, search->typed, strlen (search->typed)) == 0;
}

static void
offer_verbs (const Search *search, const OrderlyRules *rules)
{
  g_autoptr (GPtrArray) verbs = orderly_command_list_verbs (rules);

  ORDERLY_FOR_EACH_IN (OrderlyVerb, verb, verbs)
    if (is_begun (search, verb->name))
      offer (search, verb->name, _ (verb->summary));
}

typedef enum
{
  FIT_EXACT,
  FIT_ID,
  FIT_NAME,
  FIT_NONE,
} Fit;

static Fit
fit_of (const Search *search, const OrderlyThing *thing)
{
  if (g_str_equal (thing->id, search->typed))
    return FIT_EXACT;
  if (is_begun (search, thing->id))
    return FIT_ID;
  return orderly_text_matches (thing->name, search->typed) ? FIT_NAME : FIT_NONE;
}

/* Names are searched but ids are offered, since an id is short and never fits two things. */
static void
offer_things (const Search *search, const OrderlyGame *game, OrderlyWant want)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, want);
  g_autofree Fit *fits = g_new (Fit, things->len);

  for (guint i = 0; i < things->len; i++)
    fits[i] = fit_of (search, things->pdata[i]);

  for (Fit fit = FIT_EXACT; fit < FIT_NONE; fit++)
    for (guint i = 0; i < things->len; i++)
      {
        const OrderlyThing *thing = things->pdata[i];

        if (fits[i] == fit)
          offer (search, thing->id, orderly_thing_get_label (thing));
      }
}

static void
offer_values (const Search *search, const OrderlyGame *game, const OrderlyParameter *parameter)
{
  g_auto (GStrv) words = parameter->suggest != NULL ? parameter->suggest (game) : NULL;

  for (const OrderlyChoice *choice = parameter->choices; choice != NULL && choice->id != NULL;
       choice++)
    if (is_begun (search, choice->id) && !g_str_equal (choice->id, "none"))
      offer (search, choice->id, _ (choice->label));
  for (int i = 0; words != NULL && words[i] != NULL; i += 2)
    if (is_begun (search, words[i]) || orderly_text_matches (words[i + 1], search->typed))
      offer (search, words[i], words[i + 1]);
  if (parameter->want != 0)
    offer_things (search, game, parameter->want);
}

/* Its keyword, or its name as an option or a flag; or if it has neither, its values. */
static void
offer_beginning (const Search *search, const OrderlyGame *game, const OrderlyParameter *parameter)
{
  g_autofree char *word = NULL;

  if (parameter->flags & ORDERLY_PARAMETER_OPTION)
    word = g_strconcat (parameter->name, "=", NULL);
  else if ((parameter->keyword != NULL && !(parameter->flags & ORDERLY_PARAMETER_BARE))
           || parameter->type == ORDERLY_PARAMETER_FLAG)
    word = g_strdup (parameter->keyword != NULL ? parameter->keyword : parameter->name);

  if (word == NULL)
    offer_values (search, game, parameter);
  else if (is_begun (search, word))
    offer (search, word, parameter->label != NULL ? _ (parameter->label) : "");
}

/* @words are those that have been typed since the last of the fixed parameters, before @rest. */
static void
offer_rest (const Search *search, const OrderlyGame *game, const OrderlyParameter *rest, int cases,
            const char *const *words)
{
  guint n_words = g_strv_length ((GStrv)words);
  gboolean is_due = n_words == 0 && orderly_parameter_is_required (rest);

  for (const OrderlyParameter *each = rest; each->name != NULL && n_words > 0; each++)
    if (each->keyword != NULL && orderly_parameter_applies (each, cases)
        && (each->flags & ORDERLY_PARAMETER_MANY ? g_strv_contains (words, each->keyword)
                                                 : g_str_equal (words[n_words - 1], each->keyword)))
      {
        offer_values (search, game, each);
        return;
      }

  /* Any word of a message could be the beginning of an option. */
  if (rest->flags & (ORDERLY_PARAMETER_FREE | ORDERLY_PARAMETER_GUARDED))
    return;
  for (const OrderlyParameter *each = rest + 1; each->name != NULL && !is_due; each++)
    if (orderly_parameter_applies (each, cases))
      offer_beginning (search, game, each);
  if (n_words == 0 || (rest->flags & ORDERLY_PARAMETER_MANY) || !orderly_parameter_is_placed (rest))
    offer_beginning (search, game, rest);
}

static void
offer_words (const Search *search, const OrderlyGame *game, const char *const *words)
{
  const OrderlyVerb *verb = orderly_command_find_verb (orderly_game_get_rules (game), *words++);
  int cases = ORDERLY_EVERY_CASE;

  if (verb == NULL)
    return;

  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    {
      if (!orderly_parameter_applies (parameter, cases))
        continue;
      if (*words != NULL && (parameter->flags & ORDERLY_PARAMETER_SELECTS))
        cases = orderly_call_select (game, parameter, *words, NULL);
      if (*words == NULL || !orderly_parameter_is_fixed (parameter))
        {
          offer_rest (search, game, parameter, cases, words);
          return;
        }
      words++;
    }
}

/* Where the last word begins, even if its quote is not closed yet. After a space it is empty. */
static const char *
find_last_word (const char *line, char **word)
{
  g_auto (OrderlyScanner) scanner = orderly_scanner_start (line);

  scanner.is_half_typed = TRUE;
  while (orderly_scanner_next (&scanner))
    if (*scanner.end == '\0')
      break;
  *word = g_strdup (scanner.word->str);
  return scanner.start;
}

/* Up to @most OrderlyCompletions for the last word of @line, best first. */
GPtrArray *
orderly_completion_list (const OrderlyGame *game, const char *line, guint most)
{
  g_autofree char *typed = NULL;
  const char *last = find_last_word (line, &typed);
  g_autofree char *head = g_strndup (line, (gsize)(last - line));
  g_auto (GStrv) words = orderly_command_split (head, NULL);
  Search search = { g_ptr_array_new_with_free_func ((GDestroyNotify)free_completion), most, head,
                    typed };
  int n_words = words != NULL ? (int)g_strv_length (words) : 0;
  int first = words != NULL && g_ascii_strcasecmp (words[0], "force") == 0;

  if (n_words == first)
    offer_verbs (&search, orderly_game_get_rules (game));
  else
    offer_words (&search, game, (const char *const *)words + first);
  return search.completions;
}
