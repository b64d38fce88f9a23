#include "orderly-numbering.h"

#include "orderly-text.h"

#define N_LETTERS 26
#define LAST_ROMAN 89

typedef enum
{
  STYLE_NUMBER,
  STYLE_ORDINAL,
  STYLE_WORD,
  STYLE_LETTER,
  STYLE_ROMAN,
} Style;

/* The part of a name that tells it from its fellows: the “A” of “A Company”. */
typedef struct
{
  Style style;
  int start; /* in bytes */
  int end;
  int value;           /* from 1 */
  int width;           /* to which a number is padded with zeros */
  gboolean is_capital; /* as in “1ST” */
  const char *ending;  /* of the French ordinals that follow it, or NULL */
} Designator;

typedef struct
{
  const char *pattern; /* its first group is the designator; a second is its French ending */
  Style style;
  gboolean is_for_units; /* in an element's name it would be a model: Panzer IV, Panther G */
} Form;

#define ROMAN "((?=[IVXL])(?:XL|L?X{0,3})(?:IX|IV|V?I{0,3}))"
#define WORDS "First|Second|Third|Fourth|Fifth|Sixth|Seventh|Eighth|Ninth|Tenth|Eleventh|Twelfth"
#define QUOTE "[\"'“”‘’„«»]?"
#define LETTERED                                                                                   \
  "(?i:\\b(?:company|coy|co|squadron|sqn|battery|bty|troop|tp|flight|section|team|hq)\\b)"
#define FRENCH "(er|re|[èe]re|[èe]me|e|è|nde|de|ᵉʳ|ʳᵉ|ᵉ)(?=$|[ ,/])"
/* “2nd” is English too. */
#define SECOND "(nd)(?= (?i:bataillon|régiment|escadron|peloton|groupe|groupement)\\b)"
#define MEASURE "(?i: ?(?:[cm]m|in|inch|pdr|pounder|ton|cwt|x)\\b)"

/* The first that fits a name is taken. Digits are spelt out, since \d takes in every script's. */
static const Form forms[] = {
  { "(?:[ #]|(?:^| )[A-Z])([0-9]{1,2})$", STYLE_NUMBER },
  { "^([0-9]{1,6})(?|" FRENCH "|" SECOND ")", STYLE_NUMBER },
  { "^([0-9]{1,6}(?i:st|nd|rd|th))\\b", STYLE_ORDINAL },
  { "^(" WORDS ") ", STYLE_WORD },
  { "^([0-9]{1,6})(?!" MEASURE ")(?:$|[ /]|\\.(?![0-9])|[ºª°])", STYLE_NUMBER },
  { "^" QUOTE "([IVX])" QUOTE " " LETTERED, STYLE_LETTER },
  { "^(?!L\\b)" ROMAN "(?:$|[ ./])", STYLE_ROMAN },
  { "^(?!L)" ROMAN FRENCH, STYLE_ROMAN },
  { "^" QUOTE "([A-Z])" QUOTE "(?:$|[ /])", STYLE_LETTER },
  { "\\b([0-9]{1,6}(?i:st|nd|rd|th))\\b", STYLE_ORDINAL },
  { " ([0-9]{1,6})" FRENCH, STYLE_NUMBER },
  { "\\b(?i:no|nr)\\.? ?([0-9]{1,6})\\b", STYLE_NUMBER },
  { "[ #]([0-9]{1,6})$", STYLE_NUMBER },
  { " ([0-9]{1,3})\\. (?=\\pL)", STYLE_NUMBER, TRUE },
  { LETTERED " " QUOTE "([A-Z])" QUOTE "(?:$|[, ])", STYLE_LETTER, TRUE },
  { " (?!L$)" ROMAN "$", STYLE_ROMAN, TRUE },
  { " " QUOTE "([A-Z])" QUOTE "$", STYLE_LETTER, TRUE },
};

static const char *const french_endings[] = { "e", "ème", "eme", "è", "nd", "nde", NULL };

struct OrderlyNumbering
{
  char *parent_name;
  GHashTable *taken;   /* folded names */
  GHashTable *reached; /* the last value of each series, so that many copies take linear time */
};

static const GRegex *
get_regex (gsize index)
{
  static GRegex *regexes[G_N_ELEMENTS (forms)];
  static gsize are_compiled;

  if (g_once_init_enter (&are_compiled))
    {
      for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
        regexes[i] = g_regex_new (forms[i].pattern, 0, 0, NULL);
      g_once_init_leave (&are_compiled, TRUE);
    }
  return regexes[index];
}

