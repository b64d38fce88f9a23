/* Each limit in docs/limits.md is named by its refusal. With --verbose, each case also gives the
 * processor time of the refusal and the peak memory of this program so far. “-m slow” adds the
 * costliest inputs that are known. */

#include "orderly-command.h"
#include "orderly-edit.h"
#include "orderly-files.h"
#include "orderly-import.h"
#include "orderly-reference.h"
#include "orderly-registry.h"
#include "targets.h"
#include "test-cli.h"
#include "test-files.h"
#include "test-game.h"

#include <sys/resource.h>
#include <unistd.h>

#define MEGABYTE (1024 * 1024)
#define SCENARIO "<scenario version='1' rules='mission-command'><side id='a'><unit id='u'>"
#define CELL(text) "<table-cell><p>" text "</p></table-cell>"
#define UNITS "{\"sides\":[{\"subUnits\":["
#define TABLE "<document><spreadsheet><table name='A'>"

typedef enum
{
  AS_SCENARIO,
  AS_IMPORT,
  AS_ZIP, /* imported, with each body a member */
  AS_COMMANDS,
} Way;

/* The input is its head, its body so many times, and its tail. In the body, %d counts from 0 and %e
 * from 1. */
typedef struct
{
  const char *name;
  Way way;
  const char *head;
  const char *body;
  int n_times;
  const char *limit;
  const char *tail;
} Excess;

