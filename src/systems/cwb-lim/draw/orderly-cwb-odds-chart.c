#include "orderly-cwb-odds-chart.h"

#include "orderly-cwb-table.h"
#include "orderly-cwb-words.h"
#include "orderly-cwb-writing.h"

#include <glib/gi18n.h>

#define PAD 12.0
#define LABEL_WIDTH 190.0
#define NARROWEST_COLUMN 56.0
#define ROW_HEIGHT 44.0
#define N_COLUMNS (ORDERLY_CWB_LAST_COLUMN - ORDERLY_CWB_FIRST_COLUMN + 1)
#define N_ROWS (ORDERLY_CWB_FA - ORDERLY_CWB_DT + 2)

static const OrderlyTextStyle strong_style = { 13, .is_bold = TRUE, .align = PANGO_ALIGN_CENTER,
                                               .most_lines = 1 };
static const OrderlyTextStyle range_style = { 13, .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
static const OrderlyTextStyle note_style = { 11, .align = PANGO_ALIGN_CENTER, .most_lines = 1 };

static double
get_top (OrderlyCwbState result)
{
  return PAD + (result - ORDERLY_CWB_DT + 1) * ROW_HEIGHT;
}

/* The numbers of the orders that have yet to roll in this column, or NULL. */
static char *
describe_orders (const OrderlyGame *game, int column)
{
  g_autoptr (GString) numbers = g_string_new (NULL);
  int count = 0;

  ORDERLY_CWB_FOR_EACH_ORDER (order, game)
    if (order->state <= ORDERLY_CWB_ARRIVED
        && CLAMP (order->acceptance, ORDERLY_CWB_FIRST_COLUMN, ORDERLY_CWB_LAST_COLUMN) == column)
      g_string_append_printf (numbers, count++ > 0 ? ", %d" : "%d", order->record.key);
  return count > 0 ? g_strdup_printf (ngettext ("Order %s", "Orders %s", count), numbers->str)
                   : NULL;
}

static void
draw_column (OrderlyDiagram *diagram, const OrderlyGame *game, int column, double width)
{
  OrderlyStrip *body = diagram->body;
  double x = LABEL_WIDTH + (column - ORDERLY_CWB_FIRST_COLUMN) * width;
  const char *bound = column == ORDERLY_CWB_FIRST_COLUMN  ? "≤ "
                      : column == ORDERLY_CWB_LAST_COLUMN ? "≥ "
                                                          : "";
  g_autofree char *title = g_strdup_printf ("%s%s%d", bound, column < 0 ? "−" : "", ABS (column));
  g_autofree char *orders = describe_orders (game, column);

  body->ink = orders != NULL ? ORDERLY_INK_ACCENT : ORDERLY_INK_TEXT;
  orderly_strip_add_text (body, x, PAD + 5, width, title, &strong_style);
  if (orders != NULL)
    {
      orderly_strip_add_text (body, x, PAD + 24, width, orders, &note_style);
      orderly_strip_add_box (body, x, PAD, width, N_ROWS * ROW_HEIGHT, ORDERLY_BOX_THICK);
    }

  g_string_append_c (diagram->words, '\n');
  g_string_append_printf (diagram->words, _ ("%s:"), title);
  ORDERLY_CWB_FOR_EACH_RESULT (result)
    {
      int percent = orderly_cwb_table_get_percent (column, result);
      g_autofree char *range = orderly_cwb_table_format_range (column, result);
      g_autofree char *chance = g_strdup_printf (_ ("%d%%"), percent);

      body->ink = ORDERLY_INK_TEXT;
      orderly_strip_add_text (body, x, get_top (result) + 5, width, range, &range_style);
      if (percent == 0)
        continue;
      body->ink = ORDERLY_INK_DIM;
      orderly_strip_add_text (body, x, get_top (result) + 24, width, chance, &note_style);
      g_string_append_printf (diagram->words, " %s %s (%s)", orderly_cwb_states[result].id, range,
                              chance);
    }
}

static void
draw_label (OrderlyStrip *body, double y, const char *title, const char *note)
{
  body->ink = ORDERLY_INK_TEXT;
  orderly_strip_add_text (body, PAD, y + 5, LABEL_WIDTH - PAD, title, &orderly_diagram_strong);
  body->ink = ORDERLY_INK_DIM;
  orderly_strip_add_text (body, PAD, y + 24, LABEL_WIDTH - PAD, note, &orderly_diagram_small);
  body->ink = ORDERLY_INK_FAINT;
  orderly_strip_add_line (body, PAD, y + ROW_HEIGHT, body->width - PAD, y + ROW_HEIGHT,
                          ORDERLY_LINE_HAIR);
}

static void
add_line (OrderlyDiagram *diagram, const char *text, const OrderlyTextStyle *style)
{
  OrderlyStrip *body = diagram->body;

  body->ink = ORDERLY_INK_TEXT;
  body->height +=
      4 + orderly_strip_add_text (body, PAD, body->height, body->width - 2 * PAD, text, style);
  g_string_append_printf (diagram->words, "\n%s", text);
}

static void
draw_modifiers (OrderlyDiagram *diagram, const OrderlyGame *game)
{
  int count = 0;

  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed)
      {
        g_autofree char *effects = orderly_cwb_modifier_describe (modifier);
        g_autofree char *line = g_strdup_printf (orderly_cwb_modifier_is_automatic (modifier)
                                                     ? _ ("%s: %s, applied automatically")
                                                     : _ ("%s: %s"),
                                                 modifier->thing.name, effects);

        if (count++ == 0)
          add_line (diagram, _ ("This scenario's modifiers"), &orderly_diagram_strong);
        add_line (diagram, line, &orderly_diagram_plain);
      }
}

void
orderly_cwb_odds_chart_draw (OrderlyDiagram *diagram, const OrderlyGame *game)
{
  static const char *const notes[] = {
    [ORDERLY_CWB_DT] = N_ ("Thrown away"),
    [ORDERLY_CWB_D6] = N_ ("Later turns: LA on 6"),
    [ORDERLY_CWB_D5] = N_ ("Later turns: LA on 5–6"),
    [ORDERLY_CWB_LA] = N_ ("By brigade, or try for PA on 6"),
    [ORDERLY_CWB_PA] = N_ ("By division, or try for FA on 6"),
    [ORDERLY_CWB_FA] = N_ ("The whole formation at once"),
  };
  OrderlyStrip *body = diagram->body;
  double width = MAX (NARROWEST_COLUMN, (body->width - LABEL_WIDTH - PAD) / N_COLUMNS);

  body->width = MAX (body->width, LABEL_WIDTH + N_COLUMNS * NARROWEST_COLUMN + PAD);
  body->height = 2 * PAD + N_ROWS * ROW_HEIGHT;
  draw_label (body, PAD, _ ("Acceptance number"), _ ("Two dice, as tens and units"));
  ORDERLY_CWB_FOR_EACH_RESULT (result)
    draw_label (body, get_top (result), orderly_choice_get_label (orderly_cwb_states, result),
                _ (notes[result]));
  for (int column = ORDERLY_CWB_FIRST_COLUMN; column <= ORDERLY_CWB_LAST_COLUMN; column++)
    draw_column (diagram, game, column, width);
  draw_modifiers (diagram, game);
}
