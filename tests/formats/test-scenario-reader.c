#include "orderly-files.h"
#include "orderly-names.h"
#include "orderly-scenario.h"
#include "test-game.h"

#define ROOT "<scenario version='1' rules='mission-command'"

/* Puts @tags in line 3. */
#define IN_A_SIDE(tags) ROOT ">\n<side id='blue'>\n" tags "\n</side></scenario>"
#define IN_A_UNIT(tags) ROOT ">\n<side id='blue'><unit id='a'>\n" tags "\n</unit></side></scenario>"

typedef struct
{
  const char *name;
  const char *xml;
  int line;
  const char *cause;
} Fault;

static const Fault faults[] = {
  { "empty", "", 1, "empty" },
  { "not-xml", "name,parent\nA,B\n", 1, "does not begin with a tag" },
  { "truncated", ROOT ">\n<side id='blue'>\n<unit id='a'", 3, "ends too soon" },
  { "truncated-in-a-value", ROOT ">\n<side id='bl", 2, "ends too soon" },
  { "truncated-between-tags", ROOT ">\n<side id='blue'>", 2, "ends too soon" },
  { "unclosed-tag", IN_A_SIDE ("<unit id='a'>"), 4, "<unit> from line 3 is still open" },
  { "closed-in-capitals", IN_A_SIDE ("<unit id='a'></Unit>"), 3, "the same capitals as <unit>" },
  { "unended-tag", IN_A_SIDE ("<unit id='a'\n<unit id='b'/>"), 4, "lacks its closing “>”" },
  { "no-quotes", IN_A_SIDE ("<unit id=a/>"), 3, "straight quotation marks" },
  { "curly-quotes", IN_A_SIDE ("<unit id=“a”/>"), 3, "straight quotation marks" },
  { "open-quote", IN_A_SIDE ("<unit id='a/>\n<unit/>"), 4, "lacks its closing quotation mark" },
  { "inner-quote", IN_A_SIDE ("<unit name='O'Brien'/>"), 3, "within the value" },
  { "no-value", IN_A_SIDE ("<unit id='a' hidden/>"), 3, "needs a value" },
  { "same-attribute", IN_A_SIDE ("<unit id='a' id='b'/>"), 3, "same attribute twice" },
  { "html-entity", IN_A_SIDE ("<unit name='a&nbsp;b'/>"), 3, "Type the character itself" },
  { "less-than", IN_A_UNIT ("<order>If < 3</order>"), 3, "written as “&lt;”" },
  { "dashes-in-comment", IN_A_SIDE ("<!-- a -- b -->"), 3, "cannot hold “--”" },
  { "open-comment", "<scenario>\n<!-- a </scenario>", 2, "lacks its closing “-->”" },
  { "late-declaration", "<!-- a -->\n<?xml version='1.0'?><scenario/>", 2, "must be the first" },
  { "after-the-end", "<scenario/>\n<side/>", 2, "more after the closing tag" },
  { "attribute-of-text", IN_A_UNIT ("<order to='b'>Go</order>"), 3, "<order> holds only text" },
  { "version-in-words", "<scenario version='one' rules='wbts'/>", 1, "“one” is not a version" },
  { "part-version", "<scenario version='1.5' rules='wbts'/>", 1, "“1.5” is not a version" },
  { "namespace", "<scenario xmlns='urn:a' version='1' rules='wbts'/>", 1, "Take out the “xmlns”" },
  { "ampersand-in-a-word", IN_A_SIDE ("<unit name='A&SH'/>"), 3, "&amp;" },
  { "other-root", "\n<roster/>", 2, "not a scenario" },
  { "doctype", "<!DOCTYPE scenario [<!ENTITY a 'b'>]>\n" ROOT "/>", 1, "DOCTYPE" },
  { "newer", "<scenario version='2' rules='mission-command'/>", 1, "newer Orderly" },
  { "unknown-rules", "<scenario version='1' rules='chess'/>", 1, "chess" },
  { "no-side", ROOT "/>", 1, "no <side>" },
  { "unknown-first-side", ROOT " first-side='green'>\n<side id='blue'/></scenario>", 1, "green" },
  { "bad-time", ROOT " start='dawn'>\n<side id='blue'/></scenario>", 1, "“dawn” is not a time" },
  { "bare-ampersand", IN_A_SIDE ("<unit name='A & B'/>"), 3, "&amp;" },

  { "unknown-tag", IN_A_SIDE ("<regiment/>"), 3,
    "<regiment> cannot be in <side>, which holds only: <briefing>, <unit>, <net>, <signal>" },
  { "element-in-a-side", IN_A_SIDE ("<element id='e'/>"), 3, "<element> cannot be in <side>" },
  { "tag-in-an-order", IN_A_UNIT ("<order><unit id='b'/></order>"), 3, "holds no tags" },
  { "record-of-play", IN_A_SIDE ("<message/>"), 3, "<message> cannot be in <side>" },
  { "second-scenario", IN_A_SIDE ("<scenario/>"), 3, "<scenario> cannot be in <side>" },
  { "loose-text", IN_A_UNIT ("Hold the farm"), 2, "loose text “Hold the farm”" },
  { "order-as-an-attribute", IN_A_SIDE ("<unit id='a' order='Hold'/>"), 3, "tag of its own" },
  { "attribute-twice", IN_A_SIDE ("<unit id='a' gap='1' Gap='2'/>"), 3, "“gap” twice" },
  { "count-of-units", IN_A_SIDE ("<unit id='a' count='2'/>"), 3, "“count” is not one of its" },
  { "no-version", "<scenario rules='mission-command'/>", 1, "lacks the attribute “version”" },
  { "event-with-no-turn", ROOT "><side id='a'/>\n<event name='Dusk'/></scenario>", 2,
    "<event> lacks the attribute “turn”" },
  { "no-rules", "<scenario version='1'/>", 1, "<scenario> lacks the attribute “rules”" },
  { "after-a-late-declaration", "\n<?xml version='1.0'?>\r" ROOT "/>", 3, "no <side>" },
  { "unknown-attribute", IN_A_UNIT ("<element id='e' raido='long'/>"), 3, "raido" },
  { "unknown-value", IN_A_UNIT ("<element id='e' radio='loud'/>"), 3,
    "“loud” is not one of: none, short, long" },
  { "unknown-trait", IN_A_UNIT ("<element id='e' traits='hmg brave'/>"), 3, "“brave”" },
  { "bad-distance", IN_A_UNIT ("<element id='e' gap='far'/>"), 3, "gap: “far” is not a distance" },
  { "no-name", IN_A_UNIT ("<element/>"), 3, "needs a name" },
  { "id-used-twice", IN_A_UNIT ("<element id='a'/>"), 3, "already used in line 2" },
  { "huge-count", IN_A_UNIT ("<element id='e' count='99999999999'/>"), 3, "limit of 10000" },
  { "two-orders", IN_A_UNIT ("<order>A</order>\n<order>B</order>"), 4, "Only one <order>" },
  { "supports-itself", IN_A_SIDE ("<unit id='a' supports='a'/>"), 3, "itself" },
  { "unknown-member", IN_A_SIDE ("<net id='n' members='ghost'/>"), 3, "“ghost”" },
};

