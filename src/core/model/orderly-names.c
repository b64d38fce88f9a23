#include "orderly-names.h"

#include "orderly-error.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_CANDIDATES 12

OrderlyWant
orderly_names_get_kind (const OrderlyTable *table)
{
  if (orderly_table_is_a (table, &orderly_unit_table))
    return ORDERLY_WANT_UNIT;
  if (orderly_table_is_a (table, &orderly_element_table))
    return ORDERLY_WANT_ELEMENT;
  return orderly_table_is_a (table, &orderly_side_table) ? ORDERLY_WANT_SIDE : ORDERLY_WANT_OTHER;
}

static void
add_things (GPtrArray *things, const OrderlyGame *game, const OrderlyTable *table)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    if (!thing->removed)
      g_ptr_array_add (things, (OrderlyThing *)thing);
}

/* Units, then elements, each in order of battle; then the rest. */
GPtrArray *
orderly_names_list (const OrderlyGame *game, OrderlyWant want)
{
  GPtrArray *things = g_ptr_array_new ();

  if (want & ORDERLY_WANT_UNIT)
    ORDERLY_FOR_EACH_UNIT (unit, game)
      g_ptr_array_add (things, (OrderlyUnit *)unit);

  if (want & ORDERLY_WANT_ELEMENT)
    {
      ORDERLY_FOR_EACH_UNIT (unit, game)
        ORDERLY_FOR_EACH_ELEMENT (element, unit)
          g_ptr_array_add (things, (OrderlyElement *)element);
      ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
        ORDERLY_FOR_EACH_ELEMENT (element, side)
          g_ptr_array_add (things, (OrderlyElement *)element);
    }

  ORDERLY_FOR_EACH_TABLE (table, game, &orderly_thing_table)
    if (orderly_names_get_kind (*table) & want & ~ORDERLY_WANT_FORCES)
      add_things (things, game, *table);
  return things;
}

/* Keeps those whose name, or else whose id, is @word in any letter case. */
static GPtrArray *
filter_loosely (const GPtrArray *things, const char *word)
{
  g_autofree char *wanted = orderly_text_fold (word);
  GPtrArray *found = g_ptr_array_new ();

  for (int by_id = 0; by_id < 2 && found->len == 0; by_id++)
    for (guint i = 0; i < things->len; i++)
      {
        const OrderlyThing *thing = things->pdata[i];
        g_autofree char *folded =
            orderly_text_fold (by_id && thing->id != NULL ? thing->id : thing->name);

        if (g_str_equal (folded, wanted))
          g_ptr_array_add (found, things->pdata[i]);
      }
  return found;
}

static char *
list_candidates (const GPtrArray *things)
{
  GString *list = g_string_new (NULL);

  for (guint i = 0; i < MIN (things->len, MOST_CANDIDATES); i++)
    {
      const OrderlyThing *thing = things->pdata[i];
      const OrderlyThing *above = orderly_thing_get_parent (thing);

      orderly_text_append (list, ", ", thing->id != NULL ? thing->id : thing->name);
      if (above != NULL)
        g_string_append_printf (list, " (%s)", above->name);
    }
  if (things->len > MOST_CANDIDATES)
    g_string_append (list, ", …");
  return g_string_free (list, FALSE);
}

static void
complain_of_unknown (const OrderlyGame *game, OrderlyWant want, const char *word, GError **error)
{
  g_autoptr (GPtrArray) forces = orderly_names_list (game, ORDERLY_WANT_FORCES);
  g_autoptr (GPtrArray) others = filter_loosely (forces, word);
  const OrderlyThing *other = others->len > 0 ? others->pdata[0] : NULL;
  g_autofree char *message = NULL;

  if ((want & ORDERLY_WANT_UNIT) && other != NULL)
    message = g_strdup_printf (_ ("%s is an element, and a unit is needed here"), other->name);
  else if ((want & ORDERLY_WANT_ELEMENT) && other != NULL)
    message = g_strdup_printf (_ ("%s is a unit, and an element is needed here"), other->name);
  else if (want == ORDERLY_WANT_UNIT)
    message = g_strdup_printf (_ ("No unit is called “%s”"), word);
  else if (want == ORDERLY_WANT_ELEMENT)
    message = g_strdup_printf (_ ("No element is called “%s”"), word);
  else if (want == ORDERLY_WANT_SIDE)
    message = g_strdup_printf (_ ("No side is called “%s”"), word);
  else
    message = g_strdup_printf (_ ("Nothing is called “%s”"), word);

  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, message);
}

