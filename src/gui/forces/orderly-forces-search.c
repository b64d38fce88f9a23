#include "orderly-forces-search.h"

#include "orderly-names.h"
#include "orderly-widgets.h"

/* Selects the match that is @step places after the selected one, or the best if @step is 0. */
static void
find (GtkEditable *entry, OrderlyController *controller, int step)
{
  const char *text = gtk_editable_get_text (entry);
  g_autoptr (GPtrArray) matches =
      *text != '\0' ? orderly_names_search (orderly_controller_get_game (controller),
                                            ORDERLY_WANT_FORCES, text)
                    : g_ptr_array_new ();
  guint index = 0;

  orderly_widget_set_class (GTK_WIDGET (entry), "error", *text != '\0' && matches->len == 0);
  if (matches->len == 0)
    return;

  if (step != 0
      && g_ptr_array_find (matches, orderly_controller_get_first_selected (controller), &index))
    index = (index + matches->len + step) % matches->len;
  orderly_controller_select_one (controller, matches->pdata[index]);
}

static void
on_changed (GtkEditable *entry, OrderlyController *controller)
{
  find (entry, controller, 0);
}

static gboolean
on_key (GtkEventController *keys, guint key, guint code, GdkModifierType modifiers,
        OrderlyController *controller)
{
  if (key != GDK_KEY_Down && key != GDK_KEY_Up)
    return GDK_EVENT_PROPAGATE;

  find (GTK_EDITABLE (gtk_event_controller_get_widget (keys)), controller,
        key == GDK_KEY_Down ? 1 : -1);
  return GDK_EVENT_STOP;
}

void
orderly_forces_search_attach (GtkEditable *entry, OrderlyController *controller)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key), controller, G_CONNECT_DEFAULT);
  gtk_widget_add_controller (GTK_WIDGET (entry), keys);
  g_signal_connect_object (entry, "changed", G_CALLBACK (on_changed), controller,
                           G_CONNECT_DEFAULT);
}
