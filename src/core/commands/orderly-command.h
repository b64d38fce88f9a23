/* A command is the only way to change a game. */

#pragma once

#include "orderly-call.h"

typedef enum
{
  ORDERLY_HISTORY_NONE,
  ORDERLY_HISTORY_UNDO,
  ORDERLY_HISTORY_REDO,
} OrderlyHistoryMove;

GPtrArray *orderly_command_list_verbs (const OrderlyRules *rules);
const OrderlyVerb *orderly_command_find_verb (const OrderlyRules *rules, const char *name);
char *orderly_command_format_usage (const OrderlyVerb *verb);

char *orderly_command_drop_comment (const char *line);
GStrv orderly_command_split (const char *line, GError **error);
gboolean orderly_command_is_blank (const char *line);
OrderlyHistoryMove orderly_command_get_history_move (const char *line);
gboolean orderly_command_run (OrderlyGame *game, const char *line, const OrderlyRecord **subject,
                              GError **error);
