#include "orderly-controller.h"

#include "orderly-error.h"
#include "orderly-names.h"
#include "orderly-scenario.h"
#include "orderly-task.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* The window stands still while another program has the game locked. */
#define LOCK_WAIT_MS 2000

struct _OrderlyController
{
  GObject parent_instance;

  OrderlySession *session;
  GtkWindow *window;    /* weak */
  GPtrArray *selection; /* OrderlyNode */
  OrderlyAnswer answer;
  gboolean is_forcing;
  GStrv refused; /* the commands that the answer is about, if they can be forced */
};

typedef struct
{
  OrderlyController *controller; /* weak */
  const OrderlySessionTask *funcs;
  gpointer data;
  OrderlySession *copy;
  GError *error;
} Task;

/* One that is too slow to take on the spot. */
typedef struct
{
  GStrv commands;
  int last_unit;
  int last_element;
  OrderlyOutcome *outcome;
} Step;

G_DEFINE_FINAL_TYPE (OrderlyController, orderly_controller, G_TYPE_OBJECT)

enum
{
  CHANGED,
  SELECTED,
  ANSWERED,
  TEMPLATE_SAVED,
  N_SIGNALS,
};

static guint signals[N_SIGNALS];

static void
orderly_controller_finalize (GObject *object)
{
  OrderlyController *self = ORDERLY_CONTROLLER (object);

  g_clear_weak_pointer (&self->window);
  g_ptr_array_unref (self->selection);
  g_object_unref (self->session);
  g_free (self->answer.text);
  g_free (self->answer.details);
  g_clear_error (&self->answer.error);
  g_strfreev (self->refused);
  G_OBJECT_CLASS (orderly_controller_parent_class)->finalize (object);
}

