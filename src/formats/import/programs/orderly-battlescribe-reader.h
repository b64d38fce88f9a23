/* The rosters of BattleScribe and New Recruit. A roster is a side, and its forces are units. */

#pragma once

#include "orderly-draft.h"

gboolean orderly_roster_read (GBytes *xml, OrderlyDraft *draft, GError **error);
