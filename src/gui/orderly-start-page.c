#include "orderly-start-page.h"

#include "orderly-files.h"
#include "orderly-recent.h"
#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define SCENARIOS ORDERLY_RESOURCES "/scenarios/"

struct _OrderlyStartPage
{
  GtkBox parent_instance;

  GtkLabel *problem;
  GtkListBox *scenarios;
  GtkListBox *games;
};

G_DEFINE_FINAL_TYPE (OrderlyStartPage, orderly_start_page, GTK_TYPE_BOX)

static GtkWidget *
new_row (const char *title, const char *subtitle, const char *action, GVariant *target)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                    "title-lines", 2, "subtitle-lines", 4, NULL);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, subtitle);
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (row), target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), action);
  return GTK_WIDGET (row);
}

static gsize
get_size (const char *name)
{
  g_autofree char *path = g_strconcat (SCENARIOS, name, NULL);
  gsize size = 0;

  g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, &size, NULL, NULL);
  return size;
}

static int
compare_sizes (const void *a, const void *b)
{
  return (int)get_size (*(const char *const *)a) - (int)get_size (*(const char *const *)b);
}

static void
add_scenario (OrderlyStartPage *self, const char *name)
{
  g_autofree char *path = g_strconcat (SCENARIOS, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (bytes, name, &error);
  const OrderlyScenario *scenario = NULL;
  g_auto (GStrv) paragraphs = NULL;

  g_assert_no_error (error);
  scenario = orderly_game_get_scenario (game);
  paragraphs = g_strsplit (scenario->description, "\n", 2);
  gtk_list_box_append (self->scenarios, new_row (scenario->title, paragraphs[0], "win.start",
                                                 g_variant_new_string (path)));
}

/* The smallest first, which is the order to learn them in. */
static void
list_scenarios (OrderlyStartPage *self)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (SCENARIOS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  qsort (names, g_strv_length (names), sizeof *names, compare_sizes);
  for (int i = 0; names[i] != NULL; i++)
    add_scenario (self, names[i]);

  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *subtitle =
          g_strdup_printf (_ ("%s, with two empty sides for your own forces."), (*rules)->name);

      gtk_list_box_append (self->scenarios, new_row (_ ("Blank game"), subtitle, "win.start-blank",
                                                     g_variant_new_string ((*rules)->id)));
    }
}

static void
add_game (OrderlyStartPage *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *place = orderly_path_abbreviate (folder);
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *date = NULL;
  g_autofree char *subtitle = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return;

  if (g_str_has_suffix (name, ORDERLY_GAME_SUFFIX))
    name[strlen (name) - strlen (ORDERLY_GAME_SUFFIX)] = '\0';
  time = g_date_time_new_from_unix_local (status.st_mtime);
  /* Translators: when a game was last played, for g_date_time_format(). */
  date = g_date_time_format (time, _ ("%A %-d %B, %H:%M"));
  subtitle = g_strdup_printf ("%s · %s", date, place);
  gtk_list_box_append (self->games,
                       new_row (name, subtitle, "win.open-path", g_variant_new_bytestring (path)));
}

static void
orderly_start_page_class_init (OrderlyStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, scenarios);
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, games);
}

static void
orderly_start_page_init (OrderlyStartPage *self)
{
  g_auto (GStrv) paths = orderly_recent_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  list_scenarios (self);
  for (int i = 0; paths[i] != NULL; i++)
    add_game (self, paths[i]);
}

GtkWidget *
orderly_start_page_new (void)
{
  return g_object_new (ORDERLY_TYPE_START_PAGE, NULL);
}

void
orderly_start_page_show_problem (OrderlyStartPage *self, const char *text)
{
  gtk_label_set_label (self->problem, text);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
}
