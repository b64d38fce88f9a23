#include "orderly-bow-status.h"

#include "orderly-bow-survey.h"

void
orderly_bow_write_thing (const OrderlySurvey *survey, const OrderlyThing *thing,
                         OrderlyWriter *writer)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  writer->number (writer, "will", own->will);
  writer->text (writer, "class", own->troop_class);
  writer->open_list (writer, "traits");
  for (int trait = 0; orderly_bow_traits[trait].id != NULL; trait++)
    if (orderly_bow_has_trait (unit, trait))
      writer->text (writer, NULL, orderly_bow_traits[trait].id);
  writer->close_list (writer);
  writer->number (writer, "command", orderly_bow_get_rating (unit));
  writer->number (writer, "stress", own->stress);
  writer->number (writer, "commands", own->n_commands);
  writer->text (writer, "activity", orderly_bow_activities[own->activity].id);
  writer->flag (writer, "melee", own->in_melee);
  writer->flag (writer, "broken", own->is_broken);
}

static void
write_bag (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  writer->open_object (writer, "bag");
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    if (orderly_knowledge_has (survey, &side->thing))
      writer->number (writer, side->thing.id, orderly_bow_side (side)->bag);
  writer->close_object (writer);
}

static void
write_pools (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  writer->open_list (writer, "pools");
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    if (orderly_knowledge_has (survey, &side->thing))
      {
        const OrderlyBowSide *own = orderly_bow_side (side);

        writer->open_object (writer, NULL);
        writer->text (writer, "id", side->thing.id);
        writer->number (writer, "tokens", own->dealt);
        writer->text (writer, "general",
                      orderly_knowledge_get_id (
                          survey, (const OrderlyThing *)orderly_bow_get_general (side)));
        writer->text (writer, "ally-of",
                      orderly_knowledge_get_id (survey, (const OrderlyThing *)own->ally_of));
        writer->close_object (writer);
      }
  writer->close_list (writer);
}

static void
write_test (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (survey->game);
  gboolean is_known =
      scenario->tested != NULL && orderly_knowledge_has_unit (survey, scenario->tested);

  if (is_known)
    {
      writer->open_object (writer, "test");
      writer->number (writer, "target", scenario->target);
      writer->flag (writer, "passed", scenario->passed);
      writer->close_object (writer);
    }
  else
    writer->text (writer, "test", NULL);

  writer->open_list (writer, "dice");
  if (is_known && scenario->first_die > 0)
    writer->number (writer, NULL, scenario->first_die);
  if (is_known && scenario->second_die > 0)
    writer->number (writer, NULL, scenario->second_die);
  writer->close_list (writer);
}

void
orderly_bow_write_game (const OrderlySurvey *survey, OrderlyWriter *writer)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (survey->game);

  writer->text (writer, "phase", orderly_bow_phases[orderly_bow_get_phase (survey->game)].id);
  write_bag (survey, writer);
  write_pools (survey, writer);
  writer->text (writer, "drawn",
                orderly_knowledge_get_id (survey, (const OrderlyThing *)scenario->drawn));
  writer->text (writer, "taunter",
                orderly_knowledge_get_id (survey, (const OrderlyThing *)scenario->taunter));

  writer->open_list (writer, "active");
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_bow_unit (unit)->activity == ORDERLY_BOW_ACTIVE
        && orderly_knowledge_has_unit (survey, unit))
      writer->text (writer, NULL, unit->thing.id);
  writer->close_list (writer);
  write_test (survey, writer);
}
