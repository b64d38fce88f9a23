#include "orderly-bow-attempt-lines.h"

#include "orderly-bow-attempt.h"
#include "orderly-bow-lines.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static gboolean
has_finished (const GPtrArray *group)
{
  const OrderlyBowUnit *first = group->pdata[0];

  return orderly_bow_count_commands (group) >= ORDERLY_BOW_COMMANDS_A_TURN || first->has_reformed
         || first->in_melee;
}

/* What the next attempt would cost, or why there will be none. */
static const char *
describe_prospect (const OrderlyGame *game, const GPtrArray *group)
{
  const OrderlyUnit *first = group->pdata[0];

  if (has_finished (group))
    return _ ("It can do no more this turn");
  if (orderly_bow_scenario (game)->n_attempts == 0)
    return _ ("The drawn token pays for this attempt");
  if (orderly_bow_side (first->side)->bag == 0)
    return _ ("Its side has no token left for another attempt");
  if (orderly_bow_count_commands (group) > 0)
    return _ ("Another takes a token, and adds stress");
  return _ ("Another attempt takes a token");
}

void
orderly_bow_list_activation (OrderlyPanel *panel, OrderlyController *controller,
                             const GPtrArray *group)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlySide *taunter = orderly_bow_scenario (game)->taunter;
  g_autofree char *name = orderly_bow_name_briefly (group);
  g_autofree char *title =
      taunter != NULL ? g_strdup_printf (_ ("Active: %s, taunted by %s"), name, taunter->thing.name)
                      : g_strdup_printf (_ ("Active: %s"), name);
  g_autofree char *detail =
      g_strdup_printf (_ ("%d of 3 commands · Stress %d · %s"), orderly_bow_count_commands (group),
                       orderly_bow_unit (orderly_bow_group_get_most_stressed (group))->stress,
                       describe_prospect (game, group));

  orderly_panel_add_row (panel, title, detail, ORDERLY_TONE_PLAIN);
  orderly_panel_add_button (panel, _ ("Done"), "done");
  if (has_finished (group))
    orderly_panel_suggest (panel);
}

static char *
label_command (const GPtrArray *group, OrderlyBowKind kind, const OrderlyBowOptions *options)
{
  const char *name = orderly_choice_get_label (orderly_bow_kinds, kind);
  OrderlyBowRule rule = ORDERLY_BOW_RULE_COMMANDS;
  g_autofree char *obstacle = orderly_bow_find_obstacle (group, kind, options, &rule);

  if (obstacle != NULL)
    /* Translators: a command that the rules would refuse. */
    return g_strdup_printf (_ ("%s: barred"), name);
  if (!orderly_bow_needs_test (group, orderly_bow_judge_risk (group, kind, options)))
    return g_strdup_printf (_ ("%s: no test"), name);
  return g_strdup_printf (
      _ ("%s: test, %d%%"), name,
      orderly_bow_target_get_percent (orderly_bow_reckon_odds (group, options).target));
}

void
orderly_bow_list_commands (OrderlyPanel *panel, const GPtrArray *group,
                           const OrderlyBowOptions *options)
{
  orderly_panel_add_heading (panel, C_ ("to a unit", "Command"));
  for (OrderlyBowKind kind = 0; kind < ORDERLY_BOW_N_KINDS; kind++)
    {
      g_autofree char *label = label_command (group, kind, options);

      orderly_panel_add_action (panel, label, "bow.command",
                                g_variant_new_string (orderly_bow_kinds[kind].id));
    }
}

void
orderly_bow_list_odds (OrderlyPanel *panel, const char *title, const GPtrArray *group,
                       const OrderlyBowOptions *options)
{
  OrderlyBowOdds odds = orderly_bow_reckon_odds (group, options);
  g_autofree char *roll = orderly_bow_target_describe (odds.target);
  /* Translators: what is being tested, the target number, then the roll needed and its chance. */
  g_autofree char *heading = g_strdup_printf (_ ("%s · Target %d: %s"), title, odds.target, roll);
  g_autoptr (GString) sum = g_string_new (NULL);

  g_string_printf (sum, options->is_double ? _ ("Will %d for a double order") : _ ("Will %d"),
                   odds.will);
  for (int i = 0; i < ORDERLY_BOW_N_MODIFIERS; i++)
    if (odds.modifiers[i] != 0)
      g_string_append_printf (sum, " · %s %s%d",
                              orderly_choice_get_label (orderly_bow_modifiers, i),
                              odds.modifiers[i] > 0 ? "+" : "−", ABS (odds.modifiers[i]));
  orderly_panel_add_row (panel, heading, sum->str, ORDERLY_TONE_PLAIN);
}

/* A real die is one click, like Orderly's. */
void
orderly_bow_list_dice (OrderlyPanel *panel, int target, gboolean is_second)
{
  gboolean is_hopeless = orderly_bow_target_is_hopeless (target);

  if (!is_hopeless)
    orderly_panel_add_heading (panel, is_second ? _ ("That was a 1. Click the second die")
                                                : _ ("Roll, or click the real die"));
  orderly_panel_add_bar (panel);
  if (!is_second)
    {
      orderly_panel_add_action (panel, is_hopeless ? _ ("Record the Failure") : _ ("Roll"),
                                "bow.roll", g_variant_new_int32 (0));
      orderly_panel_suggest (panel);
    }
  for (int face = 1; !is_hopeless && face <= ORDERLY_BOW_FACES; face++)
    {
      g_autofree char *label = g_strdup_printf ("%d", face);

      orderly_panel_add_action (panel, label, "bow.roll", g_variant_new_int32 (face));
    }
  orderly_panel_add_action (panel, _ ("Cancel"), "bow.cancel", NULL);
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
