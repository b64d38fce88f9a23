/* The umpire's desk, which every view of one game shares: the game, what is selected in it, and the
 * answer to the last command.
 *
 * It emits “changed” when the game changes, “selected” when the selection does, and “answered” when
 * there is a new answer. */

#pragma once

#include "orderly-errand.h"
#include "orderly-menus.h"
#include "orderly-node.h"

#define ORDERLY_TYPE_DESK (orderly_desk_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyDesk, orderly_desk, ORDERLY, DESK, GObject)

typedef struct
{
  char *text; /* NULL before the first */
  gboolean is_failure;
  gboolean can_be_forced;
  gboolean was_forced; /* it follows from forcing what the answer before it refused */
} OrderlyAnswer;

OrderlyDesk *orderly_desk_new (OrderlySession *session);
void orderly_desk_set_window (OrderlyDesk *self, GtkWindow *window);

OrderlySession *orderly_desk_get_session (OrderlyDesk *self);
const OrderlyGame *orderly_desk_get_game (OrderlyDesk *self);
const OrderlySurvey *orderly_desk_get_survey (OrderlyDesk *self);

gboolean orderly_desk_run (OrderlyDesk *self, const char *const *commands);
gboolean orderly_desk_run_one (OrderlyDesk *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
gboolean orderly_desk_run_errand (OrderlyDesk *self, const char *doing, OrderlyErrandWork work,
                                  gpointer data);
char *orderly_desk_preview (OrderlyDesk *self, const char *const *commands, GError **error);
void orderly_desk_run_built (OrderlyDesk *self, GStrvBuilder *builder);
void orderly_desk_force (OrderlyDesk *self);
void orderly_desk_say (OrderlyDesk *self, const char *text, gboolean is_failure);
void orderly_desk_announce_template (OrderlyDesk *self, const char *id);
const OrderlyAnswer *orderly_desk_get_answer (OrderlyDesk *self);

void orderly_desk_select (OrderlyDesk *self, const GPtrArray *things);
void orderly_desk_select_one (OrderlyDesk *self, const OrderlyThing *thing);
GPtrArray *orderly_desk_list_selected (OrderlyDesk *self);
GPtrArray *orderly_desk_list_selected_forces (OrderlyDesk *self);
const OrderlyThing *orderly_desk_get_first_selected (OrderlyDesk *self);
const OrderlySide *orderly_desk_get_side (OrderlyDesk *self);
char *orderly_desk_refer (OrderlyDesk *self, const GPtrArray *things);
