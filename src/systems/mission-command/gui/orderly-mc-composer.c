#include "orderly-mc-composer.h"

#include "orderly-error.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-survey.h"
#include "orderly-picker.h"
#include "orderly-scrolling.h"
#include "orderly-text.h"
#include "orderly-widgets.h"
#include "orderly-wrap-box.h"

#include <glib/gi18n.h>

struct _OrderlyMcComposer
{
  GtkBox parent_instance;

  GtkDropDown *kind;
  OrderlyPicker *from;
  OrderlyPicker *to;
  GtkEditable *text;
  GtkDropDown *stance;
  GtkDropDown *intensity;
  GtkEditable *turn;
  GtkLabel *forecast;
  GtkButton *send;
  GtkWidget *strike;

  OrderlyController *controller;
  int number;           /* of the message that is being corrected, or 0 for a new one */
  gboolean was_refused; /* and may yet be forced from the command bar */
};

G_DEFINE_FINAL_TYPE (OrderlyMcComposer, orderly_mc_composer, GTK_TYPE_BOX)

static const OrderlyMcMessage *
get_corrected (const OrderlyMcComposer *self)
{
  return (const OrderlyMcMessage *)orderly_game_get_record (
      orderly_controller_get_game (self->controller), &orderly_mc_message_table, self->number);
}

static char *
format_turn (int turn)
{
  return turn > 0 ? g_strdup_printf ("%d", turn) : g_strdup ("");
}

/* The text and the options, as the end of a command. */
static char *
write_wording (const OrderlyMcComposer *self)
{
  g_autofree char *quoted = orderly_text_quote (gtk_editable_get_text (self->text));
  GString *wording = g_string_new (quoted);
  guint stance = gtk_drop_down_get_selected (self->stance);
  guint intensity = gtk_drop_down_get_selected (self->intensity);
  const char *turn = gtk_editable_get_text (self->turn);
  g_autofree char *quoted_turn = orderly_text_quote (*turn != '\0' ? turn : "0");

  /* Giving them all also keeps a text that looks like one of them from being taken for it. */
  if (gtk_drop_down_get_selected (self->kind) == ORDERLY_MC_ORDER
      && (self->number > 0 || stance + intensity > 0 || *turn != '\0'
          || strchr (quoted, '=') != NULL))
    g_string_append_printf (wording, " stance=%s intensity=%s turn=%s",
                            orderly_mc_stances[stance].id, orderly_mc_intensities[intensity].id,
                            quoted_turn);
  return g_string_free (wording, FALSE);
}

static gboolean
is_reworded (const OrderlyMcComposer *self, const OrderlyMcMessage *message)
{
  g_autofree char *turn = format_turn (message->not_before);

  return !g_str_equal (gtk_editable_get_text (self->turn), turn)
         || !g_str_equal (gtk_editable_get_text (self->text),
                          message->text != NULL ? message->text : "")
         || gtk_drop_down_get_selected (self->stance) != message->stance
         || gtk_drop_down_get_selected (self->intensity) != message->intensity;
}

/* None for a correction that changes nothing, and NULL while an end is missing. */
static GStrv
write_commands (const OrderlyMcComposer *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  const OrderlyThing *from = orderly_picker_get_thing (self->from);
  const OrderlyThing *to = orderly_picker_get_thing (self->to);
  const OrderlyMcMessage *message = get_corrected (self);
  g_autofree char *wording = write_wording (self);
  g_autofree char *from_word = from != NULL ? orderly_names_refer (game, from) : NULL;
  g_autofree char *to_word = to != NULL ? orderly_names_refer (game, to) : NULL;
  GStrv commands = NULL;
  int n_commands = 0;

  if (to == NULL || (from == NULL && message == NULL))
    return NULL;

  commands = g_new0 (char *, 3);
  if (message == NULL)
    commands[n_commands++] =
        g_strjoin (" ", orderly_mc_kinds[gtk_drop_down_get_selected (self->kind)].id, from_word,
                   to_word, wording, NULL);
  else if (is_reworded (self, message))
    commands[n_commands++] = g_strdup_printf ("reword %d %s", self->number, wording);
  if (message != NULL && to != &message->to->thing)
    commands[n_commands] = g_strdup_printf ("readdress %d %s", self->number, to_word);
  return commands;
}

