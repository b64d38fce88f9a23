#include "orderly-clock-face.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* The text is laid out at this size in pixels, and then scaled. */
#define NOMINAL_SIZE 100

#define FILL 0.9

typedef enum
{
  LINE_TITLE,
  LINE_TURN,
  LINE_BOUND,
  LINE_DRAW,
  LINE_ACTING,
  LINE_ROLLER,
  LINE_ROLL,
  LINE_EARLIER_ROLL,
  LINE_REMAINING = LINE_EARLIER_ROLL + ORDERLY_MOST_PUBLIC_ROLLS - 1,
  LINE_COUNTDOWN,
  N_LINES,
} Line;

/* Each line's share of the height, without a table screen and with one. */
static const int clock_shares[N_LINES] = {
  [LINE_TITLE] = 2,
  [LINE_TURN] = 7,
  [LINE_BOUND] = 5,
  [LINE_COUNTDOWN] = 6,
};
static const int screen_shares[N_LINES] = {
  [LINE_TURN] = 2,      [LINE_DRAW] = 6,         [LINE_ACTING] = 4,           [LINE_ROLLER] = 3,
  [LINE_ROLL] = 4,      [LINE_EARLIER_ROLL] = 2, [LINE_EARLIER_ROLL + 1] = 2, [LINE_REMAINING] = 2,
  [LINE_COUNTDOWN] = 3,
};

struct _OrderlyClockFace
{
  GtkWidget parent_instance;

  OrderlyTimekeeper *timekeeper;
  GtkLabel *lines[N_LINES];
  const int *shares;
};

G_DEFINE_FINAL_TYPE (OrderlyClockFace, orderly_clock_face, GTK_TYPE_WIDGET)

static char *
join (const char *first, const char *second)
{
  return first != NULL && second != NULL ? g_strconcat (first, " · ", second, NULL)
                                         : g_strdup (first != NULL ? first : second);
}

static void
show_roll (OrderlyClockFace *self, const GPtrArray *rolls, guint index)
{
  const OrderlyPublicRoll *roll = index < rolls->len ? rolls->pdata[index] : NULL;
  const char *title = roll != NULL ? roll->title : NULL;
  g_autofree char *outcome = roll != NULL ? orderly_public_roll_describe (roll) : NULL;
  g_autofree char *whole = join (title, outcome);

  if (index > 0)
    {
      orderly_label_show (self->lines[LINE_EARLIER_ROLL + index - 1], whole);
      return;
    }
  orderly_label_show (self->lines[LINE_ROLLER], title);
  orderly_label_show (self->lines[LINE_ROLL], outcome);
  orderly_widget_set_tone (GTK_WIDGET (self->lines[LINE_ROLL]),
                           roll != NULL ? roll->tone : ORDERLY_TONE_PLAIN);
}

static void
show_table_screen (OrderlyClockFace *self, const OrderlyView *view)
{
  const OrderlyTableScreen *screen = view->table_screen;

  orderly_label_show (self->lines[LINE_TURN], view->clock);
  orderly_label_show (self->lines[LINE_DRAW], screen->draw);
  orderly_label_show (self->lines[LINE_ACTING], screen->acting);
  orderly_label_show (self->lines[LINE_REMAINING], screen->remaining);
  for (guint i = 0; i < ORDERLY_MOST_PUBLIC_ROLLS; i++)
    show_roll (self, screen->rolls, i);
}

static void
show_clock (OrderlyClockFace *self, const OrderlyView *view)
{
  g_autofree char *turn = g_strdup_printf (_ ("Turn %d"), view->turn);
  g_autofree char *time = orderly_view_format_time (view, view->turn);
  g_autofree char *clock = join (turn, time);
  /* Translators: the side whose half of the turn it is. */
  g_autofree char *bound = view->bound != NULL && view->phase == NULL
                               ? g_strdup_printf (_ ("%s bound"), view->bound)
                               : join (view->bound, view->phase);

  orderly_label_show (self->lines[LINE_TITLE], view->title);
  orderly_label_show (self->lines[LINE_TURN], clock);
  orderly_label_show (self->lines[LINE_BOUND], bound);
}

