#include "orderly-bow-attempt-box.h"

#include "orderly-bow-attempt-lines.h"
#include "orderly-bow-attempt.h"
#include "orderly-bow-circumstances.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyBowAttemptBox
{
  OrderlyGameWidget parent_instance;

  OrderlyController *controller;
  gboolean wants_second_die;

  OrderlyPanel *head;
  OrderlyBowCircumstances *circumstances;
  OrderlyPanel *foot;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyBowAttemptBox, orderly_bow_attempt_box, ORDERLY_TYPE_GAME_WIDGET)

/* The units whose test is waiting, or else the active ones, or else NULL. */
static GPtrArray *
find_attempt (const OrderlyBowAttemptBox *self, OrderlyBowAttempt *attempt)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  const OrderlyUnit *testing = orderly_bow_get_first_testing (game);
  g_autoptr (GPtrArray) group =
      testing != NULL ? orderly_bow_list_testing (testing->side) : orderly_bow_list_active (game);

  if (group->len == 0)
    return NULL;
  *attempt = orderly_bow_attempt_recall (group, testing != NULL);
  return g_steal_pointer (&group);
}

/* Unless it is NULL, @name is one more parameter, with @value. */
static char *
write_command (OrderlyController *controller, const GPtrArray *group,
               const OrderlyBowAttempt *attempt, const char *name, const char *value)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  g_autoptr (OrderlyCommand) command = orderly_bow_attempt_to_command (attempt, game);

  if (attempt->is_test)
    orderly_command_put_things (command, "units", game, group);
  if (name != NULL)
    orderly_command_put (command, name, value);
  return orderly_command_format (command);
}

static void
give (OrderlyController *controller, const GPtrArray *group, const OrderlyBowAttempt *attempt,
      const char *name, const char *value)
{
  g_autofree char *command = write_command (controller, group, attempt, name, value);

  orderly_controller_run_one (controller, "%s", command);
}

