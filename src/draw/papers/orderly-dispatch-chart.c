#include "orderly-papers.h"

#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define LABEL_WIDTH 210.0
#define LEAST_LABEL_PITCH 22.0
#define MARK 2.8

#define OPENING_LENGTH 48 /* characters */

/* Where in its turn each mark stands, so that all three can show in one. */
#define WRITTEN_AT 0.2
#define RECEIVED_AT 0.5
#define ENDED_AT 0.8

typedef enum
{
  MARK_WRITTEN,
  MARK_HOP,
  MARK_RECEIVED,
  MARK_ACTED,
  MARK_FAILED,
  MARK_OPEN,
  N_MARKS,
} Mark;

typedef struct
{
  int n_turns;
  int step;     /* turns from one numbered line to the next */
  double pitch; /* of the turns */
} Axis;

static double
get_x (const Axis *axis, int turn, double part)
{
  return LABEL_WIDTH + (CLAMP (turn, 1, axis->n_turns) - 1 + part) * axis->pitch;
}

static void
add_mark (OrderlyStrip *strip, Mark mark, double x, double y)
{
  switch (mark)
    {
    case MARK_WRITTEN:
      strip->ink = ORDERLY_INK_PAPER;
      orderly_strip_add_disc (strip, x, y, MARK);
      strip->ink = ORDERLY_INK_TEXT;
      orderly_strip_add_ring (strip, x, y, MARK, ORDERLY_LINE_HAIR);
      break;
    case MARK_HOP:
      orderly_strip_add_line (strip, x, y - MARK, x, y + MARK, ORDERLY_LINE_HAIR);
      break;
    case MARK_RECEIVED:
      orderly_strip_add_disc (strip, x, y, MARK);
      break;
    case MARK_ACTED:
      orderly_strip_add_box (strip, x - MARK - 0.5, y - MARK - 0.5, 2 * MARK + 1, 2 * MARK + 1,
                             ORDERLY_BOX_BLACK);
      break;
    case MARK_FAILED:
      orderly_strip_add_line (strip, x - MARK, y - MARK, x + MARK, y + MARK, ORDERLY_LINE_PLAIN);
      orderly_strip_add_line (strip, x - MARK, y + MARK, x + MARK, y - MARK, ORDERLY_LINE_PLAIN);
      break;
    default:
      orderly_strip_add_line (strip, x - MARK, y - MARK, x + 1, y, ORDERLY_LINE_HAIR);
      orderly_strip_add_line (strip, x - MARK, y + MARK, x + 1, y, ORDERLY_LINE_HAIR);
    }
}

static OrderlyStrip *
lay_out_head (const OrderlyDocument *document, const Axis *axis)
{
  static const OrderlyTextStyle style = { 7.5, .most_lines = 1 };
  static const OrderlyTextStyle strong = { 7.5, .is_bold = TRUE, .most_lines = 1 };
  static const OrderlyTextStyle right = { 7.5, .is_bold = TRUE, .align = PANGO_ALIGN_RIGHT };
  static const char *const keys[N_MARKS] = {
    N_ ("Written"),  N_ ("On the way"),      N_ ("Received"),
    N_ ("Acted on"), N_ ("Came to nothing"), N_ ("Still open"),
  };
  OrderlyStrip *strip = orderly_document_new_strip (document);
  double key_width = strip->width / N_MARKS;

  for (Mark mark = 0; mark < N_MARKS; mark++)
    {
      add_mark (strip, mark, mark * key_width + 4, 6);
      orderly_strip_add_text (strip, mark * key_width + 11, 1, key_width - 12, _ (keys[mark]),
                              &style);
    }
  orderly_strip_add_text (strip, 0, 16, LABEL_WIDTH - 6, _ ("Turn"), &right);
  for (int turn = 1; turn <= axis->n_turns; turn += axis->step)
    {
      g_autofree char *number = g_strdup_printf ("%d", turn);
      double x = get_x (axis, turn, 0) + 2;

      if (x + orderly_strip_measure (strip, number, &strong).width < strip->width)
        orderly_strip_add_text (strip, x, 16, strip->width - x, number, &strong);
    }
  strip->height = 28;
  orderly_strip_add_box (strip, 0, strip->height, strip->width, 0, ORDERLY_BOX_THIN);
  return strip;
}

/* The last turn in which anything befell it. */
static int
get_last_turn (const OrderlyDispatch *dispatch)
{
  int turn = MAX (dispatch->sent, dispatch->received);

  turn = MAX (turn, dispatch->failed);
  ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, dispatch->hops)
    turn = MAX (turn, hop->turn);
  return turn;
}

