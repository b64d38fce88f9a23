#include "orderly-app-sources.h"

#include "orderly-import.h"
#include "orderly-templates.h"

static OrderlyGame *
read_file (const OrderlyRules *rules, const char *path, GPtrArray *notes, GError **error)
{
  g_autoptr (OrderlyImport) import = orderly_import_new ();
  g_auto (GStrv) lines = NULL;
  OrderlyGame *game = NULL;

  orderly_import_set_joining (import, TRUE);
  if (orderly_import_add_file (import, path, NULL, error))
    game = orderly_import_build (import, rules, &lines, NULL, error);
  for (int i = 0; lines != NULL && lines[i] != NULL; i++)
    g_ptr_array_add (notes, g_strdup (lines[i]));
  return game;
}

static GStrv
list_templates (const OrderlyRules *rules)
{
  g_autoptr (GPtrArray) templates = orderly_templates_list (rules, NULL);
  g_autoptr (GStrvBuilder) words = g_strv_builder_new ();

  ORDERLY_FOR_EACH_IN (OrderlyTemplate, template, templates)
    {
      g_autofree char *name = g_strconcat (template->army, " · ", template->name, NULL);

      g_strv_builder_add_many (words, template->id, name, NULL);
    }
  return g_strv_builder_end (words);
}

const OrderlySources orderly_app_sources = { orderly_templates_read, read_file, list_templates };
