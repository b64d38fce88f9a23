#include "orderly-pattern.h"

#define DIGITS "0123456789"
#define MONTH                                                                                      \
  "(?:jan|f[eé][bv]|m[aä]r|mrz|a[pv]r|ma[iy]|ju[iln]|aug|aoû|sep|o[ck]t|nov|d[eé][cz])[a-z]*\\.?"
#define MEASURE                                                                                    \
  "(?i:mm|cm|pdrs?|pounders?|lbs?|inch|in|tons?|tonnes?|cwt|cal|men|man|crew|cos|turns|figs?|"     \
  "figures|models|"                                                                                \
  "strong|pts?|points|st|nd|rd|th|e|er|de)\\b"
#define EACH_OF                                                                                    \
  "(?:(?i:each|with|of|ha[sd]|consist(?:s|ed|ing)|compris(?:es|ing)|contain(?:s|ing))\\b:? *)"

/* Most lines match few of the patterns, and a glance is far quicker than a search. */
typedef struct
{
  const char *needs[2]; /* a text that matches has one of the bytes of each */
  const char *source;
} Pattern;

/* clang-format off */
static const Pattern patterns[ORDERLY_N_PATTERNS] = {
  [ORDERLY_PATTERN_MARKUP] = { { "[<*_`'{;" },
    "(?i)\\[/?(?:b|i|u|s|size|colou?r|font|url|center|left|quote|code|spoiler|indent|list|li|ul|ol|h[0-9]|edit)(?:=[^]]*)?\\]"
    "|</?(?:b|i|u|em|strong|small|ul|ol|li|p|h[0-9]) ?/?>"
    "|\\*\\*|__|`|\\]\\(http[^)]*\\)|\\[(?=[^]]*\\]\\(http)"
    "|\\[\\[(?:Category|File|Image):.*|^;|\\[\\[(?:[^]|]*\\|)?|\\]\\]|<ref[^>]*/>|<ref.*?(?:</ref>|$)|^[^<]*</ref>|<!--.*?-->|\\{\\{[^}]*\\}\\}|'{3}|(?<![0-9])''|(?<! )\\[[0-9]{1,3}\\]" },
  [ORDERLY_PATTERN_MARKUP_SPACE] = { { "<&" }, "<br ?/?>|&nbsp;" },
  [ORDERLY_PATTERN_BOLD] = { { "*_['" },
    "(?i)^(?:\\*\\*[^* ][^*]*\\*\\*|__[^_]+__|'{3}.+'{3}|(?:\\[[a-z]+(?:=[^]]*)?\\])*\\[b\\].*\\[/b\\](?:\\[/[a-z]+\\])*):?(?: *[-–(\\[].*)?$" },
  [ORDERLY_PATTERN_LABEL] = { { ".)", " " },
    "^(?:\\(?([0-9]{1,4}|[A-Za-z]|[IVX]{2,5}|[ivx]{2,5})([.)])|([0-9]{1,3}(?:\\.[0-9]{1,3})+)\\.?) +(?!" MEASURE ")" },
  [ORDERLY_PATTERN_POINTS] = { { "pP.", DIGITS },
    "(?i)[-+–—:=@,;. ]*+[(\\[]?\\b[0-9][0-9,]*+ ?(?:pts?|points|punkte)(?: each)?\\.?[)\\]]?(?=:|$)| ?\\.{3,}+ ?[0-9]+$" },
  [ORDERLY_PATTERN_SETTING] = { { "=" },
    "[ ,;]*[(\\[]?\\b([A-Za-z][A-Za-z-]+)=(?:\"([^\"]*)\"|([^\\s,;)\\]]+))[)\\]]?" },
  [ORDERLY_PATTERN_COUNT_BEFORE] = { { "xX×*", DIGITS },
    "^(?![468]x[468]\\b)(?:\\(?([0-9]+) ?(?:[xX×*]\\)? +|× *|x(?=[^a-z ])|x(?=[a-z]{3}))|[x×] ?([0-9]+) +)" },
  [ORDERLY_PATTERN_COUNT_AFTER] = { { "xX×", DIGITS },
    " *(?:[(\\[] *(?:[xX×] ?([0-9]+)|([0-9]+) ?[xX×]) *[)\\]]"
    "|(?:[-–:,] *)?(?:(?<= )x|(?<= )X(?=[0-9])|×) ?([0-9]+)(?=$|,| [-–(])"
    "|(?:[-–] )?(?<= )([0-9]+) ?[x×]$)" },
  [ORDERLY_PATTERN_NUMBER_BEFORE] = { { " " },
    "^([0-9]{1,2}|(?i:one|two|three|four|five|six|seven|eight|nine|ten|twelve)) (?!" MEASURE ")(?=\\pL|[0-9.]+[ -]?(?:\"|" MEASURE "))" },
  [ORDERLY_PATTERN_STRAY_NUMBER] = { { DIGITS },
    "\\b[0-9]+ ?[x×] |\\b[x×][0-9]+[)\\]]|(?:[(\\[]|[-–:=] )[0-9]{1,2}[)\\]]?$|[,;+] [0-9]{1,2} (?!" MEASURE ")\\pL" },
  [ORDERLY_PATTERN_ORDINAL] = { { DIGITS }, "^[0-9]+(?:st|nd|rd|th|d|e|er|\\.|/\\w+) \\pL" },
  [ORDERLY_PATTERN_STRENGTH] = { { DIGITS, " " },
    "(?<=[^-–,:( ])(?: ?[-–,:(\\[] ?" EACH_OF "*| " EACH_OF "+| (?=[0-9]+ (?:stand|base)))([0-9]{1,2}) ?x? (?i:stands?|bases?|elements?|teams|tanks|guns|vehicles)(?: each)?[)\\]]?$" },
  [ORDERLY_PATTERN_CONTENTS] = { { " " },
    "(?:[:,](?: |$)| [-–—=] | ?\\((?=[0-9]|each))" EACH_OF "*| " EACH_OF "+" },
  [ORDERLY_PATTERN_NEXT_ITEM] = { { ",;+&d" },
    "(?:[,;](?: and)?| \\+| and| &| plus) +(?![^(]*\\))" },
  [ORDERLY_PATTERN_RATING] = { { NULL },
    "(?i)^(?:(?:morale|(?:\\pL+ )?(?:armou?r|save)|anti-?tank|hits|courage|quality|front|side|rear|top|speed|move(?:ment)?|crew|range|rof|fire ?power|wounds|attacks|defen[cs]e|skill|command(?: rating| value)?|staff rating|leadership|initiative|strength|stamina|cost|points|cv|ld)"
    " ?[-:=]? ?[0-9]++(?! ?[x×]| (?!" MEASURE ")\\pL++(?! ?:? ?[0-9]))"
    "|(?:notes?|nb|special(?: rules?)?|rules|abilities|weapons?|armament|wargear|upgrades?|options?|sources?|labels|tags|game length|scale|date|location|objectives?|orders|deployment|victory conditions|player|morale|quality|training|motivation|rating):(?! *[0-9]+ ?[x×])"
    "|table(?: size)?:|\\pL[\\pL ]{1,20} [1-6]\\+$|(?:rated |(?:confident|fearless|reluctant|veteran|trained|conscript|regular|inexperienced|elite)[ ,/]*)+$)" },
  [ORDERLY_PATTERN_VALUE] = { { ":=", DIGITS }, "^[^:=0-9]{1,30}[:=] ?[-+]?[0-9]+ ?(?:[+\"%”]|cm|in)?(?:$|[,;|/ ]+\\pL+[:=] ?[0-9])" },
  [ORDERLY_PATTERN_FIGURE] = { { DIGITS },
    "(?i)^[0-9,]+ (?:pts|points),|^[-–= (\\[]*(?:(?:page )?[0-9][0-9,.]*(?: ?(?:pts?|points|men|figs|figures|models))?"
    "|(?:[0-9]{1,2}(?:st|nd|rd|th|\\.)? )?" MONTH "(?: [0-9]{1,2}(?:st|nd|rd|th)?)?,? [0-9]{4})[-– )\\].]*$" },
  [ORDERLY_PATTERN_TITLE] = { { NULL },
    "(?i)\\b(?:orders? of battle|lists?|orbats?|oobs?|scenario|battle report|aar)\\b|^(?:the )?(?:battle (?:of|for)|forces$)|\\bvs?\\.? " },
  [ORDERLY_PATTERN_PLACE] = { { NULL },
    "(?i)\\b(?:left|right|cent(?:re|er)|flank|reserves?|reinforcements|\\w*guard|column|group|line|wave|attach\\w+|core|turn)\\b" },
  [ORDERLY_PATTERN_SPEECH] = { { " " },
    "\\b(?:I(?= [a-z]{2}|['’])|[Ww]e|[Tt]hey|[Tt]h[ei]se?|is|are|was|were|ha[sd]|have|will|would|can|may|must|took|fielded|brought|consisted|arrives?)\\b|^(?:Replace|Add|Upgrade|Equip|Use|Deploy|Roll) " },
  [ORDERLY_PATTERN_DATE] = { { DIGITS, "-/.:" },
    "(?i)^(?:[0-9]{4}-[0-9]{2}-[0-9]{2}(?:T[0-9:.]+Z?)?|[0-9]{1,2}(?::[0-9]{2}){1,2}(?: [AP]M)?"
    "|[0-9]{1,2}([/.])[0-9]{1,2}\\1[0-9]{4}|[0-9]{2}/[0-9]{2}/[0-9]{2}"
    "|[0-9]{1,2}(?:-|\\. )(?=\\pL{3,4}\\b)" MONTH "(?:-[0-9]{2})?|(?=\\pL{3,4}-)" MONTH "-[0-9]{2})$" },
  [ORDERLY_PATTERN_SIDE] = { { " " }, "(?i)^(?:(?:side|seite|partei|camp|faction): |(?=side |[^:(]* side(?: ?[:(]|$)))" },
};
/* clang-format on */

