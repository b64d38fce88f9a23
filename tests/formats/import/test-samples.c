/* Other people's files, in the folder that ORDERLY_SAMPLES names; and Orderly's own. */

#include "imports.h"

#include "orderly-export.h"
#include "orderly-names.h"
#include "orderly-registry.h"
#include "test-cli.h"

typedef struct
{
  const char *file;
  guint n_units;
  guint n_tops; /* units with no parent */
  guint n_elements;
  const char *part; /* of the forces */
} Sample;

static const Sample samples[] = {
  { "battalion.csv", 6, 2, 14, "A Company[A Company 1, A Company 2, A Company 3]" },
  { "narvik40.json", 39, 5, 39, "Axis forces{Naval units" },
  { "narvik40-2021.json", 8, 3, 8, "}} Axis forces" },
  { "fox-regiment-losses.csv", 11 + 26 + 63, 11, 100, "Barlow's[Barlow's HQ]{5th New Hampshire[" },
  { "1813-leaders-parent.csv", 42, 42 - 12, 42, "Sou[Sou HQ]{Bess[" },
  { "mesbg-mordor.rosz", 9, 1, 42,
    "Grishnákh, Orc Captain[Grishnákh, Orc Captain]{Warband[Orc Warrior 1," },
  { "aos-soulblight.rosz", 11, 1, 118, "Vargheists[Vargheists 1, Vargheists 2, Vargheists 3]" },
  { "40k-not-zipped.rosz", 11, 2, 37, "Auxiliary Detachment HQ]{Magnus the Red[Magnus the Red]}" },
};

static guint
count (const OrderlyGame *game, OrderlyWant want)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, want);

  return things->len;
}

static OrderlySession *
start (const OrderlyGame *game)
{
  g_autoptr (GBytes) bytes = orderly_export (game, ORDERLY_OUTPUT_SCENARIO);
  g_autofree char *xml = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return start_game_from_xml (xml);
}

/* An order goes from the top to the lowest unit of the first side, and comes into force. */
static void
play_an_order (const OrderlyGame *game)
{
  g_autoptr (OrderlySession) session = start (game);
  const OrderlyUnit *lowest = orderly_forces_get_first_unit (game);
  const OrderlyUnit *top = NULL;
  g_autofree char *order = NULL;
  g_autofree char *path = NULL;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit->side == lowest->side && unit->depth > lowest->depth)
      lowest = unit;
  for (top = lowest; top->parent != NULL;)
    top = top->parent;

  order = g_strdup_printf ("order %s %s Advance", top->thing.id, lowest->thing.id);
  path = g_strdup_printf ("units.%s.order", lowest->thing.id);
  play (session, order, NULL);
  for (int bound = 0; bound < 2 * (lowest->depth + 1); bound++)
    play (session, "next", NULL);
  expect (session, path, "\"Advance\"");
}

static void
test_sample (gconstpointer data)
{
  const Sample *sample = data;
  g_autofree char *path = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_auto (Imported) imported = { 0 };
  g_autofree char *forces = NULL;
  guint n_tops = 0;

  if (g_getenv ("ORDERLY_SAMPLES") == NULL)
    {
      g_test_skip ("ORDERLY_SAMPLES is not set");
      return;
    }

  path = g_build_filename (g_getenv ("ORDERLY_SAMPLES"), sample->file, NULL);
  bytes = read_bytes (path);
  imported = import_bytes (bytes, MC);
  g_assert_nonnull (imported.game);
  forces = describe_forces (imported.game);
  ORDERLY_FOR_EACH_UNIT (unit, imported.game)
    n_tops += unit->parent == NULL;

  g_assert_cmpuint (count (imported.game, ORDERLY_WANT_SIDE), ==, 2);
  g_assert_cmpuint (count (imported.game, ORDERLY_WANT_UNIT), ==, sample->n_units);
  g_assert_cmpuint (count (imported.game, ORDERLY_WANT_ELEMENT), ==, sample->n_elements);
  g_assert_cmpuint (n_tops, ==, sample->n_tops);
  assert_contains (forces, sample->part);
  play_an_order (imported.game);

  for (const OrderlyRules *const *rules = orderly_registry_list () + 1; *rules != NULL; rules++)
    {
      g_auto (Imported) other = import_bytes (bytes, (*rules)->id);
      g_autoptr (OrderlySession) session = NULL;

      g_assert_nonnull (other.game);
      session = start (other.game);
      play (session, "force next", NULL);
    }
}

/* The scenario as it is written, from its first side on. */
static char *
write_forces (const OrderlyGame *game)
{
  g_autoptr (GBytes) bytes = orderly_export (game, ORDERLY_OUTPUT_SCENARIO);
  g_autofree char *xml = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  return g_strdup (strstr (xml, "<side"));
}

