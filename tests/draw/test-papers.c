/* What each kind of paper says, and to whom. */

#include "orderly-names.h"
#include "orderly-plain.h"
#include "orderly-view-builder.h"
#include "test-game.h"
#include "test-pdf.h"

static const OrderlyThing *
find (OrderlySession *game, const char *id)
{
  return orderly_names_find (orderly_session_get_game (game), ORDERLY_WANT_ANY, id, NULL);
}

static OrderlyAudience
side (OrderlySession *game, const char *id)
{
  return (OrderlyAudience){ .side = orderly_thing_as_side (find (game, id)) };
}

static OrderlyAudience
unit (OrderlySession *game, const char *id)
{
  return (OrderlyAudience){ .unit = orderly_thing_as_unit (find (game, id)) };
}

/* Each of @parts must be in @text; or, if it begins with !, must not. */
static void
assert_parts (const char *text, const char *const *parts)
{
  for (; *parts != NULL; parts++)
    if (**parts == '!')
      assert_lacks (text, *parts + 1);
    else
      assert_contains (text, *parts);
}

static void
assert_paper (OrderlySession *game, OrderlyPrintRequest request, const char *const *parts)
{
  g_autoptr (PopplerDocument) pdf = pdf_print (game, request);
  g_autofree char *text = pdf_read (pdf);

  assert_parts (text, parts);
}

#define PARTS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define PAPER(kind, ...) ((OrderlyPrintRequest){ ORDERLY_PRINT_##kind, __VA_ARGS__ })
#define PLAYER(name) .audience = { .player = (name) }

static void
test_cards_are_four_to_a_page (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (PopplerDocument) pdf = pdf_print (game, PAPER (CARDS));

  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, 4);
  play (game, "hot a", "mark a2 suppressed", NULL);
  assert_paper (game, PAPER (CARDS, .audience = unit (game, "a")),
                PARTS ("A Company", "HOT", "Attack the farm", "A PIAT", "Suppressed", "Casualties",
                       "!B Company"));
}

static void
test_a_large_group_runs_on_to_another_card (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "add element Lance to r count=40", NULL);
  assert_paper (game, PAPER (CARDS, .audience = unit (game, "r")),
                PARTS ("(continued)", "Lance 20", "Lance 40"));
}

static void
test_a_slip_is_due_as_the_bound_closes (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  assert_paper (game, PAPER (SLIPS), PARTS ("no slips"));
  play (game, "order bn b ByRadio", "order bn c ByCourier", "order bn b Mistake", "cancel 3", NULL);
  assert_paper (
      game, PAPER (SLIPS, PLAYER ("Right flank")),
      PARTS ("ByRadio", "5th Battalion", "as this bound closes", "!ByCourier", "!Mistake"));
  assert_paper (game, PAPER (STATUS, PLAYER ("Right flank")), PARTS ("!ByRadio", "!ByCourier"));
  assert_paper (game, PAPER (ROSTER, PLAYER ("Right flank")), PARTS ("!Mail"));
  assert_paper (game, PAPER (ROSTER, .audience = side (game, "british")), PARTS ("Mail"));

  play (game, "next", "next", NULL);
  assert_paper (game, PAPER (SLIPS, PLAYER ("Right flank"), .is_only_changed = TRUE),
                PARTS ("ByCourier", "Turn 1 · 06:00", "Turn 2 · 06:10", "!ByRadio"));
}

static void
test_a_long_message_is_printed_whole (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (GString) command = g_string_new ("order bn b");

  for (int i = 1; i <= 900; i++)
    g_string_append_printf (command, " w%d.", i);
  play (game, command->str, "next", NULL);
  assert_paper (game, PAPER (SLIPS), PARTS ("w1.", "w450.", "w900."));
  assert_paper (game, PAPER (CARDS), PARTS ("w1.", "w450.", "w900."));
  assert_paper (game, PAPER (DEBRIEF), PARTS ("w1.", "w450.", "w900."));
}

