#include "orderly-wbts-offers.h"

#include "orderly-view-offers.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-hq.h"
#include "orderly-wbts-initiative.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

typedef struct
{
  const OrderlyReader *reader;
  const OrderlyWbtsScenario *scenario;
  const OrderlyWbtsBoard *board;
  GPtrArray *counters; /* the reader's own, of every side that they have */
} Offers;

typedef gboolean (*Test) (const OrderlyThing *thing);

static gboolean
is_own (const Offers *self, const OrderlyThing *thing)
{
  return orderly_reader_knows (self->reader, ORDERLY_KNOWN_TO_PLAYER, thing);
}

static gboolean
is_phasing (const Offers *self, const OrderlyThing *thing)
{
  return orderly_thing_get_side (thing) == self->scenario->base.side;
}

static OrderlyOffer *
offer (const Offers *self, const char *verb, const char *label)
{
  return orderly_reader_offer (self->reader, NULL, verb, label);
}

/* An offer for a leader goes beside his HQ, which has the sheet. */
static OrderlyOffer *
put_by_hq (const Offers *self, const OrderlyThing *counter, OrderlyOffer *own)
{
  const OrderlyUnit *hq = orderly_wbts_get_hq (counter);

  if (hq != NULL)
    own->subject = orderly_reader_find (self->reader, &hq->thing);
  return own;
}

/* One that nobody should have to look for goes with no unit. */
static void
put_first (OrderlyOffer *own)
{
  own->subject = NULL;
}

#define OFFER_FOR(self, counter, ...)                                                              \
  put_by_hq (self, counter, orderly_reader_offer_for ((self)->reader, counter, __VA_ARGS__))

static void
require (const Offers *self, OrderlyOffer *own, const char *name)
{
  orderly_reader_ask (self->reader, own, name)->is_optional = FALSE;
}

/* One offer for all the reader's HQs and elements that pass @test, or NULL if there are none. */
static OrderlyOffer *
offer_among (const Offers *self, Test test, const char *verb, const char *name, const char *label)
{
  g_autoptr (GPtrArray) all = orderly_names_list (self->reader->game, ORDERLY_WANT_FORCES);
  g_autoptr (GPtrArray) things = g_ptr_array_new ();

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, all)
    if (test (thing) && is_own (self, thing))
      g_ptr_array_add (things, (OrderlyThing *)thing);
  return orderly_reader_offer_among (self->reader, things, verb, name, label);
}

static void
offer_risk (const Offers *self, const OrderlyThing *leader)
{
  gboolean has_rolled = orderly_wbts_element (orderly_wbts_as_leader (leader))->risk_roll != 0;
  OrderlyOffer *own =
      OFFER_FOR (self, leader, "risk", "leader",
                 has_rolled ? _ ("%s Is Unhurt") : _ ("Roll the Risk of %s"), leader->name);

  orderly_reader_suggest (self->reader, own);
  if (has_rolled)
    orderly_offer_set (own, "outcome", orderly_wbts_fates[ORDERLY_WBTS_UNHURT].id);
  own = OFFER_FOR (self, leader, "risk", "leader", _ ("Enter the Fate of %s"), leader->name);
  require (self, own, "outcome");
  put_first (own);
}

/* Where the battle has no hex, any of a side's leaders may be its defender. */
static void
offer_ratings (const Offers *self)
{
  g_autoptr (GPtrArray) leaders = g_ptr_array_new ();
  const OrderlyElement *only = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    if (orderly_wbts_as_leader (counter) != NULL
        && orderly_wbts_may_declare (self->reader->game, orderly_wbts_as_leader (counter)))
      g_ptr_array_add (leaders, (OrderlyThing *)counter);
  if (leaders->len != 1)
    {
      orderly_reader_offer_among (self->reader, leaders, "declare", "leader",
                                  _ ("Declare a Rating"));
      return;
    }
  only = leaders->pdata[0];
  put_first (OFFER_FOR (self, &only->thing, "declare", "leader", _ ("Declare %s (%d)"),
                        only->thing.name, orderly_wbts_get_ratings (only).combat));
}

static void
offer_battle (const Offers *self, gboolean is_attacking)
{
  OrderlyOffer *own = NULL;

  offer_ratings (self);
  if (!is_attacking)
    return;

  own = offer (self, "resolve", _ ("Throw the Battle's Die"));
  orderly_offer_set (own, "risks", "yes");
  orderly_reader_suggest (self->reader, own);
  require (self, offer (self, "resolve", _ ("Enter a Real Die")), "roll");
}

static void
offer_chit (const Offers *self)
{
  gboolean has_cup = orderly_wbts_side (self->scenario->base.side)->chits != NULL;

  if (has_cup)
    orderly_reader_suggest (self->reader, offer (self, "chit", _ ("Draw a Chit")));
  require (self, offer (self, "chit", has_cup ? _ ("Enter a Real Chit") : _ ("Enter the Chit")),
           "points");
}

