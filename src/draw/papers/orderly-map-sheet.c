#include "orderly-papers.h"

#include "orderly-plot.h"

#include <glib/gi18n.h>
#include <math.h>

/* In points. */
#define MARGIN 22.0 /* for the grid's numbers */
#define NUMBER_SIZE 7.0
#define CLOSEST_GRID 34.0
#define SMALLEST_BASE 5.0
#define SMALLEST_SYMBOL 10.0
#define SMALLEST_CAPTION 3.0
#define WIDEST_CAPTION 7.0 /* times its height, which fits in a hex */
#define MARK_SIZE 15.0
#define KEY_ROOM 90.0

static const OrderlyTextStyle label_style = { 7, .most_lines = 1 };

typedef struct
{
  const OrderlyView *view;
  const OrderlyMap *map;
  OrderlyStrip *strip;
  cairo_rectangle_t extent; /* the table and whatever is placed off it, in the map's unit */
  double zoom;              /* points to that unit */
  OrderlyLabels labels;
  GPtrArray *notes; /* OrderlySection */
} Sheet;

static void
take_in (cairo_rectangle_t *extent, OrderlyPoint point)
{
  double right = fmax (extent->x + extent->width, point.x);
  double foot = fmax (extent->y + extent->height, point.y);

  extent->x = fmin (extent->x, point.x);
  extent->y = fmin (extent->y, point.y);
  extent->width = right - extent->x;
  extent->height = foot - extent->y;
}

static cairo_rectangle_t
find_extent (const OrderlyView *view)
{
  cairo_rectangle_t extent = { 0, 0, fmax (view->map->width, 1), fmax (view->map->depth, 1) };

  ORDERLY_FOR_EACH_VALUE (OrderlyPiece, piece, view->map->pieces)
    take_in (&extent, piece->centre);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, thing, view->things)
    take_in (&extent, thing->reported.at);
  ORDERLY_FOR_EACH_IN (OrderlySighting, contact, view->contacts)
    take_in (&extent, contact->at);
  return extent;
}

static OrderlyPoint
project (const Sheet *sheet, OrderlyPoint point)
{
  return (OrderlyPoint){ TRUE, MARGIN + (point.x - sheet->extent.x) * sheet->zoom,
                         MARGIN + (point.y - sheet->extent.y) * sheet->zoom };
}

static double
get_step (const Sheet *sheet)
{
  return orderly_plot_choose_step (sheet->map->measure * sheet->zoom, CLOSEST_GRID);
}

static void
draw_table (const Sheet *sheet, cairo_surface_t *picture)
{
  const OrderlyMap *map = sheet->map;
  OrderlyPoint corner = project (sheet, (OrderlyPoint){ 0 });
  cairo_rectangle_t table = { corner.x, corner.y, map->width * sheet->zoom,
                              map->depth * sheet->zoom };

  if (picture != NULL)
    orderly_strip_add_picture (sheet->strip, &table, picture, ORDERLY_INK_FAINT);
  if (map->measure > 0)
    orderly_plot_rule (sheet->strip, &table, map->measure * sheet->zoom, get_step (sheet),
                       NUMBER_SIZE);
}

static void
draw_stroke (const Sheet *sheet, const OrderlyStroke *stroke)
{
  gboolean is_faint = stroke->kind == ORDERLY_STROKE_FAINT;
  OrderlyPoint from = project (sheet, stroke->from);
  OrderlyPoint to = project (sheet, stroke->to);

  sheet->strip->ink = is_faint ? ORDERLY_INK_FAINT : ORDERLY_INK_TEXT;
  orderly_strip_add_line (sheet->strip, from.x, from.y, to.x, to.y,
                          is_faint ? ORDERLY_LINE_HAIR : ORDERLY_LINE_HEAVY);
}

static void
write_centred (OrderlyStrip *strip, OrderlyPoint centre, const char *text,
               const OrderlyTextStyle *style)
{
  cairo_rectangle_t size = orderly_strip_measure (strip, text, style);

  orderly_strip_add_text (strip, centre.x - size.width / 2, centre.y - size.height / 2,
                          size.width + 2, text, style);
}

