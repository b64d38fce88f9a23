/* Standard formations, and the user's own. */

#include "orderly-finding.h"
#include "orderly-registry.h"
#include "orderly-templates.h"
#include "test-forces.h"

#include <gio/gio.h>

#define MC orderly_registry_find ("mission-command", NULL)

static OrderlySession *
start_empty_game (const OrderlyRules *rules)
{
  g_autofree char *xml = g_strdup_printf (
      "<scenario version='1' rules='%s'><side id='blue'/><side id='red'/></scenario>", rules->id);

  return start_game_from_xml (xml);
}

static char *
save (OrderlySession *session, const char *id, const char *name, gboolean replace, GError **error)
{
  const OrderlyGame *game = orderly_session_get_game (session);

  return orderly_templates_save (game, orderly_thing_as_unit (orderly_game_find_id (game, id)),
                                 name, replace, error);
}

/* One unit does not make a side, and in War Between the States a leader is no part of his unit. */
static gboolean
is_beyond_a_template (const OrderlyFinding *finding)
{
  return orderly_thing_as_side (finding->thing) != NULL
         || g_str_has_suffix (finding->text, "has no leader");
}

/* It is all that a side needs. */
static void
check_army (const OrderlyRules *rules, const OrderlyTemplate *template)
{
  g_autoptr (OrderlySession) game = start_empty_game (rules);
  g_autofree char *blue = g_strdup_printf ("muster %s to blue player=Ann", template->id);
  g_autofree char *red = g_strdup_printf ("muster %s to red", template->id);
  g_autofree char *named = g_strconcat (red, " name=Ours", NULL);
  g_autoptr (GArray) findings = NULL;

  refuse (game, named, ORDERLY_ERROR_INPUT, "name of its side");
  play (game, blue, red, NULL);
  findings = orderly_findings_list (orderly_session_get_game (game));
  for (guint i = 0; i < findings->len; i++)
    g_test_fail_printf ("%s: %s", template->id, g_array_index (findings, OrderlyFinding, i).text);
  ORDERLY_FOR_EACH_UNIT (unit, orderly_session_get_game (game))
    g_assert_cmpstr (orderly_unit_get_player (unit), ==,
                     g_str_equal (unit->side->thing.id, "blue") ? "Ann" : NULL);
}

/* Each can be mustered, gives no finding, and can be saved again as the user's. */
static void
test_shipped (const void *rules)
{
  g_autoptr (GPtrArray) templates = orderly_templates_list (rules, NULL);
  g_autoptr (OrderlySession) game = start_empty_game (rules);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  const OrderlyTable *units = orderly_game_find_table (orderly_session_get_game (game), "unit");
  const char *place = orderly_table_find_field (units, "hex") != NULL ? "hex=0101" : "";

  g_assert_cmpuint (templates->len, >, 0);
  for (guint i = 0; i < templates->len; i++)
    {
      const OrderlyTemplate *template = templates->pdata[i];
      g_autofree char *blue = g_strdup_printf ("muster %s to blue id=top %s", template->id, place);
      g_autoptr (GArray) findings = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *id = NULL;

      g_assert_true (g_hash_table_add (ids, template->id));
      if (template->is_army)
        {
          check_army (rules, template);
          continue;
        }
      play (game, blue, NULL);
      findings = orderly_findings_list (orderly_session_get_game (game));
      for (guint j = 0; j < findings->len; j++)
        if (!is_beyond_a_template (&g_array_index (findings, OrderlyFinding, j)))
          g_test_fail_printf ("%s: %s", template->id,
                              g_array_index (findings, OrderlyFinding, j).text);

      id = save (game, "top", NULL, FALSE, &error);
      g_assert_no_error (error);
      g_assert_true (orderly_templates_delete (rules, id, NULL));
      play (game, "undo", NULL);
    }
}

