/* The Play view's last column: the lists of notices, and the scenario's briefing. */

#pragma once

#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_NOTICE_COLUMN (orderly_notice_column_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyNoticeColumn, orderly_notice_column, ORDERLY, NOTICE_COLUMN, AdwBin)

void orderly_notice_column_set_up (OrderlyNoticeColumn *self, OrderlyController *controller);
