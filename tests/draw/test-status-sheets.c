/* The sheets are printed to PDF and read back as a reader would find them. */

#include "orderly-names.h"
#include "test-game.h"
#include "test-pdf.h"

static PopplerDocument *
print (OrderlySession *game, OrderlyAudience audience, OrderlyPaper paper)
{
  return pdf_print (game, (OrderlyPrintRequest){ ORDERLY_PRINT_STATUS,
                                                 orderly_paper_get_size (paper), audience });
}

static char *
read_sheets (OrderlySession *game, OrderlyAudience audience)
{
  g_autoptr (PopplerDocument) pdf = print (game, audience, ORDERLY_PAPER_A4);

  return pdf_read (pdf);
}

static const OrderlyThing *
find (OrderlySession *game, const char *id)
{
  return orderly_names_find (orderly_session_get_game (game), ORDERLY_WANT_ANY, id, NULL);
}

static char *
read_unit (OrderlySession *game, const char *id)
{
  return read_sheets (game, (OrderlyAudience){ .unit = orderly_thing_as_unit (find (game, id)) });
}

static void
test_a_sheet_holds_the_state_of_its_group (void)
{
  static const char *const parts[] = {
    "D Company",
    "Regiment",
    "2nd Battalion",
    "Player: West",
    "HOT",
    "Morale: Halted",
    "Casualties carried: 2",
    "Dig in",
    "Fire net",
    "Forward Observer",
    "Specialist",
    "Long radio",
    "Separated",
    "Suppressed",
    "1st action",
    "2nd action",
    "Turn 2",
  };
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *text = NULL;

  play (game, "order bn2 d 'Dig in'", "next", "next", "hot d", "morale d halt", "casualties d 2",
        "set d player=West", "gap d1 500m", "mark foo suppressed", NULL);
  text = read_unit (game, "d");
  for (gsize i = 0; i < G_N_ELEMENTS (parts); i++)
    assert_contains (text, parts[i]);
}

static void
test_a_sheet_holds_ground_plans_and_work (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("airborne");
  g_autofree char *company = NULL;
  g_autofree char *battery = NULL;

  play (game, "set gun-1 prepared=yes", "act foo register-fire target=Pillbox",
        "act gl-1 special name=Raft bounds=3", "next", NULL);
  company = read_unit (game, "glider");
  assert_contains (company, "Buildings, Medium structure, Low, River");
  assert_contains (company, "Foot: difficult going, obscured, good cover");
  assert_contains (company, "From turn 5: Leave the lock");
  assert_contains (company, "Special (Raft), 1 of 3 bounds");
  assert_lacks (company, "fog lifts");

  battery = read_unit (game, "bty");
  assert_contains (battery, "Yellow smoke (Coloured smoke): Cease fire");
  assert_contains (battery, "Ready to fire");
  assert_contains (battery, "Pillbox");
  assert_lacks (battery, "Green flare");
}

static void
test_reference_tables_have_the_last_page (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("airborne");
  g_autoptr (PopplerDocument) pdf = print (game, (OrderlyAudience){ 0 }, ORDERLY_PAPER_A4);
  g_autofree char *page = pdf_read_page (pdf, poppler_document_get_n_pages (pdf) - 1);

  assert_contains (page, "Laying out the table");
  assert_contains (page, "A steep, rocky embankment");
  assert_lacks (page, "|");
  assert_lacks (page, "1st action");
}

static void
test_a_sheet_holds_only_orders_that_have_arrived (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *text = NULL;

  play (game, "hot a", "order bn1 a Withdraw", "order div a Secret", "order bn1 bn1 Advance",
        "next", NULL);
  text = read_sheets (game, (OrderlyAudience){ .player = "North" });
  assert_contains (text, "Hold the orchard");
  assert_contains (text, "From turn 3: Withdraw");
  assert_contains (text, "As 1st Battalion: Advance");
  assert_lacks (text, "Secret");
}

static void
test_a_separated_element_keeps_its_old_order (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *text = NULL;

  play (game, "gap a1 900m", "order bn1 a Advance", "next", NULL);
  text = read_unit (game, "a");
  assert_contains (text, "A1 keeps its old order until a runner comes: Hold the orchard");
}

static void
test_sheets_are_for_a_side_a_player_or_a_unit (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autofree char *blue = NULL;
  g_autofree char *south = read_sheets (game, (OrderlyAudience){ .player = "south" });
  g_autofree char *battalion = read_unit (game, "bn2");

  play (game, "set r hidden=yes", "place r 0,0", "place a 50,0", NULL);
  blue =
      read_sheets (game, (OrderlyAudience){ .side = orderly_thing_as_side (find (game, "blue")) });
  assert_contains (blue, "Gun 1");
  assert_lacks (blue, "Kompanie");
  assert_contains (south, "Mortar 1");
  assert_lacks (south, "A HMG");
  assert_contains (battalion, "2 Troop");
  assert_lacks (battalion, "Mortar 1");
}