static void
test_fault (const void *data)
{
  const Fault *fault = data;
  g_autofree char *path = write_scratch ("bad.xml", fault->xml);
  g_autofree char *place = g_strdup_printf ("%s, line %d: ", path, fault->line);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) game = orderly_files_read_scenario (path, &error);

  g_assert_null (game);
  assert_contains (error->message, place);
  assert_contains (error->message + strlen (place), fault->cause);
}

static void
test_spellings_that_people_use (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "\xef\xbb\xbf" IN_A_UNIT ("<order>\r\n  Hold the\r\n  farm\r\n</order>"
                                "<element name=' HQ ' radio='Long' phone='TRUE' gap='0,5 km'/>"));

  expect (game, "units.a.order", "\"Hold the farm\"");
  expect (game, "elements.hq.radio", "\"long\"");
  expect (game, "elements.hq.phone", "true");
  expect (game, "elements.hq.gap", "500");
}

static void
test_a_declared_encoding_is_followed (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<?xml version='1.0' encoding='ISO-8859-1'?>" IN_A_SIDE ("<unit id='m' name='M\xfcller'/>"));

  expect (game, "units.m.name", "\"Müller\"");
}

static void
test_names_and_values_in_any_case_and_spacing (void)
{
  g_autoptr (OrderlySession) game = start_game_from_xml (
      "<Scenario Version='1.0' RULES='Mission Command' First_Side='RED'><SIDE id='blue'>\u00a0"
      "<Unit ID='a' Terrain='Open\u2011Woods' gap='1\u202f200 metres' "
      "situation=''><ORDER>Hold</ORDER>"
      "<Element Name='\u200bBig Gun' count='2,0' traits='Very Heavy, indirect only' "
      "at='\u2212250;0,5km'/>"
      "</Unit><net id='n' members='big gun 2, big-gun-1'/></SIDE><side id='red'/></Scenario>");

  expect (game, "side", "\"red\"");
  expect (game, "units.a.terrain", "\"open-woods\"");
  expect (game, "units.a.gap", "1200");
  expect (game, "units.a.order", "\"Hold\"");
  expect (game, "elements.big-gun-2.name", "\"Big Gun 2\"");
  expect (game, "elements.big-gun-2.traits", "[\"indirect-only\", \"very-heavy\"]");
  expect (game, "elements.big-gun-2.at", "[-250, 500]");
  expect (game, "nets.n.members", "[\"big-gun-2\", \"big-gun-1\"]");
}

