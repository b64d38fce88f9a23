#include "orderly-mc-fire-board.h"

#include "orderly-mc-artillery.h"
#include "orderly-mc-explain.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAD 12.0
#define NARROWEST_CARD 400.0
#define LABEL_WIDTH 84.0

static const OrderlyTextStyle body_style = { 12.5 };

/* A card as it is filled in from the top. */
typedef struct
{
  OrderlyDiagram *diagram;
  double x;
  double y;
  double width;
} Card;

/* Each of the side's observers, with its link if it has one of its own to the battery. */
static char *
describe_observers (const OrderlyMcSurvey *survey, const OrderlyUnit *battery)
{
  GString *text = g_string_new (NULL);
  g_autoptr (GString) others = g_string_new (NULL);

  ORDERLY_FOR_EACH_UNIT_OF (unit, battery->side)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      {
        const OrderlyMcLink *link = NULL;
        g_autofree char *who = NULL;

        if (!orderly_mc_is_alive (element) || !orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_FOO))
          continue;

        link = orderly_mc_links_find_next (survey->links, unit, battery, ORDERLY_MC_REQUEST);
        who =
            g_strdup_printf (_ ("%s with %s"), element->thing.name, orderly_unit_get_label (unit));
        if (unit != battery && (link == NULL || link->on_behalf_of != battery || link->turns > 1))
          orderly_text_append (others, ", ", element->thing.name);
        else if (link == NULL)
          orderly_text_append (text, "\n", who);
        else
          orderly_text_append_printf (
              text, "\n", _ ("%s: %s"), who,
              link->net != NULL ? link->net->thing.name
                                : orderly_choice_get_label (orderly_mc_means, link->means));
      }

  if (others->len > 0)
    orderly_text_append_printf (text, "\n", _ ("No direct link: %s"), others->str);
  return g_string_free (text, FALSE);
}

/* Those under way, and those that have arrived in the side's latest turn. */
static char *
describe_requests (const OrderlyMcSurvey *survey, const OrderlyUnit *battery)
{
  GString *text = g_string_new (NULL);
  int latest = orderly_clock_get_latest_turn (survey->base.game, battery->side);

  ORDERLY_FOR_EACH_VALUE (OrderlyMcForecast, forecast, survey->forecasts)
    {
      const OrderlyMcMessage *message = forecast->message;
      g_autofree char *wording = NULL;
      g_autofree char *outlook = NULL;

      if (message->kind != ORDERLY_MC_REQUEST || message->to != battery
          || !(orderly_mc_message_is_open (message)
               || (message->stage == ORDERLY_MC_ARRIVED && message->arrived + 1 >= latest)))
        continue;
      wording = orderly_mc_message_get_wording (message);
      outlook = orderly_mc_explain_briefly (forecast);
      orderly_text_append_printf (text, "\n", _ ("%s: %s"), orderly_unit_get_label (message->from),
                                  wording);
      orderly_text_append (text, " · ", outlook);
    }
  return g_string_free (text, FALSE);
}

/* Takes @text. */
static void
add_line (Card *card, const char *label, char *text)
{
  OrderlyStrip *body = card->diagram->body;
  const char *shown = *text != '\0' ? text : _ ("None");

  body->ink = ORDERLY_INK_DIM;
  orderly_strip_add_text (body, card->x + PAD, card->y, LABEL_WIDTH - 4, label, &body_style);
  body->ink = *text != '\0' ? ORDERLY_INK_TEXT : ORDERLY_INK_DIM;
  card->y += 3
             + orderly_strip_add_text (body, card->x + PAD + LABEL_WIDTH, card->y,
                                       card->width - LABEL_WIDTH - 2 * PAD, shown, &body_style);
  g_string_append_printf (card->diagram->words, _ ("%s: %s\n"), label, shown);
  g_free (text);
}

static void
draw_title (Card *card, const OrderlySurvey *survey, const OrderlyMcFireOffer *offer)
{
  static const OrderlyTextStyle verdict_style = { 14, .is_bold = TRUE, .align = PANGO_ALIGN_RIGHT,
                                                  .most_lines = 1 };
  OrderlyStrip *body = card->diagram->body;
  OrderlySummary summary = orderly_survey_summarize (survey, &offer->battery->thing);
  g_autofree char *chain = orderly_unit_describe_chain (offer->battery);
  g_autofree char *verdict = offer->turn > 0 ? g_strdup_printf (_ ("Fire in turn %d"), offer->turn)
                                             : g_strdup (_ ("No fire"));
  double verdict_width = orderly_strip_measure (body, verdict, &verdict_style).width + 4;
  double name_width = card->width - 44 - verdict_width - 2 * PAD;

  orderly_strip_add_box (body, card->x, card->y, card->width, 44, ORDERLY_BOX_GREY);
  body->ink = ORDERLY_INK_TEXT;
  orderly_strip_add_symbol (body, card->x + PAD, card->y + 7, 26, &summary.symbol);
  orderly_strip_add_text (body, card->x + PAD + 38, card->y + 4, name_width,
                          orderly_unit_get_label (offer->battery), &orderly_diagram_strong);
  body->ink = ORDERLY_INK_DIM;
  orderly_strip_add_text (body, card->x + PAD + 38, card->y + 23, name_width, chain,
                          &orderly_diagram_small);
  body->ink = offer->turn > 0 ? ORDERLY_INK_ACCENT : ORDERLY_INK_WARNING;
  orderly_strip_add_text (body, card->x + card->width - PAD - verdict_width, card->y + 12,
                          verdict_width, verdict, &verdict_style);
  g_string_append_printf (card->diagram->words, _ ("%s: %s\n"),
                          orderly_unit_get_label (offer->battery), verdict);
  card->y += 50;
}

static void
draw_card (Card *card, const OrderlySurvey *survey, const OrderlyMcFireOffer *offer)
{
  double top = card->y;

  draw_title (card, survey, offer);
  add_line (card, _ ("Why"), g_strdup (offer->reasons));
  add_line (card, _ ("Readiness"), orderly_mc_describe_readiness (survey->game, offer->battery));
  add_line (card, _ ("Observers"), describe_observers (orderly_mc_survey (survey), offer->battery));
  add_line (card, _ ("Targets"), orderly_mc_describe_targets (survey->game, offer->battery, TRUE));
  add_line (card, _ ("Requests"), describe_requests (orderly_mc_survey (survey), offer->battery));

  card->y = ceil (card->y) + 5;
  card->diagram->body->ink = ORDERLY_INK_FAINT;
  orderly_strip_add_box (card->diagram->body, card->x + 0.5, top + 0.5, card->width - 1,
                         card->y - top, ORDERLY_BOX_THICK);
}

/* @offers is of OrderlyMcFireOffer. */
void
orderly_mc_fire_board_draw (OrderlyDiagram *diagram, const OrderlySurvey *survey,
                            const GArray *offers)
{
  guint across = (guint)fmax (1, (diagram->body->width - PAD) / (NARROWEST_CARD + PAD));
  double width = floor ((diagram->body->width - PAD) / across) - PAD;
  double top = PAD;

  for (guint i = 0; i < offers->len; i++)
    {
      Card card = { diagram, PAD + (i % across) * (width + PAD), top, width };

      draw_card (&card, survey, &g_array_index (offers, OrderlyMcFireOffer, i));
      diagram->body->height = fmax (diagram->body->height, card.y + PAD);
      if ((i + 1) % across == 0)
        top = diagram->body->height;
    }
}
