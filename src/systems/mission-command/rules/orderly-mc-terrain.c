#include "orderly-mc-terrain.h"

#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_goings[] = {
  [ORDERLY_MC_CLEAR] = { "clear", N_ ("clear going") },
  [ORDERLY_MC_ROUGH] = { "rough", N_ ("rough going") },
  [ORDERLY_MC_DIFFICULT] = { "difficult", N_ ("difficult going") },
  [ORDERLY_MC_IMPASSABLE] = { "impassable", N_ ("impassable off roads") },
  { NULL },
};

const OrderlyChoice orderly_mc_observations[] = {
  [ORDERLY_MC_IN_OPEN_VIEW] = { "open", N_ ("open to view") },
  [ORDERLY_MC_PARTIALLY_OBSCURED] = { "partially-obscuring", N_ ("partly obscured") },
  [ORDERLY_MC_OBSCURED] = { "obscuring", N_ ("obscured") },
  { NULL },
};

const OrderlyChoice orderly_mc_covers[] = {
  [ORDERLY_MC_NO_COVER] = { "none", N_ ("no cover") },
  [ORDERLY_MC_LIGHT_COVER] = { "light", N_ ("light cover") },
  [ORDERLY_MC_GOOD_COVER] = { "good", N_ ("good cover") },
  [ORDERLY_MC_FORTIFIED] = { "fortified", N_ ("fortified") },
  [ORDERLY_MC_COVER_BY_STRUCTURE] = { "by-structure", N_ ("cover by the structure") },
  { NULL },
};

/* §12, as far as terrain tells them apart. */
typedef enum
{
  FOOT,
  CAVALRY,
  GUNS,
  TRACKS,
  WHEELS,
  AIR,
} Troops;

static const char *const troop_labels[] = {
  [FOOT] = N_ ("Foot"),
  [CAVALRY] = N_ ("Cavalry"),
  [GUNS] = N_ ("Artillery"),
  [TRACKS] = N_ ("Tracks"),
  [WHEELS] = N_ ("Wheels and half-tracks"),
};

typedef enum
{
  SEEN_THROUGHOUT,
  FOOT_SEEN_NEAR_EDGE,
  SEEN_NEAR_EDGE,
  SEEN_AT_EDGE,
} Sight;

typedef struct
{
  int paragraph;
  OrderlyMcGrades foot;
  OrderlyMcGrades others;
  int barred; /* a bit for each of Troops */
  Sight sight;
} TerrainRule;