/* clang-format off */
static const Excess excesses[] = {
  { "scenario/size", AS_SCENARIO, SCENARIO, "        ", 8 * MEGABYTE, "limit of 64 MB" },
  { "scenario/tags", AS_SCENARIO, SCENARIO, "<element name='Rifles' radio='long'/>\n", 500000, "limit of 500000" },
  { "scenario/counts", AS_SCENARIO, SCENARIO, "<element name='R' count='10000'/>", 50, "limit of 500000" },
  { "scenario/capital-counts", AS_SCENARIO, SCENARIO, "<element name='R' Count='10000'/>", 50, "limit of 500000" },
  { "scenario/copied-name", AS_SCENARIO, SCENARIO "<element count='10000' name='", "a", 7000, "limit of 64 MB", "'/>" },
  { "scenario/copied-text", AS_SCENARIO, SCENARIO "<element count='10000'>", "a", 7000, "limit of 64 MB", "</element>" },
  { "scenario/one-count", AS_SCENARIO, SCENARIO "<element name='R' count='10001'/>", "</unit></side></scenario>", 1, "limit of 10000" },
  { "scenario/levels", AS_SCENARIO, SCENARIO, "<unit name='U'>", 64, "limit of 64 levels" },
  { "scenario/nesting", AS_SCENARIO, SCENARIO, "<order>", 100000, "limit of 200" },
  { "scenario/attributes", AS_SCENARIO, SCENARIO "<unit ", "a='' ", 100000, "limit of 2000 attributes" },
  { "scenario/distance", AS_SCENARIO, SCENARIO "<unit id='b' gap='1001km'/>", "</unit></side></scenario>", 1, "limit of 1000 km" },
  { "scenario/distance-before-building", AS_SCENARIO, SCENARIO, "<regiment/>", 1, "gap: “1001km” is more than the limit", "<unit gap='1001km'/>" },
  { "import/size", AS_IMPORT, "A", "        ", 8 * MEGABYTE, "limit of 64 MB" },
  { "import/lines", AS_IMPORT, "", "A Company\n", 250001, "limit of 250000 lines" },
  { "import/list", AS_IMPORT, "A", "        ", MEGABYTE, "limit of 8 MB" },
  { "import/rows", AS_IMPORT, "Name,Parent\n", "A Company,\n", 250001, "limit of 250000 rows" },
  { "import/counts", AS_IMPORT, "A Company\n", "  10000 x integrated\n", 51, "limit of 500000" },
  { "import/one-count", AS_IMPORT, "A Company\n", "  10001 x integrated\n", 1, "limit of 10000" },
  { "import/cells", AS_IMPORT, "Name,Parent\n", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o\n", 200001, "limit of 3000000 cells" },
  { "import/columns", AS_IMPORT, "Name,Parent\nA,B\n", "a,", 16385, "limit of 16384 columns" },
  { "import/cell", AS_IMPORT, "Name,Parent\nA,", "a", 32768, "limit of 32767 bytes" },
  { "import/name", AS_IMPORT, "Name,Parent\nA,", "a", 1001, "limit of 1000 bytes" },
  { "import/sheets", AS_IMPORT, TABLE, "</table><table name='A'>", 1000, "limit of 1000 sheets" },
  { "import/json-values", AS_IMPORT, "{\"sides\":[", "1,", 2000001, "limit of 2000000 values" },
  { "import/json-nesting", AS_IMPORT, "", "[", 100000, "limit of 200" },
  { "import/xml-nesting", AS_IMPORT, "<roster>", "<force>", 100000, "limit of 200" },
  { "import/sides", AS_IMPORT, "Side,Name\n", "Side %d,A Company\n", 1001, "limit of 1000 sides" },
  { "import/scenario-sides", AS_IMPORT, "<Scenario>", "<side/>", 1001, "limit of 1000 sides" },
  { "import/scenario-name", AS_IMPORT, SCENARIO "<unit name='", "a", 1001, "limit of 1000 bytes", "'/>" },
  { "import/commanders", AS_IMPORT, "30 x Battalion\n", "  10000 x Company\n", 1, "line 2: There are more than the limit of 500000" },
  { "import/zip-members", AS_ZIP, "", "a", 10001, "limit of 10000 files" },
  { "commands/one-count", AS_COMMANDS, "", "add element R to u count=10001\n", 1, "to 10000" },
  { "commands/things", AS_COMMANDS, "", "add element R to u count=10000\n", 1, "limit of 500000" },
  { "commands/levels", AS_COMMANDS, "", "add unit U to u id=next\nset u id=%d\nset next id=u\n", 64, "limit of 64 levels" },
};

/* Each passes its limit only when nearly as much as is allowed has been read. */
static const Excess slow_excesses[] = {
  { "slow/companies", AS_IMPORT, "", "Company %d\n  4 x integrated\n", 124000, "limit of 500000" },
  { "slow/chain", AS_IMPORT, "Name,Parent\n", "Unit %e,Unit %d\n", 249000, "limit of 64 levels" },
  { "slow/troops", AS_IMPORT, "Name,Type,Count\n", "Unit %d,integrated,2\n", 249000, "limit of 500000" },
  { "slow/empty-units", AS_IMPORT, "", "Company %d\n", 250000, "limit of 500000" },
  { "slow/list", AS_IMPORT, "", "Company %d\n  Rifles\n", 124000, "limit of 10000", "  10001 x afv" },
  { "slow/marked-up-list", AS_IMPORT, "", "* **%dth Rifle Company** gap=300m (player: Ann, hot) [25 pts]\n", 120000, "limit of 10000", "  10001 x afv" },
  { "slow/ids", AS_IMPORT, "Id,Name,Parent\n", "U%d,Unit %d,U%e\n", 249000, "limit of 64 levels" },
  { "slow/ods", AS_IMPORT, TABLE "<table-row>" CELL ("Name") CELL ("Parent") "</table-row>",
    "<table-row>" CELL ("Unit %e") CELL ("Unit %d") "</table-row>", 249000, "limit of 64 levels", "</table></spreadsheet></document>" },
  { "slow/json", AS_IMPORT, UNITS, "{\"id\":\"u%d\",\"name\":\"Unit %d\",\"sidc\":\"10031000151211000000\"},", 249999, "limit of 500000", "{}]}]}" },
};
/* clang-format on */

static void
append_body (GString *text, const char *body, int index)
{
  for (const char *mark = NULL; (mark = strchr (body, '%')) != NULL; body = mark + 2)
    g_string_append_printf (text, "%.*s%d", (int)(mark - body), body, index + (mark[1] == 'e'));
  g_string_append (text, body);
}

static GBytes *
make_input (const Excess *excess)
{
  GString *text = g_string_new (excess->head);
  g_autoptr (GPtrArray) members = g_ptr_array_new_null_terminated (0, NULL, TRUE);

  for (int i = 0; i < excess->n_times; i++)
    {
      append_body (text, excess->body, i);
      if (excess->way == AS_ZIP)
        g_ptr_array_add (members, (char *)excess->body);
    }
  g_string_append (text, excess->tail != NULL ? excess->tail : "");
  if (excess->way != AS_ZIP)
    return g_string_free_to_bytes (text);

  g_string_free (text, TRUE);
  return fuzz_make_zip ((const char *const *)members->pdata, (const char *const *)members->pdata);
}

static void
run_commands (GBytes *input, GError **error)
{
  static const char xml[] = SCENARIO "</unit></side></scenario>";
  g_autoptr (GBytes) scenario = g_bytes_new_static (xml, strlen (xml));
  g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (scenario, "small", NULL);
  g_autofree char *text = fuzz_get_text (input);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (text), "\n", -1);
  const OrderlyThing *last = NULL;

  /* The limit goes by keys, so this stands for a game that is nearly full. */
  last = (const OrderlyThing *)orderly_game_insert_with_key (game, &orderly_reference_table,
                                                             ORDERLY_MOST_THINGS - 1000);
  ORDERLY_SET (game, last, removed, TRUE);
  for (int i = 0; lines[i] != NULL; i++)
    if (!orderly_command_run (game, lines[i], NULL, error))
      return;
}

