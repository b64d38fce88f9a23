#include "orderly-thing-label.h"

#include "orderly-line.h"
#include "orderly-symbol.h"
#include "orderly-widgets.h"

#define SYMBOL_HEIGHT 20
#define LEAST_NAME_LETTERS 6
/* What the edges of a badge take, in letters. */
#define BADGE_EDGES 3

struct _OrderlyThingLabel
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  OrderlyNode *node;
  OrderlySymbol symbol;
  GtkWidget *picture;
  GtkInscription *name;
  int room;                              /* for badges, in letters of the usual size */
  gboolean is_crowded;                   /* so that they are not all there in words */
  GtkLabel *badges[ORDERLY_MOST_BADGES]; /* each made when it is first needed */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyThingLabel, orderly_thing_label, ORDERLY_TYPE_GAME_WIDGET)

static void
draw_symbol (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const OrderlyThingLabel *self = data;
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (GTK_WIDGET (area)), &color);
  gdk_cairo_set_source_rgba (cr, &color);
  orderly_symbol_draw (cr, &self->symbol, 0, 0, SYMBOL_HEIGHT);
}

static void
show_badge (OrderlyThingLabel *self, int index, const char *text, const char *spoken,
            OrderlyTone tone)
{
  if (self->badges[index] == NULL)
    {
      self->badges[index] = g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, NULL);
      gtk_widget_add_css_class (GTK_WIDGET (self->badges[index]), "badge");
      gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->badges[index]));
    }
  gtk_widget_set_visible (GTK_WIDGET (self->badges[index]), TRUE);
  gtk_label_set_label (self->badges[index], text);
  orderly_widget_set_label (GTK_WIDGET (self->badges[index]), spoken);
  orderly_widget_set_tone (GTK_WIDGET (self->badges[index]), tone);
}

static const char *
get_badge_text (const OrderlyBadge *badge, gboolean is_short)
{
  return is_short && badge->sign != NULL ? badge->sign : badge->label;
}

static int
count_fitting_badges (const OrderlySummary *summary, int room, gboolean is_short)
{
  for (int i = 0; i < summary->n_badges; i++)
    {
      room -= (int)g_utf8_strlen (get_badge_text (&summary->badges[i], is_short), -1) + BADGE_EDGES;
      if (room < 0)
        return i;
    }
  return summary->n_badges;
}

/* One badge, such as “+2”, for all those from @first on. */
static void
show_remainder (OrderlyThingLabel *self, const OrderlySummary *summary, int first)
{
  g_autofree char *count = g_strdup_printf ("+%d", summary->n_badges - first);
  g_autofree char *all = orderly_summary_join_badges (summary);
  OrderlyTone worst = ORDERLY_TONE_PLAIN;

  for (int i = first; i < summary->n_badges; i++)
    worst = MAX (worst, summary->badges[i].tone);
  show_badge (self, first, count, all, worst);
}

/* In words if they fit, and else as signs. The first is always shown. */
static void
show_badges (OrderlyThingLabel *self, const OrderlySummary *summary)
{
  int room = summary->n_badges > 1 ? (int)(self->room / orderly_get_text_scale ()) : G_MAXINT;
  int n_shown = summary->n_badges;

  self->is_crowded = count_fitting_badges (summary, room, FALSE) < n_shown;
  if (count_fitting_badges (summary, room, TRUE) < n_shown)
    n_shown = MAX (1, count_fitting_badges (summary, room - 2 - BADGE_EDGES, TRUE));

  for (int i = 0; i < n_shown; i++)
    show_badge (self, i, get_badge_text (&summary->badges[i], self->is_crowded),
                summary->badges[i].label, summary->badges[i].tone);
  if (n_shown < summary->n_badges)
    show_remainder (self, summary, n_shown++);
  for (int i = n_shown; i < ORDERLY_MOST_BADGES && self->badges[i] != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (self->badges[i]), FALSE);
}

static void
update (OrderlyThingLabel *self)
{
  const OrderlyThing *thing = orderly_node_get_thing (self->node);
  const OrderlySide *side = orderly_thing_as_side (thing);
  OrderlySummary summary;

  if (thing == NULL)
    return;

  summary = orderly_survey_summarize (orderly_controller_get_survey (self->controller), thing);
  if (memcmp (&self->symbol, &summary.symbol, sizeof self->symbol) != 0)
    gtk_widget_queue_draw (self->picture);
  self->symbol = summary.symbol;
  gtk_widget_set_visible (self->picture, side == NULL);
  gtk_inscription_set_text (self->name, orderly_thing_get_short_label (thing));
  orderly_widget_set_class (GTK_WIDGET (self), "side", side != NULL);
  orderly_widget_set_class (GTK_WIDGET (self), "element", orderly_thing_as_element (thing) != NULL);
  orderly_widget_set_class (GTK_WIDGET (self), "destroyed", summary.is_destroyed);
  show_badges (self, &summary);
}

/* The whole name and state, where a narrow row has cut them short. */
static gboolean
on_query_tooltip (OrderlyThingLabel *self, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip)
{
  const OrderlyThing *thing = orderly_node_get_thing (self->node);
  OrderlySummary summary;
  g_autofree char *badges = NULL;
  g_autofree char *text = NULL;

  if (thing == NULL)
    return FALSE;

  summary = orderly_survey_summarize (orderly_controller_get_survey (self->controller), thing);
  badges = orderly_summary_join_badges (&summary);
  text = g_strdup_printf ("%s\n%s", orderly_thing_get_label (thing), badges);
  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  return self->is_crowded || orderly_line_is_cut_short (self->name);
}

static void
orderly_thing_label_class_init (OrderlyThingLabelClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thing");
}

static void
add_children (OrderlyThingLabel *self)
{
  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", (int)(SYMBOL_HEIGHT * ORDERLY_SYMBOL_ASPECT), "content-height",
                    SYMBOL_HEIGHT + 2, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw_symbol, self, NULL);
  gtk_box_append (GTK_BOX (self), self->picture);

  self->name = orderly_line_new ();
  gtk_inscription_set_min_chars (self->name, LEAST_NAME_LETTERS);
  gtk_widget_set_has_tooltip (GTK_WIDGET (self->name), FALSE);
  gtk_widget_add_css_class (GTK_WIDGET (self->name), "name");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

/* @room is for its badges, in letters. */
GtkWidget *
orderly_thing_label_new (OrderlyController *controller, int room)
{
  OrderlyThingLabel *self =
      g_object_new (ORDERLY_TYPE_THING_LABEL, "controller", controller, "spacing", 5, NULL);

  self->room = room;
  add_children (self);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
orderly_thing_label_set_node (OrderlyThingLabel *self, OrderlyNode *node)
{
  self->node = node;
  update (self);
}