static char *
foretell (const OrderlyMcComposer *self, const char *const *commands, GError **error)
{
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_preview (orderly_controller_get_session (self->controller), commands, error);

  if (outcome == NULL)
    return NULL;
  if (outcome->outlook != NULL)
    return g_steal_pointer (&outcome->outlook);
  return orderly_mc_explain (
      orderly_controller_get_game (self->controller),
      orderly_mc_survey_get_forecast (orderly_controller_get_survey (self->controller),
                                      get_corrected (self)));
}

static void
update (OrderlyMcComposer *self)
{
  gboolean is_order = gtk_drop_down_get_selected (self->kind) == ORDERLY_MC_ORDER;
  g_auto (GStrv) commands = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  /* An undo may have taken away the message that was being corrected. */
  if (self->number > 0 && get_corrected (self) == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  commands = write_commands (self);
  text = commands != NULL ? foretell (self, (const char *const *)commands, &error)
                          : g_strdup (_ ("Choose who sends it, and to whom."));
  gtk_label_set_label (self->forecast, error != NULL ? error->message : text);

  orderly_widget_set_class (GTK_WIDGET (self->forecast), "error", error != NULL);
  gtk_widget_set_sensitive (GTK_WIDGET (self->send), commands != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->stance), is_order);
  gtk_widget_set_visible (GTK_WIDGET (self->intensity), is_order);
  gtk_widget_set_visible (GTK_WIDGET (self->turn), is_order);
}

static void
on_edited (OrderlyMcComposer *self)
{
  self->was_refused = FALSE;
  update (self);
}

static void
on_sender_picked (OrderlyMcComposer *self)
{
  orderly_picker_keep_to_side (self->to,
                               orderly_thing_get_side (orderly_picker_get_thing (self->from)));
  on_edited (self);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->text));
}

static void
on_addressee_picked (OrderlyMcComposer *self)
{
  on_edited (self);
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->text));
}

/* The draft stays for next time. */
static void
put_away (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_activate_action (widget, "game.focus-forces", NULL);
  gtk_widget_set_visible (widget, FALSE);
}

static void
set_wording (OrderlyMcComposer *self, const char *text, OrderlyMcStance stance,
             OrderlyMcIntensity intensity, int turn)
{
  g_autofree char *turn_text = format_turn (turn);

  gtk_editable_set_text (self->turn, turn_text);
  gtk_editable_set_text (self->text, text != NULL ? text : "");
  gtk_drop_down_set_selected (self->stance, stance);
  gtk_drop_down_set_selected (self->intensity, intensity);
}

static void
finish (OrderlyMcComposer *self)
{
  put_away (GTK_WIDGET (self), NULL, NULL);
  set_wording (self, NULL, ORDERLY_MC_NO_STANCE, ORDERLY_MC_NO_INTENSITY, 0);
}

static void
on_send (OrderlyMcComposer *self)
{
  g_auto (GStrv) commands = write_commands (self);

  self->was_refused = FALSE;
  if (commands == NULL)
    return;

  if (commands[0] == NULL
      || orderly_controller_run (self->controller, (const char *const *)commands))
    finish (self);
  else
    self->was_refused = TRUE;
}

static void
on_strike (OrderlyMcComposer *self)
{
  if (orderly_controller_run_one (self->controller, "cancel %d", self->number))
    finish (self);
}

static void
on_answered (OrderlyMcComposer *self)
{
  gboolean was_sent =
      self->was_refused && orderly_controller_get_answer (self->controller)->was_forced;

  self->was_refused = FALSE;
  if (was_sent)
    finish (self);
}

