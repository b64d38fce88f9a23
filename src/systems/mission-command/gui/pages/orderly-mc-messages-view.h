/* The Messages view: the timeline, its filters, and the explanation of the selected message. */

#pragma once

#include "orderly-page.h"

#define ORDERLY_TYPE_MC_MESSAGES_VIEW (orderly_mc_messages_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcMessagesView, orderly_mc_messages_view, ORDERLY, MC_MESSAGES_VIEW,
                      OrderlyPage)
