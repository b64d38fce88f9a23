#include "orderly-mc-timeline.h"

#include "orderly-mc-explain.h"
#include "orderly-mc-onward.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAD 12.0
#define LABEL_WIDTH 400.0
#define ROW_HEIGHT 44.0
#define NARROWEST_TURN 44.0
#define WIDEST_TURN 190.0
#define TRACK_Y 15.0
#define COPY_INDENT 22.0

/* What lies further from the present than this runs out of the picture, and is told in words. */
#define MOST_TURNS_AHEAD 6
#define MOST_TURNS_BACK 4

const OrderlyChoice orderly_mc_shows[] = {
  [ORDERLY_MC_SHOW_ALL] = { "all", N_ ("All messages") },
  [ORDERLY_MC_SHOW_UNDER_WAY] = { "under-way", N_ ("Under way") },
  [ORDERLY_MC_SHOW_TROUBLED] = { "troubled", N_ ("Stalled or lost") },
  [ORDERLY_MC_SHOW_FINISHED] = { "finished", N_ ("Finished") },
  { NULL },
};

/* Each has its own place across a turn's column, so that those of one turn do not meet. */
typedef enum
{
  MARK_SENT,
  MARK_HOP,
  MARK_BRIEFED,
  MARK_ACTS,
  MARK_LATE,
  MARK_STOPPED,
} Mark;

static const double mark_places[] = {
  [MARK_SENT] = 0.1,  [MARK_HOP] = 0.36,  [MARK_BRIEFED] = 0.62,
  [MARK_ACTS] = 0.86, [MARK_LATE] = 0.86, [MARK_STOPPED] = 0.62,
};

typedef struct
{
  OrderlyDiagram *diagram;
  const OrderlyGame *game;
  int first_turn;
  int last_turn;
  double turn_width;
  const OrderlyMcMessage *selected;
} Timeline;

/* Where the line of one row has got to. */
typedef struct
{
  double x;
  double y;
} Pen;

static gboolean
is_troubled (const OrderlyMcForecast *forecast)
{
  return forecast->stall.cause != ORDERLY_MC_NOT_STALLED
         || forecast->outcome.stage == ORDERLY_MC_LOST;
}

static gboolean
involves (const OrderlyMcForecast *forecast, const OrderlyUnit *unit)
{
  for (guint i = 0; i < forecast->n_hops; i++)
    if (forecast->hops[i].unit == unit)
      return TRUE;
  return forecast->message->from == unit || forecast->message->to == unit;
}

/* An order is shown for the sake of any of its copies. */
static gboolean
is_wanted (const OrderlyMcForecast *forecast, const OrderlyMcTimelineOptions *options)
{
  gboolean is_open = orderly_mc_forecast_is_open (forecast);
  gboolean by_state[] = { [ORDERLY_MC_SHOW_ALL] = TRUE,
                          [ORDERLY_MC_SHOW_UNDER_WAY] = is_open,
                          [ORDERLY_MC_SHOW_TROUBLED] = FALSE,
                          [ORDERLY_MC_SHOW_FINISHED] = !is_open };
  gboolean by_unit = options->unit == NULL;

  for (guint i = 0; i <= forecast->n_copies; i++)
    {
      by_state[ORDERLY_MC_SHOW_TROUBLED] |= is_troubled (&forecast[i]);
      by_unit |= involves (&forecast[i], options->unit);
    }
  return by_state[options->show] && by_unit && !orderly_mc_message_is_copy (forecast->message)
         && (options->side == NULL || forecast->message->from->side == options->side);
}

static double
get_x (const Timeline *timeline, int turn, double place)
{
  double turns =
      fmin (turn - timeline->first_turn + place, timeline->last_turn - timeline->first_turn + 1);

  return LABEL_WIDTH + fmax (0, turns) * timeline->turn_width;
}

static gboolean
is_in_view (const Timeline *timeline, int turn)
{
  return turn >= timeline->first_turn && turn <= timeline->last_turn;
}

