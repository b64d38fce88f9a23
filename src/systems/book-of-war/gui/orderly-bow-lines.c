#include "orderly-bow-lines.h"

#include "orderly-bow-bag.h"
#include "orderly-bow-print-hooks.h"
#include "orderly-bow-survey.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_BUTTONS 40

static gboolean
has_useful_token (OrderlyController *controller)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (controller);

  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    if (orderly_bow_side (side)->bag > 0
        && orderly_bow_has_use_for_token (ORDERLY_UMPIRE (survey), side))
      return TRUE;
  return FALSE;
}

static void
list_melees (OrderlyPanel *panel, const OrderlyGame *game)
{
  int n_listed = 0;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_unit (unit)->in_melee && ++n_listed <= MOST_BUTTONS)
      {
        OrderlyBowResult result = orderly_bow_unit (unit)->combat;
        g_autofree char *word = orderly_names_refer (game, &unit->thing);

        orderly_panel_add_row (panel, unit->thing.name,
                               result != ORDERLY_BOW_UNFOUGHT
                                   ? orderly_choice_get_label (orderly_bow_results, result)
                                   : _ ("In melee"),
                               ORDERLY_TONE_PLAIN);
        orderly_panel_add_button (panel, _ ("Won"), "combat %s won", word);
        orderly_panel_add_button (panel, C_ ("a combat", "Lost"), "combat %s lost", word);
        orderly_panel_add_entry (panel, _ ("Losses"), _ ("models"), "casualties %s", word);
        orderly_panel_add_button (panel, _ ("End Melee"), "melee %s off", word);
      }
}

/* A button for each side records a real draw. */
void
orderly_bow_list_bag (OrderlyPanel *panel, OrderlyController *controller)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  gboolean is_acting = orderly_bow_get_first_active (game) != NULL;

  if (orderly_bow_count_bag (game) > 0 && (!is_acting || orderly_bow_scenario (game)->has_real_bag))
    {
      if (!is_acting)
        orderly_panel_add_heading (panel, _ ("With a real bag, click the side that was drawn"));
      ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
        {
          /* Translators: a side, and its tokens in the bag. */
          g_autofree char *label =
              g_strdup_printf (_ ("%s × %d"), side->thing.name, orderly_bow_side (side)->bag);

          orderly_panel_add_command (panel, label, "draw", &side->thing);
        }
    }

  if (is_acting || has_useful_token (controller))
    return;
  orderly_panel_add_row (
      panel,
      orderly_bow_count_bag (game) == 0 ? _ ("The bag is empty")
                                        : _ ("Nobody can use the tokens that are left"),
      _ ("Record the combats, and clear any melee that is over."), ORDERLY_TONE_PLAIN);
  if (orderly_bow_count_bag (game) > 0)
    orderly_panel_add_button (panel, _ ("Refill the Bag"), "next");
  list_melees (panel, game);
}

static void
list_taunts (OrderlyPanel *panel, const OrderlyGame *game, const OrderlySide *side)
{
  int n_listed = 0;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_bow_can_taunt (side, unit) && ++n_listed <= MOST_BUTTONS)
      {
        g_autofree char *label = g_strdup_printf (_ ("Taunt %s"), unit->thing.name);

        orderly_panel_add_command (panel, label, "taunt", &unit->thing);
      }
}

/* What the drawn token can be spent on, other than one of its takers. */
void
orderly_bow_list_other_uses (OrderlyPanel *panel, OrderlyController *controller)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (controller);
  const OrderlySide *side = orderly_bow_scenario (survey->game)->drawn;
  g_autoptr (GPtrArray) waiting = orderly_bow_list_waiting (ORDERLY_UMPIRE (survey), side);

  orderly_panel_add_bar (panel);
  if (waiting->len > 1 && orderly_bow_get_general (side) != NULL)
    orderly_panel_add_action (panel, _ ("A Group…"), "bow.group", NULL);
  list_taunts (panel, survey->game, side);
  orderly_panel_add_button (panel, _ ("Give It Up"), "done");
}

void
orderly_bow_list_pool (OrderlyPanel *panel, OrderlyController *controller, const OrderlySide *side,
                       const char *title)
{
  const OrderlyBowSide *own = orderly_bow_side (side);
  g_autofree char *word =
      orderly_names_refer (orderly_controller_get_game (controller), &side->thing);
  g_autofree char *origin = orderly_bow_explain_tokens (side);
  g_autoptr (GString) detail = g_string_new (NULL);

  g_string_printf (detail, _ ("%d in the bag · %s"), own->bag, origin);
  if (own->ally_of != NULL)
    {
      g_autofree char *ally = g_strdup_printf (_ ("Ally of %s"), own->ally_of->thing.name);

      orderly_text_append (detail, " · ", ally);
    }
  orderly_panel_add_row (panel, title, detail->str, ORDERLY_TONE_PLAIN);
  orderly_panel_add_button (panel, _ ("Add Token"), "tokens %s +1", word);
  orderly_panel_add_button (panel, _ ("Take Token"), "tokens %s -1", word);
}

/* A row with its name and state, and its profile below. */
void
orderly_bow_list_unit (OrderlyPanel *panel, OrderlyController *controller, const OrderlyUnit *unit)
{
  OrderlySummary summary =
      orderly_survey_summarize (orderly_controller_get_survey (controller), &unit->thing);
  g_autofree char *badges = orderly_summary_join_badges (&summary);
  g_autofree char *profile = orderly_bow_describe_unit (unit);
  g_autoptr (GString) title = g_string_new (unit->thing.name);

  if (*badges != '\0')
    orderly_text_append (title, " · ", badges);
  orderly_panel_add_row (panel, title->str, profile, ORDERLY_TONE_PLAIN);
}

gboolean
orderly_bow_are_all_in_melee (const GPtrArray *units)
{
  for (guint i = 0; i < units->len; i++)
    if (!orderly_bow_unit (units->pdata[i])->in_melee)
      return FALSE;
  return TRUE;
}

gboolean
orderly_bow_are_all_broken (const GPtrArray *units)
{
  for (guint i = 0; i < units->len; i++)
    if (!orderly_bow_unit (units->pdata[i])->is_broken)
      return FALSE;
  return TRUE;
}

void
orderly_bow_list_markers (OrderlyPanel *panel, OrderlyController *controller,
                          const GPtrArray *units)
{
  g_autofree char *words = orderly_controller_refer (controller, units);
  gboolean in_melee = orderly_bow_are_all_in_melee (units);
  gboolean is_broken = orderly_bow_are_all_broken (units);

  orderly_panel_add_button (panel, _ ("Add Stress"), "stress %s +1", words);
  orderly_panel_add_button (panel, _ ("Spend Stress"), "stress %s -1", words);
  orderly_panel_add_button (panel, C_ ("verb", "Slow"), "slow %s", words);
  orderly_panel_add_button (panel, in_melee ? _ ("End Melee") : _ ("In Melee"), "melee %s%s", words,
                            in_melee ? " off" : "");
  orderly_panel_add_button (panel, is_broken ? _ ("Not Broken") : _ ("Break"), "broken %s%s", words,
                            is_broken ? " off" : "");
  orderly_panel_add_button (panel, _ ("Won"), "combat %s won", words);
  orderly_panel_add_button (panel, C_ ("a combat", "Lost"), "combat %s lost", words);
  if (units->len == 1)
    orderly_panel_add_entry (panel, _ ("Losses"), _ ("models"), "casualties %s", words);
}