/* The sender's papers are the same whether the courier is a turn away or has been and gone. */
static void
test_a_sender_is_not_told_of_arrival (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "order bn c ByCourier", "next", NULL);
  for (int round = 0; round < 2; round++)
    {
      for (OrderlyPrintKind kind = 0; kind <= ORDERLY_PRINT_NETS; kind++)
        assert_paper (game,
                      (OrderlyPrintRequest){ kind, PLAYER ("British CO"), .is_only_changed = TRUE },
                      round == 0 ? PARTS ("!ByCourier") : PARTS ("Nothing to print"));
      play (game, "next", "next", NULL);
    }
  expect (game, "units.c.order", "\"ByCourier\"");
}

static char *
write_plain (OrderlySession *game, OrderlyAudience audience)
{
  g_autoptr (OrderlyView) view =
      orderly_view_new (orderly_session_get_survey (game), &audience, ORDERLY_PLAIN_PARTS, NULL);

  return orderly_plain_write_status (view);
}

static void
test_a_hidden_unit_is_not_even_mentioned (void)
{
  const char *const *unseen =
      PARTS ("!Anti-tank", "!PaK", "!pak", "!Ambush", "!Hidden", "!Stay hidden");
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  OrderlyAudience british = side (game, "british");
  g_autofree char *json = NULL;
  g_autofree char *plain = NULL;

  play (game, "set stug supports=pak", "signal define Ambush flare Fire for pak", "next",
        "force report pak bn Tanks", "order kg pak Ambush", NULL);
  for (OrderlyPrintKind kind = 0; kind <= ORDERLY_PRINT_NETS; kind++)
    assert_paper (game, (OrderlyPrintRequest){ kind, .audience = british }, unseen);
  json = orderly_session_write_status (game, &british);
  plain = write_plain (game, british);
  assert_parts (json, unseen);
  assert_parts (plain, unseen);
  assert_lacks (plain, "groups done");
}

static void
test_a_name_in_an_order_hides_nothing (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *plain = NULL;

  play (game, "set pak name=Reserve", "order kg k1 Reserve your fire", NULL);
  plain = write_plain (game, side (game, "german"));
  assert_contains (plain, "Reserve your fire");
}

static void
test_only_the_umpire_has_message_numbers (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  OrderlyAudience british = side (game, "british");
  g_autofree char *json = NULL;
  g_autofree char *plain = NULL;

  play (game, "order kg k1 One", "order kg k2 Two", "order kg stug Three", "order bn b Advance",
        NULL);
  assert_paper (game, PAPER (SLIPS), PARTS ("Order 4"));
  assert_paper (game, PAPER (SLIPS, .audience = british),
                PARTS ("Advance", "!Order 4", "!Order 1"));
  json = orderly_session_write_status (game, &british);
  plain = write_plain (game, british);
  assert_parts (json, PARTS ("\"id\" : null", "\"ref\" : 1,", "!\"ref\" : 4"));
  assert_parts (plain, PARTS ("Order of turn 1, 5th Battalion → B Company", "!Order 4"));
}

/* A sent message keeps its ref, and no fate, when an older one comes in after it. */
static void
test_a_players_refs_never_change (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "order bn c ByCourier", "report c bn Quiet", NULL);
  for (int round = 0; round < 2; round++)
    {
      g_autofree char *json =
          orderly_session_write_status (game, &(OrderlyAudience){ .player = "Right flank" });
      g_autoptr (JsonNode) root = json_from_string (json, NULL);
      JsonArray *messages = json_object_get_array_member (json_node_get_object (root), "messages");
      JsonObject *report = json_array_get_object_element (messages, round);

      g_assert_cmpint (json_array_get_length (messages), ==, round + 1);
      g_assert_cmpint (json_object_get_int_member (report, "ref"), ==, 1);
      g_assert_true (json_object_get_null_member (report, "stage"));
      play (game, "next", "next", "next", "next", NULL);
    }
}

static void
test_a_sides_forecast_does_not_tell_the_weather_to_come (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  play (game, "gap c 2500m", "order bn c Slowly", NULL);
  before = write_plain (game, side (game, "british"));
  expect (game, "messages.1.arrives", "4");
  play (game, "schedule 2 weather fog", NULL);
  after = write_plain (game, side (game, "british"));
  g_assert_cmpstr (after, ==, before);
  expect (game, "messages.1.arrives", "6");
}

