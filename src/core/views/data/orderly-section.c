#include "orderly-section.h"

static void
free_section (OrderlySection *section)
{
  g_free (section->heading);
  g_ptr_array_unref (section->rows);
  g_free (section);
}

GPtrArray *
orderly_sections_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)free_section);
}

OrderlySection *
orderly_sections_add (GPtrArray *sections, const char *heading)
{
  OrderlySection *section = g_new0 (OrderlySection, 1);

  section->heading = g_strdup (heading);
  section->rows = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  g_ptr_array_add (sections, section);
  return section;
}

void
orderly_section_add_cell (OrderlySection *section, const char *format, ...)
{
  GStrv cells = g_ptr_array_steal_index (section->rows, section->rows->len - 1);
  guint n_cells = g_strv_length (cells);
  va_list arguments;

  cells = g_renew (char *, cells, n_cells + 2);
  va_start (arguments, format);
  cells[n_cells] = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  cells[n_cells + 1] = NULL;
  g_ptr_array_add (section->rows, cells);
}

void
orderly_section_add_text (OrderlySection *section, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  orderly_section_add_row (section, text, NULL);
}

void
orderly_section_add_row (OrderlySection *section, const char *first, ...)
{
  g_autoptr (GStrvBuilder) cells = g_strv_builder_new ();
  va_list arguments;

  va_start (arguments, first);
  for (const char *cell = first; cell != NULL; cell = va_arg (arguments, const char *))
    g_strv_builder_add (cells, cell);
  va_end (arguments);
  g_ptr_array_add (section->rows, g_strv_builder_end (cells));
}