/* A point goes furthest on an army's leader, and then on whoever is least likely to pass a roll. */
static int
rank_for_point (const OrderlyThing *counter)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);

  if (leader == NULL)
    return 0;
  if (orderly_wbts_get_post (leader) == ORDERLY_WBTS_ARMY)
    return ORDERLY_WBTS_FACES + 2 + orderly_wbts_element (leader)->stars;
  return orderly_wbts_get_post (leader) == ORDERLY_WBTS_NO_HQ
             ? 1
             : ORDERLY_WBTS_FACES + 2 - orderly_wbts_get_ratings (leader).initiative;
}

static void
offer_points (const Offers *self)
{
  OrderlyOffer *best = NULL;
  int best_rank = -1;

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    if (is_phasing (self, counter) && !orderly_wbts_is_activated (counter))
      {
        OrderlyOffer *own =
            OFFER_FOR (self, counter, "activate", "things", _ ("Activate %s"), counter->name);

        if (rank_for_point (counter) <= best_rank)
          continue;
        best = own;
        best_rank = rank_for_point (counter);
      }
  if (best != NULL)
    orderly_reader_suggest (self->reader, best);
}

/* Whoever fails may still be commanded, so nothing is lost by rolling for them all at once. */
static void
offer_rolls (const Offers *self)
{
  gboolean is_combat = self->scenario->phase == ORDERLY_WBTS_COMBAT;
  const char *verb = is_combat ? "attack" : "initiative";
  OrderlyOffer *all = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    {
      const OrderlyElement *leader = orderly_wbts_as_leader (counter);

      if (leader == NULL || !is_phasing (self, counter) || !orderly_wbts_has_roll_left (leader)
          || (is_combat && !orderly_wbts_is_next_to_enemy (self->reader, leader)))
        continue;
      if (all == NULL)
        all =
            offer (self, verb, is_combat ? _ ("Roll to Attack") : _ ("Roll for the Other Leaders"));
      orderly_offer_set (all, "leader", counter->id);
      orderly_reader_ask (self->reader,
                          OFFER_FOR (self, counter, verb, "leader", _ ("Roll for %s (%d or Less)"),
                                     counter->name, orderly_wbts_get_ratings (leader).initiative),
                          "roll");
    }
  if (all != NULL)
    orderly_reader_suggest (self->reader, all);
}

static void
offer_command (const Offers *self, const OrderlyElement *leader)
{
  g_autoptr (GPtrArray) counters = orderly_reader_keep_known (
      self->reader, ORDERLY_KNOWN_TO_EVERYONE, orderly_wbts_list_commandable (self->board, leader));
  int left = orderly_wbts_get_span_left (leader);
  OrderlyOffer *own = NULL;
  OrderlyQuestion *question = NULL;

  if (counters->len == 0)
    return;

  own = OFFER_FOR (self, &leader->thing, "command", "leader", _ ("%s Commands up to %d"),
                   leader->thing.name, left);
  question = orderly_reader_ask (self->reader, own, "things");
  question->most_picks = left;
  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    orderly_reader_add_pick (self->reader, question, counter);
  if (orderly_wbts_get_post (leader) == ORDERLY_WBTS_ARMY)
    put_first (own);
}

/* @hex is NULL if it is left to the board. */
static void
offer_attack (const Offers *self, const OrderlyElement *leader, const char *hex)
{
  gboolean is_combat = self->scenario->phase == ORDERLY_WBTS_COMBAT;
  const char *name = leader->thing.name;
  g_autofree char *label =
      hex != NULL
          ? g_strdup_printf (is_combat ? _ ("%s Attacks %s") : _ ("%s Attacks %s from the March"),
                             name, hex)
          : g_strdup_printf (is_combat ? _ ("%s Attacks") : _ ("%s Attacks from the March"), name);
  OrderlyOffer *own =
      OFFER_FOR (self, &leader->thing, is_combat ? "battle" : "march", "leader", "%s", label);

  if (hex != NULL)
    orderly_offer_set (own, "hex", hex);
  if (is_combat)
    put_first (own);
}

static void
offer_attacks (const Offers *self, const OrderlyElement *leader)
{
  OrderlyWbtsSight sight = orderly_wbts_get_readers_sight (self->reader);
  g_autoptr (GPtrArray) hexes = orderly_wbts_list_targets (self->board, leader, sight);

  ORDERLY_FOR_EACH_IN (char, hex, hexes)
    offer_attack (self, leader, hex);
  if (orderly_wbts_has_judged_target (self->board, leader, sight))
    offer_attack (self, leader, NULL);
}