static void
test_an_editor_may_change_the_encoding (void)
{
  static const char *const encodings[] = { "UTF-8",  "WINDOWS-1252", "UTF-16",  "UTF-16BE",
                                           "UTF-32", "UTF-32LE",     "UTF-32BE" };
  static const char *const texts[] = {
    "<?xml version='1.0' encoding='UTF-8'?>" IN_A_SIDE ("<unit id='m' name='Müller’s'/>"),
    "<?xml version='1.0' encoding='utf-16'?>" IN_A_SIDE ("<unit id='m' name='Müller’s'/>"),
    IN_A_SIDE ("<unit id='m' name='Müller’s'/>"),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (encodings) * G_N_ELEMENTS (texts); i++)
    {
      gsize size = 0;
      char *saved = g_convert (texts[i % G_N_ELEMENTS (texts)], -1,
                               encodings[i / G_N_ELEMENTS (texts)], "UTF-8", NULL, &size, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new_take (saved, size);
      g_autoptr (GError) error = NULL;
      g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (bytes, "saved.xml", &error);

      g_assert_no_error (error);
      g_assert_cmpstr (orderly_game_find_id (game, "m")->name, ==, "Müller’s");
    }
}

static void
test_an_attribute_may_name_what_follows_it (void)
{
  g_autoptr (OrderlySession) game =
      start_game_from_xml (IN_A_SIDE ("<unit name='B' supports='b'/><unit id='b' name='Other'/>"));

  expect (game, "units.b-2.supports", "\"b\"");
}

static void
test_markup_in_a_name_is_only_text (void)
{
  g_autoptr (OrderlySession) game =
      start_game_from_xml (IN_A_SIDE ("<unit id='a' name='\"A\" Sqn &lt;HQ&gt; &amp; 4/7 RDG'/>"));

  expect (game, "units.a.name", "\"\\\"A\\\" Sqn <HQ> & 4/7 RDG\"");
}

static void
test_shipped_scenario (const void *path)
{
  g_autofree char *xml = read_text (path);
  g_autoptr (OrderlySession) game = start_game_from_xml (xml);

  for (int i = 0; i < 20 && orderly_clock_get_turn (orderly_session_get_game (game)) == 1; i++)
    play (game, "force next", NULL);
  expect (game, "turn", "2");
}

int
main (int argc, char **argv)
{
  g_autoptr (GPtrArray) shipped = list_source_files ("scenarios", ".xml");

  init_tests (&argc, &argv);
  g_test_add_func ("/scenario-reader/spellings-that-people-use", test_spellings_that_people_use);
  g_test_add_func ("/scenario-reader/any-case-and-spacing",
                   test_names_and_values_in_any_case_and_spacing);
  g_test_add_func ("/scenario-reader/an-editor-may-change-the-encoding",
                   test_an_editor_may_change_the_encoding);
  g_test_add_func ("/scenario-reader/a-declared-encoding-is-followed",
                   test_a_declared_encoding_is_followed);
  g_test_add_func ("/scenario-reader/an-attribute-may-name-what-follows-it",
                   test_an_attribute_may_name_what_follows_it);
  g_test_add_func ("/scenario-reader/markup-in-a-name-is-only-text",
                   test_markup_in_a_name_is_only_text);
  for (gsize i = 0; i < G_N_ELEMENTS (faults); i++)
    {
      g_autofree char *name = g_strconcat ("/scenario-reader/fault/", faults[i].name, NULL);

      g_test_add_data_func (name, &faults[i], test_fault);
    }
  for (guint i = 0; i < shipped->len; i++)
    {
      g_autofree char *name =
          g_strconcat ("/scenario-reader/shipped", strrchr (shipped->pdata[i], '/'), NULL);

      g_test_add_data_func (name, shipped->pdata[i], test_shipped_scenario);
    }
  return g_test_run ();
}
