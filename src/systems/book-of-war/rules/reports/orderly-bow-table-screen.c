#include "orderly-bow-table-screen.h"

#include "orderly-bow-attempt.h"
#include "orderly-bow-survey.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static char *
describe_draw (const OrderlyGame *game)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);
  const OrderlySide *side = scenario->drawn != NULL ? scenario->drawn : scenario->payer;

  if (scenario->taunter != NULL)
    return g_strdup_printf (_ ("Taunt by %s"), scenario->taunter->thing.name);
  return side != NULL ? g_strdup_printf (_ ("Token: %s"), side->thing.name) : NULL;
}

static char *
describe_acting (const OrderlyGame *game, const GPtrArray *active)
{
  g_autofree char *name = orderly_bow_group_name_briefly (active);

  switch (orderly_bow_get_phase (game))
    {
    case ORDERLY_BOW_DRAWING:
      return g_strdup (_ ("Draw a token"));
    case ORDERLY_BOW_GIVING:
      return g_strdup_printf (_ ("%s chooses who acts"),
                              orderly_bow_scenario (game)->drawn->thing.name);
    case ORDERLY_BOW_ENDING:
      return g_strdup (_ ("The bag is empty"));
    default:
      return active->len > 0 ? g_strdup_printf (_ ("%s · %d of 3 commands"), name,
                                                orderly_bow_group_count_commands (active))
                             : NULL;
    }
}

static char *
describe_waiting (const OrderlyReader *everyone)
{
  g_autoptr (GString) counts = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlySide, side, everyone->game, &orderly_side_table)
    {
      int count = 0;

      ORDERLY_FOR_EACH_UNIT_OF (unit, side)
        count += orderly_bow_can_act (unit)
                 && orderly_reader_knows (everyone, ORDERLY_KNOWN_TO_EVERYONE, &unit->thing);
      if (count > 0)
        orderly_text_append_printf (counts, " · ", "%s %d", side->thing.name, count);
    }
  /* Translators: each side, with a number of its units. */
  return counts->len > 0 ? g_strdup_printf (_ ("Yet to act: %s"), counts->str) : NULL;
}

static OrderlyPublicRoll *
add_roll (OrderlyTableScreen *screen, const OrderlyUnit *unit, guint n_others,
          const OrderlyBowAttempt *attempt, int target)
{
  g_autofree char *name = orderly_bow_name_with_others (unit, n_others);
  g_autofree char *title =
      g_strdup_printf (_ ("%s: %s"), name, orderly_bow_attempt_get_label (attempt));
  g_autofree char *needs = orderly_bow_target_describe (target);
  OrderlyPublicRoll *roll = orderly_table_screen_add_roll (screen, title);

  roll->target = orderly_bow_target_is_hopeless (target)
                     ? g_strdup_printf (_ ("Target %d cannot be rolled"), target)
                     /* Translators: a roll and its chance, such as “3 or less, 50%”. */
                     : g_strdup_printf (_ ("Needs %s"), needs);
  return roll;
}

static void
add_past_roll (OrderlyTableScreen *screen, const OrderlyBowRoll *kept)
{
  OrderlyPublicRoll *roll =
      add_roll (screen, kept->unit, kept->n_others,
                &(OrderlyBowAttempt){ !kept->is_command, kept->kind }, kept->target);

  roll->dice[0] = kept->first_die;
  roll->dice[1] = kept->second_die;
  roll->n_dice = (kept->first_die > 0) + (kept->second_die > 0);
  roll->result = g_strdup (kept->passed ? _ ("Passed") : _ ("Failed"));
  roll->tone = kept->passed ? ORDERLY_TONE_GOOD : ORDERLY_TONE_DANGER;
}

static void
add_awaited_roll (OrderlyTableScreen *screen, const GPtrArray *group, gboolean is_test)
{
  OrderlyBowAttempt attempt = orderly_bow_attempt_recall (group, is_test);

  if (orderly_bow_attempt_needs_roll (&attempt, group))
    add_roll (screen, group->pdata[0], group->len - 1, &attempt,
              orderly_bow_reckon_odds (group, &attempt.options).target)
        ->tone = ORDERLY_TONE_NEWS;
}

void
orderly_bow_fill_table_screen (const OrderlyReader *everyone, OrderlyTableScreen *screen)
{
  const OrderlyGame *game = everyone->game;
  g_autoptr (GPtrArray) active = orderly_reader_keep_known (everyone, ORDERLY_KNOWN_TO_EVERYONE,
                                                            orderly_bow_list_active (game));

  screen->draw = describe_draw (game);
  screen->acting = describe_acting (game, active);
  screen->remaining = describe_waiting (everyone);

  ORDERLY_FOR_EACH (OrderlyBowRoll, roll, game, &orderly_bow_roll_table)
    if (roll->turn == orderly_clock_get_turn (game)
        && orderly_reader_knows (everyone, ORDERLY_KNOWN_TO_EVERYONE, &roll->unit->thing))
      add_past_roll (screen, roll);
  if (active->len > 0 && orderly_bow_is_poised (game, active)
      && !orderly_bow_unit (active->pdata[0])->is_testing)
    add_awaited_roll (screen, active, FALSE);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      g_autoptr (GPtrArray) testing = orderly_reader_keep_known (
          everyone, ORDERLY_KNOWN_TO_EVERYONE, orderly_bow_list_testing (side));

      if (testing->len > 0)
        add_awaited_roll (screen, testing, TRUE);
    }
}
