#include "orderly-cwb-track.h"

#include "orderly-cwb-order.h"
#include "orderly-cwb-words.h"

#include <glib/gi18n.h>

#define PAD 12.0
#define LABEL_WIDTH 340.0
#define TURN_WIDTH 104.0
#define ROW_HEIGHT 46.0
#define HEADING_HEIGHT 28.0
#define BAR_Y 33.0
#define TURNS_AHEAD 2
#define MOST_TURNS 48

static const OrderlyTextStyle cell_style = { 12, .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
static const OrderlyTextStyle strong_cell_style = { 12, .is_bold = TRUE,
                                                    .align = PANGO_ALIGN_CENTER, .most_lines = 1 };

typedef struct
{
  OrderlyDiagram *diagram;
  const OrderlyGame *game;
  int first; /* turn */
  int last;
  int now;
  double y; /* of the row in hand */
} Track;

static double
get_left (const Track *track, int turn)
{
  return LABEL_WIDTH + (CLAMP (turn, track->first, track->last + 1) - track->first) * TURN_WIDTH;
}

static double
get_middle (const Track *track, int turn)
{
  return CLAMP (get_left (track, turn) + TURN_WIDTH / 2, LABEL_WIDTH,
                get_left (track, track->last + 1));
}

static void
draw_heading (const Track *track)
{
  OrderlyStrip *heading = track->diagram->heading;

  for (int turn = track->first; turn <= track->last; turn++)
    {
      g_autofree char *label =
          g_strdup_printf (turn == track->now ? _ ("Turn %d (now)") : _ ("Turn %d"), turn);

      heading->ink = turn == track->now ? ORDERLY_INK_ACCENT : ORDERLY_INK_DIM;
      orderly_strip_add_text (heading, get_left (track, turn), 6, TURN_WIDTH, label,
                              turn == track->now ? &strong_cell_style : &cell_style);
    }
  heading->height = HEADING_HEIGHT;
  track->diagram->heading_has_columns = TRUE;
}

static void
draw_span (const Track *track, int from, int to, OrderlyInk ink, OrderlyLineStyle style)
{
  OrderlyStrip *body = track->diagram->body;

  body->ink = ink;
  if (to > from && to >= track->first)
    orderly_strip_add_line (body, get_middle (track, from), track->y + BAR_Y,
                            get_middle (track, to), track->y + BAR_Y, style);
}

/* Dotted on the road, dashed while it waits for acceptance, and heavy while it is in force. */
static void
draw_spans (const Track *track, const OrderlyCwbOrder *order)
{
  int end = order->state == ORDERLY_CWB_DT ? order->rolled
            : order->ended > 0             ? order->ended
                                           : track->now;

  if (order->written > 0)
    draw_span (track, order->written, order->ended > 0 ? MIN (order->arrives, end) : order->arrives,
               ORDERLY_INK_DIM, ORDERLY_LINE_DOTTED);
  draw_span (track, order->arrives, order->committed > 0 ? order->committed : end,
             ORDERLY_INK_WARNING, ORDERLY_LINE_DASHED);
  if (order->committed > 0)
    draw_span (track, order->committed, end, ORDERLY_INK_GOOD, ORDERLY_LINE_HEAVY);
}

/* The last thing that befell it in @turn, or NULL. */
static char *
describe_cell (const OrderlyCwbOrder *order, const OrderlyCwbRoll *roll, int turn)
{
  if (turn == order->ended)
    return g_strdup (_ ("Ended"));
  if (turn == order->committed && order->type == ORDERLY_CWB_SIMPLE)
    return roll != NULL ? g_strdup_printf (_ ("%d: marches"), roll->dice)
                        : g_strdup (_ ("Marches"));
  if (turn == order->committed && roll != NULL)
    return g_strdup_printf (_ ("%d: plays %s"), roll->dice, orderly_cwb_levels[order->level].id);
  if (turn == order->committed)
    return g_strdup_printf (_ ("Plays %s"), orderly_cwb_levels[order->level].id);
  if (roll != NULL)
    return g_strdup_printf (_ ("%d: %s"), roll->dice, orderly_cwb_states[roll->result].id);
  if (turn == order->arrives && (order->ended == 0 || order->ended > turn))
    return g_strdup (order->state == ORDERLY_CWB_TRAVELLING ? _ ("Arrives") : _ ("Arrived"));
  return turn == order->written ? g_strdup (_ ("Written")) : NULL;
}

static void
draw_cells (const Track *track, const OrderlyCwbOrder *order)
{
  OrderlyStrip *body = track->diagram->body;
  g_autofree const OrderlyCwbRoll **rolls = g_new0 (const OrderlyCwbRoll *, track->last + 1);

  ORDERLY_FOR_EACH (OrderlyCwbRoll, roll, track->game, &orderly_cwb_roll_table)
    if (roll->order == order && roll->turn <= track->last)
      rolls[roll->turn] = roll;

  for (int turn = track->first; turn <= track->last; turn++)
    {
      g_autofree char *text = describe_cell (order, rolls[turn], turn);
      gboolean is_lost = order->state == ORDERLY_CWB_DT && turn == order->rolled;

      if (text == NULL)
        continue;
      body->ink = is_lost                    ? ORDERLY_INK_DANGER
                  : turn == order->committed ? ORDERLY_INK_GOOD
                                             : ORDERLY_INK_TEXT;
      orderly_strip_add_text (body, get_left (track, turn), track->y + 7, TURN_WIDTH, text,
                              is_lost || turn == order->committed ? &strong_cell_style
                                                                  : &cell_style);
      if (turn > track->now)
        orderly_strip_add_ring (body, get_middle (track, turn), track->y + BAR_Y, 4,
                                ORDERLY_LINE_PLAIN);
      else
        orderly_strip_add_disc (body, get_middle (track, turn), track->y + BAR_Y, 4);
    }
}

static void
draw_row (Track *track, const OrderlyCwbOrder *order, gboolean is_chosen)
{
  OrderlyStrip *body = track->diagram->body;
  g_autofree char *route =
      orderly_cwb_order_describe_route (&(OrderlyReader){ .role = ORDERLY_READER_UMPIRE }, order);
  g_autofree char *outlook = orderly_cwb_order_explain (track->game, order);
  g_autofree char *text = order->type == ORDERLY_CWB_SIMPLE
                              ? g_strdup_printf (_ ("Simple: %s"), order->text)
                              : g_strdup (order->text);
  gboolean is_live = orderly_cwb_order_is_pending (order) || orderly_cwb_order_is_in_force (order);

  body->ink = is_chosen ? ORDERLY_INK_ACCENT : ORDERLY_INK_FAINT;
  if (is_chosen)
    orderly_strip_add_box (body, 1, track->y + 1, body->width - 2, ROW_HEIGHT - 2,
                           ORDERLY_BOX_THICK);
  else
    orderly_strip_add_line (body, 0, track->y + ROW_HEIGHT, body->width, track->y + ROW_HEIGHT,
                            ORDERLY_LINE_HAIR);

  body->ink = is_live ? ORDERLY_INK_TEXT : ORDERLY_INK_DIM;
  orderly_strip_add_text (body, PAD, track->y + 5, LABEL_WIDTH - PAD, route,
                          &orderly_diagram_strong);
  orderly_strip_add_text (body, PAD, track->y + 24, LABEL_WIDTH - PAD, text,
                          &orderly_diagram_small);
  draw_spans (track, order);
  draw_cells (track, order);

  ORDERLY_DIAGRAM_ADD_SPOT (track->diagram, &order->record,
                            (cairo_rectangle_t){ 0, track->y, body->width, ROW_HEIGHT });
  g_string_append_printf (track->diagram->words, _ ("%s: %s. %s"), route, text, outlook);
  g_string_append_c (track->diagram->words, '\n');
  track->y += ROW_HEIGHT;
}

/* The newest first. @side is NULL for all. A long game shows its latest turns. */
void
orderly_cwb_track_draw (OrderlyDiagram *diagram, const OrderlyGame *game, const OrderlySide *side,
                        const OrderlyCwbOrder *chosen)
{
  int now = orderly_clock_get_turn (game);
  int n_fitting = (int)((diagram->body->width - LABEL_WIDTH) / TURN_WIDTH);
  Track track = { diagram, game, MAX (1, now + TURNS_AHEAD + 1 - MOST_TURNS),
                  MAX (now + TURNS_AHEAD, n_fitting), now };

  diagram->body->width = MAX (diagram->body->width, get_left (&track, track.last + 1));
  diagram->heading->width = diagram->body->width;
  draw_heading (&track);
  for (int key = orderly_game_get_last_key (game, &orderly_cwb_order_table); key > 0; key--)
    {
      const OrderlyCwbOrder *order =
          (const OrderlyCwbOrder *)orderly_game_get_record (game, &orderly_cwb_order_table, key);

      if (order != NULL && (side == NULL || order->to->side == side))
        draw_row (&track, order, order == chosen);
    }

  diagram->body->ink = ORDERLY_INK_DIM;
  diagram->body->height = track.y + 2 * PAD
                          + orderly_strip_add_text (
                              diagram->body, PAD, track.y + PAD, diagram->body->width - 2 * PAD,
                              track.y > 0 ? _ ("Dotted: on its way. Dashed: waiting for "
                                               "acceptance. Solid: in force. A number is the roll.")
                                          : _ ("No order has been written yet."),
                              &orderly_diagram_small);
}
