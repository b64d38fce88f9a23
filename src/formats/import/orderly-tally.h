/* Holds drafts to the limits before anything is made of them. Counts multiply down a tree, so a few
 * lines can stand for more than could ever be made. */

#pragma once

#include "orderly-draft.h"

gboolean orderly_tally_check (const GPtrArray *drafts, const OrderlyRules *rules, GError **error);
