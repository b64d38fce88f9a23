/* What the parts of OrderlyStore share. */

#pragma once

#include "orderly-store.h"

#include <glib/gstdio.h>

typedef struct
{
  int n_done;
  int n_steps; /* with those that have been undone */
} OrderlyPosition;

struct OrderlyStore
{
  OrderlySql *sql;
  const OrderlyRules *rules;
  int format;
  char *path;         /* NULL in memory */
  GStatBuf status;    /* of the file, as we last left it */
  int version;        /* SQLite's count of other programs' commits, as the transaction began */
  int loaded_version; /* the same, when the game was last loaded */
  gboolean has_loaded;
  OrderlyPosition position;
  OrderlyPosition committed;
};

gboolean orderly_store_check_file (OrderlyStore *store, gboolean will_write, GError **error);
void orderly_store_note_file (OrderlyStore *store);
gboolean orderly_store_apply_step (OrderlyStore *store, OrderlyGame *game, gboolean is_undo,
                                   GError **error);
