#include "orderly-outline-item.h"

#include "orderly-pattern.h"

#include <glib/gi18n.h>

#define MOST_HEAD_WORDS 6

/* One thing's words, taken apart. */
typedef struct
{
  char *name;
  int count; /* or ORDERLY_UNSAID, as is the next */
  int troops;
  int number;
  int bracketed;
  OrderlyMeaning meaning;
} Words;

static void
clear_words (Words *words)
{
  g_free (words->name);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Words, clear_words)

static gboolean
is_formation (OrderlyMeaning meaning)
{
  return meaning.size != ORDERLY_SIZE_UNKNOWN && meaning.size != ORDERLY_SIZE_SECTION
         && !meaning.is_leader;
}

gboolean
orderly_item_is_formation (const OrderlyItem *item)
{
  return item->says == ORDERLY_SAYS_NAME && is_formation (item->meaning);
}

/* A number with no × is a count only where it cannot be a name: “4 Shermans”, “3 Rifle Platoons”
 * and “2 rifle teams”, but not “2 Platoon” or “11 Hussars”. */
static void
read_number_before (Words *words)
{
  g_autofree char *rest = g_strdup (words->name);
  int number = orderly_pattern_cut_number (ORDERLY_PATTERN_NUMBER_BEFORE, rest);
  OrderlyMeaning meaning = orderly_lexicon_read (rest);
  const char *gap =
      g_strrstr_len (rest, MAX (1, (gssize)orderly_lexicon_measure_head (rest)) - 1, " ");
  gboolean is_small = g_ascii_islower (gap != NULL ? gap[1] : *rest);

  if (meaning.is_plural || !g_ascii_isdigit (*words->name) || (meaning.is_leader && number == 1)
      || (is_formation (meaning) ? number == 1 && is_small && gap != NULL
          : number > ORDERLY_MOST_BARE_COUNT
              ? is_small && (g_str_has_suffix (rest, "s") || g_str_has_suffix (rest, "men"))
              : is_small
                    || (meaning.equipment != NULL
                        && (meaning.size == ORDERLY_SIZE_UNKNOWN || meaning.n_words > 2))))
    words->count = orderly_pattern_cut_number (ORDERLY_PATTERN_NUMBER_BEFORE, words->name);
  else if (meaning.size == ORDERLY_SIZE_UNKNOWN || (is_small && gap != NULL))
    words->number = number;
}

/* After a body of troops that has been counted already, a count can only be its strength. */
static void
read_count_after (Words *words)
{
  gboolean is_bracketed = strpbrk (words->name, "([") != NULL;
  OrderlyMeaning meaning = orderly_lexicon_read (words->name);
  int number = words->count < 0 || meaning.size != ORDERLY_SIZE_UNKNOWN
                   ? orderly_pattern_cut_number (ORDERLY_PATTERN_COUNT_AFTER, words->name)
                   : ORDERLY_UNSAID;

  if (words->count >= 0)
    words->troops = MAX (words->troops, number);
  else if (number > 0 && is_formation (meaning) && !meaning.is_plural
           && (is_bracketed || meaning.equipment != NULL))
    words->bracketed = number;
  else
    words->count = number;
}

static Words
read_words (const char *text, gsize length)
{
  Words words = { g_strndup (text, length), ORDERLY_UNSAID, ORDERLY_UNSAID };

  orderly_pattern_cut_number (ORDERLY_PATTERN_POINTS, words.name);
  words.count = orderly_pattern_cut_number (ORDERLY_PATTERN_COUNT_BEFORE, words.name);
  if (words.count < 0 && orderly_pattern_is_in (ORDERLY_PATTERN_NUMBER_BEFORE, words.name))
    read_number_before (&words);
  words.troops = orderly_pattern_cut_number (ORDERLY_PATTERN_STRENGTH, words.name);
  if (orderly_pattern_is_in (ORDERLY_PATTERN_COUNT_AFTER, words.name))
    read_count_after (&words);
  if (g_str_has_suffix (g_strstrip (words.name), ",")
      || (words.count >= 0 && g_str_has_suffix (words.name, ".")))
    words.name[strlen (words.name) - 1] = '\0';
  words.meaning = orderly_lexicon_read (words.name);
  return words;
}

/* Where the items of a list go. */
typedef struct
{
  const OrderlyLine *line;
  OrderlyDraft *draft;
  GPtrArray *items;
} Reader;

