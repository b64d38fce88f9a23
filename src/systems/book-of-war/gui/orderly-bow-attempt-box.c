#include "orderly-bow-attempt-box.h"

#include "orderly-bow-attempt-lines.h"
#include "orderly-bow-circumstances.h"
#include "orderly-bow-lines.h"
#include "orderly-bow-options.h"

#include <glib/gi18n.h>

typedef enum
{
  CHOOSING,
  ROLLING, /* for the command that was chosen */
  TESTING,
} Stage;

struct _OrderlyBowAttemptBox
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  Stage stage;
  OrderlyBowKind kind;
  gboolean wants_second_die;

  OrderlyPanel *head;
  /* A test may interrupt an activation, and must not disturb its circumstances. */
  OrderlyBowCircumstances *for_command;
  OrderlyBowCircumstances *for_test;
  OrderlyPanel *foot;
};

G_DEFINE_FINAL_TYPE (OrderlyBowAttemptBox, orderly_bow_attempt_box, ORDERLY_TYPE_GAME_WIDGET)

static guint changed_signal;

static OrderlyBowCircumstances *
get_circumstances (const OrderlyBowAttemptBox *self)
{
  return self->stage == TESTING ? self->for_test : self->for_command;
}

/* It may be empty. */
static GPtrArray *
list_subjects (const OrderlyBowAttemptBox *self)
{
  return self->stage == TESTING
             ? orderly_bow_list_selected_units (self->controller)
             : orderly_bow_list_active (orderly_controller_get_game (self->controller));
}

static char *
write_command (const OrderlyBowAttemptBox *self, const GPtrArray *group,
               const OrderlyBowOptions *options)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  g_autoptr (OrderlyCommand) command =
      orderly_command_new (game, self->stage == TESTING ? "test" : "command", NULL);

  if (self->stage == TESTING)
    orderly_command_put_things (command, "units", game, group);
  else
    orderly_command_put (command, "kind", orderly_bow_kinds[self->kind].id);
  orderly_bow_options_put (options, command);
  return orderly_command_format (command);
}

static void
enter (OrderlyBowAttemptBox *self, Stage stage)
{
  self->stage = stage;
  self->wants_second_die = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static gboolean
needs_test (const OrderlyBowAttemptBox *self, const GPtrArray *group,
            const OrderlyBowOptions *options)
{
  return group->len > 0
         && orderly_bow_needs_test (group, orderly_bow_judge_risk (group, self->kind, options));
}

/* Better said now than after the player has rolled. */
static void
warn_of_refusal (const OrderlyBowAttemptBox *self, const GPtrArray *group,
                 const OrderlyBowOptions *options)
{
  g_autofree char *command = write_command (self, group, options);
  g_autoptr (GError) error = NULL;
  g_autofree char *answer =
      orderly_controller_preview (self->controller, (const char *[]){ command, NULL }, &error);

  if (error != NULL)
    orderly_panel_add_text (self->foot, answer, ORDERLY_TONE_WARNING);
}

static void
list_roll (const OrderlyBowAttemptBox *self, const GPtrArray *group,
           const OrderlyBowOptions *options)
{
  /* Translators: a command, and why it is risky. */
  g_autofree char *risk =
      g_strdup_printf (_ ("%s, %s"), orderly_choice_get_label (orderly_bow_kinds, self->kind),
                       orderly_choice_get_label (
                           orderly_bow_risks, orderly_bow_judge_risk (group, self->kind, options)));

  orderly_bow_list_odds (self->foot, self->stage == TESTING ? _ ("Test") : risk, group, options);
  warn_of_refusal (self, group, options);
  orderly_bow_list_dice (self->foot, orderly_bow_reckon_odds (group, options).target,
                         self->wants_second_die);
}

static void
update_head (const OrderlyBowAttemptBox *self, const GPtrArray *group)
{
  orderly_panel_begin (self->head);
  if (self->stage == TESTING)
    {
      g_autofree char *name = orderly_bow_name_briefly (group);
      g_autofree char *title = g_strdup_printf (_ ("Break or fear test: %s"), name);

      orderly_panel_add_row (self->head, title,
                             _ ("It needs no token. Record what follows with the buttons below."),
                             ORDERLY_TONE_PLAIN);
    }
  else if (group->len > 0)
    orderly_bow_list_activation (self->head, self->controller, group);
  orderly_panel_end (self->head);
  gtk_widget_set_visible (GTK_WIDGET (self->head), group->len > 0);
}

static void
update_foot (const OrderlyBowAttemptBox *self, const GPtrArray *group)
{
  OrderlyBowOptions options = orderly_bow_circumstances_get (get_circumstances (self));

  orderly_panel_begin (self->foot);
  if (self->stage != CHOOSING)
    list_roll (self, group, &options);
  else
    {
      if (group->len > 0)
        orderly_bow_list_commands (self->foot, group, &options);
      orderly_bow_list_last_test (self->foot, orderly_controller_get_game (self->controller));
    }
  orderly_panel_end (self->foot);
}

/* The selection or the circumstances may have left nothing to roll for. */
static void
drop_needless_roll (OrderlyBowAttemptBox *self)
{
  g_autoptr (GPtrArray) group = list_subjects (self);
  OrderlyBowOptions options = orderly_bow_circumstances_get (get_circumstances (self));

  if (group->len == 0 || (self->stage == ROLLING && !needs_test (self, group, &options)))
    self->stage = CHOOSING;
  if (self->stage == CHOOSING
      || orderly_bow_target_get_second_die (orderly_bow_reckon_odds (group, &options).target) == 0)
    self->wants_second_die = FALSE;
}

void
orderly_bow_attempt_box_update (OrderlyBowAttemptBox *self)
{
  g_autoptr (GPtrArray) group = NULL;

  drop_needless_roll (self);
  group = list_subjects (self);
  gtk_widget_set_visible (GTK_WIDGET (self->for_command), self->stage != TESTING && group->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->for_test), self->stage == TESTING);
  if (group->len > 0)
    orderly_bow_circumstances_limit_stress (
        get_circumstances (self),
        orderly_bow_unit (orderly_bow_group_get_most_stressed (group))->stress);
  update_head (self, group);
  update_foot (self, group);
}

