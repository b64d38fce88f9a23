/* The umpire's controller, which every view of one game shares: the game, what is selected in it,
 * and the answer to the last command.
 *
 * It emits “changed” when the game changes, “selected” when the selection does, and “answered” when
 * there is a new answer. */

#pragma once

#include "orderly-menus.h"
#include "orderly-names.h"
#include "orderly-node.h"
#include "orderly-session.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_CONTROLLER (orderly_controller_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyController, orderly_controller, ORDERLY, CONTROLLER, GObject)

typedef struct
{
  char *text; /* NULL before the first */
  gboolean is_failure;
  gboolean can_be_forced;
  gboolean was_forced; /* it follows from forcing what the answer before it refused */
  GError *error;       /* with which a command failed, or NULL */
  char *details;       /* all that the text sums up, or NULL */
} OrderlyAnswer;

/* Unref the result. */
OrderlyController *orderly_controller_new (OrderlySession *session, GtkWindow *window);
/* The controller's own. */
GtkWindow *orderly_controller_get_window (OrderlyController *self);

/* The result is borrowed. */
OrderlySession *orderly_controller_get_session (OrderlyController *self);

const OrderlyGame *orderly_controller_get_game (OrderlyController *self);
const OrderlyRules *orderly_controller_get_rules (OrderlyController *self);
const OrderlySurvey *orderly_controller_get_survey (OrderlyController *self);
gboolean orderly_controller_is_looking_back (OrderlyController *self);

/* Slow work on the game, through orderly_task_start(). A failure, or Cancel, becomes the answer. */
typedef struct
{
  /* On another thread, with a copy of the session. */
  gboolean (*run) (OrderlySession *copy, gpointer data, GError **error);
  /* On the main loop, if run() has succeeded. */
  gboolean (*finish) (OrderlyController *controller, OrderlySession *copy, gpointer data,
                      GError **error);
  GDestroyNotify free; /* or NULL */
} OrderlySessionTask;

/* Takes @data. @doing heads the dialog that shows the progress. */
void orderly_controller_start_task (OrderlyController *self, const char *doing,
                                    const OrderlySessionTask *task, gpointer data);

/* Runs @commands as one step, and answers with what came of them. A large copy becomes a task: the
 * call then returns TRUE, and the answer follows. */
gboolean orderly_controller_run (OrderlyController *self, const char *const *commands);
gboolean orderly_controller_run_one (OrderlyController *self, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
/* Runs “VERB THINGS REST”, unless @things is NULL or empty. @rest may be NULL. */
void orderly_controller_run_on (OrderlyController *self, const char *verb, const GPtrArray *things,
                                const char *rest);
/* Free the text. */
char *orderly_controller_preview (OrderlyController *self, const char *const *commands,
                                  GError **error);
/* Empties @builder, and does nothing if it has no commands. */
void orderly_controller_run_built (OrderlyController *self, GStrvBuilder *builder);
/* Runs the refused step again, forcing just those of its commands that need it. */
void orderly_controller_force (OrderlyController *self);
/* For news that does not come from a command. */
void orderly_controller_say (OrderlyController *self, const char *text, gboolean is_failure);
/* Emits “template-saved”, with the new template's id. */
void orderly_controller_announce_template (OrderlyController *self, const char *id);

const OrderlyAnswer *orderly_controller_get_answer (OrderlyController *self);

void orderly_controller_select (OrderlyController *self, const GPtrArray *things);
void orderly_controller_select_one (OrderlyController *self, const OrderlyThing *thing);
/* A thing that has been removed is left out, and is selected again if an undo brings it back. Unref
 * the array. */
GPtrArray *orderly_controller_list_selected (OrderlyController *self);
/* Only those of the kinds in @want. */
GPtrArray *orderly_controller_list_selected_of (OrderlyController *self, OrderlyWant want);

const OrderlyThing *orderly_controller_get_first_selected (OrderlyController *self);
/* That of the selection, or else the one whose bound it is. */
const OrderlySide *orderly_controller_get_side (OrderlyController *self);
/* The words that name @things in a command. Free the text. */
char *orderly_controller_refer (OrderlyController *self, const GPtrArray *things);
