/* What the writing and the reading of the journal share. */

#pragma once

#include "orderly-journal.h"

/* A step has two digests, so that the log need not read its changes: one of those, and one of its
 * story, which is its commands and events. Each is a sum over rows, and is null for what a rebuild
 * could not carry over. Whatever reads the rows adds up their digests as it goes. */
#define COMMAND_DIGEST "digest (step, number, text)"
#define COMMANDS " FROM step_command WHERE step = ?1"
#define CHANGE_DIGEST                                                                              \
  "digest (step, number, kind, table_name, row_key, field, old_value, new_value)"
#define CHANGES " FROM step_change WHERE step = ?1"
#define EVENT_DIGEST "digest (e.step, e.number, code, turn, side, unit, a.number, type, value)"
#define EVENTS                                                                                     \
  " FROM step_event AS e LEFT JOIN step_argument AS a ON a.step = e.step AND a.event = e.number "  \
  "WHERE e.step = ?1"
#define SUM(digest, rows) "(SELECT ifnull (sum (" digest "), 0)" rows ")"
#define STORY_SUM SUM (COMMAND_DIGEST, COMMANDS) " + " SUM (EVENT_DIGEST, EVENTS)
#define CHANGES_SUM SUM (CHANGE_DIGEST, CHANGES)

extern const OrderlyChoice orderly_change_kinds[];
extern const OrderlyChoice orderly_argument_types[];
