/* A script of commands. Its first line names one of the shipped scenarios, as in “# club.xml”. */

#include "games.h"
#include "targets.h"

#include "orderly-command.h"
#include "orderly-completion.h"
#include "orderly-files.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-sources.h"
#include "orderly-text.h"

/* One for each rule system. */
static const char *const scenarios[] = { "airborne.xml", "harlan-ford.xml", "bluegrass.xml",
                                         "barrow-ford.xml" };

static OrderlyGame *games[G_N_ELEMENTS (scenarios)];

static OrderlyGame *
get_game (gsize index)
{
  g_autofree char *relative = g_build_filename ("scenarios", scenarios[index], NULL);
  g_autofree char *path = g_canonicalize_filename (relative, g_getenv ("ORDERLY_SOURCE_DIR"));
  g_autoptr (GError) error = NULL;

  if (games[index] != NULL)
    return games[index];

  games[index] = orderly_files_read_scenario (path, &error);
  g_assert_no_error (error);
  ORDERLY_SET (games[index], orderly_game_get_scenario (games[index]), fresh_seed, 1);
  return games[index];
}

/* No word of a script is ever used as a path: every file and template is the scenario itself. */
static OrderlyGame *
read_file (const OrderlyRules *rules, const char *path, GPtrArray *notes, GError **error)
{
  gsize index = 0;

  while (orderly_game_get_rules (get_game (index)) != rules)
    index++;
  return orderly_game_copy (get_game (index));
}

static OrderlyGame *
read_template (const OrderlyRules *rules, const char *id, const OrderlyThing **top, GError **error)
{
  OrderlyGame *game = read_file (rules, id, NULL, error);

  *top = &orderly_forces_get_first_unit (game)->thing;
  return game;
}

static GStrv
list_templates (const OrderlyRules *rules)
{
  return g_strsplit ("any,Any template", ",", -1);
}

static gboolean
opens_a_picture (const char *line)
{
  g_auto (GStrv) words = orderly_command_split (line, NULL);

  for (int i = 0; words != NULL && words[i] != NULL; i++)
    if (g_ascii_strcasecmp (words[i], "picture") == 0)
      return TRUE;
  return FALSE;
}

static gboolean
run_line (OrderlyGame *game, const char *line)
{
  OrderlyMark start = orderly_game_get_mark (game);
  const OrderlyRecord *subject = NULL;
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlySurvey) survey = NULL;

  if (!orderly_command_run (game, line, &subject, &error))
    {
      fuzz_check_refusal (error);
      g_assert_cmpuint (orderly_game_get_mark (game).n_changes, ==, start.n_changes);
      return FALSE;
    }

  g_assert_no_error (error);
  for (guint i = start.n_events; i < orderly_game_get_mark (game).n_events; i++)
    g_free (orderly_event_describe (game, orderly_game_get_event (game, i)));
  if (subject != NULL)
    {
      survey = orderly_survey_new (game);
      g_free (orderly_game_get_rules (game)->explain (survey, subject));
    }
  return TRUE;
}

static void
assert_same_record (const OrderlyRecord *record, const OrderlyRecord *wanted)
{
  g_assert_nonnull (record);
  ORDERLY_FOR_EACH_FIELD (field, wanted->table)
    {
      OrderlyValue a = orderly_field_read (field, record);
      OrderlyValue b = orderly_field_read (field, wanted);

      if (field->type == ORDERLY_FIELD_REFERENCE && a.record != NULL && b.record != NULL)
        g_assert_cmpint (a.record->key, ==, b.record->key);
      else
        g_assert_true (orderly_field_equal (field, &a, &b));
    }
}

static void
assert_rolls_back (OrderlyGame *game, const OrderlyGame *original)
{
  orderly_game_roll_back (game, (OrderlyMark){ 0 });
  ORDERLY_FOR_EACH_TABLE (table, original, NULL)
    {
      g_assert_cmpint (orderly_game_get_last_key (game, *table), ==,
                       orderly_game_get_last_key (original, *table));
      ORDERLY_FOR_EACH (OrderlyRecord, record, original, *table)
        assert_same_record (orderly_game_get_record (game, *table, record->key), record);
    }
}

/* A script is accepted if most of its commands are. */
gboolean
fuzz_commands (GBytes *input)
{
  static const OrderlySources sources = { read_template, read_file, list_templates };
  g_autofree char *text = fuzz_get_text (input);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (OrderlyGame) game = NULL;
  gsize index = G_N_ELEMENTS (scenarios) - 1;
  int balance = 0;

  while (index > 0 && (lines[0] == NULL || strstr (lines[0], scenarios[index]) == NULL))
    index--;
  game = orderly_game_copy (get_game (index));
  orderly_game_set_sources (game, &sources);

  for (int i = 0; lines[i] != NULL && fuzz_game_is_small (game); i++)
    {
      g_autofree char *line = orderly_command_drop_comment (lines[i]);

      if (lines[i + 1] == NULL && orderly_text_check (lines[i], NULL))
        g_ptr_array_unref (orderly_completion_list (game, lines[i], 3));
      if (!orderly_command_is_blank (line) && !opens_a_picture (line))
        balance += run_line (game, line) ? 1 : -1;
    }
  if (orderly_game_get_mark (game).n_changes > 0)
    fuzz_game_check (game);
  assert_rolls_back (game, get_game (index));
  return balance > 0;
}
