/* The one place in the window's code that names the rule systems. */

#include "orderly-mc-group-pane.h"
#include "orderly-mc-rules.h"
#include "orderly-views.h"

static const OrderlyViews views[] = {
  { &orderly_mc_rules, orderly_mc_group_pane_new },
};

const OrderlyViews *
orderly_views_find (const OrderlyRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    if (views[i].rules == rules)
      return &views[i];
  g_return_val_if_reached (NULL);
}
