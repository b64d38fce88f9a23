#include "orderly-outline-line.h"

#include "orderly-decode.h"
#include "orderly-error.h"
#include "orderly-lexicon.h"
#include "orderly-pattern.h"

#include <glib/gi18n.h>

#define MOST_MEGABYTES 8 /* more could not be read, and so refused, in two seconds */
#define LONGEST_LINE 1000
#define TAB_WIDTH 4
#define LEAST_CENTRING 8
#define BOLD_HEADING 7
#define BULLETS "-*+•◦▪▫‣⁃·●○■□–—→➤►\uf0b7\uf0a7"

/* Quoting marks and the lines of a drawn tree count as spaces. */
static const char *
skip_indent (const char *text, int *indent)
{
  for (;; text = g_utf8_next_char (text))
    {
      gunichar c = g_utf8_get_char (text);
      gboolean is_drawn =
          (c >= 0x2500 && c < 0x2580) || c == '|' || c == '>' || (c == ':' && text[1] != ' ');

      if (c == '\t')
        *indent += TAB_WIDTH - *indent % TAB_WIDTH;
      else if (g_unichar_isspace (c) || is_drawn
               || (strchr ("+`\\", *text) != NULL && *text != '\0' && text[1] == '-'))
        ++*indent;
      else if (c != 0x200b && c != 0xfeff)
        return text;
    }
}

/* BBCode nests its lists by tags alone. */
static void
follow_lists (OrderlyLine *line, const char *text, int *list_depth)
{
  int depth = *list_depth;

  for (const char *p = strchr (text, '['); p != NULL; p = strchr (p + 1, '['))
    {
      int closes = p[1] == '/';
      g_autofree char *tag =
          g_ascii_strdown (p + 1 + closes, (gssize)strcspn (p + 1 + closes, "[]="));

      if (orderly_lexicon_is_among ("list ul ol indent", tag))
        *list_depth = CLAMP (*list_depth + 1 - 2 * closes, 0, 1000);
      if (!closes && orderly_lexicon_is_among ("* li indent", tag))
        depth = *list_depth;
    }
  if (depth > 0)
    line->indent = depth * 2 * TAB_WIDTH;
}

static const char *
skip_heading (OrderlyLine *line, const char *text)
{
  gsize n_marks = strspn (text, *text == '#' ? "#" : "=");

  if (n_marks > 0 && (text[n_marks] == ' ' || n_marks > 1))
    line->heading = (int)MIN (n_marks, BOLD_HEADING - 1);
  else if (line->indent == 0 && strchr ("*_['", *text) != NULL
           && orderly_pattern_is_in (ORDERLY_PATTERN_BOLD, text))
    line->heading = BOLD_HEADING;
  return line->heading < BOLD_HEADING ? text + n_marks : text;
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

      line->bullet = c < 0x80 && c != 'o' ? '-' : (int)c;
      line->indent += count > 0;
      text = next + strspn (next, " ");
    }
  return text;
}

/* The number of “1. Kompanie” is part of its name, and that of “1. A Company” only a list's. */
static const char *
skip_label (OrderlyLine *line, const char *text)
{
  g_autoptr (GMatchInfo) info = orderly_pattern_match (ORDERLY_PATTERN_LABEL, text);
  g_auto (GStrv) parts = info != NULL ? g_match_info_fetch_all (info) : NULL;
  const char *rest = parts != NULL ? text + strlen (parts[0]) : text;
  OrderlyMeaning meaning = orderly_lexicon_read (parts != NULL ? rest : NULL);
  char first = 0;

  if (parts == NULL || line->bullet != 0)
    return text;

  /* A kind of number goes by the first of its series and its stop, as no code point does. */
  first = (char)(!g_ascii_isalpha (*parts[1])           ? '1'
                 : strchr ("IVXivx", *parts[1]) != NULL ? 'I'
                                                        : 'A');
  line->bullet =
      -((g_ascii_islower (*parts[1]) ? g_ascii_tolower (first) : first) << 8 | (*parts[2] == ')'));
  line->is_numbered = TRUE;
  line->label = (int)g_ascii_strtoll (parts[1], NULL, 10);
  for (const char *p = *parts[1] == '\0' ? parts[3] : ""; *p != '\0'; p++)
    line->indent += *p == '.';
  return *parts[2] == '.' && meaning.size != ORDERLY_SIZE_UNKNOWN && !meaning.is_side
                 && !g_ascii_islower (*text) && !g_ascii_isdigit (*rest) && rest[1] != ' '
                 && rest[1] != '.'
             ? text
             : rest;
}

