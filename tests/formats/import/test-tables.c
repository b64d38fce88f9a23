#include "imports.h"

#include "orderly-registry.h"

#define CLEAN                                                                                      \
  "Side,Unit,Parent,Type,Count\nBlue,Bn,,command,1\nBlue,Jäger,Bn,bare,2\nRed,Zug,,afv,1\n"
#define FORCES "Blue{Bn[Bn HQ]{Jäger[Jäger 1, Jäger 2]}} Red{Zug[Zug 1]}"

typedef struct
{
  const char *name;
  const char *text;
  const char *forces; /* or the refusal */
  const char *note;
} Case;

static const Case cases[] = {
  { "clean", CLEAN, FORCES },
  { "untidy",
    "\xef\xbb\xbfOur forces;;;;\r\n\r\n SIDE ; unit ;Parent;TYPE;Count\r\nBlue; Bn "
    ";;Command;1,0\r\n;;;;\r\nBLUE;\"Jäger\";bn;BARE;2\r\n"
    "Side;Unit;Parent;Type;Count\r\nRed;Zug;-;AFV;1\r\nTotal;;;;4",
    FORCES, "Our forces (row 1)" },
  { "old-mac",
    "sep=;\rSide;Unit;Parent;Type;Count\rBlue;Bn;;command;1\rBlue;J\xe4ger;Bn;bare;2\rRed;Zug;;afv;"
    "1",
    FORCES, "read as windows-1252" },
  { "german",
    "Seite\tEinheit\tÜbergeordnet\tTyp\tAnzahl\nBlue\tBn\t\tcommand\t1\n\tJäger\tBn\tbare\t2\nRed\t"
    "Zug\t\tafv\t1",
    FORCES },
  { "french",
    "Camp;Unité;Supérieur;Type;Nombre\nBlue;Bn;;command;1\nBlue;Jäger;Bn;bare;2\nRed;Zug;;afv;1",
    FORCES },
  { "markdown",
    "| Side | Unit | Parent | Type | Count |\n|---|:--|---|---|--:|\n| Blue | Bn | | command | 1 "
    "|\n| Blue | Jäger | Bn | bare | 2 |\n| Red | Zug | | afv | 1 |",
    FORCES },
  { "no-header",
    "Blue,Bn,,battalion,command,1\nBlue,Jäger,Bn,company,bare,2\nRed,Zug,,platoon,afv,1\n", FORCES,
    "No header was found" },
  { "fenced", "```csv\n" CLEAN "```", FORCES },
  { "near-parent", "Name,Parent,Count\nO’Neill's,,1E+00\nB,O'Neill's.,x1",
    "Blue{O’Neill's[O’Neill's HQ]{B[B 1]}} Red", "spelt nearly the same: O'Neill's. (row 3)" },
  { "ids", "id;x;parentId\nb;1;a\na;2;NULL", "Blue{a[a HQ]{b[b HQ]}} Red", "not used: x" },
  { "numbers", "id,name,parent_id\n1,A,0\n2,X,3.0\n3,X,1.0",
    "Blue{A[A HQ]{X[X HQ]{X[X HQ]}}} Red" },
  { "own-parent", "Name,Parent\nA,A\nB,A", "Blue{A[A HQ]{B[B HQ]}} Red",
    "their parent, so they have none: A (row 2)" },
  { "missing-parent", "Name,Parent\nA,Top\nB,X\nC,x",
    "Blue{A[A HQ]; X[X HQ]{B[B HQ]; C[C HQ]}} Red",
    "no row on their side, so a unit was made for each: X (row 3)" },
  { "same-on-each-side", "Side,Name,Parent\nBlue,H,\nRed,H,\nBlue,A,H\nRed,B,H",
    "Blue{H[H HQ]{A[A HQ]}} Red{H[H HQ]{B[B HQ]}}" },
  { "nearest-parent", "Name,Parent\nX,\nA,X\n1,A\nY,\nA,Y\n2,A",
    "Blue{X[X HQ]{A[A HQ]{1[1 HQ]}}; Y[Y HQ]{A[A HQ]{2[2 HQ]}}} Red",
    "nearest above was taken for: 1 (row 4)" },
  { "flat", "Side,Name\nBlue,Line\nBlue,Line\nRed,Line",
    "Blue{Line[Line HQ]; Line[Line HQ]} Red{Line[Line HQ]}" },
  { "one-column", "Unit\nA\nB", "Blue{A[A HQ]; B[B HQ]} Red" },
  { "lowest-first", "Regiment\tDivision\tCorps\tPage\nA\tD\tI\t1\nB\t\tI\nC\tD\tII\t2\nE\tD\tI\t3",
    "Blue{I[I HQ]{D[D HQ]{A[A HQ]; E[E HQ]}; B[B HQ]}; II[II HQ]{D[D HQ]{C[C HQ]}}} Red" },
  { "staircase", "Corps,Division,Brigade\nI,,\n,D,\n,,A\n,,B\nII,E,C\n,,F",
    "Blue{I[I HQ]{D[D HQ]{A[A HQ]; B[B HQ]}}; II[II HQ]{E[E HQ]{C[C HQ]; F[F HQ]}}} Red",
    "same as the one above" },
  { "no-corps", "Corps,Name\nI,A\nI,B\n,C", "Blue{I[I HQ]{A[A HQ]; B[B HQ]}; C[C HQ]} Red" },
  { "numbered-levels", "Level 2,Level 1\nA,X\nB,X", "Blue{X[X HQ]{A[A HQ]; B[B HQ]}} Red" },
  { "elements", "Unit,Element,Type,Count\nA,Major,command,\nA,Rifles,bare,2\nB,Tank,afv,",
    "Blue{A[Major, Rifles 1, Rifles 2]; B[Tank]} Red" },
  { "two-types", "Unit,Parent,Type,Count\nA,,bare,2\nA,,afv,1\nB,A,bare,1",
    "Blue{A[A 1, A 2, A 3]{B[B 1]}} Red", "add elements to it: A (row 3)" },
  { "no-name", "Name,Parent,Player\nA,,\n,,Ann", "Blue{A[A HQ]} Red", "no name: Ann (row 3)" },
  { "long-row", "Name,Player\nA,Ann\n1st, Royal,Bob", "Blue{A[A HQ]; 1st[1st HQ]} Red",
    "more cells than the header" },
  { "formula", "Name,Parent\n'=1+1,\n\"\"\"A\"\" <HQ> & 4/7\",'=1+1",
    "Blue{=1+1[=1+1 HQ]{\"A\" <HQ> & 4/7[\"A\" <HQ> & 4/7 HQ]}} Red" },
  { "bad-value", "Name,Terrain\nA,lava", "Blue{A[A HQ]} Red",
    "“terrain”, and were left out: lava (row 2)" },

  { "allies", "id,name,parent_id,nation\n1,Army,,UK\n2,Kiwis,1,NZ\n3,Korps,,DE",
    "UK{Army[Army HQ]{Kiwis[Kiwis HQ]}} DE{Korps[Korps HQ]}", "put on that side: Kiwis (row 3)" },
  { "namesake-abroad", "Side,Name,Parent\nBlue,H,\nRed,A,H", "Blue{H[H HQ]} Red{H[H HQ]{A[A HQ]}}",
    "no row on their side" },
  { "mixed-corps", "Corps,Name,Nation\nI,A,UK\nI,B,NL\nI,C,UK",
    "Blue{I[I HQ]{A[A HQ]; B[B HQ]; C[C HQ]}} Red", "not used: Nation" },
  { "corps-of-each-nation", "Corps,Name,Nation\nI,A,FR\nI,B,PR",
    "FR{I[I HQ]{A[A HQ]}} PR{I[I HQ]{B[B HQ]}}" },
  { "armies-as-sides", "Army,Name\nUnion,A\nConfederate,B", "Union{A[A HQ]} Confederate{B[B HQ]}",
    "Army → side" },
  { "commanded-by", "id;commandedBy\nA;Ney\nB;B", "Blue{Ney[Ney HQ]{A[A HQ]}; B[B HQ]} Red" },
  { "parent-hq", "Unit,Parent HQ,Parent type\nA,X,y", "Blue{X[X HQ]{A[A HQ]}} Red",
    "not used: Parent type" },
  { "unknown-parent-header", "Name,Short,Boss\nA,A,\nB,B,A\nC,C,B",
    "Blue{A[A HQ]{B[B HQ]{C[C HQ]}}} Red", "Boss → parent" },
  { "level-with-parent", "Formation,Higher Formation\nA,\nB,A", "Blue{A[A HQ]{B[B HQ]}} Red" },
  { "commands", "Name,Command\nA,Left\nB,Left", "Blue{Left[Left HQ]{A[A HQ]; B[B HQ]}} Red" },
  { "generals", "Name,Commander\nA,Davout", "Blue{A[A HQ]} Red", "not used: Commander" },
  { "own-row", "Corps,Name\nI,I\nI,A", "Blue{I[I HQ]{A[A HQ]}} Red" },
  { "blank-to-the-right", "Regiment,Corps\nA,I\nB,\nC,II",
    "Blue{I[I HQ]{A[A HQ]}; B[B HQ]; II[II HQ]{C[C HQ]}} Red" },
  { "indented", "Unit,Player\nA,\n  B,Ann\n    C,\n  D,",
    "Blue{A[A HQ]{B[B HQ]{C[C HQ]}; D[D HQ]}} Red", "numbers, indents or grouping" },
  { "stray-indent", "Unit,Player\nA,\n  B,Ann\n C,", "Blue{A[A HQ]; B[B HQ]; C[C HQ]} Red" },
  { "depths", "Level,Name\n1,A\n2,B\n3,C\n2,D", "Blue{A[A HQ]{B[B HQ]{C[C HQ]}; D[D HQ]}} Red",
    "numbers, indents or grouping" },
  { "not-depths", "Level,Name\n1,A\n4,B", "Blue{A[A HQ]; B[B HQ]} Red",
    "Orderly knows: 1 (row 2)" },
  {
      "side-rows",
      "Unit,Player\nBRITISH,\nA,Ann\nGerman,\nB,",
      "BRITISH{A[A HQ]} German{B[B HQ]}",
  },
  { "level-ids", "corps_id,unit_id,name\nI,a,A\nI,b,B", "Blue{I[I HQ]{A[A HQ]; B[B HQ]}} Red" },
  { "level-id-and-name", "Corps no.,Corps,Regiment/Battery\n1,I,A\n1,I,B",
    "Blue{I[I HQ]{A[A HQ]; B[B HQ]}} Red", "not used: Corps no." },
  { "own-ids", "brigade_id,name\n1,A\n2,B", "Blue{A[A HQ]; B[B HQ]} Red" },
  { "men", "Unit,Number\nA,1829", "Blue{A[A HQ]} Red", "not used: Number" },
  { "row-numbers", "Number,Unit\n1,A\n2,B\n3,C\n4,D\n5,E",
    "Blue{A[A HQ]; B[B HQ]; C[C HQ]; D[D HQ]; E[E HQ]} Red", "not used: Number" },
  { "footnote", "Unit,Parent\nA,\nSource: a book", "Blue{A[A HQ]} Red",
    "comments: Source: a book (row 3)" },
  { "staircase-to-the-left", "Division,Corps\n,I\nA,\nB,", "Blue{I[I HQ]{A[A HQ]; B[B HQ]}} Red" },
  { "full-stop", "Name,Side\nA,Blue\nB,blue.", "Blue{A[A HQ]; B[B HQ]} Red" },
  { "curly", "Corps,Name\nLee's,A\nLee’s,B", "Blue{Lee's[Lee's HQ]{A[A HQ]; B[B HQ]}} Red" },

  { "split-name", "Name,Count\nSmith, Jones,2",
    "list, row 2: It has more cells than the header, so a name that holds a separator may need "
    "quotation marks. Count: “Jones” is not a whole number from 0 to 10000" },
  { "loop", "Name,Parent\nA,C\nB,A\nC,B",
    "list, row 2: The parents go round in a loop, so a unit would come under itself: A (row 2) → C "
    "(row 4) → B (row 3) → A" },
  { "ambiguous", "Name,Parent\n1,A\nA,\nA,",
    "list, row 2: The parent “A” is ambiguous: it could be row 3 or row 4. Put this row below its "
    "parent, or give the rows ids" },
  { "bad-count", "Name,Count\n\nA,1.000",
    "list, row 3: Count: “1.000” is not a whole number from 0 to 10000" },
  { "open-quote", "Name,Parent\n\"A,\nB,A\n",
    "list: In row 2, a quotation mark opens a cell and none closes it" },
  { "only-header", "Name,Parent\n",
    "list: No units were found: no row has a name. Say which column holds the names" },
};

