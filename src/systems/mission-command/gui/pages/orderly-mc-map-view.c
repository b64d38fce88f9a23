#include "orderly-mc-map-view.h"

#include "orderly-canvas.h"
#include "orderly-mc-map.h"
#include "orderly-mc-placing.h"
#include "orderly-mc-selection.h"
#include "orderly-picker.h"
#include "orderly-table-picture.h"

#include <math.h>

#define ZOOM_STEP 1.4
#define MOST_ZOOM 40.0
#define LEGEND_HEIGHT 28

/* In pixels. */
#define PAN_STEP 60
#define NUDGE_STEP 8
#define DRAG_THRESHOLD 4

struct _OrderlyMcMapView
{
  OrderlyPage parent_instance;

  OrderlyCanvas *canvas;
  OrderlyPicker *group;
  GtkWidget *deploy;
  GtkToggleButton *whole_groups;
  OrderlyTablePicture *picture;
  GtkWidget *hint;

  OrderlyController *controller;
  double magnification; /* 1 fits the table in the window */
  double zoom;          /* pixels to a metre, as last painted */
  OrderlyPoint dragged; /* the selection, in pixels so far; set once it is more than a click */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcMapView, orderly_mc_map_view, ORDERLY_TYPE_PAGE)

static OrderlyPoint
to_metres (const OrderlyMcMapView *self, double x, double y)
{
  return (OrderlyPoint){ TRUE, x / self->zoom, y / self->zoom };
}

static void
paint (OrderlyPage *owner, OrderlyDiagram *diagram)
{
  OrderlyMcMapView *self = ORDERLY_MC_MAP_VIEW (owner);
  cairo_rectangle_t extent =
      orderly_mc_map_get_extent (orderly_controller_get_game (self->controller));
  double width = fmax (1, diagram->body->width - 2 * ORDERLY_MC_MAP_MARGIN - 1);
  double height = fmax (1, gtk_widget_get_height (GTK_WIDGET (self->canvas)) - LEGEND_HEIGHT
                               - 2 * ORDERLY_MC_MAP_MARGIN - 1);
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (self->controller);
  g_autoptr (GHashTable) selected = g_hash_table_new (NULL, NULL);
  OrderlyMcMapOptions options = { .picture = orderly_table_picture_get_image (self->picture),
                                  .selected = selected };

  options.zoom = self->zoom =
      self->magnification * fmin (width / extent.width, height / extent.height);
  if (self->dragged.is_set)
    options.shift = to_metres (self, self->dragged.x, self->dragged.y);
  for (guint i = 0; i < elements->len; i++)
    g_hash_table_add (selected, elements->pdata[i]);
  orderly_mc_map_draw (diagram, orderly_controller_get_survey (self->controller), &options);
}

static void
update (OrderlyPage *page)
{
  OrderlyMcMapView *self = ORDERLY_MC_MAP_VIEW (page);
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);

  orderly_picker_set_thing (self->group, (const OrderlyThing *)group);
  gtk_widget_set_sensitive (self->deploy, group != NULL && orderly_mc_count_living (group) > 0);
  orderly_table_picture_update (self->picture);
  gtk_widget_set_visible (self->hint, orderly_canvas_repaint (self->canvas)->spots->len == 0);
}

/* The point of the table that is at (@x, @y) in the canvas. */
static OrderlyPoint
find_ground (const OrderlyMcMapView *self, double x, double y)
{
  cairo_rectangle_t extent =
      orderly_mc_map_get_extent (orderly_controller_get_game (self->controller));
  OrderlyPoint at = orderly_canvas_to_diagram (self->canvas, x, y);

  return (OrderlyPoint){ TRUE, extent.x + (at.x - ORDERLY_MC_MAP_MARGIN) / self->zoom,
                         extent.y + (at.y - ORDERLY_MC_MAP_MARGIN) / self->zoom };
}

static OrderlyPoint
get_middle (const OrderlyMcMapView *self)
{
  return (OrderlyPoint){ TRUE, gtk_widget_get_width (GTK_WIDGET (self->canvas)) / 2.0,
                         gtk_widget_get_height (GTK_WIDGET (self->canvas)) / 2.0 };
}

