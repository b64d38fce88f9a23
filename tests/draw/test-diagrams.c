#include "orderly-mc-map.h"
#include "orderly-mc-net-chart.h"
#include "orderly-mc-timeline.h"
#include "test-game.h"

#define WIDTH 1010

static PangoContext *context;

static const OrderlyUnit *
get_unit (OrderlySession *session, const char *id)
{
  return orderly_thing_as_unit (orderly_game_find_id (orderly_session_get_game (session), id));
}

static void
assert_rows (OrderlySession *session, OrderlyMcTimelineOptions options, const char *numbers)
{
  g_autoptr (OrderlyDiagram) diagram = orderly_diagram_new (context, WIDTH);
  g_autoptr (GString) rows = g_string_new (NULL);

  orderly_mc_timeline_draw (diagram, orderly_session_get_survey (session), &options);
  for (guint i = 0; i < diagram->spots->len; i++)
    g_string_append_printf (rows, "%d", g_array_index (diagram->spots, OrderlySpot, i).key);
  g_assert_cmpstr (rows->str, ==, numbers);
}

static void
test_timeline_filters (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");

  play (session, "order bn1 b Done", "next", "next", "order bn2 tanks Stalls",
        "order div a Travels", "order kg r Enemy", "mark t-hq destroyed", NULL);
  assert_rows (session, (OrderlyMcTimelineOptions){ 0 }, "2431");
  assert_rows (session, (OrderlyMcTimelineOptions){ .show = ORDERLY_MC_SHOW_UNDER_WAY }, "243");
  assert_rows (session, (OrderlyMcTimelineOptions){ .show = ORDERLY_MC_SHOW_TROUBLED }, "2");
  assert_rows (session, (OrderlyMcTimelineOptions){ .show = ORDERLY_MC_SHOW_FINISHED }, "1");
  assert_rows (session, (OrderlyMcTimelineOptions){ .side = get_unit (session, "r")->side }, "4");
  assert_rows (session, (OrderlyMcTimelineOptions){ .unit = get_unit (session, "regt") }, "3");
}

static gboolean
overlap (const cairo_rectangle_t *a, const cairo_rectangle_t *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

static void
test_brigade_chart_fits (void)
{
  g_autofree char *path = source_path ("scenarios/brigade.xml");
  g_autofree char *xml = read_text (path);
  g_autoptr (OrderlySession) session = start_game_from_xml (xml);
  guint n_boxes = 0;

  ORDERLY_FOR_EACH (OrderlySide, side, orderly_session_get_game (session), &orderly_side_table)
    {
      g_autoptr (OrderlyDiagram) diagram = orderly_diagram_new (context, WIDTH);

      orderly_mc_net_chart_draw (diagram, orderly_session_get_survey (session),
                                 &(OrderlyMcNetChartOptions){ side });
      g_assert_cmpfloat (diagram->body->width, <=, WIDTH);
      for (guint i = 0; i < diagram->spots->len; i++)
        {
          const cairo_rectangle_t *box = &g_array_index (diagram->spots, OrderlySpot, i).area;

          g_assert_cmpfloat (box->x + box->width, <=, diagram->body->width);
          g_assert_cmpfloat (box->y + box->height, <=, diagram->body->height);
          for (guint j = 0; j < i; j++)
            g_assert_false (overlap (box, &g_array_index (diagram->spots, OrderlySpot, j).area));
        }
      n_boxes += diagram->spots->len;
    }
  g_assert_cmpuint (n_boxes, ==, 60);
}

static void
assert_anchor (OrderlySession *session, const char *id, const char *wanted)
{
  const OrderlyElement *element =
      orderly_thing_as_element (orderly_game_find_id (orderly_session_get_game (session), id));
  const OrderlyElement *anchor = orderly_mc_chain_get_anchor (
      orderly_mc_survey (orderly_session_get_survey (session))->chain, element);

  g_assert_cmpstr (anchor != NULL ? anchor->thing.id : NULL, ==, wanted);
}

/* The diagram on page 15 of the book. */
static void
test_map_shows_the_chain (void)
{
  g_autoptr (OrderlySession) session = start_game ("command-ranges");
  g_autoptr (OrderlyDiagram) diagram = orderly_diagram_new (context, WIDTH);
  g_autoptr (GHashTable) nothing = g_hash_table_new (NULL, NULL);
  const OrderlySpot *spot = NULL;

  assert_anchor (session, "a", "d");
  assert_anchor (session, "lmg", "a");
  assert_anchor (session, "b", "lmg");
  assert_anchor (session, "c", NULL);

  play (session, "set scenario table-width=120cm table-depth=90cm", NULL);
  orderly_mc_map_draw (diagram, orderly_session_get_survey (session),
                       &(OrderlyMcMapOptions){ 0.5, NULL, nothing });
  g_assert_cmpfloat (diagram->body->width, ==, 2400 * 0.5 + 2 * ORDERLY_MC_MAP_MARGIN);
  spot =
      orderly_diagram_find_spot (diagram, ORDERLY_MC_MAP_MARGIN + 720 * 0.5, ORDERLY_MC_MAP_MARGIN);
  g_assert_nonnull (spot);
  g_assert_cmpint (spot->key, ==,
                   orderly_game_find_id (orderly_session_get_game (session), "c")->record.key);
  assert_contains (diagram->words->str, "Integrated C, 720,0: Separated");
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  g_test_add_func ("/diagrams/timeline-filters", test_timeline_filters);
  g_test_add_func ("/diagrams/brigade-chart-fits", test_brigade_chart_fits);
  g_test_add_func ("/diagrams/map-shows-the-chain", test_map_shows_the_chain);
  return g_test_run ();
}
