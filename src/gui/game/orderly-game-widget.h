/* The base of a widget that shows a game. It is constructed with the game's “controller”, or with
 * an “owner” whose controller it shares. In a template, that is the template's own class:
 *
 *   <object class="OrderlyPanel"><property name="owner">OrderlyInspector</property></object> */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_GAME_WIDGET (orderly_game_widget_get_type ())
G_DECLARE_DERIVABLE_TYPE (OrderlyGameWidget, orderly_game_widget, ORDERLY, GAME_WIDGET, GtkBox)

struct _OrderlyGameWidgetClass
{
  GtkBoxClass parent_class;

  /* Called from g_object_new(), and may be NULL. A template is made here, since init() is too early
   * for its children to be given a controller. @controller lasts as long as the widget. */
  void (*construct) (OrderlyGameWidget *self, OrderlyController *controller);
};

/* Returns a floating widget of @type. */
GtkWidget *orderly_game_widget_new (GType type, OrderlyController *controller);
/* The widget's own. */
OrderlyController *orderly_game_widget_get_controller (OrderlyGameWidget *self);
