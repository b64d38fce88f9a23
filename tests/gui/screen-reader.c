#include "screen-reader.h"

#include "driver.h"
#include "orderly-canvas.h"

#define ACCESSIBLE "org.a11y.atspi.Accessible"

static const char *const control_roles[] = {
  "button",   "push button", "toggle button",   "check box",       "radio button", "switch", "text",
  "text box", "entry",       "search box",      "combo box",       "spin button",  "slider", "tab",
  "page tab", "menu item",   "check menu item", "radio menu item", NULL,
};

/* Their parts, such as an arrow or an icon, go by their names. */
static const char *const compound_roles[] = { "combo box", "text box", "search box", NULL };

/* All but its address may be NULL. */
typedef struct
{
  char *owner;
  char *path;
  char *role;
  char *name;
  char *description; /* of an image */
  GPtrArray *children;
  gboolean is_in_row;
} Accessible;

typedef struct
{
  guint n_controls;
  GPtrArray *descriptions; /* of the images that have names */
  GString *unnamed;
} Tally;

typedef void (*Listener) (Accessible *accessible, GVariant *answer);

typedef struct
{
  Accessible *accessible;
  Listener listener;
} Question;

/* The window answers from this same main loop, so no question may wait for its answer. */
static GDBusConnection *bus;
static int n_unanswered;

static void visit (Accessible *accessible);

static void
accessible_free (Accessible *accessible)
{
  g_free (accessible->owner);
  g_free (accessible->path);
  g_free (accessible->role);
  g_free (accessible->name);
  g_free (accessible->description);
  g_clear_pointer (&accessible->children, g_ptr_array_unref);
  g_free (accessible);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Accessible, accessible_free)

static void
on_answer (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autofree Question *question = data;
  g_autoptr (GVariant) reply = g_dbus_connection_call_finish (bus, result, NULL);
  g_autoptr (GVariant) answer = reply != NULL ? g_variant_get_child_value (reply, 0) : NULL;

  /* A widget may have gone meanwhile. */
  if (answer != NULL)
    question->listener (question->accessible, answer);
  n_unanswered--;
}

static void
call (Question question, const char *interface, const char *method, GVariant *arguments)
{
  n_unanswered++;
  g_dbus_connection_call (bus, question.accessible->owner, question.accessible->path, interface,
                          method, arguments, NULL, G_DBUS_CALL_FLAGS_NONE, G_MAXINT, NULL,
                          on_answer, g_memdup2 (&question, sizeof question));
}

static void
ask (Accessible *accessible, const char *method, Listener listener)
{
  call ((Question){ accessible, listener }, ACCESSIBLE, method, NULL);
}

static void
ask_for_property (Accessible *accessible, const char *name, Listener listener)
{
  call ((Question){ accessible, listener }, "org.freedesktop.DBus.Properties", "Get",
        g_variant_new ("(ss)", ACCESSIBLE, name));
}

static void
wait_for_answers (void)
{
  while (n_unanswered > 0)
    g_main_context_iteration (NULL, TRUE);
}

/* GTK 4.8 calls a widget that has no name by its type. */
static char *
unbox_text (GVariant *boxed)
{
  g_autoptr (GVariant) value = g_variant_get_variant (boxed);
  const char *text = g_variant_get_string (value, NULL);

  return *text != '\0' && g_type_from_name (text) == G_TYPE_INVALID ? g_strdup (text) : NULL;
}

static void
take_name (Accessible *accessible, GVariant *boxed)
{
  accessible->name = unbox_text (boxed);
}

static void
take_description (Accessible *accessible, GVariant *boxed)
{
  accessible->description = unbox_text (boxed);
}

static void
take_children (Accessible *accessible, GVariant *addresses)
{
  accessible->children = g_ptr_array_new_with_free_func ((GDestroyNotify)accessible_free);
  for (gsize i = 0; i < g_variant_n_children (addresses); i++)
    {
      Accessible *child = g_new0 (Accessible, 1);

      g_variant_get_child (addresses, i, "(so)", &child->owner, &child->path);
      child->is_in_row = accessible->is_in_row;
      g_ptr_array_add (accessible->children, child);
    }
}

static void
visit_children (Accessible *accessible, GVariant *addresses)
{
  take_children (accessible, addresses);
  for (guint i = 0; i < accessible->children->len; i++)
    visit (accessible->children->pdata[i]);
}

/* The questions are most of a tour's time, so it asks only what is judged. */
static void
take_role (Accessible *accessible, GVariant *answer)
{
  const char *role = accessible->role = g_variant_dup_string (answer, NULL);
  gboolean is_image = g_str_equal (role, "image");

  accessible->is_in_row |= g_str_equal (role, "list item");
  if (accessible->is_in_row || is_image || g_strv_contains (control_roles, role))
    ask_for_property (accessible, "Name", take_name);
  if (is_image)
    ask_for_property (accessible, "Description", take_description);
  else if (!g_str_equal (role, "label") && !g_strv_contains (compound_roles, role))
    ask (accessible, "GetChildren", visit_children);
}

