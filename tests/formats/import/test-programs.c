/* The files of other programs, and the limits on any file. */

#include "imports.h"

#include "orderly-decode.h"
#include "orderly-source.h"
#include "test-cli.h"

#define ODS(tables)                                                                                \
  "<o:document-content xmlns:o='o' xmlns:t='t' xmlns:x='x'><o:body><o:spreadsheet>" tables         \
  "</o:spreadsheet></o:body></o:document-content>"
#define CELL(text) "<t:table-cell><x:p>" text "</x:p></t:table-cell>"
#define ROW(cells) "<t:table-row>" cells "</t:table-row>"
#define INLINE(text) "<c t='inlineStr'><is><t>" text "</t></is></c>"

static const char roster[] =
    "<?xml version='1.0' encoding='ISO-8859-1'?><roster name='Raid' "
    "xmlns='http://example.org/roster'><forces>"
    "<force name='Host'><selections>"
    "<selection name='Battle Size' type='upgrade' number='1'><selections><selection name='2000 "
    "Points' type='upgrade'/></selections></selection>"
    "<selection name='Chief' customName='Ulf &amp; Co' type='upgrade' number='1'>"
    "<categories><category name='Hero of Note' primary='true'/></categories><selections>"
    "<selection name='Ulf' type='model' number='1'><profiles><profile typeName='Hero'/></profiles>"
    "<selections><selection name='Axe' type='upgrade' number='1'/></selections></selection>"
    "<selection name='Warband' type='upgrade' number='2'><selections>"
    "<selection name='\xe2\x80\x83Thrall' type='model' "
    "number='2'/></selections></selection></selections></selection>"
    "<selection name='Wolves' type='unit' number='1'><selections><selection name='3 Wolves' "
    "type='upgrade' number='1'/></selections></selection>"
    "</selections><forces><force name='Allies'><selections><selection name='Giant' type='model' "
    "number='1'/>"
    "</selections></force></forces></force></forces></roster>";

#define RAID                                                                                       \
  "{Host[Host HQ]{Ulf & Co[Ulf]{Warband[Thrall 1, Thrall 2]}; Wolves[Wolves 1, Wolves 2, Wolves "  \
  "3]; Allies[Allies HQ]{Giant[Giant]}}}"

static void
test_xlsx (void)
{
  g_autoptr (GBytes) bytes = make_zip (WORDS (
      "xl/workbook.xml",
      "<workbook xmlns:r='r'><sheets><sheet name='Notes' r:id='n'/><sheet name='Blue' r:id='b'/>"
      "<sheet name='Red' r:id='r'/><sheet name='Old' state='hidden' r:id='o'/></sheets></workbook>",
      "xl/_rels/workbook.xml.rels",
      "<Relationships><Relationship Id='n' Target='n.xml'/><Relationship Id='o' Target='o.xml'/>"
      "<Relationship Id='b' Target='worksheets/B.xml'/><Relationship Id='r' "
      "Target='/xl/r.xml'/></Relationships>",
      "xl/sharedStrings.xml",
      "<sst><si><t>Battalion</t></si><si><r><t>Com</t></r><r><t>pany</t></r><rPh><t>x</t></rPh></"
      "si>"
      "<si><t>Count</t></si><si><t>A_x000D_&amp;B</t></si></sst>",
      "xl/n.xml", "<worksheet><row>" INLINE ("Bring dice") "</row></worksheet>", "xl/o.xml",
      "<worksheet><row>" INLINE ("Name") "</row><row>" INLINE ("Gone") "</row></worksheet>",
      "xl/worksheets/B.xml",
      "<worksheet><sheetData><row r='3'><c r='B3' t='s'><v>0</v></c><c r='D3' t='s'><v>1</v></c><c "
      "r='AA3' t='s'><v>2</v></c></row>"
      "<row r='4'><c r='B4'><v>1.0</v></c><c r='D4' t='s'><v>3</v></c><c "
      "r='AA4'><f>1+1</f><v>1.9999999999999998</v></c></row>"
      "<row r='5'><c r='B5' s='1'/><c r='D5' "
      "t='str'><v>C</v></c></row></sheetData><mergeCells><mergeCell "
      "ref='B4:B5'/></mergeCells></worksheet>",
      "xl/r.xml",
      "<worksheet><row>" INLINE ("Name") "</row><row>" INLINE ("Z") "</row></worksheet>"));
  g_auto (Imported) imported = import_bytes (bytes, MC);

  assert_forces (&imported, "Blue{1[1 HQ]{A &B[A &B 1, A &B 2]; C[C HQ]}} Red{Z[Z HQ]}");
  assert_contains (imported.notes, "no known header: Notes; Old");
  assert_lacks (imported.notes, "blank cell");
}

