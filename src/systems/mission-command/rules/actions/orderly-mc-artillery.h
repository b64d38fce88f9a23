/* Batteries: how ready they are, and the targets that observers register for them (§52–56). */

#pragma once

#include "orderly-mc-links.h"
#include "orderly-mc-work.h"

typedef struct
{
  OrderlyRecord record;
  const char *name; /* or NULL */
  const OrderlyElement *observer;
  const OrderlyUnit *asked; /* the battery that the observer named, or NULL for any */
  int turn;
  /* Both NULL until the ranging shot is fired. */
  const OrderlyElement *gun;
  const OrderlyUnit *battery;
} OrderlyMcTarget;

extern const OrderlyTable orderly_mc_target_table;

/* Only the umpire knows a nameless one by its number. The caller frees it. */
char *orderly_mc_target_get_name (const OrderlyMcTarget *target, gboolean is_for_umpire);
gboolean orderly_mc_has_gun (const OrderlyUnit *unit);
gboolean orderly_mc_has_prepared_gun (const OrderlyUnit *battery);
GPtrArray *orderly_mc_list_batteries (const OrderlyGame *game);
char *orderly_mc_describe_readiness (const OrderlyGame *game, const OrderlyUnit *battery);
int orderly_mc_get_ready_turn (const OrderlyGame *game, const OrderlyUnit *battery);
char *orderly_mc_describe_targets (const OrderlyGame *game, const OrderlyUnit *battery,
                                   gboolean is_for_umpire);

gboolean orderly_mc_begin_ranging (OrderlyCall *call, const OrderlyElement *observer,
                                   const OrderlyMcDetails *details);
gboolean orderly_mc_is_ranging (const OrderlyGame *game);
void orderly_mc_finish_ranging (OrderlyGame *game, const OrderlyMcLinks *links,
                                gboolean is_closing);
void orderly_mc_take_back_ranging (OrderlyGame *game, const OrderlyElement *element);
