#include "script.h"

#include "orderly-registry.h"

Script *
read_script (const OrderlyRules *rules)
{
  g_autofree char *name = g_strdup_printf ("tests/fixtures/%s.txt", rules->id);
  g_autofree char *path = source_path (name);
  g_autofree char *text = read_text (path);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  Script *script = g_new (Script, 1);

  g_assert_true (g_str_has_prefix (text, "# "));
  *script = (Script){ source_path (lines[0] + 2), g_ptr_array_new_with_free_func (g_free) };
  for (int i = 1; lines[i] != NULL; i++)
    if (*lines[i] != '\0' && *lines[i] != '#')
      g_ptr_array_add (script->commands, g_strdup (lines[i]));
  return script;
}

void
script_free (Script *script)
{
  g_free (script->scenario);
  g_ptr_array_unref (script->commands);
  g_free (script);
}

OrderlySession *
start_script (const Script *script)
{
  g_autofree char *xml = read_text (script->scenario);

  return start_game_from_xml (xml);
}

/* Returns the path of the game, which is closed. */
char *
play_script (const OrderlyRules *rules)
{
  g_autoptr (Script) script = read_script (rules);
  g_autoptr (OrderlySession) game = start_script (script);

  for (guint i = 0; i < script->commands->len; i++)
    play (game, script->commands->pdata[i], NULL);
  return g_strdup (orderly_session_get_path (game));
}

void
add_test_for_each_rules (const char *name, RulesTest test)
{
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s", name, (*rules)->id);

      g_test_add_data_func (path, *rules, (GTestDataFunc)test);
    }
}

int
get_count_from_environment (const char *variable, int usual)
{
  return g_getenv (variable) != NULL ? (int)g_ascii_strtoll (g_getenv (variable), NULL, 10) : usual;
}