static void
test_ods (void)
{
  /* clang-format off */
  g_autoptr (GBytes) bytes = make_zip (WORDS (
      "mimetype", "application/vnd.oasis.opendocument.spreadsheet", "content.xml",
      ODS ("<t:table t:name='Forces'>"
           ROW (CELL ("Side") "<t:table-cell t:number-columns-repeated='2'/>" CELL ("Name") CELL ("Count"))
           ROW ("<t:table-cell t:number-rows-spanned='3'><x:p>Green</x:p></t:table-cell>"
                "<t:table-cell t:number-columns-repeated='2'/>"
                "<t:table-cell><o:annotation><x:p>Mind</x:p></o:annotation>"
                "<x:p>A<x:s/><x:span>Coy</x:span></x:p></t:table-cell>"
                "<t:table-cell o:value='2'><x:p>2 stands</x:p></t:table-cell>")
           "<t:table-row t:number-rows-repeated='2'>"
           "<t:covered-table-cell t:number-columns-repeated='3'/>" CELL ("B") "</t:table-row>"
           "<t:table-row t:number-rows-repeated='1048570'>"
           "<t:table-cell t:number-columns-repeated='16384'/></t:table-row></t:table>")));
  /* clang-format on */
  g_auto (Imported) imported = import_bytes (bytes, MC);

  assert_forces (&imported, "Green{A Coy[A Coy 1, A Coy 2]; B[B HQ]; B[B HQ]} Red");
  assert_lacks (imported.notes, "name no side");
}

static void
test_outline_in_a_sheet (void)
{
  g_autoptr (GBytes) bytes = make_zip (WORDS (
      "content.xml", ODS ("<t:table>" ROW (CELL ("A Company"))
                              ROW ("<t:table-cell/>" CELL ("bare") CELL ("2")) "</t:table>")));
  g_auto (Imported) imported = import_bytes (bytes, MC);

  assert_forces (&imported, "Blue{A Company[bare 1, bare 2]} Red");
}

static void
test_orbat_mapper (void)
{
  g_auto (Imported) imported =
      import_text ("{\"name\": \"Ford\", \"sides\": [{\"name\": \"West\", \"groups\": [{\"name\": "
                   "\"G\", \"subUnits\": ["
                   "{\"name\": \"X\", \"sidc\": \"10031000181211000000\", \"subUnits\": "
                   "[{\"name\": 1, \"sidc\": \"10031000161205000000\"}, {\"shortName\": \"Y\"}]}]},"
                   "{\"name\": \"H\", \"units\": [{\"name\": \"Old\", \"sidc\": "
                   "\"SFGPUCI----E---\", \"subUnits\": null}]}]},"
                   "{\"name\": \"East\", \"subUnits\": [{\"name\": \"X\"}]}, {\"name\": "
                   "\"Nobody\", \"groups\": []}]}",
                   MC);

  assert_forces (&imported, "West{X[X HQ]{1[1 1]; Y[Y HQ]}; Old[Old HQ]} East{X[X HQ]} Nobody");
  assert_attribute (&imported, "x", "echelon", "brigade");
  assert_attribute (&imported, "old", "echelon", "company");
  assert_attribute (&imported, "1-1", "type", "afv");
}