/* A full line while it travels, and a dotted one while it waits to be acted on. */
static void
add_course (OrderlyStrip *strip, const Axis *axis, const OrderlyDispatch *dispatch, double y)
{
  gboolean is_received = dispatch->received > 0 && !dispatch->is_arriving;
  gboolean has_ended = is_received && !dispatch->is_order;
  double start = get_x (axis, dispatch->sent, WRITTEN_AT);
  double middle = get_x (axis, dispatch->received, RECEIVED_AT);
  double end = get_x (axis, axis->n_turns, ENDED_AT);
  Mark last = MARK_OPEN;

  if (dispatch->fate == ORDERLY_FATE_ACTED_ON || dispatch->fate >= ORDERLY_FATE_LOST)
    {
      last = dispatch->fate == ORDERLY_FATE_ACTED_ON ? MARK_ACTED : MARK_FAILED;
      end = get_x (axis, last == MARK_ACTED ? dispatch->acted : get_last_turn (dispatch), ENDED_AT);
    }
  orderly_strip_add_line (strip, start, y, is_received ? middle : end, y, ORDERLY_LINE_HAIR);
  if (is_received && !has_ended)
    orderly_strip_add_line (strip, middle, y, end, y, ORDERLY_LINE_DOTTED);

  ORDERLY_FOR_EACH_VALUE (OrderlyHop, hop, dispatch->hops)
    if (!is_received || hop->turn < dispatch->received)
      add_mark (strip, MARK_HOP, get_x (axis, hop->turn, RECEIVED_AT), y);
  add_mark (strip, MARK_WRITTEN, start, y);
  if (is_received)
    add_mark (strip, MARK_RECEIVED, middle, y);
  if (!has_ended)
    add_mark (strip, last, end, y);
}

/* An order to a formation goes on until its last group has acted. */
static void
add_onward (OrderlyStrip *strip, const Axis *axis, const OrderlyDispatch *order)
{
  int last = order->fate == ORDERLY_FATE_ACTED_ON ? orderly_dispatch_get_last_acted (order) : 0;
  double y = strip->height / 2;

  if (last <= order->acted)
    return;
  orderly_strip_add_line (strip, get_x (axis, order->acted, ENDED_AT), y,
                          get_x (axis, last, ENDED_AT), y, ORDERLY_LINE_DOTTED);
  add_mark (strip, MARK_ACTED, get_x (axis, last, ENDED_AT), y);
}

/* Enough of a message to know it by. */
static char *
get_opening (const char *text)
{
  g_autofree char *line = orderly_text_squeeze (text);
  g_autofree char *start = NULL;

  if (g_utf8_strlen (line, -1) <= OPENING_LENGTH)
    return g_steal_pointer (&line);
  start = g_utf8_substring (line, 0, OPENING_LENGTH);
  return g_strconcat (start, "…", NULL);
}

static OrderlyStrip *
lay_out_row (const OrderlyDocument *document, const Axis *axis, const OrderlyDispatch *dispatch)
{
  static const OrderlyTextStyle style = { 7.5, .most_lines = 8 };
  OrderlyStrip *strip = orderly_document_new_strip (document);
  g_autofree char *label = g_strdup_printf (_ ("%s, %s → %s"), dispatch->title,
                                            dispatch->from->label, dispatch->to->label);
  g_autofree char *opening = get_opening (dispatch->text);

  strip->height = 4 + orderly_strip_add_text (strip, 0, 2, LABEL_WIDTH - 4, label, &style);
  strip->height +=
      orderly_strip_add_text (strip, 8, strip->height - 2, LABEL_WIDTH - 12, opening, &style);
  strip->ink = ORDERLY_INK_FAINT;
  for (int turn = 1; turn <= axis->n_turns; turn += axis->step)
    orderly_strip_add_box (strip, get_x (axis, turn, 0), 0, 0, strip->height, ORDERLY_BOX_THIN);
  orderly_strip_add_box (strip, 0, strip->height, strip->width, 0, ORDERLY_BOX_THIN);
  strip->ink = ORDERLY_INK_TEXT;
  add_course (strip, axis, dispatch, strip->height / 2);
  add_onward (strip, axis, dispatch);
  return strip;
}

/* The key and the turns are repeated on each page. */
void
orderly_dispatch_chart_add (OrderlyDocument *document, const OrderlyView *view)
{
  g_autoptr (OrderlyStrip) page = orderly_document_new_strip (document);
  Axis axis = { view->turn };

  axis.pitch = (page->width - LABEL_WIDTH) / axis.n_turns;
  axis.step = (int)ceil (LEAST_LABEL_PITCH / axis.pitch);
  for (guint i = 0; i < view->dispatches->len; i++)
    {
      OrderlyStrip *row = lay_out_row (document, &axis, view->dispatches->pdata[i]);
      gboolean is_full = row->height > orderly_document_get_room (document);

      if (is_full)
        orderly_document_break_page (document);
      if (is_full || i == 0)
        orderly_document_add (document, lay_out_head (document, &axis));
      orderly_document_add (document, row);
    }
}
