/* The present forces, to start the next game of a campaign with. */

#pragma once

#include "orderly-output.h"
#include "orderly-types.h"

typedef enum
{
  ORDERLY_EXPORT_SCENARIO,
  ORDERLY_EXPORT_CSV,
} OrderlyExportFormat;

/* By the ending of @path. Standard output, which is “-”, gets a scenario. */
gboolean orderly_export_choose_format (const char *path, OrderlyExportFormat *format,
                                       GError **error);

OrderlyOutputKind orderly_export_get_output_kind (OrderlyExportFormat format);
/* Unref the result. */
GBytes *orderly_export (const OrderlyGame *game, OrderlyExportFormat format);