static OrderlyItem *
add_item (const Reader *reader, const Words *words, OrderlyItem *parent)
{
  OrderlyItem item = {
    reader->line,
    orderly_draft_add (reader->draft, NULL, ORDERLY_ENTRY_UNIT, words->name, reader->line->number),
    .meaning = words->meaning,
    .is_counted = words->count >= 0,
    .is_each = reader->line->leads_on,
    .number = words->number,
    .bracketed = words->bracketed,
    .parent = parent,
  };

  /* “1/Karst Regiment” is one of its battalions. */
  if (item.meaning.size == ORDERLY_SIZE_REGIMENT
      && words->name[strspn (words->name, "0123456789IV.")] == '/')
    item.meaning.size = ORDERLY_SIZE_BATTALION;
  if (item.entry->name == NULL)
    item.entry->name = reader->line->text;
  item.entry->copies = item.is_counted ? words->count : 1;
  item.entry->troops = words->troops;
  g_ptr_array_add (reader->items, g_memdup2 (&item, sizeof item));
  return reader->items->pdata[reader->items->len - 1];
}

/* What is counted is a thing of its own. In a unit's list of contents, so is whatever has a name
 * that is known; the rest, as in “3 x rifle team, veteran”, belongs to the thing before it. */
static gboolean
is_thing (const Words *words, gboolean is_contents)
{
  return words->count >= 0
         || (is_contents
             && (words->meaning.size != ORDERLY_SIZE_UNKNOWN || words->meaning.is_leader
                 || words->number > 0
                 || (words->meaning.arm != ORDERLY_ARM_NONE
                     && !g_str_has_prefix (words->name, "with "))
                 || orderly_pattern_is_in (ORDERLY_PATTERN_ORDINAL, words->name)));
}

/* An array of Words. What follows “with” or a colon is a thing's own equipment. */
static GArray *
split_list (const char *text, gboolean is_contents)
{
  GArray *list = g_array_new (FALSE, FALSE, sizeof (Words));
  g_autoptr (GMatchInfo) info =
      strstr (text, ": ") == NULL ? orderly_pattern_match (ORDERLY_PATTERN_NEXT_ITEM, text) : NULL;
  gboolean is_described = FALSE;
  int from = 0;
  Words words;

  g_array_set_clear_func (list, (GDestroyNotify)clear_words);
  for (int start = 0, end = 0; info != NULL && g_match_info_matches (info);)
    {
      int next = (int)strlen (text);
      g_auto (Words) part = { 0 };

      g_match_info_fetch_pos (info, 0, &start, &end);
      if (g_match_info_next (info, NULL))
        g_match_info_fetch_pos (info, 0, &next, NULL);
      part = read_words (text + end, (gsize)(next - end));
      is_described |= !is_contents && part.count < 0;
      if (!is_thing (&part, is_contents)
          || (is_described && !orderly_pattern_is_in (ORDERLY_PATTERN_COUNT_BEFORE, text + end))
          || (text[start] == ' ' && part.count < 0 && list->len == 0 && !g_ascii_isdigit (*text))
          || (text[start] == ' ' && g_strstr_len (text + from, start - from, " with ") != NULL))
        continue;
      words = read_words (text + from, (gsize)(start - from));
      g_array_append_val (list, words);
      from = end;
    }
  words = read_words (text + from, strlen (text + from));
  g_array_append_val (list, words);
  return list;
}

static void
add_list (const Reader *reader, const GArray *list, OrderlyItem *parent)
{
  for (guint i = 0; i < list->len; i++)
    if (*g_array_index (list, Words, i).name != '\0')
      add_item (reader, &g_array_index (list, Words, i), parent);
}

/* “A Company: HQ, 3 x afv”, “2 platoons of 4 Shermans” or “3 platoons, each with:”, if the words
 * from @start to @end part a unit from its contents. */
static gboolean
read_contents (const Reader *reader, const char *text, int start, int end)
{
  g_auto (Words) head = { 0 };
  const char *mark = text + start + (text[start] == ' ');
  const char *bracket = g_strrstr_len (text, start, "(");
  gboolean is_each =
      g_strstr_len (mark, end - start, "each") != NULL || g_str_has_suffix (text, " each");
  gboolean is_plain = *mark == ':' || (*mark != ',' && *mark != '(' && !g_ascii_isalpha (*mark));
  g_autofree char *rest = g_strndup (text + end, strlen (text + end)
                                                     - (g_str_has_suffix (text + end, " each")
                                                            ? strlen (" each")
                                                            : *mark == '(' && text[end] != '\0'));
  g_autoptr (GArray) list = NULL;
  gboolean is_counted = FALSE;

  if ((bracket != NULL && memchr (bracket, ')', (gsize)(text + start - bracket)) == NULL)
      || (*mark == '(' && !g_str_has_suffix (text, ")")))
    return FALSE;
  head = read_words (text, (gsize)start);
  if (*head.name == '\0'
      || !(is_formation (head.meaning) || is_each || (is_plain && head.count < 0))
      || (*mark == ',' && head.count >= 0 && !is_each && text[end - 2] == ','))
    return FALSE;

  list = split_list (rest, *mark != ',' || text[end - 2] != ',');
  for (guint i = 0; i < (is_plain ? list->len : 1); i++)
    is_counted |= g_array_index (list, Words, i).count >= 0;
  if (*rest != '\0' && !is_counted
      && !(*mark == ':' && list->len > 1 && !g_array_index (list, Words, 0).meaning.is_leader)
      && !(is_plain && list->len > 2))
    return FALSE;
  add_item (reader, &head, NULL)->is_each = is_each || *rest == '\0';
  add_list (reader, list, reader->items->pdata[reader->items->len - 1]);
  return TRUE;
}

