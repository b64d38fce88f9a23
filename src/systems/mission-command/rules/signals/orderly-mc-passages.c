#include "orderly-mc-passages.h"

#include "orderly-mc-events.h"
#include "orderly-text.h"

static int
compare_hops (gconstpointer a, gconstpointer b)
{
  const OrderlyMcPassage *first = a;
  const OrderlyMcPassage *second = b;

  if (first->from != second->from)
    return first->from->rank - second->from->rank;
  if (first->to != second->to)
    return first->to->rank - second->to->rank;
  return (first->kind == ORDERLY_MC_PASSAGE_SETS_OFF)
         - (second->kind == ORDERLY_MC_PASSAGE_SETS_OFF);
}

/* A formation's name stands for the units below it. */
static char *
name_destinations (const OrderlyMcPassage *shared, guint n_shared)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();
  const OrderlyUnit *last = NULL;

  for (guint i = 0; i < n_shared; i++)
    if (last == NULL || !orderly_unit_is_within (shared[i].message->to, last))
      {
        last = shared[i].message->to;
        g_ptr_array_add (names, (char *)orderly_unit_get_label (last));
      }
  return orderly_text_join_labels (names);
}

/* Where one of them arrives, that tells of the hop for all. */
static void
log_hop (OrderlyGame *game, const OrderlyMcPassage *shared, guint n_shared)
{
  const OrderlyMcMessage *first = shared->message;
  gboolean is_told = FALSE;
  g_autofree char *destinations = NULL;

  if (shared->kind == ORDERLY_MC_PASSAGE_SETS_OFF)
    {
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_COURIER_LEFT, shared->from, ORDERLY_MC_TITLE (first),
                      ORDERLY_NAME (shared->from), ORDERLY_NAME (shared->to),
                      ORDERLY_DISTANCE (first->courier_distance));
      return;
    }

  for (guint i = 0; i < n_shared; i++)
    if (shared[i].kind == ORDERLY_MC_PASSAGE_ARRIVES)
      {
        ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_ARRIVED, shared[i].message->to,
                        ORDERLY_MC_TITLE (first), ORDERLY_NAME (shared[i].message->to));
        is_told = TRUE;
      }
  if (is_told)
    return;

  destinations = name_destinations (shared, n_shared);
  ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_RELAYED, shared->to, ORDERLY_MC_TITLE (first),
                  ORDERLY_NAME (shared->from), ORDERLY_NAME (shared->to),
                  ORDERLY_TEXT (destinations));
}

void
orderly_mc_log_passages (OrderlyGame *game, GArray *passages)
{
  guint first = 0;

  g_array_sort (passages, compare_hops);
  for (guint end = 1; end <= passages->len; end++)
    {
      const OrderlyMcPassage *shared = &g_array_index (passages, OrderlyMcPassage, first);

      if (end < passages->len && compare_hops (shared, shared + (end - first)) == 0)
        continue;
      log_hop (game, shared, end - first);
      first = end;
    }
  g_array_set_size (passages, 0);
}
