#include "orderly-log-lines.h"

#include "orderly-labels.h"
#include "orderly-rules.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (OrderlyLogLine, orderly_log_line, G_TYPE_OBJECT)

static void
orderly_log_line_finalize (GObject *object)
{
  g_free (ORDERLY_LOG_LINE (object)->when);
  g_free (ORDERLY_LOG_LINE (object)->text);
  G_OBJECT_CLASS (orderly_log_line_parent_class)->finalize (object);
}

static void
orderly_log_line_class_init (OrderlyLogLineClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_log_line_finalize;
}

static void
orderly_log_line_init (OrderlyLogLine *self)
{
}

OrderlyLogLines *
orderly_log_lines_new (OrderlySession *session)
{
  OrderlyLogLines *self = g_new (OrderlyLogLines, 1);

  *self = (OrderlyLogLines){ g_ptr_array_new_with_free_func (g_object_unref),
                             orderly_session_count_steps (session) };
  return self;
}

void
orderly_log_lines_free (OrderlyLogLines *self)
{
  g_ptr_array_unref (self->lines);
  g_free (self);
}

/* Takes @when and @text. */
static OrderlyLogLine *
add_line (OrderlyLogLines *self, char *when, char *text, gboolean is_heading)
{
  OrderlyLogLine *line = g_object_new (ORDERLY_TYPE_LOG_LINE, NULL);

  line->when = when;
  line->text = text;
  line->is_heading = is_heading;
  g_ptr_array_insert (self->lines, is_heading ? (int)self->heading_at : -1, line);
  if (is_heading)
    self->heading_at = self->lines->len;
  return line;
}

static void
add_step (OrderlyLogLines *self, const OrderlyGame *game, const OrderlyStep *step)
{
  g_autoptr (GPtrArray) events = orderly_events_fold (step->events);

  for (guint i = events->len; i-- > 0;)
    {
      const OrderlyEvent *event = events->pdata[i];
      OrderlyLogLine *line = add_line (
          self, orderly_game_get_rules (game)->describe_turn (game, event->turn, event->side),
          orderly_labels_name_side (event->unit, orderly_event_describe (game, event)),
          event->type->opens_turn && step->retracted_by == 0);

      line->step = step->number;
      line->retracted_by = step->retracted_by;
    }
}

/* No event opens the first bound, and its lines would seem to belong to the second. */
static void
head_first_bound (OrderlyLogLines *self)
{
  const OrderlyLogLine *oldest = NULL;

  if (self->heading_at == 0 || self->heading_at == self->lines->len)
    return;
  oldest = self->lines->pdata[self->lines->len - 1];
  add_line (self, g_strdup (oldest->when), g_strdup (_ ("The game begins")), TRUE);
}

gboolean
orderly_log_lines_read_more (OrderlyLogLines *self, OrderlySession *session, GError **error)
{
  int n_left = MAX (0, self->n_unread - ORDERLY_LOG_STEPS_AT_A_TIME);
  g_autoptr (GPtrArray) steps =
      orderly_session_read_steps (session, n_left + 1, self->n_unread, error);

  if (steps == NULL)
    return FALSE;

  self->n_unread = n_left;
  for (guint i = steps->len; i-- > 0;)
    add_step (self, orderly_session_get_game (session), steps->pdata[i]);
  if (n_left == 0)
    head_first_bound (self);
  return TRUE;
}

static gboolean
is_same_line (gconstpointer a, gconstpointer b)
{
  const OrderlyLogLine *old = a;
  const OrderlyLogLine *line = b;

  return g_str_equal (old->text, line->text) && g_str_equal (old->when, line->when)
         && old->step == line->step && old->retracted_by == line->retracted_by;
}

void
orderly_log_lines_fill_store (const OrderlyLogLines *self, GListStore *store)
{
  orderly_list_store_fill (store, self->lines, is_same_line);
}