static void
orderly_mc_composer_finalize (GObject *object)
{
  g_clear_object (&ORDERLY_MC_COMPOSER (object)->controller);
  G_OBJECT_CLASS (orderly_mc_composer_parent_class)->finalize (object);
}

static void
orderly_mc_composer_class_init (OrderlyMcComposerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_mc_composer_finalize;
  gtk_widget_class_install_action (widget_class, "composer.put-away", NULL, put_away);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "composer.put-away", NULL);

  g_type_ensure (ORDERLY_TYPE_PICKER);
  g_type_ensure (ORDERLY_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/mc-composer.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, kind);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, from);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, to);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, text);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, stance);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, intensity);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, turn);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, forecast);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, send);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, strike);
  gtk_widget_class_bind_template_callback (widget_class, on_addressee_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
  gtk_widget_class_bind_template_callback (widget_class, on_sender_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_strike);
}

static void
orderly_mc_composer_init (OrderlyMcComposer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_label_show_whole_on_hover (self->forecast);
}

static void
fill_drop_down (OrderlyMcComposer *self, GtkDropDown *drop_down, const OrderlyChoice *choices)
{
  g_autoptr (GListModel) model = orderly_choice_model_new (choices);

  gtk_drop_down_set_model (drop_down, model);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_edited), self);
}

OrderlyMcComposer *
orderly_mc_composer_new (OrderlyController *controller)
{
  OrderlyMcComposer *self = g_object_new (ORDERLY_TYPE_MC_COMPOSER, NULL);

  self->controller = g_object_ref (controller);
  fill_drop_down (self, self->kind, orderly_mc_kinds);
  fill_drop_down (self, self->stance, orderly_mc_stances);
  fill_drop_down (self, self->intensity, orderly_mc_intensities);
  orderly_picker_set_up (self->from, controller, ORDERLY_WANT_UNIT, _ ("From"));
  orderly_picker_set_up (self->to, controller, ORDERLY_WANT_UNIT, _ ("To"));
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "answered", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
  return self;
}

/* @to may be NULL. A draft that was for someone else is selected, so that typing replaces it. */
void
orderly_mc_composer_open (OrderlyMcComposer *self, OrderlyMcKind kind, const OrderlyUnit *from,
                          const OrderlyUnit *to)
{
  gboolean is_same_addressee = orderly_picker_get_thing (self->to) == (const OrderlyThing *)to;

  gtk_drop_down_set_selected (self->kind, kind);
  orderly_picker_set_thing (self->from, &from->thing);
  orderly_picker_set_thing (self->to, (const OrderlyThing *)to);
  orderly_picker_keep_to_side (self->from, from->side);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  on_sender_picked (self);
  gtk_editable_select_region (self->text, is_same_addressee ? -1 : 0, -1);
  orderly_scroll_to (GTK_WIDGET (self));
}

/* An order comes down to @group from its superior. Anything else goes up from it. */
void
orderly_mc_composer_begin (OrderlyMcComposer *self, OrderlyMcKind kind, const OrderlyUnit *group)
{
  if (kind == ORDERLY_MC_ORDER)
    orderly_mc_composer_open (self, kind, group->parent != NULL ? group->parent : group, group);
  else
    orderly_mc_composer_open (self, kind, group, group->parent);
}

/* A composer that has corrected a message is for corrections from then on. */
void
orderly_mc_composer_correct (OrderlyMcComposer *self, const OrderlyMcMessage *message)
{
  self->number = message->record.key;
  gtk_widget_set_sensitive (GTK_WIDGET (self->kind), FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->from), FALSE);
  gtk_widget_set_visible (self->strike, TRUE);
  gtk_button_set_label (self->send, _ ("Correct"));
  set_wording (self, message->text, message->stance, message->intensity, message->not_before);
  orderly_mc_composer_open (self, message->kind, message->from, message->to);
}