static void
test_case (gconstpointer data)
{
  const Case *each = data;
  g_auto (Imported) imported = import_text (each->text, MC);

  assert_forces (&imported, each->forces);
  if (each->note != NULL)
    assert_contains (imported.notes, each->note);
}

static void
test_echelon_marks (void)
{
  g_auto (Imported) imported = import_text ("Name,Size\nA,XX\nB,II\nC,huge", MC);

  assert_attribute (&imported, "a", "echelon", "division");
  assert_attribute (&imported, "b", "echelon", "battalion");
  assert_contains (imported.notes, "Orderly knows: huge (row 4)");
}

static void
test_wide_encodings (void)
{
  static const char *const encodings[] = { "UTF-16", "UTF-16LE", "UTF-16BE",
                                           "UTF-32", "UTF-32LE", "UTF-32BE" };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings); i++)
    {
      gsize size = 0;
      char *text = g_convert (CLEAN, -1, encodings[i], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (text, size);
      g_auto (Imported) imported = import_bytes (bytes, MC);

      assert_forces (&imported, FORCES);
    }
}

static void
test_colour_codes (void)
{
  g_autoptr (GString) text = g_string_new ("\033[1;31m" CLEAN "\033[m");
  g_auto (Imported) table = { 0 };
  g_auto (Imported) list = import_text ("1st Bn\n\033[32m  A Coy\033[0m\033", MC);

  g_string_replace (text, ",", "\033[0m\033[K,\033[38:5:2m", 0);
  table = import_text (text->str, MC);
  assert_forces (&table, FORCES);
  assert_attribute (&list, "a-coy", "name", "A Coy");
}

