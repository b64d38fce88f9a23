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

static const OrderlyKeyEntry keys[] = {
  { N_ ("Orders and Chits") },
  { N_ ("Order to the selected formation"), "o" },
  { N_ ("Order by its own initiative"), "i" },
  { N_ ("Make the rolls that are due"), "r" },
  { N_ ("Draw a chit"), "d" },
  { N_ ("Name the brigade that acts"), "1...9" },
  { NULL },
};

const OrderlyViews orderly_cwb_views = {
  .rules = &orderly_cwb_rules,
  .get_play_pane_type = orderly_cwb_pane_get_type,
  .pages = pages,
  .keys = keys,
};
