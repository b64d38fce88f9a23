/* Headed paragraphs and tables, for a paper to lay out. */

#pragma once

#include <glib.h>

/* A part of the quick reference or the debrief. A row of one cell is a paragraph, and longer rows
 * make a table. */
typedef struct
{
  char *heading;
  GPtrArray *rows;       /* of GStrv */
  gboolean has_headings; /* the first row of its table names the columns */
  gboolean is_wide;      /* it needs the page's whole width, and not one of two columns */
} OrderlySection;

/* An array that owns its sections. */
GPtrArray *orderly_sections_new (void);
OrderlySection *orderly_sections_add (GPtrArray *sections, const char *heading);
void orderly_section_add_text (OrderlySection *section, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
void orderly_section_add_row (OrderlySection *section, const char *first,
                              ...) G_GNUC_NULL_TERMINATED;
/* To the end of the last row. */
void orderly_section_add_cell (OrderlySection *section, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
