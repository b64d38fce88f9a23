/* Everything that the window shows, as it is met by a screen reader, by the Tab key, and with text
 * of twice the size. */

#include "orderly-preferences.h"
#include "orderly-registry.h"
#include "orderly-widgets.h"
#include "tour.h"

#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 800
#define LARGEST_TEXT 3
#define MOST_TABS 1000

static int n_stops;

G_GNUC_PRINTF (2, 3) static void complain (const char *where, const char *format, ...)
{
  g_autofree char *fault = NULL;
  va_list arguments;

  va_start (arguments, format);
  fault = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_test_message ("%s: %s", where, fault);
  g_test_fail ();
}

static void
check_names (GtkWidget *stop, const char *where)
{
  g_autofree char *unspoken = ADW_IS_ABOUT_WINDOW (stop) ? g_strdup ("") : list_unspoken (1);

  if (*unspoken != '\0')
    complain (where, "%s", unspoken);
}

static void
check_size (GtkWidget *stop, const char *where)
{
  int width = 0;
  int height = 0;

  gtk_widget_measure (stop, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (stop, GTK_ORIENTATION_VERTICAL, MAX (width, gtk_widget_get_width (stop)),
                      &height, NULL, NULL, NULL);
  if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT)
    complain (where, "It needs %d by %d", width, height);
}

/* The button that shows the secrets again is kept from a player's stray keys. F9 does its work. */
static gboolean
is_lift (GtkWidget *widget)
{
  return g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), "lift") == 0;
}

/* Tab need only reach a list or a row of tabs, since the arrows go on from there. The window's own
 * buttons have the desktop's keys. */
static gboolean
needs_tab (GtkWidget *widget)
{
  const GType wholes[] = {
    GTK_TYPE_LIST_VIEW,   GTK_TYPE_STACK_SWITCHER, GTK_TYPE_POPOVER_MENU,
    GTK_TYPE_SPIN_BUTTON, ADW_TYPE_COMBO_ROW,      GTK_TYPE_WINDOW_CONTROLS
  };

  for (gsize i = 0; i < G_N_ELEMENTS (wholes); i++)
    if (gtk_widget_get_parent (widget) != NULL
        && gtk_widget_get_ancestor (gtk_widget_get_parent (widget), wholes[i]) != NULL)
      return FALSE;
  return gtk_widget_is_sensitive (widget) && !is_lift (widget)
         && (GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_SWITCH (widget)
             || GTK_IS_TEXT (widget) || GTK_IS_TEXT_VIEW (widget) || GTK_IS_SPIN_BUTTON (widget)
             || ADW_IS_COMBO_ROW (widget) || GTK_IS_LIST_VIEW (widget)
             || GTK_IS_STACK_SWITCHER (widget));
}

/* The widgets that Tab comes to, and all that hold them. */
static GHashTable *
tab_round (GtkWidget *stop)
{
  GtkRoot *root = gtk_widget_get_root (stop);
  GHashTable *reached = g_hash_table_new (NULL, NULL);
  GtkWidget *first = NULL;

  for (int i = 0; i < MOST_TABS; i++)
    {
      g_signal_emit_by_name (stop, "move-focus", GTK_DIR_TAB_FORWARD);
      if (first != NULL && gtk_root_get_focus (root) == first)
        break;
      first = first != NULL ? first : gtk_root_get_focus (root);
      for (GtkWidget *each = gtk_root_get_focus (root); each != NULL;
           each = gtk_widget_get_parent (each))
        g_hash_table_add (reached, each);
    }
  return reached;
}

/* An open popover keeps the focus to itself. */
static void
check_tab (GtkWidget *window, const char *where)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (window));
  GtkWidget *stop = focus != NULL ? GTK_WIDGET (gtk_widget_get_native (focus)) : window;
  g_autoptr (GHashTable) reached = tab_round (stop);
  g_autoptr (GPtrArray) widgets = list_shown_widgets (stop);

  for (guint i = 0; i < widgets->len; i++)
    if (needs_tab (widgets->pdata[i]) && !g_hash_table_contains (reached, widgets->pdata[i]))
      complain (where, "Tab never comes to a %s in a %s", G_OBJECT_TYPE_NAME (widgets->pdata[i]),
                G_OBJECT_TYPE_NAME (gtk_widget_get_parent (widgets->pdata[i])));
}

static void
inspect (GtkWidget *stop, const char *where)
{
  g_test_message ("%s", where);
  check_names (stop, where);
  check_size (stop, where);
  check_tab (stop, where);
  settle ();
  n_stops++;
}

static void
test_every_view_menu_and_dialog (gconstpointer rules)
{
  n_stops = 0;
  take_tour (rules, inspect);
  g_assert_cmpint (n_stops, >, 10);
}

static void
test_what_comes_before_a_game (void)
{
  GtkWindow *window = open_window (NULL);

  inspect (GTK_WIDGET (window), "The start page");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "Unit,Type\nZ,afv\n");
  press ("ctrl+v");
  assert_shows ("Import");
  g_assert_true (get_front_window () != window);
  inspect (GTK_WIDGET (get_front_window ()), "The import dialog");
  press ("Escape");
  close_window (window);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  orderly_preference_set (ORDERLY_PREFERENCE_TEXT_SIZE, LARGEST_TEXT);
  g_assert_cmpfloat (orderly_get_text_scale (), >=, 2);

  g_test_add_func ("/access/what-comes-before-a-game", test_what_comes_before_a_game);
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *path = g_strconcat ("/access/", (*rules)->id, NULL);

      g_test_add_data_func (path, *rules, test_every_view_menu_and_dialog);
    }
  return g_test_run ();
}
