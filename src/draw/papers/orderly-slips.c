#include "orderly-papers.h"

#include "orderly-cutouts.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define SLIP_PAD 12.0
#define LABEL_WIDTH 50.0
#define RULE_PITCH 20.0

/* In characters. A longer message is set smaller. */
#define SHORT_TEXT 160

static const OrderlyTextStyle title_style = { 12, .is_bold = TRUE, .most_lines = 1 };
static const OrderlyTextStyle advice_style = { 8 };
static const OrderlyTextStyle report_style = { 8.5, .is_bold = TRUE };

static gboolean
is_hidden (const OrderlyDispatch *slip)
{
  return slip->to->is_hidden || (slip->from != NULL && slip->from->is_hidden);
}

static void
add_title (OrderlyFlow *flow, const OrderlyDispatch *slip, gboolean is_continued)
{
  const char *own = slip->title;
  g_autofree char *title =
      is_continued ? g_strdup_printf (_ ("%s (continued)"), own) : g_strdup (own);
  OrderlyStrip *strip = orderly_flow_add (flow, 21);
  double right = flow->width;

  if (is_hidden (slip))
    right = orderly_strip_add_tag (strip, right, 0, 8, _ ("Hidden"), TRUE);
  orderly_strip_add_text (strip, 0, 0, right, title, &title_style);
  orderly_strip_add_box (strip, 0, 17.5, flow->width, 0, ORDERLY_BOX_THICK);
}

/* They run on, since a slip has room for few lines. */
static void
add_contacts (OrderlyFlow *flow, const OrderlyDispatch *slip, const OrderlyViewThing *author)
{
  g_autoptr (GString) list = g_string_new (NULL);
  g_autofree char *text = NULL;

  ORDERLY_FOR_EACH_IN (OrderlySighting, sighting, slip->contacts)
    {
      g_autofree char *item =
          sighting->observer == author
              ? g_strdup_printf (_ ("%s (turn %d)"), sighting->text, sighting->turn)
              : orderly_sighting_describe (sighting);

      orderly_text_append (list, _ ("; "), item);
    }
  text = g_strdup_printf (slip->has_more_contacts ? _ ("Contacts: %s; and those reported before")
                                                  : _ ("Contacts: %s"),
                          list->str);
  orderly_flow_add_text (flow, NULL, 0, text, &advice_style);
}

static void
add_report (OrderlyFlow *flow, const OrderlyDispatch *slip)
{
  const OrderlyViewThing *author = slip->author != NULL ? slip->author : slip->from;
  g_autofree char *state = NULL;

  if (slip->report.turn == 0 || author == NULL)
    return;

  state = orderly_reported_describe (&slip->report, author);
  orderly_flow_add_text (flow, NULL, 0, state, &report_style);
  if (slip->contacts->len > 0)
    add_contacts (flow, slip, author);
}

static void
add_author (OrderlyFlow *flow, const OrderlyDispatch *slip)
{
  /* Translators: who first sent a message that has been forwarded, and when. */
  g_autofree char *text =
      g_strdup_printf (_ ("%s, in turn %d"), slip->author->label, slip->written);

  orderly_flow_add_text (flow, _ ("Author"), LABEL_WIDTH, text, &orderly_flow_plain);
}

static void
add_body (OrderlyFlow *flow, const OrderlyView *view, const OrderlyDispatch *slip)
{
  OrderlyTextStyle style = { g_utf8_strlen (slip->text, -1) <= SHORT_TEXT ? 11 : 8.5 };
  g_autofree char *sent = orderly_view_describe_turn (view, slip->sent);
  g_autofree char *received = orderly_view_describe_turn (view, slip->received);

  orderly_flow_add_text (flow, _ ("To"), LABEL_WIDTH, slip->to->label, &orderly_flow_strong);
  if (slip->from != NULL)
    orderly_flow_add_text (flow, _ ("From"), LABEL_WIDTH, slip->from->label, &orderly_flow_plain);
  if (slip->author != NULL)
    add_author (flow, slip);
  orderly_flow_add_text (flow, _ ("Sent"), LABEL_WIDTH, sent, &orderly_flow_plain);
  orderly_flow_add_text (flow, _ ("Received"), LABEL_WIDTH, received, &orderly_flow_plain);
  orderly_strip_add_box (orderly_flow_add (flow, 5), 0, 1, flow->width, 0, ORDERLY_BOX_THIN);
  orderly_flow_add_text (flow, NULL, 0, slip->text, &style);
  add_report (flow, slip);
  if (slip->advice != NULL)
    orderly_flow_add_text (flow, NULL, 0, slip->advice, &advice_style);
}

