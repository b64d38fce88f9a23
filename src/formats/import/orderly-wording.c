#include "orderly-wording.h"

#include "orderly-headers.h"
#include "orderly-import-hooks.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_REMARKS 16
#define YES "yes y true x 1 ja j wahr oui vrai ✓ ✔"
#define NO "no n false 0 nein falsch non faux none kein keine keins aucun aucune sans"

static gboolean
is_spelt (const char *text, const char *simple)
{
  g_autofree char *own = orderly_lexicon_simplify (text);

  return g_str_equal (own, simple);
}

/* By its id or its label; or -1. */
int
orderly_wording_find_choice (const OrderlyChoice *choices, const char *text)
{
  int index = orderly_choice_find (choices, text);
  g_autofree char *simple = index < 0 ? orderly_lexicon_simplify (text) : NULL;

  for (int i = 0; index < 0 && choices[i].id != NULL; i++)
    if (is_spelt (choices[i].id, simple)
        || (choices[i].label != NULL && is_spelt (_ (choices[i].label), simple)))
      index = i;
  return index;
}

gboolean
orderly_wording_is_flag (const char *text)
{
  g_autofree char *folded = orderly_text_fold (text);

  return orderly_lexicon_is_among (YES " " NO, folded);
}

/* By its id, the marks over its map symbol, or a word for it. */
gboolean
orderly_wording_read_echelon (const char *text, OrderlyEchelon *echelon)
{
  static const char *const marks[] = {
    [ORDERLY_ECHELON_ARMY] = "XXXX",    [ORDERLY_ECHELON_CORPS] = "XXX",
    [ORDERLY_ECHELON_DIVISION] = "XX",  [ORDERLY_ECHELON_BRIGADE] = "X",
    [ORDERLY_ECHELON_REGIMENT] = "III", [ORDERLY_ECHELON_BATTALION] = "II",
    [ORDERLY_ECHELON_COMPANY] = "I",    [ORDERLY_ECHELON_PLATOON] = "•••",
  };
  int index = orderly_choice_find (orderly_echelons, text);

  for (int i = ORDERLY_ECHELON_ARMY; index < 0 && i < (int)G_N_ELEMENTS (marks); i++)
    if (g_ascii_strcasecmp (text, marks[i]) == 0)
      index = i;
  *echelon = index >= 0 ? (OrderlyEchelon)index : orderly_lexicon_read (text).echelon;
  return index >= 0 || *echelon != ORDERLY_ECHELON_NONE;
}

/* Where the first choice is “none”, a tick stands for the last: the best that there is. */
static const char *
tidy_choice (const OrderlyChoice *choices, const char *text, const char *folded)
{
  int index = orderly_wording_find_choice (choices, text);

  if (index < 0 && orderly_lexicon_is_among ("lang longue", folded))
    index = orderly_choice_find (choices, "long");
  if (index < 0 && orderly_lexicon_is_among ("kurz court courte", folded))
    index = orderly_choice_find (choices, "short");
  if (index < 0 && g_str_equal (choices[0].id, "none")
      && orderly_lexicon_is_among (NO " " YES, folded))
    for (index = 0; choices[index + 1].id != NULL && orderly_lexicon_is_among (YES, folded);)
      index++;
  return index >= 0 ? choices[index].id : text;
}

/* Makes 3 of 3.0, 3,00, 3E+00, x3 and 3x. Anything else stays as it is: “1.000” might be one or a
 * thousand. */
char *
orderly_wording_tidy_number (const char *text)
{
  g_autofree char *plain =
      g_str_is_ascii (text) ? g_strdup (text) : g_utf8_normalize (text, -1, G_NORMALIZE_ALL);
  const char *start = plain + strspn (plain, "xX+ ");
  gsize n_digits = strspn (start, "-0123456789");
  const char *rest = start + n_digits + (start[n_digits] == ' ');
  char *end = NULL;
  double value = g_ascii_strtod (start, &end);

  if (n_digits > 0
      && (*rest == '\0'
          || orderly_lexicon_is_among (
              ".0 ,0 .00 ,00 x X × stand stands base bases element elements", rest)))
    return g_strndup (start, n_digits);
  if (n_digits > 0 && *end == '\0' && strpbrk (rest, "eE") != NULL && value > G_MININT
      && value < G_MAXINT && value == (int)value)
    return g_strdup_printf ("%d", (int)value);
  return g_strdup (text);
}

