#include "orderly-cwb-news.h"

#include "orderly-cwb-chain.h"
#include "orderly-reader.h"

#include <glib/gi18n.h>

/* Even the umpire's is for telling the addressee, who cannot read a distorted order. */
static char *
word_arrival (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
              guint n_names)
{
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)item->record;
  g_autofree char *title =
      orderly_reader_name_message (reader, _ ("Order"), order->record.key, order->written);

  if (order->state == ORDERLY_CWB_DT)
    return g_strdup_printf (_ ("%s reaches %s too distorted to read"), title, names);
  return g_strdup_printf (_ ("%s reaches %s: “%s”"), title, names, order->text);
}

static char *
word_entry (const OrderlyReader *reader, const OrderlyNewsItem *item, const char *names,
            guint n_names)
{
  return g_strdup_printf (_ ("%s enters the map"), names);
}

void
orderly_cwb_list_news (const OrderlySurvey *survey, GArray *news)
{
  int turn = orderly_clock_get_turn (survey->game);

  ORDERLY_CWB_FOR_EACH_ORDER (order, survey->game)
    if ((order->state != ORDERLY_CWB_ENDED || order->level != ORDERLY_CWB_UNCOMMITTED)
        && order->arrives <= turn && order->written > 0 && order->written < order->arrives)
      orderly_news_add (news,
                        &(OrderlyNewsItem){ order->to, order->arrives, word_arrival, &order->record,
                                            .is_arrival = TRUE },
                        "arrival %d %s", order->written,
                        order->state != ORDERLY_CWB_DT ? order->text : "");

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_cwb_unit (unit)->arrives > 0 && orderly_cwb_is_on_map (survey->game, unit))
      orderly_news_add (
          news, &(OrderlyNewsItem){ unit, orderly_cwb_unit (unit)->arrives, word_entry }, "entry");
}
