#include "imports.h"

#define BATTALION                                                                                  \
  "Blue{1st Battalion[1st Battalion HQ]{A Company[integrated 1, integrated 2]; B Company[afv]}} "  \
  "Red"

typedef struct
{
  const char *name;
  const char *text;
  const char *forces;
  const char *note;
} Case;

static const Case cases[] = {
  { "spaces", "1st Battalion\n  A Company\n    2 x integrated\n  B Company\n    1 x afv\n",
    BATTALION },
  { "tabs", "1st Battalion\r\n\tA Company\r\n\t\t2x integrated\r\n\tB Company\r\n\t\tafv\r\n",
    BATTALION },
  { "ragged", "1st Battalion\n    A Company\n       integrated × 2\n   B Company\n     afv (x1)",
    BATTALION },
  { "flat", "1st Battalion\nA Company\n2 x integrated\n\nB Company\n1 x afv", BATTALION,
    "ranked by their names" },
  { "flat-bullets", "1st Battalion:\nA Company:\n- 2 integrated\nB Company:\n- afv x1", BATTALION },
  { "bullets", "* 1st Battalion\n  - A Company\n    + 2×integrated\n  - B Company\n    + afv",
    BATTALION },
  { "pasted-bullets", "• 1st Battalion\n◦ A Company\n▪ 2 x integrated\n◦ B Company\n▪ afv",
    BATTALION },
  { "wiki", "* 1st Battalion\n** A Company\n*** 2 x integrated\n** B Company\n*** afv", BATTALION },
  { "dashes", "1st Battalion\n- A Company\n-- 2 x integrated\n- B Company\n-- afv", BATTALION },
  { "numbered", "1. 1st Battalion\na) A Company\n- 2 x integrated\nb) B Company\n- afv",
    BATTALION },
  { "decimal",
    "1. 1st Battalion\n1.1 A Company\n1.1.1 2 x integrated\n1.2 B Company\n1.2.1 1 x afv",
    BATTALION },
  { "drawn", "1st Battalion\n├── A Company\n│   └── 2 x integrated\n└── B Company\n    └── afv",
    BATTALION },
  { "markdown",
    "# Order of battle\n\n## 1st Battalion\n\n**A Company**\n- 2 x `integrated` [40 "
    "pts]\n\n---\n**B Company**\n- afv",
    BATTALION, "titles: Order of battle (line 1)" },
  { "bbcode",
    "[b]1st Battalion[/b]\n[list]\n[*][i]A Company[/i]\n[list][*]2 x integrated[/list]\n[*]B "
    "Company\n[list]\n[*]afv\n[/list]\n[/list]",
    BATTALION },
  { "one-line", "1st Battalion\n  A Company: 2 x integrated\n  B Company: 1 x afv", BATTALION },
  { "commas-on-every-line",
    "A Company: HQ, 2 x bare, 1 x afv\nB Company: 1 x afv, 1 x bare, 1 x coherent",
    "Blue{A Company[HQ, bare 1, bare 2, afv]; B Company[afv, bare, coherent]} Red" },
  { "nothing-before-a-colon", "A Company\n  : 2 x bare, 1 x afv\n  : , 1 x coherent",
    "Blue{A Company[bare 1, bare 2, afv, coherent]} Red" },
  { "chat",
    "Hi all, here is my list for Saturday.\n\n1st Battalion\n A Company\n  2 x integrated\n B "
    "Company\n  afv\n\nAny thoughts?",
    BATTALION, "Any thoughts? (line 9)" },
  { "sides",
    "The bridge\n\nBritish\nA Company\n2 x bare\n\nGerman forces:\n1. Kompanie\n1 x coherent",
    "British{A Company[bare 1, bare 2]} German forces{1. Kompanie[coherent]}",
    "The bridge (line 1)" },
  { "sides-indented", "British\n  A Company\n    HQ\nGermans\n  Blue\n    1 x afv",
    "British{A Company[HQ]} Germans{Blue[afv]}" },
  { "sides-named", "Side: Elbonia\nA Company\nSide: Ruritania\nB Company",
    "Elbonia{A Company[A Company HQ]} Ruritania{B Company[B Company HQ]}" },
  { "sides-unknown", "Elbonia\n  A Company\nRuritania\n  B Company",
    "Elbonia{A Company[A Company HQ]} Ruritania{B Company[B Company HQ]}", "taken as sides" },
  { "versus", "A Company\n 1 x bare\nvs\nB Company\n 1 x afv",
    "Blue{A Company[bare]} Red{B Company[afv]}" },
  { "siblings", "1st Battalion\n  A Company\nRecce Company\n  HQ\n  1 x afv",
    "Blue{1st Battalion[1st Battalion HQ]{A Company[A Company HQ]}; Recce Company[HQ, afv]} Red" },
  { "counted-units", "A Company\n  HQ\n  2 x Platoon\n    2 x Section",
    "Blue{A Company[HQ]{Platoon 1[Section 1, Section 2]; Platoon 2[Section 1, Section 2]}} Red" },
  { "numbers-in-names",
    "3 Commando\n  1 Platoon\n    6 pdr gun\n    4x4 truck\n    2 Shermans\n    2 x 81mm mortar",
    "Blue{3 Commando[3 Commando HQ]{1 Platoon[6 pdr gun, 4x4 truck, Shermans 1, Shermans 2, 81mm "
    "mortar 1, 81mm mortar 2]}} Red" },
  { "commas", "1st Battalion, Royal Scots\n  A Company, reinforced\n    1 x bare, 1 x afv",
    "Blue{1st Battalion, Royal Scots[1st Battalion, Royal Scots HQ]{A Company, reinforced[bare, "
    "afv]}} Red" },
  { "officer", "A Company\n  1 x CO\n  1 x bare", "Blue{A Company[CO, bare]} Red" },
  { "in-words", "A Company\n  2 Platoons, each with:\n    two 60mm mortars\n    25 pdr",
    "Blue{A Company[A Company HQ]{Platoons 1[60mm mortars 1, 60mm mortars 2, 25 pdr]; Platoons "
    "2[60mm mortars 1, 60mm mortars 2, 25 pdr]}} Red" },
  { "count-or-number", "1st Division\n  2 Hussars",
    "Blue{1st Division[1st Division HQ]{2 Hussars[2 Hussars HQ]}} Red",
    "“3 x”: 2 Hussars (line 2)" },
  { "army-as-heading", "**2nd Army**\n1st Battalion\n\nGermans:\n1. Kompanie",
    "Blue{2nd Army[2nd Army HQ]{1st Battalion[1st Battalion HQ]}} Germans{1. Kompanie[1. Kompanie "
    "HQ]}" },
  { "roster",
    "+++ Raid [90pts] +++\n\n++ Patrol [5 PL, 90pts] ++\n\n+ Configuration +\nSize: Small\n. "
    "Tiny\n+ HQ +\nChief [30pts]: Axe\n. Relic\n+ Troops +\nThralls [60pts]\n. 2x Thrall: 2x "
    "Club\n. Foreman\n. . Whip\n++ Total: [90pts] ++\nMade with a program",
    "Raid{Patrol[Patrol HQ]{Chief[Chief]; Thralls[Thrall 1, Thrall 2, Foreman]}} Red",
    "not troops: Size: Small (line 6); Made with a program (line 17)" },
  { "loose", "2 x afv", "Blue{afv[afv 1, afv 2]} Red", "in no unit" },
  { "none-of-them", "A Company\n  1 x bare\n  0 x afv", "Blue{A Company[bare]} Red",
    "count is 0: afv" },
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
test_attributes (void)
{
  g_auto (Imported) imported = import_text (
      "A Company (hot, player: Ann) gap=300m\n  HQ (short radio)\n  2 x Light support\n"
      "  Vickers HMG\n  Sherman (Firefly)\n",
      MC);

  assert_forces (
      &imported,
      "Blue{A Company[HQ, Light support 1, Light support 2, Vickers HMG, Sherman (Firefly)]} Red");
  assert_attribute (&imported, "a-company", "echelon", "company");
  assert_attribute (&imported, "a-company", "situation", "hot");
  assert_attribute (&imported, "a-company", "player", "Ann");
  assert_attribute (&imported, "a-company", "gap", "300");
  assert_attribute (&imported, "hq", "type", "command");
  assert_attribute (&imported, "hq", "radio", "short");
  assert_attribute (&imported, "light-support-2", "type", "light-support");
  assert_attribute (&imported, "vickers-hmg", "traits", "hmg");
  assert_attribute (&imported, "sherman-firefly", "type", "afv");
  assert_contains (imported.notes, "Sherman (Firefly) → afv");
}

static void
test_a_unit_hands_down_what_is_for_elements (void)
{
  g_auto (Imported) imported =
      import_text ("1st Brigade (cavalry)\n"
                   "  A Company (hot, long radio, player: Ann)\n    2 x afv\n"
                   "  B Company radio=short strength=3\n    Rifles\n    B HQ\n    Bren strength=2\n"
                   "  C Company (player: Bob): 2 x coherent\n",
                   MC);

  assert_forces (&imported, "Blue{1st Brigade (cavalry)[1st Brigade (cavalry) HQ]{"
                            "A Company[afv 1, afv 2]; B Company[Rifles, B HQ, Bren]; "
                            "C Company[coherent 1, coherent 2]}} Red");
  assert_attribute (&imported, "a-company", "situation", "hot");
  assert_attribute (&imported, "a-company", "player", "Ann");
  assert_attribute (&imported, "afv-1", "radio", "long");
  assert_attribute (&imported, "afv-2", "radio", "none");
  assert_attribute (&imported, "b-hq", "radio", "short");
  assert_attribute (&imported, "rifles", "radio", "none");
  assert_attribute (&imported, "rifles", "strength", "3");
  assert_attribute (&imported, "bren", "strength", "2");
  assert_attribute (&imported, "c-company", "player", "Bob");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *path = g_strconcat ("/outlines/", cases[i].name, NULL);

      g_test_add_data_func (path, &cases[i], test_case);
    }
  g_test_add_func ("/outlines/attributes", test_attributes);
  g_test_add_func ("/outlines/handed-down", test_a_unit_hands_down_what_is_for_elements);
  return g_test_run ();
}
