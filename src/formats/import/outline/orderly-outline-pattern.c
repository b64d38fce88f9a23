#include "orderly-outline-pattern.h"

#define DIGITS "0123456789"
#define TIMES "xX×"

/* In bytes: more than any of the patterns that must end a text can take. */
#define LONGEST_ENDING 32

/* Most lines match few of the patterns, and a glance is far quicker than a search. */
typedef struct
{
  const char *needs[2]; /* a text that matches has one of the bytes of each */
  const char *ends;     /* likewise its last byte, if a match must end the text; or else NULL */
  const char *source;
} Pattern;

/* clang-format off */
static const Pattern patterns[ORDERLY_N_PATTERNS] = {
  [ORDERLY_PATTERN_MARKUP] = { { "[<*_`" }, NULL,
    "(?i)\\[/?(b|i|u|s|size|colou?r|font|url|center|left|quote|code|spoiler|indent|list|li|ul|ol|h[0-9])(=[^]]*)?\\]"
    "|</?(b|i|u|em|strong|ul|ol|li|p|br|h[0-9]) ?/?>"
    "|\\*\\*|__|`"
    "|\\]\\(http[^)]*\\)|\\[(?=[^]]*\\]\\(http)" },
  [ORDERLY_PATTERN_BOLD] = { { "*_[" }, NULL,
    "(?i)^(\\*\\*[^*]+\\*\\*|__[^_]+__|(\\[[a-z]+(=[^]]*)?\\])*\\[b\\].*\\[/b\\](\\[/[a-z]+\\])*):?$" },
  [ORDERLY_PATTERN_NUMBER] = { { ".)", " " }, NULL,
    "^(?:\\(?([0-9]{1,4}|[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})([.)])|([0-9]{1,3}(?:\\.[0-9]{1,3})+)\\.?) +" },
  [ORDERLY_PATTERN_POINTS] = { { "pP", DIGITS }, "tTsSeE.)]",
    "(?i) *(?:[-–—:=] *)?[(\\[]?\\b[0-9]+ ?(pts?|points|punkte)\\.?[)\\]]?$" },
  [ORDERLY_PATTERN_COUNT_BEFORE] = { { TIMES "*(", DIGITS }, NULL,
    "^(?![468]x[468]\\b)"
    "(?:([0-9]+) ?(?:[xX×*] +|× *|x(?=[^a-z ])|x(?=[a-z]{3}))"
    "|[x×] ?([0-9]+) +"
    "|\\(([0-9]+) ?[x×]?\\) +)" },
  [ORDERLY_PATTERN_COUNT_AFTER] = { { TIMES ":", DIGITS }, NULL,
    " *(?:[(\\[] *(?:[xX×] ?([0-9]+)|([0-9]+) ?[xX×]) *[)\\]]"
    "|(?:[-–:,] *)?(?:(?<= )x|(?<= )X(?=[0-9])|×) ?([0-9]+)$"
    "|(?:[-–] )?(?<= )([0-9]+) ?[x×]$"
    "|: ([0-9]{1,2})$)" },
  [ORDERLY_PATTERN_BARE_COUNT] = { { DIGITS }, NULL,
    "^([0-9]{1,2}) (?=\\pL|[0-9]+ ?(?:mm|cm|pdr|\"))" },
  [ORDERLY_PATTERN_LEAD_IN] = { { " ," }, "hHfFgG):",
    "(?i)[ ,]+\\(?(each( with| of)?|with|of|(each )?(consisting of|comprising|containing))\\)?:?$" },
  [ORDERLY_PATTERN_SETTING] = { { "=" }, NULL,
    "[ ,;]*[(\\[]?\\b([A-Za-z][A-Za-z-]+)=(?:\"([^\"]*)\"|([^\\s,;)\\]]+))[)\\]]?" },
  [ORDERLY_PATTERN_NEXT_ITEM] = { { TIMES, ",;+&d" }, NULL,
    "(?:[,;]| \\+| and| &) +(?=[0-9]+ ?[x×])(?![^(]*\\))" },
};
/* clang-format on */

static const GRegex *
get_regex (OrderlyPattern pattern)
{
  static gsize is_ready;
  static GRegex *regexes[ORDERLY_N_PATTERNS];

  if (g_once_init_enter (&is_ready))
    {
      for (int i = 0; i < ORDERLY_N_PATTERNS; i++)
        regexes[i] = g_regex_new (patterns[i].source, G_REGEX_OPTIMIZE, 0, NULL);
      g_once_init_leave (&is_ready, TRUE);
    }
  return regexes[pattern];
}

static gboolean
could_match (OrderlyPattern pattern, const char *text)
{
  const Pattern *own = &patterns[pattern];

  return strpbrk (text, own->needs[0]) != NULL
         && (own->needs[1] == NULL || strpbrk (text, own->needs[1]) != NULL)
         && (own->ends == NULL || strchr (own->ends, text[strlen (text) - 1]) != NULL);
}

/* Where a search may as well begin. */
static int
find_start (OrderlyPattern pattern, const char *text)
{
  gsize length = strlen (text);

  if (patterns[pattern].ends == NULL || length <= LONGEST_ENDING)
    return 0;
  return (int)(g_utf8_prev_char (text + length - LONGEST_ENDING) - text);
}

static gboolean
search (OrderlyPattern pattern, const char *text, GMatchInfo **info)
{
  return could_match (pattern, text)
         && g_regex_match_full (get_regex (pattern), text, -1, find_start (pattern, text), 0, info,
                                NULL);
}

/* NULL if there is no match. */
GMatchInfo *
orderly_pattern_match (OrderlyPattern pattern, const char *text)
{
  g_autoptr (GMatchInfo) info = NULL;

  return search (pattern, text, &info) ? g_steal_pointer (&info) : NULL;
}

gboolean
orderly_pattern_is_in (OrderlyPattern pattern, const char *text)
{
  return search (pattern, text, NULL);
}

/* A copy of @text without any of the matches. */
char *
orderly_pattern_remove (OrderlyPattern pattern, const char *text)
{
  char *rest = could_match (pattern, text)
                   ? g_regex_replace_literal (get_regex (pattern), text, -1, 0, "", 0, NULL)
                   : NULL;

  return rest != NULL ? rest : g_strdup (text);
}

/* What lies between the matches. */
GStrv
orderly_pattern_split (OrderlyPattern pattern, const char *text)
{
  GStrv parts = could_match (pattern, text) ? g_regex_split (get_regex (pattern), text, 0) : NULL;

  return parts != NULL ? parts : g_strdupv ((char *[]){ (char *)text, NULL });
}

void
orderly_pattern_cut (char *text, const GMatchInfo *info)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (info, 0, &start, &end);
  memmove (text + start, text + end, strlen (text + end) + 1);
}