/* What has happened is solid, and what is only forecast is hollow. */
static void
draw_mark (OrderlyStrip *strip, Mark mark, double x, double y, gboolean has_happened)
{
  OrderlyInk ink = strip->ink;
  double half = mark == MARK_ACTS ? 6 : 4;

  switch (mark)
    {
    case MARK_SENT:
      orderly_strip_add_line (strip, x, y - 6, x, y + 6, ORDERLY_LINE_PLAIN);
      break;
    case MARK_STOPPED:
      orderly_strip_add_line (strip, x - 5, y - 5, x + 5, y + 5, ORDERLY_LINE_HEAVY);
      orderly_strip_add_line (strip, x - 5, y + 5, x + 5, y - 5, ORDERLY_LINE_HEAVY);
      break;
    case MARK_HOP:
    case MARK_BRIEFED:
      strip->ink = has_happened ? ink : ORDERLY_INK_PAPER;
      orderly_strip_add_disc (strip, x, y, 4);
      strip->ink = ink;
      orderly_strip_add_ring (strip, x, y, 4, ORDERLY_LINE_PLAIN);
      if (mark == MARK_BRIEFED)
        orderly_strip_add_ring (strip, x, y, 7.5, ORDERLY_LINE_HAIR);
      break;
    default:
      orderly_strip_add_box (strip, x - half, y - half, 2 * half, 2 * half, ORDERLY_BOX_BLACK);
      if (!has_happened)
        orderly_strip_add_box (strip, x - half + 2, y - half + 2, 2 * half - 4, 2 * half - 4,
                               ORDERLY_BOX_BLANK);
    }
}

static void
draw_to (const Timeline *timeline, Pen *pen, Mark mark, int turn, gboolean has_happened,
         OrderlyLineStyle line)
{
  OrderlyStrip *body = timeline->diagram->body;
  double x = get_x (timeline, turn, mark_places[mark]);

  if (x > pen->x + 12)
    orderly_strip_add_line (body, pen->x + 6, pen->y, x - 5, pen->y, line);
  if (is_in_view (timeline, turn))
    draw_mark (body, mark, x, pen->y, has_happened);
  pen->x = x;
}

static OrderlyLineStyle
line_for (gboolean has_happened)
{
  return has_happened ? ORDERLY_LINE_PLAIN : ORDERLY_LINE_DOTTED;
}

/* One name fits under each turn's column. */
static void
draw_caption (const Timeline *timeline, const Pen *pen, int turn, const char *text)
{
  OrderlyStrip *body = timeline->diagram->body;
  OrderlyInk ink = body->ink;

  if (!is_in_view (timeline, turn) || timeline->turn_width < 70)
    return;

  body->ink = ORDERLY_INK_DIM;
  orderly_strip_add_text (body, get_x (timeline, turn, 0) + 5, pen->y + 8, timeline->turn_width - 8,
                          text, &orderly_diagram_small);
  body->ink = ink;
}

static void
draw_hops (const Timeline *timeline, Pen *pen, const OrderlyMcForecast *forecast, guint first)
{
  for (guint i = first; i < forecast->n_hops; i++)
    {
      const OrderlyMcHop *hop = &forecast->hops[i];
      gboolean has_happened =
          hop->record.key <= orderly_game_get_last_key (timeline->game, &orderly_mc_hop_table);
      double set_off = get_x (timeline, hop->left, mark_places[MARK_BRIEFED]);

      if (hop->means == ORDERLY_MC_BY_COURIER && set_off > pen->x)
        {
          orderly_strip_add_line (timeline->diagram->body, pen->x + 6, pen->y, set_off, pen->y,
                                  line_for (has_happened));
          pen->x = set_off - 6;
        }
      draw_to (timeline, pen, MARK_HOP, hop->received, has_happened,
               hop->means == ORDERLY_MC_BY_COURIER ? ORDERLY_LINE_DASHED : line_for (has_happened));
      draw_caption (timeline, pen, hop->received, orderly_unit_get_label (hop->unit));
    }
}

