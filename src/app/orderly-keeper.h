/* Makes a game's backups and looks for damage, in a thread of its own. */

#pragma once

#include <glib.h>

typedef struct OrderlyKeeper OrderlyKeeper;

/* In order: a backup includes an inspection. */
typedef enum
{
  ORDERLY_CHORE_NONE,
  ORDERLY_CHORE_INSPECT,
  ORDERLY_CHORE_BACK_UP,
} OrderlyChore;

OrderlyKeeper *orderly_keeper_new (const char *path, GSourceFunc on_done, gpointer data);
void orderly_keeper_free (OrderlyKeeper *keeper);

void orderly_keeper_ask (OrderlyKeeper *keeper, OrderlyChore chore);
void orderly_keeper_wait (OrderlyKeeper *keeper);
GError *orderly_keeper_copy_failure (OrderlyKeeper *keeper);
