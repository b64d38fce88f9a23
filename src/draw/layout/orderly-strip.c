#include "orderly-strip.h"

#include "orderly-symbol.h"

#define TALLY_SIZE 6.4
#define TALLY_GAP 1.5
#define MOST_TALLY_BOXES 18

typedef enum
{
  ITEM_BOX,
  ITEM_SYMBOL,
  ITEM_TEXT,
  ITEM_LINE,
  ITEM_RING,
  ITEM_DISC,
  ITEM_PICTURE,
  ITEM_STRIP,
} ItemKind;

typedef struct
{
  ItemKind kind;
  cairo_rectangle_t area;
  OrderlyBoxStyle box;
  OrderlySymbol symbol;
  PangoLayout *layout;

  OrderlyInk ink;
  OrderlyLineStyle line;
  cairo_surface_t *image;
  OrderlyStrip *part;
} Item;

static void
clear_item (Item *item)
{
  g_clear_object (&item->layout);
  g_clear_pointer (&item->image, cairo_surface_destroy);
  g_clear_pointer (&item->part, orderly_strip_free);
}

OrderlyStrip *
orderly_strip_new (PangoContext *context, double width)
{
  OrderlyStrip *strip = g_new (OrderlyStrip, 1);

  *strip = (OrderlyStrip){ width, 0, context, g_array_new (FALSE, FALSE, sizeof (Item)) };
  g_array_set_clear_func (strip->items, (GDestroyNotify)clear_item);
  return strip;
}

void
orderly_strip_free (OrderlyStrip *strip)
{
  g_array_unref (strip->items);
  g_free (strip);
}

