#include "orderly-wbts-events.h"

#include "orderly-wbts-state.h"

#include <glib/gi18n.h>

const OrderlyEventType orderly_wbts_events[] = {
  [ORDERLY_WBTS_EVENT_STRATEGIC] = { "strategic",
                                     N_ ("The strategic phase before turn {1} begins") },
  [ORDERLY_WBTS_EVENT_MOVEMENT] = { "movement", N_ ("Turn {1}: the {2} movement phase begins"),
                                    .opens_turn = TRUE },
  [ORDERLY_WBTS_EVENT_COMBAT] = { "combat", N_ ("Turn {1}: the {2} combat phase begins") },
  [ORDERLY_WBTS_EVENT_POINTS_LOST] = { "points-lost", N_ ("Unspent points are lost: {1}") },
  [ORDERLY_WBTS_EVENT_APPOINTED] = { "appointed", N_ ("{1} takes command of {2}, with initiative "
                                                      "{3}, span {4} and combat {5}") },
  [ORDERLY_WBTS_EVENT_VACATED] = { "vacated", N_ ("{1} leaves {2} without a leader") },
  [ORDERLY_WBTS_EVENT_ASSIGNED] = { "assigned", N_ ("{1} joins the roster of {2}") },
  [ORDERLY_WBTS_EVENT_RELEASED] = { "released", N_ ("{1} leaves the roster of {2}") },
  [ORDERLY_WBTS_EVENT_CHIT] = { "chit", N_ ("{1} draws a chit worth {2}") },
  [ORDERLY_WBTS_EVENT_ACTIVATED] = { "activated",
                                     N_ ("{1} is activated by a point, which leaves {2}") },
  [ORDERLY_WBTS_EVENT_ODDS] = { "odds", N_ ("{1} needs {2} or less: {2} in 6") },
  [ORDERLY_WBTS_EVENT_ROLLED_TO_MOVE] = { "rolled-to-move",
                                          N_ ("{1} rolls {2} against {3}, and is activated") },
  [ORDERLY_WBTS_EVENT_ROLLED_TO_ATTACK] = { "rolled-to-attack",
                                            N_ ("{1} rolls {2} against {3}, and may attack") },
  [ORDERLY_WBTS_EVENT_FAILED] = { "failed", N_ ("{1} rolls {2} against {3}, and fails") },
  [ORDERLY_WBTS_EVENT_COMMANDED] = { "commanded", N_ ("{1} commands {2}: span {3} of {4}") },
  [ORDERLY_WBTS_EVENT_COMMANDED_FREE] = { "commanded-free", N_ ("{1} commands {2}, which is his "
                                                                "own and costs no span") },
  [ORDERLY_WBTS_EVENT_PASSED_ON] = { "passed-on",
                                     N_ ("{1} passes the attack on to {2}: span {3} of {4}") },
  [ORDERLY_WBTS_EVENT_MOVED] = { "moved", N_ ("{1} moves from {2} to {3}, a distance of {4}") },
  [ORDERLY_WBTS_EVENT_MOVED_WITH_HQ] = { "moved-with-hq", N_ ("{1} and {5} move from {2} to {3}, a "
                                                              "distance of {4}") },
  [ORDERLY_WBTS_EVENT_MOVED_LONELY] = { "moved-lonely",
                                        N_ ("{1} rides from {2} to {3}, a distance of {4}. He has "
                                            "7 MP, and goes free by rail or water"),
                                        ORDERLY_WBTS_ON_LONELY },
  [ORDERLY_WBTS_EVENT_PLACED] = { "placed", N_ ("{1} is placed in {2}") },
  [ORDERLY_WBTS_EVENT_CAPTURED] = { "captured", N_ ("{1} is captured in {2}"),
                                    ORDERLY_WBTS_ON_LONELY },
  [ORDERLY_WBTS_EVENT_EMBARKED] = { "embarked", N_ ("{1} embarks") },
  [ORDERLY_WBTS_EVENT_ENTRAINED] = { "entrained", N_ ("{1} entrains") },
  [ORDERLY_WBTS_EVENT_UNLOADED] = { "unloaded", N_ ("{1} is unloaded") },
  [ORDERLY_WBTS_EVENT_BATTLE] = { "battle", N_ ("{1} attacks {2}") },
  [ORDERLY_WBTS_EVENT_MARCH] = { "march", N_ ("{1} attacks {2} from the march") },
  [ORDERLY_WBTS_EVENT_DEFENDING] = { "defending", N_ ("{1} defends, and is activated"),
                                     ORDERLY_WBTS_ON_COMBAT },
  [ORDERLY_WBTS_EVENT_DECLARED] = { "declared", N_ ("{1} declares his combat rating of {2}") },
  [ORDERLY_WBTS_EVENT_RESOLVED] = { "resolved", N_ ("The die for the battle in {1} is {2}. Ratings "
                                                    "that modify it: attacker {3}, defender {4}") },
  [ORDERLY_WBTS_EVENT_AT_RISK] = { "at-risk", N_ ("{1} must make a risk roll"),
                                   ORDERLY_WBTS_ON_RATING },
  [ORDERLY_WBTS_EVENT_RISK_ODDS] = { "risk-odds",
                                     N_ ("{1} has {2} chances in 100 of coming to harm") },
  [ORDERLY_WBTS_EVENT_RISK_ROLLED] = { "risk-rolled", N_ ("The risk roll of {1} is {2}") },
  [ORDERLY_WBTS_EVENT_FATE] = { "fate", N_ ("{1}: {2}"), .choices = { NULL, orderly_wbts_fates } },
  [ORDERLY_WBTS_EVENT_BARRED] = { "barred", N_ ("Command no longer crosses the hexside {1}") },
  [ORDERLY_WBTS_EVENT_BRIDGED] = { "bridged", N_ ("Command now crosses the hexside {1}") },
  [ORDERLY_WBTS_EVENT_ENTERED] = { "entered", N_ ("{1} enters play") },
  [ORDERLY_WBTS_EVENT_UNMAPPED] = { "unmapped", N_ ("The hexes are left to the board") },
  [ORDERLY_WBTS_EVENT_LOSSES] = { "losses", N_ ("{1} loses {2}, and has a strength of {3}") },
  [ORDERLY_WBTS_EVENT_ELIMINATED] = { "eliminated", N_ ("{1} is eliminated") },
  [ORDERLY_WBTS_EVENT_BOARD_BATTLE] = { "board-battle", N_ ("{1} attacks") },
  [ORDERLY_WBTS_EVENT_BOARD_MARCH] = { "board-march", N_ ("{1} attacks from the march") },
  [ORDERLY_WBTS_EVENT_BOARD_RESOLVED] = { "board-resolved",
                                          N_ ("The battle's die is {1}. Ratings "
                                              "that modify it: attacker {2}, defender {3}") },
  [ORDERLY_WBTS_EVENT_BOARD_CAPTURED] = { "board-captured", N_ ("{1} is captured"),
                                          ORDERLY_WBTS_ON_LONELY },
  { NULL },
};

/* What a leader does is filed under his HQ. */
void
orderly_wbts_log (OrderlyGame *game, OrderlyWbtsEvent code, const OrderlyThing *thing,
                  const OrderlyArgument arguments[ORDERLY_MOST_ARGUMENTS])
{
  const OrderlyElement *leader = orderly_wbts_as_leader (thing);

  orderly_event_log (game, &orderly_wbts_events[code],
                     leader != NULL ? orderly_wbts_element (leader)->commands
                                    : orderly_thing_get_unit (thing),
                     arguments);
}
