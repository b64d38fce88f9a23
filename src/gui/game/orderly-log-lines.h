/* The lines of the log, newest first, with each bound's heading above its own. They are read a few
 * steps at a time, so that a long game does not hold up the window. */

#pragma once

#include "orderly-session.h"

#include <gio/gio.h>

#define ORDERLY_LOG_STEPS_AT_A_TIME 500

#define ORDERLY_TYPE_LOG_LINE (orderly_log_line_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyLogLine, orderly_log_line, ORDERLY, LOG_LINE, GObject)

struct _OrderlyLogLine
{
  GObject parent_instance;

  char *when;
  char *text;
  gboolean is_heading;
  int step; /* or 0 */
  int retracted_by;
};

typedef struct
{
  GPtrArray *lines; /* so far */
  int n_unread;     /* steps */
  guint heading_at; /* where the next heading goes */
} OrderlyLogLines;

/* With none read yet. They are of no use once the game has changed. Free the result with
 * orderly_log_lines_free(). */
OrderlyLogLines *orderly_log_lines_new (OrderlySession *session);
void orderly_log_lines_free (OrderlyLogLines *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyLogLines, orderly_log_lines_free)

gboolean orderly_log_lines_read_more (OrderlyLogLines *self, OrderlySession *session,
                                      GError **error);
/* A reader among the lines that @store already has keeps their place. */
void orderly_log_lines_fill_store (const OrderlyLogLines *self, GListStore *store);
