/* Every kind of paper of every rule system, on both sizes, with long names in several scripts. */

#include "orderly-diagram.h"
#include "orderly-files.h"
#include "orderly-names.h"
#include "orderly-registry.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-view-builder.h"
#include "test-game.h"
#include "test-pdf.h"

/* The pages of a kind are much alike, and each takes a while to look at. */
#define PAGES_TO_CHECK 3

static const char *const names[] = {
  "Panzergrenadiersturmgeschützbegleitzugführerstellvertreter der schweren Kompanie",
  "Отдельный гвардейский тяжёлый танковый полк прорыва",
  "独立混成第四十四旅団歩兵第十五連隊速射砲中隊",
  "\"A\" Sqn <HQ> & 4/7 RDG",
  "Ιερός Λόχος Καταδρομών",
};

static void
try_command (OrderlySession *session, const char *command)
{
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (session, (const char *[]){ command, NULL }, NULL);
}

/* Each rule system takes what it can of these. */
static void
send_long_orders (OrderlySession *session)
{
  g_autoptr (GPtrArray) commands = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);

  ORDERLY_FOR_EACH_UNIT (unit, orderly_session_get_game (session))
    if (unit->parent != NULL && commands->len < G_N_ELEMENTS (names))
      {
        for (guint i = 0; i <= commands->len; i++)
          g_string_append_printf (text, "%s ", names[i]);
        g_ptr_array_add (commands, g_strdup_printf ("order %s %s '%s'", unit->parent->thing.id,
                                                    unit->thing.id, text->str));
      }
  g_ptr_array_add (commands, g_strdup_printf ("note '%s %s'", names[0], names[2]));
  for (guint i = 0; i < commands->len; i++)
    try_command (session, commands->pdata[i]);
  for (int i = 0; i < 3; i++)
    try_command (session, "next");
}

static void
give_long_names (OrderlySession *session)
{
  g_autoptr (GPtrArray) things = orderly_names_list (orderly_session_get_game (session),
                                                     ORDERLY_WANT_FORCES | ORDERLY_WANT_SIDE);
  g_autoptr (GPtrArray) commands = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (OrderlyOutcome) outcome = NULL;
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < things->len; i++)
    {
      const OrderlyThing *thing = things->pdata[i];

      g_ptr_array_add (commands, g_strdup_printf ("set %s name='%s End%u'", thing->id,
                                                  names[i % G_N_ELEMENTS (names)], i));
    }
  g_ptr_array_add (commands, NULL);
  outcome = orderly_session_run (session, (const char *const *)commands->pdata, &error);
  g_assert_no_error (error);
}

/* The first of the shipped scenarios that uses @rules. */
static OrderlySession *
start_shipped (const OrderlyRules *rules)
{
  g_autoptr (GPtrArray) paths = list_source_files ("scenarios", ".xml");

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (OrderlyGame) game = orderly_files_read_scenario (paths->pdata[i], NULL);
      g_autofree char *xml = read_text (paths->pdata[i]);

      if (orderly_game_get_rules (game) == rules)
        return start_game_from_xml (xml);
    }
  return NULL;
}

/* A name that was cut short would have lost its last word. */
static void
assert_names_are_whole (const OrderlyGame *game, PopplerDocument *pdf)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, ORDERLY_WANT_FORCES);
  g_autofree char *text = pdf_read (pdf);

  for (guint i = 0; i < things->len; i++)
    assert_contains (text, strrchr (((const OrderlyThing *)things->pdata[i])->name, ' ') + 1);
}

