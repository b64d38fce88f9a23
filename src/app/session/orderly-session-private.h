/* What the parts of OrderlySession share. orderly-session.c is built on orderly-session-health.c,
 * and the others on both. */

#pragma once

#include "orderly-backup-worker.h"
#include "orderly-session.h"
#include "orderly-store.h"

typedef enum
{
  ORDERLY_COPY_NONE, /* it is no copy */
  ORDERLY_COPY_MADE,
  ORDERLY_COPY_BARE, /* the file could not be read, so it has only the game, and the failure */
  ORDERLY_COPY_LOOKED_BACK,
  ORDERLY_COPY_SAVED, /* it has a file of its own */
} OrderlyCopyState;

struct _OrderlySession
{
  GObject parent_instance;

  char *path;
  OrderlyStore *store; /* in memory for a copy, and while it looks back */
  OrderlyGame *game;
  OrderlySurvey *survey;         /* made when it is first wanted */
  OrderlySurvey *foreign_survey; /* likewise, for a seat that has another language */
  const char *foreign_language;
  gboolean ends_in_undo; /* see orderly-history.h */
  gboolean has_changed;  /* since it last said so */

  OrderlyBackupWorker *backup_worker; /* made when it is first wanted */
  GError *failure;                    /* of the file, until something is next saved in it */
  OrderlyFileStatus status;
  char *status_cause;

  /* Set aside while it looks back. */
  OrderlyStore *present_store;
  OrderlyGame *present_game;

  int lock_wait;
  gboolean is_writing; /* in the transaction that is open */
  guint n_changes; /* to the game or its file, ever; a copy keeps the count that it was made at */
  OrderlyCopyState copy_state;
};

/* Starts a transaction, and catches up with any other program that has the game open. Whether or
 * not it succeeds, orderly_session_end() follows. */
gboolean orderly_session_begin (OrderlySession *self, gboolean will_write, GError **error);
/* Gives up whatever was not committed, names the file in @error, and returns @is_done. Views hear
 * of a change only now, with the file unlocked. */
gboolean orderly_session_end (OrderlySession *self, gboolean is_done, GError **error);
/* Drops the survey, and has “changed” emitted at the end of the transaction. */
void orderly_session_note_change (OrderlySession *self);

/* @failure is NULL when something has been saved. */
void orderly_session_note_failure (OrderlySession *self, const GError *failure);
/* Nothing more is written to a file that is known to have damaged pages. */
gboolean orderly_session_check_findings (OrderlySession *self, GError **error);
/* It is done in the background, and never for a copy. */
void orderly_session_ask_for (OrderlySession *self, OrderlyBackupJob job);
/* After meeting damage in the history: has the file inspected, unless it is known already. */
void orderly_session_suspect_history (OrderlySession *self);

/* What makes a step a seat's. */
typedef struct
{
  OrderlyGiver giver;
  const char *author; /* for the log; NULL if it is the umpire's own doing */

  /* Saved with the step: the receipt for a request, or else the end of a held message. */
  int seat;
  const char *request;
  gboolean is_told_outcome;
  int held;
} OrderlySeatStep;

/* As orderly_session_run(), which it is if @seat is NULL. Free the result with
 * orderly_outcome_free(). */
OrderlyOutcome *orderly_session_run_for_seat (OrderlySession *self, const char *const *commands,
                                              const OrderlySeatStep *seat, GError **error);
