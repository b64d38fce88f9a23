/* What the parts of OrderlySession share. */

#pragma once

#include "orderly-session.h"
#include "orderly-store.h"

struct _OrderlySession
{
  GObject parent_instance;

  char *path;
  OrderlyStore *store; /* while it looks back, a copy in memory */
  OrderlyGame *game;
  OrderlySurvey *survey; /* made when it is first wanted */
  gboolean has_changed;  /* since it last said so */

  /* Set aside while it looks back. */
  OrderlyStore *present_store;
  OrderlyGame *present_game;
};

gboolean orderly_session_begin (OrderlySession *self, gboolean will_write, GError **error);
gboolean orderly_session_end (OrderlySession *self, gboolean is_done, GError **error);
void orderly_session_note_change (OrderlySession *self);
