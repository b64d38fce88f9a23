#include "orderly-focus.h"

#define PURPOSE "orderly-purpose"

static gboolean
leave (GtkWidget *list, GVariant *direction, gpointer unused)
{
  GtkRoot *root = gtk_widget_get_root (list);

  /* A menu of one of its rows has a round of its own. */
  if (gtk_widget_get_native (gtk_root_get_focus (root)) != gtk_widget_get_native (list))
    return FALSE;

  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_native (list), "move-focus",
                         (GtkDirectionType)g_variant_get_int32 (direction));
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

static GtkShortcut *
new_way_out (GdkModifierType modifiers, GtkDirectionType direction)
{
  return gtk_shortcut_new_with_arguments (gtk_keyval_trigger_new (GDK_KEY_Tab, modifiers),
                                          gtk_callback_action_new (leave, NULL, NULL), "i",
                                          direction);
}

/* Tab leaves @list, and the arrows go from row to row. GTK 4.8 would stop at each of them. */
void
orderly_focus_make_one_stop (GtkWidget *list)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        new_way_out (0, GTK_DIR_TAB_FORWARD));
  gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (keys),
                                        new_way_out (GDK_SHIFT_MASK, GTK_DIR_TAB_BACKWARD));
  gtk_widget_add_controller (list, keys);
}

gboolean
orderly_focus_pass_typing (GtkEventControllerKey *keys, guint key, guint code,
                           GdkModifierType modifiers, GtkEntry *entry)
{
  if (!g_unichar_isgraph (gdk_keyval_to_unicode (key))
      || (modifiers & gtk_accelerator_get_default_mod_mask () & ~GDK_SHIFT_MASK) != 0)
    return FALSE;

  gtk_entry_grab_focus_without_selecting (entry);
  gtk_event_controller_key_forward (keys,
                                    GTK_WIDGET (gtk_editable_get_delegate (GTK_EDITABLE (entry))));
  return TRUE;
}

void
orderly_focus_set_purpose (GtkWidget *control, const char *purpose)
{
  g_object_set_data_full (G_OBJECT (control), PURPOSE, g_strdup (purpose), g_free);
}

const char *
orderly_focus_get_purpose (GtkWidget *control)
{
  return g_object_get_data (G_OBJECT (control), PURPOSE);
}

static gboolean
focus_suggestion (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return FALSE;
  if (gtk_widget_has_css_class (widget, "suggested-action"))
    return gtk_widget_grab_focus (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (focus_suggestion (child))
      return TRUE;
  return FALSE;
}

/* The ancestors of a widget that was removed still take it to have the focus, and Tab would pass
 * them by. */
static void
clear_focus (GtkRoot *root)
{
  GtkWidget *next = NULL;

  gtk_root_set_focus (root, NULL);
  for (GtkWidget *each = GTK_WIDGET (root); each != NULL; each = next)
    {
      next = gtk_widget_get_focus_child (each);
      gtk_widget_set_focus_child (each, NULL);
    }
}

/* NULL unless a control of @view that has a purpose holds the focus. Unref the result. */
static GtkWidget *
find_focused_control (GtkWidget *view)
{
  GtkWidget *control = gtk_root_get_focus (gtk_widget_get_root (view));

  while (control != NULL && orderly_focus_get_purpose (control) == NULL)
    control = gtk_widget_get_parent (control);
  return control != NULL && gtk_widget_is_ancestor (control, view) ? g_object_ref (control) : NULL;
}

void
orderly_focus_follow_purpose (GtkWidget *view, void (*relist) (GtkWidget *view))
{
  g_autoptr (GtkWidget) control = find_focused_control (view);
  g_autofree char *purpose =
      control != NULL ? g_strdup (orderly_focus_get_purpose (control)) : NULL;

  relist (view);
  if (control == NULL
      || (gtk_widget_get_mapped (control)
          && g_str_equal (orderly_focus_get_purpose (control), purpose)))
    return;
  clear_focus (gtk_widget_get_root (view));
  if (!focus_suggestion (view))
    gtk_widget_activate_action (view, "game.focus-forces", NULL);
}