OrderlyStrip *
orderly_slip_lay_out (PangoContext *context, const OrderlyView *view, const OrderlyDispatch *slip,
                      double width)
{
  g_autoptr (OrderlyFlow) flow = orderly_flow_new (context, width, 1);

  add_title (flow, slip, FALSE);
  add_body (flow, view, slip);
  return orderly_flow_take (flow, INFINITY);
}

/* The advice is left out, since it follows the forecast and the slip is handed over once. */
static gboolean
is_wanted (const OrderlyPrintContext *context, const OrderlyDispatch *slip)
{
  g_autofree char *key = slip->is_copy
                             ? g_strdup_printf ("message %d for %d", slip->ref, slip->to->key)
                             : g_strdup_printf ("message %d", slip->ref);
  g_autofree char *text = g_strdup_printf ("%d %d %s", slip->to->key, slip->received, slip->text);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  return orderly_print_context_wants (context, key, digest);
}

static void
add_slip (OrderlyCutouts *cutouts, const OrderlyDispatch *slip)
{
  g_autoptr (OrderlyFlow) body = orderly_cutouts_new_flow (cutouts);
  const char *player = slip->to->player;
  g_autofree char *foot =
      g_strdup_printf (slip->is_arriving ? _ ("For %s, as this bound closes") : _ ("For %s"),
                       player != NULL ? player : slip->to->side->name);

  add_body (body, cutouts->context->view, slip);
  for (gboolean is_continued = FALSE; body->strips->len > 0; is_continued = TRUE)
    {
      g_autoptr (OrderlyFlow) title = orderly_cutouts_new_flow (cutouts);

      add_title (title, slip, is_continued);
      orderly_cutouts_fill (cutouts, title, body, foot, is_hidden (slip));
    }
}

void
orderly_slips_add (const OrderlyPrintContext *context)
{
  OrderlyCutouts cutouts = orderly_cutouts_begin (context, 2, 4, SLIP_PAD);

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, slip, context->view->slips)
    if (is_wanted (context, slip))
      add_slip (&cutouts, slip);
}

/* A line to write on, after @label. Returns where the next goes. */
static double
add_blank (OrderlyStrip *piece, double y, const char *label)
{
  static const OrderlyTextStyle style = { 8, .is_bold = TRUE, .most_lines = 1 };

  piece->ink = ORDERLY_INK_TEXT;
  orderly_strip_add_text (piece, 0, y + 8, piece->width, label, &style);
  piece->ink = ORDERLY_INK_DIM;
  orderly_strip_add_box (piece, 0, y + RULE_PITCH, piece->width, 0, ORDERLY_BOX_THIN);
  return y + RULE_PITCH;
}

static void
add_pad (OrderlyStrip *piece, const char *const *lines)
{
  double y = 17.5;

  orderly_strip_add_text (piece, 0, 0, piece->width, _ ("Message"), &title_style);
  orderly_strip_add_box (piece, 0, y, piece->width, 0, ORDERLY_BOX_THICK);
  y = add_blank (piece, y, _ ("To"));
  y = add_blank (piece, y, _ ("From"));
  y = add_blank (piece, y, _ ("Written in turn"));
  for (int i = 0; lines != NULL && lines[i] != NULL && y + 3 * RULE_PITCH < piece->height; i++)
    y = add_blank (piece, y, _ (lines[i]));
  y = add_blank (piece, y, _ ("Text"));
  while (y + RULE_PITCH <= piece->height)
    y = add_blank (piece, y, "");
}

void
orderly_pads_add (const OrderlyPrintContext *context)
{
  OrderlyCutouts cutouts = orderly_cutouts_begin (context, 2, 2, SLIP_PAD);

  for (int i = 0; i < 4; i++)
    add_pad (orderly_cutouts_add (&cutouts), context->view->pad_lines);
}
