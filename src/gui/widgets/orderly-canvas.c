#include "orderly-canvas.h"

#include "orderly-widgets.h"

#include <adwaita.h>
#include <math.h>

/* For a diagram that is wanted before the canvas has a size. */
#define USUAL_WIDTH 1000

struct _OrderlyCanvas
{
  GtkWidget parent_instance;

  OrderlyDiagram *diagram;
  OrderlySpot cursor;  /* the last one picked */
  OrderlyPoint panned; /* so far, and set while the paper is being dragged */

  /* By GtkOrientation. */
  GtkAdjustment *adjustments[2];
  GtkScrollablePolicy policies[2];
};

G_DEFINE_FINAL_TYPE_WITH_CODE (OrderlyCanvas, orderly_canvas, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum
{
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint picked_signal;

/* Where the body's origin is in the widget. */
static OrderlyPoint
get_origin (const OrderlyCanvas *self)
{
  return (OrderlyPoint){
    TRUE, -round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL])),
    self->diagram->heading->height
        - round (gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_VERTICAL]))
  };
}

static void
fit_adjustments (OrderlyCanvas *self)
{
  const double pages[] = { gtk_widget_get_width (GTK_WIDGET (self)),
                           fmax (0, gtk_widget_get_height (GTK_WIDGET (self))
                                        - self->diagram->heading->height) };
  const double sizes[] = { self->diagram->body->width, self->diagram->body->height };

  for (int i = 0; i < 2; i++)
    gtk_adjustment_configure (self->adjustments[i], gtk_adjustment_get_value (self->adjustments[i]),
                              0, fmax (sizes[i], pages[i]), pages[i] / 10, pages[i] * 0.9,
                              pages[i]);
}

const OrderlyDiagram *
orderly_canvas_repaint (OrderlyCanvas *self)
{
  OrderlyPage *page = ORDERLY_PAGE (gtk_widget_get_ancestor (GTK_WIDGET (self), ORDERLY_TYPE_PAGE));
  int width = gtk_widget_get_width (GTK_WIDGET (self));

  g_clear_pointer (&self->diagram, orderly_diagram_free);
  self->diagram = orderly_diagram_new (gtk_widget_get_pango_context (GTK_WIDGET (self)),
                                       width > 0 ? width : USUAL_WIDTH);
  ORDERLY_PAGE_GET_CLASS (page)->paint (page, self->diagram);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->diagram->words->str, -1);
  fit_adjustments (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
  return self->diagram;
}

static void
orderly_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  orderly_canvas_repaint (ORDERLY_CANVAS (widget));
}

/* The arrow keys work as soon as a view is shown, unless the umpire is typing. */
static void
orderly_canvas_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (orderly_canvas_parent_class)->map (widget);
  if (!GTK_IS_EDITABLE (gtk_root_get_focus (gtk_widget_get_root (widget))))
    gtk_widget_grab_focus (widget);
}

static void
orderly_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  const OrderlyCanvas *self = ORDERLY_CANVAS (widget);
  OrderlyPalette palette = orderly_get_palette ();
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, (float)width, (float)height));
  OrderlyPoint origin = get_origin (self);

  orderly_palette_use (palette, ORDERLY_INK_PAPER, cr);
  cairo_paint (cr);

  cairo_save (cr);
  cairo_translate (cr, self->diagram->heading_has_columns ? origin.x : 0, 0);
  orderly_strip_draw (self->diagram->heading, cr, palette);
  cairo_restore (cr);

  cairo_rectangle (cr, 0, self->diagram->heading->height, width, height);
  cairo_clip (cr);
  cairo_translate (cr, origin.x, origin.y);
  orderly_strip_draw (self->diagram->body, cr, palette);
  cairo_destroy (cr);
}

OrderlyPoint
orderly_canvas_to_diagram (OrderlyCanvas *self, double x, double y)
{
  OrderlyPoint origin = get_origin (self);

  return (OrderlyPoint){ y >= self->diagram->heading->height, x - origin.x, y - origin.y };
}

static const OrderlySpot *
find_spot (OrderlyCanvas *self, double x, double y)
{
  OrderlyPoint at = orderly_canvas_to_diagram (self, x, y);

  return at.is_set ? orderly_diagram_find_spot (self->diagram, at.x, at.y) : NULL;
}

static const OrderlySpot *
find_spot_of (const OrderlyCanvas *self, const OrderlyTable *table, int key)
{
  ORDERLY_FOR_EACH_VALUE (OrderlySpot, spot, self->diagram->spots)
    if (spot->table == table && spot->key == key)
      return spot;
  return NULL;
}

gboolean
orderly_canvas_locate (OrderlyCanvas *self, const OrderlyRecord *record, double *x, double *y)
{
  const OrderlySpot *spot = find_spot_of (self, record->table, record->key);

  if (spot == NULL)
    return FALSE;
  *x = get_origin (self).x + spot->area.x + spot->area.width / 2;
  *y = get_origin (self).y + spot->area.y + spot->area.height / 2;
  return TRUE;
}

void
orderly_canvas_scroll_by (OrderlyCanvas *self, double x, double y)
{
  const double steps[] = { x, y };

  for (int i = 0; i < 2; i++)
    gtk_adjustment_set_value (self->adjustments[i],
                              gtk_adjustment_get_value (self->adjustments[i]) + steps[i]);
}