static int
get_last_runner_turn (const OrderlyMcForecast *forecast)
{
  int last = 0;

  for (guint i = 0; i < forecast->n_runners; i++)
    last = MAX (last, forecast->runners[i].acts);
  return last;
}

static void
draw_runners (const Timeline *timeline, Pen *pen, const OrderlyMcForecast *forecast)
{
  int now = orderly_clock_get_latest_turn (timeline->game, forecast->message->to->side);

  for (int turn = forecast->outcome.acts + 1;
       turn <= MIN (get_last_runner_turn (forecast), timeline->last_turn + 1); turn++)
    {
      g_autoptr (GString) names = g_string_new (NULL);

      for (guint i = 0; i < forecast->n_runners; i++)
        {
          const OrderlyMcRunner *runner = &forecast->runners[i];

          if (runner->acts == turn)
            orderly_text_append (names, ", ", runner->element->thing.name);
        }
      if (names->len == 0)
        continue;
      draw_to (timeline, pen, MARK_LATE, turn, turn <= now, line_for (turn <= now));
      draw_caption (timeline, pen, turn, names->str);
    }
}

static gboolean
is_same_hop (const OrderlyMcHop *a, const OrderlyMcHop *b)
{
  return a->unit == b->unit && a->received == b->received;
}

/* How many of a copy's first hops a row above it shows already. */
static guint
count_shared_hops (const OrderlyMcForecast *copy)
{
  guint most = 0;

  for (const OrderlyMcForecast *above = copy; orderly_mc_message_is_copy (above->message);)
    {
      guint n_shared = 0;

      above--;
      while (n_shared < MIN (above->n_hops, copy->n_hops)
             && is_same_hop (&above->hops[n_shared], &copy->hops[n_shared]))
        n_shared++;
      most = MAX (most, n_shared);
    }
  return most;
}

/* A copy's line branches off where it leaves the others. */
static void
draw_track (const Timeline *timeline, double top, const OrderlyMcForecast *forecast)
{
  guint n_shared = count_shared_hops (forecast);
  const OrderlyMcMessage *now = forecast->message;
  const OrderlyMcMessage *outcome = &forecast->outcome;
  Pen pen = { get_x (timeline, now->sent, mark_places[MARK_SENT]), top + TRACK_Y };

  if (n_shared > 0)
    pen.x = get_x (timeline, forecast->hops[n_shared - 1].received, mark_places[MARK_HOP]);
  if (orderly_mc_message_is_copy (now))
    {
      orderly_strip_add_line (timeline->diagram->body, pen.x, top + 3, pen.x, pen.y,
                              ORDERLY_LINE_HAIR);
      orderly_strip_add_line (timeline->diagram->body, pen.x, pen.y, pen.x + 6, pen.y,
                              ORDERLY_LINE_HAIR);
    }
  else if (is_in_view (timeline, now->sent))
    draw_mark (timeline->diagram->body, MARK_SENT, pen.x, pen.y, TRUE);
  draw_hops (timeline, &pen, forecast, n_shared);
  if (outcome->arrived > 0 && outcome->arrived_in == ORDERLY_MC_NO_SLOT)
    draw_to (timeline, &pen, MARK_HOP, outcome->arrived, now->arrived > 0,
             line_for (now->arrived > 0));

  if (orderly_mc_forecast_get_problem (forecast) != NULL)
    {
      int turn = MAX (outcome->arrived, outcome->ready - (outcome->ready > outcome->sent));

      draw_to (timeline, &pen, MARK_STOPPED,
               orderly_mc_message_is_open (outcome)
                   ? MAX (turn, orderly_clock_get_turn (timeline->game))
                   : turn,
               TRUE, ORDERLY_LINE_DOTTED);
      return;
    }
  if (outcome->acts == 0)
    return;

  draw_to (timeline, &pen, MARK_BRIEFED, outcome->briefed, now->briefed > 0,
           line_for (now->briefed > 0));
  draw_to (timeline, &pen, MARK_ACTS, outcome->acts, now->stage == ORDERLY_MC_ACTED_ON,
           line_for (now->stage == ORDERLY_MC_ACTED_ON));
  draw_runners (timeline, &pen, forecast);
}