static void
offer_move (const Offers *self, const OrderlyThing *counter)
{
  OrderlyOffer *own = OFFER_FOR (
      self, counter, "move", "things",
      orderly_wbts_counter (counter)->has_moved ? _ ("Move %s On") : C_ ("on the board", "Move %s"),
      counter->name);

  orderly_reader_ask (self->reader, own, "hex");
  if (orderly_wbts_as_leader (counter) != NULL && orderly_wbts_get_hq (counter) != NULL)
    orderly_reader_ask (self->reader, own, "alone");
}

static void
offer_transport (const Offers *self, const OrderlyThing *train)
{
  if (((const OrderlyWbtsElement *)train)->aboard != ORDERLY_WBTS_ASHORE)
    OFFER_FOR (self, train, "disembark", "train", _ ("Unload %s"), train->name);
  else if (orderly_wbts_is_activated (train))
    {
      OFFER_FOR (self, train, "embark", "train", _ ("Embark %s"), train->name);
      OFFER_FOR (self, train, "entrain", "train", _ ("Entrain %s"), train->name);
    }
}

static void
offer_deeds (const Offers *self, const OrderlyThing *counter)
{
  const OrderlyElement *leader = orderly_wbts_as_leader (counter);
  gboolean is_movement = self->scenario->phase == ORDERLY_WBTS_MOVEMENT;

  if (is_movement && orderly_wbts_is_a (counter, ORDERLY_WBTS_SUPPLY))
    offer_transport (self, counter);
  if (!orderly_wbts_is_activated (counter))
    return;

  if (leader != NULL)
    offer_command (self, leader);
  if (is_movement && orderly_wbts_get_hex (counter) != NULL)
    offer_move (self, counter);
  if (leader != NULL && orderly_wbts_can_attack (self->reader->game, leader))
    offer_attacks (self, leader);
}

static gboolean
could_anyone_attack (const Offers *self)
{
  ORDERLY_WBTS_FOR_EACH_LEADER (leader, self->scenario->base.side)
    if (orderly_wbts_is_in_play (&leader->thing)
        && orderly_reader_knows (self->reader, ORDERLY_KNOWN_TO_EVERYONE, &leader->thing)
        && orderly_wbts_is_next_to_enemy (self->reader, leader))
      return TRUE;
  return FALSE;
}

static void
offer_end_of_movement (const Offers *self)
{
  OrderlyOffer *phase = offer (self, "next", _ ("End Movement"));
  OrderlyOffer *turn = NULL;

  if (self->scenario->points == 0)
    {
      turn = offer (self, "next", _ ("End Turn Without Combat"));
      orderly_offer_set (turn, "turn", "yes");
    }
  orderly_reader_suggest (self->reader, turn != NULL && !could_anyone_attack (self) ? turn : phase);
}

static void
offer_phase (const Offers *self)
{
  gboolean is_movement = self->scenario->phase == ORDERLY_WBTS_MOVEMENT;

  if (is_movement && !self->scenario->has_chit)
    {
      offer_chit (self);
      return;
    }

  if (is_movement && self->scenario->points > 0)
    offer_points (self);
  else
    offer_rolls (self);
  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    if (is_phasing (self, counter))
      offer_deeds (self, counter);
  if (is_movement)
    offer_end_of_movement (self);
  else
    orderly_reader_suggest (self->reader, offer (self, "next", _ ("End Combat")));
}

static gboolean
is_troops (const OrderlyThing *thing)
{
  return orderly_thing_as_element (thing) != NULL && orderly_wbts_as_leader (thing) == NULL
         && orderly_wbts_is_in_play (thing);
}

static gboolean
is_placed_counter (const OrderlyThing *thing)
{
  return orderly_wbts_get_hex (thing) != NULL && orderly_wbts_get_roster (thing) == NULL
         && (orderly_wbts_as_leader (thing) == NULL || orderly_wbts_get_hq (thing) == NULL);
}

static void
offer_appointments (const Offers *self, const OrderlyUnit *hq)
{
  ORDERLY_WBTS_FOR_EACH_LEADER (leader, hq->side)
    if (orderly_wbts_could_take_over (leader, hq) && is_own (self, &leader->thing))
      orderly_offer_set (OFFER_FOR (self, &hq->thing, "appoint", "hq", _ ("Appoint %s to %s"),
                                    leader->thing.name, hq->thing.name),
                         "leader", leader->thing.id);
}

static void
offer_strategic (const Offers *self)
{
  orderly_reader_suggest (self->reader, offer (self, "next", _ ("Begin Turn")));
  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    if (orderly_thing_as_unit (counter) != NULL)
      offer_appointments (self, orderly_thing_as_unit (counter));
  ORDERLY_FOR_EACH (OrderlySide, side, self->reader->game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_wbts_element (leader)->fate == ORDERLY_WBTS_WOUNDED
          && is_own (self, &leader->thing))
        OFFER_FOR (self, &leader->thing, "enter", "thing", _ ("%s Has Recovered"),
                   leader->thing.name);
}

