/* The Play view's last column: the lists of notices, and the scenario's briefing. */

#pragma once

#include "orderly-game-widget.h"

#include <adwaita.h>

#define ORDERLY_TYPE_NOTICE_COLUMN (orderly_notice_column_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyNoticeColumn, orderly_notice_column, ORDERLY, NOTICE_COLUMN,
                      OrderlyGameWidget)