static void
test_names_print_in_any_script (void)
{
  static const char *const names[] = { "\"A\" Sqn <HQ> & 4/7 RDG", "Первая рота", "戦車中隊",
                                       "Λόχος" };
  g_autoptr (OrderlySession) game = start_game ("division");

  for (gsize i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_autofree char *command = g_strdup_printf ("set c name='%s'", names[i]);
      g_autofree char *text = NULL;

      play (game, command, NULL);
      text = read_unit (game, "c");
      assert_contains (text, names[i]);
    }
}

static void
check_forty_long_names (OrderlyPaper paper)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (PopplerDocument) pdf = NULL;

  for (int i = 1; i <= 40; i++)
    {
      g_autofree char *command = g_strdup_printf (
          "add element 'Head%02d Panzergrenadiersturmgeschützbegleitzug der schweren Kompanie "
          "Tail%02d' to r type=heavy-support radio=long phone=yes traits=hmg,engineer",
          i, i);

      play (game, command, NULL);
    }
  pdf = print (game, (OrderlyAudience){ .unit = orderly_thing_as_unit (find (game, "r")) }, paper);

  for (int i = 0; i < poppler_document_get_n_pages (pdf); i++)
    {
      g_autofree char *page = pdf_read_page (pdf, i);

      pdf_assert_layout (pdf, i, paper);
      assert_contains (page, i > 0 ? "1. Kompanie (continued)" : "1. Kompanie");
      assert_contains (page, "2nd action");
      g_string_append (text, page);
    }
  for (int i = 1; i <= 40; i++)
    {
      g_autofree char *head = g_strdup_printf ("Head%02d", i);
      g_autofree char *tail = g_strdup_printf ("Tail%02d", i);

      assert_contains (text->str, head);
      assert_contains (text->str, tail);
    }
  assert_lacks (text->str, "…");
}

static void
test_forty_long_names_fit_a4 (void)
{
  check_forty_long_names (ORDERLY_PAPER_A4);
}

static void
test_forty_long_names_fit_letter (void)
{
  check_forty_long_names (ORDERLY_PAPER_LETTER);
}

static void
test_small_groups_share_a_page_and_are_never_split (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<scenario version='1' rules='mission-command'><side id='s'>"
      "<unit id='p'><element name='Pike' count='3'/></unit>"
      "<unit id='q'><element name='Bow' count='4'/></unit>"
      "<unit id='r'><element name='Lance' count='25'/></unit></side></scenario>");
  g_autoptr (PopplerDocument) pdf = print (game, (OrderlyAudience){ 0 }, ORDERLY_PAPER_A4);
  g_autofree char *first = pdf_read_page (pdf, 0);
  g_autofree char *second = pdf_read_page (pdf, 1);

  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 2);
  assert_contains (first, "Pike 1");
  assert_contains (first, "Bow 4");
  assert_lacks (first, "Lance");
  assert_contains (second, "Lance 25");
}

static void
test_no_page_is_for_two_players (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (PopplerDocument) pdf = print (game, (OrderlyAudience){ 0 }, ORDERLY_PAPER_A4);

  g_assert_cmpint (poppler_document_get_n_pages (pdf), >=, 4);
  for (int i = 0; i < poppler_document_get_n_pages (pdf); i++)
    {
      g_autofree char *page = pdf_read_page (pdf, i);

      g_assert_cmpint (
          !!strstr (page, "North") + !!strstr (page, "South") + !!strstr (page, "Stab"), <=, 1);
      pdf_assert_layout (pdf, i, ORDERLY_PAPER_A4);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/status-sheets/a-sheet-holds-the-state-of-its-group",
                   test_a_sheet_holds_the_state_of_its_group);
  g_test_add_func ("/status-sheets/a-sheet-holds-only-orders-that-have-arrived",
                   test_a_sheet_holds_only_orders_that_have_arrived);
  g_test_add_func ("/status-sheets/a-separated-element-keeps-its-old-order",
                   test_a_separated_element_keeps_its_old_order);
  g_test_add_func ("/status-sheets/sheets-are-for-a-side-a-player-or-a-unit",
                   test_sheets_are_for_a_side_a_player_or_a_unit);
  g_test_add_func ("/status-sheets/a-sheet-holds-ground-plans-and-work",
                   test_a_sheet_holds_ground_plans_and_work);
  g_test_add_func ("/status-sheets/reference-tables-have-the-last-page",
                   test_reference_tables_have_the_last_page);
  g_test_add_func ("/status-sheets/names-print-in-any-script", test_names_print_in_any_script);
  g_test_add_func ("/status-sheets/forty-long-names-fit-a4", test_forty_long_names_fit_a4);
  g_test_add_func ("/status-sheets/forty-long-names-fit-letter", test_forty_long_names_fit_letter);
  g_test_add_func ("/status-sheets/small-groups-share-a-page-and-are-never-split",
                   test_small_groups_share_a_page_and_are_never_split);
  g_test_add_func ("/status-sheets/no-page-is-for-two-players", test_no_page_is_for_two_players);
  return g_test_run ();
}