static void
test_mustering (void)
{
  g_autoptr (OrderlySession) game = start_empty_game (MC);

  play (game, "muster british-infantry-battalion to blue name='5th Battalion' player=Ann",
        "muster German Infantry Battalion to red",
        "muster german-infantry-battalion to red radio=none",
        "muster soviet-tank-company to 5th-battalion", NULL);
  expect_below (game, "red", "Grenadier Battalion, Grenadier Battalion 2");
  expect_below (game, "a-company", "A HQ, A1, A2, A3, A PIAT, A 2-inch mortar");
  expect (game, "units.tank-company.player", "\"Ann\"");
  expect_attribute (game, "1-kp-hq", "radio", "long");
  expect_attribute (game, "1-kp-hq-2", "radio", "none");
  refuse (game, "muster legion to red", ORDERLY_ERROR_INPUT, "british-rifle-company");
  refuse (game, "muster british-rifle-company to red name=", ORDERLY_ERROR_INPUT, "needs a name");
  refuse (game, "muster british-rifle-company to red colour=red", ORDERLY_ERROR_INPUT, "“colour”");
}

static void
test_a_game_never_changes_when_a_template_does (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autoptr (OrderlySession) other = start_empty_game (MC);
  g_autoptr (OrderlySession) reopened = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *id = save (game, "bn", "../Our Lot", FALSE, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  g_assert_cmpstr (id, ==, "my-our-lot");
  play (other, "muster my-our-lot to red", NULL);
  expect_attribute (other, "fire-net", "members", "observer battery-hq");
  expect_attribute (other, "b-company", "player", "");
  before = dump_session (other);

  g_assert_null (save (game, "sqn", "Our lot", FALSE, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS);
  g_free (save (game, "sqn", "Our lot", TRUE, NULL));
  play (other, "undo", "redo", NULL);
  reopened = open_game (orderly_session_get_path (other));
  after = dump_session (reopened);
  assert_same_lines (after, before);

  play (other, "muster my-our-lot to blue", NULL);
  expect_below (other, "Our lot", "Squadron HQ, Sherman 1, Sherman 2, Sherman 3, Firefly");
  g_assert_true (orderly_templates_delete (MC, id, NULL));
  refuse (other, "muster my-our-lot to blue", ORDERLY_ERROR_INPUT, "not a template");
  g_assert_false (orderly_templates_delete (MC, "british-rifle-company", NULL));
}

static void
test_a_damaged_file_hides_no_other (void)
{
  g_autoptr (OrderlySession) game = start_shipped_game ("club");
  g_autofree char *id = save (game, "a", NULL, FALSE, NULL);
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "orderly", "templates",
                                            "mission-command", "cut.xml", NULL);
  g_autoptr (GPtrArray) problems = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) templates = NULL;
  const OrderlyTemplate *first = NULL;

  g_assert_true (g_file_set_contents (path, "<scenario", -1, NULL));
  templates = orderly_templates_list (MC, problems);
  first = templates->pdata[0];
  g_assert_true (first->is_users);
  g_assert_cmpstr (first->army, ==, "British");
  g_assert_cmpstr (first->summary, ==, "6 elements");
  g_assert_cmpuint (templates->len, >, 1);
  g_assert_cmpuint (problems->len, ==, 1);
  assert_contains (problems->pdata[0], "cut.xml, line 1");
  refuse (game, "muster cut to bn", ORDERLY_ERROR_INPUT, "cut.xml, line 1");

  g_assert_true (orderly_templates_delete (MC, "cut", NULL));
  g_assert_true (orderly_templates_delete (MC, id, NULL));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/templates/mustering", test_mustering);
  g_test_add_func ("/templates/a-game-never-changes-when-a-template-does",
                   test_a_game_never_changes_when_a_template_does);
  g_test_add_func ("/templates/a-damaged-file-hides-no-other", test_a_damaged_file_hides_no_other);
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *name = g_strconcat ("/templates/shipped/", (*rules)->id, NULL);

      g_test_add_data_func (name, *rules, test_shipped);
    }
  return g_test_run ();
}