/* NULL if a glance shows that @text cannot match. */
static const GRegex *
get_regex (OrderlyPattern pattern, const char *text)
{
  static GRegex *regexes[ORDERLY_N_PATTERNS];

  for (int i = 0; i < 2; i++)
    if (patterns[pattern].needs[i] != NULL && strpbrk (text, patterns[pattern].needs[i]) == NULL)
      return NULL;
  if (g_once_init_enter (&regexes[pattern]))
    g_once_init_leave (&regexes[pattern],
                       /* cppcheck-suppress leakNoVarFunctionCall ; the array keeps it */
                       g_regex_new (patterns[pattern].source, G_REGEX_OPTIMIZE, 0, NULL));
  return regexes[pattern];
}

/* NULL if there is no match. */
GMatchInfo *
orderly_pattern_match (OrderlyPattern pattern, const char *text)
{
  const GRegex *regex = get_regex (pattern, text);
  g_autoptr (GMatchInfo) info = NULL;

  return regex != NULL && g_regex_match (regex, text, 0, &info) ? g_steal_pointer (&info) : NULL;
}

gboolean
orderly_pattern_is_in (OrderlyPattern pattern, const char *text)
{
  g_autoptr (GMatchInfo) info = orderly_pattern_match (pattern, text);

  return info != NULL;
}

