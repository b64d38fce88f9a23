#include "imports.h"

#include "orderly-attribute.h"
#include "orderly-registry.h"

#include <archive.h>
#include <archive_entry.h>

void
imported_clear (Imported *imported)
{
  g_clear_pointer (&imported->game, orderly_game_free);
  g_free (imported->notes);
}

OrderlyImport *
start_import (const char *text)
{
  OrderlyImport *import = orderly_import_new ();
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));
  g_autoptr (GError) error = NULL;

  orderly_import_add_bytes (import, bytes, "list", NULL, &error);
  g_assert_no_error (error);
  return import;
}

Imported
build_import (const OrderlyImport *import, const char *rules)
{
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notes = NULL;
  OrderlyGame *game =
      orderly_import_build (import, orderly_registry_find (rules, NULL), &notes, NULL, &error);

  return (Imported){ game, game != NULL ? g_strjoinv ("\n", notes) : g_strdup (error->message) };
}

Imported
import_bytes (GBytes *bytes, const char *rules)
{
  g_autoptr (OrderlyImport) import = orderly_import_new ();
  g_autoptr (GError) error = NULL;

  if (!orderly_import_add_bytes (import, bytes, "list", NULL, &error))
    return (Imported){ NULL, g_strdup (error->message) };
  return build_import (import, rules);
}

Imported
import_text (const char *text, const char *rules)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return import_bytes (bytes, rules);
}

static void
describe_contents (GString *text, const OrderlyElement *first_element,
                   const OrderlyUnit *first_unit)
{
  for (const OrderlyElement *element = first_element; element != NULL;
       element = element->next_sibling)
    g_string_append_printf (text, "%s%s%s", element == first_element ? "[" : ", ",
                            element->thing.name, element->next_sibling == NULL ? "]" : "");

  for (const OrderlyUnit *unit = first_unit; unit != NULL; unit = unit->next_sibling)
    {
      g_string_append_printf (text, "%s%s", unit == first_unit ? "{" : "; ", unit->thing.name);
      describe_contents (text, unit->first_element, unit->first_child);
    }
  if (first_unit != NULL)
    g_string_append_c (text, '}');
}

char *
describe_forces (const OrderlyGame *game)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", side->thing.name);
      describe_contents (text, side->first_element, side->first_unit);
    }
  return g_string_free (text, FALSE);
}

void
assert_forces (const Imported *imported, const char *wanted)
{
  g_autofree char *forces =
      imported->game != NULL ? describe_forces (imported->game) : g_strdup (imported->notes);

  if (!g_str_equal (forces, wanted))
    g_test_fail_printf ("The forces are %s and not %s", forces, wanted);
}

void
assert_attribute (const Imported *imported, const char *id, const char *attribute,
                  const char *wanted)
{
  const OrderlyThing *thing =
      imported->game != NULL ? orderly_game_find_id (imported->game, id) : NULL;
  g_autofree char *value =
      thing != NULL ? orderly_attribute_format (
          imported->game, &thing->record, orderly_table_find_field (thing->record.table, attribute))
                    : g_strdup ("missing");

  if (!g_str_equal (value, wanted))
    g_test_fail_printf ("The %s of %s is %s and not %s", attribute, id, value, wanted);
}

void
assert_refused (GBytes *bytes, const char *reason)
{
  g_auto (Imported) imported = import_bytes (bytes, MC);

  g_assert_null (imported.game);
  assert_contains (imported.notes, reason);
}

void
assert_text_refused (const char *text, const char *reason)
{
  g_autoptr (GBytes) bytes = g_bytes_new_static (text, strlen (text));

  assert_refused (bytes, reason);
}

static la_ssize_t
append (struct archive *archive, void *array, const void *data, size_t length)
{
  g_byte_array_append (array, data, (guint)length);
  return (la_ssize_t)length;
}

GBytes *
make_zip (const char *const *members)
{
  struct archive *archive = archive_write_new ();
  GByteArray *array = g_byte_array_new ();

  archive_write_set_format_zip (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open (archive, array, NULL, append, NULL);
  for (; *members != NULL; members += 2)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, members[0]);
      archive_entry_set_filetype (entry, AE_IFREG);
      g_assert_cmpint (archive_write_header (archive, entry), ==, ARCHIVE_OK);
      archive_write_data (archive, members[1], strlen (members[1]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (array);
}

/* The length of a name without the number of its copy. */
static int
measure_stem (const char *name)
{
  const char *gap = strrchr (name, ' ');

  return (int)(gap != NULL && g_ascii_string_to_unsigned (gap + 1, 10, 1, 99, NULL, NULL)
                   ? gap - name
                   : (gssize)strlen (name));
}

static void
summarise_elements (GString *text, const OrderlyUnit *unit)
{
  g_autofree char *hq = g_strconcat (unit->thing.name, " HQ", NULL);
  g_autoptr (GString) list = g_string_new (NULL);

  for (const OrderlyElement *element = unit->first_element; element != NULL;
       element = element->next_sibling)
    {
      const char *name = element->thing.name;
      g_autofree char *stem = g_strndup (name, (gsize)measure_stem (name));
      int count = 1;

      for (; element->next_sibling != NULL; element = element->next_sibling, count++)
        {
          g_autofree char *next = g_strdup_printf ("%s %d", stem, count + 1);

          if (!g_str_equal (element->next_sibling->thing.name, next))
            break;
        }
      if (g_str_equal (name, hq))
        continue;
      g_string_append (list, list->len > 0 ? ", " : "");
      if (g_str_equal (stem, unit->thing.name) && !g_str_equal (stem, name))
        g_string_append_printf (list, "%d", count);
      else if (count > 1)
        g_string_append_printf (list, "%d %s", count, stem);
      else
        g_string_append (list, name);
    }
  if (list->len > 0)
    g_string_append_printf (text, "[%s]", list->str);
}

static void
summarise_units (GString *text, const OrderlyUnit *first)
{
  for (const OrderlyUnit *unit = first; unit != NULL; unit = unit->next_sibling)
    {
      g_string_append_printf (text, "%s%s", unit == first ? "{" : "; ", unit->thing.name);
      summarise_elements (text, unit);
      summarise_units (text, unit->first_child);
    }
  if (first != NULL)
    g_string_append_c (text, '}');
}

char *
summarise_forces (const OrderlyGame *game)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (side->first_unit != NULL)
      {
        g_string_append_printf (text, "%s%s", text->len > 0 ? " " : "", side->thing.name);
        summarise_units (text, side->first_unit);
      }
  return g_string_free (text, FALSE);
}