static void
test_excess (const void *data)
{
  const Excess *excess = data;
  g_autoptr (GBytes) input = make_input (excess);
  g_autoptr (OrderlyImport) import = orderly_import_new ();
  g_autoptr (OrderlyGame) game = NULL;
  g_autoptr (GError) error = NULL;
  clock_t start = clock ();
  struct rusage usage;

  if (excess->way == AS_SCENARIO)
    game = orderly_files_parse_scenario (input, "large", &error);
  else if (excess->way == AS_COMMANDS)
    run_commands (input, &error);
  else if (orderly_import_add_bytes (import, input, "large", NULL, &error))
    game = orderly_import_build (import, orderly_registry_list ()[0], NULL, NULL, &error);

  getrusage (RUSAGE_SELF, &usage);
  if (g_test_verbose ())
    g_test_message ("%s: %.2f s, %ld MB", excess->name, (double)(clock () - start) / CLOCKS_PER_SEC,
                    usage.ru_maxrss / 1024);
  g_assert_null (game);
  g_assert_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT);
  assert_contains (error->message, excess->limit);
}

static void
test_a_file_is_not_read_past_its_limit (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *path = write_scratch ("huge", "");
  g_autofree char *next = scratch_path ("next.orderly");

  g_assert_cmpint (truncate (path, (off_t)2000 * MEGABYTE), ==, 0);
  assert_cli (1, "limit of 64 MB", WORDS ("new", path, next));
  assert_cli (1, "limit of 16 MB", WORDS ("play", orderly_session_get_path (game), path));
}

static void
add_excesses (const Excess *list, gsize length)
{
  for (gsize i = 0; i < length; i++)
    {
      g_autofree char *name = g_strconcat ("/limits/", list[i].name, NULL);

      g_test_add_data_func (name, &list[i], test_excess);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/limits/a-file-is-not-read-past-it", test_a_file_is_not_read_past_its_limit);
  add_excesses (excesses, G_N_ELEMENTS (excesses));
  if (g_test_slow ())
    add_excesses (slow_excesses, G_N_ELEMENTS (slow_excesses));
  return g_test_run ();
}
