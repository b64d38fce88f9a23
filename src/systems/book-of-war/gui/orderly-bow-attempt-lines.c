#include "orderly-bow-attempt-lines.h"

#include "orderly-bow-attempt.h"
#include "orderly-bow-bag.h"
#include "orderly-bow-roll.h"

#include <glib/gi18n.h>

gboolean
orderly_bow_has_finished (const GPtrArray *group)
{
  const OrderlyBowUnit *first = group->pdata[0];

  return orderly_bow_group_count_commands (group) >= ORDERLY_BOW_COMMANDS_A_TURN
         || first->has_reformed || first->in_melee;
}

/* What the next attempt would cost, or why there will be none. */
static const char *
describe_prospect (const OrderlyGame *game, const GPtrArray *group)
{
  const OrderlyUnit *first = group->pdata[0];

  if (orderly_bow_has_finished (group))
    return _ ("It can do no more this turn");
  if (orderly_bow_scenario (game)->n_attempts == 0)
    return _ ("The drawn token pays for this attempt");
  if (orderly_bow_side (orderly_bow_get_payer (game, first))->bag == 0)
    return _ ("Its side has no token left for another attempt");
  if (orderly_bow_group_count_commands (group) > orderly_bow_unit (first)->n_rallies)
    return _ ("Another takes a token, and adds stress");
  return _ ("Another attempt takes a token");
}

void
orderly_bow_list_activation (OrderlyPanel *panel, OrderlyController *controller,
                             const GPtrArray *group)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlySide *taunter = orderly_bow_scenario (game)->taunter;
  g_autofree char *name = orderly_bow_group_name_briefly (group);
  g_autofree char *title =
      taunter != NULL ? g_strdup_printf (_ ("Active: %s, taunted by %s"), name, taunter->thing.name)
                      : g_strdup_printf (_ ("Active: %s"), name);
  g_autofree char *detail = g_strdup_printf (
      _ ("%d of 3 commands · Stress %d · %s"), orderly_bow_group_count_commands (group),
      orderly_bow_unit (orderly_bow_group_get_most_stressed (group))->stress,
      describe_prospect (game, group));

  orderly_panel_add_row (panel, title, detail, ORDERLY_TONE_PLAIN);
  orderly_panel_add_button (panel, _ ("Done"), "done");
}

/* NULL for one that the rules would refuse. */
static char *
label_command (const GPtrArray *group, OrderlyBowKind kind, const OrderlyBowOptions *options)
{
  const char *name = orderly_choice_get_label (orderly_bow_kinds, kind);
  OrderlyBowRule rule = ORDERLY_BOW_RULE_COMMANDS;
  g_autofree char *obstacle = orderly_bow_find_obstacle (group, kind, options, &rule);

  if (obstacle != NULL)
    return NULL;
  if (!orderly_bow_needs_test (group, orderly_bow_judge_risk (group, kind, options)))
    return g_strdup (name);
  return g_strdup_printf (
      _ ("%s: %d%%"), name,
      orderly_bow_target_get_percent (orderly_bow_reckon_odds (group, options).target));
}

void
orderly_bow_list_commands (OrderlyPanel *panel, OrderlyController *controller,
                           const GPtrArray *group, const OrderlyBowOptions *options)
{
  int most = orderly_bow_count_obeyable (
      ORDERLY_UMPIRE (orderly_controller_get_survey (controller)), group);

  orderly_panel_add_bar (panel);
  for (OrderlyBowKind kind = 0; kind < ORDERLY_BOW_N_KINDS; kind++)
    {
      g_autofree char *label = label_command (group, kind, options);

      if (label != NULL)
        orderly_panel_add_action (panel, label, "bow.command",
                                  g_variant_new_string (orderly_bow_kinds[kind].id));
    }
  for (int count = 2; count <= most; count++)
    {
      /* Translators: a number of commands that need no test. */
      g_autofree char *label = g_strdup_printf (_ ("%d Simple"), count);

      orderly_panel_add_button (panel, label, "obey %d", count);
    }
}

static char *
describe_risk (const GPtrArray *group, const OrderlyBowAttempt *attempt)
{
  OrderlyBowRisk risk = orderly_bow_judge_risk (group, attempt->kind, &attempt->options);

  if (attempt->is_test)
    return g_strdup (_ ("Test"));
  /* Translators: a command, and why it is risky. */
  return g_strdup_printf (_ ("%s, %s"), orderly_bow_attempt_get_label (attempt),
                          orderly_choice_get_label (orderly_bow_risks, risk));
}

void
orderly_bow_list_odds (OrderlyPanel *panel, const GPtrArray *group,
                       const OrderlyBowAttempt *attempt)
{
  OrderlyBowOdds odds = orderly_bow_reckon_odds (group, &attempt->options);
  g_autofree char *title = describe_risk (group, attempt);
  g_autofree char *roll = orderly_bow_target_describe (odds.target);
  /* Translators: what is being tested, the target number, then the roll needed and its chance. */
  g_autofree char *heading = g_strdup_printf (_ ("%s · Target %d: %s"), title, odds.target, roll);
  g_autofree char *sum = orderly_bow_odds_describe (&odds, attempt->options.is_double);

  orderly_panel_add_row (panel, heading, sum, ORDERLY_TONE_PLAIN);
}

/* A real die is one click, like Orderly's. They go in the row of the odds. */
void
orderly_bow_list_dice (OrderlyPanel *panel, int target, gboolean is_second)
{
  gboolean is_hopeless = orderly_bow_target_is_hopeless (target);

  if (is_second)
    orderly_panel_add_heading (panel, _ ("That was a 1. Click the second die"));
  else
    orderly_panel_add_action (panel, is_hopeless ? _ ("Record the Failure") : _ ("Roll"),
                              "bow.roll", g_variant_new_int32 (0));
  for (int face = 1; !is_hopeless && face <= ORDERLY_BOW_FACES; face++)
    {
      g_autofree char *label = g_strdup_printf ("%d", face);

      orderly_panel_add_action (panel, label, "bow.roll", g_variant_new_int32 (face));
    }
}

void
orderly_bow_list_last_test (OrderlyPanel *panel, const OrderlyGame *game)
{
  const OrderlyBowScenario *scenario = orderly_bow_scenario (game);
  g_autofree char *dice = orderly_bow_format_dice (game);
  g_autofree char *text = NULL;

  if (scenario->tested == NULL)
    return;
  if (dice == NULL)
    text = g_strdup_printf (_ ("✗ Last test: %s could not pass target %d"),
                            scenario->tested->thing.name, scenario->target);
  else
    text =
        g_strdup_printf (scenario->passed ? _ ("✓ Last test: %s passed, with %s against target %d")
                                          : _ ("✗ Last test: %s failed, with %s against target %d"),
                         scenario->tested->thing.name, dice, scenario->target);
  orderly_panel_add_text (panel, text, scenario->passed ? ORDERLY_TONE_GOOD : ORDERLY_TONE_DANGER);
}
