#include "orderly-mc-completions.h"

static const OrderlyField completion_fields[] = {
  { ORDERLY_FIELD ("element", REFERENCE, OrderlyMcCompletion, element),
    .flags = ORDERLY_FIELD_REQUIRED, .target = &orderly_element_table },
  { ORDERLY_FIELD ("task", CHOICE, OrderlyMcCompletion, task), .choices = orderly_mc_actions },
  { ORDERLY_FIELD ("subject", TEXT, OrderlyMcCompletion, subject) },
  { ORDERLY_FIELD ("turn", NUMBER, OrderlyMcCompletion, turn) },
};

const OrderlyTable orderly_mc_completion_table =
    ORDERLY_TABLE ("completion", OrderlyMcCompletion, NULL, completion_fields);

gboolean
orderly_mc_action_is_task (OrderlyMcAction action)
{
  return action == ORDERLY_MC_PREPARE_BATTERY || action == ORDERLY_MC_PREPARE_BOMBARDMENT
         || action == ORDERLY_MC_DEMOLISH || action == ORDERLY_MC_REFUEL
         || action == ORDERLY_MC_SPECIAL;
}

static void
add_completion (OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcWork *work = orderly_mc_work (element);
  OrderlyMcCompletion completion = {
    .element = element,
    .task = work->completed,
    /* A task begun since has taken over the subject. */
    .subject = work->task == ORDERLY_MC_NO_ACTION ? work->subject : NULL,
    .turn = orderly_clock_get_latest_turn (game, element->side),
  };

  orderly_game_add (game, &orderly_mc_completion_table, &completion.record);
}

void
orderly_mc_note_completions (OrderlyGame *game)
{
  g_autoptr (GHashTable) noted = g_hash_table_new (NULL, NULL);

  ORDERLY_FOR_EACH (OrderlyMcCompletion, completion, game, &orderly_mc_completion_table)
    {
      const OrderlyElement *element = completion->element;

      if (completion->turn != orderly_clock_get_latest_turn (game, element->side))
        continue;
      if (orderly_mc_work (element)->completed == ORDERLY_MC_NO_ACTION)
        orderly_game_delete (game, &completion->record);
      else if (orderly_mc_work (element)->completed == completion->task)
        g_hash_table_add (noted, (OrderlyElement *)element);
    }

  ORDERLY_FOR_EACH_UNIT (unit, game)
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (orderly_mc_action_is_task (orderly_mc_work (element)->completed)
          && !g_hash_table_contains (noted, element))
        add_completion (game, element);
}
