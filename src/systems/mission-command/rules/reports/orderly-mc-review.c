#include "orderly-mc-review.h"

#include "orderly-finding.h"
#include "orderly-mc-chain.h"
#include "orderly-mc-reach.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

typedef struct
{
  int n_members;
  const OrderlyUnit *first_unit; /* with a radio on the net */
  gboolean joins_units;
  gboolean has_guns;
} NetTally;

typedef struct
{
  const OrderlyGame *game;
  GArray *findings;
  NetTally *nets;     /* by key */
  GHashTable *netted; /* the units that a net joins to another */
  GHashTable *served; /* the sides that have guns, and the units that are linked to some */
} Review;

static gboolean
has_set (const OrderlyElement *element)
{
  return element != NULL && orderly_mc_element (element)->radio != ORDERLY_MC_NO_RADIO;
}

static gboolean
is_equipped (const OrderlyElement *element)
{
  return has_set (element) || (element != NULL && orderly_mc_element (element)->phone);
}

static gboolean
is_commander (const OrderlyElement *element)
{
  return orderly_mc_is_listed_commander (element)
         || orderly_mc_unit (element->unit)->appointed == element;
}

static gboolean
is_battery (const OrderlyElement *element)
{
  return orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_BATTERY);
}

static gboolean
fires_indirectly (const OrderlyElement *element)
{
  return is_battery (element) || orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_INDIRECT_ONLY);
}

static gboolean
is_artillery (const OrderlyElement *element)
{
  return orderly_mc_element (element)->type == ORDERLY_MC_ARTILLERY;
}

/* Anything but a gun and those that serve it. */
static gboolean
is_other_arm (const OrderlyElement *element)
{
  OrderlyMcType type = orderly_mc_element (element)->type;

  return type != ORDERLY_MC_ARTILLERY && type != ORDERLY_MC_COMMAND && type != ORDERLY_MC_SPECIALIST
         && type != ORDERLY_MC_SOFT_VEHICLE;
}

static gboolean
is_equipped_observer (const OrderlyElement *element)
{
  return orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_FOO) && is_equipped (element);
}

static const OrderlyElement *
find_element (const OrderlyUnit *unit, gboolean (*fits) (const OrderlyElement *element))
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (fits (element))
      return element;
  return NULL;
}

/* The commander of the nearest unit above that has any elements. */
static const OrderlyElement *
find_superior (const OrderlyUnit *unit)
{
  do
    unit = unit->parent;
  while (unit != NULL && unit->first_element == NULL);
  return unit != NULL ? orderly_mc_get_commander (unit) : NULL;
}

static double
get_distance_up (const Review *review, const OrderlyElement *commander)
{
  const OrderlyElement *above = find_superior (commander->unit);

  return above != NULL ? orderly_mc_get_distance (review->game, commander, above,
                                                  orderly_mc_unit (commander->unit)->gap)
                       : 0;
}

/* §69. */
static gboolean
is_beyond_radio (const Review *review, const OrderlyElement *commander, const OrderlyElement *above)
{
  const OrderlyMcScenario *scenario = orderly_mc_scenario (review->game);
  gboolean are_long = orderly_mc_element (commander)->radio == ORDERLY_MC_LONG_RADIO
                      && orderly_mc_element (above)->radio == ORDERLY_MC_LONG_RADIO;

  return get_distance_up (review, commander)
         > (are_long ? scenario->long_radio_range : scenario->short_radio_range);
}

/* §67–72. Whether a call for fire can come any faster than by courier. */
static gboolean
can_be_called (const Review *review, const OrderlyElement *commander)
{
  const OrderlyUnit *unit = commander->unit;
  const OrderlyMcUnit *own = orderly_mc_unit (unit);
  const OrderlyElement *above = find_superior (unit);

  if (g_hash_table_contains (review->netted, unit)
      || (orderly_mc_element (commander)->phone && above != NULL)
      || (is_equipped (commander) && find_element (unit, is_equipped_observer) != NULL))
    return TRUE;
  return has_set (commander)
         && ((has_set (above) && !is_beyond_radio (review, commander, above))
             || (own->supports != NULL && own->support_link
                 && has_set (orderly_mc_get_commander (own->supports))));
}

/* A platoon within earshot of its company, or a unit that stands alone, has nobody to signal to. */
static gboolean
needs_signals (const Review *review, const OrderlyElement *commander)
{
  const OrderlyUnit *unit = commander->unit;

  if (unit->echelon == ORDERLY_ECHELON_PLATOON)
    return get_distance_up (review, commander) > orderly_mc_scenario (review->game)->voice_range;
  return unit->parent != NULL || unit->first_child != NULL;
}

/* A platoon, a flight or a lone element is commonly left to be led by its first (§11, §20). */
static gboolean
needs_commander (const OrderlyUnit *unit)
{
  return unit->first_child != NULL
         || (unit->first_element->next_sibling != NULL && unit->echelon != ORDERLY_ECHELON_PLATOON
             && orderly_mc_element (unit->first_element)->type != ORDERLY_MC_AIRCRAFT);
}