static void
update (OrderlyClockFace *self)
{
  const OrderlyView *view = orderly_timekeeper_get_view (self->timekeeper);
  g_autofree char *countdown = orderly_timekeeper_describe_countdown (self->timekeeper);

  self->shares = view->table_screen != NULL ? screen_shares : clock_shares;
  if (view->table_screen != NULL)
    show_table_screen (self, view);
  else
    show_clock (self, view);
  orderly_label_show (self->lines[LINE_COUNTDOWN], countdown);
  orderly_widget_set_class (GTK_WIDGET (self->lines[LINE_COUNTDOWN]), "error",
                            orderly_timekeeper_has_run_out (self->timekeeper));
}

/* Centres @label in a band across the face, scaled to fill it one way or the other. */
static void
fit (GtkWidget *label, float width, float top, float height)
{
  GtkRequisition size = { 0 };
  GskTransform *place = NULL;
  float scale = 0;

  gtk_widget_get_preferred_size (label, NULL, &size);
  scale = MIN ((float)FILL * width / (float)MAX (size.width, 1), height / (float)size.height);
  place = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT ((width - scale * (float)size.width) / 2,
                                  top + (height - scale * (float)size.height) / 2));
  gtk_widget_allocate (label, size.width, size.height, -1,
                       gsk_transform_scale (place, scale, scale));
}

static void
orderly_clock_face_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const OrderlyClockFace *self = ORDERLY_CLOCK_FACE (widget);
  float top = (float)((1 - FILL) / 2 * height);
  int total = 0;

  for (Line line = 0; line < N_LINES; line++)
    total += gtk_widget_get_visible (GTK_WIDGET (self->lines[line])) ? self->shares[line] : 0;
  for (Line line = 0; line < N_LINES; line++)
    if (gtk_widget_get_visible (GTK_WIDGET (self->lines[line])))
      {
        float band = (float)(FILL * height * self->shares[line] / total);

        fit (GTK_WIDGET (self->lines[line]), (float)width, top, band);
        top += band;
      }
}

static void
orderly_clock_face_dispose (GObject *object)
{
  OrderlyClockFace *self = ORDERLY_CLOCK_FACE (object);

  if (self->timekeeper != NULL)
    g_signal_handlers_disconnect_by_data (self->timekeeper, self);
  g_clear_object (&self->timekeeper);
  orderly_widget_remove_from (gtk_widget_get_first_child (GTK_WIDGET (self)));
  G_OBJECT_CLASS (orderly_clock_face_parent_class)->dispose (object);
}

static void
orderly_clock_face_class_init (OrderlyClockFaceClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = orderly_clock_face_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = orderly_clock_face_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
orderly_clock_face_init (OrderlyClockFace *self)
{
  for (Line line = 0; line < N_LINES; line++)
    {
      g_autoptr (PangoAttrList) style = pango_attr_list_new ();
      gboolean is_minor = line == LINE_TITLE || line == LINE_ROLLER
                          || (line >= LINE_EARLIER_ROLL && line <= LINE_REMAINING);

      pango_attr_list_insert (style, pango_attr_size_new_absolute (NOMINAL_SIZE * PANGO_SCALE));
      pango_attr_list_insert (
          style, pango_attr_weight_new (is_minor ? PANGO_WEIGHT_NORMAL : PANGO_WEIGHT_BOLD));
      /* Digits of one width keep a countdown still. */
      pango_attr_list_insert (style, pango_attr_font_features_new ("tnum"));
      self->lines[line] =
          g_object_new (GTK_TYPE_LABEL, "attributes", style, "visible", FALSE, NULL);
      gtk_widget_set_parent (GTK_WIDGET (self->lines[line]), GTK_WIDGET (self));
    }
  gtk_widget_add_css_class (GTK_WIDGET (self->lines[LINE_BOUND]), "accent");
  gtk_widget_add_css_class (GTK_WIDGET (self->lines[LINE_DRAW]), "accent");
}

GtkWidget *
orderly_clock_face_new (OrderlyTimekeeper *timekeeper)
{
  OrderlyClockFace *self =
      g_object_new (ORDERLY_TYPE_CLOCK_FACE, "hexpand", TRUE, "vexpand", TRUE, NULL);

  self->timekeeper = g_object_ref (timekeeper);
  g_signal_connect_swapped (timekeeper, "changed", G_CALLBACK (update), self);
  update (self);
  return GTK_WIDGET (self);
}
