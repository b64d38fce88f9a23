/* The quick ways to find who is near, and by which route, against the plain definitions. */

#include "orderly-mc-links.h"
#include "orderly-mc-nearby.h"
#include "orderly-mc-reach.h"
#include "test-game.h"

#define N_SEEDS 8
#define N_BATTALIONS 6
#define N_COMPANIES 4

typedef struct
{
  GRand *dice;
  OrderlySession *session;
  const OrderlyGame *game;
  GPtrArray *elements;
} Field;

/* On a lattice, so that many distances are equal or exactly a range; some are a hair off it. */
static void
write_element (GString *xml, GRand *dice, int n_lines)
{
  static const char *const types[] = { "command", "integrated", "afv" };
  static const char *const radios[] = { "none", "none", "short", "long" };
  static const char *const hairs[] = { "", "", "", ".001", ".02" };
  int x = 25 * g_rand_int_range (dice, -n_lines, n_lines);
  int y = 50 * g_rand_int_range (dice, 0, n_lines);
  const char *hair = hairs[g_rand_int_range (dice, 0, G_N_ELEMENTS (hairs))];
  const char *type = types[g_rand_int_range (dice, 0, G_N_ELEMENTS (types))];
  const char *radio = radios[g_rand_int_range (dice, 0, G_N_ELEMENTS (radios))];

  g_string_append_printf (xml, "<element name='E%zu' type='%s' radio='%s' at='%d%s,%d'/>", xml->len,
                          type, radio, x, hair, y);
}

static void
begin_unit (GString *xml, GRand *dice, const char *echelon, int n_lines)
{
  g_string_append_printf (xml, "<unit name='U%zu' echelon='%s'>", xml->len, echelon);
  for (int i = g_rand_int_range (dice, 1, 4); i > 0; i--)
    write_element (xml, dice, n_lines);
}

static void
write_side (GString *xml, GRand *dice, int n_lines)
{
  g_string_append_printf (xml, "<side name='S%zu'>", xml->len);
  begin_unit (xml, dice, "brigade", n_lines);
  for (int battalion = 0; battalion < N_BATTALIONS; battalion++)
    {
      begin_unit (xml, dice, "battalion", n_lines);
      for (int company = 0; company < N_COMPANIES; company++)
        {
          begin_unit (xml, dice, "company", n_lines);
          g_string_append (xml, "</unit>");
        }
      g_string_append (xml, "</unit>");
    }
  g_string_append (xml, "</unit></side>");
}

/* The lowest seed heaps everything on a few points, and the highest spreads it over miles. */
static void
set_up (Field *field, gconstpointer data)
{
  int seed = GPOINTER_TO_INT (data);
  g_autoptr (GString) xml =
      g_string_new ("<scenario version='1' rules='mission-command' title='Placed'>");

  field->dice = g_rand_new_with_seed ((guint32)seed);
  write_side (xml, field->dice, seed * seed);
  write_side (xml, field->dice, seed * seed);
  g_string_append (xml, "</scenario>");
  field->session = start_game_from_xml (xml->str);
  field->game = orderly_session_get_game (field->session);
  field->elements = g_ptr_array_new ();
  ORDERLY_FOR_EACH (OrderlyElement, element, field->game, &orderly_element_table)
    g_ptr_array_add (field->elements, (OrderlyElement *)element);
}

static void
tear_down (Field *field, gconstpointer data)
{
  g_ptr_array_unref (field->elements);
  g_object_unref (field->session);
  g_rand_free (field->dice);
}

static void
check_neighbours (const Field *field, const GPtrArray *others, const OrderlyElement *from)
{
  g_autoptr (OrderlyMcNearby) nearby = orderly_mc_nearby_new (field->game, others);
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (OrderlyMcNeighbour));
  OrderlyMcNeighbour nearest = { .distance = 25 * g_rand_int_range (field->dice, 0, 24) };
  double range = nearest.distance;
  guint n_within = 0;

  orderly_mc_nearby_list (nearby, from, range, found);
  for (guint i = 0; i < others->len; i++)
    {
      double distance = orderly_mc_get_distance (field->game, from, others->pdata[i], 0);

      if (distance <= nearest.distance)
        nearest = (OrderlyMcNeighbour){ others->pdata[i], distance };
      if (distance > range)
        continue;
      g_assert_cmpuint (n_within, <, found->len);
      g_assert_true (g_array_index (found, OrderlyMcNeighbour, n_within).element
                     == others->pdata[i]);
      g_assert_cmpfloat (g_array_index (found, OrderlyMcNeighbour, n_within).distance, ==,
                         distance);
      n_within++;
    }
  g_assert_cmpuint (found->len, ==, n_within);
  g_assert_true (orderly_mc_nearby_find_nearest (nearby, from, range).element == nearest.element);
}

/* Each element is sought among those before it, so the lists are of every length. */
static void
test_neighbours (Field *field, gconstpointer data)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();

  for (guint i = 0; i < field->elements->len; i++)
    {
      check_neighbours (field, others, field->elements->pdata[i]);
      g_ptr_array_add (others, field->elements->pdata[i]);
    }
}