static void
review_signals (const Review *review, const OrderlyElement *commander, gboolean is_side_equipped)
{
  const OrderlyUnit *unit = commander->unit;
  const OrderlyElement *above = find_superior (unit);
  const OrderlyElement *signaller = find_element (unit, has_set);

  if (find_element (unit, is_battery) != NULL && !can_be_called (review, commander))
    orderly_findings_add (review->findings, &unit->thing,
                          _ ("Nobody can call %s for fire: no radio, net or telephone reaches it"),
                          orderly_unit_get_label (unit));
  else if (!is_equipped (commander) && signaller != NULL && needs_signals (review, commander))
    orderly_findings_add (
        review->findings, &commander->thing,
        _ ("%s commands %s but has no radio. That of %s is not used for the unit's messages"),
        commander->thing.name, orderly_unit_get_label (unit), signaller->thing.name);
  else if (!is_equipped (commander) && is_side_equipped && needs_signals (review, commander))
    orderly_findings_add (
        review->findings, &commander->thing,
        _ ("The HQ of %s has no radio or telephone, so its messages go by voice or courier"),
        orderly_unit_get_label (unit));
  else if (has_set (commander) && has_set (above) && !orderly_mc_element (commander)->phone
           && !g_hash_table_contains (review->netted, unit)
           && is_beyond_radio (review, commander, above))
    orderly_findings_add (review->findings, &unit->thing,
                          _ ("%s is beyond the reach of its radio link to %s"),
                          orderly_unit_get_label (unit), orderly_unit_get_label (above->unit));
}

/* §52, §56. Anti-tank guns rightly are no battery. They come in platoons or among other arms, and
 * are on no net. */
static void
review_guns (const Review *review, const OrderlyUnit *unit)
{
  const OrderlyElement *observer = find_element (unit, is_equipped_observer);

  if (find_element (unit, is_artillery) != NULL && find_element (unit, fires_indirectly) == NULL
      && find_element (unit, is_other_arm) == NULL
      && (unit->echelon != ORDERLY_ECHELON_PLATOON || observer != NULL
          || g_hash_table_contains (review->netted, unit)))
    orderly_findings_add (
        review->findings, &find_element (unit, is_artillery)->thing,
        _ ("The guns of %s lack the trait Battery, so they can fire only at what they see"),
        orderly_unit_get_label (unit));
  else if (observer != NULL && g_hash_table_contains (review->served, unit->side)
           && !g_hash_table_contains (review->served, unit))
    orderly_findings_add (
        review->findings, &observer->thing,
        _ ("%s, with %s, has no direct link to any guns. Put it on a net with them"),
        observer->thing.name, orderly_unit_get_label (unit));
}

static void
review_unit (const Review *review, const OrderlyUnit *unit, gboolean is_side_equipped)
{
  const OrderlyElement *commander = orderly_mc_get_commander (unit);
  const OrderlyUnit *parent = unit->parent;

  if (parent != NULL && unit->echelon != ORDERLY_ECHELON_NONE && unit->echelon < parent->echelon)
    orderly_findings_add (review->findings, &unit->thing,
                          _ ("%s is of a higher echelon than %s, which it comes under"),
                          orderly_unit_get_label (unit), orderly_unit_get_label (parent));
  if (commander == NULL)
    {
      orderly_findings_add (review->findings, &unit->thing,
                            unit->first_child != NULL
                                ? _ ("%s has no HQ element, so a unit below it must speak for it")
                                : _ ("%s has no elements"),
                            orderly_unit_get_label (unit));
      return;
    }

  if (find_element (unit, is_commander) == NULL && needs_commander (unit))
    orderly_findings_add (review->findings, &unit->thing, _ ("%s has no commander, so %s leads it"),
                          orderly_unit_get_label (unit), commander->thing.name);
  review_signals (review, commander, is_side_equipped);
  review_guns (review, unit);

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_FOO) && !is_equipped (element)
        && element != commander)
      orderly_findings_add (review->findings, &element->thing,
                            _ ("%s is an observer with no radio or telephone"),
                            element->thing.name);
}

/* Players could not tell whose sheet or message is whose. */
static void
review_names (const Review *review, const OrderlyUnit *first)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const OrderlyUnit *unit = first; unit != NULL; unit = unit->next_sibling)
    if (!g_hash_table_add (names, orderly_text_fold (orderly_unit_get_label (unit))))
      orderly_findings_add (
          review->findings, &unit->thing, _ ("%s has more than one unit called %s"),
          orderly_thing_get_parent (&unit->thing)->name, orderly_unit_get_label (unit));
}

