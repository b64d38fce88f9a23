#include "orderly-next-game-dialog.h"

#include "orderly-enlarger.h"
#include "orderly-game-widget.h"
#include "orderly-next-game.h"
#include "orderly-opening.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define WIDTH 620
#define HEIGHT 660

#define ORDERLY_TYPE_NEXT_GAME_DIALOG (orderly_next_game_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyNextGameDialog, orderly_next_game_dialog, ORDERLY, NEXT_GAME_DIALOG,
                      AdwWindow)

struct _OrderlyNextGameDialog
{
  AdwWindow parent_instance;

  GtkLabel *problem;
  GtkEditable *title;
  GtkEditable *start;
  GtkWidget *replacing;
  GtkListBox *rows;
  GtkLabel *dropped;

  OrderlyController *controller;
  GArray *losses;         /* OrderlyLoss */
  GPtrArray *adjustments; /* how many of each are replaced */
};

G_DEFINE_FINAL_TYPE (OrderlyNextGameDialog, orderly_next_game_dialog, ADW_TYPE_WINDOW)

typedef struct
{
  char *title;
  char *start; /* or NULL */
  GArray *losses;
  char *path; /* of the new game, until it is opened */
} Job;

static gboolean
make_game (OrderlySession *session, gpointer data, GError **error)
{
  Job *job = data;
  g_autoptr (OrderlyGame) next = orderly_next_game_new (orderly_session_get_game (session),
                                                        job->title, job->start, job->losses, error);

  job->path = next != NULL ? orderly_opening_create_game (next, error) : NULL;
  return job->path != NULL;
}

static gboolean
open_game (OrderlyController *controller, OrderlySession *copy, gpointer data, GError **error)
{
  g_autofree char *path = g_steal_pointer (&((Job *)data)->path);

  gtk_widget_activate_action (GTK_WIDGET (orderly_controller_get_window (controller)),
                              "win.edit-path", "^ay", path);
  return TRUE;
}

static void
free_job (gpointer data)
{
  g_autofree Job *job = data;

  if (job->path != NULL)
    g_unlink (job->path);
  g_free (job->path);
  g_free (job->title);
  g_free (job->start);
  g_array_unref (job->losses);
}

static void
on_start (OrderlyNextGameDialog *self)
{
  static const OrderlySessionTask task = { make_game, open_game, free_job };
  g_autoptr (OrderlyController) controller = g_object_ref (self->controller);
  g_autoptr (GError) error = NULL;
  gboolean has_clock = gtk_widget_get_visible (GTK_WIDGET (self->start));
  Job job = { 0 };
  int minutes = 0;

  if (has_clock && !orderly_time_parse (gtk_editable_get_text (self->start), &minutes, &error))
    {
      orderly_label_show (self->problem, error->message);
      gtk_widget_grab_focus (GTK_WIDGET (self->start));
      return;
    }

  orderly_widget_finish_typing (GTK_WIDGET (self));
  job = (Job){ g_strdup (gtk_editable_get_text (self->title)),
               has_clock ? orderly_time_format (minutes) : NULL, g_array_ref (self->losses) };
  for (guint i = 0; i < self->losses->len; i++)
    g_array_index (self->losses, OrderlyLoss, i).n_replaced =
        (int)gtk_adjustment_get_value (self->adjustments->pdata[i]);
  gtk_window_close (GTK_WINDOW (self));
  orderly_controller_start_task (controller, _ ("Making the New Game…"), &task,
                                 g_memdup2 (&job, sizeof job));
}

static void
on_replace_all (OrderlyNextGameDialog *self)
{
  for (guint i = 0; i < self->adjustments->len; i++)
    gtk_adjustment_set_value (self->adjustments->pdata[i],
                              gtk_adjustment_get_upper (self->adjustments->pdata[i]));
}

static void
on_switched (GtkSwitch *toggle, GParamSpec *unused, GtkAdjustment *replaced)
{
  gtk_adjustment_set_value (replaced, gtk_switch_get_active (toggle));
}

static void
on_replaced (GtkAdjustment *replaced, GtkSwitch *toggle)
{
  gtk_switch_set_active (toggle, gtk_adjustment_get_value (replaced) > 0);
}

static GtkWidget *
new_control (const OrderlyLoss *loss, GtkAdjustment *replaced)
{
  GtkWidget *toggle = NULL;

  if (!loss->is_whole)
    return gtk_spin_button_new (replaced, 1, 0);
  toggle = gtk_switch_new ();
  g_signal_connect_object (toggle, "notify::active", G_CALLBACK (on_switched), replaced, 0);
  g_signal_connect_object (replaced, "value-changed", G_CALLBACK (on_replaced), toggle, 0);
  return toggle;
}

