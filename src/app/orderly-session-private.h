/* What orderly-session.c offers to the other parts of OrderlySession, which are built on it. */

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
  OrderlyFileStatus status;
  char *status_cause;

  /* Set aside while it looks back. */
  OrderlyStore *present_store;
  OrderlyGame *present_game;

  OrderlyPlace when_lent;
};

OrderlyPlace orderly_session_get_place (OrderlySession *self);

/* Starts a transaction, and catches up with any other program that has the game open. Whether or
 * not it succeeds, orderly_session_end() follows. */
gboolean orderly_session_begin (OrderlySession *self, gboolean will_write, GError **error);
/* Gives up whatever was not committed, names the file in @error, and returns @is_done. Views hear
 * of a change only now, with the file unlocked. */
gboolean orderly_session_end (OrderlySession *self, gboolean is_done, GError **error);
/* Drops the survey, and has “changed” emitted at the end of the transaction. */
void orderly_session_note_change (OrderlySession *self);

/* The session's own. */
OrderlyBackupWorker *orderly_session_get_backup_worker (OrderlySession *self);
/* After meeting damage in the history: has the file inspected, unless it is known already. */
void orderly_session_suspect_history (OrderlySession *self);
