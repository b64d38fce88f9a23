/* The one place in the window's code that names the rule systems. */

#include "orderly-mc-artillery-view.h"
#include "orderly-mc-group-pane.h"
#include "orderly-mc-map-view.h"
#include "orderly-mc-messages-view.h"
#include "orderly-mc-nets-view.h"
#include "orderly-mc-rules.h"
#include "orderly-views.h"

#include <glib/gi18n.h>

static const OrderlyPageEntry mc_pages[] = {
  { N_ ("Messages"), orderly_mc_messages_view_get_type },
  { N_ ("Nets"), orderly_mc_nets_view_get_type },
  { N_ ("Map"), orderly_mc_map_view_get_type },
  { N_ ("Artillery"), orderly_mc_artillery_view_get_type },
  { NULL },
};

static const OrderlyViews views[] = {
  { &orderly_mc_rules, orderly_mc_group_pane_new, mc_pages },
};

const OrderlyViews *
orderly_views_find (const OrderlyRules *rules)
{
  for (gsize i = 0; i < G_N_ELEMENTS (views); i++)
    if (views[i].rules == rules)
      return &views[i];
  g_return_val_if_reached (NULL);
}