static OrderlyInk
choose_ink (const OrderlyMcForecast *forecast)
{
  if (is_troubled (forecast))
    return forecast->outcome.stage == ORDERLY_MC_LOST ? ORDERLY_INK_DANGER : ORDERLY_INK_WARNING;
  return orderly_mc_message_is_open (forecast->message) ? ORDERLY_INK_ACCENT : ORDERLY_INK_DIM;
}

/* Returns the height that it takes. */
static double
draw_trouble (const Timeline *timeline, double top, const OrderlyMcForecast *forecast)
{
  static const OrderlyTextStyle style = { 12.5, .is_bold = TRUE, .most_lines = 3 };
  g_autofree char *text = orderly_mc_explain_trouble (forecast);

  return 4
         + orderly_strip_add_text (timeline->diagram->body, PAD, top - 3,
                                   timeline->diagram->heading->width - 2 * PAD, text, &style);
}

static char *
describe_heading (const OrderlyMcMessage *message)
{
  g_autofree char *title = orderly_mc_message_get_title (message);
  g_autofree char *wording = orderly_mc_message_get_wording (message);

  if (orderly_mc_message_is_copy (message))
    return g_strdup (orderly_unit_get_label (message->to));
  return g_strdup_printf (_ ("%s: %s"), title, g_strdelimit (wording, "\n", ' '));
}

static char *
describe_ends (const OrderlyMcForecast *forecast, gboolean is_unfolded)
{
  const OrderlyMcMessage *message = forecast->message;
  g_autofree char *onward = orderly_mc_explain_onward_briefly (forecast);

  if (orderly_mc_message_is_copy (message))
    return g_strdup (message->to->parent != NULL ? orderly_unit_get_label (message->to->parent)
                                                 : "");
  if (onward == NULL)
    return g_strdup_printf ("%s → %s", orderly_unit_get_label (message->from),
                            orderly_unit_get_label (message->to));
  return g_strdup_printf ("%s %s → %s · %s", is_unfolded ? "▾" : "▸",
                          orderly_unit_get_label (message->from),
                          orderly_unit_get_label (message->to), onward);
}

static void
draw_row (const Timeline *timeline, const OrderlyMcForecast *forecast, gboolean is_unfolded)
{
  OrderlyStrip *body = timeline->diagram->body;
  const OrderlyMcMessage *message = forecast->message;
  double top = body->height;
  double left = orderly_mc_message_is_copy (message) ? PAD + COPY_INDENT : PAD;
  g_autofree char *outlook = orderly_mc_explain_briefly (forecast);
  g_autofree char *heading = describe_heading (message);
  g_autofree char *ends = describe_ends (forecast, is_unfolded);
  double outlook_width = fmin (
      LABEL_WIDTH / 2, orderly_strip_measure (body, outlook, &orderly_diagram_small).width + 2);

  body->ink = ORDERLY_INK_TEXT;
  orderly_strip_add_text (
      body, left, top + 4, LABEL_WIDTH - left - outlook_width - 2 * PAD, heading,
      orderly_mc_forecast_is_open (forecast) && !orderly_mc_message_is_copy (message)
          ? &orderly_diagram_strong
          : &orderly_diagram_plain);
  body->ink = ORDERLY_INK_DIM;
  orderly_strip_add_text (body, left, top + 23, LABEL_WIDTH - left - PAD, ends,
                          &orderly_diagram_small);

  body->ink = choose_ink (forecast);
  orderly_strip_add_text (body, LABEL_WIDTH - PAD - outlook_width, top + 6, outlook_width, outlook,
                          &orderly_diagram_small);
  draw_track (timeline, top, forecast);
  body->height +=
      ROW_HEIGHT
      + (is_troubled (forecast) ? draw_trouble (timeline, top + ROW_HEIGHT, forecast) : 0);

  body->ink = ORDERLY_INK_FAINT;
  orderly_strip_add_line (body, 0, round (body->height) - 0.5, body->width,
                          round (body->height) - 0.5, ORDERLY_LINE_HAIR);
  for (int turn = timeline->first_turn; turn <= timeline->last_turn; turn++)
    orderly_strip_add_line (body, round (get_x (timeline, turn, 0)) + 0.5, top,
                            round (get_x (timeline, turn, 0)) + 0.5, top + ROW_HEIGHT - 4,
                            ORDERLY_LINE_HAIR);
  if (message == timeline->selected)
    {
      body->ink = ORDERLY_INK_ACCENT;
      orderly_strip_add_box (body, 0, top, 5, body->height - top, ORDERLY_BOX_BLACK);
      orderly_strip_add_box (body, 0.5, top + 0.5, body->width - 1, body->height - top - 1,
                             ORDERLY_BOX_THICK);
    }

  ORDERLY_DIAGRAM_ADD_SPOT (timeline->diagram, &message->record,
                            (cairo_rectangle_t){ 0, top, body->width, body->height - top });
  g_string_append_printf (timeline->diagram->words, _ ("%s, %s: %s\n"), heading, ends, outlook);
}

