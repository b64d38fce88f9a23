#include "orderly-mc-element-cell.h"

#include "orderly-line.h"
#include "orderly-mc-briefing.h"
#include "orderly-mc-menus.h"
#include "orderly-mc-summary.h"
#include "orderly-text.h"
#include "orderly-thing-label.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define BADGE_ROOM 30
#define ACTION_LETTERS 20

struct _OrderlyMcElementCell
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  OrderlyNode *node;
  OrderlyMcSlot slot;
  GtkWidget *main;      /* a thing label, or a slot's button */
  GtkInscription *line; /* the element's details, or the slot's action */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcElementCell, orderly_mc_element_cell, ORDERLY_TYPE_GAME_WIDGET)

static void
show_details (OrderlyMcElementCell *self, const OrderlyElement *element)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  g_autofree char *type = orderly_mc_describe_type (element);
  g_autofree char *equipment = orderly_mc_describe_equipment (element);
  g_autofree char *gap = orderly_game_describe_distance (game, orderly_mc_element (element)->gap);
  g_autofree char *old_order = orderly_mc_describe_old_order (game, element);
  g_autofree char *work = orderly_mc_describe_work (game, element);
  g_autoptr (GString) text = g_string_new (NULL);

  if (old_order != NULL)
    g_string_printf (text, _ ("Still on: %s"), old_order);
  if (*work != '\0')
    orderly_text_append (text, " · ", work);
  if (element == orderly_mc_get_commander (element->unit)
      && orderly_mc_element (element)->type != ORDERLY_MC_COMMAND)
    orderly_text_append (text, " · ", _ ("Commander"));
  orderly_text_append (text, " · ", type);
  if (*equipment != '\0')
    orderly_text_append (text, " · ", equipment);
  if (orderly_mc_element (element)->gap > 0 && !orderly_mc_is_placed (element))
    orderly_text_append (text, " · ", gap);
  gtk_inscription_set_text (self->line, text->str);
}

static void
show_slot (OrderlyMcElementCell *self, const OrderlyElement *element)
{
  OrderlyMcAction action = orderly_mc_element (element)->actions[self->slot];
  gboolean is_booked = orderly_mc_element (element)->booked[self->slot];
  const char *label = orderly_choice_get_label (orderly_mc_actions, action);
  g_autofree char *spoken =
      g_strdup_printf (self->slot == ORDERLY_MC_FIRST_SLOT ? _ ("First action of %s: %s")
                                                           : _ ("Second action of %s: %s"),
                       element->thing.name, label);

  gtk_inscription_set_text (self->line, action != ORDERLY_MC_NO_ACTION ? label : "+");
  gtk_widget_set_visible (self->main, orderly_mc_is_alive (element));
  gtk_widget_set_sensitive (self->main, !is_booked);
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (self->main), action != ORDERLY_MC_NO_ACTION);
  orderly_widget_set_tooltip (GTK_WIDGET (self),
                              is_booked ? _ ("A message needs this action (§78)") : NULL);
  orderly_widget_set_class (self->main, "booked", is_booked);
  orderly_widget_set_label (self->main, spoken);
}

static void
create_menu (GtkMenuButton *button, gpointer cell)
{
  const OrderlyMcElementCell *self = cell;
  g_autoptr (GMenu) menu = orderly_mc_slot_menu_new (
      self->controller, orderly_thing_as_element (orderly_node_get_thing (self->node)), self->slot);

  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
orderly_mc_element_cell_class_init (OrderlyMcElementCellClass *klass)
{
}

GtkWidget *
orderly_mc_element_cell_new (OrderlyController *controller, OrderlyMcSlot slot)
{
  OrderlyMcElementCell *self =
      g_object_new (ORDERLY_TYPE_MC_ELEMENT_CELL, "controller", controller, "orientation",
                    GTK_ORIENTATION_VERTICAL, "valign", GTK_ALIGN_CENTER, NULL);

  self->slot = slot;
  self->line = orderly_line_new ();

  if (slot == ORDERLY_MC_NO_SLOT)
    {
      self->main = orderly_thing_label_new (controller, BADGE_ROOM);
      gtk_box_append (GTK_BOX (self), self->main);
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->line));
      gtk_widget_add_css_class (GTK_WIDGET (self->line), "details");
    }
  else
    {
      self->main = g_object_new (GTK_TYPE_MENU_BUTTON, "child", self->line, NULL);
      gtk_inscription_set_nat_chars (self->line, ACTION_LETTERS);
      gtk_inscription_set_xalign (self->line, 0.5F);
      gtk_menu_button_set_create_popup_func (GTK_MENU_BUTTON (self->main), create_menu, self, NULL);
      gtk_box_append (GTK_BOX (self), self->main);
    }
  return GTK_WIDGET (self);
}

/* Shows the element as it is now. The list calls this again when the game changes. */
void
orderly_mc_element_cell_show (OrderlyMcElementCell *self, OrderlyNode *node)
{
  const OrderlyElement *element = orderly_thing_as_element (orderly_node_get_thing (node));

  self->node = node;
  if (element != NULL && self->slot == ORDERLY_MC_NO_SLOT)
    {
      orderly_thing_label_set_node (ORDERLY_THING_LABEL (self->main), node);
      show_details (self, element);
    }
  else if (element != NULL)
    show_slot (self, element);
}