static void
check_kind (OrderlySession *session, OrderlyPrintKind kind, OrderlyPaper paper)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  g_autoptr (PopplerDocument) pdf =
      pdf_print (session, (OrderlyPrintRequest){ kind, orderly_paper_get_size (paper) });
  g_autofree char *turn = g_strdup_printf ("urn %d", orderly_clock_get_turn (game));
  int n_pages = poppler_document_get_n_pages (pdf);

  g_test_message ("%s on %s", orderly_print_kinds[kind].id, orderly_papers[paper].id);
  for (int i = 0; i < n_pages; i++)
    {
      g_autofree char *text = pdf_read_page (pdf, i);

      assert_contains (text, turn);
      if (g_test_thorough () || i % ((n_pages + PAGES_TO_CHECK - 1) / PAGES_TO_CHECK) == 0)
        pdf_assert_layout (pdf, i, paper);
    }
  if (kind == ORDERLY_PRINT_STATUS || kind == ORDERLY_PRINT_ROSTER)
    assert_names_are_whole (game, pdf);
  if (kind == ORDERLY_PRINT_REFERENCE)
    g_assert_cmpint (n_pages, ==, 1);
}

static void
test_every_kind_fits (gconstpointer rules)
{
  g_autoptr (OrderlySession) session = start_shipped (rules);

  g_assert_nonnull (session);
  send_long_orders (session);
  give_long_names (session);
  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    if (orderly_print_kind_is_offered (kind, orderly_session_get_game (session)))
      {
        check_kind (session, kind, ORDERLY_PAPER_A4);
        check_kind (session, kind, ORDERLY_PAPER_LETTER);
      }
}

static void
test_the_check_finds_faults (void)
{
  static const OrderlyTextStyle style = { 9 };
  static const struct
  {
    double x;
    double y;
    const char *fault;
  } cases[] = {
    { 60, 40, NULL },
    { 171, 40, "crosses a line" },
    { 60, 54, "crosses a line" },
    { 62, 5, "overlaps another" },
    { 500, 40, "is in the margin" },
  };
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autoptr (OrderlyView) view = orderly_view_new_for_clock (orderly_session_get_game (session));

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (OrderlyDocument) document =
          orderly_document_new (view, "Trial", orderly_paper_get_size (ORDERLY_PAPER_A4));
      OrderlyStrip *strip = orderly_document_new_strip (document);
      g_autoptr (PopplerDocument) pdf = NULL;
      g_autofree char *fault = NULL;

      orderly_strip_add_box (strip, 0, 0, 200, 60, ORDERLY_BOX_THIN);
      orderly_strip_add_text (strip, 60, 5, 100, "Signals", &style);
      orderly_strip_add_text (strip, cases[i].x, cases[i].y, 100, "Headquarters", &style);
      orderly_document_begin_section (document, "Nobody");
      orderly_document_add (document, strip);
      pdf = pdf_from_document (document);
      fault = pdf_find_layout_fault (pdf, 0);
      if (cases[i].fault == NULL)
        g_assert_null (fault);
      else
        assert_contains (fault != NULL ? fault : "", cases[i].fault);
    }
}

static void
test_a_legend_wraps (void)
{
  PangoContext *context = orderly_document_new_context ();
  g_autoptr (OrderlyStrip) strip = orderly_strip_new (context, 200);
  OrderlyLegend legend = { strip };
  OrderlyPoint first = orderly_legend_add (&legend, 10, "wire");
  OrderlyPoint second = orderly_legend_add (&legend, 10, "radio");
  OrderlyPoint third = orderly_legend_add (&legend, 10, "a courier on a bicycle");

  g_assert_cmpfloat (second.x, >, first.x);
  g_assert_cmpfloat (second.y, ==, first.y);
  g_assert_cmpfloat (third.x, ==, first.x);
  g_assert_cmpfloat (third.y, >, first.y);
  g_assert_cmpfloat (strip->height, >, third.y);
  g_object_unref (context);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/layout/the-check-finds-faults", test_the_check_finds_faults);
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *path = g_strdup_printf ("/layout/every-kind-fits/%s", (*rules)->id);

      g_test_add_data_func (path, *rules, test_every_kind_fits);
    }
  g_test_add_func ("/layout/a-legend-wraps", test_a_legend_wraps);
  return g_test_run ();
}
