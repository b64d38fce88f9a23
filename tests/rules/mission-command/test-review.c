/* Slips in the set-up, and the thing that each leads to. */

#include "orderly-finding.h"
#include "test-game.h"

#define SOUND                                                                                      \
  "<scenario version='1' rules='mission-command'><side id='blue'><unit id='bn' "                   \
  "echelon='battalion'>"                                                                           \
  "<element id='bn-hq' type='command' radio='long'/>"                                              \
  "<unit id='a' echelon='company' gap='500'><element id='a-hq' type='command' radio='long'/>"      \
  "<element id='a1'/><element id='foo' traits='foo' radio='long'/>"                                \
  "<unit id='pl' echelon='platoon'><element id='pl1'/></unit></unit>"                              \
  "<unit id='bty' gap='5km'><element id='guns' traits='battery' radio='long'/></unit></unit>"      \
  "<net id='fire' members='foo guns'/></side></scenario>"

typedef struct
{
  const char *name;
  const char *command;
  const char *findings; /* a line for each, with the id of its thing */
} Slip;

static const Slip slips[] = {
  { "none", "note Nothing", "" },
  { "losses-are-no-slip", "mark a-hq foo destroyed", "" },
  { "jamming-is-no-slip", "jam fire", "" },
  { "a-telephone-will-do", "set a-hq radio=none phone=yes", "" },
  { "a-platoon-needs-no-commander", "duplicate pl1", "" },
  { "no-commander", "set a-hq type=bare", "a: a has no commander, so a-hq leads it\n" },
  { "hq-with-no-radio", "set bn-hq radio=none",
    "bn-hq: The HQ of bn has no radio or telephone, so its messages go by voice or courier\n" },
  { "radio-in-other-hands", "set a-hq radio=none",
    "a-hq: a-hq commands a but has no radio. That of foo is not used for the unit's messages\n" },
  { "platoon-out-of-earshot", "gap pl 400",
    "pl1: The HQ of pl has no radio or telephone, so its messages go by voice or courier\n" },
  { "net-of-one", "set fire members=foo",
    "foo: foo, with a, has no direct link to any guns. Put it on a net with them\n"
    "bty: Nobody can call bty for fire: no radio, net or telephone reaches it\nfire: fire has only "
    "one member\n" },
  { "net-within-a-unit", "add net Own to blue members=a-hq,foo",
    "own: Own links nothing: it needs radios in at least two units\n" },
  { "member-with-no-radio", "set fire members=foo,guns,a1",
    "a1: a1 is on fire but has no radio\n" },
  { "empty-unit", "add unit Far to bn gap=4km", "far: Far has no elements\n" },
  { "observer-with-no-radio", "set a1 traits=foo",
    "a1: a1 is an observer with no radio or telephone\n" },
  { "guns-that-are-no-battery", "set guns type=artillery traits=",
    "guns: The guns of bty lack the trait Battery, so they can fire only at what they see\n" },
  { "anti-tank-guns", "set pl1 type=artillery", "" },
  { "observer-left-off-the-net", "set fire members=bn-hq,guns",
    "foo: foo, with a, has no direct link to any guns. Put it on a net with them\n" },
  { "observer-with-a-support-link", "remove fire; set bty supports=a gap=1km", "" },
  { "namesakes", "set bty name=A", "bty: bn has more than one unit called A\n" },
  { "upside-down", "set bty echelon=corps",
    "bty: bty is of a higher echelon than bn, which it comes under\n" },
  { "unknown-signal", "add signal Green to blue", "green: No unit knows the signal Green\n" },
  { "no-hq", "remove bn-hq", "bn: bn has no HQ element, so a unit below it must speak for it\n" },
  { "no-signals-at-all", "remove fire bty foo; set blue radio=none",
    "blue: No HQ of blue has a radio or a telephone\n" },
  { "beyond-the-radio", "remove fire bty; gap a 4km",
    "a: a is beyond the reach of its radio link to bn\n" },
};

static void
test_slip (const void *data)
{
  const Slip *slip = data;
  g_autoptr (OrderlySession) game = start_game_from_xml (SOUND);
  g_auto (GStrv) commands = g_strsplit (slip->command, "; ", -1);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GArray) findings = NULL;

  for (int i = 0; commands[i] != NULL; i++)
    play (game, commands[i], NULL);
  findings = orderly_findings_list (orderly_session_get_game (game));
  for (guint i = 0; i < findings->len; i++)
    {
      const OrderlyFinding *finding = &g_array_index (findings, OrderlyFinding, i);

      g_string_append_printf (text, "%s: %s\n", finding->thing->id, finding->text);
    }
  g_assert_cmpstr (text->str, ==, slip->findings);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autofree char *name = g_strconcat ("/review/", slips[i].name, NULL);

      g_test_add_data_func (name, &slips[i], test_slip);
    }
  return g_test_run ();
}
