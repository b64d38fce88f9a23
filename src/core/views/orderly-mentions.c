#include "orderly-mentions.h"

#include <string.h>

typedef struct
{
  GPtrArray *names;
  gboolean is_sorted;
} Index;

struct OrderlyMentions
{
  Index allowed;
  Index forbidden;
};

OrderlyMentions *
orderly_mentions_new (void)
{
  OrderlyMentions *mentions = g_new0 (OrderlyMentions, 1);

  mentions->allowed.names = g_ptr_array_new ();
  mentions->forbidden.names = g_ptr_array_new ();
  return mentions;
}

void
orderly_mentions_free (OrderlyMentions *mentions)
{
  g_ptr_array_unref (mentions->allowed.names);
  g_ptr_array_unref (mentions->forbidden.names);
  g_free (mentions);
}

static void
add (Index *index, const char *name)
{
  g_ptr_array_add (index->names, (char *)name);
  index->is_sorted = FALSE;
}

void
orderly_mentions_allow (OrderlyMentions *mentions, const char *name)
{
  add (&mentions->allowed, name);
}

void
orderly_mentions_forbid (OrderlyMentions *mentions, const char *name)
{
  add (&mentions->forbidden, name);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(const char *const *)a, *(const char *const *)b);
}

/* Of names that agree before @depth, the first whose byte there is at least @byte. */
static guint
bisect (const GPtrArray *names, guint low, guint high, gsize depth, guint byte)
{
  while (low < high)
    {
      guint middle = low + (high - low) / 2;

      if (((const guchar *)names->pdata[middle])[depth] < byte)
        low = middle + 1;
      else
        high = middle;
    }
  return low;
}

/* The length of the longest name that @text begins with, or 0. Only ASCII letters join a word,
 * since other scripts need not put spaces round a name. */
static gsize
measure_longest (Index *index, const char *text, gboolean must_end_word)
{
  guint low = 0;
  guint high = index->names->len;
  gsize longest = 0;

  if (!index->is_sorted)
    g_ptr_array_sort (index->names, compare_names);
  index->is_sorted = TRUE;

  for (gsize depth = 0; low < high && text[depth] != '\0'; depth++)
    {
      low = bisect (index->names, low, high, depth, (guchar)text[depth]);
      high = bisect (index->names, low, high, depth, (guchar)text[depth] + 1U);
      if (low < high && ((const char *)index->names->pdata[low])[depth + 1] == '\0'
          && !(must_end_word && g_ascii_isalnum (text[depth + 1])))
        longest = depth + 1;
    }
  return longest;
}

static gboolean
is_within_allowed (OrderlyMentions *mentions, const char *text, gsize start, gsize end)
{
  for (gsize at = 0; at <= start; at++)
    if (at + measure_longest (&mentions->allowed, text + at, FALSE) >= end)
      return TRUE;
  return FALSE;
}

gboolean
orderly_mentions_find_forbidden (OrderlyMentions *mentions, const char *text)
{
  for (gsize at = 0; text[at] != '\0'; at++)
    {
      gboolean begins_word = at == 0 || !g_ascii_isalnum (text[at - 1]);
      gsize length = begins_word ? measure_longest (&mentions->forbidden, text + at, TRUE) : 0;

      if (length > 0 && !is_within_allowed (mentions, text, at, at + length))
        return TRUE;
    }
  return FALSE;
}