static void
read_things (const Reader *reader, const char *text)
{
  g_autofree char *unit = g_strdup (text);
  gboolean is_one = orderly_pattern_cut_number (ORDERLY_PATTERN_STRENGTH, unit) >= 0
                    && strpbrk (unit, ":,") == NULL;
  g_autoptr (GMatchInfo) info =
      is_one ? NULL : orderly_pattern_match (ORDERLY_PATTERN_CONTENTS, text);
  g_autoptr (GArray) list = NULL;

  for (int i = 0, start = 0, end = 0;
       i < MOST_HEAD_WORDS && info != NULL && g_match_info_matches (info);
       i++, g_match_info_next (info, NULL))
    if (g_match_info_fetch_pos (info, 0, &start, &end) && read_contents (reader, text, start, end))
      return;
  list = split_list (text + strspn (text, ":, "), FALSE);
  add_list (reader, list, NULL);
}

/* By its small words and how it ends. What is in brackets does not count. */
static gboolean
is_sentence (const char *text, gboolean leads_on)
{
  const char *last = text + strlen (text) - (*text != '\0');
  int n_small = 0;
  int depth = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      depth += (*p == '(') - (*p == ')');
      n_small += depth <= 0 && *p == ' ' && g_unichar_islower (g_utf8_get_char (p + 1));
    }
  return *last == '!' || *last == '?' || n_small >= 5
         || (n_small >= 3 && (*last == '.' || leads_on))
         || (n_small >= 2 && orderly_pattern_is_in (ORDERLY_PATTERN_SPEECH, text))
         || (*last == ',' && n_small > 0) || g_str_has_prefix (text, "//")
         || g_str_has_prefix (text, "http") || (*text == '(' && strchr (text, ')') == last);
}

char *
orderly_item_find_side_word (const char *text)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,.:()'", -1);

  for (int i = 0; words[i] != NULL; i++)
    if (orderly_lexicon_read (words[i]).is_side && !g_ascii_islower (*words[i]))
      return g_strdup (words[i]);
  return NULL;
}

/* “Side: Ruritania”, “Green side”, “British forces”, “The Poles fielded:” or “vs”. */
static void
read_side (const Reader *reader, OrderlyItem *item, const char *text)
{
  const char *name = item->entry->name;
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autoptr (GMatchInfo) label = orderly_pattern_match (ORDERLY_PATTERN_SIDE, name);
  g_autofree char *word = item->meaning.mentions_side && reader->line->heads_list
                                  && (reader->line->leads_on || item->says == ORDERLY_SAYS_SENTENCE
                                      || orderly_pattern_is_in (ORDERLY_PATTERN_SPEECH, text))
                                  && item->meaning.size <= ORDERLY_SIZE_ARMY
                              ? orderly_item_find_side_word (text)
                              : NULL;
  int end = 0;

  if (orderly_lexicon_is_among ("vs vs. v v. versus gegen contre", lower))
    item->says = ORDERLY_SAYS_VERSUS;
  else if ((label != NULL && g_match_info_fetch_pos (label, 0, NULL, &end)
            && item->says == ORDERLY_SAYS_NAME)
           || item->meaning.is_side)
    {
      item->entry->name += end;
      item->says = ORDERLY_SAYS_SIDE;
    }
  else if (word != NULL
           && (item->says == ORDERLY_SAYS_SENTENCE || item->meaning.arm == ORDERLY_ARM_NONE))
    {
      item->entry->name = orderly_draft_keep (reader->draft, word);
      item->says = ORDERLY_SAYS_SIDE;
      orderly_draft_doubt (reader->draft, _ ("These were taken as sides"), reader->line->number,
                           text);
    }
}

