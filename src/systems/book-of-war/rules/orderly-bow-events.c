#include "orderly-bow-events.h"

#include "orderly-bow-odds.h"

#include <glib/gi18n.h>

/* Those that count tokens are not, since a count would give away hidden units. */
#define SEEN .known_to = ORDERLY_KNOWN_TO_EVERYONE

/* clang-format off */
const OrderlyEventType orderly_bow_events[] = {
  [ORDERLY_BOW_EVENT_TURN] = { "turn", N_ ("Turn {1} begins"), .opens_turn = TRUE, SEEN },
  [ORDERLY_BOW_EVENT_DEALT] = { "dealt", N_ ("Tokens for {1}: {2}") },
  [ORDERLY_BOW_EVENT_DRAWN] = { "drawn", N_ ("The token is for {1}"), SEEN },
  [ORDERLY_BOW_EVENT_LOST] = { "token-lost", N_ ("The unused token of {1} is lost"), SEEN },
  [ORDERLY_BOW_EVENT_UNDRAWN] = { "undrawn", N_ ("The turn ends with tokens still in the bag: {1}") },
  [ORDERLY_BOW_EVENT_PAID] = { "paid", N_ ("{1} takes {2} from the bag, leaving {3}") },
  [ORDERLY_BOW_EVENT_BAG_SET] = { "bag-set", N_ ("Tokens of {1} in the bag: {2}") },
  [ORDERLY_BOW_EVENT_FORFEITED] =
    { "forfeited", N_ ("Melee holds {1}: a token of {2} leaves the bag") },
  [ORDERLY_BOW_EVENT_ACTIVATED] = { "activated", N_ ("Activated: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_GROUPED] =
    { "grouped", N_ ("Activated as a group, within 8″ of a commanding hero: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_TAUNTED] = { "taunted", N_ ("Taunted into action: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_FINISHED] = { "finished", N_ ("Done: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_SIMPLE] =
    { "simple", N_ ("{1}: {2} is simple"), 0, { NULL, orderly_bow_kinds }, SEEN },
  [ORDERLY_BOW_EVENT_RISKY] =
    { "risky", N_ ("{1}: {2} is risky ({3})"),
      0, { NULL, orderly_bow_kinds, orderly_bow_risks }, SEEN },
  [ORDERLY_BOW_EVENT_UNTESTED] = { "untested", N_ ("Impetuous troops take no test"), SEEN },
  [ORDERLY_BOW_EVENT_HEADLONG] =
    { "headlong", N_ ("Impetuous troops ought to move at, charge or shoot the closest enemy"),
      SEEN },
  [ORDERLY_BOW_EVENT_TESTS] =
    { "tests", N_ ("Break or fear test: {1}"), .stands_alone = TRUE, SEEN },
  [ORDERLY_BOW_EVENT_WILL] = { "will", N_ ("Will {1}"), SEEN },
  [ORDERLY_BOW_EVENT_DOUBLED] = { "doubled", N_ ("Will {1} for a double order"), SEEN },
  [ORDERLY_BOW_EVENT_BONUS] = { "bonus", N_ ("{1} +{2}"), 0, { orderly_bow_modifiers }, SEEN },
  [ORDERLY_BOW_EVENT_PENALTY] = { "penalty", N_ ("{1} −{2}"), 0, { orderly_bow_modifiers }, SEEN },
  /* xgettext:no-c-format */
  [ORDERLY_BOW_EVENT_TARGET] = { "target", N_ ("Target {1}: a chance of {2}%"), SEEN },
  [ORDERLY_BOW_EVENT_LONG_TARGET] =
    /* xgettext:no-c-format */
    { "long-target", N_ ("Target {1} needs a 1 and then {2} or less: a chance of {3}%"), SEEN },
  [ORDERLY_BOW_EVENT_HOPELESS] =
    { "hopeless", N_ ("Target {1} cannot be rolled: the test fails"), SEEN },
  [ORDERLY_BOW_EVENT_PASSED] = { "passed", N_ ("Test passed with {1}: {2}"), SEEN },
  [ORDERLY_BOW_EVENT_FAILED] = { "failed", N_ ("Test failed with {1}: {2}"), SEEN },
  [ORDERLY_BOW_EVENT_OBEYED] =
    { "obeyed", N_ ("{1} is carried out, as command {2} of 3"), 0, { orderly_bow_kinds }, SEEN },
  [ORDERLY_BOW_EVENT_STRESS_UP] = { "stress-up", N_ ("{1}: stress rises to {2}"), SEEN },
  [ORDERLY_BOW_EVENT_STRESS_DOWN] = { "stress-down", N_ ("{1}: stress falls to {2}"), SEEN },
  [ORDERLY_BOW_EVENT_STRESS_KEPT] =
    { "stress-kept", N_ ("With no test to spend it on, the stress stays"), SEEN },
  [ORDERLY_BOW_EVENT_MELEE] = { "melee", N_ ("In melee: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_MELEE_OFF] = { "melee-off", N_ ("Out of melee: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_BROKEN] = { "broken", N_ ("Broken: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_REFORMED] = { "reformed", N_ ("No longer broken: {1}"), SEEN },
  [ORDERLY_BOW_EVENT_PREPARED] =
    { "prepared", N_ ("Prepared for {1}: {2}"),
      0, { NULL, orderly_bow_kinds }, .is_routine = TRUE, SEEN },
  [ORDERLY_BOW_EVENT_AWAITS] =
    { "awaits", N_ ("A test waits for its roll: {1}"), .is_routine = TRUE, SEEN },
  [ORDERLY_BOW_EVENT_EXCUSED] =
    { "excused", N_ ("No test after all: {1}"), .is_routine = TRUE, SEEN },
  [ORDERLY_BOW_EVENT_OBEYED_SIMPLY] =
    { "obeyed-simply", N_ ("Commands carried out with no test by {1}: {2}"), SEEN },
  [ORDERLY_BOW_EVENT_SPENT] =
    { "spent", N_ ("Stress set against the next test of {1}: {2}"), SEEN },
  [ORDERLY_BOW_EVENT_SLOWED] =
    { "slowed", N_ ("{1} moves at half speed for the rest of the turn"), SEEN },
  [ORDERLY_BOW_EVENT_CASUALTIES] =
    { "casualties", N_ ("{1} has now lost {2} of {3}"), SEEN },
  [ORDERLY_BOW_EVENT_UNCOUNTED] =
    { "uncounted", N_ ("{1} has now lost {2}, but has no count of models for a test to go by"),
      SEEN },
  [ORDERLY_BOW_EVENT_DESTROYED] =
    { "destroyed", N_ ("{1} is destroyed"), .is_grave = TRUE, SEEN },
  [ORDERLY_BOW_EVENT_COMBAT] =
    { "combat", N_ ("{1}: {2}"), 0, { NULL, orderly_bow_results }, SEEN },
  { NULL },
};
/* clang-format on */
