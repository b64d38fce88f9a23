/* Looking at a game's forces, under any rules. */

#pragma once

#include "test-game.h"

char *dump_forces (const OrderlyGame *game, gboolean with_scenario);
void assert_export_is_faithful (const OrderlyGame *game);

void expect_attribute (OrderlySession *session, const char *thing, const char *attribute,
                       const char *value);
void expect_below (OrderlySession *session, const char *thing, const char *names);
