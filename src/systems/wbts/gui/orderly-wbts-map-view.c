#include "orderly-wbts-map-view.h"

#include "orderly-canvas.h"
#include "orderly-wbts-actions.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-map.h"
#include "orderly-wbts-pane.h"

#include <adwaita.h>
#include <math.h>

enum
{
  LEAST_RADIUS = 34,
  USUAL_RADIUS = 66,
  MOST_RADIUS = 130,
  ZOOM_STEP = 16,
  LEAST_DRAG = 12,
};

struct _OrderlyWbtsMapView
{
  OrderlyPage parent_instance;

  OrderlyCanvas *canvas;
  AdwBin *controls;

  OrderlyController *controller;
  int radius;
  OrderlyWbtsGrid grid; /* as it was last drawn */
  gboolean has_been_centred;
  char *goal;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyWbtsMapView, orderly_wbts_map_view, ORDERLY_TYPE_PAGE)

static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
{
  OrderlyWbtsMapView *self = ORDERLY_WBTS_MAP_VIEW (owner);
  g_autoptr (GPtrArray) selected = orderly_controller_list_selected (self->controller);

  self->grid =
      orderly_wbts_map_draw (diagram, orderly_controller_get_survey (self->controller),
                             &(OrderlyWbtsMapOptions){ self->radius, selected, self->goal });
}

/* Only if it is out of view, so that a click does not move the map. */
static void
reveal_selection (const OrderlyWbtsMapView *self)
{
  const OrderlyThing *counter =
      orderly_wbts_get_counter_of (orderly_controller_get_first_selected (self->controller));
  double x = 0;
  double y = 0;

  if (counter != NULL && orderly_canvas_locate (self->canvas, &counter->record, &x, &y)
      && !gtk_widget_contains (GTK_WIDGET (self->canvas), x, y))
    orderly_canvas_scroll_by (self->canvas,
                              x - gtk_widget_get_width (GTK_WIDGET (self->canvas)) / 2.0,
                              y - gtk_widget_get_height (GTK_WIDGET (self->canvas)) / 2.0);
}

/* The canvas has no size until the frame after it is mapped. */
static gboolean
centre_when_sized (GtkWidget *widget, GdkFrameClock *clock, void *data)
{
  const OrderlyWbtsMapView *self = ORDERLY_WBTS_MAP_VIEW (widget);
  OrderlyPoint size = orderly_wbts_grid_get_size (&self->grid);

  if (gtk_widget_get_width (GTK_WIDGET (self->canvas)) == 0)
    return G_SOURCE_CONTINUE;
  orderly_canvas_centre_on (self->canvas, size.x / 2, size.y / 2);
  reveal_selection (self);
  return G_SOURCE_REMOVE;
}

/* The drawn part of the map follows the counters, but the hexes in view must stay where they are.
 */
static void
update (OrderlyPage *page)
{
  OrderlyWbtsMapView *self = ORDERLY_WBTS_MAP_VIEW (page);
  OrderlyWbtsHex before = self->grid.first;
  OrderlyPoint middle =
      self->has_been_centred ? orderly_canvas_get_middle (self->canvas) : (OrderlyPoint){ 0 };

  orderly_canvas_repaint (self->canvas);
  if (!self->has_been_centred)
    {
      self->has_been_centred = TRUE;
      gtk_widget_add_tick_callback (GTK_WIDGET (self), centre_when_sized, NULL, NULL);
      return;
    }

  middle.x += (before.column - self->grid.first.column) * 1.5 * self->radius;
  middle.y +=
      (before.row - self->grid.first.row) * 2 * orderly_wbts_grid_get_half_height (&self->grid);
  orderly_canvas_centre_on (self->canvas, middle.x, middle.y);
  reveal_selection (self);
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  OrderlyWbtsMapView *self = ORDERLY_WBTS_MAP_VIEW (widget);
  OrderlyPoint middle = orderly_canvas_get_middle (self->canvas);
  double before = self->radius;

  self->radius =
      CLAMP (self->radius + ZOOM_STEP * g_variant_get_int32 (steps), LEAST_RADIUS, MOST_RADIUS);
  orderly_canvas_repaint (self->canvas);
  orderly_canvas_centre_on (self->canvas, middle.x * self->radius / before,
                            middle.y * self->radius / before);
}