static void
draw_caption (const Sheet *sheet, const OrderlyCaption *caption)
{
  OrderlyTextStyle style = { fmin (caption->height * sheet->zoom, MARK_SIZE),
                             .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
  OrderlyPoint at = project (sheet, caption->centre);
  double width = WIDEST_CAPTION * caption->height * sheet->zoom;

  sheet->strip->ink = ORDERLY_INK_DIM;
  if (style.size >= SMALLEST_CAPTION)
    orderly_strip_add_text (
        sheet->strip, at.x - width / 2,
        at.y - orderly_strip_measure (sheet->strip, caption->text, &style).height / 2, width,
        caption->text, &style);
}

static double
get_width (const Sheet *sheet, const OrderlyPiece *piece)
{
  return fmax (SMALLEST_BASE, piece->width * sheet->zoom);
}

/* The reader's own side, or for the umpire the first. */
static const OrderlyViewThing *
get_solid_side (const OrderlyView *view)
{
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, view->sides)
    if (side->is_own)
      return side;
  return view->sides->pdata[0];
}

static void
draw_piece (const Sheet *sheet, const OrderlyPiece *piece)
{
  double width = get_width (sheet, piece);
  cairo_rectangle_t base =
      orderly_plot_add_base (sheet->strip, project (sheet, piece->centre), width,
                             piece->thing->side == get_solid_side (sheet->view),
                             width >= SMALLEST_SYMBOL ? &piece->thing->summary.symbol : NULL);

  g_array_append_val (sheet->labels.taken, base);
}

/* A square for a friend and a ring for the enemy, with the name of its line in the notes. */
static void
draw_mark (const Sheet *sheet, OrderlyPoint place, const char *name, gboolean is_enemy)
{
  static const OrderlyTextStyle style = { 8, .is_bold = TRUE, .most_lines = 1 };
  OrderlyPoint at = project (sheet, place);
  cairo_rectangle_t area = { at.x - MARK_SIZE / 2, at.y - MARK_SIZE / 2, MARK_SIZE, MARK_SIZE };

  sheet->strip->ink = ORDERLY_INK_PAPER;
  orderly_strip_add_disc (sheet->strip, at.x, at.y, MARK_SIZE / 2);
  sheet->strip->ink = ORDERLY_INK_TEXT;
  if (is_enemy)
    orderly_strip_add_ring (sheet->strip, at.x, at.y, MARK_SIZE / 2, ORDERLY_LINE_PLAIN);
  else
    orderly_strip_add_box (sheet->strip, area.x, area.y, area.width, area.height, ORDERLY_BOX_THIN);
  write_centred (sheet->strip, at, name, &style);
  g_array_append_val (sheet->labels.taken, area);
}

static void
add_told (const Sheet *sheet, OrderlySection *notes, OrderlyPoint at, gboolean is_enemy,
          const char *text)
{
  g_autofree char *number = g_strdup_printf ("%u", notes->rows->len + 1);

  if (at.is_set)
    draw_mark (sheet, at, number, is_enemy);
  orderly_section_add_row (notes, number, text, NULL);
}

static void
add_hearsay (const Sheet *sheet)
{
  OrderlySection *contacts =
      orderly_sections_add (sheet->notes, _ ("Contacts: a ring marks where"));
  OrderlySection *friends =
      orderly_sections_add (sheet->notes, _ ("Friends, as last reported: a square marks where"));

  ORDERLY_FOR_EACH_IN (OrderlySighting, contact, sheet->view->contacts)
    if (!contact->is_outdated && !sheet->view->is_umpires)
      {
        g_autofree char *text = orderly_sighting_describe (contact);

        add_told (sheet, contacts, contact->at, TRUE, text);
      }
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, unit, sheet->view->things)
    if (unit->reported.turn > 0)
      {
        g_autofree char *text = orderly_reported_describe (&unit->reported, unit);

        add_told (sheet, friends, unit->reported.at, FALSE, text);
      }
}

