#include "orderly-map.h"

#include "orderly-section.h"

static void
clear_caption (OrderlyCaption *caption)
{
  g_free (caption->text);
}

static void
clear_piece (OrderlyPiece *piece)
{
  g_free (piece->label);
}

OrderlyMap *
orderly_map_new (void)
{
  OrderlyMap *map = g_new (OrderlyMap, 1);

  *map = (OrderlyMap){ .strokes = g_array_new (FALSE, FALSE, sizeof (OrderlyStroke)),
                       .captions = g_array_new (FALSE, FALSE, sizeof (OrderlyCaption)),
                       .pieces = g_array_new (FALSE, FALSE, sizeof (OrderlyPiece)),
                       .sections = orderly_sections_new () };
  g_array_set_clear_func (map->captions, (GDestroyNotify)clear_caption);
  g_array_set_clear_func (map->pieces, (GDestroyNotify)clear_piece);
  return map;
}

void
orderly_map_free (OrderlyMap *map)
{
  g_clear_pointer (&map->picture, g_bytes_unref);
  g_array_unref (map->strokes);
  g_array_unref (map->captions);
  g_array_unref (map->pieces);
  g_ptr_array_unref (map->sections);
  g_free (map);
}

void
orderly_map_add_stroke (OrderlyMap *map, OrderlyPoint from, OrderlyPoint to, OrderlyStrokeKind kind)
{
  g_array_append_vals (map->strokes, &(OrderlyStroke){ from, to, kind }, 1);
}

void
orderly_map_add_caption (OrderlyMap *map, OrderlyPoint centre, double height, const char *text)
{
  g_array_append_vals (map->captions, &(OrderlyCaption){ centre, height, g_strdup (text) }, 1);
}

void
orderly_map_add_piece (OrderlyMap *map, const OrderlyViewThing *thing, OrderlyPoint centre,
                       double width, const char *label)
{
  g_array_append_vals (map->pieces, &(OrderlyPiece){ thing, centre, width, g_strdup (label) }, 1);
}