/* One that is selected already keeps its company, which may be about to be dragged with it. */
static void
on_picked (OrderlyWbtsMapView *self, OrderlyThing *counter, gboolean adds)
{
  g_autoptr (GPtrArray) counters = orderly_wbts_list_selected_counters (self->controller);
  gboolean was_selected = g_ptr_array_find (counters, counter, NULL);

  if (adds && was_selected)
    g_ptr_array_remove (counters, counter);
  else if (adds)
    g_ptr_array_add (counters, counter);

  if (adds || was_selected)
    orderly_controller_select (self->controller, counters);
  else
    orderly_controller_select_one (self->controller, counter);
}

/* The hex under the pointer, unless the drag is still where it began. */
static char *
find_goal (const OrderlyWbtsMapView *self, double x, double y, GtkGestureDrag *drag)
{
  g_autofree char *from = NULL;
  g_autofree char *to = NULL;
  double start_x = 0;
  double start_y = 0;

  gtk_gesture_drag_get_start_point (drag, &start_x, &start_y);
  if (orderly_canvas_is_panning (self->canvas) || hypot (x, y) < LEAST_DRAG
      || !gtk_widget_contains (GTK_WIDGET (self->canvas), start_x + x, start_y + y))
    return NULL;
  from = orderly_wbts_grid_find (&self->grid,
                                 orderly_canvas_to_diagram (self->canvas, start_x, start_y));
  to = orderly_wbts_grid_find (&self->grid,
                               orderly_canvas_to_diagram (self->canvas, start_x + x, start_y + y));
  return from != NULL && g_strcmp0 (from, to) != 0 ? g_steal_pointer (&to) : NULL;
}

static void
on_drag_update (OrderlyWbtsMapView *self, double x, double y, GtkGestureDrag *drag)
{
  g_autofree char *goal = find_goal (self, x, y, drag);

  if (g_strcmp0 (goal, self->goal) != 0)
    {
      g_free (self->goal);
      self->goal = g_steal_pointer (&goal);
      orderly_canvas_repaint (self->canvas);
    }
}

/* Nothing moves by its own activation outside a movement phase, so there a drag is a placing. */
static void
on_drag_end (OrderlyWbtsMapView *self, double x, double y, GtkGestureDrag *drag)
{
  g_autofree char *goal = find_goal (self, x, y, drag);
  g_autoptr (GPtrArray) counters = orderly_wbts_list_selected_counters (self->controller);
  gboolean is_move = orderly_wbts_scenario (orderly_controller_get_game (self->controller))->phase
                         == ORDERLY_WBTS_MOVEMENT
                     && !(gtk_event_controller_get_current_event_state (GTK_EVENT_CONTROLLER (drag))
                          & GDK_SHIFT_MASK);

  g_clear_pointer (&self->goal, g_free);
  orderly_canvas_repaint (self->canvas);
  if (goal != NULL)
    orderly_controller_run_on (self->controller, is_move ? "move" : "place", counters, goal);
}

static void
orderly_wbts_map_view_finalize (GObject *object)
{
  g_free (ORDERLY_WBTS_MAP_VIEW (object)->goal);
  G_OBJECT_CLASS (orderly_wbts_map_view_parent_class)->finalize (object);
}

static void
orderly_wbts_map_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyWbtsMapView *self = ORDERLY_WBTS_MAP_VIEW (widget);

  self->radius = USUAL_RADIUS;
  adw_bin_set_child (self->controls, orderly_wbts_pane_new_for_map (controller));
}

static void
orderly_wbts_map_view_class_init (OrderlyWbtsMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_wbts_map_view_finalize;
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_wbts_map_view_construct;
  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);

  orderly_wbts_actions_install (widget_class);
  orderly_game_widget_class_set_template (widget_class, "wbts-map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsMapView, canvas);
  gtk_widget_class_bind_template_child (widget_class, OrderlyWbtsMapView, controls);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
}