static void
test_attributes (void)
{
  g_auto (Imported) imported =
      import_text ("Name;Size;Type;Count;Radio;Traits;Spieler;Gap (km);Supports;Hidden\n"
                   "A;Coy;Heavy support;2;Short range;hmg;Ann;1,5;b;ja\n"
                   "B;;Tanks;1;yes\nC;;bare;1;\n",
                   MC);

  assert_attribute (&imported, "a", "echelon", "company");
  assert_attribute (&imported, "a", "player", "Ann");
  assert_attribute (&imported, "a", "gap", "1500");
  assert_attribute (&imported, "a", "supports", "b");
  assert_attribute (&imported, "a", "hidden", "yes");
  assert_attribute (&imported, "a-1", "commander", "yes");
  assert_attribute (&imported, "a-1", "radio", "short");
  assert_attribute (&imported, "a-1", "gap", "0");
  assert_attribute (&imported, "a-2", "radio", "none");
  assert_attribute (&imported, "a-2", "type", "heavy-support");
  assert_attribute (&imported, "a-2", "traits", "hmg");
  assert_attribute (&imported, "b-1", "type", "afv");
  assert_attribute (&imported, "b-1", "radio", "long");
  assert_attribute (&imported, "c-1", "radio", "none");
}

static void
test_correcting_the_guess (void)
{
  const OrderlyRules *rules = orderly_registry_find (MC, NULL);
  g_autoptr (OrderlyImport) import =
      start_import ("Name,Callsign,Boss,Player\nFirst,A,,Ann\nSecond,B,A,Bob");
  g_auto (Imported) imported = { 0 };

  g_assert_cmpstr (orderly_import_get_format (import, 0), ==, "CSV table");
  g_assert_cmpuint (orderly_import_count_columns (import, 0), ==, 4);
  g_assert_cmpstr (orderly_import_get_header (import, 0, 2), ==, "Boss");
  g_assert_cmpstr (orderly_import_get_example (import, 0, 2), ==, "A");
  g_assert_cmpint (orderly_import_get_role (import, 0, 2, rules), ==, ORDERLY_ROLE_IGNORED);
  g_assert_cmpint (orderly_import_get_role (import, 0, 3, rules), ==, ORDERLY_ROLE_ATTRIBUTE);

  orderly_import_set_role (import, 0, 1, ORDERLY_ROLE_NAME);
  orderly_import_set_role (import, 0, 2, ORDERLY_ROLE_PARENT);
  orderly_import_set_role (import, 0, 3, ORDERLY_ROLE_IGNORED);
  g_assert_cmpint (orderly_import_get_role (import, 0, 0, rules), ==, ORDERLY_ROLE_IGNORED);

  imported = build_import (import, MC);
  assert_forces (&imported, "Blue{A[A HQ]{B[B HQ]}} Red");
  assert_attribute (&imported, "a", "player", "");
}

static void
test_joining (void)
{
  g_autoptr (OrderlyImport) import = start_import ("Name\nA");
  g_auto (Imported) imported = { 0 };

  orderly_import_set_joining (import, TRUE);
  imported = build_import (import, MC);
  assert_forces (&imported, "Blue{A[A HQ]}");
  assert_lacks (imported.notes, "side");
}

static void
test_cancelling (void)
{
  g_autoptr (OrderlyImport) import = start_import (CLEAN);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (
      orderly_import_build (import, orderly_registry_find (MC, NULL), NULL, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/tables/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/tables/wide-encodings", test_wide_encodings);
  g_test_add_func ("/tables/colour-codes", test_colour_codes);
  g_test_add_func ("/tables/attributes", test_attributes);
  g_test_add_func ("/tables/correcting-the-guess", test_correcting_the_guess);
  g_test_add_func ("/tables/joining", test_joining);
  g_test_add_func ("/tables/cancelling", test_cancelling);
  g_test_add_func ("/tables/echelon-marks", test_echelon_marks);
  return g_test_run ();
}
