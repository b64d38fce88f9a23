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

static const OrderlyKeyEntry keys[] = {
  { N_ ("Chits, Dice and the Selection") },  { N_ ("Orderly draws or rolls what is wanted"), "r" },
  { N_ ("The real chit or die"), "0...9" },  { N_ ("Activate with a point"), "a" },
  { N_ ("Command another"), "c" },           { N_ ("Move"), "m" },
  { N_ ("Retreat, advance or place"), "p" }, { N_ ("Attack a hex"), "b" },
  { N_ ("Zoom the map"), "plus minus" },     { NULL },
};

const OrderlyViews orderly_wbts_views = {
  .rules = &orderly_wbts_rules,
  .get_play_pane_type = orderly_wbts_pane_get_type,
  .pages = pages,
  .keys = keys,
};
