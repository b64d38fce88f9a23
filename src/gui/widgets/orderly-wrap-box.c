#include "orderly-wrap-box.h"

#include "orderly-widgets.h"

#define SPACING 6
#define ANY_WIDTH 100000
#define ROW_SPACING 12
#define LEAST_WORDS_WIDTH 130

struct _OrderlyWrapBox
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (OrderlyWrapBox, orderly_wrap_box, GTK_TYPE_WIDGET)

/* Returns the height that the children take in @width. */
static int
flow (GtkWidget *widget, int width, gboolean allocates)
{
  GtkAllocation place = { 0 };
  int bottom = 0;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least = 0;

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &place.width, NULL, NULL);
      place.width = MAX (least, MIN (place.width, width));
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, place.width, NULL, &place.height, NULL,
                          NULL);
      if (place.x > 0 && place.x + place.width > width)
        {
          place.x = 0;
          place.y = bottom + SPACING;
        }
      if (allocates)
        gtk_widget_size_allocate (child, &place, -1);
      bottom = MAX (bottom, place.y + place.height);
      place.x += place.width + SPACING;
    }
  return bottom;
}

static void
orderly_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                          int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = flow (widget, for_size < 0 ? ANY_WIDTH : for_size, FALSE);
      return;
    }

  *minimum = *natural = 0;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      int least = 0;
      int wanted = 0;

      if (!gtk_widget_should_layout (child))
        continue;
      gtk_widget_measure (child, orientation, -1, &least, &wanted, NULL, NULL);
      *minimum = MAX (*minimum, least);
      *natural += (*natural > 0 ? SPACING : 0) + wanted;
    }
}

static void
orderly_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  flow (widget, width, TRUE);
}

static GtkSizeRequestMode
orderly_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
orderly_wrap_box_dispose (GObject *object)
{
  orderly_widget_remove_from (gtk_widget_get_first_child (GTK_WIDGET (object)));
  G_OBJECT_CLASS (orderly_wrap_box_parent_class)->dispose (object);
}

static void
orderly_wrap_box_class_init (OrderlyWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = orderly_wrap_box_dispose;
  widget_class->get_request_mode = orderly_wrap_box_get_request_mode;
  widget_class->measure = orderly_wrap_box_measure;
  widget_class->size_allocate = orderly_wrap_box_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
orderly_wrap_box_init (OrderlyWrapBox *self)
{
}

void
orderly_wrap_box_append (OrderlyWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

/* How much of a row's @width its controls get. */
static int
share_row (GtkWidget *row, int width)
{
  int least = 0;
  int wanted = 0;

  gtk_widget_measure (gtk_widget_get_last_child (row), GTK_ORIENTATION_HORIZONTAL, -1, &least,
                      &wanted, NULL, NULL);
  return MAX (least, MIN (wanted, width - ROW_SPACING - MAX (LEAST_WORDS_WIDTH, width / 3)));
}

static void
measure_row (GtkWidget *row, GtkOrientation orientation, int width, int *minimum, int *natural,
             int *minimum_baseline, int *natural_baseline)
{
  int least = share_row (row, 0) + ROW_SPACING + LEAST_WORDS_WIDTH;
  int room = width < 0 ? ANY_WIDTH : MAX (width, least);
  int controls = share_row (row, room);
  int heights[2] = { 0 };

  *minimum = *natural = least;
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    return;

  gtk_widget_measure (gtk_widget_get_first_child (row), orientation, room - ROW_SPACING - controls,
                      NULL, &heights[0], NULL, NULL);
  gtk_widget_measure (gtk_widget_get_last_child (row), orientation, controls, NULL, &heights[1],
                      NULL, NULL);
  *minimum = *natural = MAX (heights[0], heights[1]);
}

static void
allocate_row (GtkWidget *row, int width, int height, int baseline)
{
  int controls = share_row (row, width);

  gtk_widget_size_allocate (gtk_widget_get_first_child (row),
                            &(GtkAllocation){ 0, 0, width - ROW_SPACING - controls, height }, -1);
  gtk_widget_size_allocate (gtk_widget_get_last_child (row),
                            &(GtkAllocation){ width - controls, 0, controls, height }, -1);
}

/* For just two children, words and then controls. The controls get their room first, where a GtkBox
 * would give it to the words, and the words wrap in what is left. */
GtkWidget *
orderly_wrap_box_new_row (void)
{
  GtkWidget *row = g_object_new (ORDERLY_TYPE_WRAP_BOX, NULL);

  gtk_widget_set_layout_manager (
      row, gtk_custom_layout_new (orderly_wrap_box_get_request_mode, measure_row, allocate_row));
  return row;
}
