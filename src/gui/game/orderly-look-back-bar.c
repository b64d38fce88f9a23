#include "orderly-look-back-bar.h"

#include "orderly-files.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

struct _OrderlyLookBackBar
{
  OrderlyGameWidget parent_instance;

  GtkDropDown *choice;

  OrderlyController *controller;
  GPtrArray *moments; /* OrderlyMoment, as they were when the looking back began */
  gboolean is_filling;
};

typedef struct
{
  char *title;
  char *path; /* once it has been made; the file is deleted unless it is opened */
} Branch;

ORDERLY_DEFINE_GAME_WIDGET (OrderlyLookBackBar, orderly_look_back_bar, ORDERLY_TYPE_GAME_WIDGET)

static OrderlySession *
session_of (const OrderlyLookBackBar *self)
{
  return orderly_controller_get_session (self->controller);
}

static int
step_at (const OrderlyLookBackBar *self, guint index)
{
  return ((const OrderlyMoment *)self->moments->pdata[index])->step;
}

static gboolean
list_moments (OrderlyLookBackBar *self, GError **error)
{
  g_autoptr (GtkStringList) texts = gtk_string_list_new (NULL);

  g_clear_pointer (&self->moments, g_ptr_array_unref);
  self->moments = orderly_session_list_moments (session_of (self), error);
  for (guint i = 0; self->moments != NULL && i < self->moments->len; i++)
    gtk_string_list_append (texts, ((const OrderlyMoment *)self->moments->pdata[i])->text);

  self->is_filling = TRUE;
  gtk_drop_down_set_model (self->choice, G_LIST_MODEL (texts));
  self->is_filling = FALSE;
  return self->moments != NULL;
}

void
orderly_look_back_bar_return (OrderlyLookBackBar *self)
{
  g_autoptr (GError) error = NULL;
  gboolean is_back = orderly_session_return_to_present (session_of (self), &error);

  orderly_controller_say (self->controller, is_back ? _ ("Back in the present") : error->message,
                          !is_back);
}

static gboolean
look_back (OrderlySession *copy, gpointer step, GError **error)
{
  return orderly_session_look_back (copy, GPOINTER_TO_INT (step), error)
         && orderly_session_get_survey (copy) != NULL;
}

static gboolean
show_past (OrderlyController *controller, OrderlySession *copy, gpointer step, GError **error)
{
  if (!orderly_session_adopt (orderly_controller_get_session (controller), copy, error))
    return FALSE;
  orderly_controller_say (controller, NULL, FALSE);
  return TRUE;
}

/* The number of moments before the step that is shown. */
static guint
count_earlier (const OrderlyLookBackBar *self)
{
  guint count = 0;

  while (count < self->moments->len
         && step_at (self, count) < orderly_session_count_steps (session_of (self)))
    count++;
  return count;
}

static void
show_choice (OrderlyLookBackBar *self)
{
  if (self->moments == NULL || !orderly_session_is_looking_back (session_of (self)))
    return;

  self->is_filling = TRUE;
  gtk_drop_down_set_selected (self->choice, count_earlier (self));
  self->is_filling = FALSE;
}

/* Past the last moment lies the present. */
static void
go_to (OrderlyLookBackBar *self, guint index)
{
  static const OrderlySessionTask task = { look_back, show_past };
  int step = index < self->moments->len ? step_at (self, index) : G_MAXINT;

  if (step >= orderly_session_count_present_steps (session_of (self)))
    orderly_look_back_bar_return (self);
  else
    orderly_controller_start_task (self->controller, _ ("Looking Back…"), &task,
                                   GINT_TO_POINTER (step));
}

static void
on_chosen (OrderlyLookBackBar *self)
{
  if (!self->is_filling && self->moments != NULL)
    go_to (self, gtk_drop_down_get_selected (self->choice));
}

void
orderly_look_back_bar_step (OrderlyLookBackBar *self, int direction)
{
  g_autoptr (GError) error = NULL;
  guint n_before = 0;

  if (!orderly_session_is_looking_back (session_of (self)) && !list_moments (self, &error))
    {
      orderly_controller_say (self->controller, error->message, TRUE);
      return;
    }

  n_before = count_earlier (self);
  if (direction > 0 || n_before > 0)
    go_to (self, n_before + direction);
}

/* So that neither its window nor its sheets can pass for those of the real game. */
static gboolean
retitle (const char *path, const char *title, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (path, error);
  g_autofree char *assignment = g_strconcat ("title=", title, NULL);
  g_autofree char *word = orderly_text_quote (assignment);
  g_autofree char *command = g_strconcat ("set scenario: ", word, NULL);
  g_autoptr (OrderlyOutcome) outcome =
      session != NULL ? orderly_session_run (session, (const char *[]){ command, NULL }, error)
                      : NULL;

  return outcome != NULL;
}

static gboolean
make_branch (OrderlySession *session, gpointer data, GError **error)
{
  Branch *branch = data;
  g_autofree char *path = orderly_files_choose_game_path (branch->title, error);

  if (path == NULL || !orderly_session_branch (session, path, error))
    return FALSE;
  branch->path = g_steal_pointer (&path);
  return retitle (branch->path, branch->title, error);
}

static gboolean
open_branch (OrderlyController *controller, OrderlySession *copy, gpointer data, GError **error)
{
  g_autofree char *path = g_steal_pointer (&((Branch *)data)->path);

  gtk_widget_activate_action (GTK_WIDGET (orderly_controller_get_window (controller)),
                              "win.open-path", "^ay", path);
  return TRUE;
}

static void
free_branch (gpointer data)
{
  g_autofree Branch *branch = data;

  if (branch->path != NULL)
    g_unlink (branch->path);
  g_free (branch->path);
  g_free (branch->title);
}

static void
on_branch (OrderlyLookBackBar *self)
{
  static const OrderlySessionTask task = { make_branch, open_branch, free_branch };
  const OrderlyScenario *scenario =
      orderly_game_get_scenario (orderly_controller_get_game (self->controller));
  /* Translators: the name of a game that starts from an earlier turn of another. */
  Branch branch = { g_strdup_printf (_ ("What if, turn %d, %s"), scenario->turn, scenario->title) };

  orderly_controller_start_task (self->controller, _ ("Making the New Game…"), &task,
                                 g_memdup2 (&branch, sizeof branch));
}

static void
update (OrderlyLookBackBar *self)
{
  gtk_widget_set_visible (GTK_WIDGET (self), orderly_session_is_looking_back (session_of (self)));
}

static void
orderly_look_back_bar_dispose (GObject *object)
{
  g_clear_pointer (&ORDERLY_LOOK_BACK_BAR (object)->moments, g_ptr_array_unref);
  G_OBJECT_CLASS (orderly_look_back_bar_parent_class)->dispose (object);
}

static void
orderly_look_back_bar_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyLookBackBar *self = ORDERLY_LOOK_BACK_BAR (widget);

  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "answered", G_CALLBACK (show_choice), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_look_back_bar_class_init (OrderlyLookBackBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_look_back_bar_construct;
  G_OBJECT_CLASS (klass)->dispose = orderly_look_back_bar_dispose;
  orderly_game_widget_class_set_template (widget_class, "look-back-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyLookBackBar, choice);
  gtk_widget_class_bind_template_callback (widget_class, on_branch);
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
  gtk_widget_class_bind_template_callback (widget_class, orderly_look_back_bar_return);
}
