/* What each line became, and the umpire's corrections of it. */

#include "imports.h"

#include "orderly-registry.h"

#define LIST                                                                                       \
  "Our lists\n\nBritish\nA Company\n  1st Platoon\n    2 x Stoat\n  Total 4\nB Company\n  Rifles " \
  "(3)"
#define TABLE "Forces\nUnit,Parent,Count\nA,,1\nB,A,2\nTotal,,3"

static void
correct (OrderlyImport *import, int line, OrderlyLineKind kind, int level, int count)
{
  orderly_import_correct (import, &(OrderlyCorrection){ { .number = line }, kind, level, count });
}

static void
assert_reads (const OrderlyImport *import, const char *wanted)
{
  g_auto (Imported) imported = build_import (import, MC);
  g_autofree char *forces = summarise_forces (imported.game);

  g_assert_cmpstr (forces, ==, wanted);
}

/* Each line's number, its kind's initial, and a ? for a doubt. */
static void
assert_lines (const OrderlyImport *import, const char *wanted)
{
  g_autoptr (GPtrArray) lines = NULL;
  g_autoptr (OrderlyGame) game =
      orderly_import_preview (import, orderly_registry_find (MC, NULL), NULL, &lines, NULL, NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  g_assert_nonnull (game);
  for (guint i = 0; i < lines->len; i++)
    {
      const OrderlyImportLine *line = lines->pdata[i];

      g_string_append_printf (text, "%d%c%s ", line->reading.place.number,
                              "SUE-"[line->reading.kind], line -> is_doubt ? "?" : "");
    }
  g_assert_cmpstr (g_strchomp (text->str), ==, wanted);
}

static void
test_every_line_is_accounted_for (void)
{
  g_autoptr (OrderlyImport) list = start_import (LIST);
  g_autoptr (OrderlyImport) table = start_import (TABLE);

  assert_lines (list, "1- 3S 4U 5U 6E 7- 8U 9E?");
  assert_lines (table, "1- 2- 3U 4U 5-");
  correct (list, 9, ORDERLY_LINE_ELEMENT, 2, 3);
  assert_lines (list, "1- 3S 4U 5U 6E 7- 8U 9E");
}

static void
test_what_is_under_a_line_moves_with_it (void)
{
  g_autoptr (OrderlyImport) import = start_import (LIST);

  correct (import, 5, ORDERLY_LINE_UNIT, 1, 2);
  assert_reads (
      import,
      "British{A Company; 1st Platoon 1[2 Stoat]; 1st Platoon 2[2 Stoat]; B Company[Rifles (3)]}");
  correct (import, 5, ORDERLY_LINE_SIDE, 0, 1);
  assert_reads (import, "British{A Company} 1st Platoon{Stoat[2]; B Company[Rifles (3)]}");
}

static void
test_a_line_left_out_hands_nothing_to_a_neighbour (void)
{
  g_autoptr (OrderlyImport) import = start_import (LIST);

  correct (import, 8, ORDERLY_LINE_LEFT_OUT, 1, 1);
  assert_reads (import, "British{A Company{1st Platoon[2 Stoat]}; Rifles (3)[1]}");
  correct (import, 7, ORDERLY_LINE_ELEMENT, 3, 1);
  assert_reads (import, "British{A Company{1st Platoon[2 Stoat, Total 4]}; Rifles (3)[1]}");
}

static void
test_a_type_stays_with_its_line_through_an_edit (void)
{
  g_autoptr (OrderlyImport) import = start_import (LIST);
  g_auto (Imported) imported = { 0 };

  orderly_import_correct (
      import, &(OrderlyCorrection){ { .number = 6 }, ORDERLY_LINE_ELEMENT, 3, 4, .type = "afv" });
  g_assert_true (orderly_import_read_again (import, 0, "Hello all!\n" LIST, NULL, NULL, NULL));
  imported = build_import (import, MC);
  assert_attribute (&imported, "stoat-4", "type", "afv");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/corrections/every-line", test_every_line_is_accounted_for);
  g_test_add_func ("/corrections/moves", test_what_is_under_a_line_moves_with_it);
  g_test_add_func ("/corrections/left-out", test_a_line_left_out_hands_nothing_to_a_neighbour);
  g_test_add_func ("/corrections/edit", test_a_type_stays_with_its_line_through_an_edit);
  return g_test_run ();
}
