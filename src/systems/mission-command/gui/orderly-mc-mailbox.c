#include "orderly-mc-mailbox.h"

#include "orderly-line.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-selection.h"
#include "orderly-mc-survey.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define MOST_ROWS 50
/* With text of the usual size. */
#define LEAST_HEIGHT 24
#define MOST_HEIGHT 84

struct _OrderlyMcMailbox
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  GtkListBox *list;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcMailbox, orderly_mc_mailbox, ORDERLY_TYPE_GAME_WIDGET)

static gboolean
on_query_tooltip (GtkActionable *row, int x, int y, gboolean by_keyboard, GtkTooltip *tooltip,
                  OrderlyController *controller)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyRecord *message =
      orderly_game_get_record (game, &orderly_mc_message_table,
                               g_variant_get_int32 (gtk_actionable_get_action_target_value (row)));
  g_autofree char *explanation = orderly_mc_explain (
      game, orderly_mc_survey_get_forecast (orderly_controller_get_survey (controller),
                                            (const OrderlyMcMessage *)message));

  gtk_tooltip_set_text (tooltip, explanation);
  return TRUE;
}

/* Rows are used again, so that the focus and the scroll position stay where they are. */
static GtkListBoxRow *
get_row (const OrderlyMcMailbox *self, int index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, index);
  GtkWidget *box = NULL;

  if (row != NULL)
    return row;

  box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (orderly_line_new ()));
  gtk_box_append (GTK_BOX (box), gtk_label_new (NULL));
  gtk_widget_add_css_class (gtk_widget_get_last_child (box), "badge");
  row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", box, "action-target", g_variant_new_int32 (0),
                      "action-name", "mc.correct", "has-tooltip", TRUE, NULL);
  g_signal_connect (row, "query-tooltip", G_CALLBACK (on_query_tooltip), self->controller);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
  return row;
}

static void
show_message (GtkListBoxRow *row, const OrderlyUnit *group, const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *message = forecast->message;
  GtkWidget *box = gtk_list_box_row_get_child (row);
  GtkWidget *badge = gtk_widget_get_last_child (box);
  g_autofree char *title = orderly_mc_message_get_title (message);
  g_autofree char *wording = orderly_mc_message_get_wording (message);
  g_autofree char *outlook = orderly_mc_explain_briefly (forecast);
  g_autofree char *text = message->to == group
                              ? g_strdup_printf (_ ("%s from %s: %s"), title,
                                                 orderly_unit_get_label (message->from), wording)
                              : g_strdup_printf (_ ("%s to %s: %s"), title,
                                                 orderly_unit_get_label (message->to), wording);
  OrderlyTone tone = orderly_mc_message_is_open (message) ? ORDERLY_TONE_NEWS : ORDERLY_TONE_PLAIN;

  gtk_inscription_set_text (GTK_INSCRIPTION (gtk_widget_get_first_child (box)),
                            g_strdelimit (text, "\n", ' '));
  gtk_label_set_label (GTK_LABEL (badge), outlook);
  orderly_widget_set_tone (
      badge, orderly_mc_forecast_get_problem (forecast) != NULL ? ORDERLY_TONE_WARNING : tone);
  orderly_widget_set_label (GTK_WIDGET (row), text);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "i", message->record.key);
}

/* Adds rows for the newest of its messages that are open, or not, until there are @most_rows. */
static int
show_messages (OrderlyMcMailbox *self, gboolean is_open, int n_rows, int most_rows)
{
  const OrderlyUnit *group = orderly_mc_selection_get_group (self->controller);
  const GArray *forecasts =
      orderly_mc_survey (orderly_controller_get_survey (self->controller))->forecasts;

  for (guint i = forecasts->len; i-- > 0 && n_rows < most_rows;)
    {
      const OrderlyMcForecast *forecast = &g_array_index (forecasts, OrderlyMcForecast, i);
      const OrderlyMcMessage *message = forecast->message;

      if ((message->to == group
           || (message->from == group && !orderly_mc_message_is_copy (message)))
          && message->stage != ORDERLY_MC_CANCELLED
          && orderly_mc_forecast_is_open (forecast) == is_open)
        show_message (get_row (self, n_rows++), group, forecast);
    }
  return n_rows;
}

/* Those under way, and then the last that is finished. The Messages view has the rest. */
static void
update (OrderlyMcMailbox *self)
{
  int n_open = show_messages (self, TRUE, 0, MOST_ROWS);
  int n_rows = show_messages (self, FALSE, n_open, n_open + 1);

  orderly_list_box_truncate (self->list, n_rows);
  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0);
}

static void
orderly_mc_mailbox_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcMailbox *self = ORDERLY_MC_MAILBOX (widget);
  double scale = orderly_get_text_scale ();

  self->list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  orderly_widget_set_label (GTK_WIDGET (self->list), _ ("The group's messages"));
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "propagate-natural-height", TRUE, "min-content-height",
                                (int)(LEAST_HEIGHT * scale), "max-content-height",
                                (int)(MOST_HEIGHT * scale), "child", self->list, NULL));
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
}

static void
orderly_mc_mailbox_class_init (OrderlyMcMailboxClass *klass)
{
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_mailbox_construct;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "mailbox");
}