/* A side with no signals at all may well be meant so, and is mentioned just once. */
static void
review_side (const Review *review, const OrderlySide *side)
{
  gboolean is_side_equipped = FALSE;
  gboolean has_need = FALSE;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      is_side_equipped |= find_element (unit, is_equipped) != NULL;
      has_need |=
          unit->first_element != NULL && needs_signals (review, orderly_mc_get_commander (unit));
    }
  if (has_need && !is_side_equipped)
    orderly_findings_add (review->findings, &side->thing,
                          _ ("No HQ of %s has a radio or a telephone"), side->thing.name);

  review_names (review, side->first_unit);
  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    {
      review_unit (review, unit, is_side_equipped);
      review_names (review, unit->first_child);
    }
}

static void
tally_nets (const Review *review)
{
  ORDERLY_FOR_EACH (OrderlyListItem, entry, review->game, &orderly_mc_net_member_table)
    {
      const OrderlyElement *member = orderly_thing_as_element (entry->item);
      NetTally *tally = &review->nets[entry->owner->key];

      tally->n_members++;
      if (!has_set (member))
        continue;
      tally->has_guns |= find_element (member->unit, fires_indirectly) != NULL;
      if (tally->first_unit == NULL)
        tally->first_unit = member->unit;
      if (member->unit == tally->first_unit)
        continue;
      tally->joins_units = TRUE;
      g_hash_table_add (review->netted, (OrderlyUnit *)tally->first_unit);
      g_hash_table_add (review->netted, (OrderlyUnit *)member->unit);
    }
}

static void
serve (const Review *review, const OrderlyUnit *unit, const OrderlyUnit *guns)
{
  if (unit != NULL && guns != NULL && find_element (guns, fires_indirectly) != NULL)
    {
      g_hash_table_add (review->served, (OrderlyUnit *)unit);
      g_hash_table_add (review->served, (OrderlySide *)unit->side);
    }
}

/* §56. The links as they are planned, whatever has befallen them since. */
static void
find_served (const Review *review)
{
  ORDERLY_FOR_EACH_UNIT (unit, review->game)
    {
      const OrderlyMcUnit *own = orderly_mc_unit (unit);
      const OrderlyUnit *linked[] = { unit, unit->parent,
                                      own->support_link ? own->supports : NULL };

      for (gsize i = 0; i < G_N_ELEMENTS (linked); i++)
        {
          serve (review, unit, linked[i]);
          serve (review, linked[i], unit);
        }
      if (orderly_mc_scenario (review->game)->sister_requests
          && g_hash_table_contains (review->served, unit) && unit->parent != NULL)
        ORDERLY_FOR_EACH_CHILD (sister, unit->parent)
          serve (review, sister, unit);
    }
  ORDERLY_FOR_EACH (OrderlyListItem, entry, review->game, &orderly_mc_net_member_table)
    if (review->nets[entry->owner->key].has_guns
        && has_set (orderly_thing_as_element (entry->item)))
      g_hash_table_add (review->served, (OrderlyUnit *)orderly_thing_get_unit (entry->item));
}

static void
review_nets (const Review *review)
{
  ORDERLY_FOR_EACH (OrderlyThing, net, review->game, &orderly_mc_net_table)
    {
      const NetTally *tally = &review->nets[net->record.key];

      if (net->removed || tally->joins_units)
        continue;
      if (tally->n_members < 2)
        orderly_findings_add (review->findings, net,
                              tally->n_members == 0 ? _ ("%s has no members")
                                                    : _ ("%s has only one member"),
                              net->name);
      else
        orderly_findings_add (review->findings, net,
                              _ ("%s links nothing: it needs radios in at least two units"),
                              net->name);
    }

  ORDERLY_FOR_EACH (OrderlyListItem, entry, review->game, &orderly_mc_net_member_table)
    if (!has_set (orderly_thing_as_element (entry->item)))
      orderly_findings_add (review->findings, entry->item, _ ("%s is on %s but has no radio"),
                            orderly_thing_get_label (entry->item),
                            ((const OrderlyThing *)entry->owner)->name);
}

static void
review_signal_plan (const Review *review)
{
  g_autoptr (GHashTable) known = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyListItem, entry, review->game, &orderly_mc_signal_unit_table)
    g_hash_table_add (known, (OrderlyRecord *)entry->owner);
  ORDERLY_FOR_EACH (OrderlyThing, signal, review->game, &orderly_mc_signal_table)
    if (!signal->removed && !g_hash_table_contains (known, signal))
      orderly_findings_add (review->findings, signal, _ ("No unit knows the signal %s"),
                            signal->name);
}

void
orderly_mc_review (const OrderlyGame *game, GArray *findings)
{
  g_autofree NetTally *nets =
      g_new0 (NetTally, orderly_game_get_last_key (game, &orderly_mc_net_table) + 1);
  g_autoptr (GHashTable) netted = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) served = g_hash_table_new (NULL, NULL);
  const Review review = { game, findings, nets, netted, served };

  tally_nets (&review);
  find_served (&review);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    review_side (&review, side);
  review_nets (&review);
  review_signal_plan (&review);
}