/* Keeps the selection in the middle if it is in view, and otherwise whatever is there. */
static void
magnify (OrderlyMcMapView *self, double factor)
{
  g_autoptr (GPtrArray) elements = orderly_mc_selection_list_elements (self->controller);
  OrderlyPoint middle = get_middle (self);
  OrderlyPoint focus = middle;
  OrderlyPoint ground;
  OrderlyPoint drifted;

  if (elements->len == 0
      || !orderly_canvas_locate (self->canvas, elements->pdata[0], &focus.x, &focus.y)
      || !gtk_widget_contains (GTK_WIDGET (self->canvas), focus.x, focus.y))
    focus = middle;

  ground = find_ground (self, focus.x, focus.y);
  self->magnification = CLAMP (self->magnification * factor, 1, MOST_ZOOM);
  orderly_canvas_repaint (self->canvas);
  drifted = find_ground (self, middle.x, middle.y);
  orderly_canvas_scroll_by (self->canvas, (ground.x - drifted.x) * self->zoom,
                            (ground.y - drifted.y) * self->zoom);
}

/* By that many steps in; 0 fits the table. */
static void
zoom (GtkWidget *widget, const char *action, GVariant *steps)
{
  magnify (ORDERLY_MC_MAP_VIEW (widget),
           g_variant_get_int32 (steps) != 0 ? pow (ZOOM_STEP, g_variant_get_int32 (steps)) : 0);
}

static gboolean
on_scroll (OrderlyMcMapView *self, double x, double y, GtkEventController *controller)
{
  gboolean zooms =
      (gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK) != 0;

  if (zooms)
    magnify (self, pow (ZOOM_STEP, -CLAMP (y, -1, 1)));
  return zooms;
}

/* The arrows pan, and with Shift they move the selection. With Ctrl the canvas takes them, to
 * select. */
static gboolean
on_key (OrderlyMcMapView *self, guint key, guint code, GdkModifierType modifiers)
{
  int x = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int y = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);

  if ((x == 0 && y == 0) || (modifiers & GDK_CONTROL_MASK))
    return FALSE;

  if (modifiers & GDK_SHIFT_MASK)
    orderly_mc_placing_shift (self->controller, to_metres (self, x * NUDGE_STEP, y * NUDGE_STEP));
  else
    orderly_canvas_scroll_by (self->canvas, x * PAN_STEP, y * PAN_STEP);
  return TRUE;
}

static void
on_picked (OrderlyMcMapView *self, const OrderlyElement *element)
{
  orderly_controller_select_one (self->controller, gtk_toggle_button_get_active (self->whole_groups)
                                                       ? &element->unit->thing
                                                       : &element->thing);
}

static void
on_drag_update (OrderlyMcMapView *self, double x, double y)
{
  if (orderly_canvas_is_panning (self->canvas)
      || (!self->dragged.is_set && hypot (x, y) < DRAG_THRESHOLD))
    return;

  self->dragged = (OrderlyPoint){ TRUE, x, y };
  orderly_canvas_repaint (self->canvas);
}

static void
on_drag_end (OrderlyMcMapView *self, double x, double y)
{
  gboolean has_moved = self->dragged.is_set;

  self->dragged = (OrderlyPoint){ 0 };
  if (!has_moved)
    return;

  orderly_mc_placing_shift (self->controller, to_metres (self, x, y));
  orderly_canvas_repaint (self->canvas);
}

/* In the middle of the part of the table that shows. */
static void
on_deploy (OrderlyMcMapView *self)
{
  cairo_rectangle_t table =
      orderly_mc_map_get_table (orderly_controller_get_game (self->controller));
  OrderlyPoint middle = get_middle (self);
  OrderlyPoint near = find_ground (self, 0, 0);
  OrderlyPoint far = find_ground (self, 2 * middle.x, 2 * middle.y);

  orderly_mc_placing_deploy (self->controller, orderly_mc_selection_get_group (self->controller),
                             (OrderlyPoint){ TRUE,
                                             (fmax (near.x, 0) + fmin (far.x, table.width)) / 2,
                                             (fmax (near.y, 0) + fmin (far.y, table.height)) / 2 });
  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
}

static void
orderly_mc_map_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcMapView *self = ORDERLY_MC_MAP_VIEW (widget);

  self->magnification = 1;
}

static void
orderly_mc_map_view_class_init (OrderlyMcMapViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_map_view_construct;
  ORDERLY_PAGE_CLASS (klass)->paint = paint;
  ORDERLY_PAGE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "map.zoom", "i", zoom);

  g_type_ensure (ORDERLY_TYPE_TABLE_PICTURE);
  orderly_game_widget_class_set_template (widget_class, "mc-map-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMapView, canvas);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMapView, group);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMapView, deploy);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMapView, whole_groups);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMapView, picture);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcMapView, hint);
  gtk_widget_class_bind_template_callback (widget_class, on_deploy);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback (widget_class, on_drag_update);
  gtk_widget_class_bind_template_callback (widget_class, orderly_picker_select_choice);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_scroll);
}
