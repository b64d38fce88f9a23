/* The man page and each shell's completion must keep up with `orderly-cli --help`, and the manual
 * with the log's codes. */

#include "orderly-event.h"
#include "orderly-printout.h"
#include "orderly-registry.h"
#include "test-cli.h"

/* The first group of each match. */
static GStrv
find_all (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE, 0, NULL);
  g_autoptr (GStrvBuilder) found = g_strv_builder_new ();
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *group = g_match_info_fetch (match, 1);

      g_strv_builder_add (found, group);
    }
  return g_strv_builder_end (found);
}

static GStrv
find_in_help (const char *call, const char *pattern)
{
  g_autoptr (CliResult) help =
      run_cli ("", call != NULL ? WORDS (call, "--help") : WORDS ("--help"));

  g_assert_cmpint (help->status, ==, 0);
  return find_all (pattern, help->output);
}

static GStrv
list_calls (void)
{
  GStrv calls = find_in_help (NULL, "^  ([a-z]\\S*)");

  g_assert_true (g_strv_contains ((const char *const *)calls, "sheets"));
  return calls;
}

/* Each is "--name", "--name=VALUE" or "--name=one|other". */
static GStrv
list_options (const char *call)
{
  GStrv options = find_in_help (call, "^ +(?:-\\w, )?(--\\S+)");

  g_assert_cmpstr (options[0], ==, "--help");
  return options;
}

static GStrv
list_choices (const char *option)
{
  return g_strsplit (strchr (option, '|') != NULL ? strchr (option, '=') + 1 : "", "|", -1);
}

static char *
name_option (const char *option)
{
  return g_strndup (option, strcspn (option, "="));
}

static void
assert_has_word (const char *text, const char *word)
{
  g_auto (GStrv) words = g_strsplit_set (text, " \n\",", -1);

  if (!g_strv_contains ((const char *const *)words, word))
    g_error ("“%s” is missing from: %s", word, text);
}

static char *
read_man_page (void)
{
  g_autofree char *path = source_path ("data/desktop/orderly-cli.6");
  g_autofree char *source = read_text (path);
  GString *page = g_string_new (source);

  g_string_replace (page, "\\-", "-", 0);
  return g_string_free (page, FALSE);
}

static void
check_section (const char *page, const char *call)
{
  g_autofree char *pattern = g_strdup_printf ("^(\\.SS %s\\b(?s:.*?))^\\.S[SH] ", call);
  g_auto (GStrv) section = find_all (pattern, page);
  g_auto (GStrv) options = list_options (call);
  g_auto (GStrv) described = NULL;

  if (section[0] == NULL)
    g_error ("The man page has no section for “%s”", call);

  /* --help is described once for all the calls. */
  for (char **option = options + 1; *option != NULL; option++)
    {
      g_autofree char *name = name_option (*option);
      g_auto (GStrv) choices = list_choices (*option);

      assert_has_word (section[0], name);
      for (char **choice = choices; *choice != NULL; choice++)
        assert_has_word (section[0], *choice);
    }
  described = find_all ("^\\.TP\\n.*(--)", section[0]);
  g_assert_cmpuint (g_strv_length (described), ==, g_strv_length (options + 1));
}

static void
test_man_page (void)
{
  g_autofree char *page = read_man_page ();
  g_auto (GStrv) calls = list_calls ();
  g_auto (GStrv) sections = find_all ("^\\.SS (\\S+)", page);

  for (char **call = calls; *call != NULL; call++)
    check_section (page, *call);
  g_assert_cmpuint (g_strv_length (sections), ==, g_strv_length (calls));
}

static void
test_the_help_has_every_kind_of_paper (void)
{
  g_auto (GStrv) found = find_in_help ("sheets", "--kind=(\\S+)");

  g_strdelimit (found[0], "|", ' ');
  for (const OrderlyChoice *kind = orderly_print_kinds; kind->id != NULL; kind++)
    assert_has_word (found[0], kind->id);
}

