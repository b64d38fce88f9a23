/* What has happened, newest first, with a search and a line for the umpire's notes. */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_LOG_VIEW (orderly_log_view_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyLogView, orderly_log_view, ORDERLY, LOG_VIEW, OrderlyGameWidget)

void orderly_log_view_start_search (OrderlyLogView *self);
