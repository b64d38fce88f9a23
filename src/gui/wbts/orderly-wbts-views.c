#include "orderly-wbts-views.h"

#include "orderly-wbts-hq-view.h"
#include "orderly-wbts-map-view.h"
#include "orderly-wbts-pane.h"
#include "orderly-wbts-rules.h"

#include <glib/gi18n.h>

static const OrderlyPageEntry pages[] = {
  { N_ ("Map"), orderly_wbts_map_view_get_type },
  { N_ ("Headquarters"), orderly_wbts_hq_view_get_type },
  { NULL },
};

const OrderlyViews orderly_wbts_views = { &orderly_wbts_rules, orderly_wbts_pane_new, pages };
