#include "orderly-app-sources.h"

#include "orderly-files.h"
#include "orderly-rules.h"
#include "orderly-templates.h"

#include <glib/gi18n.h>

static OrderlyGame *
read_file (const OrderlyRules *rules, const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (OrderlyGame) game = orderly_files_read_scenario (path, error);

  if (game == NULL || orderly_game_get_rules (game) == rules)
    return g_steal_pointer (&game);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("“%s” is for %s, and this is a game of %s"), path,
               orderly_game_get_rules (game)->name, rules->name);
  return NULL;
}

static GStrv
list_templates (const OrderlyRules *rules)
{
  g_autoptr (GPtrArray) templates = orderly_templates_list (rules, NULL);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  for (guint i = 0; i < templates->len; i++)
    {
      const OrderlyTemplate *template = templates->pdata[i];
      g_autofree char *name = g_strconcat (template->army, " · ", template->name, NULL);

      g_strv_builder_add_many (words, template->id, name, NULL);
    }
  return g_strv_builder_end (words);
}

const OrderlySources orderly_app_sources = { orderly_templates_read, read_file, list_templates };
