#include "orderly-knowledge.h"

#include "orderly-mentions.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

struct OrderlyKnowledge
{
  OrderlyAudience audience;
  char *player;      /* the audience's */
  GHashTable *sides; /* those that the reader is on */
  GHashTable *units; /* those whose state they know */
};

OrderlyBulletin *
orderly_bulletin_new (const OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyBulletin *bulletin = g_new0 (OrderlyBulletin, 1);

  bulletin->title = g_strdup (scenario->title);
  bulletin->turn = scenario->turn;
  bulletin->clock = orderly_clock_describe (game);
  if (orderly_rules_has (rules, ORDERLY_HAS_CLOCK))
    bulletin->time = orderly_clock_format_turn (game, scenario->turn);
  if (orderly_rules_has (rules, ORDERLY_HAS_FIRST_SIDE))
    bulletin->side = g_strdup (scenario->side->thing.name);
  if (rules->get_phase != NULL)
    bulletin->phase = g_strdup (rules->get_phase (game));
  return bulletin;
}

void
orderly_bulletin_free (OrderlyBulletin *bulletin)
{
  g_free (bulletin->title);
  g_free (bulletin->time);
  g_free (bulletin->side);
  g_free (bulletin->phase);
  g_free (bulletin->clock);
  g_free (bulletin);
}

gboolean
orderly_unit_is_concealed (const OrderlyUnit *unit)
{
  while (unit != NULL && !unit->hidden)
    unit = unit->parent;
  return unit != NULL;
}

/* An audience that names a unit lifts the veil from it and from its superiors, but not from another
 * hidden unit below it, nor from the rest of a hidden formation. */
static gboolean
is_veiled (const OrderlyAudience *audience, const OrderlyUnit *unit)
{
  if (audience->unit != NULL && orderly_unit_is_within (audience->unit, unit))
    return FALSE;
  for (; unit != NULL && unit != audience->unit; unit = unit->parent)
    if (unit->hidden)
      return TRUE;
  return FALSE;
}

static gboolean
is_whole_side (const OrderlyAudience *audience)
{
  return audience->side != NULL && audience->player == NULL && !audience->is_unplayed;
}

static OrderlyKnowledge *
new_knowledge (const OrderlyGame *game, const OrderlyAudience *audience)
{
  OrderlyKnowledge *knowledge = g_new (OrderlyKnowledge, 1);

  *knowledge = (OrderlyKnowledge){ *audience, g_strdup (audience->player),
                                   g_hash_table_new (NULL, NULL), g_hash_table_new (NULL, NULL) };
  knowledge->audience.player = knowledge->player;
  if (audience->side != NULL)
    g_hash_table_add (knowledge->sides, (OrderlySide *)audience->side);

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_audience_has_unit (audience, unit) && !is_veiled (audience, unit))
      {
        g_hash_table_add (knowledge->units, (OrderlyUnit *)unit);
        g_hash_table_add (knowledge->sides, (OrderlySide *)unit->side);
      }
  return knowledge;
}

void
orderly_knowledge_free (OrderlyKnowledge *knowledge)
{
  g_hash_table_unref (knowledge->sides);
  g_hash_table_unref (knowledge->units);
  g_free (knowledge->player);
  g_free (knowledge);
}

const OrderlyAudience *
orderly_knowledge_get_audience (const OrderlySurvey *survey)
{
  static const OrderlyAudience umpire = { 0 };

  return survey->knowledge != NULL ? &survey->knowledge->audience : &umpire;
}

gboolean
orderly_knowledge_is_complete (const OrderlySurvey *survey)
{
  return orderly_audience_is_umpire (orderly_knowledge_get_audience (survey));
}

gboolean
orderly_knowledge_is_secret (const OrderlySurvey *survey)
{
  return orderly_unit_is_concealed (orderly_knowledge_get_audience (survey)->unit);
}

gboolean
orderly_knowledge_has_traffic (const OrderlySurvey *survey)
{
  return orderly_knowledge_is_complete (survey) || is_whole_side (&survey->knowledge->audience);
}