void
orderly_pattern_cut (char *text, const GMatchInfo *info)
{
  int start = 0;
  int end = 0;

  g_match_info_fetch_pos (info, 0, &start, &end);
  memmove (text + start, text + end, strlen (text + end) + 1);
}

/* Takes the first match out of @text, and gives the number in its last group; or gives -1. */
int
orderly_pattern_cut_number (OrderlyPattern pattern, char *text)
{
  static const char *const names[] = { "one",   "two",   "three", "four", "five",   "six",
                                       "seven", "eight", "nine",  "ten",  "eleven", "twelve" };
  g_autoptr (GMatchInfo) info = orderly_pattern_match (pattern, text);
  g_autofree char *number = NULL;

  if (info == NULL)
    return -1;
  number = g_match_info_fetch (info, g_match_info_get_match_count (info) - 1);
  orderly_pattern_cut (text, info);
  for (int i = 0; i < (int)G_N_ELEMENTS (names); i++)
    if (g_ascii_strcasecmp (number, names[i]) == 0)
      return i + 1;
  return (int)MIN (g_ascii_strtoull (number, NULL, 10), G_MAXINT);
}

char *
orderly_pattern_replace (OrderlyPattern pattern, const char *text, const char *with)
{
  const GRegex *regex = get_regex (pattern, text);
  char *rest = regex != NULL ? g_regex_replace_literal (regex, text, -1, 0, with, 0, NULL) : NULL;

  return rest != NULL ? rest : g_strdup (text);
}
