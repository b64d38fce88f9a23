#include "orderly-thing-label.h"

#include "orderly-scenario.h"
#include "orderly-symbol.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define SYMBOL_HEIGHT 20
#define MOST_BADGE_LETTERS 15

struct _OrderlyThingLabel
{
  GtkBox parent_instance;

  OrderlyDesk *desk;
  OrderlyNode *node;
  OrderlySymbol symbol;
  GtkWidget *picture;
  GtkLabel *name;
  GtkLabel *badges[ORDERLY_MOST_BADGES]; /* each made when it is first needed */
};

G_DEFINE_FINAL_TYPE (OrderlyThingLabel, orderly_thing_label, GTK_TYPE_BOX)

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
show_badges (OrderlyThingLabel *self, const OrderlySummary *summary)
{
  g_autofree char *words = orderly_summary_join_badges (summary);
  gboolean is_crowded = g_utf8_strlen (words, -1) > MOST_BADGE_LETTERS;

  for (int i = 0; i < ORDERLY_MOST_BADGES; i++)
    {
      if (i < summary->n_badges && self->badges[i] == NULL)
        {
          self->badges[i] =
              g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_CENTER, "ellipsize",
                            i == 0 ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END, NULL);
          gtk_widget_add_css_class (GTK_WIDGET (self->badges[i]), "badge");
          gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->badges[i]));
        }
      if (self->badges[i] != NULL)
        gtk_widget_set_visible (GTK_WIDGET (self->badges[i]), i < summary->n_badges);
      if (i >= summary->n_badges)
        continue;

      gtk_label_set_label (self->badges[i], is_crowded && summary->badges[i].sign != NULL
                                                ? summary->badges[i].sign
                                                : summary->badges[i].label);
      orderly_widget_set_label (GTK_WIDGET (self->badges[i]), summary->badges[i].label);
      orderly_widget_set_tone (GTK_WIDGET (self->badges[i]), summary->badges[i].tone);
    }
}

static void
update (OrderlyThingLabel *self)
{
  const OrderlyThing *thing = orderly_node_get_thing (self->node);
  const OrderlySide *side = orderly_thing_as_side (thing);
  OrderlySummary summary;

  if (thing == NULL)
    return;

  summary = orderly_survey_summarize (orderly_desk_get_survey (self->desk), thing);
  if (memcmp (&self->symbol, &summary.symbol, sizeof self->symbol) != 0)
    gtk_widget_queue_draw (self->picture);
  self->symbol = summary.symbol;
  gtk_widget_set_visible (self->picture, side == NULL);
  gtk_label_set_label (self->name, thing->name);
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

  summary = orderly_survey_summarize (orderly_desk_get_survey (self->desk), thing);
  badges = orderly_summary_join_badges (&summary);
  text = g_strdup_printf ("%s\n%s", thing->name, badges);
  gtk_tooltip_set_text (tooltip, g_strchomp (text));
  return pango_layout_is_ellipsized (gtk_label_get_layout (self->name))
         || g_utf8_strlen (badges, -1) > MOST_BADGE_LETTERS;
}

static void
orderly_thing_label_finalize (GObject *object)
{
  g_object_unref (ORDERLY_THING_LABEL (object)->desk);
  G_OBJECT_CLASS (orderly_thing_label_parent_class)->finalize (object);
}

static void
orderly_thing_label_class_init (OrderlyThingLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_thing_label_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "thing");
}

static void
orderly_thing_label_init (OrderlyThingLabel *self)
{
  self->picture =
      g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                    "content-width", (int)(SYMBOL_HEIGHT * ORDERLY_SYMBOL_ASPECT), "content-height",
                    SYMBOL_HEIGHT + 2, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->picture), draw_symbol, self, NULL);
  gtk_box_append (GTK_BOX (self), self->picture);

  self->name = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 6,
                             "xalign", 0.0, "hexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self->name), "name");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->name));

  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  g_signal_connect (self, "query-tooltip", G_CALLBACK (on_query_tooltip), NULL);
}

GtkWidget *
orderly_thing_label_new (OrderlyDesk *desk)
{
  OrderlyThingLabel *self = g_object_new (ORDERLY_TYPE_THING_LABEL, "spacing", 5, NULL);

  self->desk = g_object_ref (desk);
  g_signal_connect_object (desk, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

void
orderly_thing_label_set_node (OrderlyThingLabel *self, OrderlyNode *node)
{
  self->node = node;
  update (self);
}
