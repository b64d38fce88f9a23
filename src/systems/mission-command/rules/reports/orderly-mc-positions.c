#include "orderly-mc-positions.h"

#include "orderly-mc-chain.h"
#include "orderly-mc-reach.h"
#include "orderly-picture.h"

#include <glib/gi18n.h>

gboolean
orderly_mc_is_on_the_map (const OrderlyElement *element)
{
  return orderly_mc_is_placed (element) && orderly_mc_is_alive (element)
         && !orderly_mc_is_absent (element->unit);
}

const OrderlyElement *
orderly_mc_find_name_bearer (const OrderlyUnit *unit)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);

  if (commander != NULL && orderly_mc_is_on_the_map (commander))
    return commander;
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_on_the_map (element))
      return element;
  return NULL;
}

/* FALSE if none of it is on the map. */
static gboolean
add_group (const OrderlyReader *reader, OrderlyMap *map, const OrderlyUnit *unit, const char *name)
{
  const OrderlyElement *bearer = orderly_mc_find_name_bearer (unit);

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_on_the_map (element))
      orderly_map_add_piece (
          map, orderly_reader_find (reader, &element->thing), orderly_mc_element (element)->at,
          orderly_mc_get_frontage (reader->game, element), element == bearer ? name : NULL);
  return bearer != NULL;
}

void
orderly_mc_fill_map (const OrderlyReader *reader, OrderlyMap *map)
{
  static const char *const units[] = { [ORDERLY_TAPE_CENTIMETRES] = N_ ("centimetres of tape"),
                                       [ORDERLY_TAPE_INCHES] = N_ ("inches of tape"),
                                       [ORDERLY_TAPE_NONE] = N_ ("metres of ground") };
  OrderlyPoint size = orderly_game_get_table_size (reader->game);
  GBytes *picture = orderly_picture_get (reader->game);
  OrderlySection *rest = orderly_sections_add (map->sections, _ ("Not placed on the map"));

  map->width = size.x;
  map->depth = size.y;
  map->measure = orderly_game_get_measure (reader->game);
  map->unit = _ (units[orderly_distance_get_tape ()]);
  map->picture = picture != NULL ? g_bytes_ref (picture) : NULL;
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    {
      const char *name = orderly_unit_get_label (unit);

      if (!orderly_reader_has_unit (reader, unit) || orderly_mc_count_living (unit) == 0)
        continue;
      if (!add_group (reader, map, unit, name))
        orderly_section_add_row (
            rest, name,
            orderly_mc_is_absent (unit)
                ? _ ("Not yet arrived")
                : orderly_choice_get_label (orderly_mc_terrains, orderly_mc_unit (unit)->terrain),
            NULL);
    }
}
