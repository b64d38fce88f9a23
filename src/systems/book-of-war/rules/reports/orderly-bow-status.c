#include "orderly-bow-status.h"

#include "orderly-bow-survey.h"

void
orderly_bow_write_seen (const OrderlyReader *reader, const OrderlyThing *thing,
                        OrderlyWriter *writer)
{
  orderly_writer_number (writer, "command", orderly_bow_get_rating (orderly_thing_as_unit (thing)));
}

static void
write_bag (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_object (writer, "bag");
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    if (orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &side->thing))
      orderly_writer_number (writer, side->thing.id, orderly_bow_side (side)->bag);
  orderly_writer_close_object (writer);
}

static void
write_pools (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_open_list (writer, "pools");
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    if (orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &side->thing))
      {
        const OrderlyBowSide *own = orderly_bow_side (side);

        orderly_writer_open_object (writer, NULL);
        orderly_writer_text (writer, "id", side->thing.id);
        orderly_writer_number (writer, "tokens", own->dealt);
        orderly_reader_write_id (reader, writer, "general",
                                 (const OrderlyThing *)orderly_bow_get_general (side));
        orderly_reader_write_id (reader, writer, "ally-of", (const OrderlyThing *)own->ally_of);
        orderly_writer_close_object (writer);
      }
  orderly_writer_close_list (writer);
}

static void
write_test (const OrderlyReader *reader, OrderlyWriter *writer)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (reader->game);
  gboolean is_known =
      scenario->tested != NULL
      && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, &scenario->tested->thing);

  if (is_known)
    {
      orderly_writer_open_object (writer, "test");
      orderly_writer_number (writer, "target", scenario->target);
      orderly_writer_flag (writer, "passed", scenario->passed);
      orderly_writer_close_object (writer);
    }
  else
    orderly_writer_text (writer, "test", NULL);

  orderly_writer_open_list (writer, "dice");
  if (is_known && scenario->first_die > 0)
    orderly_writer_number (writer, NULL, scenario->first_die);
  if (is_known && scenario->second_die > 0)
    orderly_writer_number (writer, NULL, scenario->second_die);
  orderly_writer_close_list (writer);
}

void
orderly_bow_write_game (const OrderlyReader *reader, OrderlyWriter *writer)
{
  orderly_writer_text (writer, "phase",
                       orderly_bow_phases[orderly_bow_get_phase (reader->game)].id);
  write_bag (reader, writer);
  write_pools (reader, writer);

  orderly_writer_open_list (writer, "active");
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if (orderly_bow_unit (unit)->activity == ORDERLY_BOW_ACTIVE
        && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, &unit->thing))
      orderly_writer_text (writer, NULL, unit->thing.id);
  orderly_writer_close_list (writer);
  write_test (reader, writer);
}
