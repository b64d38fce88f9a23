#include "orderly-news.h"

#include "orderly-contact.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
set_key (OrderlyNewsItem *item, const char *facts)
{
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA1, facts, -1);

  g_strlcpy (item->key, digest, sizeof item->key);
}

void
orderly_news_add (GArray *news, const OrderlyNewsItem *item, const char *format, ...)
{
  g_autoptr (GString) facts = NULL;
  va_list arguments;

  if (item->unit->thing.removed)
    return;

  facts = g_string_new (NULL);
  g_string_printf (facts, "%s %d ", item->unit->thing.id, item->turn);
  va_start (arguments, format);
  g_string_append_vprintf (facts, format, arguments);
  va_end (arguments);
  g_array_append_vals (news, item, 1);
  set_key (&g_array_index (news, OrderlyNewsItem, news->len - 1), facts->str);
}

static char *
word_contact (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
              guint n_names)
{
  /* Translators: a group, and what it has seen of the enemy. */
  return g_strdup_printf (_ ("%s has spotted: %s"), names,
                          ((const OrderlyContact *)item->record)->text);
}

static void
list_contacts (const OrderlyGame *game, GArray *news)
{
  ORDERLY_FOR_EACH (OrderlyContact, contact, game, &orderly_contact_table)
    orderly_news_add (
        news,
        &(OrderlyNewsItem){ contact->observer, contact->turn, word_contact, &contact->record },
        "contact %s", contact->text);
}

/* The same message may have been sent twice. */
static void
part_twins (GArray *news)
{
  g_autoptr (GHashTable) keys = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < news->len; i++)
    {
      OrderlyNewsItem *item = &g_array_index (news, OrderlyNewsItem, i);

      while (g_hash_table_contains (keys, item->key))
        set_key (item, item->key);
      g_hash_table_add (keys, item->key);
    }
}

static int
compare_turns (gconstpointer a, gconstpointer b)
{
  return ((const OrderlyNewsItem *)a)->turn - ((const OrderlyNewsItem *)b)->turn;
}

/* Most surveys are made for a preview, and are never asked. */
const GArray *
orderly_survey_get_news (const OrderlySurvey *survey)
{
  const OrderlyRules *rules = orderly_game_get_rules (survey->game);
  GArray *news = survey->news;

  if (news != NULL)
    return news;

  news = ((OrderlySurvey *)survey)->news = g_array_new (FALSE, FALSE, sizeof (OrderlyNewsItem));
  if (rules->list_news != NULL)
    rules->list_news (survey, news);
  list_contacts (survey->game, news);
  g_array_sort (news, compare_turns);
  part_twins (news);
  return news;
}

gboolean
orderly_news_item_is_fresh (const OrderlyNewsItem *item, const OrderlyGame *game)
{
  return item->turn >= (orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_FIRST_SIDE)
                            ? orderly_clock_get_latest_turn (game, item->unit->side)
                            : orderly_clock_get_turn (game));
}

const char *
orderly_news_item_get_player (const OrderlyNewsItem *item)
{
  const char *player = orderly_unit_get_player (item->unit);

  return player != NULL ? player : item->unit->side->thing.name;
}

gboolean
orderly_reader_knows_news (const OrderlyReader *reader, const OrderlyNewsItem *item)
{
  return item->is_umpires ? reader->role == ORDERLY_READER_UMPIRE
                          : orderly_reader_has_unit (reader, item->unit);
}

static guint
hash_kin (gconstpointer item)
{
  return g_direct_hash (((const OrderlyNewsItem *)item)->kin)
         ^ g_direct_hash (((const OrderlyNewsItem *)item)->unit->parent);
}

static gboolean
are_told_alike (gconstpointer a, gconstpointer b)
{
  const OrderlyNewsItem *first = a;
  const OrderlyNewsItem *second = b;

  return first->kin == second->kin && first->variant == second->variant
         && first->word == second->word && first->turn == second->turn
         && first->unit->parent == second->unit->parent
         && g_strcmp0 (first->unit->player, second->unit->player) == 0;
}

int
orderly_news_compare_players (const OrderlyNewsItem *first, const OrderlyNewsItem *second)
{
  const char *one = orderly_news_item_get_player (first);
  const char *other = orderly_news_item_get_player (second);

  if (first->unit->side != second->unit->side)
    return first->unit->side->thing.record.key - second->unit->side->thing.record.key;
  return one == other ? 0 : g_utf8_collate (one, other);
}

static int
compare_lines (gconstpointer a, gconstpointer b)
{
  return orderly_news_compare_players ((*(const GPtrArray *const *)a)->pdata[0],
                                       (*(const GPtrArray *const *)b)->pdata[0]);
}

GPtrArray *
orderly_news_list_untold (const OrderlyReader *reader, gboolean only_fresh)
{
  const GArray *news = orderly_survey_get_news (reader->survey);
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);
  g_autoptr (GHashTable) by_kin = g_hash_table_new (hash_kin, are_told_alike);

  for (guint i = 0; i < news->len; i++)
    {
      OrderlyNewsItem *item = &g_array_index (news, OrderlyNewsItem, i);
      GPtrArray *line = NULL;

      if (!orderly_reader_knows_news (reader, item)
          || orderly_game_is_told (reader->game, item->key)
          || (only_fresh && !orderly_news_item_is_fresh (item, reader->game)))
        continue;
      line = item->kin != NULL ? g_hash_table_lookup (by_kin, item) : NULL;
      if (line == NULL)
        {
          line = g_ptr_array_new ();
          g_ptr_array_add (lines, line);
          g_hash_table_insert (by_kin, item, line);
        }
      g_ptr_array_add (line, item);
    }
  g_ptr_array_sort (lines, compare_lines);
  return lines;
}

char *
orderly_news_describe_line (const OrderlyReader *reader, const GPtrArray *line)
{
  const OrderlyNewsItem *first = line->pdata[0];
  g_autoptr (GPtrArray) sisters = g_ptr_array_new ();
  g_autofree char *names = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyNewsItem, item, line)
    g_ptr_array_add (sisters, (char *)orderly_unit_get_label (item->unit));
  names = orderly_text_join_labels (sisters);
  return first->word (reader, first, names, line->len);
}

char *
orderly_news_describe_item (const OrderlyReader *reader, const OrderlyNewsItem *item)
{
  return item->word (reader, item, orderly_unit_get_label (item->unit), 1);
}
