/* The one place in the window's code that names the rule systems. */

#include "orderly-bow-views.h"
#include "orderly-cwb-views.h"
#include "orderly-mc-views.h"
#include "orderly-views.h"
#include "orderly-wbts-views.h"

/* clang-format off */
static const OrderlyViews *const systems[] = {
  &orderly_mc_views,
  &orderly_bow_views,
  &orderly_cwb_views,
  &orderly_wbts_views,
  NULL,
};
/* clang-format on */

const OrderlyViews *
orderly_views_find (const OrderlyRules *rules)
{
  for (int i = 0; systems[i] != NULL; i++)
    if (systems[i]->rules == rules)
      return systems[i];
  g_return_val_if_reached (NULL);
}
