#include "orderly-cwb-views.h"

#include "orderly-cwb-orders-view.h"
#include "orderly-cwb-pane.h"
#include "orderly-cwb-rules.h"
#include "orderly-cwb-table-view.h"

#include <glib/gi18n.h>

static const OrderlyPageEntry pages[] = {
  { N_ ("Orders"), orderly_cwb_orders_view_get_type },
  { N_ ("Acceptance"), orderly_cwb_table_view_get_type },
  { NULL },
};

const OrderlyViews orderly_cwb_views = { &orderly_cwb_rules, orderly_cwb_pane_new, pages };