static void
test_a_name_that_both_sides_have_is_refused (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (GError) error = NULL;
  g_autofree char *plain = NULL;

  play (game, "set b k2 player=Sam", NULL);
  g_assert_null (orderly_printout_new (game, &PAPER (STATUS, PLAYER ("Sam")), &error));
  assert_contains (error->message, "Both British and German have a player called “Sam”");
  plain = write_plain (game, (OrderlyAudience){ .player = "Sam" });
  assert_parts (plain, PARTS ("!Company", "!Kompanie"));
}

static void
test_a_distorted_order_cannot_be_read (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<scenario version='1' rules='cwb-lim'><side id='s'><unit id='army' echelon='army' "
      "player='Lee'>"
      "<unit id='corps' echelon='corps' player='Hill'/></unit></side></scenario>");
  g_autofree char *json = NULL;
  g_autofree char *plain = NULL;

  play (game, "order army corps Charge travel=1 acceptance=-3", "next", "next", "next",
        "accept 1 roll=11", NULL);
  expect (game, "messages.1.state", "\"Dt\"");
  assert_paper (game, PAPER (SLIPS, PLAYER ("Hill")), PARTS ("Distorted", "!Charge"));
  json = orderly_session_write_status (game, &(OrderlyAudience){ .player = "Hill" });
  plain = write_plain (game, (OrderlyAudience){ .player = "Hill" });
  assert_lacks (json, "Charge");
  assert_parts (plain, PARTS ("too distorted", "!Charge"));
}

static void
test_a_hidden_unit_goes_to_its_player (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  assert_paper (game, PAPER (STATUS),
                PARTS ("Umpire’s copy", "Anti-tank Platoon", "Hidden", "!For the umpire only"));
  assert_paper (game, PAPER (STATUS, .audience = unit (game, "pak")),
                PARTS ("Secret", "PaK HQ", "!Umpire’s copy", "!StuG HQ"));
  play (game, "set pak player=Gunner", "next", "order kg pak Ambush", NULL);
  for (OrderlyPrintKind kind = ORDERLY_PRINT_STATUS; kind <= ORDERLY_PRINT_SLIPS; kind++)
    {
      assert_paper (game, (OrderlyPrintRequest){ kind, PLAYER ("Gunner") },
                    PARTS ("Secret", "Anti-tank", "Hidden"));
      assert_paper (game, (OrderlyPrintRequest){ kind, .is_for_each_player = TRUE },
                    PARTS ("Anti-tank", "Hidden"));
    }
  assert_paper (game, PAPER (STATUS, PLAYER ("German CO")),
                PARTS ("StuG HQ", "!Secret", "!PaK HQ"));
}

static void
test_each_player_has_pages_of_their_own (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (PopplerDocument) pdf = pdf_print (game, PAPER (CARDS, .is_for_each_player = TRUE));
  static const char *const readers[] = { "British CO", "British CO", "Right flank", "German CO",
                                         "Outposts" };

  g_assert_cmpint (poppler_document_get_n_pages (pdf), ==, G_N_ELEMENTS (readers));
  for (int i = 0; i < (int)G_N_ELEMENTS (readers); i++)
    {
      g_autofree char *page = pdf_read_page (pdf, i);

      assert_lacks (page, "Umpire");
      for (gsize j = 0; j < G_N_ELEMENTS (readers); j++)
        g_assert_cmpint (strstr (page, readers[j]) != NULL, ==,
                         g_str_equal (readers[i], readers[j]));
    }
}

static void
test_only_changed_groups_are_printed_again (void)
{
  for (OrderlyPrintKind kind = ORDERLY_PRINT_STATUS; kind <= ORDERLY_PRINT_CARDS; kind++)
    {
      g_autoptr (OrderlySession) game = start_shipped_game ("club");
      OrderlyPrintRequest pile = { kind, .is_for_each_player = TRUE, .is_only_changed = TRUE };

      assert_paper (game, (OrderlyPrintRequest){ kind }, PARTS ("B PIAT"));
      assert_paper (game, pile, PARTS ("A PIAT", "B PIAT"));
      play (game, "next", "next", NULL);
      pile.size = orderly_paper_get_size (ORDERLY_PAPER_LETTER);
      assert_paper (game, pile, PARTS ("Nothing has changed", "Turn 2"));
      play (game, "mark b1 suppressed", NULL);
      assert_paper (game, pile, PARTS ("B PIAT", "!A PIAT", "!German"));
      play (game, "undo", NULL);
      assert_paper (game, pile, PARTS ("B PIAT", "!Suppressed", "!A PIAT"));
    }
}

