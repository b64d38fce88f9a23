#include "orderly-dice.h"

#include "orderly-scenario.h"

/* From 0. Each throw has a generator of its own, so the whole state is the seed and a count. */
static int
throw_die (OrderlyGame *game, int n_outcomes)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  const guint32 key[] = { scenario->seed != 0 ? scenario->seed : scenario->fresh_seed,
                          scenario->n_throws };
  g_autoptr (GRand) generator = g_rand_new_with_seed_array (key, G_N_ELEMENTS (key));

  ORDERLY_SET (game, scenario, n_throws, (scenario->n_throws + 1) % ORDERLY_N_SEEDS);
  return g_rand_int_range (generator, 0, n_outcomes);
}

int
orderly_dice_roll (OrderlyGame *game, int n_faces)
{
  int face = throw_die (game, n_faces) + 1;

  ORDERLY_LOG (game, &orderly_core_events[ORDERLY_EVENT_ROLLED], NULL, ORDERLY_NUMBER (face));
  return face;
}

int
orderly_dice_pick (OrderlyGame *game, int n_choices)
{
  ORDERLY_LOG (game, &orderly_core_events[ORDERLY_EVENT_PICKED], NULL, ORDERLY_NUMBER (n_choices));
  return throw_die (game, n_choices);
}

/* A preview must stop at such an event, or it would tell how the dice are going to fall. */
gboolean
orderly_event_is_chance (const OrderlyEvent *event)
{
  return event->type == &orderly_core_events[ORDERLY_EVENT_ROLLED]
         || event->type == &orderly_core_events[ORDERLY_EVENT_PICKED];
}
