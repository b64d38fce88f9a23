#include "orderly-forces-search.h"

#include "orderly-names.h"
#include "orderly-widgets.h"

/* The match that is @step places after @selected, or the best if @step is 0; or NULL. */
static const OrderlyThing *
choose_match (const OrderlyGame *game, const char *search, const OrderlyThing *selected, int step)
{
  g_autoptr (GPtrArray) matches = orderly_names_search (game, ORDERLY_WANT_FORCES, search);
  guint index = 0;

  if (step != 0 && g_ptr_array_find (matches, selected, &index))
    index = (index + matches->len + step) % matches->len;
  return matches->len > 0 ? matches->pdata[index] : NULL;
}

/* Commas part several searches, which each select one thing. @step moves only the last. */
static void
find (GtkEditable *entry, OrderlyController *controller, int step)
{
  g_auto (GStrv) searches = g_strsplit (gtk_editable_get_text (entry), ",", -1);
  g_autoptr (GPtrArray) selected = orderly_controller_list_selected (controller);
  g_autoptr (GPtrArray) found = g_ptr_array_new ();
  const OrderlyThing *last = selected->len > 0 ? selected->pdata[selected->len - 1] : NULL;
  gboolean has_failed = FALSE;

  for (int i = 0; searches[i] != NULL; i++)
    {
      const OrderlyThing *thing = NULL;

      if (*g_strstrip (searches[i]) == '\0')
        continue;
      thing = choose_match (orderly_controller_get_game (controller), searches[i], last,
                            searches[i + 1] == NULL ? step : 0);
      has_failed |= thing == NULL;
      if (thing != NULL && (step != 0 || !g_ptr_array_find (found, thing, NULL)))
        g_ptr_array_add (found, (OrderlyThing *)thing);
    }
  orderly_widget_set_class (GTK_WIDGET (entry), "error", has_failed);
  if (found->len > 0)
    orderly_controller_select (controller, found);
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

gboolean
orderly_forces_search_has_failed (GtkEditable *entry)
{
  return gtk_widget_has_css_class (GTK_WIDGET (entry), "error");
}
