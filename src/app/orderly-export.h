/* The present forces, to start the next game of a campaign with. */

#pragma once

#include "orderly-output.h"
#include "orderly-types.h"

/* By the ending of @path. Standard output, which is “-”, gets a scenario. */
gboolean orderly_export_choose_format (const char *path, OrderlyOutputKind *format, GError **error);

/* As a scenario or a table. Unref the result. */
GBytes *orderly_export (const OrderlyGame *game, OrderlyOutputKind format);
