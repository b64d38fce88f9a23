#include "orderly-summary.h"

#include "orderly-text.h"

void
orderly_summary_add_sign (OrderlySummary *summary, const char *label, const char *sign,
                          OrderlyTone tone)
{
  g_return_if_fail (summary->n_badges < ORDERLY_MOST_BADGES);

  summary->badges[summary->n_badges++] = (OrderlyBadge){ label, tone, sign };
}

void
orderly_summary_add_badge (OrderlySummary *summary, const char *label, OrderlyTone tone)
{
  orderly_summary_add_sign (summary, label, NULL, tone);
}

char *
orderly_summary_join_badges (const OrderlySummary *summary)
{
  GString *words = g_string_new (NULL);

  for (int i = 0; i < summary->n_badges; i++)
    orderly_text_append (words, ", ", summary->badges[i].label);
  return g_string_free (words, FALSE);
}