static void
test_roster (void)
{
  g_autoptr (GBytes) zipped = make_zip (WORDS ("Another name.ros", roster));
  g_autoptr (OrderlyImport) import = start_import (roster);
  g_auto (Imported) imported = { 0 };

  g_assert_true (orderly_import_add_bytes (import, zipped, "second", NULL, NULL));
  imported = build_import (import, MC);
  assert_forces (&imported, "Raid" RAID " Raid 2" RAID);
  assert_attribute (&imported, "ulf", "type", "command");
  assert_contains (imported.notes, "not troops: Battle Size");
}

static void
test_roster_of_upgrades (void)
{
  g_auto (Imported) imported = import_text (
      "<roster name='R'><force name='F'>"
      "<selection name='Bonus' type='upgrade'><cost name='CP' value='3.0'/></selection>"
      "<selection name='25 pdr' type='upgrade'><selection name='Veteran' type='upgrade'><cost "
      "name='pts' value='80.0'/></selection></selection>"
      "<selection name='Matilda' type='upgrade'><profile typeName='Tank Unit'/></selection>"
      "<selection name='Levy' type='unit'>"
      "<selection name='Serf' type='upgrade' number='2'><profile typeName='Unit'/></selection>"
      "<selection name='Serf' type='model'/>"
      "<selection name='Drum' type='upgrade'><profile typeName='Unit Abilities'/></selection>"
      "</selection></force></roster>",
      MC);

  assert_forces (&imported,
                 "R{F[F HQ]{25 pdr[25 pdr]; Matilda[Matilda]; Levy[Serf 1, Serf 2, Serf 3]}} Red");
  assert_contains (imported.notes, "not troops: Bonus");
}

static void
test_orbat_leftovers (void)
{
  g_auto (Imported) imported =
      import_text ("{\"sides\": [{\"name\": \"N\", \"units\": [{\"rootUnitName\": \"HQ\"}], "
                   "\"groups\": [{\"subUnits\": [{\"name\": \"A\"}]}]}]}",
                   MC);

  assert_forces (&imported, "N{A[A HQ]} Red");
}

static void
test_indented_cells (void)
{
  g_autoptr (GBytes) xlsx =
      make_zip (WORDS ("xl/workbook.xml", "<workbook><sheet name='S'/></workbook>", "xl/styles.xml",
                       "<styleSheet><cellStyleXfs><xf/></cellStyleXfs><cellXfs><xf/><xf><alignment "
                       "indent='1'/></xf></cellXfs></styleSheet>",
                       "xl/worksheets/sheet1.xml",
                       "<worksheet><row>" INLINE ("Unit") "</row><row>" INLINE (
                           "A") "</row><row><c s='1'><f>1+1</f><v/></c></row></worksheet>"));
  g_autoptr (GBytes) ods = make_zip (
      WORDS ("content.xml",
             "<content><style name='in'><paragraph-properties "
             "margin-left='0.139in'/></style><spreadsheet><table>"
             "<table-row><table-cell><p>A</p></table-cell></table-row>"
             "<table-row><table-cell "
             "style-name='in'><p>B</p></table-cell></table-row></table></spreadsheet></content>"));
  g_auto (Imported) from_xlsx = import_bytes (xlsx, MC);
  g_auto (Imported) from_ods = import_bytes (ods, MC);

  assert_forces (&from_xlsx, "Blue{A[A HQ]{=1+1[=1+1 HQ]}} Red");
  assert_forces (&from_ods, "Blue{A[A HQ]{B[B HQ]}} Red");
}