static void
visit (Accessible *accessible)
{
  ask (accessible, "GetRoleName", take_role);
}

static GDBusConnection *
connect_to_bus (void)
{
  g_autoptr (GDBusConnection) session = g_bus_get_sync (G_BUS_TYPE_SESSION, NULL, NULL);
  g_autoptr (GVariant) reply = g_dbus_connection_call_sync (
      session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", NULL, NULL,
      G_DBUS_CALL_FLAGS_NONE, -1, NULL, NULL);
  const char *address = NULL;

  g_variant_get (reply, "(&s)", &address);
  return g_dbus_connection_new_for_address_sync (
      address,
      G_DBUS_CONNECTION_FLAGS_AUTHENTICATION_CLIENT
          | G_DBUS_CONNECTION_FLAGS_MESSAGE_BUS_CONNECTION,
      NULL, NULL, NULL);
}

/* Takes @parent. */
static Accessible *
descend (Accessible *parent, guint index)
{
  g_autoptr (Accessible) taken = parent;

  ask (parent, "GetChildren", take_children);
  wait_for_answers ();
  return g_ptr_array_steal_index (parent->children, index);
}

/* Among the windows that the application shows. */
static guint
find_place (const GtkWindow *window)
{
  guint place = 0;

  for (guint i = 0;; i++)
    {
      g_autoptr (GtkWindow) each = g_list_model_get_item (gtk_window_get_toplevels (), i);

      if (each == window)
        return place;
      place += gtk_widget_get_visible (GTK_WIDGET (each));
    }
}

static Accessible *
read_window (GtkWindow *window)
{
  Accessible *accessible = g_new0 (Accessible, 1);

  if (bus == NULL)
    bus = connect_to_bus ();
  accessible->owner = g_strdup ("org.a11y.atspi.Registry");
  accessible->path = g_strdup ("/org/a11y/atspi/accessible/root");
  accessible = descend (descend (accessible, 0), find_place (window));
  visit (accessible);
  wait_for_answers ();
  return accessible;
}

static gboolean
has_words (const Accessible *accessible)
{
  for (guint i = 0; accessible->children != NULL && i < accessible->children->len; i++)
    if (has_words (accessible->children->pdata[i]))
      return TRUE;
  return accessible->name != NULL;
}

/* A row is read out by what it holds. */
static void
judge (Tally *tally, const Accessible *accessible, const char *trail)
{
  const char *role = accessible->role != NULL ? accessible->role : "";
  gboolean is_control = g_strv_contains (control_roles, role);
  g_autofree char *here =
      g_strjoin (" › ", trail, accessible->name != NULL ? accessible->name : role, NULL);

  tally->n_controls += is_control;
  if (accessible->name != NULL && accessible->description != NULL)
    g_ptr_array_add (tally->descriptions, accessible->description);
  if (is_control ? accessible->name == NULL
                 : g_str_equal (role, "list item") && !has_words (accessible))
    g_string_append_printf (tally->unnamed, "A %s has no name, in%s\n", role, trail);
  for (guint i = 0; accessible->children != NULL && i < accessible->children->len; i++)
    judge (tally, accessible->children->pdata[i], here);
}

static void
judge_diagrams (const Tally *tally, GtkWindow *window)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (GTK_WIDGET (window));

  for (guint i = 0; i < widgets->len; i++)
    if (ORDERLY_IS_CANVAS (widgets->pdata[i])
        && !g_ptr_array_find_with_equal_func (
            tally->descriptions, orderly_canvas_repaint (widgets->pdata[i])->words->str,
            g_str_equal, NULL))
      g_string_append (tally->unnamed, "A diagram has no name, or is not told in words\n");
}

/* A line for each thing that the window in front fails to tell. It must have at least @least
 * controls. */
char *
list_unspoken (guint least)
{
  g_autoptr (Accessible) window = read_window (get_front_window ());
  g_autoptr (GPtrArray) descriptions = g_ptr_array_new ();
  Tally tally = { 0, descriptions, g_string_new (NULL) };

  judge (&tally, window, "");
  g_assert_cmpuint (tally.n_controls, >=, least);
  judge_diagrams (&tally, get_front_window ());
  return g_string_free (tally.unnamed, FALSE);
}

void
assert_controls_are_named (guint least)
{
  g_autofree char *unspoken = list_unspoken (least);

  g_assert_cmpstr (unspoken, ==, "");
}
