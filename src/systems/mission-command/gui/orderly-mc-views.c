#include "orderly-mc-views.h"

#include "orderly-mc-artillery-view.h"
#include "orderly-mc-coach.h"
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

static const OrderlyKeyEntry keys[] = {
  { N_ ("The Selected Group") },
  { N_ ("Hot"), "h" },
  { N_ ("Cold"), "c" },
  { N_ ("Activate"), "a" },
  { N_ ("Done"), "d" },
  { N_ ("Order from its superior"), "m" },
  { N_ ("Request or report from it"), "r" },
  { N_ ("Ask for fire"), "b" },
  { N_ ("Casualty"), "k" },
  { N_ ("Distance"), "g" },
  { N_ ("The Selected Group or Elements") },
  { N_ ("Move"), "1" },
  { N_ ("Shoot"), "2" },
  { N_ ("Communicate"), "3" },
  { N_ ("Pass"), "4" },
  { N_ ("Overwatch"), "o" },
  { N_ ("Take back actions"), "u" },
  { N_ ("Suppressed"), "s" },
  { N_ ("Separated"), "p" },
  { N_ ("Destroyed"), "x" },
  { NULL },
};

const OrderlyViews orderly_mc_views = {
  .rules = &orderly_mc_rules,
  .get_play_pane_type = orderly_mc_group_pane_get_type,
  .pages = pages,
  .keys = keys,
  .get_coach_type = orderly_mc_coach_get_type,
};
