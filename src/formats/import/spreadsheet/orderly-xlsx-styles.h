/* What the styles of an Excel workbook say about the meaning of a cell. */

#pragma once

#include <glib.h>

typedef struct
{
  int indent; /* in spaces */
  gboolean is_date;
} OrderlyXlsxStyle;

gboolean orderly_xlsx_styles_read (GBytes *xml, const char *name, GArray *styles, GError **error);
