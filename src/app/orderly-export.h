/* The present forces, to start the next game of a campaign with. */

#pragma once

#include "orderly-types.h"

typedef enum
{
  ORDERLY_EXPORT_SCENARIO,
  ORDERLY_EXPORT_CSV,
} OrderlyExportFormat;

gboolean orderly_export_choose_format (const char *path, OrderlyExportFormat *format,
                                       GError **error);
GBytes *orderly_export (const OrderlyGame *game, OrderlyExportFormat format);
