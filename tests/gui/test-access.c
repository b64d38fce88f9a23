/* What a screen reader is told, and very large text. */

#include "driver.h"
#include "orderly-preferences.h"
#include "orderly-widgets.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"
#define SCREEN_WIDTH 1280
#define SCREEN_HEIGHT 720
#define LARGEST_TEXT 3

static const char *const scenarios[] = { "airborne", "barrow-ford", "bluegrass", "harlan-ford" };

static const char *const control_roles[] = {
  "push button",     "button",    "toggle button", "check box", "radio button", "text",
  "entry",           "combo box", "spin button",   "page tab",  "menu item",    "check menu item",
  "radio menu item", "slider",    "image",         NULL
};

/* The tree is read over the bus, as a screen reader reads it, and so from another thread. */
typedef struct
{
  GDBusConnection *bus;
  GString *unnamed;
  int n_controls;
  gint is_done;
} Walk;

static GVariant *
ask (const Walk *walk, const char *owner, const char *path, const char *interface,
     const char *method, GVariant *arguments)
{
  return g_dbus_connection_call_sync (walk->bus, owner, path, interface, method, arguments, NULL,
                                      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
}

/* GTK 4.8 calls a widget that has no name by its type. */
static gboolean
is_a_name (const char *name)
{
  return *name != '\0' && g_type_from_name (name) == G_TYPE_INVALID;
}

static void
visit (Walk *walk, const char *owner, const char *path, const char *trail)
{
  g_autoptr (GVariant) role_reply = ask (walk, owner, path, ACCESSIBLE, "GetRoleName", NULL);
  g_autoptr (GVariant) name_reply = ask (walk, owner, path, "org.freedesktop.DBus.Properties",
                                         "Get", g_variant_new ("(ss)", ACCESSIBLE, "Name"));
  g_autoptr (GVariant) children = ask (walk, owner, path, ACCESSIBLE, "GetChildren", NULL);
  g_autoptr (GVariant) name = NULL;
  g_autoptr (GVariantIter) each = NULL;
  g_autofree char *here = NULL;
  const char *role = NULL;

  if (role_reply == NULL || name_reply == NULL || children == NULL)
    return;
  g_variant_get (role_reply, "(&s)", &role);
  g_variant_get (name_reply, "(v)", &name);
  here = g_strdup_printf ("%s/%s", trail, g_variant_get_string (name, NULL));

  /* An icon is no control. The parts of a control, such as its icon, go by its name. */
  if (g_strv_contains (control_roles, role)
      && !g_str_equal (g_variant_get_string (name, NULL), "GtkImage"))
    {
      walk->n_controls++;
      if (!is_a_name (g_variant_get_string (name, NULL)))
        g_string_append_printf (walk->unnamed, "# %s: %s\n", role, here);
      return;
    }

  g_variant_get (children, "(a(so))", &each);
  while (g_variant_iter_next (each, "(&s&o)", &owner, &path))
    visit (walk, owner, path, here);
}

static gpointer
walk_tree (gpointer data)
{
  Walk *walk = data;
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply =
      ask (&(Walk){ session }, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL);
  const char *address = NULL;

  g_variant_get (reply, "(&s)", &address);
  walk->bus =
      g_dbus_connection_new_for_address_sync (address,
                                              G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
                                                  | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
                                              NULL, NULL, NULL);
  visit (walk, "org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root", "");
  g_dbus_connection_close_sync (walk->bus, NULL, NULL);
  g_object_unref (walk->bus);
  g_atomic_int_set (&walk->is_done, TRUE);
  g_main_context_wakeup (NULL);
  return NULL;
}

static void
assert_tree_is_named (const char *where)
{
  g_autoptr (GString) unnamed = g_string_new (NULL);
  Walk walk = { .unnamed = unnamed };
  GThread *thread = g_thread_new ("reader", walk_tree, &walk);

  while (!g_atomic_int_get (&walk.is_done))
    g_main_context_iteration (NULL, TRUE);
  g_thread_join (thread);

  g_assert_cmpint (walk.n_controls, >, 0);
  g_print ("%s", unnamed->str);
  if (unnamed->len > 0)
    g_test_fail_printf ("%s has controls with no name", where);
}

static GtkWindow *
open_shipped (const char *name)
{
  g_autofree char *relative = g_strdup_printf ("scenarios/%s.xml", name);
  g_autofree char *path = source_path (relative);

  return open_window (path);
}

static void
for_each_view (void (*check) (const char *where))
{
  for (gsize i = 0; i < G_N_ELEMENTS (scenarios); i++)
    {
      GtkWindow *window = open_shipped (scenarios[i]);
      g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (gtk_stack_switcher_get_stack (
          GTK_STACK_SWITCHER (find_widget (GTK_TYPE_STACK_SWITCHER))));

      for (guint page = 0; page < g_list_model_get_n_items (G_LIST_MODEL (pages)); page++)
        {
          g_autofree char *where = g_strdup_printf ("View %u of %s", page + 1, scenarios[i]);

          gtk_selection_model_select_item (pages, page, TRUE);
          settle ();
          check (where);
        }
      g_clear_object (&pages);
      close_window (window);
    }
}

static void
test_every_view_is_named (void)
{
  for_each_view (assert_tree_is_named);
}

static void
test_every_dialog_is_named (void)
{
  static const char *const keys[] = { "F2",         "ctrl+u", "ctrl+e", "ctrl+m", "ctrl+p",
                                      "ctrl+comma", "ctrl+v", "F1",     "m",      "F7" };
  GtkWindow *window = open_window (NULL);

  assert_tree_is_named ("The start page");
  close_window (window);

  window = open_shipped ("tutorial");
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (window)), "Unit,Type\nZ,afv\n");
  find_group ("a comp");
  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      press (keys[i]);
      assert_tree_is_named (keys[i]);
      if (i + 1 < G_N_ELEMENTS (keys))
        press ("Escape");
    }
  close_window (window);
}

static void
assert_window_fits (const char *where)
{
  int width = 0;
  int height = 0;

  gtk_widget_measure (GTK_WIDGET (get_front_window ()), GTK_ORIENTATION_HORIZONTAL, -1, &width,
                      NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (get_front_window ()), GTK_ORIENTATION_VERTICAL,
                      MAX (width, SCREEN_WIDTH), &height, NULL, NULL, NULL);
  if (width > SCREEN_WIDTH || height > SCREEN_HEIGHT)
    g_test_fail_printf ("%s needs %d by %d", where, width, height);
}

static void
test_text_of_twice_the_size_fits (void)
{
  orderly_preference_set (ORDERLY_PREFERENCE_TEXT_SIZE, LARGEST_TEXT);
  g_assert_cmpfloat (orderly_get_text_scale (), >=, 2);
  for_each_view (assert_window_fits);
  orderly_preference_set (ORDERLY_PREFERENCE_TEXT_SIZE, 0);
  g_assert_cmpfloat (orderly_get_text_scale (), <, 2);
}

int
main (int argc, char **argv)
{
  init_window_tests (&argc, &argv);
  g_test_add_func ("/access/every-view-is-named", test_every_view_is_named);
  g_test_add_func ("/access/every-dialog-is-named", test_every_dialog_is_named);
  g_test_add_func ("/access/text-of-twice-the-size-fits", test_text_of_twice_the_size_fits);
  return g_test_run ();
}
