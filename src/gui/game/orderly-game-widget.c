#include "orderly-game-widget.h"

#include "orderly-widgets.h"

typedef struct
{
  OrderlyController *controller;
  OrderlyController **member; /* of the derived struct */
} OrderlyGameWidgetPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (OrderlyGameWidget, orderly_game_widget, GTK_TYPE_BOX)

enum
{
  PROP_CONTROLLER = 1,
  PROP_OWNER,
};

static void
orderly_game_widget_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  OrderlyGameWidgetPrivate *own =
      orderly_game_widget_get_instance_private (ORDERLY_GAME_WIDGET (object));
  gpointer given = g_value_get_object (value);

  if (given != NULL)
    own->controller = g_object_ref (id == PROP_OWNER ? orderly_controller_of (given) : given);
}

static void
orderly_game_widget_constructed (GObject *object)
{
  OrderlyGameWidget *self = ORDERLY_GAME_WIDGET (object);
  const OrderlyGameWidgetClass *klass = ORDERLY_GAME_WIDGET_GET_CLASS (self);
  const OrderlyGameWidgetPrivate *own = orderly_game_widget_get_instance_private (self);

  G_OBJECT_CLASS (orderly_game_widget_parent_class)->constructed (object);
  g_return_if_fail (own->controller != NULL && own->member != NULL);

  *own->member = own->controller;
  if (klass->has_template)
    gtk_widget_init_template (GTK_WIDGET (self));
  if (klass->construct != NULL)
    klass->construct (self, own->controller);
}

static void
orderly_game_widget_finalize (GObject *object)
{
  g_object_unref (orderly_controller_of (GTK_WIDGET (object)));
  G_OBJECT_CLASS (orderly_game_widget_parent_class)->finalize (object);
}

static void
orderly_game_widget_class_init (OrderlyGameWidgetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_CONSTRUCT_ONLY | G_PARAM_STATIC_STRINGS;

  object_class->set_property = orderly_game_widget_set_property;
  object_class->constructed = orderly_game_widget_constructed;
  object_class->finalize = orderly_game_widget_finalize;
  g_object_class_install_property (
      object_class, PROP_CONTROLLER,
      g_param_spec_object ("controller", NULL, NULL, ORDERLY_TYPE_CONTROLLER, flags));
  g_object_class_install_property (
      object_class, PROP_OWNER,
      g_param_spec_object ("owner", NULL, NULL, ORDERLY_TYPE_GAME_WIDGET, flags));
}

static void
orderly_game_widget_init (OrderlyGameWidget *self)
{
}

void
orderly_game_widget_bind_controller (OrderlyGameWidget *self, OrderlyController **member)
{
  OrderlyGameWidgetPrivate *own = orderly_game_widget_get_instance_private (self);

  own->member = member;
}

void
orderly_game_widget_class_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_build_path ("/", ORDERLY_RESOURCES, name, NULL);

  gtk_widget_class_set_template_from_resource (widget_class, path);
  ORDERLY_GAME_WIDGET_CLASS (widget_class)->has_template = TRUE;
}

GtkWidget *
orderly_game_widget_new (GType type, OrderlyController *controller)
{
  return g_object_new (type, "controller", controller, NULL);
}

OrderlyController *
orderly_controller_of (GtkWidget *widget)
{
  const OrderlyGameWidgetPrivate *own = orderly_game_widget_get_instance_private (
      ORDERLY_GAME_WIDGET (gtk_widget_get_ancestor (widget, ORDERLY_TYPE_GAME_WIDGET)));

  return own->controller;
}