/* Users' text goes in as text, and never as markup. */
static PangoLayout *
lay_out (const OrderlyStrip *strip, double width, const char *text, const OrderlyTextStyle *style)
{
  PangoLayout *layout = pango_layout_new (strip->context);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  pango_attr_list_insert (attributes, pango_attr_family_new ("Sans"));
  pango_attr_list_insert (attributes,
                          pango_attr_size_new_absolute (pango_units_from_double (style->size)));
  pango_attr_list_insert (
      attributes, pango_attr_weight_new (style->is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_attr_list_insert (attributes, pango_attr_strikethrough_new (style->is_struck));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  /* Without ligatures, a search of the PDF finds what was typed. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga 0"));
  pango_layout_set_attributes (layout, attributes);

  pango_layout_set_width (layout, width < 0 ? -1 : pango_units_from_double (width));
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_auto_dir (layout, FALSE);
  pango_layout_set_alignment (layout, style->align);
  if (style->most_lines > 0)
    {
      pango_layout_set_height (layout, -style->most_lines);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  pango_layout_set_text (layout, text, -1);
  return layout;
}

double
orderly_strip_add_text (OrderlyStrip *strip, double x, double y, double width, const char *text,
                        const OrderlyTextStyle *style)
{
  Item item = { ITEM_TEXT,
                { x, y, width },
                .layout = lay_out (strip, width, text, style),
                .ink = style->is_white ? ORDERLY_INK_PAPER : strip->ink };
  int height = 0;

  pango_layout_get_size (item.layout, NULL, &height);
  item.area.height = pango_units_to_double (height);
  g_array_append_val (strip->items, item);
  return item.area.height;
}

GPtrArray *
orderly_strip_split_text (const OrderlyStrip *strip, double width, const char *text,
                          const OrderlyTextStyle *style, int n_lines)
{
  g_autoptr (PangoLayout) layout = lay_out (strip, width, text, style);
  GPtrArray *parts = g_ptr_array_new_with_free_func (g_free);
  int start = 0;

  for (int line = n_lines; line < pango_layout_get_line_count (layout); line += n_lines)
    {
      int end = pango_layout_line_get_start_index (pango_layout_get_line_readonly (layout, line));

      /* cppcheck-suppress leakNoVarFunctionCall ; g_strchomp() returns its argument */
      g_ptr_array_add (parts, g_strchomp (g_strndup (text + start, (gsize)(end - start))));
      start = end;
    }
  g_ptr_array_add (parts, g_strdup (text + start));
  return parts;
}

void
orderly_strip_add_box (OrderlyStrip *strip, double x, double y, double width, double height,
                       OrderlyBoxStyle style)
{
  Item item = { ITEM_BOX, { x, y, width, height }, style, .ink = strip->ink };

  /* Grounds go beneath what is already there, since their size is known last. */
  g_array_insert_vals (strip->items, style == ORDERLY_BOX_GREY ? 0 : strip->items->len, &item, 1);
}

void
orderly_strip_add_symbol (OrderlyStrip *strip, double x, double y, double height,
                          const OrderlySymbol *symbol)
{
  Item item = { ITEM_SYMBOL, { x, y, 0, height }, .symbol = *symbol, .ink = strip->ink };

  g_array_append_val (strip->items, item);
}

void
orderly_strip_add_line (OrderlyStrip *strip, double x1, double y1, double x2, double y2,
                        OrderlyLineStyle style)
{
  Item item = { ITEM_LINE, { x1, y1, x2 - x1, y2 - y1 }, .ink = strip->ink, .line = style };

  g_array_append_val (strip->items, item);
}

static void
add_circle (OrderlyStrip *strip, ItemKind kind, double x, double y, double radius,
            OrderlyLineStyle style)
{
  Item item = {
    kind, { x - radius, y - radius, 2 * radius, 2 * radius }, .ink = strip->ink, .line = style
  };

  g_array_append_val (strip->items, item);
}

void
orderly_strip_add_ring (OrderlyStrip *strip, double x, double y, double radius,
                        OrderlyLineStyle style)
{
  add_circle (strip, ITEM_RING, x, y, radius, style);
}

void
orderly_strip_add_disc (OrderlyStrip *strip, double x, double y, double radius)
{
  add_circle (strip, ITEM_DISC, x, y, radius, ORDERLY_LINE_PLAIN);
}

void
orderly_strip_add_picture (OrderlyStrip *strip, const cairo_rectangle_t *area,
                           cairo_surface_t *image, OrderlyInk ink)
{
  Item item = { ITEM_PICTURE, *area, .ink = ink, .image = cairo_surface_reference (image) };

  g_array_append_val (strip->items, item);
}

void
orderly_strip_add_strip (OrderlyStrip *strip, double x, double y, double scale, OrderlyStrip *part)
{
  Item item = { ITEM_STRIP, { x, y, scale * part->width, scale * part->height }, .part = part };

  g_array_append_val (strip->items, item);
}

/* Small boxes to cross off, or a space to write in if there would be too many. Returns the height.
 */
double
orderly_strip_add_tally (OrderlyStrip *strip, double x, double y, double width, int count)
{
  static const OrderlyTextStyle style = { 7.5 };
  double pitch = TALLY_SIZE + TALLY_GAP;
  int across = MAX (1, (int)((width + TALLY_GAP) / pitch));
  int rows = (count + across - 1) / across;
  g_autofree char *limit = NULL;

  if (count > MOST_TALLY_BOXES)
    {
      limit = g_strdup_printf ("____ / %d", count);
      return orderly_strip_add_text (strip, x, y, width, limit, &style);
    }

  for (int i = 0; i < count; i++)
    {
      int row = i / across;

      orderly_strip_add_box (strip, x + (i % across) * pitch, y + 2 + row * pitch, TALLY_SIZE,
                             TALLY_SIZE, ORDERLY_BOX_THIN);
    }
  return rows * pitch + 2;
}

double
orderly_strip_add_tag (OrderlyStrip *strip, double right, double y, double size, const char *text,
                       gboolean is_urgent)
{
  OrderlyTextStyle style = { size, .is_bold = TRUE, .is_white = is_urgent,
                             .align = PANGO_ALIGN_CENTER, .most_lines = 1 };
  cairo_rectangle_t extent = { 0 };
  double width = 0;

  if (text == NULL)
    return right;

  extent = orderly_strip_measure (strip, text, &style);
  width = MIN (extent.width + size, strip->width / 3.5);
  orderly_strip_add_box (strip, right - width, y, width, 1.8 * size,
                         is_urgent ? ORDERLY_BOX_BLACK : ORDERLY_BOX_THICK);
  orderly_strip_add_text (strip, right - width + 1, y + (1.8 * size - extent.height) / 2, width - 2,
                          text, &style);
  return right - width - size / 2.5;
}

void
orderly_strip_digest (const OrderlyStrip *strip, GChecksum *checksum)
{
  ORDERLY_FOR_EACH_VALUE (Item, item, strip->items)
    {
      const guchar shape[] = { item->kind, item->box, item->line, item->symbol.arm,
                               item->symbol.echelon };

      g_checksum_update (checksum, shape, sizeof shape);
      if (item->layout != NULL)
        g_checksum_update (checksum, (const guchar *)pango_layout_get_text (item->layout), -1);
      if (strip->is_a_map)
        g_checksum_update (checksum, (const guchar *)&item->area, sizeof item->area);
      if (strip->is_a_map && item->image != NULL)
        g_checksum_update (checksum, cairo_image_surface_get_data (item->image),
                           (gssize)cairo_image_surface_get_stride (item->image)
                               * cairo_image_surface_get_height (item->image));
      if (item->part != NULL)
        orderly_strip_digest (item->part, checksum);
    }
}

cairo_rectangle_t
orderly_strip_measure (const OrderlyStrip *strip, const char *text, const OrderlyTextStyle *style)
{
  g_autoptr (PangoLayout) layout = lay_out (strip, -1, text, style);
  int width = 0;
  int height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  return (cairo_rectangle_t){ 0, 0, width, height };
}

static void
draw_box (const Item *item, cairo_t *cr, OrderlyPalette palette)
{
  cairo_rectangle (cr, item->area.x, item->area.y, item->area.width, item->area.height);
  if (item->box == ORDERLY_BOX_GREY || item->box == ORDERLY_BOX_BLANK)
    orderly_palette_use (
        palette, item->box == ORDERLY_BOX_GREY ? ORDERLY_INK_GROUND : ORDERLY_INK_PAPER, cr);
  cairo_set_line_width (cr, item->box == ORDERLY_BOX_THICK ? 1.0 : 0.4);

  if (item->box == ORDERLY_BOX_THIN || item->box == ORDERLY_BOX_THICK)
    cairo_stroke (cr);
  else
    cairo_fill (cr);
}

static void
draw_outline (const Item *item, cairo_t *cr)
{
  static const struct
  {
    double width;
    double dashes[2];
  } styles[] = {
    [ORDERLY_LINE_HAIR] = { 1 },
    [ORDERLY_LINE_PLAIN] = { 1.6 },
    [ORDERLY_LINE_HEAVY] = { 4 },
    [ORDERLY_LINE_DASHED] = { 1.6, { 6, 4 } },
    [ORDERLY_LINE_DOTTED] = { 1.6, { 1.6, 3 } },
  };
  const cairo_rectangle_t *area = &item->area;

  if (item->kind == ITEM_LINE)
    {
      cairo_move_to (cr, area->x, area->y);
      cairo_rel_line_to (cr, area->width, area->height);
    }
  else
    cairo_arc (cr, area->x + area->width / 2, area->y + area->height / 2, area->width / 2, 0,
               2 * G_PI);

  cairo_set_line_width (cr, styles[item->line].width);
  cairo_set_dash (cr, styles[item->line].dashes, styles[item->line].dashes[0] > 0 ? 2 : 0, 0);
  if (item->kind == ITEM_DISC)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
}

static void
draw_picture (const Item *item, cairo_t *cr)
{
  cairo_translate (cr, item->area.x, item->area.y);
  cairo_scale (cr, item->area.width / cairo_image_surface_get_width (item->image),
               item->area.height / cairo_image_surface_get_height (item->image));
  cairo_set_source_surface (cr, item->image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, item->ink == ORDERLY_INK_FAINT ? 0.45 : 1);
}

static void
draw_item (const Item *item, cairo_t *cr, OrderlyPalette palette)
{
  cairo_save (cr);
  cairo_new_path (cr);
  orderly_palette_use (palette, item->ink, cr);
  switch (item->kind)
    {
    case ITEM_BOX:
      draw_box (item, cr, palette);
      break;
    case ITEM_SYMBOL:
      orderly_symbol_draw (cr, &item->symbol, item->area.x, item->area.y, item->area.height);
      break;
    case ITEM_TEXT:
      cairo_move_to (cr, item->area.x, item->area.y);
      pango_cairo_show_layout (cr, item->layout);
      break;
    case ITEM_PICTURE:
      draw_picture (item, cr);
      break;
    case ITEM_STRIP:
      cairo_translate (cr, item->area.x, item->area.y);
      cairo_scale (cr, item->area.width / item->part->width, item->area.width / item->part->width);
      orderly_strip_draw (item->part, cr, palette);
      break;
    default:
      draw_outline (item, cr);
    }
  cairo_restore (cr);
}

void
orderly_strip_draw (const OrderlyStrip *strip, cairo_t *cr, OrderlyPalette palette)
{
  double left = 0;
  double top = 0;
  double right = 0;
  double bottom = 0;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);
  ORDERLY_FOR_EACH_VALUE (Item, item, strip->items)
    {
      /* Text is slow to draw, and a diagram may be far larger than its window. */
      if (item->kind != ITEM_TEXT
          || (item->area.y < bottom && item->area.y + item->area.height > top))
        draw_item (item, cr, palette);
    }
}
