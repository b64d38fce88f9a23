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

  gboolean has_template;
  /* Called from g_object_new() once any template is made, and may be NULL. It takes the place of
   * init(), which is too early for a controller. @controller lasts as long as the widget. */
  void (*construct) (OrderlyGameWidget *self, OrderlyController *controller);
};

/* G_DEFINE_FINAL_TYPE() for a game widget, whose struct has a borrowed `controller`. */
#define ORDERLY_DEFINE_GAME_WIDGET(Type, prefix, PARENT)                                           \
  G_DEFINE_FINAL_TYPE (Type, prefix, PARENT)                                                       \
  static void prefix##_init (Type *self)                                                           \
  {                                                                                                \
    orderly_game_widget_bind_controller (ORDERLY_GAME_WIDGET (self), &self->controller);           \
  }

/* @member is set before the template is made. */
void orderly_game_widget_bind_controller (OrderlyGameWidget *self, OrderlyController **member);
/* @name is that of a file in ui/. */
void orderly_game_widget_class_set_template (GtkWidgetClass *widget_class, const char *name);

/* Returns a floating widget of @type. */
GtkWidget *orderly_game_widget_new (GType type, OrderlyController *controller);
/* That of the game widget that @widget is, or is in. The result is borrowed. */
OrderlyController *orderly_controller_of (GtkWidget *widget);