gboolean
orderly_knowledge_may_name (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlySide *side = NULL;
  const OrderlyUnit *unit = NULL;

  if (thing == NULL || orderly_knowledge_is_complete (survey))
    return thing != NULL;

  side = orderly_thing_get_side (thing);
  unit = orderly_thing_get_unit (thing);
  return (side == NULL || g_hash_table_contains (survey->knowledge->sides, side))
         && (unit == NULL || !is_veiled (&survey->knowledge->audience, unit));
}

gboolean
orderly_knowledge_has (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyAudience *audience = orderly_knowledge_get_audience (survey);
  const OrderlyUnit *unit = NULL;

  if (!orderly_knowledge_may_name (survey, thing))
    return FALSE;
  if (orderly_knowledge_is_complete (survey))
    return TRUE;

  unit = orderly_thing_get_unit (thing);
  /* A unit that has left the forces is still the end of old messages. */
  if (unit != NULL)
    return unit->thing.removed ? orderly_audience_has_unit (audience, unit)
                               : g_hash_table_contains (survey->knowledge->units, unit);
  /* A loose element has no player. */
  return orderly_thing_as_element (thing) == NULL
         || (audience->player == NULL && audience->unit == NULL);
}

gboolean
orderly_knowledge_has_unit (const OrderlySurvey *survey, const OrderlyUnit *unit)
{
  return orderly_knowledge_has (survey, (const OrderlyThing *)unit);
}

const char *
orderly_knowledge_get_name (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  return orderly_knowledge_may_name (survey, thing) ? thing->name : NULL;
}

const char *
orderly_knowledge_get_id (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  return orderly_knowledge_may_name (survey, thing) ? thing->id : NULL;
}

gboolean
orderly_knowledge_has_message (const OrderlySurvey *survey, const OrderlyUnit *from,
                               const OrderlyUnit *to, gboolean has_arrived)
{
  return orderly_knowledge_has_unit (survey, to)
         && (has_arrived
             || (orderly_knowledge_has_traffic (survey)
                 && orderly_knowledge_may_name (survey, (const OrderlyThing *)from)));
}

static void
sort_names (const OrderlySurvey *survey, const OrderlyTable *table, OrderlyMentions *mentions)
{
  ORDERLY_FOR_EACH (OrderlyThing, thing, survey->game, table)
    if (orderly_knowledge_may_name (survey, thing))
      orderly_mentions_allow (mentions, thing->name);
    else if (orderly_unit_is_concealed (orderly_thing_get_unit (thing))
             && orderly_knowledge_has (survey, &orderly_thing_get_side (thing)->thing))
      orderly_mentions_forbid (mentions, thing->name);
}

static gboolean
has_hidden_friends (const OrderlySurvey *survey)
{
  ORDERLY_FOR_EACH (OrderlyUnit, unit, survey->game, &orderly_unit_table)
    if (unit->hidden && orderly_knowledge_has (survey, &unit->side->thing))
      return TRUE;
  return FALSE;
}

/* The names that must not slip out to the reader, or NULL if there can be none. */
static OrderlyMentions *
list_secrets (const OrderlySurvey *survey)
{
  OrderlyMentions *mentions = NULL;

  if (orderly_knowledge_is_complete (survey) || !has_hidden_friends (survey))
    return NULL;

  mentions = orderly_mentions_new ();
  sort_names (survey, &orderly_unit_table, mentions);
  if (orderly_game_find_table (survey->game, orderly_element_table.name) != NULL)
    sort_names (survey, &orderly_element_table, mentions);
  return mentions;
}

