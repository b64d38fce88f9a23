#include "orderly-completion.h"

#include "orderly-command.h"
#include "orderly-edit.h"
#include "orderly-scanner.h"
#include "orderly-sources.h"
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
  *completion = (OrderlyCompletion){ g_strconcat (search->head, quoted, " ", NULL), g_strdup (word),
                                     g_strdup (detail) };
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

  for (guint i = 0; i < verbs->len; i++)
    {
      const OrderlyVerb *verb = verbs->pdata[i];

      if (is_begun (search, verb->name))
        offer (search, verb->name, _ (verb->summary));
    }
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
          offer (search, thing->id, thing->name);
      }
}

static void
offer_kinds (const Search *search, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    if (is_begun (search, (*table)->name)
        && orderly_edit_can_add (orderly_game_get_rules (game), *table, NULL))
      offer (search, (*table)->name, "");
}

static void
offer_templates (const Search *search, const OrderlyGame *game)
{
  const OrderlySources *sources = orderly_game_get_sources (game);
  g_auto (GStrv) words =
      sources != NULL ? sources->list_templates (orderly_game_get_rules (game)) : NULL;

  for (int i = 0; words != NULL && words[i] != NULL; i += 2)
    if (is_begun (search, words[i]) || orderly_text_matches (words[i + 1], search->typed))
      offer (search, words[i], words[i + 1]);
}

static void
offer_words (const Search *search, const OrderlyGame *game, const char *const *words, int n_words)
{
  const OrderlyVerb *verb = orderly_command_find_verb (orderly_game_get_rules (game), words[0]);
  const OrderlyWord *kind = NULL;

  if (verb == NULL || verb->n_kinds == 0 || n_words > verb->most_words)
    return;

  kind = &verb->kinds[MIN (n_words, verb->n_kinds) - 1];
  for (const OrderlyChoice *choice = kind->choices; choice != NULL && choice->id != NULL; choice++)
    if (is_begun (search, choice->id) && !g_str_equal (choice->id, "none"))
      offer (search, choice->id, _ (choice->label));
  if (kind->special == ORDERLY_WORD_KIND)
    offer_kinds (search, game);
  if (kind->special == ORDERLY_WORD_TEMPLATE)
    offer_templates (search, game);
  offer_things (search, game, kind->things);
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
    offer_words (&search, game, (const char *const *)words + first, n_words - first);
  return search.completions;
}
