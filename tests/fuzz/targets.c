#include "targets.h"

#include "games.h"
#include "orderly-files.h"
#include "orderly-import.h"
#include "orderly-numbering.h"
#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <archive.h>
#include <archive_entry.h>

/* Up to the first zero byte. */
char *
fuzz_get_text (GBytes *input)
{
  return g_bytes_get_size (input) > 0
             ? g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input))
             : g_strdup ("");
}

void
fuzz_check_refusal (const GError *error)
{
  g_assert_nonnull (error);
  g_assert_true (error->domain == ORDERLY_ERROR);
  g_assert_true (*error->message != '\0' && g_utf8_validate (error->message, -1, NULL));
}

static gboolean
try_distance (const char *text)
{
  double metres = 0;
  double again = 0;
  g_autofree char *standard = NULL;

  if (!orderly_distance_parse (text, 2, &metres, NULL))
    return FALSE;
  standard = orderly_distance_format (metres);
  g_assert_true (orderly_distance_parse (standard, ORDERLY_NO_TAPE, &again, NULL));
  g_assert_true (again == metres && metres >= 0 && metres <= ORDERLY_LONGEST_DISTANCE);
  return TRUE;
}

static gboolean
try_point (const char *text)
{
  OrderlyPoint point;
  OrderlyPoint again;
  g_autofree char *standard = NULL;

  if (!orderly_point_parse (text, 2, &point, NULL))
    return FALSE;
  standard = orderly_point_format (&point);
  g_assert_true (orderly_point_parse (standard, ORDERLY_NO_TAPE, &again, NULL));
  g_assert_true (again.is_set == point.is_set && again.x == point.x && again.y == point.y);
  return TRUE;
}

static gboolean
try_time (const char *text)
{
  int minutes = 0;

  if (!orderly_time_parse (text, &minutes, NULL))
    return FALSE;
  g_assert_true (minutes >= 0 && minutes < 24 * 60);
  return TRUE;
}

/* A second line, if there is one, is the name of its superior. */
static void
try_name (const char *text)
{
  g_auto (GStrv) names = g_strsplit (text, "\n", 2);
  const char *top = names[1] != NULL && *names[1] != '\0' ? names[1] : "A Company";
  g_autoptr (OrderlyNumbering) numbering = orderly_numbering_new (top);
  g_autofree char *next = orderly_numbering_take_next (numbering, names[0], strlen (text) % 2);
  g_autofree char *within = orderly_numbering_follow (names[0], FALSE, top, next);

  g_assert_true (g_utf8_validate (next, -1, NULL) && g_utf8_validate (within, -1, NULL));
}

/* Every way in checks the text first. Whatever is accepted must read the same once written. */
static gboolean
fuzz_values (GBytes *input)
{
  g_autofree char *text = fuzz_get_text (input);
  int n_readings = 0;
  int number = 0;

  if (*text == '\0' || !orderly_text_check (text, NULL))
    return FALSE;
  try_name (text);
  n_readings += try_distance (text);
  n_readings += try_point (text);
  n_readings += try_time (text);
  n_readings += orderly_text_parse_number (text, -100, 100, &number, NULL);
  n_readings += orderly_choice_parse_set (orderly_echelons, text, &number, NULL);
  return n_readings > 0;
}

static gboolean
judge (OrderlyGame *game, const GError *error)
{
  if (game == NULL)
    {
      fuzz_check_refusal (error);
      return FALSE;
    }
  g_assert_no_error (error);
  fuzz_game_check (game);
  return TRUE;
}

static gboolean
fuzz_scenario (GBytes *input)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (input, "input", &error);

  return judge (game, error);
}

/* An import goes by content, so the text formats differ only in the corpus that they start from.
 * Where the file names no rules, its length picks them. */
static gboolean
fuzz_import (GBytes *input)
{
  const OrderlyRules *const *systems = orderly_registry_list ();
  g_autoptr (OrderlyImport) import = orderly_import_new ();
  g_autoptr (OrderlyGame) game = NULL;
  g_autoptr (GError) error = NULL;
  g_auto (GStrv) notes = NULL;
  const OrderlyRules *rules = NULL;
  gsize n_systems = 1;

  if (!orderly_import_add_bytes (import, input, "input", NULL, &error))
    return judge (NULL, error);

  while (systems[n_systems] != NULL)
    n_systems++;
  rules = orderly_import_get_rules (import);
  game = orderly_import_build (
      import, rules != NULL ? rules : systems[g_bytes_get_size (input) % n_systems], &notes, NULL,
      &error);
  for (int i = 0; notes != NULL && notes[i] != NULL; i++)
    g_assert_true (orderly_text_check (notes[i], NULL));
  return judge (game, error);
}

static la_ssize_t
append (struct archive *archive, void *array, const void *data, size_t length)
{
  g_byte_array_append (array, data, (guint)length);
  return (la_ssize_t)length;
}

/* As many members as both lists have. */
GBytes *
fuzz_make_zip (const char *const *paths, const char *const *texts)
{
  struct archive *archive = archive_write_new ();
  GByteArray *array = g_byte_array_new ();

  archive_write_set_format_zip (archive);
  archive_write_zip_set_compression_store (archive);
  archive_write_set_bytes_in_last_block (archive, 1);
  archive_write_open (archive, array, NULL, append, NULL);
  for (int i = 0; paths[i] != NULL && texts[i] != NULL; i++)
    {
      struct archive_entry *entry = archive_entry_new ();

      archive_entry_set_pathname (entry, paths[i]);
      archive_entry_set_filetype (entry, AE_IFREG);
      archive_entry_set_size (entry, (la_int64_t)strlen (texts[i]));
      archive_write_header (archive, entry);
      archive_write_data (archive, texts[i], strlen (texts[i]));
      archive_entry_free (entry);
    }
  archive_write_free (archive);
  return g_byte_array_free_to_bytes (array);
}

/* A changed zip fails its checksums, so the input is the members' texts, with “====” between. */
static gboolean
fuzz_zipped (GBytes *input, const char *const *paths)
{
  g_autofree char *text = fuzz_get_text (input);
  g_auto (GStrv) texts = g_strsplit (text, "====\n", -1);
  g_autoptr (GBytes) zip = fuzz_make_zip (paths, (const char *const *)texts);

  return fuzz_import (zip);
}

static gboolean
fuzz_xlsx (GBytes *input)
{
  return fuzz_zipped (input,
                      (const char *[]){ "xl/workbook.xml", "xl/_rels/workbook.xml.rels",
                                        "xl/sharedStrings.xml", "xl/a.xml", "xl/b.xml", NULL });
}

static gboolean
fuzz_ods (GBytes *input)
{
  return fuzz_zipped (input, (const char *[]){ "content.xml", NULL });
}

static gboolean
fuzz_roster (GBytes *input)
{
  return fuzz_zipped (input, (const char *[]){ "list.ros", NULL });
}

const FuzzTarget fuzz_targets[] = {
  { "commands", fuzz_commands },
  { "requests", fuzz_requests },
  { "values", fuzz_values },
  { "scenario", fuzz_scenario },
  { "outline", fuzz_import },
  { "csv", fuzz_import },
  { "xlsx", fuzz_xlsx },
  { "ods", fuzz_ods },
  { "orbat", fuzz_import },
  { "roster", fuzz_roster },
  { NULL },
};