static void
draw_legend (OrderlyStrip *strip)
{
  static const struct
  {
    Mark mark;
    gboolean has_happened;
    const char *label;
  } keys[] = {
    { MARK_SENT, TRUE, N_ ("sent") },       { MARK_HOP, TRUE, N_ ("hop made") },
    { MARK_HOP, FALSE, N_ ("forecast") },   { MARK_BRIEFED, TRUE, N_ ("briefing") },
    { MARK_ACTS, TRUE, N_ ("acted on") },   { MARK_LATE, TRUE, N_ ("late element") },
    { MARK_STOPPED, TRUE, N_ ("stopped") },
  };
  OrderlyLegend legend = { strip };
  OrderlyPoint at = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      at = orderly_legend_add (&legend, 10, _ (keys[i].label));
      draw_mark (strip, keys[i].mark, at.x + 5, at.y, keys[i].has_happened);
    }
  at = orderly_legend_add (&legend, 26, _ ("courier"));
  orderly_strip_add_line (strip, at.x, at.y, at.x + 26, at.y, ORDERLY_LINE_DASHED);
}

static void
draw_heading (const Timeline *timeline)
{
  OrderlyStrip *heading = timeline->diagram->heading;
  int now = orderly_clock_get_turn (timeline->game);
  double top = 0;

  draw_legend (heading);
  top = heading->height - 1;
  heading->height = top + 23;
  timeline->diagram->heading_has_columns = TRUE;
  for (int turn = timeline->first_turn; turn <= timeline->last_turn; turn++)
    {
      g_autofree char *time = orderly_clock_format_turn (timeline->game, turn);
      g_autofree char *text =
          timeline->turn_width >= 110
              ? g_strdup_printf (_ ("Turn %d · %s"), turn, time)
              : g_strdup_printf (timeline->turn_width >= 70 ? _ ("Turn %d") : "%d", turn);

      orderly_strip_add_text (heading, get_x (timeline, turn, 0) + 5, top + 3,
                              timeline->turn_width - 6, text,
                              turn == now ? &orderly_diagram_strong : &orderly_diagram_plain);
    }
  orderly_strip_add_box (heading, get_x (timeline, now, 0), top, timeline->turn_width,
                         heading->height - top, ORDERLY_BOX_GREY);
  orderly_strip_add_box (timeline->diagram->body, get_x (timeline, now, 0), 0, timeline->turn_width,
                         timeline->diagram->body->height, ORDERLY_BOX_GREY);
  heading->ink = ORDERLY_INK_FAINT;
  orderly_strip_add_line (heading, 0, heading->height - 0.5, timeline->diagram->body->width,
                          heading->height - 0.5, ORDERLY_LINE_HAIR);
}

