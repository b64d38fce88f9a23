#include "orderly-bow-choices.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_bow_kinds[] = {
  [ORDERLY_BOW_MOVE] = { "move", N_ ("Move") },
  [ORDERLY_BOW_OCCUPY] = { "occupy", N_ ("Occupy") },
  [ORDERLY_BOW_CHARGE] = { "charge", N_ ("Charge") },
  [ORDERLY_BOW_RALLY] = { "rally", N_ ("Rally") },
  [ORDERLY_BOW_REFORM] = { "reform", N_ ("Reform") },
  [ORDERLY_BOW_FORMATION] = { "formation", N_ ("Formation") },
  [ORDERLY_BOW_SHOOT] = { "shoot", N_ ("Shoot") },
  { NULL },
};

const OrderlyChoice orderly_bow_ranges[] = {
  [ORDERLY_BOW_UNMEASURED] = { "unmeasured", N_ ("Enemy over 12″") },
  [ORDERLY_BOW_FAR] = { "over-12", N_ ("Enemy over 12″") },
  [ORDERLY_BOW_NEAR] = { "within-12", N_ ("Enemy within 12″") },
  [ORDERLY_BOW_CLOSE] = { "within-8", N_ ("Enemy within 8″") },
  { NULL },
};

const OrderlyChoice orderly_bow_fears[] = {
  [ORDERLY_BOW_NO_FEAR] = { "none", N_ ("No fear") },
  [ORDERLY_BOW_TOWARD] = { "toward", N_ ("Toward fear") },
  [ORDERLY_BOW_AWAY] = { "away", N_ ("Away from fear") },
  [ORDERLY_BOW_STAND] = { "stand", N_ ("Standing against fear") },
  { NULL },
};

const OrderlyChoice orderly_bow_casualties[] = {
  [ORDERLY_BOW_RECORDED_CASUALTIES] = { "recorded", N_ ("Losses as recorded") },
  [ORDERLY_BOW_FEW_CASUALTIES] = { "none", N_ ("Few losses") },
  [ORDERLY_BOW_QUARTER] = { "quarter", N_ ("¼ lost this turn") },
  [ORDERLY_BOW_HALF] = { "half", N_ ("½ lost") },
  { NULL },
};

const OrderlyChoice orderly_bow_combats[] = {
  [ORDERLY_BOW_RECORDED_COMBAT] = { "recorded", N_ ("Combat as recorded") },
  [ORDERLY_BOW_WON] = { "won", N_ ("Won combat") },
  [ORDERLY_BOW_NO_COMBAT] = { "none", N_ ("No combat") },
  [ORDERLY_BOW_LOST] = { "lost", N_ ("Lost combat") },
  { NULL },
};

const OrderlyChoice orderly_bow_results[] = {
  [ORDERLY_BOW_UNFOUGHT] = { "none", N_ ("No combat") },
  [ORDERLY_BOW_VICTORY] = { "won", N_ ("Won combat") },
  [ORDERLY_BOW_DEFEAT] = { "lost", N_ ("Lost combat") },
  { NULL },
};