/* Of an item that counts nothing. A name with a remark after it keeps only the name. */
static void
read_remark (const Reader *reader, OrderlyItem *item)
{
  const char *text = item->entry->name;
  gsize length = orderly_lexicon_measure_head (text);
  g_autofree char *head = g_strndup (text, length);
  OrderlyMeaning meaning = orderly_lexicon_read (head);

  if (!is_sentence (text, reader->line->leads_on))
    return;
  if (text[length] == '\0' || meaning.n_words > MOST_HEAD_WORDS || is_sentence (head, FALSE)
      || !(meaning.size != ORDERLY_SIZE_UNKNOWN || meaning.is_side || meaning.is_leader
           || (meaning.arm != ORDERLY_ARM_NONE && text[length] != ',')
           || (reader->line->bullet != 0 && text[length] != ',')))
    item->says = ORDERLY_SAYS_SENTENCE;
  else if (meaning.n_words > 0)
    {
      item->entry->name = orderly_draft_keep (reader->draft, head);
      item->meaning = meaning;
      (strpbrk (text + length, "0123456789") != NULL ? orderly_draft_doubt : orderly_draft_note) (
          reader->draft, _ ("Remarks after these names were left out"), reader->line->number, text);
    }
}

static GArray *
cut_settings (OrderlyDraft *draft, char *text)
{
  OrderlyEntry holder = { 0 };

  for (GMatchInfo *info = NULL;
       (info = orderly_pattern_match (ORDERLY_PATTERN_SETTING, text)) != NULL;
       g_match_info_unref (info))
    {
      g_autofree char *name = g_match_info_fetch (info, 1);
      g_autofree char *value = g_match_info_fetch (info, g_match_info_get_match_count (info) - 1);
      OrderlyDetail detail = { orderly_draft_keep (draft, name),
                               orderly_draft_keep (draft, value) };

      if (detail.value != NULL)
        orderly_entry_add_detail (&holder, detail);
      orderly_pattern_cut (text, info);
    }
  return holder.details;
}

void
orderly_item_read_line (const OrderlyLine *line, OrderlyDraft *draft, GPtrArray *items)
{
  Reader reader = { line, draft, items };
  g_autofree char *whole = g_strconcat (line->text, line->leads_on ? ":" : NULL, NULL);
  g_autofree char *text = g_strdup (line->text);
  OrderlySays says = orderly_pattern_is_in (ORDERLY_PATTERN_FIGURE, whole) ? ORDERLY_SAYS_FIGURE
                     : orderly_pattern_is_in (ORDERLY_PATTERN_RATING, whole)
                         ? ORDERLY_SAYS_DESCRIPTION
                         : ORDERLY_SAYS_NAME;
  GArray *details = cut_settings (draft, text);
  guint index = items->len;
  OrderlyItem *first = NULL;

  orderly_pattern_cut_number (ORDERLY_PATTERN_POINTS, text);
  if (says == ORDERLY_SAYS_NAME)
    read_things (&reader, text);
  if (reader.items->len == index)
    add_item (&reader, &(Words){ text, ORDERLY_UNSAID, ORDERLY_UNSAID }, NULL)->says =
        MAX (says, ORDERLY_SAYS_FIGURE);
  first = items->pdata[index];
  first->entry->details = details;
  if (first->says != ORDERLY_SAYS_NAME)
    return;

  if (first->meaning.is_total
      || (items->len > index + 1
          && orderly_pattern_is_in (ORDERLY_PATTERN_SPEECH, first->entry->name) && !line->leads_on
          && strchr (text, ':') == NULL))
    {
      first->says = first->meaning.is_total ? ORDERLY_SAYS_TOTAL : ORDERLY_SAYS_SENTENCE;
      g_ptr_array_set_size (items, (int)index + 1);
    }
  else if (first->meaning.size == ORDERLY_SIZE_UNKNOWN && first->meaning.arm == ORDERLY_ARM_NONE
           && !first->meaning.is_side && !first->is_counted
           && orderly_pattern_is_in (ORDERLY_PATTERN_VALUE, text))
    {
      first->says = ORDERLY_SAYS_DESCRIPTION;
      first->is_doubted = g_ascii_isdigit (text[strlen (text) - 1]);
      if (first->is_doubted)
        orderly_draft_doubt (
            draft, _ ("Left out as ratings. If the number is a count, write it first, as in “3 x”"),
            line->number, text);
    }
  else if (!first->is_counted
           || (!g_ascii_isdigit (*text)
               && orderly_pattern_is_in (ORDERLY_PATTERN_SPEECH, first->entry->name)))
    read_remark (&reader, first);
  if (!first->is_counted && first->says <= ORDERLY_SAYS_SENTENCE)
    read_side (&reader, first, text);
}