static void
test_names_that_became_dates (void)
{
  g_autoptr (GBytes) xlsx = make_zip (
      WORDS ("xl/workbook.xml", "<workbook><sheet name='S'/></workbook>", "xl/styles.xml",
             "<styleSheet><numFmt numFmtId='164' formatCode='[$-409]m/d;@'/>"
             "<numFmt numFmtId='165' formatCode='[Red]0&quot; dead&quot;'/>"
             "<cellXfs><xf/><xf numFmtId='16'/><xf numFmtId='164'/><xf numFmtId='165'/></cellXfs>"
             "</styleSheet>",
             "xl/worksheets/sheet1.xml",
             "<worksheet><row><c t='str'><v>Name</v></c></row><row><c s='1'><v>45296</v></c></row>"
             "<row><c s='2'><v>45329</v></c></row><row><c s='3'><v>506</v></c></row></worksheet>"));
  g_autoptr (GBytes) ods = make_zip (
      WORDS ("content.xml", ODS ("<t:table><t:table-row><t:table-cell o:date-value='2024-01-05'>"
                                 "<x:p>5 Jan</x:p></t:table-cell></t:table-row></t:table>")));
  g_auto (Imported) from_xlsx = import_bytes (xlsx, "book-of-war");
  g_auto (Imported) from_ods = import_bytes (ods, "book-of-war");
  g_auto (Imported) from_csv = import_text ("Name\n2/7\n05-Jan\n1-Para\n07. Feb\n1/2/506", MC);

  assert_forces (&from_xlsx, "Blue{2024-01-05; 2024-02-07; 506 dead} Red");
  assert_contains (from_xlsx.notes, "type them again: 2024-01-05 (row 2); 2024-02-07 (row 3)\n");
  assert_contains (from_ods.notes, "type them again: 2024-01-05 (row 1)\n");
  assert_contains (from_csv.notes, "type them again: 05-Jan (row 3); 07. Feb (row 5)\n");
}

/* Each text has a fault at its end, which a reader that has stopped never reaches. */
static void
test_readers_stop (void)
{
  static const char *const texts[] = { "Name,Parent\nA,\n\"B", "A\n99999 x B", "<roster><force>",
                                       "sep=;\nA;B\n\"" };
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  g_cancellable_cancel (cancellable);
  g_cancellable_push_current (cancellable);
  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (texts[i], strlen (texts[i]));
      g_autoptr (GError) error = NULL;
      g_autoptr (OrderlySource) source = orderly_source_read (bytes, "list", NULL, NULL, &error);

      g_assert_null (source);
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    }
  g_cancellable_pop_current (cancellable);
}

static void
test_rules_without_subunits_or_elements (void)
{
  g_auto (Imported) models = import_text (roster, "book-of-war");
  g_auto (Imported) table = import_text ("Name,Parent,Class,Count,Will\nLeft,,,,\nOrcs,Left,light-"
                                         "infantry,2,3\nRight,,,,\nOrcs,Right,,,5",
                                         "book-of-war");

  assert_forces (&models, "Raid{Ulf & Co; Warband; Wolves; Giant} Red");
  assert_contains (models.notes, "was kept: Host; Allies");
  assert_forces (&table, "Blue{Orcs (Left) 1; Orcs (Left) 2; Orcs (Right)} Red");
  assert_attribute (&table, "orcs-left-2", "class", "light-infantry");
  assert_attribute (&table, "orcs-left-2", "will", "3");
  assert_attribute (&table, "orcs-right", "will", "5");
}

static void
test_other_files (void)
{
  g_autoptr (GBytes) zip = make_zip (WORDS ("a.ros", roster));
  g_autoptr (GBytes) cut = g_bytes_new_from_bytes (zip, 0, g_bytes_get_size (zip) / 2);
  g_autoptr (GBytes) document = make_zip (WORDS ("word/document.xml", "<a/>", "b", "c"));
  g_autoptr (GBytes) picture = g_bytes_new_static ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR", 16);

  assert_refused (cut, "damaged or cut short");
  assert_refused (document, "not a workbook");
  assert_refused (picture, "not text");
  assert_text_refused ("", "empty");
  assert_text_refused (" \n\n", "No units");
  assert_text_refused ("%PDF-1.4", "Copy its text");
  assert_text_refused ("<html/>", "web page");
  assert_text_refused ("<svg/>", "begins with <svg>");
  assert_text_refused ("<roster>\n<forces>", "line 2: The file ends too soon");
  assert_text_refused ("<!DOCTYPE roster [<!ENTITY a 'b'>]><roster name='&a;'/>", "DOCTYPE");
  assert_text_refused ("{\"sides\": [", "ends too soon");
  assert_text_refused ("{\n\"sides\" 1}", "line 2");
  assert_text_refused ("{\"a\": 1}", "not from ORBAT Mapper");
}