GPtrArray *
orderly_names_filter (const GPtrArray *things, const char *word)
{
  for (guint i = 0; i < things->len; i++)
    if (g_strcmp0 (((const OrderlyThing *)things->pdata[i])->id, word) == 0)
      {
        GPtrArray *found = g_ptr_array_new ();

        g_ptr_array_add (found, things->pdata[i]);
        return found;
      }
  return filter_loosely (things, word);
}

const OrderlyThing *
orderly_names_choose (const GPtrArray *found, const char *word, GError **error)
{
  g_autofree char *candidates = NULL;

  if (found->len == 1)
    return found->pdata[0];

  candidates = list_candidates (found);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("“%s” fits several. Use one of these ids: %s"), word, candidates);
  return NULL;
}

const OrderlyThing *
orderly_names_find_among (const OrderlyGame *game, const GPtrArray *things, OrderlyWant want,
                          const char *word, GError **error)
{
  g_autoptr (GPtrArray) found = orderly_names_filter (things, word);

  if (found->len > 0)
    return orderly_names_choose (found, word, error);
  complain_of_unknown (game, want, word, error);
  return NULL;
}

/* Sides and a rule system's things have ids of their own, which a unit may share. Writing the table
 * before the id, as in side:blue, settles which is meant. */
static const OrderlyThing *
find_qualified (const OrderlyGame *game, const char *word)
{
  g_auto (GStrv) parts = g_strsplit (word, ":", 2);
  const OrderlyTable *table =
      g_strv_length (parts) == 2 ? orderly_game_find_table (game, parts[0]) : NULL;

  if (table == NULL || !orderly_table_is_a (table, &orderly_thing_table))
    return NULL;
  return orderly_names_get_id_owner (game, table, parts[1]);
}

/* An id wins over a name, and a name must fit just one. */
const OrderlyThing *
orderly_names_find (const OrderlyGame *game, OrderlyWant want, const char *word, GError **error)
{
  const OrderlyThing *thing = orderly_game_find_id (game, word);
  g_autoptr (GPtrArray) things = NULL;

  if (thing == NULL)
    thing = find_qualified (game, word);
  if (thing != NULL && (orderly_names_get_kind (thing->record.table) & want))
    return thing;

  things = orderly_names_list (game, want);
  return orderly_names_find_among (game, things, want, word, error);
}

const OrderlyThing *
orderly_names_find_in (const OrderlyGame *game, const OrderlyTable *table, const char *word,
                       GError **error)
{
  g_autoptr (GPtrArray) things = NULL;

  if (orderly_names_get_kind (table) != ORDERLY_WANT_OTHER)
    return orderly_names_find (game, orderly_names_get_kind (table), word, error);

  things = g_ptr_array_new ();
  add_things (things, game, table);
  return orderly_names_find_among (game, things, ORDERLY_WANT_OTHER, word, error);
}

typedef struct
{
  const OrderlyThing *thing;
  int rank; /* from 0 for the best */
  int score;
  gboolean is_out_of_turn;
} Match;

/* 2 if @word is one of the words of @name, and 1 if it begins one. */
static int
fit_word (const char *name, const char *word)
{
  g_auto (GStrv) words = NULL;

  if (!orderly_text_matches (name, word))
    return 0;
  words = g_str_tokenize_and_fold (name, NULL, NULL);
  return g_strv_contains ((const char *const *)words, word) ? 2 : 1;
}

/* How well several @words fit @thing and its superiors, so that “wilt b” is the Wiltshires' B
 * Company and not their battalion. It is 0 unless each fits, and one fits the thing itself. */
static int
score_words (const OrderlyThing *thing, GStrv words)
{
  int score = 0;
  gboolean fits_itself = FALSE;

  for (; *words != NULL; words++)
    {
      int own = fit_word (orderly_thing_get_short_label (thing), *words);
      int best = own > 0 ? 2 * own : orderly_text_matches (thing->id, *words);

      fits_itself |= best > 0;
      for (const OrderlyThing *above = orderly_thing_get_parent (thing); above != NULL && best < 3;
           above = orderly_thing_get_parent (above))
        best = MAX (best, 2 * fit_word (above->name, *words) - 1);
      if (best == 0)
        return 0;
      score += best;
    }
  return fits_itself ? score : 0;
}