static void
label_piece (const Sheet *sheet, const OrderlyPiece *piece, OrderlySection *crowded)
{
  OrderlyPoint at = project (sheet, piece->centre);
  double measure = sheet->map->measure;
  g_autofree char *place = NULL;

  if (piece->label == NULL
      || orderly_labels_place (&sheet->labels, at, get_width (sheet, piece), piece->label))
    return;

  if (measure > 0)
    place = g_strdup_printf (_ ("%.0f across, %.0f down"), piece->centre.x / measure,
                             piece->centre.y / measure);
  orderly_section_add_row (crowded, piece->label, place, NULL);
}

static void
draw_map (const Sheet *sheet, cairo_surface_t *picture)
{
  const OrderlyMap *map = sheet->map;
  OrderlySection *crowded = NULL;

  draw_table (sheet, picture);
  ORDERLY_FOR_EACH_VALUE (OrderlyStroke, stroke, map->strokes)
    draw_stroke (sheet, stroke);
  ORDERLY_FOR_EACH_VALUE (OrderlyCaption, caption, map->captions)
    draw_caption (sheet, caption);
  add_hearsay (sheet);

  sheet->strip->ink = ORDERLY_INK_TEXT;
  ORDERLY_FOR_EACH_VALUE (OrderlyPiece, piece, map->pieces)
    draw_piece (sheet, piece);
  crowded = orderly_sections_add (sheet->notes, _ ("Too crowded to name on the map"));
  ORDERLY_FOR_EACH_VALUE (OrderlyPiece, piece, map->pieces)
    label_piece (sheet, piece, crowded);
}

static void
add_key (const Sheet *sheet, OrderlyFlow *flow)
{
  g_autofree char *square = sheet->map->measure > 0
                                /* Translators: a number, and then “inches of tape” or the like. */
                                ? g_strdup_printf (_ ("The side of a square is %.0f %s."),
                                                   get_step (sheet), sheet->map->unit)
                                : NULL;
  g_autofree char *solid =
      g_strdup_printf (_ ("Solid pieces: %s."), get_solid_side (sheet->view)->name);

  if (square != NULL)
    orderly_flow_add_text (flow, NULL, 0, square, &orderly_flow_plain);
  if (sheet->map->pieces->len > 0)
    orderly_flow_add_text (flow, NULL, 0, solid, &orderly_flow_plain);
}

static void
add_notes (OrderlyFlow *flow, const GPtrArray *sections)
{
  ORDERLY_FOR_EACH_IN (OrderlySection, section, sections)
    if (section->rows->len > 0)
      orderly_flow_add_section (flow, section);
}

void
orderly_map_sheet_append (const OrderlyPrintContext *context)
{
  OrderlyDocument *document = context->document;
  g_autoptr (GArray) taken = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));
  g_autoptr (GPtrArray) notes = orderly_sections_new ();
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (document, 2);
  OrderlyStrip *strip = orderly_document_new_strip (document);
  cairo_rectangle_t extent = find_extent (context->view);
  double room = orderly_document_get_page_room (document) - KEY_ROOM;
  double zoom =
      fmin ((strip->width - 1.5 * MARGIN) / extent.width, (room - 2 * MARGIN) / extent.height);
  Sheet sheet = { context->view, context->view->map, strip, extent, zoom, .notes = notes };

  strip->is_a_map = TRUE;
  strip->height = extent.height * zoom + 1.75 * MARGIN;
  sheet.labels = (OrderlyLabels){
    strip, { MARGIN, MARGIN, strip->width - MARGIN, strip->height - MARGIN }, &label_style, taken
  };
  draw_map (&sheet, context->picture);
  add_key (&sheet, flow);
  add_notes (flow, notes);
  add_notes (flow, sheet.map->sections);

  orderly_document_begin_part (
      document, context->view->is_umpires ? _ ("The map") : _ ("The map, as you know it"), MARGIN,
      strip->height + KEY_ROOM);
  orderly_document_add (document, strip);
  orderly_flow_pour (flow, document);
}

void
orderly_map_sheet_add (const OrderlyPrintContext *context)
{
  orderly_document_begin_section (context->document, context->reader);
  orderly_map_sheet_append (context);
}
