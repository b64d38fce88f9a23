/* What the parts of OrderlySession share. */

#pragma once

#include "orderly-backup-worker.h"
#include "orderly-session.h"
#include "orderly-store.h"

/* A file of this size takes about a quarter of a second to copy, check and load. */
#define LARGE_GAME_BYTES (4 << 20)

/* Where a session is in its journal. */
typedef struct
{
  int n_steps; /* that stand in the game that is shown */
  int n_present_steps;
  gboolean can_redo;
  gboolean is_looking_back;
} OrderlyPlace;

struct _OrderlySession
{
  GObject parent_instance;

  char *path;
  OrderlyStore *store; /* while it looks back, a copy in memory; NULL while it is lent */
  OrderlyGame *game;
  OrderlySurvey *survey; /* made when it is first wanted */
  gboolean has_changed;  /* since it last said so */

  OrderlyBackupWorker *backup_worker; /* made when it is first wanted */
  GError *failure;                    /* of the file, until something is next saved in it */
  OrderlyTrouble trouble;
  char *trouble_text;

  /* Set aside while it looks back. */
  OrderlyStore *present_store;
  OrderlyGame *present_game;

  OrderlyPlace when_lent;
};

OrderlyPlace orderly_session_get_place (OrderlySession *self);
gboolean orderly_session_begin (OrderlySession *self, gboolean will_write, GError **error);
gboolean orderly_session_end (OrderlySession *self, gboolean is_done, GError **error);
void orderly_session_note_change (OrderlySession *self);
void orderly_session_note_failure (OrderlySession *self, const GError *failure);
gboolean orderly_session_check_findings (OrderlySession *self, GError **error);
OrderlyBackupWorker *orderly_session_get_backup_worker (OrderlySession *self);
void orderly_session_explain_failure (const char *path, GError **error);