static char *
format_roman (int value)
{
  static const char *const tens[] = { "", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX" };
  static const char *const ones[] = { "", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX" };

  return value <= LAST_ROMAN ? g_strconcat (tens[value / 10], ones[value % 10], NULL) : NULL;
}

static char *
format_word (int value)
{
  g_auto (GStrv) words = g_strsplit (WORDS, "|", -1);

  return value <= (int)g_strv_length (words) ? g_strdup (words[value - 1]) : NULL;
}

/* NULL once the series has run out. */
static char *
format_value (const Designator *designator, int value)
{
  static const char *const endings[2][4] = { { "th", "st", "nd", "rd" },
                                             { "TH", "ST", "ND", "RD" } };

  switch (designator->style)
    {
    case STYLE_ORDINAL:
      return g_strdup_printf ("%d%s", value,
                              endings[designator->is_capital]
                                     [value % 10 <= 3 && value / 10 % 10 != 1 ? value % 10 : 0]);
    case STYLE_WORD:
      return format_word (value);
    case STYLE_LETTER:
      return value <= N_LETTERS ? g_strdup_printf ("%c", 'A' + value - 1) : NULL;
    case STYLE_ROMAN:
      return format_roman (value);
    default:
      return g_strdup_printf ("%0*d", designator->width, value);
    }
}

static int
parse_designator (const Designator *designator, const char *text)
{
  if (g_ascii_isdigit (*text))
    return (int)g_ascii_strtoll (text, NULL, 10);

  for (int value = 1;; value++)
    {
      g_autofree char *each = format_value (designator, value);

      if (each == NULL || g_str_equal (each, text))
        return value;
    }
}

/* After the first, all French ordinals end alike. The writer's way with that ending is kept. */
static const char *
find_next_ending (const char *ending)
{
  if (ending == NULL || *ending == '\0')
    return NULL;
  if (strstr (ending, "ᵉ") != NULL)
    return "ᵉ";
  for (int i = 0; *ending != 'n' && french_endings[i] != NULL; i++)
    if (g_str_equal (ending, french_endings[i]))
      return french_endings[i];
  return "e";
}

static Designator
read_designator (const GMatchInfo *match, Style style)
{
  g_autofree char *text = g_match_info_fetch (match, 1);
  g_autofree char *ending = g_match_info_fetch (match, 2);
  Designator designator = {
    style,
    .width = *text == '0' ? (int)strlen (text) : 0,
    .is_capital = g_ascii_isupper (text[strlen (text) - 1]),
    .ending = find_next_ending (ending),
  };

  g_match_info_fetch_pos (match, 1, &designator.start, &designator.end);
  designator.end += ending != NULL ? (int)strlen (ending) : 0;
  designator.value = parse_designator (&designator, text);
  return designator;
}

static gboolean
find_designator (const char *name, gboolean is_unit, Designator *designator)
{
  for (gsize i = 0; i < G_N_ELEMENTS (forms); i++)
    {
      g_autoptr (GMatchInfo) match = NULL;

      if ((forms[i].is_for_units && !is_unit) || !g_regex_match (get_regex (i), name, 0, &match))
        continue;
      *designator = read_designator (match, forms[i].style);
      return TRUE;
    }
  return FALSE;
}

static char *
splice (const char *name, gsize start, gsize end, const char *middle)
{
  return g_strdup_printf ("%.*s%s%s", (int)start, name, middle, name + end);
}

static char *
get_designator_text (const char *name)
{
  Designator designator;

  if (name == NULL || !find_designator (name, TRUE, &designator))
    return NULL;
  return g_strndup (name + designator.start, designator.end - designator.start);
}

static gboolean
is_word_character (const char *text)
{
  return g_unichar_isalnum (g_utf8_get_char (text));
}

/* Whether the first word of @text is HQ, or is short for a word of @top: Kp for Kompanie. */
static gboolean
begins_like (const char *text, const char *top)
{
  g_auto (GStrv) words = g_str_tokenize_and_fold (text, NULL, NULL);
  g_auto (GStrv) top_words = g_str_tokenize_and_fold (top, NULL, NULL);

  for (int i = 0; words[0] != NULL && top_words[i] != NULL; i++)
    {
      const char *rest = words[0];

      for (const char *p = top_words[i]; *p != '\0' && *words[0] == *top_words[i]; p++)
        rest += *p == *rest;
      if (*rest == '\0' && !g_ascii_isdigit (*words[0]))
        return TRUE;
    }
  return g_strcmp0 (words[0], "hq") == 0;
}

/* Whether @name begins with the designator of its superior @top, as “A1” and “1. Kp HQ” do. The
 * “1.” of “1. Zug” in “1. Kompanie” is its own. */
static gboolean
is_named_after (const char *name, gboolean is_unit, const char *top)
{
  g_autofree char *prefix = get_designator_text (top);
  const char *rest = NULL;

  if (prefix == NULL || !g_str_has_prefix (name, prefix))
    return FALSE;

  rest = name + strlen (prefix);
  if (!g_ascii_isdigit (*prefix) && (g_ascii_isdigit (rest[*rest == '-']) || *rest == '/'))
    return TRUE;
  return !is_word_character (rest)
         && (begins_like (rest, top) || (!is_unit && g_ascii_isalpha (*prefix) && *rest == ' '));
}

OrderlyNumbering *
orderly_numbering_new (const char *parent_name)
{
  OrderlyNumbering *numbering = g_new (OrderlyNumbering, 1);

  numbering->parent_name = g_strdup (parent_name);
  numbering->taken = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  numbering->reached = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return numbering;
}

void
orderly_numbering_free (OrderlyNumbering *numbering)
{
  g_free (numbering->parent_name);
  g_hash_table_unref (numbering->taken);
  g_hash_table_unref (numbering->reached);
  g_free (numbering);
}

gboolean
orderly_numbering_take (OrderlyNumbering *numbering, const char *name)
{
  return g_hash_table_add (numbering->taken, orderly_text_fold (name));
}

/* @ending may be NULL. */
static char *
redesignate (const char *name, const Designator *designator, const char *text, const char *ending)
{
  g_autofree char *whole = g_strconcat (text, ending, NULL);

  return splice (name, designator->start, designator->end, whole);
}

/* There is no “2e Compagnie” to be had beside a “2ème Compagnie”. */
static gboolean
is_taken_in_french (const OrderlyNumbering *numbering, const char *name,
                    const Designator *designator, const char *text)
{
  for (int i = 0; designator->ending != NULL && french_endings[i] != NULL; i++)
    {
      g_autofree char *other = redesignate (name, designator, text, french_endings[i]);
      g_autofree char *folded = orderly_text_fold (other);

      if (g_hash_table_contains (numbering->taken, folded))
        return TRUE;
    }
  return FALSE;
}

static char *
take_next_in_series (OrderlyNumbering *numbering, const char *name, const Designator *designator)
{
  g_autofree char *style = g_strdup_printf ("\n%d", designator->style);
  g_autofree char *series = splice (name, designator->start, designator->end, style);
  int reached = GPOINTER_TO_INT (g_hash_table_lookup (numbering->reached, series));

  for (int value = MAX (designator->value, reached) + 1;; value++)
    {
      g_autofree char *text = format_value (designator, value);
      g_autofree char *next = NULL;

      if (text == NULL)
        return NULL;
      next = redesignate (name, designator, text, designator->ending);
      if (is_taken_in_french (numbering, name, designator, text)
          || !orderly_numbering_take (numbering, next))
        continue;
      g_hash_table_insert (numbering->reached, g_steal_pointer (&series), GINT_TO_POINTER (value));
      return g_steal_pointer (&next);
    }
}

char *
orderly_numbering_take_next (OrderlyNumbering *numbering, const char *name, gboolean is_unit)
{
  g_autofree char *first = g_strconcat (name, " 1", NULL);
  int end = (int)strlen (first);
  Designator designator;
  char *next = NULL;

  if (find_designator (name, is_unit, &designator)
      && (designator.start > 0 || !is_named_after (name, is_unit, numbering->parent_name)))
    next = take_next_in_series (numbering, name, &designator);
  return next != NULL ? next
                      : take_next_in_series (numbering, first,
                                             &(Designator){ STYLE_NUMBER, end - 1, end, 1 });
}

char *
orderly_numbering_follow (const char *name, gboolean is_unit, const char *old_top,
                          const char *new_top)
{
  const char *found = strstr (name, old_top);
  g_autofree char *old_prefix = NULL;
  g_autofree char *new_prefix = NULL;

  if (found != NULL && (found == name || !is_word_character (g_utf8_prev_char (found)))
      && !is_word_character (found + strlen (old_top)))
    return splice (name, found - name, found - name + strlen (old_top), new_top);
  if (!is_named_after (name, is_unit, old_top))
    return g_strdup (name);

  old_prefix = get_designator_text (old_top);
  new_prefix = get_designator_text (new_top);
  if (new_prefix == NULL || g_ascii_isdigit (*old_prefix) != g_ascii_isdigit (*new_prefix))
    return g_strdup (name);
  return splice (name, 0, strlen (old_prefix), new_prefix);
}
