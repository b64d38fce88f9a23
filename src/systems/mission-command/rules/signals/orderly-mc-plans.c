#include "orderly-mc-plans.h"

#include "orderly-mc-copies.h"
#include "orderly-mc-events.h"
#include "orderly-mc-links.h"
#include "orderly-mc-orders.h"

#define OF_A_UNIT                                                                                  \
  .flags = ORDERLY_FIELD_REQUIRED | ORDERLY_FIELD_PASSIVE, .target = &orderly_unit_table

static const OrderlyField entry_fields[] = {
  { ORDERLY_FIELD ("event", REFERENCE, OrderlyMcPlanEntry, timed), .flags = ORDERLY_FIELD_PASSIVE,
    .target = &orderly_mc_timed_table },
  { ORDERLY_FIELD ("signal", REFERENCE, OrderlyMcPlanEntry, signal), .flags = ORDERLY_FIELD_PASSIVE,
    .target = &orderly_mc_signal_table },
  { ORDERLY_FIELD ("addressee", REFERENCE, OrderlyMcPlanEntry, addressee), OF_A_UNIT },
  { ORDERLY_FIELD ("unit", REFERENCE, OrderlyMcPlanEntry, unit), OF_A_UNIT },
};

const OrderlyTable orderly_mc_plan_entry_table =
    ORDERLY_TABLE ("plan_entry", OrderlyMcPlanEntry, NULL, entry_fields);

static const OrderlyThing *
get_plan (const OrderlyMcPlanEntry *entry)
{
  return entry->timed != NULL ? entry->timed : entry->signal;
}

static guint
hash_addressed (gconstpointer entry)
{
  return g_direct_hash (get_plan (entry))
         ^ g_direct_hash (((const OrderlyMcPlanEntry *)entry)->addressee);
}

static gboolean
is_addressed_alike (gconstpointer a, gconstpointer b)
{
  return get_plan (a) == get_plan (b)
         && ((const OrderlyMcPlanEntry *)a)->addressee
                == ((const OrderlyMcPlanEntry *)b)->addressee;
}

/* An OrderlyMcPlanEntry, with no unit, for each addressee that a plan has now. */
static GArray *
list_addressed (const OrderlyGame *game)
{
  GArray *plans = g_array_new (FALSE, FALSE, sizeof (OrderlyMcPlanEntry));

  ORDERLY_FOR_EACH (OrderlyMcTimed, timed, game, &orderly_mc_timed_table)
    {
      OrderlyMcPlanEntry plan = { .timed = &timed->thing, .addressee = timed->unit };

      if (timed->unit != NULL && timed->happened == 0 && !timed->thing.removed)
        g_array_append_val (plans, plan);
    }
  ORDERLY_FOR_EACH (OrderlyListItem, item, game, &orderly_mc_signal_unit_table)
    {
      OrderlyMcPlanEntry plan = { .signal = (const OrderlyThing *)item->owner,
                                  .addressee = orderly_thing_as_unit (item->item) };

      if (!plan.signal->removed)
        g_array_append_val (plans, plan);
    }
  return plans;
}

static void
insert_entry (OrderlyGame *game, OrderlyMcPlanEntry plan, const OrderlyUnit *unit)
{
  plan.unit = unit;
  orderly_game_add (game, &orderly_mc_plan_entry_table, (const OrderlyRecord *)&plan);
}

/* Ruling: reinforcements that are still together off the table need no link. */
static gboolean
can_be_told (const OrderlyMcLinks *links, const OrderlyUnit *addressee, const OrderlyUnit *follower)
{
  return orderly_mc_is_absent (addressee)
         || (orderly_mc_chain_is_commanded (orderly_mc_links_get_chain (links), follower)
             && orderly_mc_links_have_route (links, addressee, follower, ORDERLY_MC_ORDER));
}

static void
enter (OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyMcPlanEntry *plan)
{
  g_autoptr (GPtrArray) followers = orderly_mc_list_followers (game, plan->addressee, G_MAXINT);

  insert_entry (game, *plan, plan->addressee);
  for (guint i = 0; i < followers->len; i++)
    if (can_be_told (links, plan->addressee, followers->pdata[i]))
      insert_entry (game, *plan, followers->pdata[i]);
}

void
orderly_mc_enter_plans (OrderlyGame *game)
{
  g_autoptr (GArray) plans = list_addressed (game);
  g_autoptr (GHashTable) wanted = g_hash_table_new (hash_addressed, is_addressed_alike);
  g_autoptr (GHashTable) entered = g_hash_table_new (hash_addressed, is_addressed_alike);
  g_autoptr (OrderlyMcLinks) links = NULL;

  for (guint i = 0; i < plans->len; i++)
    g_hash_table_add (wanted, &g_array_index (plans, OrderlyMcPlanEntry, i));
  ORDERLY_FOR_EACH (OrderlyMcPlanEntry, entry, game, &orderly_mc_plan_entry_table)
    if (g_hash_table_contains (wanted, entry) && !entry->unit->thing.removed)
      g_hash_table_add (entered, (OrderlyMcPlanEntry *)entry);
    else
      orderly_game_delete (game, &entry->record);

  for (guint i = 0; i < plans->len; i++)
    {
      OrderlyMcPlanEntry *plan = &g_array_index (plans, OrderlyMcPlanEntry, i);

      if (!g_hash_table_add (entered, plan))
        continue;
      if (links == NULL)
        links = orderly_mc_links_new (game);
      enter (game, links, plan);
    }
}

gboolean
orderly_mc_knows_plan (const OrderlyGame *game, const OrderlyUnit *unit, const OrderlyThing *plan)
{
  ORDERLY_FOR_EACH (OrderlyMcPlanEntry, entry, game, &orderly_mc_plan_entry_table)
    if (entry->unit == unit && get_plan (entry) == plan)
      return TRUE;
  return FALSE;
}

void
orderly_mc_pass_plan_on (OrderlyGame *game, const OrderlyThing *plan, const char *text)
{
  ORDERLY_FOR_EACH (OrderlyMcPlanEntry, entry, game, &orderly_mc_plan_entry_table)
    {
      const OrderlyUnit *unit = entry->unit;

      if (get_plan (entry) != plan || unit == entry->addressee || unit->thing.removed
          || (entry->signal != NULL && orderly_mc_is_absent (unit))
          || orderly_mc_find_own_order (unit, entry->addressee) != NULL)
        continue;
      orderly_mc_adopt_order (game, unit, entry->addressee, text);
      ORDERLY_MC_LOG (game, ORDERLY_MC_EVENT_FOLLOWED, unit, ORDERLY_NAME (unit),
                      ORDERLY_NAME (entry->addressee), ORDERLY_TEXT (text));
    }
}

void
orderly_mc_forget_plans (OrderlyGame *game, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH (OrderlyMcPlanEntry, entry, game, &orderly_mc_plan_entry_table)
    if (entry->unit == unit || entry->addressee == unit)
      orderly_game_delete (game, &entry->record);
}
