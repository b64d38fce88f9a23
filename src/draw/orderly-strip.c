#include "orderly-strip.h"

#include "orderly-symbol.h"

typedef enum
{
  ITEM_BOX,
  ITEM_SYMBOL,
  ITEM_TEXT,
} ItemKind;

typedef struct
{
  ItemKind kind;
  cairo_rectangle_t area;
  OrderlyBoxStyle box;
  OrderlySymbol symbol;
  PangoLayout *layout;
  gboolean is_white;
} Item;

static void
clear_item (Item *item)
{
  g_clear_object (&item->layout);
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
  pango_attr_list_insert (attributes, pango_attr_size_new (pango_units_from_double (style->size)));
  pango_attr_list_insert (
      attributes, pango_attr_weight_new (style->is_bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL));
  pango_attr_list_insert (attributes, pango_attr_strikethrough_new (style->is_struck));
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  /* Without ligatures, a search of the PDF finds what was typed. */
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("liga 0"));
  pango_layout_set_attributes (layout, attributes);

  pango_layout_set_width (layout, pango_units_from_double (width));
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

/* Wraps @text to @width, and returns its height. */
double
orderly_strip_add_text (OrderlyStrip *strip, double x, double y, double width, const char *text,
                        const OrderlyTextStyle *style)
{
  Item item = { ITEM_TEXT,
                { x, y, width },
                .layout = lay_out (strip, width, text, style),
                .is_white = style->is_white };
  int height = 0;

  pango_layout_get_size (item.layout, NULL, &height);
  g_array_append_val (strip->items, item);
  return pango_units_to_double (height);
}

/* Cuts @text into parts of at most @n_lines, so that a long one can run over several strips. */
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

/* A box with no width or height is a line. */
void
orderly_strip_add_box (OrderlyStrip *strip, double x, double y, double width, double height,
                       OrderlyBoxStyle style)
{
  Item item = { ITEM_BOX, { x, y, width, height }, style };

  /* Grounds go beneath what is already there, since their size is known last. */
  g_array_insert_vals (strip->items, style == ORDERLY_BOX_GREY ? 0 : strip->items->len, &item, 1);
}

void
orderly_strip_add_symbol (OrderlyStrip *strip, double x, double y, double height,
                          const OrderlySymbol *symbol)
{
  Item item = { ITEM_SYMBOL, { x, y, 0, height }, .symbol = *symbol };

  g_array_append_val (strip->items, item);
}

static void
draw_box (const Item *item, cairo_t *cr)
{
  cairo_rectangle (cr, item->area.x, item->area.y, item->area.width, item->area.height);
  if (item->box == ORDERLY_BOX_GREY)
    cairo_set_source_rgb (cr, 0.92, 0.92, 0.92);
  cairo_set_line_width (cr, item->box == ORDERLY_BOX_THICK ? 1.0 : 0.4);

  if (item->box == ORDERLY_BOX_GREY || item->box == ORDERLY_BOX_BLACK)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
}

void
orderly_strip_draw (const OrderlyStrip *strip, cairo_t *cr)
{
  for (guint i = 0; i < strip->items->len; i++)
    {
      const Item *item = &g_array_index (strip->items, Item, i);
      double ink = item->is_white ? 1 : 0;

      cairo_new_path (cr);
      cairo_set_source_rgb (cr, ink, ink, ink);
      if (item->kind == ITEM_BOX)
        draw_box (item, cr);
      else if (item->kind == ITEM_SYMBOL)
        orderly_symbol_draw (cr, &item->symbol, item->area.x, item->area.y, item->area.height);
      else
        {
          cairo_move_to (cr, item->area.x, item->area.y);
          pango_cairo_show_layout (cr, item->layout);
        }
    }
}
