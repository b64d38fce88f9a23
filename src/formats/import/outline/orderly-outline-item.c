#include "orderly-outline-item.h"

#include "orderly-outline-pattern.h"

/* Whichever of the pattern's groups holds the number, the last that matched is the one. */
static gboolean
cut_count (OrderlyItem *item, OrderlyPattern pattern)
{
  g_autoptr (GMatchInfo) info = orderly_pattern_match (pattern, item->name);
  g_autofree char *digits =
      info != NULL ? g_match_info_fetch (info, g_match_info_get_match_count (info) - 1) : NULL;

  if (digits == NULL)
    return FALSE;
  item->count = (int)MIN (g_ascii_strtoull (digits, NULL, 10), G_MAXINT);
  orderly_pattern_cut (item->name, info);
  return TRUE;
}

/* “4 Shermans” and “3 rifle platoons” are counted, but not “1 Platoon”, “3 Commando” or “6 pdr”.
 * @rest is what follows the number. */
static gboolean
is_countable (const char *rest)
{
  OrderlyMeaning meaning = orderly_lexicon_read (rest);

  if (orderly_lexicon_is_calibre (rest))
    return FALSE;
  if (meaning.size != ORDERLY_SIZE_UNKNOWN && meaning.size < ORDERLY_SIZE_SECTION)
    return meaning.is_plural;
  return meaning.is_plural || g_ascii_islower (*rest)
         || (meaning.arm != ORDERLY_ARM_NONE && meaning.size == ORDERLY_SIZE_UNKNOWN);
}

/* A count with no ×, in figures or as a word. */
static void
cut_bare_count (OrderlyItem *item)
{
  static const char *const words[] = { "one ", "two ",   "three ", "four ", "five ",
                                       "six ", "seven ", "eight ", "nine ", "ten " };
  const char *gap = strchr (item->name, ' ');

  if (gap == NULL)
    return;
  if (g_ascii_isdigit (*item->name)
      && orderly_pattern_is_in (ORDERLY_PATTERN_BARE_COUNT, item->name) && is_countable (gap + 1)
      && cut_count (item, ORDERLY_PATTERN_BARE_COUNT))
    {
      item->may_be_numbered =
          g_ascii_isupper (*item->name) && !orderly_lexicon_read (item->name).is_plural;
      return;
    }
  for (int i = 0; i < (int)G_N_ELEMENTS (words) && item->count < 0; i++)
    if (g_ascii_strncasecmp (item->name, words[i], strlen (words[i])) == 0
        && is_countable (gap + 1))
      {
        item->count = i + 1;
        memmove (item->name, gap + 1, strlen (gap));
      }
}

static void
cut_settings (OrderlyItem *item)
{
  g_autoptr (GStrvBuilder) details = g_strv_builder_new ();

  for (GMatchInfo *info = NULL;
       (info = orderly_pattern_match (ORDERLY_PATTERN_SETTING, item->name)) != NULL;
       g_match_info_unref (info))
    {
      g_autofree char *name = g_match_info_fetch (info, 1);
      g_autofree char *value = g_match_info_fetch (info, g_match_info_get_match_count (info) - 1);

      g_strv_builder_add_many (details, name, value, NULL);
      orderly_pattern_cut (item->name, info);
    }
  item->details = g_strv_builder_end (details);
}

/* Blank text is no item, so every item has a name. */
static void
add_item (GArray *items, const char *text)
{
  OrderlyItem item = { NULL, -1 };
  g_autoptr (GMatchInfo) points = NULL;

  if (text[strspn (text, " ")] == '\0')
    return;

  item.name = g_strdup (text);
  if (strchr (text, '=') != NULL)
    cut_settings (&item);
  points = orderly_pattern_match (ORDERLY_PATTERN_POINTS, item.name);
  if (points != NULL)
    orderly_pattern_cut (item.name, points);
  if (!cut_count (&item, ORDERLY_PATTERN_COUNT_BEFORE))
    cut_count (&item, ORDERLY_PATTERN_COUNT_AFTER);
  if (item.count < 0)
    cut_bare_count (&item);
  if (*g_strstrip (item.name) == '\0')
    {
      g_free (item.name);
      item = (OrderlyItem){ g_strdup (text), -1, item.details };
    }
  item.meaning = orderly_lexicon_read (item.name);
  g_array_append_val (items, item);
}

static void
clear_item (OrderlyItem *item)
{
  g_free (item->name);
  g_strfreev (item->details);
}

/* The first that is not in brackets, as that of “(player: Ann)” is; or NULL. */
static const char *
find_colon (const char *text)
{
  int depth = 0;

  for (; *(text += strcspn (text, "():")) != '\0'; text++)
    if (*text != ':')
      depth = MAX (0, depth + (*text == '(' ? 1 : -1));
    else if (depth == 0 && text[1] == ' ')
      return text;
  return NULL;
}

/* Most lines have one OrderlyItem. “A Company: HQ, 3 x integrated” has a first that is above the
 * rest. */
GArray *
orderly_line_list_items (const OrderlyLine *line, gboolean *first_is_above)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (OrderlyItem));
  const char *colon = find_colon (line->text);
  const char *rest = line->text;
  g_auto (GStrv) parts = NULL;

  g_array_set_clear_func (items, (GDestroyNotify)clear_item);
  *first_is_above = colon != NULL
                    && (orderly_pattern_is_in (ORDERLY_PATTERN_COUNT_BEFORE, colon + 2)
                        || orderly_pattern_is_in (ORDERLY_PATTERN_NEXT_ITEM, colon));
  if (*first_is_above)
    {
      g_autofree char *first = g_strndup (rest, (gsize)(colon - rest));

      add_item (items, first);
      *first_is_above = items->len > 0;
      rest = colon + 2;
    }

  parts = orderly_pattern_split (ORDERLY_PATTERN_NEXT_ITEM, rest);
  for (int i = 0; parts[i] != NULL; i++)
    add_item (items, parts[i]);
  return items;
}
