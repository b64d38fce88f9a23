#include "orderly-bow-views.h"

#include "orderly-bow-armies-view.h"
#include "orderly-bow-play-pane.h"
#include "orderly-bow-rules.h"

#include <glib/gi18n.h>

static const OrderlyPageEntry pages[] = {
  { N_ ("Armies"), orderly_bow_armies_view_get_type },
  { NULL },
};

static const OrderlyKeyEntry keys[] = {
  { N_ ("Tokens") },
  { N_ ("Draw a token"), "d" },
  { N_ ("Record a real draw for that side"), "<Control>1...<Control>6" },
  { N_ ("Activate or taunt the selection"), "a" },
  { N_ ("Activate a group"), "g" },
  { N_ ("End the activation"), "x" },
  { N_ ("Commands") },
  { N_ ("One, two or three that need no test"), "h j k" },
  { N_ ("Move"), "m" },
  { N_ ("Occupy"), "o" },
  { N_ ("Charge"), "c" },
  { N_ ("Rally"), "y" },
  { N_ ("Shoot"), "s" },
  { N_ ("Change the distance to the enemy"), "e" },
  { N_ ("Double order"), "w" },
  { N_ ("Roll"), "r" },
  { N_ ("Record the real die"), "1...6" },
  { N_ ("Cancel the test"), "BackSpace" },
  { N_ ("Selected Units") },
  { N_ ("Add a stress"), "p" },
  { N_ ("Spend a stress"), "<Shift>p" },
  { N_ ("Spend a stress to slow it"), "z" },
  { N_ ("Lose a model"), "q" },
  { N_ ("Won or lost a combat"), "v <Shift>v" },
  { N_ ("Mark or clear a melee"), "l" },
  { N_ ("Mark or clear as broken"), "b" },
  { N_ ("Break or fear test"), "t" },
  { NULL },
};

const OrderlyViews orderly_bow_views = {
  .rules = &orderly_bow_rules,
  .get_play_pane_type = orderly_bow_play_pane_get_type,
  .pages = pages,
  .keys = keys,
};
