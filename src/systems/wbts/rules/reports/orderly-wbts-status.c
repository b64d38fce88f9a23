#include "orderly-wbts-status.h"

#include "orderly-reader.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"

/* Every element has every key, so that a script need not look at its type first. */
static void
write_ratings (const OrderlyWbtsElement *element, OrderlyWriter *writer)
{
  gboolean is_leader = orderly_wbts_as_leader (&element->base.thing) != NULL;
  OrderlyWbtsRatings ratings = orderly_wbts_get_ratings (&element->base);

  orderly_writer_number_if (writer, "stars", is_leader, element->stars);
  orderly_writer_number_if (writer, "initiative", is_leader, ratings.initiative);
  orderly_writer_number_if (writer, "span", is_leader, ratings.span);
  orderly_writer_number_if (writer, "combat", is_leader, ratings.combat);
  orderly_writer_number_if (writer, "span-used", is_leader, element->span_used);
}

void
orderly_wbts_write_seen (const OrderlyReader *reader, const OrderlyThing *thing,
                         OrderlyWriter *writer)
{
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);

  orderly_writer_flag (writer, "activated", orderly_wbts_is_activated (thing));
  if (hq != NULL)
    orderly_reader_write_id (reader, writer, "leader",
                             (const OrderlyThing *)orderly_wbts_board_get_leader (
                                 orderly_wbts_get_board (reader->survey), hq));
  else
    write_ratings (orderly_wbts_element (orderly_thing_as_element (thing)), writer);
}

void
orderly_wbts_write_thing (const OrderlyReader *reader, const OrderlyThing *thing,
                          OrderlyWriter *writer)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (thing);
  g_autoptr (GPtrArray) counters = NULL;

  if (orderly_thing_as_unit (thing) != NULL)
    return;

  counters =
      leader != NULL ? orderly_wbts_list_known_subordinates (reader, leader) : g_ptr_array_new ();
  orderly_writer_flag (writer, "lonely",
                       leader != NULL && orderly_wbts_is_known_lonely (reader, leader));
  orderly_writer_open_list (writer, "in-range");
  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    orderly_writer_text (writer, NULL, counter->id);
  orderly_writer_close_list (writer);
}

void
orderly_wbts_write_game (const OrderlyReader *reader, OrderlyWriter *writer)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (reader->game);
  gboolean knows_points =
      orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, &scenario->base.side->thing);

  orderly_writer_number_if (writer, "chit", scenario->has_chit, scenario->chit);
  orderly_writer_number_if (writer, "points", knows_points, scenario->points);
  orderly_writer_text (writer, "battle", scenario->battle_hex);

  orderly_writer_open_list (writer, "barriers");
  ORDERLY_FOR_EACH (OrderlyWbtsBarrier, barrier, reader->game, &orderly_wbts_barrier_table)
    if (!barrier->thing.removed)
      orderly_writer_text (writer, NULL, barrier->between);
  orderly_writer_close_list (writer);
}