static void
offer_aftermath (const Offers *self)
{
  OrderlyOffer *own = offer_among (self, is_troops, "losses", "troops", _ ("Take Losses"));

  if (own != NULL)
    orderly_reader_ask (self->reader, own, "points");
  own = offer_among (self, is_placed_counter, "place", "things", _ ("Retreat or Advance"));
  if (own != NULL)
    orderly_reader_ask (self->reader, own, "hex");
}

/* A move names only its last hex, if that, so it is for his own player to own up. */
static void
offer_captures (const Offers *self)
{
  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    if (orderly_wbts_as_leader (counter) != NULL && orderly_wbts_get_hq (counter) == NULL)
      OFFER_FOR (self, counter, "capture", "leader", "%s", _ ("Captured While Lonely"));
}

/* They are tried in the order of what holds up the game, so the first suggestion stands. */
static void
offer_all (const Offers *self)
{
  const OrderlyWbtsScenario *scenario = self->scenario;
  gboolean has_phase =
      orderly_reader_knows (self->reader, ORDERLY_KNOWN_TO_FRIENDS, &scenario->base.side->thing);

  if (scenario->has_battle)
    offer_battle (self, has_phase);
  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, self->counters)
    if (orderly_wbts_as_leader (counter) != NULL
        && ((const OrderlyWbtsElement *)counter)->risk == ORDERLY_WBTS_AT_RISK)
      offer_risk (self, counter);
  if (scenario->battle_roll.total > 0)
    offer_aftermath (self);
  if (scenario->has_battle || scenario->is_risk_due)
    return;

  if (scenario->phase == ORDERLY_WBTS_STRATEGIC)
    offer_strategic (self);
  else if (has_phase)
    offer_phase (self);
  else if (scenario->has_chit)
    offer_captures (self);
}

void
orderly_wbts_list_offers (const OrderlyReader *reader)
{
  const OrderlyWbtsBoard *board = orderly_wbts_get_board (reader->survey);
  g_autoptr (GPtrArray) counters = orderly_reader_keep_known (
      reader, ORDERLY_KNOWN_TO_PLAYER, orderly_wbts_board_list_counters (board, NULL));

  offer_all (&(Offers){ reader, orderly_wbts_scenario (reader->game), board, counters });
  ORDERLY_FOR_EACH_UNIT (hq, reader->game)
    if (orderly_reader_has_unit (reader, hq) && orderly_wbts_is_in_play (&hq->thing))
      orderly_reader_offer_menu (reader, &hq->thing, ORDERLY_MENU_MORE);
}

static void
offer_roster (const Offers *self, const OrderlyUnit *hq)
{
  g_autoptr (GPtrArray) loose = g_ptr_array_new ();
  g_autoptr (GPtrArray) roster = g_ptr_array_new ();
  OrderlyOffer *own = NULL;

  ORDERLY_FOR_EACH_ELEMENT (element, hq->side)
    if (is_own (self, &element->thing) && orderly_wbts_fits_roster (element, hq)
        && orderly_wbts_may_be_with (&element->thing, hq))
      g_ptr_array_add (loose, (OrderlyElement *)element);
  own = orderly_reader_offer_among (self->reader, loose, "assign", "elements", _ ("Assign Troops"));
  if (own != NULL)
    orderly_offer_set (own, "hq", hq->thing.id);

  ORDERLY_FOR_EACH_ELEMENT (element, hq)
    if (orderly_wbts_is_in_play (&element->thing))
      g_ptr_array_add (roster, (OrderlyElement *)element);
  orderly_reader_offer_among (self->reader, roster, "release", "elements", _ ("Release Troops"));
  own = orderly_reader_offer_among (self->reader, roster, "losses", "troops", _ ("Take Losses"));
  if (own != NULL)
    orderly_reader_ask (self->reader, own, "points");
}

void
orderly_wbts_fill_menu (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyMenu menu)
{
  const Offers self = { reader, orderly_wbts_scenario (reader->game) };
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);
  const OrderlyElement *leader = hq != NULL ? orderly_wbts_get_leader (hq) : NULL;

  if (hq == NULL || menu != ORDERLY_MENU_MORE)
    return;

  offer_roster (&self, hq);
  if (leader != NULL)
    OFFER_FOR (&self, &leader->thing, "relinquish", "leader", _ ("Relieve %s"), leader->thing.name);
  if (orderly_wbts_get_hex (thing) != NULL)
    orderly_reader_ask (
        reader, OFFER_FOR (&self, thing, "place", "things", "%s", _ ("Retreat or Advance")), "hex");
}
