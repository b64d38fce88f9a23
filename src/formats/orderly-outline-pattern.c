#include "orderly-outline-pattern.h"

static const char *const sources[ORDERLY_N_PATTERNS] = {
  [ORDERLY_PATTERN_MARKUP] =
      "(?i)\\[/"
      "?(b|i|u|s|size|colou?r|font|url|center|left|quote|code|spoiler|indent|list|li|ul|ol|"
      "h[0-9])(=[^]]*)?\\]"
      "|</?(b|i|u|em|strong|ul|ol|li|p|br|h[0-9]) "
      "?/?>|\\*\\*|__|`|\\]\\(http[^)]*\\)|\\[(?=[^]]*\\]\\(http)",
  [ORDERLY_PATTERN_BOLD] =
      "(?i)^(\\*\\*[^*]+\\*\\*|__[^_]+__|(\\[[a-z]+(=[^]]*)?\\])*\\[b\\].*\\[/b\\](\\[/"
      "[a-z]+\\])*):?$",
  [ORDERLY_PATTERN_NUMBER] = "^(?:\\(?([0-9]{1,4}|[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})([.)])|([0-9]{1,3}"
                             "(?:\\.[0-9]{1,3})+)\\.?) +",
  [ORDERLY_PATTERN_POINTS] =
      "(?i) *(?:[-–—:=] *)?[(\\[]?\\b[0-9]+ ?(pts?|points|punkte)\\.?[)\\]]?$",
  [ORDERLY_PATTERN_COUNT_BEFORE] =
      "^(?![468]x[468]\\b)(?:([0-9]+) ?(?:[xX×*] +|× *|x(?=[^a-z ])|x(?=[a-z]{3}))|[x×] "
      "?([0-9]+) +|\\(([0-9]+) ?[x×]?\\) +)",
  [ORDERLY_PATTERN_COUNT_AFTER] =
      " *(?:[(\\[] *(?:[xX×] ?([0-9]+)|([0-9]+) ?[xX×]) *[)\\]]|(?:[-–:,] *)?(?:(?<= "
      ")x|(?<= )X(?=[0-9])|×) ?([0-9]+)$|(?:[-–] )?(?<= )([0-9]+) ?[x×]$|: ([0-9]{1,2})$)",
  [ORDERLY_PATTERN_BARE_COUNT] = "^([0-9]{1,2}) (?=\\pL|[0-9]+ ?(?:mm|cm|pdr|\"))",
  [ORDERLY_PATTERN_LEAD_IN] = "(?i)[ ,]+\\(?(each( with| of)?|with|of|(each )?(consisting "
                              "of|comprising|containing))\\)?:?$",
  [ORDERLY_PATTERN_SETTING] =
      "[ ,;]*[(\\[]?\\b([A-Za-z][A-Za-z-]+)=(?:\"([^\"]*)\"|([^\\s,;)\\]]+))[)\\]]?",
  [ORDERLY_PATTERN_NEXT_ITEM] = "(?:[,;]| \\+| and| &) +(?=[0-9]+ ?[x×])(?![^(]*\\))",
};

GRegex *
orderly_pattern_get_regex (OrderlyPattern pattern)
{
  static gsize is_ready;
  static GRegex *regexes[ORDERLY_N_PATTERNS];

  if (g_once_init_enter (&is_ready))
    {
      for (int i = 0; i < ORDERLY_N_PATTERNS; i++)
        regexes[i] = g_regex_new (sources[i], 0, 0, NULL);
      g_once_init_leave (&is_ready, TRUE);
    }
  return regexes[pattern];
}

/* NULL if there is no match. */
GMatchInfo *
orderly_pattern_match (OrderlyPattern pattern, const char *text)
{
  g_autoptr (GMatchInfo) info = NULL;

  return g_regex_match (orderly_pattern_get_regex (pattern), text, 0, &info)
             ? g_steal_pointer (&info)
             : NULL;
}

void
orderly_pattern_cut (char *text, const GMatchInfo *info)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (info, 0, &start, &end);
  memmove (text + start, text + end, strlen (text + end) + 1);
}