static OrderlyMcContact
find_contact_slowly (const OrderlyGame *game, const OrderlyUnit *unit)
{
  OrderlyMcContact contact = { NULL, NULL, orderly_mc_scenario (game)->hot_range };

  ORDERLY_FOR_EACH_ELEMENT (own, unit)
    ORDERLY_FOR_EACH_UNIT (other, game)
      ORDERLY_FOR_EACH_ELEMENT (enemy, other)
        {
          double distance = orderly_mc_get_distance (game, own, enemy, 0);

          if (other->side != unit->side && distance <= contact.distance)
            contact = (OrderlyMcContact){ own, enemy, distance };
        }
  return contact;
}

static void
test_contacts (Field *field, gconstpointer data)
{
  ORDERLY_FOR_EACH_UNIT (unit, field->game)
    {
      g_autoptr (OrderlyMcNearby) enemies =
          orderly_mc_nearby_new_of_enemies (field->game, unit->side);
      OrderlyMcContact found = orderly_mc_find_contact (unit, enemies);
      OrderlyMcContact expected = find_contact_slowly (field->game, unit);

      g_assert_true (found.own == expected.own);
      g_assert_true (found.enemy == expected.enemy);
      g_assert_cmpfloat (found.distance, ==, expected.distance);
    }
}

static void
test_reach (Field *field, gconstpointer data)
{
  const OrderlyGame *game = field->game;

  ORDERLY_FOR_EACH (OrderlyElement, a, game, &orderly_element_table)
    ORDERLY_FOR_EACH (OrderlyElement, b, game, &orderly_element_table)
      {
        double distance = orderly_mc_get_distance (game, a, b, 0);

        g_assert_cmpint (orderly_mc_is_in_reach (game, a, b, 0), ==,
                         distance <= orderly_mc_scenario (game)->voice_range
                             || distance <= orderly_mc_get_radio_reach (game, a, b));
      }
}

/* A route's cost is its turns, and then its hops. */
#define HOPS_IN_A_TURN 1000
#define NO_ROUTE (G_MAXINT / 2)

typedef struct
{
  int cost;
  const OrderlyMcLink *first;
} Route;

static gboolean
try_links (const OrderlyMcLinks *links, const OrderlyUnit *unit, OrderlyMcKind kind, Route *routes)
{
  guint n_links = 0;
  const OrderlyMcLink *list =
      orderly_mc_links_list (links, unit, kind == ORDERLY_MC_REPORT, &n_links);
  Route *own = &routes[unit->thing.record.key];
  gboolean has_helped = FALSE;

  for (guint i = 0; i < n_links; i++)
    {
      int cost = routes[list[i].to->thing.record.key].cost + HOPS_IN_A_TURN * list[i].turns + 1;

      if ((kind == ORDERLY_MC_REPORT || list[i].means != ORDERLY_MC_BY_SISTERS)
          && (cost < own->cost
              || (cost == own->cost && own->first != NULL
                  && list[i].to->rank < own->first->to->rank)))
        {
          *own = (Route){ cost, &list[i] };
          has_helped = TRUE;
        }
    }
  return has_helped;
}

static void
check_routes_to (const OrderlyGame *game, const OrderlyMcLinks *links, const OrderlyUnit *end,
                 OrderlyMcKind kind)
{
  g_autofree Route *routes =
      g_new0 (Route, orderly_game_get_last_key (game, &orderly_unit_table) + 1);
  gboolean has_helped = TRUE;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    routes[unit->thing.record.key].cost = unit == end ? 0 : NO_ROUTE;
  while (has_helped)
    {
      has_helped = FALSE;
      ORDERLY_FOR_EACH_UNIT (unit, game)
        has_helped |= try_links (links, unit, kind, routes);
    }
  ORDERLY_FOR_EACH_UNIT (unit, game)
    g_assert_true (orderly_mc_links_find_next (links, unit, end, kind)
                   == routes[unit->thing.record.key].first);
}

static void
test_routes (Field *field, gconstpointer data)
{
  g_autoptr (OrderlyMcLinks) links = orderly_mc_links_new (field->game);

  ORDERLY_FOR_EACH_UNIT (end, field->game)
    {
      check_routes_to (field->game, links, end, ORDERLY_MC_ORDER);
      check_routes_to (field->game, links, end, ORDERLY_MC_REPORT);
    }
}

static void
add_test (const char *name, void (*test) (Field *field, gconstpointer data))
{
  for (int seed = 1; seed <= N_SEEDS; seed++)
    {
      g_autofree char *path = g_strdup_printf ("/placed/%s/%d", name, seed);

      g_test_add (path, Field, GINT_TO_POINTER (seed), set_up, test, tear_down);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  add_test ("neighbours", test_neighbours);
  add_test ("contacts", test_contacts);
  add_test ("reach", test_reach);
  add_test ("routes", test_routes);
  return g_test_run ();
}