static int
score_match (const OrderlyThing *thing, const char *search, GStrv words)
{
  return g_strv_length (words) > 1 ? score_words (thing, words)
                                   : orderly_text_matches (thing->name, search)
                                         || orderly_text_matches (thing->id, search);
}

/* An exact name or id comes first. After that a unit beats an element. */
static int
rank_match (const OrderlyThing *thing, const char *folded_search)
{
  g_autofree char *name = orderly_text_fold (thing->name);

  if (g_str_equal (thing->id, folded_search) || g_str_equal (name, folded_search))
    return 0;
  return (orderly_thing_as_unit (thing) != NULL ? 1 : 3) + !g_str_has_prefix (name, folded_search);
}

static int
compare_matches (gconstpointer a, gconstpointer b)
{
  const Match *first = a;
  const Match *second = b;

  if (first->rank != second->rank)
    return first->rank - second->rank;
  return first->score != second->score ? second->score - first->score
                                       : first->is_out_of_turn - second->is_out_of_turn;
}

/* The things that match, best first. Of equals, those of the side whose bound it is come first. */
GPtrArray *
orderly_names_search (const OrderlyGame *game, OrderlyWant want, const char *search)
{
  GPtrArray *things = orderly_names_list (game, want);
  g_autoptr (GArray) matches = g_array_new (FALSE, FALSE, sizeof (Match));
  g_autofree char *folded = orderly_text_fold (search);
  g_auto (GStrv) words = g_str_tokenize_and_fold (search, NULL, NULL);
  const OrderlySide *side = orderly_game_get_scenario (game)->side;

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      int score = score_match (thing, search, words);

      if (score > 0)
        g_array_append_vals (matches,
                             &(Match){ thing, rank_match (thing, folded), score,
                                       orderly_thing_get_side (thing) != side },
                             1);
    }
  g_array_sort (matches, compare_matches);

  g_ptr_array_set_size (things, (int)matches->len);
  for (guint i = 0; i < matches->len; i++)
    things->pdata[i] = (OrderlyThing *)g_array_index (matches, Match, i).thing;
  return things;
}

char *
orderly_names_identify (const OrderlyGame *game, const OrderlyThing *thing)
{
  return orderly_names_find (game, ORDERLY_WANT_ANY, thing->id, NULL) == thing
             ? g_strdup (thing->id)
             : g_strconcat (thing->record.table->name, ":", thing->id, NULL);
}

char *
orderly_names_refer (const OrderlyGame *game, const OrderlyThing *thing)
{
  g_autofree char *word = orderly_names_identify (game, thing);

  return orderly_text_quote (word);
}

/* Whatever has @id in the space of ids that things of @table use. */
const OrderlyThing *
orderly_names_get_id_owner (const OrderlyGame *game, const OrderlyTable *table, const char *id)
{
  if (orderly_names_get_kind (table) & ORDERLY_WANT_FORCES)
    return orderly_game_find_id (game, id);

  ORDERLY_FOR_EACH (OrderlyThing, thing, game, table)
    if (!thing->removed && g_strcmp0 (thing->id, id) == 0)
      return thing;
  return NULL;
}

/* Lists of ids have spaces or commas between them, and `set` looks for the equals sign. */
gboolean
orderly_names_check_id (const char *id, GError **error)
{
  if (*id == '\0' || strpbrk (id, " \t\r\n,=") != NULL)
    return orderly_reject (
        error, _ ("“%s” cannot be an id, which is one word with no comma or equals sign"), id);
  return TRUE;
}

/* “A Company” gives a-company. The result may be taken already. */
char *
orderly_names_suggest_id (const char *name, const OrderlyTable *table)
{
  g_autofree char *lower = g_utf8_strdown (name, -1);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autofree char *id = NULL;

  for (const char *p = lower; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      g_string_append_unichar (words, g_unichar_isalnum (c) || g_unichar_ismark (c) ? c : ' ');
    }
  id = g_strdelimit (orderly_text_squeeze (words->str), " ", '-');
  return g_strdup (*id != '\0' ? id : table->name);
}