static void
assert_repeat_refused (const char *start, const char *part, int count, const char *reason)
{
  g_autoptr (GString) text = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append (text, part);
  assert_text_refused (text->str, reason);
}

static void
test_limits (void)
{
  g_autofree char *spaces = g_strnfill (ORDERLY_MOST_BYTES + 1, ' ');
  g_autoptr (GBytes) bomb = make_zip (WORDS ("a.ros", spaces));
  g_autoptr (GBytes) repeats = make_zip (WORDS (
      "content.xml", ODS ("<t:table><t:table-row t:number-rows-repeated='999999999999'>" CELL (
                         "A") "</t:table-row></t:table>")));

  assert_text_refused (spaces, "limit of 64 MB");
  assert_refused (bomb, "unpacks to more than the limit of 64 MB");
  assert_refused (repeats, "limit of 250000 rows");
  assert_text_refused ("9999 x Corps\n 9999 x Division\n  9999 x afv",
                       "line 2: There are more than the limit of 500000");
  assert_text_refused ("A Company\n 99999999999999999999 x afv",
                       "line 2: The count is more than the limit of 10000");
  assert_repeat_refused ("Name,Parent\nA,", "é", 20000, "Row 2 has a cell longer than the limit");
  assert_repeat_refused ("Name,Parent\nA,", "é", 501, "row 2: A name is longer than the limit");
  assert_repeat_refused ("", "[", 100000, "nested deeper than the limit");
  assert_repeat_refused ("<roster>", "<force>", 100000, "nested deeper than the limit");
  assert_repeat_refused ("<roster ", "a='' ", 100000, "limit of 2000 attributes");
  assert_repeat_refused ("", "A\n", 250001, "limit of 250000 lines");
}

static void
test_depth (void)
{
  g_autoptr (GString) table = g_string_new ("Name,Parent\n");
  g_autoptr (GString) outline = g_string_new (NULL);
  g_auto (Imported) deepest = { 0 };

  for (int i = 1; i <= ORDERLY_MOST_LEVELS; i++)
    g_string_append_printf (table, "%d,%d\n", i, i - 1);
  deepest = import_text (table->str, MC);
  g_assert_nonnull (deepest.game);
  g_string_append (table, "Last,64");
  assert_text_refused (table->str, "row 66: Last lies deeper than the limit of 64 levels");

  for (int i = 0; i < 200; i++)
    g_string_append_printf (outline, "%*sA\n", i, "");
  assert_text_refused (outline->str, "deeper than the limit of 64 levels");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/programs/xlsx", test_xlsx);
  g_test_add_func ("/programs/ods", test_ods);
  g_test_add_func ("/programs/outline-in-a-sheet", test_outline_in_a_sheet);
  g_test_add_func ("/programs/orbat-mapper", test_orbat_mapper);
  g_test_add_func ("/programs/roster", test_roster);
  g_test_add_func ("/programs/rules-without-subunits-or-elements",
                   test_rules_without_subunits_or_elements);
  g_test_add_func ("/programs/other-files", test_other_files);
  g_test_add_func ("/programs/limits", test_limits);
  g_test_add_func ("/programs/depth", test_depth);
  g_test_add_func ("/programs/roster-of-upgrades", test_roster_of_upgrades);
  g_test_add_func ("/programs/orbat-leftovers", test_orbat_leftovers);
  g_test_add_func ("/programs/indented-cells", test_indented_cells);
  g_test_add_func ("/programs/names-that-became-dates", test_names_that_became_dates);
  g_test_add_func ("/programs/readers-stop", test_readers_stop);
  return g_test_run ();
}
