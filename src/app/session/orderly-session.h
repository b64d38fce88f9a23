/* An open game. Whatever it shows is on the disk. It emits “changed” after every step, undo and
 * reload, and pointers into its game or survey are good only until then. It emits
 * “file-status-changed” when what is wrong with its file changes. */

#pragma once

#include "orderly-outcome.h"
#include "orderly-print-digests.h"
#include "orderly-reader.h"
#include "orderly-step.h"
#include "orderly-survey.h"

#include <gio/gio.h>

#define ORDERLY_TYPE_SESSION (orderly_session_get_type ())
G_DECLARE_FINAL_TYPE (OrderlySession, orderly_session, ORDERLY, SESSION, GObject)

typedef enum
{
  ORDERLY_FILE_STATUS_OK,
  ORDERLY_FILE_STATUS_READ_ONLY,
  ORDERLY_FILE_STATUS_REMOVED,
  ORDERLY_FILE_STATUS_REPLACED,
  ORDERLY_FILE_STATUS_FAILED, /* the disk is full, say */
  ORDERLY_FILE_STATUS_DAMAGED,
  ORDERLY_FILE_STATUS_HISTORY_DAMAGED, /* but play goes on */
  ORDERLY_FILE_STATUS_NO_BACKUP,
} OrderlyFileStatus;

/* Unref the result. An error names the file, and its latest backup if it is damaged. */
OrderlySession *orderly_session_open (const char *path, GError **error);

/* These three are the session's own. */
const char *orderly_session_get_path (OrderlySession *self);
const OrderlyGame *orderly_session_get_game (OrderlySession *self);
const OrderlySurvey *orderly_session_get_survey (OrderlySession *self);
/* Those that can be undone. */
int orderly_session_count_steps (OrderlySession *self);
gboolean orderly_session_can_redo (OrderlySession *self);

/* Runs all of @commands or none. If there is an outcome, it is on the disk; free it with
 * orderly_outcome_free(). Commands that change nothing make no step while there are steps to redo.
 */
OrderlyOutcome *orderly_session_run (OrderlySession *self, const char *const *commands,
                                     GError **error);
/* What running @commands would give, to free likewise. Nothing changes, and the file is not
 * touched. */
OrderlyOutcome *orderly_session_preview (OrderlySession *self, const char *const *commands,
                                         GError **error);

/* The game has the supposed changes in it during the call, so only what a survey itself holds, such
 * as its forecasts, tells of the time before. */
typedef void (*OrderlySupposition) (const OrderlySurvey *before, const OrderlySurvey *after,
                                    gpointer result);

/* Lets @compare look at what @commands would make of the game, and leaves it unchanged. */
gboolean orderly_session_suppose (OrderlySession *self, const char *const *commands,
                                  OrderlySupposition compare, gpointer result, GError **error);
/* Catches up with any other program that has the game open. */
gboolean orderly_session_refresh (OrderlySession *self, GError **error);
/* For when the game is the same but reads differently, as in other units of distance. */
void orderly_session_reword (OrderlySession *self);

/* Ticks off the news with these @keys, or puts it back on the list, and passes over any other key.
 * It is on the disk, but is no step. If anything changes, it emits “ticks-changed”. */
gboolean orderly_session_tick (OrderlySession *self, const char *const *keys, gboolean is_told,
                               GError **error);

/* The OrderlySteps that stand, oldest first: all, or from @first to @last. A damaged one has just
 * an event that says so. They point into the game; unref the array. */
GPtrArray *orderly_session_read_log (OrderlySession *self, GError **error);
GPtrArray *orderly_session_read_steps (OrderlySession *self, int first, int last, GError **error);
/* As JSON. Free the text. */
char *orderly_session_write_status (OrderlySession *self, const OrderlyAudience *audience);
char *orderly_session_write_log (OrderlySession *self, GError **error);

/* While it looks back, all of the above tell of the moment shown, and commands are refused. */

/* The OrderlyMoments from the start to the present, whichever is shown. Unref the array. */
GPtrArray *orderly_session_list_moments (OrderlySession *self, GError **error);
/* Shows the game as it was just after @step, or at its start for 0. */
gboolean orderly_session_look_back (OrderlySession *self, int step, GError **error);
/* It always returns. It fails if it cannot then catch up with the file. */
gboolean orderly_session_return_to_present (OrderlySession *self, GError **error);
gboolean orderly_session_is_looking_back (OrderlySession *self);
/* The latest step that it can look back at. */
int orderly_session_count_present_steps (OrderlySession *self);

/* Makes a new game of the moment shown, with the journal up to there. The session stays as it is.
 * Neither this nor the next overwrites a file. */
gboolean orderly_session_branch (OrderlySession *self, const char *path, GError **error);
/* Saves the present game as a new file, and carries on in that. The copy of a damaged file has all
 * of the journal that can be read, or at least the game as it is shown. */
gboolean orderly_session_save_copy (OrderlySession *self, const char *path, GError **error);

/* A session belongs to one thread. For slow work, another thread is given a copy: a session in
 * memory, which shows what @self shows and shares nothing with it. If the file cannot be read, the
 * copy has only the game, and whatever needs more fails. Unref it. */
OrderlySession *orderly_session_copy (OrderlySession *self);
/* Work on @copy fails soon after @cancellable is cancelled. Set it to NULL afterwards. */
void orderly_session_set_cancellable (OrderlySession *copy, GCancellable *cancellable);
/* After @copy has run commands, looked back or been saved, makes @self do so too, all at once. It
 * fails if @self has changed since the copy was made. @copy is good for nothing afterwards. */
gboolean orderly_session_adopt (OrderlySession *self, OrderlySession *copy, GError **error);
/* Whether @commands may copy, undo or redo thousands of things. They are then not previewed. */
gboolean orderly_session_is_slow (OrderlySession *self, const char *const *commands);
/* How long it waits for another program's lock, in place of ten seconds. */
void orderly_session_set_lock_wait (OrderlySession *self, int milliseconds);

/* Looks at the file again. */
void orderly_session_review_file (OrderlySession *self);
/* As of the last command, refresh or review. @cause is the session's own, or NULL where the status
 * says it all. */
OrderlyFileStatus orderly_session_get_file_status (OrderlySession *self, const char **cause);
/* Starts reading the whole file in the background, since opening it does not. */
void orderly_session_inspect (OrderlySession *self);
/* Waits for any backup or inspection, and fails if that did. The commands are saved either way. */
gboolean orderly_session_finish (OrderlySession *self, GError **error);
/* Verifies every page and digest, and undoes and redoes every step in memory. */
gboolean orderly_session_check (OrderlySession *self, GError **error);

/* What was last printed, or nothing if that record is damaged. Free it with
 * orderly_print_digests_free(). */
OrderlyPrintDigests *orderly_session_read_digests (OrderlySession *self, GError **error);
/* Adds these, in place of any for the same papers. What is printed while looking back is not
 * remembered. */
gboolean orderly_session_record_digests (OrderlySession *self, const OrderlyPrintDigests *digests,
                                         GError **error);
