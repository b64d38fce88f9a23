/* Which commands would hold up the window, and so are run on a copy. */

#include "orderly-session-private.h"

#include "orderly-command.h"
#include "orderly-counts.h"
#include "orderly-templates.h"

#include <glib/gstdio.h>

/* Copying and naming as many takes about a tenth of a second. */
#define MANY_THINGS 5000
/* A list or a packed spreadsheet of this size can hold thousands of units. */
#define LARGE_LIST_BYTES (64 << 10)

/* It is judged by what there is to copy from, without deciding anything. */
static gboolean
is_large_copy (const OrderlyGame *game, const char *line)
{
  g_autoptr (OrderlyCommand) command = orderly_command_parse (game, line, NULL);
  const char *verb = command != NULL ? command->verb->name : "";
  g_autofree char *path = NULL;
  GStatBuf status;

  if (g_str_equal (verb, "duplicate"))
    return orderly_counts_get_size (game) > MANY_THINGS;
  if (g_str_equal (verb, "import"))
    path = g_strdup (command->values[0]->pdata[0]);
  if (g_str_equal (verb, "muster"))
    path = orderly_templates_get_path (orderly_game_get_rules (game), command->values[0]->pdata[0]);
  return path != NULL && g_stat (path, &status) == 0 && status.st_size > LARGE_LIST_BYTES;
}

gboolean
orderly_session_is_slow (OrderlySession *self, const char *const *commands)
{
  for (; *commands != NULL; commands++)
    {
      OrderlyHistoryMove move = orderly_command_get_history_move (*commands);

      if (move == ORDERLY_HISTORY_NONE
              ? is_large_copy (self->game, *commands)
              : orderly_store_is_move_long (self->store, move == ORDERLY_HISTORY_UNDO))
        return TRUE;
    }
  return FALSE;
}
