#include "orderly-outline-line.h"

#include "orderly-decode.h"
#include "orderly-outline-pattern.h"
#include "orderly-text.h"

#define LONGEST_LINE 1000
#define TAB_WIDTH 4
#define BOLD_HEADING 7
#define BULLETS "-*+•◦▪▫‣⁃·●○■□–—→➤►\uf0b7\uf0a7"

/* Beyond the code points, which stand for themselves. */
enum
{
  NUMBERED = 0x110000,
  BY_DIGITS = NUMBERED,
  BY_CAPITALS = NUMBERED + 0x100,
  BY_SMALL_LETTERS = NUMBERED + 0x200,
  BY_ROMAN = NUMBERED + 0x300,
  BY_SMALL_ROMAN = NUMBERED + 0x400,
};

gboolean
orderly_layout_equal (const OrderlyLayout *a, const OrderlyLayout *b)
{
  return a->heading == b->heading && a->indent == b->indent && a->bullet == b->bullet;
}

/* Quoting marks and the lines of a drawn tree count as spaces. */
static const char *
skip_indent (const char *text, int *indent)
{
  for (;; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      gboolean is_drawn = (c >= 0x2500 && c < 0x2580) || c == '|' || c == '>';

      if (c == '\t')
        *indent += TAB_WIDTH - *indent % TAB_WIDTH;
      else if (g_unichar_isspace (c) || is_drawn
               || (strchr ("+`\\", *text) != NULL && *text != '\0' && text[1] == '-'))
        ++*indent;
      else if (c != 0x200b && c != 0xfeff)
        return text;
    }
}

static int
count_tags (const char *lower, const char *const *tags)
{
  int count = 0;

  for (; *tags != NULL; tags++)
    for (const char *p = lower; (p = strstr (p, *tags)) != NULL; p++)
      count++;
  return count;
}

/* BBCode nests its lists by tags alone. */
static void
follow_lists (OrderlyLine *line, const char *text, int *list_depth)
{
  g_autofree char *lower = g_ascii_strdown (text, -1);
  char *item = strstr (lower, "[*]");
  int change =
      count_tags (lower, (const char *[]){ "[list", "[ul]", "[ol]", "[indent", NULL })
      - count_tags (lower, (const char *[]){ "[/list", "[/ul]", "[/ol]", "[/indent", NULL });
  int depth = *list_depth;

  if (item != NULL)
    {
      *item = '\0';
      depth += count_tags (lower, (const char *[]){ "[list", NULL })
               - count_tags (lower, (const char *[]){ "[/list", NULL });
    }
  else if (g_str_has_prefix (lower, "[indent"))
    depth += count_tags (lower, (const char *[]){ "[indent", NULL });
  if (depth > 0)
    line->layout.indent = depth * 2 * TAB_WIDTH;
  *list_depth = CLAMP (*list_depth + change, 0, 1000);
}

static const char *
skip_heading (OrderlyLine *line, const char *text)
{
  gsize n_marks = strspn (text, *text == '#' ? "#" : "=");

  if (n_marks > 0 && (text[n_marks] == ' ' || n_marks > 1))
    line->layout.heading = (int)MIN (n_marks, BOLD_HEADING - 1);
  else if (line->layout.indent == 0 && strchr ("*_[", *text) != NULL
           && orderly_pattern_is_in (ORDERLY_PATTERN_BOLD, text))
    line->layout.heading = BOLD_HEADING;
  return line->layout.heading < BOLD_HEADING ? text + n_marks : text;
}

/* A bullet that is doubled, as in a wiki, is a level deeper. */
static const char *
skip_bullets (OrderlyLine *line, const char *text)
{
  for (int count = 0; *text != '\0'; count++)
    {
      gunichar c = g_utf8_get_char (text);
      const char *next = g_utf8_next_char (text);
      gboolean is_bullet = g_ascii_isalnum (*text) ? c == 'o' && *next == ' '
                                                   : g_utf8_strchr (BULLETS, -1, c) != NULL;
      gboolean is_bold = g_str_has_prefix (text, "**") && strstr (text + 2, "**") != NULL
                         && text[2] != '*' && text[2] != ' ';

      if (g_str_has_prefix (text, "[*]"))
        next = text + 3;
      else if (!is_bullet || is_bold)
        break;

      line->layout.bullet = c < 0x80 && c != 'o' ? '-' : (int)c;
      line->layout.indent += count > 0;
      text = next + strspn (next, " ");
    }
  return text;
}

static int
classify_number (const char *label, char stop)
{
  gboolean is_roman = label[1] != '\0' || strchr ("IVXivx", *label) != NULL;

  if (g_ascii_isdigit (*label))
    return BY_DIGITS + stop;
  if (is_roman)
    return (g_ascii_isupper (*label) ? BY_ROMAN : BY_SMALL_ROMAN) + stop;
  return (g_ascii_isupper (*label) ? BY_CAPITALS : BY_SMALL_LETTERS) + stop;
}

