/* The messages to and from the selected group, each of which opens to be explained or corrected. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_MC_MAILBOX (orderly_mc_mailbox_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcMailbox, orderly_mc_mailbox, ORDERLY, MC_MAILBOX, OrderlyGameWidget)