static gboolean
has_news (OrderlySession *game, OrderlyPrintKind kind, OrderlyAudience audience)
{
  OrderlyPrintRequest request = { kind, orderly_paper_get_size (ORDERLY_PAPER_A4), audience,
                                  .is_only_changed = TRUE };
  g_autoptr (OrderlyPrintout) printout = orderly_printout_new (game, &request, NULL);

  g_assert_nonnull (printout);
  g_assert_true (orderly_session_record_digests (game, printout->digests, NULL));
  return !printout->is_empty;
}

static void
test_no_reader_uses_up_anothers_changes (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "set b k2 player=Sam", "order bn b Ours", "next", "order kg k2 Theirs", "next", NULL);
  for (OrderlyPrintKind kind = ORDERLY_PRINT_STATUS; kind <= ORDERLY_PRINT_NETS; kind++)
    {
      const OrderlyAudience readers[] = {
        { 0 },
        side (game, "british"),
        unit (game, "b"),
        { side (game, "british").side, "Sam" },
        { side (game, "german").side, "Sam" },
      };

      for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
        g_assert_true (has_news (game, kind, readers[i]));
      for (gsize i = 0; i < G_N_ELEMENTS (readers); i++)
        g_assert_false (has_news (game, kind, readers[i]));
    }
}

static void
test_a_player_is_one_reader_alone_or_in_the_pile (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  OrderlyPrintRequest pile = PAPER (SLIPS, .is_for_each_player = TRUE, .is_only_changed = TRUE);

  play (game, "order bn b First", NULL);
  assert_paper (game, PAPER (SLIPS, .audience = side (game, "british")), PARTS ("First"));
  assert_paper (game, pile, PARTS ("First"));
  play (game, "order bn b Second", NULL);
  assert_paper (game, PAPER (SLIPS, PLAYER ("RIGHT FLANK"), .is_only_changed = TRUE),
                PARTS ("Second", "!First"));
  assert_paper (game, pile, PARTS ("no new slip"));
}

static void
test_chits_never_stop_in_silence (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("barrow-ford");
  const OrderlyThing *first = (const OrderlyThing *)orderly_game_get_first (
      orderly_session_get_game (game), &orderly_side_table);
  g_autofree char *id = g_strdup (first->id);
  g_autofree char *many = g_strdup_printf ("set side:%s orders=300", id);
  g_autofree char *too_many = g_strdup_printf ("set side:%s orders=5001", id);
  OrderlyPrintRequest request = PAPER (CHITS, orderly_paper_get_size (ORDERLY_PAPER_A4));
  g_autoptr (OrderlyPrintout) printout = NULL;
  g_autoptr (PopplerDocument) pdf = NULL;
  g_autofree char *text = NULL;
  int n_chits = 0;

  play (game, many, NULL);
  request.audience = side (game, id);
  pdf = pdf_print (game, request);
  text = pdf_read (pdf);
  for (const char *chit = text; (chit = strstr (chit, "Order")) != NULL; chit++)
    n_chits += !g_str_has_prefix (chit, "Orderly");
  g_assert_cmpint (n_chits, ==, 300);

  play (game, too_many, NULL);
  request.audience = side (game, id);
  printout = orderly_printout_new (game, &request, NULL);
  assert_contains (printout->remark, "Only 5000 of the 5001 “Order” chits");
}

static void
test_the_signals_diagram_gives_each_delay (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "gap c 2500m", "morale d retreat", NULL);
  assert_paper (game, PAPER (NETS, .audience = side (game, "british")),
                PARTS ("courier, 4 turns", "radio, 1 turn", "no link", "Supports B Company",
                       "Observer (A Company)", "!wire"));
  assert_paper (game, PAPER (NETS, PLAYER ("Right flank")),
                PARTS ("5th Battalion", "courier", "!4 turns", "!2500", "!Mortar", "!Fire net"));
}