static void
list_roll (const OrderlyBowAttemptBox *self, const GPtrArray *group,
           const OrderlyBowAttempt *attempt)
{
  g_autofree char *command = write_command (self->controller, group, attempt, NULL, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *answer =
      orderly_controller_preview (self->controller, (const char *[]){ command, NULL }, &error);

  orderly_bow_list_odds (self->foot, group, attempt);
  orderly_bow_list_dice (self->foot, orderly_bow_reckon_odds (group, &attempt->options).target,
                         self->wants_second_die);
  /* Better said now than after the player has rolled. */
  if (error != NULL)
    orderly_panel_add_text (self->foot, answer, ORDERLY_TONE_WARNING);
}

static void
list_head (const OrderlyBowAttemptBox *self, const GPtrArray *group, gboolean is_test)
{
  g_autofree char *name = orderly_bow_group_name_briefly (group);
  g_autofree char *title = g_strdup_printf (_ ("Break or fear test: %s"), name);

  if (!is_test)
    {
      orderly_bow_list_activation (self->head, self->controller, group);
      return;
    }
  orderly_panel_add_row (self->head, title,
                         _ ("It needs no token. Record what follows with the buttons below."),
                         ORDERLY_TONE_PLAIN);
  orderly_panel_add_action (self->head, _ ("Cancel"), "bow.cancel", NULL);
}

void
orderly_bow_attempt_box_update (OrderlyBowAttemptBox *self)
{
  OrderlyBowAttempt attempt = { 0 };
  g_autoptr (GPtrArray) group = find_attempt (self, &attempt);
  gboolean is_open = group != NULL && (attempt.is_test || !orderly_bow_has_finished (group));

  orderly_panel_begin (self->head);
  if (group != NULL)
    list_head (self, group, attempt.is_test);
  orderly_panel_end (self->head);
  gtk_widget_set_visible (GTK_WIDGET (self->head), group != NULL);

  gtk_widget_set_visible (GTK_WIDGET (self->circumstances), is_open);
  if (is_open)
    orderly_bow_circumstances_set (
        self->circumstances, &attempt,
        orderly_bow_unit (orderly_bow_group_get_most_stressed (group))->stress);

  orderly_panel_begin (self->foot);
  if (is_open && !attempt.is_test)
    orderly_bow_list_commands (self->foot, self->controller, group, &attempt.options);
  if (is_open && orderly_bow_attempt_needs_roll (&attempt, group))
    list_roll (self, group, &attempt);
  orderly_bow_list_last_test (self->foot, orderly_controller_get_game (self->controller));
  orderly_panel_end (self->foot);
}

/* A command that needs no test is carried out at once, and one that is barred is refused. */
static void
choose_command (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (widget);
  g_autoptr (GPtrArray) group = NULL;
  OrderlyBowAttempt attempt = { 0 };
  gboolean waits = FALSE;

  orderly_widget_finish_typing (widget);
  group = orderly_bow_list_active (orderly_controller_get_game (controller));
  if (group->len > 0)
    attempt = orderly_bow_attempt_recall (group, FALSE);
  attempt.kind = orderly_choice_find (orderly_bow_kinds, g_variant_get_string (parameter, NULL));
  waits = group->len > 0 && orderly_bow_attempt_needs_roll (&attempt, group)
          && orderly_bow_can_attempt (ORDERLY_UMPIRE (orderly_controller_get_survey (controller)),
                                      group, &attempt);
  give (controller, group, &attempt, waits ? "wait" : NULL, "yes");
}

/* Its parameter is the real die, or 0 for Orderly to roll. */
static void
roll (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  OrderlyBowAttempt attempt = { 0 };
  g_autoptr (GPtrArray) group = NULL;
  int face = g_variant_get_int32 (parameter);
  g_autofree char *dice = NULL;

  orderly_widget_finish_typing (widget);
  group = find_attempt (self, &attempt);
  dice = g_strdup_printf (self->wants_second_die ? "1,%d" : "%d", face);
  if (group == NULL || !orderly_bow_attempt_needs_roll (&attempt, group))
    orderly_controller_say (self->controller, _ ("There is no test to roll for"), TRUE);
  else if (face == 1 && !self->wants_second_die
           && orderly_bow_target_get_second_die (
                  orderly_bow_reckon_odds (group, &attempt.options).target)
                  > 0)
    {
      self->wants_second_die = TRUE;
      orderly_bow_attempt_box_update (self);
    }
  else if (face == 0)
    give (self->controller, group, &attempt, self->wants_second_die ? "roll" : NULL, "1");
  else
    give (self->controller, group, &attempt, "roll", dice);
}

static void
cancel (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  OrderlyBowAttempt attempt = { 0 };
  g_autoptr (GPtrArray) group = find_attempt (self, &attempt);

  if (self->wants_second_die)
    {
      self->wants_second_die = FALSE;
      orderly_bow_attempt_box_update (self);
    }
  else if (attempt.is_test)
    give (self->controller, group, &attempt, "off", "yes");
}

/* To the next band in, and from the nearest back out. */
static void
bring_enemy_nearer (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  OrderlyBowAttempt attempt = { 0 };
  g_autoptr (GPtrArray) group = find_attempt (self, &attempt);
  OrderlyBowRange range = MAX (attempt.options.enemy, ORDERLY_BOW_FAR);

  attempt.options.enemy = range == ORDERLY_BOW_CLOSE ? ORDERLY_BOW_FAR : range + 1;
  if (group != NULL)
    give (self->controller, group, &attempt, "wait", "yes");
}

static void
toggle_double (GtkWidget *widget, const char *name, GVariant *parameter)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);
  OrderlyBowAttempt attempt = { 0 };
  g_autoptr (GPtrArray) group = find_attempt (self, &attempt);

  attempt.options.is_double = !attempt.options.is_double;
  if (group != NULL)
    give (self->controller, group, &attempt, "wait", "yes");
}

/* If the change is refused, the controls go back to what the game has. */
static void
on_circumstances_changed (OrderlyBowAttemptBox *self)
{
  OrderlyBowAttempt attempt = { 0 };
  g_autoptr (GPtrArray) group = find_attempt (self, &attempt);
  g_autofree char *words = orderly_controller_refer (self->controller, group);
  int spent = attempt.options.stress;

  attempt.options = orderly_bow_circumstances_get (self->circumstances);
  if (attempt.options.stress != spent)
    orderly_controller_run_one (self->controller, "spend %s %d", words, attempt.options.stress);
  else
    give (self->controller, group, &attempt, "wait", "yes");
  if (orderly_controller_get_answer (self->controller)->is_failure)
    orderly_bow_attempt_box_update (self);
}

static void
on_game_changed (OrderlyBowAttemptBox *self)
{
  self->wants_second_die = FALSE;
}

static void
orderly_bow_attempt_box_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyBowAttemptBox *self = ORDERLY_BOW_ATTEMPT_BOX (widget);

  g_signal_connect_object (controller, "changed", G_CALLBACK (on_game_changed), self,
                           G_CONNECT_SWAPPED);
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
  g_type_ensure (ORDERLY_TYPE_BOW_CIRCUMSTANCES);
  orderly_game_widget_class_set_template (widget_class, "bow-attempt-box.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, head);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, circumstances);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowAttemptBox, foot);
  gtk_widget_class_bind_template_callback (widget_class, on_circumstances_changed);
  orderly_widget_class_install_actions (widget_class, actions);
}

void
orderly_bow_attempt_box_begin_test (OrderlyBowAttemptBox *self, const GPtrArray *units)
{
  OrderlyBowAttempt attempt = orderly_bow_attempt_recall (units, TRUE);

  give (self->controller, units, &attempt, "wait", "yes");
}