/* Lines to complete, and for each the words that must be offered. */
typedef struct
{
  GPtrArray *lines;
  GPtrArray *offers;
} Questions;

static void
ask (Questions *questions, char *line, GStrv offers)
{
  g_ptr_array_add (questions->lines, line);
  g_ptr_array_add (questions->offers, offers);
}

static void
ask_about_call (Questions *questions, const char *call)
{
  g_auto (GStrv) options = list_options (call);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  for (char **option = options; *option != NULL; option++)
    {
      g_autofree char *name = name_option (*option);

      g_strv_builder_add (names, name);
      if (strchr (*option, '|') == NULL)
        continue;
      ask (questions, g_strdup_printf ("orderly-cli %s game %s ", call, name),
           list_choices (*option));
      ask (questions, g_strdup_printf ("orderly-cli %s game %s=", call, name),
           list_choices (*option));
    }
  ask (questions, g_strdup_printf ("orderly-cli %s game --", call), g_strv_builder_end (names));
}

static GStrv
complete (const char *shell, const GPtrArray *lines)
{
  g_autofree char *script = source_path ("tests/cli/complete");
  g_autoptr (GStrvBuilder) command = g_strv_builder_new ();
  g_autoptr (GError) error = NULL;
  g_autofree char *output = NULL;
  g_auto (GStrv) argv = NULL;
  int status = 0;

  g_strv_builder_add_many (command, script, shell, NULL);
  for (guint i = 0; i < lines->len; i++)
    g_strv_builder_add (command, lines->pdata[i]);
  argv = g_strv_builder_end (command);
  g_spawn_sync (NULL, argv, NULL, G_SPAWN_DEFAULT, NULL, NULL, &output, NULL, &status, &error);
  g_assert_no_error (error);
  g_assert_cmpint (status, ==, 0);
  return g_strsplit (output, "\n", -1);
}

static void
test_completion (gconstpointer shell)
{
  g_autofree char *program = g_find_program_in_path (shell);
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) offers = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  Questions questions = { lines, offers };
  g_auto (GStrv) calls = list_calls ();
  g_auto (GStrv) answers = NULL;

  if (program == NULL)
    {
      g_test_skip ("This shell is not installed");
      return;
    }

  ask (&questions, g_strdup ("orderly-cli "), g_strdupv (calls));
  for (char **call = calls; *call != NULL; call++)
    ask_about_call (&questions, *call);

  answers = complete (shell, lines);
  g_assert_cmpuint (g_strv_length (answers), ==, lines->len + 1);
  for (guint i = 0; i < lines->len; i++)
    for (char **offer = offers->pdata[i]; *offer != NULL; offer++)
      assert_has_word (answers[i], *offer);
}

static void
assert_lists_codes (const char *page, const OrderlyEventType *types)
{
  g_autofree char *relative = g_strdup_printf ("docs/%s.md", page);
  g_autofree char *path = source_path (relative);
  g_autofree char *text = read_text (path);

  for (; types->code != NULL; types++)
    {
      g_autofree char *code = g_strdup_printf (" `%s`", types->code);

      assert_contains (g_strdelimit (text, "\n", ' '), code);
    }
}

static void
test_the_manual_has_every_code_of_the_log (void)
{
  const OrderlyRules *const *list = orderly_registry_list ();

  assert_lists_codes ("commands", orderly_core_events);
  for (int i = 0; list[i] != NULL; i++)
    assert_lists_codes (i == 0 ? "commands" : list[i]->id, list[i]->events);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/help/man-page", test_man_page);
  g_test_add_func ("/help/kinds-of-paper", test_the_help_has_every_kind_of_paper);
  g_test_add_data_func ("/help/completion/bash", "bash", test_completion);
  g_test_add_data_func ("/help/completion/fish", "fish", test_completion);
  g_test_add_data_func ("/help/completion/zsh", "zsh", test_completion);
  g_test_add_func ("/help/log-codes", test_the_manual_has_every_code_of_the_log);
  return g_test_run ();
}