/* @list_depth is carried from line to line. The text is NULL if there is nothing but markup. */
static void
read_line (OrderlyLine *line, const char *text, int *list_depth, OrderlyDraft *draft)
{
  g_autofree char *clean = NULL;
  g_autofree char *spaced = NULL;
  g_autofree char *plain = NULL;
  const char *tab = NULL;
  gsize length = 0;

  text = skip_indent (text, &line->indent);
  tab = strrchr (text, '\t');
  clean = orderly_decode_clean (text, -1);
  if (strlen (clean) > LONGEST_LINE)
    {
      orderly_draft_doubt (draft, _ ("Left out, being too long for a list"), line->number, clean);
      return;
    }

  follow_lists (line, clean, list_depth);
  if (tab != NULL && strpbrk (tab, "0123456789") != NULL
      && tab[strspn (tab, "\t0123456789x() ")] == '\0')
    orderly_draft_doubt (draft, _ ("No header says what the number beside these is"), line->number,
                         clean);
  spaced = orderly_pattern_replace (ORDERLY_PATTERN_MARKUP_SPACE, clean, " ");
  plain = orderly_pattern_replace (ORDERLY_PATTERN_MARKUP,
                                   skip_bullets (line, skip_heading (line, spaced)), "");
  for (length = strlen (plain); length > 0 && strchr ("#=*_~-:; ", plain[length - 1]) != NULL;
       length--)
    line->leads_on |= plain[length - 1] == ':';
  plain[length] = '\0';
  text = g_strchug (plain);
  line->text = orderly_draft_keep (
      draft, skip_label (line, line->bullet == 0 ? skip_bullets (line, text) : text));
}

/* A line that breaks off within brackets, or after “and”, goes on in the next. */
static gboolean
runs_on (const OrderlyLine *line, const OrderlyLine *next)
{
  const char *bracket = strrchr (line->text, '(');

  return next->number <= line->number + 3 && next->bullet == 0 && next->n_blanks == 0
         && strlen (line->text) < LONGEST_LINE
         && ((bracket != NULL && strchr (bracket, ')') == NULL
              && (next->indent > line->indent
                  || strcspn (next->text, ")") < strcspn (next->text, "(")))
             || g_str_has_suffix (line->text, " &") || g_str_has_suffix (line->text, " and")
             || (g_str_has_suffix (line->text, ",") && next->indent > line->indent));
}

/* Takes out what would pass for structure: double spacing, and the indents of a centred title. */
static void
even_out (GArray *lines)
{
  int spacing = G_MAXINT;
  int margin = G_MAXINT;
  gboolean is_centred = TRUE;

  for (guint i = 0; i < lines->len; i++)
    {
      if (i > 0)
        spacing = MIN (spacing, g_array_index (lines, OrderlyLine, i).n_blanks);
      margin = MIN (margin, g_array_index (lines, OrderlyLine, i).indent);
    }
  for (guint i = 0; i < lines->len; i++)
    {
      OrderlyLine *line = &g_array_index (lines, OrderlyLine, i);

      is_centred &= line->indent >= margin + LEAST_CENTRING && line->bullet == 0;
      line->is_centred = is_centred;
      line->indent = is_centred ? margin : line->indent;
      line->follows_gap = i == 0 || line->n_blanks > spacing;
      line->heads_list =
          line->leads_on || (i + 1 < lines->len && line->bullet == 0 && line[1].bullet != 0);
    }
}

/* A rule under a line that begins a paragraph makes a heading of it. */
static void
underline (OrderlyLine *line, const char *rule, int number)
{
  if (line->number == number - 1 && line->n_blanks > 0 && line->bullet == 0
      && strspn (rule, "-=~") >= 3)
    line->heading = MIN (line->heading, *rule == '=' ? 1 : 2);
}

GArray *
orderly_line_list (const char *text, OrderlyDraft *draft, GError **error)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (OrderlyLine));
  int n_blanks = 1;
  int list_depth = 0;

  if (strlen (text) > (gsize)MOST_MEGABYTES << 20
      && !orderly_reject (error, _ ("The list is longer than the limit of %d MB"), MOST_MEGABYTES))
    return NULL;
  for (int number = 1, n_lines = 0; *text != '\0'; number++)
    {
      gsize length = strcspn (text, "\n");
      g_autofree char *copy = length > 0 ? g_strndup (text, length) : NULL;
      OrderlyLine line = { number, ORDERLY_NO_HEADING, .n_blanks = n_blanks };
      OrderlyLine *last =
          lines->len > 0 ? &g_array_index (lines, OrderlyLine, lines->len - 1) : NULL;

      n_lines += length > 0;
      if (!orderly_draft_may_go_on (error)
          || (n_lines > ORDERLY_MOST_ROWS
              && !orderly_reject (error, _ ("It has more than the limit of %d lines"),
                                  ORDERLY_MOST_ROWS)))
        return NULL;
      if (copy != NULL)
        read_line (&line, copy, &list_depth, draft);
      if (line.text == NULL && last != NULL)
        underline (last, text, number);
      else if (last != NULL && runs_on (last, &line))
        {
          g_autofree char *both = g_strjoin (" ", last->text, line.text, NULL);

          last->text = orderly_draft_keep (draft, both);
          orderly_draft_note (draft, _ ("Joined to the line before"), number, line.text);
        }
      else if (line.text != NULL)
        g_array_append_val (lines, line);
      n_blanks = line.text == NULL ? n_blanks + 1 : 0;
      text += length + (text[length] == '\n');
    }
  even_out (lines);
  return g_steal_pointer (&lines);
}
