#include "orderly-mc-views.h"

#include "orderly-mc-artillery-view.h"
#include "orderly-mc-group-pane.h"
#include "orderly-mc-map-view.h"
#include "orderly-mc-messages-view.h"
#include "orderly-mc-nets-view.h"
#include "orderly-mc-rules.h"

#include <glib/gi18n.h>

static const OrderlyPageEntry pages[] = {
  { N_ ("Messages"), orderly_mc_messages_view_get_type },
  { N_ ("Nets"), orderly_mc_nets_view_get_type },
  { N_ ("Map"), orderly_mc_map_view_get_type },
  { N_ ("Artillery"), orderly_mc_artillery_view_get_type },
  { NULL },
};

const OrderlyViews orderly_mc_views = { &orderly_mc_rules, orderly_mc_group_pane_new, pages };
