#include "orderly-result.h"

#include "orderly-objective.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* Both sides may well have one of the same name, and whoever is kept to a side must not find out.
 */
static GPtrArray *
list_nameable (const OrderlyCall *call)
{
  const char *side = call->command->giver.side;
  GPtrArray *objectives = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlyAsset, objective, call->game, &orderly_objective_table)
    if (!objective->thing.removed
        && (side == NULL || g_str_equal (objective->side->thing.id, side)))
      g_ptr_array_add (objectives, (OrderlyAsset *)objective);
  return objectives;
}

gboolean
orderly_result_read_objective (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_autoptr (GPtrArray) objectives = list_nameable (call);
  g_autofree char *prefix = g_strconcat (orderly_objective_table.name, ":", NULL);
  const char *word = value->text + (g_str_has_prefix (value->text, prefix) ? strlen (prefix) : 0);
  g_autoptr (GPtrArray) found = orderly_names_filter (objectives, word);

  if (found->len == 0)
    return orderly_reject (call->error, _ ("No objective is called “%s”"), value->text);
  value->thing = orderly_names_choose (found, word, call->error);
  return value->thing != NULL;
}

GStrv
orderly_result_suggest_objectives (const OrderlyGame *game)
{
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  ORDERLY_FOR_EACH (OrderlyObjective, objective, game, &orderly_objective_table)
    if (!objective->asset.thing.removed && !objective->is_achieved)
      g_strv_builder_add_many (words, objective->asset.thing.id, objective->asset.thing.name, NULL);
  return g_strv_builder_end (words);
}

gboolean
orderly_result_run_achieve (OrderlyCall *call)
{
  const OrderlyObjective *objective =
      (const OrderlyObjective *)orderly_call_get_thing (call, "objective");

  if (objective->is_achieved)
    return orderly_reject (call->error, _ ("“%s” has been achieved already"),
                           objective->asset.thing.name);

  ORDERLY_SET (call->game, objective, is_achieved, TRUE);
  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_ACHIEVED], NULL,
               ORDERLY_NAME (objective->asset.side), ORDERLY_NAME (objective));
  return TRUE;
}

gboolean
orderly_result_run_finish (OrderlyCall *call)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (call->game);
  const char *text = orderly_call_get (call, "verdict")->text;
  g_autofree char *verdict = orderly_text_squeeze (text != NULL ? text : "");

  if (scenario->is_finished && *verdict == '\0')
    return orderly_reject (call->error, _ ("The game is over already"));

  ORDERLY_SET (call->game, scenario, is_finished, TRUE);
  ORDERLY_SET (call->game, scenario, verdict, *verdict != '\0' ? verdict : NULL);
  if (scenario->verdict != NULL)
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_VERDICT], NULL,
                 ORDERLY_TEXT (verdict));
  else
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_FINISHED], NULL, { 0 });
  return TRUE;
}
