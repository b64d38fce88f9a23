#include "orderly-host-settings.h"

#include "orderly-networks.h"
#include "orderly-preferences.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyHostSettings
{
  AdwBin parent_instance;

  AdwComboRow *network;
  GtkSwitch *reads_first;
  GtkWidget *phases_row;
  GtkSwitch *ends_phases;

  OrderlyServer *server;
  GPtrArray *networks; /* OrderlyNetwork, as they are listed */
  gboolean is_filling;
};

G_DEFINE_FINAL_TYPE (OrderlyHostSettings, orderly_host_settings, ADW_TYPE_BIN)

static char *
name_network (const OrderlyNetwork *network)
{
  if (network->is_loopback)
    return g_strdup (_ ("This laptop only"));
  return g_strconcat (network->is_wireless ? _ ("Wi-Fi") : network->interface, " · ",
                      network->address, NULL);
}

static const char *
advise_on (const OrderlyNetwork *network)
{
  if (network == NULL)
    return "";
  if (network->is_loopback)
    return _ ("No phone can reach it. Join a Wi-Fi network, or turn on the laptop’s hotspot");
  return network->is_private ? "" : _ ("This address may be open to the whole internet");
}

static gboolean
are_same (const GPtrArray *networks, const GPtrArray *others)
{
  ORDERLY_FOR_EACH_IN (OrderlyNetwork, network, networks)
    if (others == NULL || orderly_networks_find (others, network->address) == NULL)
      return FALSE;
  return networks->len == others->len;
}

static void
show_networks (OrderlyHostSettings *self)
{
  g_autoptr (GPtrArray) networks = orderly_networks_list ();
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  const OrderlyNetwork *own = NULL;
  guint index = GTK_INVALID_LIST_POSITION;

  self->is_filling = TRUE;
  if (!are_same (networks, self->networks))
    {
      ORDERLY_FOR_EACH_IN (OrderlyNetwork, network, networks)
        gtk_string_list_take (names, name_network (network));
      adw_combo_row_set_model (self->network, G_LIST_MODEL (names));
      g_clear_pointer (&self->networks, g_ptr_array_unref);
      self->networks = g_steal_pointer (&networks);
    }
  own = orderly_networks_find (self->networks, orderly_server_get_address (self->server));
  g_ptr_array_find (self->networks, own, &index);
  adw_combo_row_set_selected (self->network, index);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->network), advise_on (own));
  self->is_filling = FALSE;
}

static void
on_network_chosen (OrderlyHostSettings *self)
{
  guint index = adw_combo_row_get_selected (self->network);
  g_autofree char *address = NULL;
  g_autofree char *markup = NULL;
  g_autoptr (GError) error = NULL;

  if (self->is_filling || index >= self->networks->len)
    return;

  address = g_strdup (((const OrderlyNetwork *)self->networks->pdata[index])->address);
  if (orderly_server_move (self->server, address, &error))
    return;
  show_networks (self);
  markup = g_markup_escape_text (error->message, -1);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self->network), markup);
}

static void
apply_policy (const OrderlyHostSettings *self)
{
  orderly_seats_set_policy (orderly_server_get_seats (self->server),
                            (OrderlySeatPolicy){ gtk_switch_get_active (self->reads_first),
                                                 gtk_switch_get_active (self->ends_phases) });
}

static void
on_switched (OrderlyHostSettings *self)
{
  orderly_preference_set (ORDERLY_PREFERENCE_READ_FIRST, gtk_switch_get_active (self->reads_first));
  orderly_preference_set (ORDERLY_PREFERENCE_END_PHASES, gtk_switch_get_active (self->ends_phases));
  apply_policy (self);
}

static void
orderly_host_settings_finalize (GObject *object)
{
  g_object_unref (ORDERLY_HOST_SETTINGS (object)->server);
  g_ptr_array_unref (ORDERLY_HOST_SETTINGS (object)->networks);
  G_OBJECT_CLASS (orderly_host_settings_parent_class)->finalize (object);
}

static void
orderly_host_settings_class_init (OrderlyHostSettingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_host_settings_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/host-settings.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyHostSettings, network);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHostSettings, reads_first);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHostSettings, phases_row);
  gtk_widget_class_bind_template_child (widget_class, OrderlyHostSettings, ends_phases);
}

static void
orderly_host_settings_init (OrderlyHostSettings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow (OrderlyHostSettings *self, GObject *object, const char *signal, GCallback handler)
{
  g_signal_connect_object (object, signal, handler, self, G_CONNECT_SWAPPED);
}

GtkWidget *
orderly_host_settings_new (OrderlyServer *server)
{
  OrderlyHostSettings *self = g_object_new (ORDERLY_TYPE_HOST_SETTINGS, NULL);

  self->server = g_object_ref (server);
  gtk_switch_set_active (self->reads_first, orderly_preference_get (ORDERLY_PREFERENCE_READ_FIRST));
  gtk_switch_set_active (self->ends_phases, orderly_preference_get (ORDERLY_PREFERENCE_END_PHASES));
  gtk_widget_set_visible (self->phases_row,
                          !orderly_seats_need_umpire (orderly_server_get_seats (server)));
  apply_policy (self);
  show_networks (self);

  follow (self, G_OBJECT (self->reads_first), "notify::active", G_CALLBACK (on_switched));
  follow (self, G_OBJECT (self->ends_phases), "notify::active", G_CALLBACK (on_switched));
  follow (self, G_OBJECT (self->network), "notify::selected", G_CALLBACK (on_network_chosen));
  follow (self, G_OBJECT (server), "changed", G_CALLBACK (show_networks));
  return GTK_WIDGET (self);
}
