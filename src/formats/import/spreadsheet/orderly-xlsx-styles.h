/* What the styles of an Excel workbook say about how a cell is shown. */

#pragma once

#include <glib.h>

typedef struct
{
  int indent;         /* in spaces */
  const char *format; /* its code, or NULL */
} OrderlyXlsxStyle;

/* Adds an OrderlyXlsxStyle to @styles for each style of cell. @xml is NULL if there are none. */
gboolean orderly_xlsx_styles_read (GBytes *xml, const char *name, GArray *styles,
                                   GStringChunk *strings, GError **error);
/* A saved number with the words of its format, which may be NULL; a time as 1:05, and a date as
 * 1944-06-06. It is not rounded. Free it. */
char *orderly_xlsx_format_number (const char *saved, const char *format, gboolean counts_from_1904);