/* The number of “1. Kompanie” is its name, and that of “1. A Company” is a list's. */
static gboolean
is_ordinal (const char *rest)
{
  OrderlyMeaning meaning = orderly_lexicon_read (rest);
  g_autofree char *first_word = g_strndup (rest, strcspn (rest, " "));
  OrderlyMeaning first = orderly_lexicon_read (first_word);

  if (g_ascii_isdigit (*rest) || orderly_pattern_is_in (ORDERLY_PATTERN_NUMBER, rest))
    return FALSE;
  return meaning.is_german
         || (first.size != ORDERLY_SIZE_UNKNOWN && first.n_words == meaning.n_words);
}

static void
cut_number (OrderlyLine *line)
{
  g_autoptr (GMatchInfo) info =
      line->layout.bullet == 0 ? orderly_pattern_match (ORDERLY_PATTERN_NUMBER, line->text) : NULL;
  g_auto (GStrv) parts = info != NULL ? g_match_info_fetch_all (info) : NULL;

  if (parts == NULL)
    return;
  if (*parts[1] == '\0')
    {
      /* “7.5 cm Pak” has a calibre. */
      if (g_ascii_islower (line->text[strlen (parts[0])]))
        return;
      line->layout.bullet = BY_DIGITS + '.';
      for (const char *p = parts[3]; *p != '\0'; p++)
        line->layout.indent += *p == '.';
    }
  else if (*parts[2] == '.' && is_ordinal (line->text + strlen (parts[0])))
    return;
  else
    line->layout.bullet = classify_number (parts[1], *parts[2]);
  orderly_pattern_cut (line->text, info);
}

static gboolean
is_sentence (const char *text)
{
  char last = text[strlen (text) - 1];
  int n_small = g_unichar_islower (g_utf8_get_char (text));

  for (const char *gap = strchr (text, ' '); gap != NULL; gap = strchr (gap + 1, ' '))
    n_small += g_unichar_islower (g_utf8_get_char (gap + 1));
  if (g_ascii_isdigit (*text) || strchr (text, '=') != NULL || strstr (text, " x ") != NULL)
    return FALSE;
  return last == '!' || last == '?' || (last == ',' && n_small > 0)
         || (n_small >= 3 && (last == '.' || last == ':')) || n_small >= 9
         || g_str_has_prefix (text, "//") || g_str_has_prefix (text, "http");
}

static char *
strip_markup (const char *text)
{
  g_autofree char *plain = orderly_pattern_remove (ORDERLY_PATTERN_MARKUP, text);

  return orderly_text_squeeze (plain);
}

static void
trim_end (char *text, const char *marks)
{
  gsize length = strlen (text);

  while (length > 0 && strchr (marks, text[length - 1]) != NULL)
    text[--length] = '\0';
}

/* The end of “3 platoons, each with:”. */
static void
cut_lead_in (OrderlyLine *line)
{
  g_autoptr (GMatchInfo) info = orderly_pattern_match (ORDERLY_PATTERN_LEAD_IN, line->text);

  if (info != NULL && orderly_lexicon_read (line->text).size != ORDERLY_SIZE_UNKNOWN)
    orderly_pattern_cut (line->text, info);
}

/* @list_depth is carried from line to line. */
void
orderly_line_read (OrderlyLine *line, const char *text, int *list_depth)
{
  g_autofree char *clean = NULL;
  g_autofree char *plain = NULL;

  line->layout = (OrderlyLayout){ ORDERLY_NO_HEADING };
  text = skip_indent (text, &line->layout.indent);
  clean = orderly_decode_is_plain (text) ? g_strdup (text) : orderly_decode_clean (text, -1);
  if (strlen (clean) > LONGEST_LINE)
    {
      line->is_prose = TRUE;
      line->text = g_steal_pointer (&clean);
      return;
    }

  if (*list_depth > 0 || strchr (clean, '[') != NULL)
    follow_lists (line, clean, list_depth);
  plain = strip_markup (skip_bullets (line, skip_heading (line, clean)));
  line->text = g_strdup (line->layout.bullet == 0 ? skip_bullets (line, plain) : plain);
  trim_end (line->text, line->layout.heading < BOLD_HEADING ? "#= " : "*_~= ");
  cut_number (line);
  cut_lead_in (line);

  line->is_prose = *line->text != '\0' && line->layout.bullet == 0 && is_sentence (line->text);
  if (!line->is_prose)
    trim_end (line->text, ":,; ");
}

void
orderly_line_clear (OrderlyLine *line)
{
  g_clear_pointer (&line->text, g_free);
}