static void
test_the_debrief_tells_what_happened (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "hot a", "order bn a Withdraw", "order bn b Advance", "order bn c Slowly",
        "act a1 shoot", "note Sandwiches", "next", "set c-hq radio=long", "gap c 100m",
        "force order k1 stug Charge", "mark k1-hq destroyed", "next", "next", "next", NULL);
  assert_paper (
      game, PAPER (DEBRIEF),
      PARTS ("Umpire’s copy", "1.0 turns", "2 turns (Order 1)", "Timeline", "Note: Sandwiches",
             "The umpire overrules", "Turn 1 · 06:00 · German bound", "Reached A Company (radio)",
             "Told to the group, which was hot", "Acted on, 2 turns after",
             "A Company was under its old order: “Attack the farm", "Turn 1: A1: Shoot",
             "It was lost with the station of 1. Kompanie", "keep them off the table", "PaK HQ"));
}

static OrderlySession *
start_twin_battalions (void)
{
  g_autoptr (GString) xml = g_string_new (
      "<scenario version='1' rules='mission-command'><side id='s'><unit id='top' name='Brigade' "
      "echelon='brigade'><element name='HQ' type='command' radio='long'/>");

  for (int i = 1; i <= 2; i++)
    g_string_append_printf (xml,
                            "<unit id='bn%d' name='Bn%d' echelon='battalion'><element name='HQ' "
                            "type='command' radio='long'/>"
                            "<unit id='a%d' name='A' echelon='company'><element name='HQ' "
                            "type='command' radio='long'/></unit>"
                            "<unit id='b%d' name='B' echelon='company'><element name='HQ' "
                            "type='command' radio='long'/></unit>"
                            "</unit>",
                            i, i, i, i);
  return start_game_from_xml (g_string_append (xml, "</unit></side></scenario>")->str);
}

static void
test_sisters_share_a_line (void)
{
  g_autoptr (OrderlySession) game = start_twin_battalions ();

  play (game, "order top top Advance", "next", "next", "next", NULL);
  assert_paper (game, PAPER (DEBRIEF),
                PARTS ("Reached Bn1 and Bn2 (radio).", "Reached A and B (Bn1) (radio).",
                       "Reached A and B (Bn2) (radio).", "A and B (Bn2): Acted on in turn"));
}

static void
test_namesakes_are_told_apart (void)
{
  g_autoptr (OrderlySession) game = start_twin_battalions ();

  play (game, "set a2 player=Ann", "set top supports=b1", NULL);
  assert_paper (game, PAPER (STATUS), PARTS ("SupportsB (Bn1)", "A and B (Bn2) (radio)"));
  assert_paper (game, PAPER (PACK, PLAYER ("Ann")), PARTS ("Your command: A (Bn2)"));
}

static void
test_the_debrief_has_overtaken_orders (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "gap c 2500m", "order bn c Slowly", "next", "next", "set c-hq radio=long",
        "order bn c Quickly", NULL);
  for (int i = 0; i < 6; i++)
    play (game, "next", NULL);
  assert_paper (game, PAPER (DEBRIEF),
                PARTS ("“Slowly”", "Order 2 got there first", "by a courier, who left in turn 1"));
}

static void
test_the_debrief_has_the_losses (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "hot a", "order bn1 a Hold", "order bn1 a Assault", "order bn1 c Hurry", "activate b",
        "casualties b 1", "casualties b 1", "next", "next", "next", "next", "next", "next", "next",
        "next", "morale b retreat", "order bn1 b Rally", "next", "next", "mark bn1-hq destroyed",
        NULL);
  assert_paper (game, PAPER (DEBRIEF),
                PARTS ("Turn 3: Order 2 replaced it at once", "old order: “Hold the orchard”",
                       "!old order: “Hold”",
                       "Turn 6: It was lost with the station of 1st Battalion",
                       "Casualties of B Company: 2 more, 2 in all", "!B Company is activated",
                       "2 casualties carried", "Groups wiped out", "1 of 23"));
}

