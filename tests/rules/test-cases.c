/* Plays the stories in each rule system's cases/, each as a test of its own. A file has one
 * statement a line:
 *
 *   case TITLE             starts a story
 *   scenario NAME          a new game from tests/scenarios/NAME.xml
 *   shipped NAME           a new game from scenarios/NAME.xml
 *   expect PATH JSON       the status has this value at PATH; a list is indexed by id
 *   refuse COMMAND         it fails with a reason, and nothing changes
 *   refuse §N COMMAND      the rules refuse it by that paragraph, and `force` would do it
 *   refuse (RULE) COMMAND  likewise, for a source whose parts have names
 *   turn N                 quiet bounds, until that turn begins
 *   says TEXT              the answer to the last command holds TEXT
 *   due TEXT, news TEXT    so does the due list, or Tell the players
 *   never says|due|news TEXT
 *   anything else          a command, which must succeed
 */

#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-view-builder.h"
#include "test-game.h"

typedef struct
{
  OrderlySession *session;
  GString *answer;
} Story;

static const char *
after (const char *line, const char *prefix)
{
  return g_str_has_prefix (line, prefix) ? line + strlen (prefix) : NULL;
}

static void
run_command (Story *story, const char *command, GError **error)
{
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (story->session, (const char *[]){ command, NULL }, error);

  g_string_assign (story->answer, outcome != NULL ? "" : (*error)->message);
  for (guint i = 0; outcome != NULL && i < outcome->lines->len; i++)
    g_string_append_printf (story->answer, "%s\n", (const char *)outcome->lines->pdata[i]);
  if (outcome != NULL && outcome->outlook != NULL)
    g_string_append (story->answer, outcome->outlook);
}

/* This and the other checks give what went wrong, or NULL. */
static char *
check_value (const Story *story, const char *statement)
{
  g_auto (GStrv) parts = g_strsplit (statement, " ", 2);
  g_autoptr (JsonNode) status = read_status (story->session);
  g_autofree char *found = look_up (status, parts[0]);
  g_autofree char *wanted = normalize_json (parts[1]);

  if (g_strcmp0 (found, wanted) == 0)
    return NULL;
  return g_strdup_printf ("it is %s", found != NULL ? found : "missing");
}

static char *
check_refusal (Story *story, const char *statement)
{
  gboolean is_named = *statement == '(';
  gboolean is_cited = is_named || g_str_has_prefix (statement, "§");
  int length = (int)strcspn (statement, is_named ? ")" : " ") - is_named;
  const char *command = is_cited ? statement + length + (is_named ? 3 : 1) : statement;
  g_autofree char *citation = g_strdup_printf ("(%.*s)", length, statement + is_named);
  g_autofree char *forced = g_strconcat ("force ", command, NULL);
  g_autofree char *before = dump_session (story->session);
  g_autofree char *now = NULL;
  g_autoptr (OrderlyOutcome) overruled = NULL;
  g_autoptr (GError) error = NULL;

  run_command (story, command, &error);
  now = dump_session (story->session);
  if (error == NULL || !g_str_equal (before, now))
    return g_strdup ("it changed the game");
  if (*error->message == '\0' || (is_cited && !g_str_has_suffix (error->message, citation)))
    return g_strdup_printf ("the reason is “%s”", error->message);

  overruled = orderly_session_preview (story->session, (const char *[]){ forced, NULL }, NULL);
  return is_cited && overruled == NULL ? g_strdup ("it cannot be forced") : NULL;
}

static char *
join_notices (const GArray *notices)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < notices->len; i++)
    g_string_append_printf (text, "%s\n",
                            orderly_notice_get_text (&g_array_index (notices, OrderlyNotice, i)));
  return g_string_free (text, FALSE);
}

static char *
join_news (const OrderlySurvey *survey)
{
  g_autoptr (OrderlyView) view =
      orderly_view_new (survey, &(OrderlyAudience){ 0 }, ORDERLY_VIEW_NOTICES, NULL);
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyLine, line, view->notices[ORDERLY_VIEW_NEWS])
    g_string_append_printf (text, "%s: %s\n", line->label, line->text);
  return g_string_free (text, FALSE);
}

static char *
check_words (const Story *story, const char *statement, gboolean is_wanted)
{
  const OrderlySurvey *survey = orderly_session_get_survey (story->session);
  g_autofree char *text = NULL;

  if (after (statement, "says "))
    text = g_strdup (story->answer->str);
  else
    text = after (statement, "due ") ? join_notices (survey->due) : join_news (survey);

  if ((strstr (text, strchr (statement, ' ') + 1) != NULL) == is_wanted)
    return NULL;
  return g_strdup_printf ("it reads “%s”", g_strdelimit (text, "\n", '|'));
}

static char *
run_statement (Story *story, const char *line)
{
  g_autoptr (GError) error = NULL;

  if (after (line, "expect "))
    return check_value (story, after (line, "expect "));
  if (after (line, "refuse "))
    return check_refusal (story, after (line, "refuse "));
  if (after (line, "never "))
    return check_words (story, after (line, "never "), FALSE);
  if (after (line, "says ") || after (line, "due ") || after (line, "news "))
    return check_words (story, line, TRUE);

  if (after (line, "shipped "))
    story->session = start_shipped_game (after (line, "shipped "));
  else if (after (line, "scenario "))
    story->session = start_game (after (line, "scenario "));
  else if (after (line, "turn "))
    while (orderly_clock_get_turn (orderly_session_get_game (story->session))
           < g_ascii_strtoll (after (line, "turn "), NULL, 10))
      play (story->session, "next", NULL);
  else
    run_command (story, line, &error);
  return error != NULL ? g_strdup (error->message) : NULL;
}

static void
test_case (const void *data)
{
  const GPtrArray *lines = data;
  g_autoptr (GString) answer = g_string_new (NULL);
  Story story = { NULL, answer };

  g_assert_cmpuint (lines->len, >, 1);
  for (guint i = 0; i < lines->len && !g_test_failed (); i++)
    {
      g_autofree char *fault = run_statement (&story, lines->pdata[i]);

      if (fault != NULL)
        g_test_fail_printf ("statement %u, “%s”: %s", i + 1, (const char *)lines->pdata[i], fault);
    }
  g_clear_object (&story.session);
}

static void
add_cases (const char *rules, const char *path)
{
  g_autofree char *text = read_text (path);
  g_autofree char *file = g_path_get_basename (path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  GPtrArray *statements = NULL;

  *strrchr (file, '.') = '\0';
  for (int i = 0; lines[i] != NULL; i++)
    if (after (lines[i], "case "))
      {
        g_autofree char *name =
            g_strdup_printf ("/%s/%s/%s", rules, file, after (lines[i], "case "));

        statements = g_ptr_array_new_with_free_func (g_free);
        g_test_add_data_func_full (g_strdelimit (name, " ", '-'), statements, test_case,
                                   (GDestroyNotify)g_ptr_array_unref);
      }
    else if (*lines[i] != '\0' && *lines[i] != '#')
      g_ptr_array_add (statements, g_strdup (lines[i]));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *folder = g_strdup_printf ("tests/rules/%s/cases", (*rules)->id);
      g_autoptr (GPtrArray) files = list_source_files (folder, ".case");

      g_assert_cmpuint (files->len, >, 0);
      for (guint i = 0; i < files->len; i++)
        add_cases ((*rules)->id, files->pdata[i]);
    }
  return g_test_run ();
}