/* The detail's value as a scenario would have it, as far as that can be told. */
char *
orderly_wording_tidy (const OrderlyField *field, const OrderlyDetail *detail)
{
  const char *text = detail->value;
  g_autofree char *folded = field->type == ORDERLY_FIELD_FLAG || field->type == ORDERLY_FIELD_CHOICE
                                ? orderly_text_fold (text)
                                : NULL;

  switch (field->type)
    {
    case ORDERLY_FIELD_FLAG:
      if (orderly_lexicon_is_among (YES " " NO, folded))
        text = orderly_yes_or_no[orderly_lexicon_is_among (YES, folded)].id;
      return g_strdup (text);
    case ORDERLY_FIELD_CHOICE:
      return g_strdup (tidy_choice (field->choices, text, folded));
    case ORDERLY_FIELD_NUMBER:
      return orderly_wording_tidy_number (text);
    case ORDERLY_FIELD_DISTANCE:
      return g_strconcat (
          text, text[strspn (text, "0123456789., ")] == '\0' ? detail->measure : NULL, NULL);
    default:
      return g_strdup (text);
    }
}

/* “hot” or “HMG”, which is a value of just one attribute. */
static gboolean
read_bare_value (const OrderlyRules *rules, const OrderlyTable *table, const char *text,
                 OrderlyDetail *detail)
{
  int n_found = 0;

  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, table)
    {
      int index = field->choices != NULL ? orderly_wording_find_choice (field->choices, text) : -1;

      if (index >= 0 && orderly_rules_has_choice (rules, field, index))
        {
          *detail = (OrderlyDetail){ field->name, field->choices[index].id };
          n_found++;
        }
    }
  return n_found == 1;
}

static gboolean
read_pair (const OrderlyRules *rules, const OrderlyTable *table, const char *name,
           const char *value, OrderlyDetail *detail)
{
  const OrderlyField *field = orderly_headers_find_attribute (rules, table, name);
  g_autofree char *tidy = NULL;

  if (field == NULL || (value == NULL && field->type == ORDERLY_FIELD_TEXT))
    return FALSE;
  *detail = (OrderlyDetail){ field->name, value != NULL ? value : "yes" };
  tidy = orderly_wording_tidy (field, detail);
  if (field->type == ORDERLY_FIELD_FLAG || field->choices != NULL)
    return orderly_choice_find (field->choices != NULL ? field->choices : orderly_yes_or_no, tidy)
           >= 0;
  return field->type == ORDERLY_FIELD_TEXT || g_ascii_isdigit (*tidy);
}

/* “player: Ann”, “long radio”, “will 4” or “radio”. */
static gboolean
read_named_value (const OrderlyRules *rules, const OrderlyTable *table, const char *text,
                  OrderlyDetail *detail, GStringChunk *strings)
{
  const char *gap = text + strcspn (text, strchr (text, ':') != NULL ? ":" : " ");
  const char *first = g_string_chunk_insert_len (strings, text, gap - text);
  const char *rest =
      *gap != '\0' ? g_string_chunk_insert (strings, gap + strspn (gap, ": ")) : NULL;

  return read_pair (rules, table, first, rest, detail)
         || (*gap == ' ' && read_pair (rules, table, rest, first, detail));
}

/* In “A Company (long radio)” the radio is its commander's. A bare value is never an element's,
 * since “1st Brigade (cavalry)” is a name. */
static gboolean
read_remark (const OrderlyGame *game, const OrderlyTable *table, const char *text,
             OrderlyDetail *detail, GStringChunk *strings)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);

  return read_bare_value (rules, table, text, detail)
         || read_named_value (rules, table, text, detail, strings)
         || (orderly_table_is_a (table, &orderly_unit_table)
             && read_named_value (rules, orderly_game_find_table (game, orderly_element_table.name),
                                  text, detail, strings)
             && orderly_import_hooks_is_for_leader (rules->import_hooks, detail->name));
}

/* If all that ends the entry's name in brackets is attributes of @table, they become its details.
 * Otherwise the brackets are part of the name. */
void
orderly_wording_read_remarks (const OrderlyGame *game, const OrderlyTable *table,
                              OrderlyDraft *draft, OrderlyEntry *entry)
{
  const char *name = entry->name;
  const char *end = name + strlen (name) - 1;
  const char *start = *end == ')' || *end == ']' ? strrchr (name, *end == ')' ? '(' : '[') : NULL;
  g_autofree char *inside = start != NULL && start > name
                                ? g_strndup (start + 1, (gsize)(end - start - 1))
                                : g_strdup ("");
  g_auto (GStrv) remarks = g_strsplit_set (inside, ",;", MOST_REMARKS);
  OrderlyDetail details[MOST_REMARKS];

  for (int i = 0; remarks[i] != NULL; i++)
    if (!read_remark (game, table, g_strstrip (remarks[i]), &details[i], draft->strings))
      return;
  for (int i = 0; remarks[i] != NULL; i++)
    orderly_entry_add_detail (entry, details[i]);
  if (remarks[0] != NULL)
    entry->name = g_strchomp (g_string_chunk_insert_len (draft->strings, name, start - name));
}