static void
test_the_debrief_adds_up_casualties_while_an_order_waits (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");

  play (game, "order div b Hold", "casualties b 1", "casualties b 1", "casualties b 1", NULL);
  assert_paper (game, PAPER (DEBRIEF),
                PARTS ("Turn 1: Casualties of B Company: 3 more, 3 in all", "!1 more"));
}

static void
test_the_reference_has_the_house_rules (void)
{
  g_autoptr (OrderlySession) plain = start_game ("division");
  g_autoptr (OrderlySession) wbts = start_game ("river-line");
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<scenario version='1' rules='mission-command' voice-range='150' sister-requests='yes'>"
      "<description>Trapdoor</description><side id='s'><unit id='u'/></side></scenario>");

  assert_paper (plain, PAPER (REFERENCE),
                PARTS ("uses the usual figures", "3000 m", "!Umpire’s copy"));
  assert_paper (game, PAPER (REFERENCE),
                PARTS ("Reach of the voice", "150 m", "Requests may go between sister",
                       "!long-range radio", "!Trapdoor"));
  assert_paper (wbts, PAPER (REFERENCE), PARTS ("Dice in a risk roll", "!Leader casualty table"));
}

static void
test_a_reader_outlasts_a_reload (void)
{
  g_autoptr (OrderlySession) game = start_game ("division");
  g_autoptr (OrderlySession) other = open_game (orderly_session_get_path (game));
  const OrderlyThing *reader = orderly_game_find_id (orderly_session_get_game (game), "a");
  OrderlyPrintRequest request = { ORDERLY_PRINT_STATUS,
                                  .audience = { .side = orderly_thing_get_side (reader),
                                                .unit = orderly_thing_as_unit (reader) },
                                  .is_only_changed = TRUE };

  play (other, "set a name=Renamed", NULL);
  assert_paper (game, request, PARTS ("Renamed", "!B1"));
}

static void
test_a_pack_has_all_that_its_player_needs (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "mark d1 destroyed", NULL);
  assert_paper (game, PAPER (PACK, PLAYER ("Right flank")),
                PARTS ("A lane climbs", "The brigade cannot move", "You lead the right flank",
                       "Hold the crossroads", "Turn 12", "D1, D2, D3", "1st action",
                       "Signals: British", "The map", "Staying in command", "Written in turn",
                       "!You have the left", "!Kampfgruppe", "!Still hold", "!keep them off",
                       "!Destroyed"));
}

static void
test_the_map_has_what_its_reader_knows (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");

  play (game, "place b-hq 2000,1800", "place k1-hq 1800,500", "spot k1 by b as dug-in infantry",
        "report b bn Held up", NULL);
  assert_paper (game, PAPER (MAP, PLAYER ("Right flank")),
                PARTS ("B Company", "dug-in infantry", "!Kompanie", "!A Company"));
  assert_paper (game, PAPER (MAP, PLAYER ("British CO")), PARTS ("!B Company", "!dug-in"));
  play (game, "next", "next", NULL);
  assert_paper (game, PAPER (MAP, PLAYER ("British CO")),
                PARTS ("B Company, as of turn 1", "dug-in infantry", "!Kompanie"));
  assert_paper (game, PAPER (MAP), PARTS ("B Company", "1. Kompanie"));
}

static void
test_the_debrief_opens_with_the_result (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (PopplerDocument) pdf = NULL;
  g_autofree char *first = NULL;

  play (game, "set a player=Ann", "duplicate d", "achieve take-village", "finish A near thing",
        NULL);
  pdf = pdf_print (game, PAPER (DEBRIEF));
  first = pdf_read_page (pdf, 0);
  assert_parts (first, PARTS ("A near thing", "British, 2 of 3 points", "German, 0 of 3 points",
                              "Objective achieved by British", "!is now Ann", "!as a copy of"));
}