/* clang-format off */
#define GRADES(going, observation, cover) \
  { ORDERLY_MC_##going, ORDERLY_MC_##observation, ORDERLY_MC_##cover }

static const TerrainRule terrain_rules[] = {
  [ORDERLY_MC_OPEN] = { 106,
    GRADES (CLEAR, IN_OPEN_VIEW, NO_COVER), GRADES (CLEAR, IN_OPEN_VIEW, NO_COVER) },
  [ORDERLY_MC_ROAD] = { 103,
    GRADES (CLEAR, IN_OPEN_VIEW, NO_COVER), GRADES (CLEAR, IN_OPEN_VIEW, NO_COVER) },
  [ORDERLY_MC_BRUSH] = { 109,
    GRADES (ROUGH, PARTIALLY_OBSCURED, LIGHT_COVER), GRADES (ROUGH, IN_OPEN_VIEW, LIGHT_COVER),
    0, FOOT_SEEN_NEAR_EDGE },
  [ORDERLY_MC_OPEN_WOODS] = { 111,
    GRADES (ROUGH, PARTIALLY_OBSCURED, LIGHT_COVER),
    GRADES (ROUGH, PARTIALLY_OBSCURED, LIGHT_COVER),
    0, SEEN_NEAR_EDGE },
  [ORDERLY_MC_DENSE_WOODS] = { 113,
    GRADES (DIFFICULT, OBSCURED, GOOD_COVER), GRADES (DIFFICULT, OBSCURED, GOOD_COVER),
    1 << CAVALRY | 1 << GUNS | 1 << TRACKS | 1 << WHEELS, SEEN_AT_EDGE },
  [ORDERLY_MC_ROCKY] = { 115,
    GRADES (DIFFICULT, PARTIALLY_OBSCURED, GOOD_COVER),
    GRADES (DIFFICULT, IN_OPEN_VIEW, LIGHT_COVER),
    1 << WHEELS },
  [ORDERLY_MC_BUILDINGS] = { 117,
    GRADES (DIFFICULT, OBSCURED, COVER_BY_STRUCTURE),
    GRADES (DIFFICULT, OBSCURED, COVER_BY_STRUCTURE),
    0, SEEN_AT_EDGE },
};
/* clang-format on */

/* §117, §119. The book grades no very strong structure, but all its examples are fortifications. */
static const OrderlyMcCover structure_covers[] = {
  [ORDERLY_MC_NO_STRUCTURE] = ORDERLY_MC_COVER_BY_STRUCTURE,
  [ORDERLY_MC_LIGHT_STRUCTURE] = ORDERLY_MC_LIGHT_COVER,
  [ORDERLY_MC_MEDIUM_STRUCTURE] = ORDERLY_MC_GOOD_COVER,
  [ORDERLY_MC_STRONG_STRUCTURE] = ORDERLY_MC_GOOD_COVER,
  [ORDERLY_MC_VERY_STRONG_STRUCTURE] = ORDERLY_MC_FORTIFIED,
};

static Troops
get_troops (const OrderlyElement *element)
{
  switch (orderly_mc_element (element)->type)
    {
    case ORDERLY_MC_CAVALRY:
      return CAVALRY;
    case ORDERLY_MC_ARTILLERY:
      return GUNS;
    case ORDERLY_MC_AIRCRAFT:
      return AIR;
    case ORDERLY_MC_SOFT_VEHICLE:
      return WHEELS;
    case ORDERLY_MC_AFV:
      return orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_WHEELED)
                     || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_HALF_TRACKED)
                     || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_SCOUT_CAR)
                 ? WHEELS
                 : TRACKS;
    default:
      return FOOT;
    }
}

static OrderlyMcGrades
grade (Troops troops, OrderlyMcTerrain terrain, OrderlyMcStructure structure)
{
  const TerrainRule *rule = &terrain_rules[troops == AIR ? ORDERLY_MC_OPEN : terrain];
  OrderlyMcGrades grades = troops == FOOT ? rule->foot : rule->others;
  gboolean is_vehicle = troops == TRACKS || troops == WHEELS;

  if (grades.cover == ORDERLY_MC_COVER_BY_STRUCTURE)
    grades.cover = structure_covers[structure];
  /* §97. Cover is for troops on foot and for guns. */
  if (is_vehicle)
    grades.cover = ORDERLY_MC_NO_COVER;
  /* §120. */
  if ((rule->barred & 1 << troops)
      || (is_vehicle && terrain == ORDERLY_MC_BUILDINGS
          && structure >= ORDERLY_MC_STRONG_STRUCTURE))
    grades.going = ORDERLY_MC_IMPASSABLE;
  return grades;
}

/* A vehicle that has driven into a building is in that, whatever its group is in. */
OrderlyMcGrades
orderly_mc_get_grades (const OrderlyElement *element)
{
  const OrderlyMcUnit *unit = orderly_mc_unit (element->unit);
  const OrderlyMcWork *work = &orderly_mc_element (element)->work;

  if (work->is_indoors)
    return grade (get_troops (element), ORDERLY_MC_BUILDINGS, work->structure);
  return grade (get_troops (element), unit->terrain, unit->structure);
}

static gboolean
offers_hull_down (const OrderlyMcUnit *unit)
{
  return unit->terrain == ORDERLY_MC_ROCKY
         || (unit->terrain == ORDERLY_MC_BUILDINGS
             && unit->structure >= ORDERLY_MC_MEDIUM_STRUCTURE);
}

/* §115, §120. */
gboolean
orderly_mc_is_hull_down (const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);

  if (own->type != ORDERLY_MC_AFV || !own->overwatch)
    return FALSE;
  return own->work.structure != ORDERLY_MC_NO_STRUCTURE
             ? own->work.structure >= ORDERLY_MC_MEDIUM_STRUCTURE
             : offers_hull_down (orderly_mc_unit (element->unit));
}