OrderlyPoint
orderly_canvas_get_middle (OrderlyCanvas *self)
{
  return orderly_canvas_to_diagram (self, gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                                    gtk_widget_get_height (GTK_WIDGET (self)) / 2.0);
}

void
orderly_canvas_centre_on (OrderlyCanvas *self, double x, double y)
{
  OrderlyPoint middle = orderly_canvas_get_middle (self);

  orderly_canvas_scroll_by (self, x - middle.x, y - middle.y);
}

gboolean
orderly_canvas_is_panning (OrderlyCanvas *self)
{
  return self->panned.is_set;
}

static void
on_drag_begin (OrderlyCanvas *self, double x, double y)
{
  self->panned = (OrderlyPoint){ find_spot (self, x, y) == NULL };
}

static void
on_drag_update (OrderlyCanvas *self, double x, double y)
{
  if (!self->panned.is_set)
    return;
  orderly_canvas_scroll_by (self, self->panned.x - x, self->panned.y - y);
  self->panned = (OrderlyPoint){ TRUE, x, y };
}

static void
pick (OrderlyCanvas *self, const OrderlySpot *spot, GdkModifierType modifiers)
{
  const OrderlyGame *game = orderly_controller_get_game (orderly_controller_of (GTK_WIDGET (self)));

  self->cursor = *spot;
  g_signal_emit (self, picked_signal, 0, orderly_game_get_record (game, spot->table, spot->key),
                 (modifiers & GDK_CONTROL_MASK) != 0);
}

static void
on_pressed (OrderlyCanvas *self, int n_press, double x, double y, GtkEventController *gesture)
{
  const OrderlySpot *spot = find_spot (self, x, y);

  gtk_widget_grab_focus (GTK_WIDGET (self));
  if (spot != NULL)
    pick (self, spot, gtk_event_controller_get_current_event_state (gesture));
}

/* The nearest spot in the direction of (@x, @y), preferring those in line. */
static const OrderlySpot *
find_neighbour (const OrderlyCanvas *self, double x, double y)
{
  const OrderlySpot *from = find_spot_of (self, self->cursor.table, self->cursor.key);
  const OrderlySpot *best = NULL;
  double least = G_MAXDOUBLE;

  ORDERLY_FOR_EACH_VALUE (OrderlySpot, spot, self->diagram->spots)
    {
      double along = 0;
      double cost = 0;

      if (from == NULL)
        return spot;
      along = (spot->area.x - from->area.x) * x + (spot->area.y - from->area.y) * y;
      cost =
          along + 3 * fabs ((spot->area.x - from->area.x) * y + (spot->area.y - from->area.y) * x);
      if (along > 0 && cost < least)
        {
          least = cost;
          best = spot;
        }
    }
  return best;
}

static gboolean
on_key (OrderlyCanvas *self, guint key, guint code, GdkModifierType modifiers)
{
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  const OrderlySpot *spot = x != 0 || y != 0 ? find_neighbour (self, x, y) : NULL;

  if (spot == NULL)
    return x != 0 || y != 0;

  gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_VERTICAL], spot->area.y,
                             spot->area.y + spot->area.height);
  if (spot->area.width < gtk_widget_get_width (GTK_WIDGET (self)))
    gtk_adjustment_clamp_page (self->adjustments[GTK_ORIENTATION_HORIZONTAL], spot->area.x,
                               spot->area.x + spot->area.width);
  pick (self, spot, modifiers);
  return TRUE;
}

static void
set_adjustment (OrderlyCanvas *self, GtkOrientation orientation, GtkAdjustment *adjustment)
{
  if (self->adjustments[orientation] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[orientation], self);
  g_clear_object (&self->adjustments[orientation]);
  self->adjustments[orientation] =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustments[orientation], "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
orderly_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    set_adjustment (ORDERLY_CANVAS (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
  else
    ORDERLY_CANVAS (object)->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
}

static void
orderly_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object (value, ORDERLY_CANVAS (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, ORDERLY_CANVAS (object)->policies[id - PROP_HSCROLL_POLICY]);
}

static void
orderly_canvas_finalize (GObject *object)
{
  OrderlyCanvas *self = ORDERLY_CANVAS (object);

  g_clear_pointer (&self->diagram, orderly_diagram_free);
  g_clear_object (&self->adjustments[0]);
  g_clear_object (&self->adjustments[1]);
  G_OBJECT_CLASS (orderly_canvas_parent_class)->finalize (object);
}

static void
orderly_canvas_class_init (OrderlyCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->finalize = orderly_canvas_finalize;
  object_class->get_property = orderly_canvas_get_property;
  object_class->set_property = orderly_canvas_set_property;
  widget_class->map = orderly_canvas_map;
  widget_class->size_allocate = orderly_canvas_size_allocate;
  widget_class->snapshot = orderly_canvas_snapshot;

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new ("picked", ORDERLY_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_BOOLEAN);
}

static void
orderly_canvas_init (OrderlyCanvas *self)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *drag = GTK_EVENT_CONTROLLER (gtk_gesture_drag_new ());
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), drag);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key), self);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}