/* Those in trouble that can still be helped, then those under way, then the rest; the newest first.
 */
static int
compare_rows (gconstpointer a, gconstpointer b)
{
  const OrderlyMcForecast *pair[] = { *(const OrderlyMcForecast *const *)a,
                                      *(const OrderlyMcForecast *const *)b };
  int ranks[2];

  for (int i = 0; i < 2; i++)
    ranks[i] =
        orderly_mc_forecast_is_open (pair[i]) + (pair[i]->stall.cause != ORDERLY_MC_NOT_STALLED);
  return ranks[0] != ranks[1] ? ranks[1] - ranks[0]
                              : pair[1]->message->number - pair[0]->message->number;
}

static int
get_last_turn (const OrderlyMcForecast *forecast)
{
  int last = 0;

  for (guint i = 0; i <= forecast->n_copies; i++)
    {
      int own = MAX (forecast[i].outcome.arrived, forecast[i].outcome.acts);
      int by_runner = get_last_runner_turn (&forecast[i]);

      last = MAX (last, MAX (own, by_runner));
    }
  return last;
}

/* The copies are folded under their order until it is selected, but for any that is in trouble or
 * is for the unit that was asked about. */
static void
draw_rows (const Timeline *timeline, const OrderlyMcForecast *order,
           const OrderlyMcTimelineOptions *options)
{
  gboolean is_unfolded = timeline->selected != NULL
                         && orderly_mc_message_get_original (timeline->selected) == order->message;

  draw_row (timeline, order, is_unfolded);
  for (guint i = 1; i <= order->n_copies; i++)
    if (orderly_mc_message_matters (order[i].message)
        && (is_unfolded || order[i].message->to == options->unit
            || (is_troubled (&order[i]) && !is_troubled (order))))
      draw_row (timeline, &order[i], FALSE);
}

/* The diagram has no spots if no message is wanted. It grows wider if the turns do not fit. */
void
orderly_mc_timeline_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                          const OrderlyMcTimelineOptions *options)
{
  const GArray *forecasts = orderly_mc_survey (survey)->forecasts;
  g_autoptr (GPtrArray) rows = g_ptr_array_new ();
  int now = orderly_clock_get_turn (survey->game);
  Timeline timeline = { diagram, survey->game, now, now + 2 };
  int n_turns = 0;

  timeline.selected = (const OrderlyMcMessage *)orderly_game_get_record (
      survey->game, &orderly_mc_message_table, options->selected);
  for (guint i = 0; i < forecasts->len; i++)
    {
      OrderlyMcForecast *forecast = &g_array_index (forecasts, OrderlyMcForecast, i);

      if (!is_wanted (forecast, options))
        continue;
      g_ptr_array_add (rows, forecast);
      timeline.first_turn = MIN (timeline.first_turn, forecast->message->sent);
      timeline.last_turn =
          CLAMP (get_last_turn (forecast), timeline.last_turn, now + MOST_TURNS_AHEAD);
    }

  /* The whole past is there for those who ask for what has finished. */
  if (options->show != ORDERLY_MC_SHOW_FINISHED)
    timeline.first_turn = MAX (timeline.first_turn, now - MOST_TURNS_BACK);

  n_turns = timeline.last_turn - timeline.first_turn + 1;
  timeline.turn_width =
      CLAMP ((diagram->body->width - LABEL_WIDTH) / n_turns, NARROWEST_TURN, WIDEST_TURN);
  diagram->body->width =
      fmax (diagram->body->width, floor (LABEL_WIDTH + n_turns * timeline.turn_width));

  g_ptr_array_sort (rows, compare_rows);
  for (guint i = 0; i < rows->len; i++)
    draw_rows (&timeline, rows->pdata[i], options);
  draw_heading (&timeline);
}
