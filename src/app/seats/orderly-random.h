/* Secrets, from the system's own randomness. */

#pragma once

#include "orderly-seat.h"

gboolean orderly_random_write_key (char key[ORDERLY_KEY_LENGTH + 1], GError **error);
/* It takes as long wherever they differ. */
gboolean orderly_random_is_same (const char *secret, const char *guess);
