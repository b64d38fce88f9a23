#include "orderly-start-page.h"

#include "orderly-files.h"
#include "orderly-recent.h"
#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* More would push the ways of starting a game out of sight. Open finds the rest. */
#define MOST_GAMES 4

#define SCENARIOS ORDERLY_RESOURCES "/scenarios/"

struct _OrderlyStartPage
{
  GtkBox parent_instance;

  GtkLabel *problem;
  GtkListBox *scenarios;
  GtkListBox *games;
  GtkListBox *own;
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

/* A shipped scenario. */
typedef struct
{
  guint system; /* the place of its rules in the registry */
  gsize size;
  GtkWidget *row;
} Offer;

static Offer
read_offer (const char *name)
{
  g_autofree char *path = g_strconcat (SCENARIOS, name, NULL);
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (bytes, name, &error);
  Offer offer = { .size = g_bytes_get_size (bytes) };
  g_auto (GStrv) paragraphs = NULL;
  g_autofree char *subtitle = NULL;

  g_assert_no_error (error);
  while (orderly_registry_list ()[offer.system] != orderly_game_get_rules (game))
    offer.system++;
  paragraphs = g_strsplit (orderly_game_get_scenario (game)->description, "\n", 2);
  subtitle = g_strconcat (orderly_game_get_rules (game)->name, " · ", paragraphs[0], NULL);
  offer.row = new_row (orderly_game_get_scenario (game)->title, subtitle, "win.start",
                       g_variant_new_string (path));
  return offer;
}

/* By rule system, and then the smallest first, which is the order to learn them in. */
static int
compare_offers (gconstpointer a, gconstpointer b)
{
  const Offer *first = a;
  const Offer *second = b;

  return first->system != second->system ? (int)first->system - (int)second->system
                                         : (int)first->size - (int)second->size;
}

static void
list_scenarios (OrderlyStartPage *self)
{
  g_auto (GStrv) names =
      g_resources_enumerate_children (SCENARIOS, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Offer));

  for (int i = 0; names[i] != NULL; i++)
    {
      Offer offer = read_offer (names[i]);

      g_array_append_val (offers, offer);
    }
  g_array_sort (offers, compare_offers);
  for (guint i = 0; i < offers->len; i++)
    gtk_list_box_append (self->scenarios, g_array_index (offers, Offer, i).row);
}

static void
list_own_forces (OrderlyStartPage *self)
{
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      /* Translators: the name of a rule system. */
      g_autofree char *title = g_strdup_printf (_ ("Blank game: %s"), (*rules)->name);

      gtk_list_box_append (
          self->own, new_row (title, "", "win.start-blank", g_variant_new_string ((*rules)->id)));
    }
  gtk_list_box_append (self->own, new_row (_ ("Import a list, a spreadsheet or a roster…"),
                                           _ ("Or drop a file here, or paste a list with Ctrl+V."),
                                           "win.import", NULL));
}

static void
add_game (OrderlyStartPage *self, const char *path)
{
  g_autofree char *name = orderly_files_describe_game (path);
  g_autofree char *place = orderly_path_abbreviate (path);
  g_autoptr (GDateTime) time = NULL;
  g_autofree char *date = NULL;
  g_autofree char *subtitle = NULL;
  GStatBuf status;

  if (g_stat (path, &status) != 0)
    return;

  time = g_date_time_new_from_unix_local (status.st_mtime);
  /* Translators: when a game was last played, for g_date_time_format(). */
  date = g_date_time_format (time, _ ("%A %-d %B, %H:%M"));
  subtitle = g_strdup_printf ("%s · %s", date, place);
  gtk_list_box_append (self->games,
                       new_row (name, subtitle, "win.open-path", g_variant_new_bytestring (path)));
}

/* Enter takes up the last game, or else starts the tutorial. */
static void
orderly_start_page_map (GtkWidget *widget)
{
  const OrderlyStartPage *self = ORDERLY_START_PAGE (widget);
  GtkListBoxRow *last = gtk_list_box_get_row_at_index (self->games, 0);

  GTK_WIDGET_CLASS (orderly_start_page_parent_class)->map (widget);
  gtk_widget_grab_focus (
      GTK_WIDGET (last != NULL ? last : gtk_list_box_get_row_at_index (self->scenarios, 0)));
}

static void
orderly_start_page_class_init (OrderlyStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->map = orderly_start_page_map;

  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/start-page.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, scenarios);
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, games);
  gtk_widget_class_bind_template_child (widget_class, OrderlyStartPage, own);
}

static void
orderly_start_page_init (OrderlyStartPage *self)
{
  g_auto (GStrv) paths = orderly_recent_list ();

  gtk_widget_init_template (GTK_WIDGET (self));
  list_scenarios (self);
  list_own_forces (self);
  for (int i = 0; i < MOST_GAMES && paths[i] != NULL; i++)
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
  orderly_label_show (self->problem, text);
}