static void
add_loss (OrderlyNextGameDialog *self, const OrderlyLoss *loss)
{
  const OrderlyThing *thing =
      orderly_loss_get_thing (loss, orderly_controller_get_game (self->controller));
  GtkAdjustment *replaced = gtk_adjustment_new (0, 0, loss->n_lost, 1, 1, 0);
  GtkWidget *control = new_control (loss, replaced);
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, NULL);
  g_autofree char *title =
      loss->is_whole ? g_strdup_printf (_ ("%s is lost"), thing->name)
                     : g_strdup_printf (ngettext ("%s carries %d casualty",
                                                  "%s carries %d casualties", loss->n_lost),
                                        thing->name, loss->n_lost);
  g_autofree char *label = g_strdup_printf (_ ("Replacements for %s"), thing->name);
  g_autoptr (GString) place = g_string_new (NULL);

  for (const OrderlyThing *above = orderly_thing_get_parent (thing); above != NULL;
       above = orderly_thing_get_parent (above))
    orderly_text_append (place, ", ", above->name);
  g_ptr_array_add (self->adjustments, g_object_ref_sink (replaced));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title);
  adw_action_row_set_subtitle (row, place->str);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  orderly_widget_set_label (control, label);
  adw_action_row_add_suffix (row, control);
  adw_action_row_set_activatable_widget (row, control);
  gtk_list_box_append (self->rows, GTK_WIDGET (row));
}

static void
show_dropped (OrderlyNextGameDialog *self)
{
  guint n_under_way = orderly_controller_get_survey (self->controller)->traffic->len;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GString) text = g_string_new (NULL);

  orderly_game_free (
      orderly_campaign_rest (orderly_controller_get_game (self->controller), self->losses, lines));
  if (n_under_way > 0)
    g_ptr_array_add (lines,
                     g_strdup_printf (ngettext ("%u message under way never arrives",
                                                "%u messages under way never arrive", n_under_way),
                                      n_under_way));
  g_ptr_array_add (lines, g_strdup (_ ("Markers, morale, tasks, contacts, messages and the log "
                                       "stay with this game")));
  for (guint i = 0; i < lines->len; i++)
    {
      orderly_text_append (text, "\n", "• ");
      g_string_append (text, lines->pdata[i]);
    }
  gtk_label_set_label (self->dropped, text->str);
}

static void
orderly_next_game_dialog_finalize (GObject *object)
{
  OrderlyNextGameDialog *self = ORDERLY_NEXT_GAME_DIALOG (object);

  g_ptr_array_unref (self->adjustments);
  g_array_unref (self->losses);
  g_object_unref (self->controller);
  G_OBJECT_CLASS (orderly_next_game_dialog_parent_class)->finalize (object);
}

static void
orderly_next_game_dialog_class_init (OrderlyNextGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_next_game_dialog_finalize;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ORDERLY_RESOURCES "/next-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyNextGameDialog, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNextGameDialog, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNextGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNextGameDialog, replacing);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNextGameDialog, rows);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNextGameDialog, dropped);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_replace_all);
}

static void
orderly_next_game_dialog_init (OrderlyNextGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, HEIGHT);
  self->adjustments = g_ptr_array_new_with_free_func (g_object_unref);
}

/* An assistant may still be recording losses. The replacements that are chosen so far stay. */
static void
list_losses (OrderlyNextGameDialog *self)
{
  g_autoptr (GArray) before = self->losses;
  g_autoptr (GPtrArray) chosen = self->adjustments;

  self->losses = orderly_campaign_list_losses (orderly_controller_get_game (self->controller));
  self->adjustments = g_ptr_array_new_with_free_func (g_object_unref);
  orderly_list_box_truncate (self->rows, 0);
  for (guint i = 0; i < self->losses->len; i++)
    {
      const OrderlyLoss *loss = &g_array_index (self->losses, OrderlyLoss, i);

      add_loss (self, loss);
      for (guint j = 0; j < chosen->len; j++)
        if (g_array_index (before, OrderlyLoss, j).table == loss->table
            && g_array_index (before, OrderlyLoss, j).key == loss->key)
          gtk_adjustment_set_value (self->adjustments->pdata[i],
                                    gtk_adjustment_get_value (chosen->pdata[j]));
    }
  gtk_widget_set_visible (self->replacing, self->losses->len > 0);
  show_dropped (self);
}

void
orderly_next_game_dialog_show (GtkWidget *opener, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (opener);
  const OrderlyGame *game = orderly_controller_get_game (controller);
  OrderlyNextGameDialog *self = g_object_new (ORDERLY_TYPE_NEXT_GAME_DIALOG, "transient-for",
                                              orderly_widget_get_window (opener), NULL);
  g_autofree char *title =
      orderly_next_game_suggest_title (orderly_game_get_scenario (game)->title);
  g_autofree char *start = orderly_time_format (orderly_game_get_scenario (game)->start);

  self->controller = g_object_ref (controller);
  gtk_editable_set_text (self->title, title);
  gtk_editable_set_text (self->start, start);
  gtk_widget_set_visible (GTK_WIDGET (self->start),
                          orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_CLOCK));
  list_losses (self);
  g_signal_connect_object (controller, "changed", G_CALLBACK (list_losses), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (GTK_WIDGET (self->title));
}
