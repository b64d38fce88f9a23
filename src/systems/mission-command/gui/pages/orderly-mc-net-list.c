#include "orderly-mc-net-list.h"

#include "orderly-mc-summary.h"
#include "orderly-names.h"
#include "orderly-side-assets.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

static GtkWidget *
new_menu_button (OrderlyController *controller, const OrderlyThing *net)
{
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autofree char *word = orderly_names_refer (orderly_controller_get_game (controller), net);
  g_autofree char *label = g_strdup_printf (_ ("More for %s"), net->name);
  GtkWidget *button = NULL;

  if (orderly_mc_net_is_jammed ((const OrderlyAsset *)net))
    orderly_menu_add_command (menu, _ ("Stop Jamming"), "unjam %s", word);
  else
    orderly_menu_add_command (menu, _ ("Jam"), "jam %s", word);
  orderly_menu_add_command (menu, _ ("Remove"), "remove %s", word);
  button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                         FALSE, "valign", GTK_ALIGN_CENTER, "menu-model", menu, NULL);
  orderly_widget_set_label (button, label);
  return button;
}

static GtkWidget *
new_row (OrderlyController *controller, const OrderlyThing *net)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE, "title-lines", 1,
                    "subtitle-lines", 2, "action-target", g_variant_new_int32 (net->record.key),
                    "action-name", "nets.edit", NULL);
  g_autofree char *members =
      orderly_side_assets_describe (orderly_controller_get_game (controller), net);
  g_autofree char *title = orderly_mc_describe_net ((const OrderlyAsset *)net);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, *members != '\0' ? members : _ ("No members"));
  adw_action_row_add_suffix (row, new_menu_button (controller, net));
  return GTK_WIDGET (row);
}

/* A row sets off nets.edit with its net's key. */
void
orderly_mc_net_list_fill (GtkListBox *list, OrderlyController *controller, const OrderlySide *side)
{
  orderly_list_box_truncate (list, 0);

  ORDERLY_FOR_EACH (OrderlyAsset, net, orderly_controller_get_game (controller),
                    &orderly_mc_net_table)
    if (net->side == side && !net->thing.removed)
      gtk_list_box_append (list, new_row (controller, &net->thing));
  gtk_widget_set_visible (GTK_WIDGET (list), gtk_list_box_get_row_at_index (list, 0) != NULL);
}