static void
assert_comes_back (const OrderlyGame *game, OrderlyOutputKind format)
{
  g_autoptr (GBytes) bytes = orderly_export (game, format);
  g_auto (Imported) imported = import_bytes (bytes, orderly_game_get_rules (game)->id);
  g_autofree char *before = write_forces (game);
  g_autofree char *after = NULL;

  g_assert_cmpstr (imported.notes, ==, "");
  after = write_forces (imported.game);
  assert_same_lines (after, before);
}

static void
test_exports_come_back (void)
{
  g_autoptr (GPtrArray) paths = list_source_files ("scenarios", ".xml");

  g_assert_cmpuint (paths->len, >, 0);
  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *xml = read_text (paths->pdata[i]);
      g_autoptr (OrderlySession) session = start_game_from_xml (xml);

      g_test_message ("%s", (const char *)paths->pdata[i]);
      assert_comes_back (orderly_session_get_game (session), ORDERLY_OUTPUT_SCENARIO);
      assert_comes_back (orderly_session_get_game (session), ORDERLY_OUTPUT_TABLE);
    }
}

static void
test_odd_names_come_back (void)
{
  g_autoptr (OrderlySession) session = start_shipped_game ("tutorial");

  play (session, "set a name==1+1", "set b name=NULL", "set a1 name=-", "set a2 \"name='@a\"",
        "set a3 name=Total", "set bn 'name=\"A\" Sqn <HQ>; 4/7, RDG'",
        "add unit Empty Company to bn", NULL);
  assert_comes_back (orderly_session_get_game (session), ORDERLY_OUTPUT_TABLE);
}

/* Ids that both use are changed in the second, and so is whatever names them. */
static void
test_two_scenarios (void)
{
  static const char xml[] =
      "<scenario version='1' rules='mission-command' title='T'><side name='Blue'>"
      "<unit id='a' name='A'/><unit id='b' name='B' supports='a'/></side></scenario>";
  g_autoptr (OrderlyImport) import = start_import (xml);
  g_autoptr (GBytes) again = g_bytes_new_static (xml, strlen (xml));
  g_auto (Imported) imported = { 0 };

  g_assert_true (orderly_import_add_bytes (import, again, "second", NULL, NULL));
  imported = build_import (import, MC);
  assert_forces (&imported, "Blue{A; B; A; B} Red");
  assert_attribute (&imported, "b-2", "supports", "a-2");
}

static void
test_command_line (void)
{
  g_autofree char *list = write_scratch ("list.csv", "Wer;Wem;Mensch\nA;;Ann\nB;A;Bob\n");
  g_autoptr (CliResult) piped =
      run_cli ("A Company\n  2 x bare\n", WORDS ("import", "-", "-o", "-"));

  g_assert_cmpint (piped->status, ==, 0);
  g_assert_true (g_str_has_prefix (piped->output, "<?xml")
                 && g_str_has_suffix (piped->output, " -->\n"));
  assert_contains (piped->output, "</scenario>\n<!-- Written by Orderly");
  assert_contains (piped->errors, "2 sides, 1 unit, 2 elements");

  assert_cli (0, "2 sides, 2 units",
              WORDS ("import", list, "-o", "s.xml", "--column", "name=Wer", "--column",
                     "parent=wem", "--column", "player=C"));
  assert_cli (0, "2 units", WORDS ("new", "s.xml", "g.orderly"));
  assert_cli (0, "player=\"Bob\"", WORDS ("export", "g.orderly", "-o", "-"));
  assert_cli (0, "unit,Blue,a,b,B", WORDS ("export", "g.orderly", "-o", "-", "--format", "csv"));

  assert_cli (2, "-o", WORDS ("import", list));
  assert_cli (2, "ROLE=HEADER", WORDS ("import", list, "-o", "x.xml", "--column", "name"));
  assert_cli (2, ".csv", WORDS ("export", "g.orderly", "-o", "x.doc"));
  assert_cli (1, "No column is called “Boss”",
              WORDS ("import", list, "-o", "x.xml", "--column", "parent=Boss"));
  assert_cli (1, "“colour” is not one of",
              WORDS ("import", list, "-o", "x.xml", "--column", "colour=Wer"));
  assert_cli (2, "chess", WORDS ("import", list, "-o", "x.xml", "--rules", "chess"));
  assert_cli (1, "lost.csv: No such file", WORDS ("import", "lost.csv", "-o", "x.xml"));
  assert_cli (1, "would overwrite", WORDS ("import", list, "-o", list));
  assert_cli (1, "never overwrites", WORDS ("import", list, "-o", "g.orderly"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (samples); i++)
    {
      g_autofree char *path = g_strconcat ("/samples/", samples[i].file, NULL);

      g_test_add_data_func (path, &samples[i], test_sample);
    }
  g_test_add_func ("/own/exports-come-back", test_exports_come_back);
  g_test_add_func ("/own/odd-names-come-back", test_odd_names_come_back);
  g_test_add_func ("/own/two-scenarios", test_two_scenarios);
  g_test_add_func ("/own/command-line", test_command_line);
  return g_test_run ();
}
