#include "orderly-symbol.h"

/* Symbols are drawn in a box of 22 by 20 units, with the frame at these edges. */
#define BOX_HEIGHT 20.0
#define LEFT 1.5
#define RIGHT 20.5
#define TOP 5.5
#define BOTTOM 17.5
#define MIDDLE_X 11.0
#define MIDDLE_Y 11.5

static void
line (cairo_t *cr, double x1, double y1, double x2, double y2)
{
  cairo_move_to (cr, x1, y1);
  cairo_line_to (cr, x2, y2);
}

static void
circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

static void
dot (cairo_t *cr, double x, double y, double radius)
{
  cairo_stroke (cr);
  circle (cr, x, y, radius);
  cairo_fill (cr);
}

static void
trace_arm (cairo_t *cr, OrderlyArm arm)
{
  switch (arm)
    {
    case ORDERLY_ARM_INFANTRY:
      line (cr, LEFT, TOP, RIGHT, BOTTOM);
      line (cr, LEFT, BOTTOM, RIGHT, TOP);
      break;
    case ORDERLY_ARM_CAVALRY:
      line (cr, LEFT, BOTTOM, RIGHT, TOP);
      break;
    case ORDERLY_ARM_ARMOUR:
      cairo_new_sub_path (cr);
      cairo_arc (cr, MIDDLE_X - 3, MIDDLE_Y, 3, G_PI / 2, 3 * G_PI / 2);
      cairo_arc (cr, MIDDLE_X + 3, MIDDLE_Y, 3, -G_PI / 2, G_PI / 2);
      cairo_close_path (cr);
      break;
    case ORDERLY_ARM_ARTILLERY:
      dot (cr, MIDDLE_X, MIDDLE_Y, 2.5);
      break;
    case ORDERLY_ARM_SUPPORT:
      line (cr, MIDDLE_X, BOTTOM - 2, MIDDLE_X, TOP + 2);
      line (cr, MIDDLE_X - 3, TOP + 5, MIDDLE_X, TOP + 2);
      cairo_line_to (cr, MIDDLE_X + 3, TOP + 5);
      break;
    case ORDERLY_ARM_ENGINEER:
      line (cr, MIDDLE_X - 5, MIDDLE_Y + 2.5, MIDDLE_X - 5, MIDDLE_Y - 2);
      cairo_rel_line_to (cr, 10, 0);
      cairo_rel_line_to (cr, 0, 4.5);
      line (cr, MIDDLE_X, MIDDLE_Y - 2, MIDDLE_X, MIDDLE_Y + 2.5);
      break;
    case ORDERLY_ARM_OBSERVER:
      line (cr, MIDDLE_X - 4.5, BOTTOM - 2, MIDDLE_X, TOP + 2);
      cairo_line_to (cr, MIDDLE_X + 4.5, BOTTOM - 2);
      cairo_close_path (cr);
      dot (cr, MIDDLE_X, MIDDLE_Y + 1.3, 1.1);
      break;
    case ORDERLY_ARM_TRANSPORT:
      circle (cr, MIDDLE_X, MIDDLE_Y, 3.8);
      line (cr, MIDDLE_X - 3.8, MIDDLE_Y, MIDDLE_X + 3.8, MIDDLE_Y);
      line (cr, MIDDLE_X, MIDDLE_Y - 3.8, MIDDLE_X, MIDDLE_Y + 3.8);
      break;
    case ORDERLY_ARM_AIR:
      cairo_move_to (cr, MIDDLE_X, MIDDLE_Y);
      cairo_rel_curve_to (cr, -9, -8, -9, 8, 0, 0);
      cairo_rel_curve_to (cr, 9, -8, 9, 8, 0, 0);
      break;
    /* Nothing but a staff: the bar of a headquarters element. */
    default:
      line (cr, LEFT, TOP + 3, RIGHT, TOP + 3);
    }
}

static void
trace_echelon (cairo_t *cr, OrderlyEchelon echelon)
{
  static const struct
  {
    char mark;
    int count;
  } sizes[] = {
    [ORDERLY_ECHELON_ARMY] = { 'x', 4 },          [ORDERLY_ECHELON_CORPS] = { 'x', 3 },
    [ORDERLY_ECHELON_DIVISION] = { 'x', 2 },      [ORDERLY_ECHELON_BRIGADE] = { 'x', 1 },
    [ORDERLY_ECHELON_REGIMENT] = { '|', 3 },      [ORDERLY_ECHELON_BATTALION] = { '|', 2 },
    [ORDERLY_ECHELON_COMPANY] = { '|', 1 },       [ORDERLY_ECHELON_PLATOON] = { '.', 3 },
    [ORDERLY_ECHELON_CAVALRY_CORPS] = { 'x', 3 },
  };
  double spacing = sizes[echelon].mark == 'x' ? 5 : 3;

  for (int i = 0; i < sizes[echelon].count; i++)
    {
      double x = MIDDLE_X + spacing * (i - (sizes[echelon].count - 1) / 2.0);

      if (sizes[echelon].mark == '.')
        dot (cr, x, 3, 1);
      else if (sizes[echelon].mark == '|')
        line (cr, x, 1, x, TOP);
      else
        {
          line (cr, x - 1.7, 0.6, x + 1.7, 4.2);
          line (cr, x - 1.7, 4.2, x + 1.7, 0.6);
        }
    }
}

void
orderly_symbol_draw (cairo_t *cr, const OrderlySymbol *symbol, double x, double y, double height)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, height / BOX_HEIGHT, height / BOX_HEIGHT);
  cairo_set_line_width (cr, 1);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  cairo_new_path (cr);
  cairo_rectangle (cr, LEFT, TOP, RIGHT - LEFT, BOTTOM - TOP);
  if (symbol->is_headquarters)
    line (cr, LEFT, BOTTOM, LEFT, BOX_HEIGHT + 1);
  trace_arm (cr, symbol->arm);
  trace_echelon (cr, symbol->echelon);
  cairo_stroke (cr);
  cairo_restore (cr);
}
