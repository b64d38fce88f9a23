/* That nobody is told what they should not know, under any rules. */

#pragma once

#include "test-properties.h"

void test_assert_secrets_kept (OrderlySession *session, guint32 seed);

/* A property: it plays a random game, and then does the above. */
void check_secrets_are_kept (Table *table);
