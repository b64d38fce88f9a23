/* An open game. Whatever it shows is on the disk. It emits “changed” after every step, undo and
 * reload, and pointers into its game or survey are good only until then. It emits “troubled” when
 * what is wrong with its file changes. */

#pragma once

#include "orderly-outcome.h"
#include "orderly-print-digests.h"
#include "orderly-step.h"
#include "orderly-survey.h"

#include <glib-object.h>

#define ORDERLY_TYPE_SESSION (orderly_session_get_type ())
G_DECLARE_FINAL_TYPE (OrderlySession, orderly_session, ORDERLY, SESSION, GObject)

typedef enum
{
  ORDERLY_TROUBLE_NONE,
  ORDERLY_TROUBLE_READ_ONLY,
  ORDERLY_TROUBLE_REMOVED,
  ORDERLY_TROUBLE_REPLACED,
  ORDERLY_TROUBLE_FAILED, /* the disk is full, say */
  ORDERLY_TROUBLE_DAMAGED,
  ORDERLY_TROUBLE_NO_BACKUP,
} OrderlyTrouble;

OrderlySession *orderly_session_open (const char *path, GError **error);

const char *orderly_session_get_path (OrderlySession *self);
const OrderlyGame *orderly_session_get_game (OrderlySession *self);
const OrderlySurvey *orderly_session_get_survey (OrderlySession *self);
int orderly_session_count_steps (OrderlySession *self);
gboolean orderly_session_can_redo (OrderlySession *self);

OrderlyOutcome *orderly_session_run (OrderlySession *self, const char *const *commands,
                                     GError **error);
OrderlyOutcome *orderly_session_preview (OrderlySession *self, const char *const *commands,
                                         GError **error);

/* The game has the supposed changes in it during the call, so only what a survey itself holds, such
 * as its forecasts, tells of the time before. */
typedef void (*OrderlySupposition) (const OrderlySurvey *before, const OrderlySurvey *after,
                                    gpointer result);

gboolean orderly_session_suppose (OrderlySession *self, const char *const *commands,
                                  OrderlySupposition compare, gpointer result, GError **error);
gboolean orderly_session_refresh (OrderlySession *self, GError **error);
void orderly_session_reword (OrderlySession *self);

GPtrArray *orderly_session_read_log (OrderlySession *self, GError **error);
GPtrArray *orderly_session_read_steps (OrderlySession *self, int first, int last, GError **error);
char *orderly_session_write_status (OrderlySession *self, const OrderlyAudience *audience);
char *orderly_session_write_log (OrderlySession *self, GError **error);

/* While it looks back, all of the above tell of the moment shown, and commands are refused. */
GPtrArray *orderly_session_list_moments (OrderlySession *self, GError **error);
gboolean orderly_session_look_back (OrderlySession *self, int step, GError **error);
gboolean orderly_session_return_to_present (OrderlySession *self, GError **error);
gboolean orderly_session_is_looking_back (OrderlySession *self);
int orderly_session_count_present_steps (OrderlySession *self);

/* Neither overwrites a file. */
gboolean orderly_session_branch (OrderlySession *self, const char *path, GError **error);
gboolean orderly_session_save_copy (OrderlySession *self, const char *path, GError **error);

OrderlySession *orderly_session_lend (OrderlySession *self);
gboolean orderly_session_is_lent (OrderlySession *self);
void orderly_session_take_back (OrderlySession *self, OrderlySession *twin);

void orderly_session_review_trouble (OrderlySession *self);
OrderlyTrouble orderly_session_get_trouble (OrderlySession *self, const char **cause);
void orderly_session_inspect (OrderlySession *self);
gboolean orderly_session_finish (OrderlySession *self, GError **error);
gboolean orderly_session_check (OrderlySession *self, GError **error);

OrderlyPrintDigests *orderly_session_read_digests (OrderlySession *self, GError **error);
gboolean orderly_session_record_digests (OrderlySession *self, const OrderlyPrintDigests *digests,
                                         GError **error);