/* A notice is prose, so one about a known unit may still mention a hidden friend in passing. */
static gboolean
may_read (const OrderlySurvey *survey, const OrderlyNotice *notice, OrderlyMentions *secrets)
{
  if (orderly_knowledge_is_complete (survey))
    return TRUE;
  return !notice->is_for_umpire
         && (notice->unit == NULL || orderly_knowledge_has_unit (survey, notice->unit))
         && (notice->side == NULL || orderly_knowledge_has (survey, &notice->side->thing))
         && (secrets == NULL
             || !orderly_mentions_find_forbidden (secrets, orderly_notice_get_text (notice)));
}

static GArray *
narrow_notices (const OrderlySurvey *survey, const GArray *notices, OrderlyMentions *secrets)
{
  GArray *known = orderly_notices_new ();

  for (guint i = 0; notices != NULL && i < notices->len; i++)
    if (may_read (survey, &g_array_index (notices, OrderlyNotice, i), secrets))
      {
        OrderlyNotice copy = g_array_index (notices, OrderlyNotice, i);

        copy.sentence = g_strdup (copy.sentence);
        g_array_append_val (known, copy);
      }
  return known;
}

/* A count of the groups would give away a hidden one. Where the sides play together, it counts
 * them all. */
static gboolean
knows_progress (const OrderlySurvey *survey)
{
  const OrderlySide *side = orderly_game_get_scenario (survey->game)->side;

  if (!orderly_rules_has (orderly_game_get_rules (survey->game), ORDERLY_HAS_FIRST_SIDE))
    return orderly_knowledge_is_complete (survey);
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (unit->side == side && !orderly_knowledge_has_unit (survey, unit))
      return FALSE;
  return orderly_knowledge_has (survey, &side->thing);
}

/* The rule system's own part of the survey is shared with @whole. */
OrderlySurvey *
orderly_knowledge_narrow (const OrderlySurvey *whole, const OrderlyAudience *audience)
{
  const OrderlyGame *game = whole->game;
  OrderlySurvey *survey = g_memdup2 (whole, orderly_game_get_rules (game)->survey_size);
  g_autoptr (OrderlyMentions) secrets = NULL;
  gboolean looks_ahead = FALSE;

  survey->knowledge = new_knowledge (game, audience);
  secrets = list_secrets (survey);

  /* What is due tells of messages that have yet to arrive. */
  looks_ahead = orderly_knowledge_has_traffic (survey);
  survey->progress = knows_progress (survey) ? g_strdup (whole->progress) : NULL;
  survey->steps = narrow_notices (survey, whole->steps, secrets);
  survey->news = narrow_notices (survey, whole->news, secrets);
  survey->due = narrow_notices (survey, looks_ahead ? whole->due : NULL, secrets);
  survey->traffic = narrow_notices (survey, looks_ahead ? whole->traffic : NULL, secrets);
  return survey;
}

static void
add_hand (GArray *hands, const OrderlyAudience *within, const OrderlySide *side,
          const OrderlyUnit *unit)
{
  const char *player = orderly_unit_get_player (unit);
  OrderlyAudience hand = { side, player, within->unit, player == NULL };

  for (guint i = 0; i < hands->len; i++)
    {
      const OrderlyAudience *other = &g_array_index (hands, OrderlyAudience, i);

      if (other->side == side
          && (unit != NULL ? orderly_audience_has_unit (other, unit) : other->is_unplayed))
        return;
    }
  g_array_append_val (hands, hand);
}

/* An OrderlyAudience for each pair of hands that the reader's forces are in: each player of each
 * side, and the side itself for whatever has no player. They come in order of battle. */
GArray *
orderly_knowledge_list_hands (const OrderlySurvey *survey)
{
  const OrderlyAudience *audience = orderly_knowledge_get_audience (survey);
  GArray *hands = g_array_new (FALSE, FALSE, sizeof (OrderlyAudience));

  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    {
      ORDERLY_FOR_EACH_UNIT (unit, survey->game)
        if (unit->side == side && orderly_knowledge_has_unit (survey, unit))
          add_hand (hands, audience, side, unit);
      if (orderly_knowledge_has (survey, (const OrderlyThing *)side->first_element))
        add_hand (hands, audience, side, NULL);
    }
  return hands;
}