/* For an enum whose zero goes without saying. */
static void
append_unusual (GString *text, const OrderlyChoice *choices, int choice)
{
  if (choice != 0)
    orderly_text_append (text, ", ", orderly_choice_get_label (choices, choice));
}

/* Its type, and whatever else has been recorded of it. */
char *
orderly_mc_describe_terrain (const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  GString *text = g_string_new (orderly_choice_get_label (orderly_mc_terrains, own->terrain));

  if (own->terrain == ORDERLY_MC_BUILDINGS)
    {
      append_unusual (text, orderly_mc_structures, own->structure);
      append_unusual (text, orderly_mc_heights, own->height);
    }
  append_unusual (text, orderly_mc_grounds, own->ground);
  append_unusual (text, orderly_mc_high_grounds, own->high_ground);
  for (int i = 0; orderly_mc_obstacles[i].id != NULL; i++)
    if (own->obstacles & 1 << i)
      orderly_text_append (text, ", ", orderly_choice_get_label (orderly_mc_obstacles, i));
  return g_string_free (text, FALSE);
}

static void
append_sight (GString *text, const OrderlyGame *game, Sight sight)
{
  g_autofree char *depth =
      orderly_game_describe_distance (game, orderly_mc_scenario (game)->sight_depth);

  if (sight == SEEN_AT_EDGE)
    orderly_text_append (text, ". ", _ ("Sight only at the edge"));
  else if (sight == SEEN_NEAR_EDGE)
    orderly_text_append_printf (text, ". ", _ ("Sight goes %s into it"), depth);
  else if (sight == FOOT_SEEN_NEAR_EDGE)
    orderly_text_append_printf (text, ". ", _ ("For foot, sight goes %s into it"), depth);
}

/* One clause for each set of the troops @present whose grades are the same. */
static void
append_grades (GString *text, const OrderlyMcUnit *unit, int present)
{
  for (Troops troops = FOOT; troops < AIR; troops++)
    {
      OrderlyMcGrades grades = grade (troops, unit->terrain, unit->structure);
      g_autoptr (GString) who = g_string_new (NULL);

      if (!(present & 1 << troops))
        continue;
      for (Troops other = troops; other < AIR; other++)
        {
          OrderlyMcGrades theirs = grade (other, unit->terrain, unit->structure);

          if (!(present & 1 << other) || memcmp (&theirs, &grades, sizeof grades) != 0)
            continue;
          orderly_text_append (who, ", ", _ (troop_labels[other]));
          present &= ~(1 << other);
        }
      /* Translators: kinds of troops, then their going, observation and cover. */
      orderly_text_append_printf (
          text, ". ", _ ("%s: %s, %s, %s"), who->str,
          orderly_choice_get_label (orderly_mc_goings, grades.going),
          orderly_choice_get_label (orderly_mc_observations, grades.observation),
          orderly_choice_get_label (orderly_mc_covers, grades.cover));
    }
}

/* For the kinds of troops that it has on the ground; empty if it has none. */
char *
orderly_mc_describe_grades (const OrderlyGame *game, const OrderlyUnit *unit)
{
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  const TerrainRule *rule = &terrain_rules[own->terrain];
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_afv = FALSE;
  int present = 0;

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_is_alive (element))
      {
        present |= 1 << get_troops (element);
        has_afv |= orderly_mc_element (element)->type == ORDERLY_MC_AFV;
      }
  append_grades (text, own, present);
  if (text->len == 0)
    return g_strdup ("");

  append_sight (text, game, rule->sight);
  if (own->terrain == ORDERLY_MC_BUILDINGS && own->structure == ORDERLY_MC_STRONG_STRUCTURE)
    orderly_text_append (text, ". ", _ ("Usually counts as fortified"));
  if (has_afv && offers_hull_down (own))
    orderly_text_append (text, ". ", _ ("An AFV on overwatch is hull-down"));
  return orderly_rules_cite (orderly_game_get_rules (game), text->str, rule->paragraph);
}
