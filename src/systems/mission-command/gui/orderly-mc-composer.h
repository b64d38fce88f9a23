/* Where a message is written or corrected. It shows the route and the turn of effect before
 * anything is sent, and keeps a half-written text whatever else happens. */

#pragma once

#include "orderly-game-widget.h"
#include "orderly-mc-message.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_MC_COMPOSER (orderly_mc_composer_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyMcComposer, orderly_mc_composer, ORDERLY, MC_COMPOSER,
                      OrderlyGameWidget)

OrderlyMcComposer *orderly_mc_composer_new (OrderlyController *controller);
/* @to may be NULL. */
void orderly_mc_composer_open (OrderlyMcComposer *self, OrderlyMcKind kind, const OrderlyUnit *from,
                               const OrderlyUnit *to);
/* An order comes down to each of @groups, which it sorts. Anything else goes up from the first. */
void orderly_mc_composer_begin (OrderlyMcComposer *self, OrderlyMcKind kind, GPtrArray *groups);
/* A composer that has corrected a message is for corrections from then on. */
void orderly_mc_composer_correct (OrderlyMcComposer *self, const OrderlyMcMessage *message_or_copy);
