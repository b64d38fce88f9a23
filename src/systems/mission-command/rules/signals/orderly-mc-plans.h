/* The followers that know of a timed order or a signal's meaning, and so act on it with the unit
 * that it names (§74, §81, §83). They are settled when the plan is entered. */

#pragma once

#include "orderly-mc-state.h"

/* One unit that knows of a plan. Each addressee has an entry for itself, made with the rest. */
typedef struct
{
  OrderlyRecord record;
  const OrderlyThing *timed; /* this or the signal is NULL */
  const OrderlyThing *signal;
  const OrderlyUnit *addressee;
  const OrderlyUnit *unit;
} OrderlyMcPlanEntry;

extern const OrderlyTable orderly_mc_plan_entry_table;

/* Lists the followers for each plan that has gained an addressee, and forgets those of the ones
 * that have lost theirs. */
void orderly_mc_enter_plans (OrderlyGame *game);
/* Whether @unit knows of @plan, a timed order to come or a signal. */
gboolean orderly_mc_knows_plan (const OrderlyGame *game, const OrderlyUnit *unit,
                                const OrderlyThing *plan);
/* Puts @text in force for the followers, once the addressees of @plan have adopted it. */
void orderly_mc_pass_plan_on (OrderlyGame *game, const OrderlyThing *plan, const char *text);
/* For a unit that changes sides. */
void orderly_mc_forget_plans (OrderlyGame *game, const OrderlyUnit *unit);