static void
test_a_formations_order_takes_as_long_as_its_last_group (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("tutorial");

  play (game, "order bn bn Advance for=all", "next", "next", "next", "next", "next", "next", NULL);
  expect (game, "units.a.acting-on", "\"Advance\"");
  assert_paper (game, PAPER (DEBRIEF), PARTS ("2 turns (Order 1)"));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/papers/cards-are-four-to-a-page", test_cards_are_four_to_a_page);
  g_test_add_func ("/papers/a-large-group-runs-on-to-another-card",
                   test_a_large_group_runs_on_to_another_card);
  g_test_add_func ("/papers/a-slip-is-due-as-the-bound-closes",
                   test_a_slip_is_due_as_the_bound_closes);
  g_test_add_func ("/papers/a-long-message-is-printed-whole", test_a_long_message_is_printed_whole);
  g_test_add_func ("/papers/a-sender-is-not-told-of-arrival", test_a_sender_is_not_told_of_arrival);
  g_test_add_func ("/papers/a-hidden-unit-is-not-even-mentioned",
                   test_a_hidden_unit_is_not_even_mentioned);
  g_test_add_func ("/papers/a-hidden-unit-goes-to-its-player",
                   test_a_hidden_unit_goes_to_its_player);
  g_test_add_func ("/papers/a-name-in-an-order-hides-nothing",
                   test_a_name_in_an_order_hides_nothing);
  g_test_add_func ("/papers/only-the-umpire-has-message-numbers",
                   test_only_the_umpire_has_message_numbers);
  g_test_add_func ("/papers/a-players-refs-never-change", test_a_players_refs_never_change);
  g_test_add_func ("/papers/a-sides-forecast-does-not-tell-the-weather-to-come",
                   test_a_sides_forecast_does_not_tell_the_weather_to_come);
  g_test_add_func ("/papers/a-name-that-both-sides-have-is-refused",
                   test_a_name_that_both_sides_have_is_refused);
  g_test_add_func ("/papers/a-distorted-order-cannot-be-read",
                   test_a_distorted_order_cannot_be_read);
  g_test_add_func ("/papers/each-player-has-pages-of-their-own",
                   test_each_player_has_pages_of_their_own);
  g_test_add_func ("/papers/only-changed-groups-are-printed-again",
                   test_only_changed_groups_are_printed_again);
  g_test_add_func ("/papers/the-signals-diagram-gives-each-delay",
                   test_the_signals_diagram_gives_each_delay);
  g_test_add_func ("/papers/the-debrief-tells-what-happened", test_the_debrief_tells_what_happened);
  g_test_add_func ("/papers/the-debrief-has-overtaken-orders",
                   test_the_debrief_has_overtaken_orders);
  g_test_add_func ("/papers/the-debrief-has-the-losses", test_the_debrief_has_the_losses);
  g_test_add_func ("/papers/the-debrief-adds-up-casualties-while-an-order-waits",
                   test_the_debrief_adds_up_casualties_while_an_order_waits);
  g_test_add_func ("/papers/the-reference-has-the-house-rules",
                   test_the_reference_has_the_house_rules);
  g_test_add_func ("/papers/a-reader-outlasts-a-reload", test_a_reader_outlasts_a_reload);
  g_test_add_func ("/papers/no-reader-uses-up-anothers-changes",
                   test_no_reader_uses_up_anothers_changes);
  g_test_add_func ("/papers/a-player-is-one-reader-alone-or-in-the-pile",
                   test_a_player_is_one_reader_alone_or_in_the_pile);
  g_test_add_func ("/papers/chits-never-stop-in-silence", test_chits_never_stop_in_silence);
  g_test_add_func ("/papers/a-pack-has-all-that-its-player-needs",
                   test_a_pack_has_all_that_its_player_needs);
  g_test_add_func ("/papers/the-map-has-what-its-reader-knows",
                   test_the_map_has_what_its_reader_knows);
  g_test_add_func ("/papers/the-debrief-opens-with-the-result",
                   test_the_debrief_opens_with_the_result);
  g_test_add_func ("/papers/a-formations-order-takes-as-long-as-its-last-group",
                   test_a_formations_order_takes_as_long_as_its_last_group);
  g_test_add_func ("/papers/sisters-share-a-line", test_sisters_share_a_line);
  g_test_add_func ("/papers/namesakes-are-told-apart", test_namesakes_are_told_apart);
  return g_test_run ();
}