static void
orderly_controller_class_init (OrderlyControllerClass *klass)
{
  static const char *const names[TEMPLATE_SAVED] = { "changed", "selected", "answered" };

  G_OBJECT_CLASS (klass)->finalize = orderly_controller_finalize;
  signals[TEMPLATE_SAVED] =
      g_signal_new ("template-saved", ORDERLY_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
  for (int i = 0; i < TEMPLATE_SAVED; i++)
    signals[i] = g_signal_new (names[i], ORDERLY_TYPE_CONTROLLER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 0);
}

static void
orderly_controller_init (OrderlyController *self)
{
  self->selection = g_ptr_array_new ();
}

static void
on_session_changed (OrderlyController *self)
{
  g_signal_emit (self, signals[CHANGED], 0);
}

OrderlyController *
orderly_controller_new (OrderlySession *session, GtkWindow *window)
{
  OrderlyController *self = g_object_new (ORDERLY_TYPE_CONTROLLER, NULL);

  self->session = g_object_ref (session);
  g_set_weak_pointer (&self->window, window);
  orderly_session_set_lock_wait (session, LOCK_WAIT_MS);
  g_signal_connect_object (session, "changed", G_CALLBACK (on_session_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWindow *
orderly_controller_get_window (OrderlyController *self)
{
  return self->window;
}

OrderlySession *
orderly_controller_get_session (OrderlyController *self)
{
  return self->session;
}

const OrderlyGame *
orderly_controller_get_game (OrderlyController *self)
{
  return orderly_session_get_game (self->session);
}

const OrderlyRules *
orderly_controller_get_rules (OrderlyController *self)
{
  return orderly_game_get_rules (orderly_session_get_game (self->session));
}

const OrderlySurvey *
orderly_controller_get_survey (OrderlyController *self)
{
  return orderly_session_get_survey (self->session);
}

gboolean
orderly_controller_is_looking_back (OrderlyController *self)
{
  return orderly_session_is_looking_back (self->session);
}

static void
answer (OrderlyController *self, const char *text, const char *details, gboolean is_failure,
        const GError *error, const char *const *refused)
{
  GStrv copy = g_strdupv ((GStrv)refused);

  g_free (self->answer.text);
  g_free (self->answer.details);
  g_clear_error (&self->answer.error);
  g_strfreev (self->refused);
  self->answer = (OrderlyAnswer){ g_strdup (text),
                                  is_failure,
                                  copy != NULL,
                                  self->is_forcing && !is_failure,
                                  error != NULL ? g_error_copy (error) : NULL,
                                  g_strdup (details) };
  self->refused = copy;
  g_signal_emit (self, signals[ANSWERED], 0);
}

void
orderly_controller_say (OrderlyController *self, const char *text, gboolean is_failure)
{
  answer (self, text, NULL, is_failure, NULL, NULL);
}

const OrderlyAnswer *
orderly_controller_get_answer (OrderlyController *self)
{
  return &self->answer;
}

/* What would come of @commands, or why they would fail, which also sets @error. */
char *
orderly_controller_preview (OrderlyController *self, const char *const *commands, GError **error)
{
  GError *failure = NULL;
  g_autoptr (OrderlyOutcome) outcome = orderly_session_preview (self->session, commands, &failure);
  char *text = failure == NULL ? orderly_outcome_join (outcome) : g_strdup (failure->message);

  if (failure != NULL)
    g_propagate_error (error, failure);
  return text;
}

static gboolean
is_new (const OrderlyThing *thing, int last_unit, int last_element)
{
  return orderly_thing_is_in_forces (thing)
         && thing->record.key > (orderly_thing_as_unit (thing) != NULL ? last_unit : last_element);
}

/* Whatever a step has added is what the umpire will want next. */
static void
select_additions (OrderlyController *self, int last_unit, int last_element)
{
  const OrderlyGame *game = orderly_controller_get_game (self);
  g_autoptr (GPtrArray) forces = NULL;
  g_autoptr (GPtrArray) added = g_ptr_array_new ();

  if (orderly_game_get_last_key (game, &orderly_unit_table) <= last_unit
      && orderly_game_get_last_key (game, &orderly_element_table) <= last_element)
    return;

  forces = orderly_names_list (game, ORDERLY_WANT_FORCES);
  for (guint i = 0; i < forces->len; i++)
    if (is_new (forces->pdata[i], last_unit, last_element)
        && !is_new (orderly_thing_get_parent (forces->pdata[i]), last_unit, last_element))
      g_ptr_array_add (added, forces->pdata[i]);
  if (added->len > 0)
    orderly_controller_select (self, added);
}

static void
run_task (gpointer data, GCancellable *cancellable)
{
  Task *task = data;

  orderly_session_set_cancellable (task->copy, cancellable);
  task->funcs->run (task->copy, task->data, &task->error);
  orderly_session_set_cancellable (task->copy, NULL);
}

static void
finish_task (GtkWidget *window, gpointer data)
{
  Task *task = data;
  g_autoptr (OrderlyController) self =
      task->controller != NULL ? g_object_ref (task->controller) : NULL;

  if (self != NULL
      && (task->error != NULL || !task->funcs->finish (self, task->copy, task->data, &task->error)))
    answer (self, task->error->message, NULL, TRUE, task->error, NULL);
}

static void
cancel_task (GtkWidget *window)
{
  gtk_widget_activate_action (window, "win.complain", "s", _ ("Cancelled. Nothing has changed"));
}

static void
free_task (gpointer data)
{
  g_autofree Task *task = data;

  g_clear_weak_pointer (&task->controller);
  g_object_unref (task->copy);
  g_clear_error (&task->error);
  if (task->funcs->free != NULL)
    task->funcs->free (task->data);
}

void
orderly_controller_start_task (OrderlyController *self, const char *doing,
                               const OrderlySessionTask *task, gpointer data)
{
  static const OrderlyTaskFuncs funcs = { run_task, finish_task, cancel_task, free_task };
  Task *own = g_new (Task, 1);

  *own = (Task){ NULL, task, data, orderly_session_copy (self->session) };
  g_set_weak_pointer (&own->controller, self);
  orderly_task_start (GTK_WIDGET (self->window), doing, &funcs, own);
}

static void
report_step (OrderlyController *self, const Step *step)
{
  g_autofree char *details = NULL;
  g_autofree char *summary = orderly_outcome_summarize (step->outcome, &details);

  select_additions (self, step->last_unit, step->last_element);
  answer (self, summary, details, FALSE, NULL, NULL);
}

static gboolean
take_step (OrderlySession *session, gpointer data, GError **error)
{
  Step *step = data;

  step->outcome = orderly_session_run (session, (const char *const *)step->commands, error);
  return step->outcome != NULL;
}

/* The survey of a very large game is slow too. */
static gboolean
take_slow_step (OrderlySession *copy, gpointer step, GError **error)
{
  return take_step (copy, step, error) && orderly_session_get_survey (copy) != NULL;
}

static gboolean
adopt_step (OrderlyController *self, OrderlySession *copy, gpointer step, GError **error)
{
  if (!orderly_session_adopt (self->session, copy, error))
    return FALSE;
  report_step (self, step);
  return TRUE;
}

static void
free_step (gpointer data)
{
  g_autofree Step *step = data;

  g_strfreev (step->commands);
  g_clear_pointer (&step->outcome, orderly_outcome_free);
}

gboolean
orderly_controller_run (OrderlyController *self, const char *const *commands)
{
  static const OrderlySessionTask task = { take_slow_step, adopt_step, free_step };
  const OrderlyGame *game = orderly_controller_get_game (self);
  g_autoptr (GError) error = NULL;
  Step *step = g_new (Step, 1);

  *step =
      (Step){ g_strdupv ((GStrv)commands), orderly_game_get_last_key (game, &orderly_unit_table),
              orderly_game_get_last_key (game, &orderly_element_table) };
  if (!orderly_session_is_looking_back (self->session)
      && orderly_session_is_slow (self->session, commands))
    {
      orderly_controller_start_task (self, _ ("Carrying Out the Command…"), &task, step);
      return TRUE;
    }

  if (take_step (self->session, step, &error))
    report_step (self, step);
  else
    answer (self, error->message, NULL, TRUE, error,
            g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED) ? commands : NULL);
  free_step (step);
  return error == NULL;
}

gboolean
orderly_controller_run_one (OrderlyController *self, const char *format, ...)
{
  g_autofree char *command = NULL;
  va_list arguments;

  va_start (arguments, format);
  command = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  return orderly_controller_run (self, (const char *[]){ command, NULL });
}

void
orderly_controller_run_on (OrderlyController *self, const char *verb, const GPtrArray *things,
                           const char *rest)
{
  g_autofree char *words = things != NULL ? orderly_controller_refer (self, things) : NULL;
  g_autofree char *command = g_strjoin (" ", verb, words, rest, NULL);

  if (things != NULL && things->len > 0)
    orderly_controller_run (self, (const char *[]){ command, NULL });
}

void
orderly_controller_run_built (OrderlyController *self, GStrvBuilder *builder)
{
  g_auto (GStrv) commands = g_strv_builder_end (builder);

  if (commands[0] != NULL)
    orderly_controller_run (self, (const char *const *)commands);
}

void
orderly_controller_force (OrderlyController *self)
{
  g_auto (GStrv) commands = NULL;

  g_return_if_fail (self->refused != NULL);

  commands = g_new0 (char *, g_strv_length (self->refused) + 1);
  for (int i = 0; self->refused[i] != NULL; i++)
    {
      g_autoptr (OrderlyOutcome) outcome = NULL;

      commands[i] = g_strdup (self->refused[i]);
      outcome = orderly_session_preview (self->session, (const char *const *)commands, NULL);
      if (outcome != NULL)
        continue;

      g_free (commands[i]);
      commands[i] = g_strconcat ("force ", self->refused[i], NULL);
    }
  self->is_forcing = TRUE;
  orderly_controller_run (self, (const char *const *)commands);
  self->is_forcing = FALSE;
}

void
orderly_controller_select (OrderlyController *self, const GPtrArray *things)
{
  g_ptr_array_unref (self->selection);
  self->selection = orderly_nodes_new (self->session, things);
  g_signal_emit (self, signals[SELECTED], 0);
}

void
orderly_controller_select_one (OrderlyController *self, const OrderlyThing *thing)
{
  g_autoptr (GPtrArray) things = g_ptr_array_new ();

  g_ptr_array_add (things, (OrderlyThing *)thing);
  orderly_controller_select (self, things);
}

GPtrArray *
orderly_controller_list_selected (OrderlyController *self)
{
  return orderly_nodes_list_things (self->selection);
}

const OrderlyThing *
orderly_controller_get_first_selected (OrderlyController *self)
{
  return orderly_nodes_get_first (self->selection);
}

const OrderlySide *
orderly_controller_get_side (OrderlyController *self)
{
  const OrderlySide *side = orderly_thing_get_side (orderly_controller_get_first_selected (self));

  return side != NULL ? side : orderly_game_get_scenario (orderly_controller_get_game (self))->side;
}

char *
orderly_controller_refer (OrderlyController *self, const GPtrArray *things)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < things->len; i++)
    {
      g_autofree char *word =
          orderly_names_refer (orderly_controller_get_game (self), things->pdata[i]);

      orderly_text_append (words, " ", word);
    }
  return g_string_free (words, FALSE);
}

GPtrArray *
orderly_controller_list_selected_of (OrderlyController *self, OrderlyWant want)
{
  g_autoptr (GPtrArray) things = orderly_controller_list_selected (self);
  GPtrArray *wanted = g_ptr_array_new ();

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    if (orderly_names_get_kind (thing->record.table) & want)
      g_ptr_array_add (wanted, (OrderlyThing *)thing);
  return wanted;
}

void
orderly_controller_announce_template (OrderlyController *self, const char *id)
{
  g_signal_emit (self, signals[TEMPLATE_SAVED], 0, id);
}