/* A command that needs no test is carried out at once. */
static void
choose_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  g_autoptr (GPtrArray) group =
      orderly_bow_list_active (orderly_controller_get_game (self->controller));
  OrderlyBowOptions options = orderly_bow_circumstances_get (self->for_command);
  int kind = orderly_choice_find (orderly_bow_kinds, g_variant_get_string (parameter, NULL));
  g_autofree char *command = NULL;

  g_return_if_fail (kind >= 0);
  self->kind = kind;
  enter (self, needs_test (self, group, &options) ? ROLLING : CHOOSING);
  if (self->stage == ROLLING)
    return;
  command = write_command (self, group, &options);
  orderly_controller_run_one (self->controller, "%s", command);
}

/* Its parameter is the real die, or 0 for Orderly to roll. */
static void
roll (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  g_autoptr (GPtrArray) group = list_subjects (self);
  OrderlyBowOptions options = orderly_bow_circumstances_get (get_circumstances (self));
  int face = g_variant_get_int32 (parameter);
  g_autofree char *command = NULL;

  if (self->stage == CHOOSING || (self->wants_second_die && face == 0))
    return;
  if (face == 1 && !self->wants_second_die
      && orderly_bow_target_get_second_die (orderly_bow_reckon_odds (group, &options).target) > 0)
    {
      self->wants_second_die = TRUE;
      g_signal_emit (self, changed_signal, 0);
      return;
    }

  options.dice[0] = self->wants_second_die ? 1 : face;
  options.dice[1] = self->wants_second_die ? face : 0;
  command = write_command (self, group, &options);
  orderly_controller_run_one (self->controller, "%s", command);
}

static void
cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  enter (ORDERLY_BOW_ATTEMPT_BOX (widget), CHOOSING);
}

static void
change_circumstances (OrderlyBowAttemptBox *self, const OrderlyBowOptions *options)
{
  orderly_bow_circumstances_set (get_circumstances (self), options);
  g_signal_emit (self, changed_signal, 0);
}

/* To the next band in, and from the nearest back out. */
static void
bring_enemy_nearer (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  OrderlyBowOptions options = orderly_bow_circumstances_get (get_circumstances (self));
  gboolean was_close = orderly_bow_is_enemy_within (&options, ORDERLY_BOW_CLOSE);

  options.enemy = options.has_enemy ? ORDERLY_BOW_CLOSE : ORDERLY_BOW_NEAR;
  options.has_enemy = !was_close;
  change_circumstances (self, &options);
}

static void
toggle_double (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  OrderlyBowOptions options = orderly_bow_circumstances_get (get_circumstances (self));

  options.is_double = !options.is_double;
  change_circumstances (self, &options);
}

static void
on_circumstances_changed (OrderlyBowAttemptBox *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
orderly_bow_attempt_box_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);

  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_bow_circumstances_hide_risks (self->for_test);
  self->controller = controller;
}

static void
orderly_bow_attempt_box_class_init (OrderlyBowAttemptBoxClass *klass)
{
  static const OrderlyAction actions[] = {
    { "bow.command", choose_command, "s" },
    { "bow.roll", roll, "i" },
    { "bow.cancel", cancel },
    { "bow.enemy", bring_enemy_nearer },
    { "bow.double", toggle_double },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_bow_attempt_box_construct;
  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  g_type_ensure (ORDERLY_TYPE_PANEL);
  g_type_ensure (ORDERLY_TYPE_BOW_CIRCUMSTANCES);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ORDERLY_RESOURCES "/bow-attempt-box.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, head);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, for_command);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, for_test);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, foot);
  gtk_widget_class_bind_template_callback (widget_class, on_circumstances_changed);
  orderly_widget_class_install_actions (widget_class, actions);
}

static void
orderly_bow_attempt_box_init (OrderlyBowAttemptBox *self)
{
}

/* After the game has changed. Where the units stand lasts through an activation, but what is paid
 * for one attempt must not be paid again by oversight. */
void
orderly_bow_attempt_box_start_afresh (OrderlyBowAttemptBox *self, gboolean is_new_activation)
{
  OrderlyBowOptions options = { 0 };

  if (!is_new_activation)
    options = orderly_bow_circumstances_get (self->for_command);
  options.is_double = FALSE;
  options.stress = 0;
  orderly_bow_circumstances_set (self->for_command, &options);
  self->stage = CHOOSING;
}

/* Such tests are nearly always taken with the enemy close by. */
void
orderly_bow_attempt_box_begin_test (OrderlyBowAttemptBox *self)
{
  orderly_bow_circumstances_set (
      self->for_test, &(OrderlyBowOptions){ .has_enemy = TRUE, .enemy = ORDERLY_BOW_CLOSE });
  enter (self, TESTING);
}

gboolean
orderly_bow_attempt_box_is_testing (OrderlyBowAttemptBox *self)
{
  return self->stage == TESTING;
}
