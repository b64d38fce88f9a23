#include "orderly-mc-composer.h"

#include "orderly-focus.h"
#include "orderly-mc-draft.h"
#include "orderly-mc-explain.h"
#include "orderly-mc-onward.h"
#include "orderly-mc-questions.h"
#include "orderly-mc-survey.h"
#include "orderly-picker.h"
#include "orderly-scrolling.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyMcComposer
{
  OrderlyGameWidget parent_instance;

  GtkDropDown *kind;
  OrderlyPicker *from;
  OrderlyPicker *to;
  GtkLabel *to_several;
  GtkCheckButton *for_all;
  GtkEditable *text;
  GtkDropDown *stance;
  GtkDropDown *intensity;
  GtkEditable *turn;
  GtkLabel *onward;
  GtkLabel *forecast;
  GtkButton *send;
  GtkWidget *strike;
  GtkWidget *forward;

  OrderlyController *controller;
  GPtrArray *several; /* the nodes of the groups that an order is for, if it is for more than one */
  int number;         /* of the message that is being corrected, or 0 for a new one */
  gboolean was_refused; /* and may yet be forced from the command bar */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcComposer, orderly_mc_composer, ORDERLY_TYPE_GAME_WIDGET)

static const OrderlyMcMessage *
get_corrected (const OrderlyMcComposer *self)
{
  return orderly_mc_find_message (orderly_controller_get_game (self->controller), self->number);
}

static gboolean
is_order (const OrderlyMcComposer *self)
{
  return gtk_drop_down_get_selected (self->kind) == ORDERLY_MC_ORDER;
}

static gboolean
is_for_several (const OrderlyMcComposer *self)
{
  return self->several->len > 1 && is_order (self);
}

/* Those that are still in the game. */
static GPtrArray *
list_addressees (const OrderlyMcComposer *self)
{
  GPtrArray *units = NULL;

  if (is_for_several (self))
    return orderly_nodes_list_things (self->several);

  units = g_ptr_array_new ();
  if (orderly_picker_get_thing (self->to) != NULL)
    g_ptr_array_add (units, (OrderlyThing *)orderly_picker_get_thing (self->to));
  return units;
}

static gboolean
has_units_below (const OrderlyMcComposer *self)
{
  g_autoptr (GPtrArray) units = list_addressees (self);

  for (guint i = 0; i < units->len; i++)
    if (((const OrderlyUnit *)units->pdata[i])->first_child != NULL)
      return TRUE;
  return FALSE;
}

/* None for a correction that changes nothing, and NULL while an end is missing. */
static GStrv
write_commands (const OrderlyMcComposer *self)
{
  g_autoptr (GPtrArray) addressees = list_addressees (self);
  const OrderlyMcDraft draft = {
    .corrected = get_corrected (self),
    .kind = gtk_drop_down_get_selected (self->kind),
    .from = orderly_picker_get_thing (self->from),
    .addressees = addressees,
    .text = gtk_editable_get_text (self->text),
    .stance = gtk_drop_down_get_selected (self->stance),
    .intensity = gtk_drop_down_get_selected (self->intensity),
    .scope =
        gtk_check_button_get_active (self->for_all) ? ORDERLY_MC_FOR_ALL : ORDERLY_MC_FOR_FOLLOWERS,
    .turn = gtk_editable_get_text (self->turn),
  };

  if (addressees->len == 0
      || (draft.from == NULL && draft.corrected == NULL && !is_for_several (self)))
    return NULL;
  return orderly_mc_draft_write_commands (&draft, orderly_controller_get_game (self->controller));
}

/* What the composer foretells of the messages that it would send or correct. */
typedef struct
{
  int first_number;
  guint n_messages;
  char *route;
  char *onward;
} Outlook;

static void
foretell (const OrderlySurvey *before, const OrderlySurvey *after, gpointer result)
{
  Outlook *outlook = result;
  const OrderlyMcForecast *first = orderly_mc_survey_get_forecast (
      after, orderly_mc_find_message (after->game, outlook->first_number));

  outlook->onward = orderly_mc_explain_onward (first, outlook->n_messages);
  if (outlook->n_messages == 1)
    outlook->route = orderly_mc_explain_route (after->game, first);
}

static void
show_outlook (OrderlyMcComposer *self, const char *const *commands)
{
  int n_sent = orderly_mc_get_last_number (orderly_controller_get_game (self->controller));
  Outlook outlook = { self->number > 0 ? self->number : n_sent + 1, 1 };
  g_autoptr (GError) error = NULL;

  if (commands != NULL && self->number == 0)
    outlook.n_messages = g_strv_length ((GStrv)commands);
  if (commands == NULL)
    outlook.route = g_strdup (_ ("Choose who sends it, and to whom."));
  else
    orderly_session_suppose (orderly_controller_get_session (self->controller), commands, foretell,
                             &outlook, &error);

  orderly_label_show (self->forecast, error != NULL ? error->message : outlook.route);
  orderly_widget_set_class (GTK_WIDGET (self->forecast), "error", error != NULL);
  orderly_label_show (self->onward, outlook.onward);
  g_free (outlook.route);
  g_free (outlook.onward);
}

static void
update (OrderlyMcComposer *self)
{
  g_autoptr (GPtrArray) addressees = list_addressees (self);
  g_autofree char *several =
      g_strdup_printf (ngettext ("%u group", "%u groups", addressees->len), addressees->len);
  g_auto (GStrv) commands = NULL;

  /* An undo may have taken away the message that was being corrected. */
  if (self->number > 0 && get_corrected (self) == NULL)
    gtk_widget_set_visible (GTK_WIDGET (self), FALSE);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return;

  commands = write_commands (self);
  show_outlook (self, (const char *const *)commands);
  gtk_label_set_label (self->to_several, several);
  gtk_widget_set_sensitive (GTK_WIDGET (self->send), commands != NULL);
  gtk_widget_set_visible (self->forward, orderly_mc_can_forward (get_corrected (self)));
  gtk_widget_set_visible (GTK_WIDGET (self->to), !is_for_several (self));
  gtk_widget_set_visible (GTK_WIDGET (self->to_several), is_for_several (self));
  gtk_widget_set_visible (GTK_WIDGET (self->for_all), is_order (self) && has_units_below (self));
  gtk_widget_set_visible (GTK_WIDGET (self->stance), is_order (self));
  gtk_widget_set_visible (GTK_WIDGET (self->intensity), is_order (self));
  gtk_widget_set_visible (GTK_WIDGET (self->turn), is_order (self));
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
set_wording (OrderlyMcComposer *self, const OrderlyMcMessage *message)
{
  g_autofree char *turn = orderly_mc_draft_format_turn (message->not_before);

  gtk_editable_set_text (self->turn, turn);
  gtk_editable_set_text (self->text, message->text != NULL ? message->text : "");
  gtk_drop_down_set_selected (self->stance, message->stance);
  gtk_drop_down_set_selected (self->intensity, message->intensity);
  gtk_check_button_set_active (self->for_all, message->scope == ORDERLY_MC_FOR_ALL);
}

static void
finish (OrderlyMcComposer *self)
{
  put_away (GTK_WIDGET (self), NULL, NULL);
  set_wording (self, &(OrderlyMcMessage){ 0 });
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
on_forward (OrderlyMcComposer *self)
{
  finish (self);
  orderly_mc_ask_to_forward (GTK_WIDGET (self), self->controller, get_corrected (self));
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
  g_ptr_array_unref (ORDERLY_MC_COMPOSER (object)->several);
  G_OBJECT_CLASS (orderly_mc_composer_parent_class)->finalize (object);
}

static void
fill_drop_down (OrderlyMcComposer *self, GtkDropDown *drop_down, const OrderlyChoice *choices)
{

  orderly_widget_offer_choices (GTK_WIDGET (drop_down), choices);
  g_signal_connect_swapped (drop_down, "notify::selected", G_CALLBACK (on_edited), self);
}

static void
orderly_mc_composer_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyMcComposer *self = ORDERLY_MC_COMPOSER (widget);

  self->several = g_ptr_array_new ();
  orderly_label_show_whole_on_hover (self->onward);
  orderly_label_show_whole_on_hover (self->forecast);
  fill_drop_down (self, self->kind, orderly_mc_kinds);
  fill_drop_down (self, self->stance, orderly_mc_stances);
  fill_drop_down (self, self->intensity, orderly_mc_intensities);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "answered", G_CALLBACK (on_answered), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_mc_composer_class_init (OrderlyMcComposerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_composer_construct;
  G_OBJECT_CLASS (klass)->finalize = orderly_mc_composer_finalize;
  gtk_widget_class_install_action (widget_class, "composer.put-away", NULL, put_away);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "composer.put-away", NULL);

  orderly_game_widget_class_set_template (widget_class, "mc-composer.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, kind);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, from);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, to);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, to_several);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, for_all);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, onward);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, text);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, stance);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, intensity);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, turn);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, forecast);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, send);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, strike);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcComposer, forward);
  gtk_widget_class_bind_template_callback (widget_class, on_addressee_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_forward);
  gtk_widget_class_bind_template_callback (widget_class, on_send);
  gtk_widget_class_bind_template_callback (widget_class, on_sender_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_strike);
  gtk_widget_class_bind_template_callback (widget_class, orderly_focus_pass_typing);
}

/* A draft that was for someone else is selected, so that typing replaces it. */
static void
present (OrderlyMcComposer *self, OrderlyMcKind kind, const OrderlyUnit *from,
         const OrderlyUnit *to)
{
  gboolean is_same_addressee = orderly_picker_get_thing (self->to) == (const OrderlyThing *)to;
  const OrderlySide *side = (from != NULL ? from : to)->side;

  gtk_drop_down_set_selected (self->kind, kind);
  orderly_picker_set_thing (self->from, (const OrderlyThing *)from);
  orderly_picker_set_thing (self->to, (const OrderlyThing *)to);
  orderly_picker_keep_to_side (self->from, side);
  orderly_picker_keep_to_side (self->to, side);
  gtk_widget_set_visible (GTK_WIDGET (self), TRUE);
  on_addressee_picked (self);
  gtk_editable_select_region (self->text, is_same_addressee ? -1 : 0, -1);
  orderly_scroll_to (GTK_WIDGET (self));
}

void
orderly_mc_composer_open (OrderlyMcComposer *self, OrderlyMcKind kind, const OrderlyUnit *from,
                          const OrderlyUnit *to)
{
  g_ptr_array_set_size (self->several, 0);
  present (self, kind, from, to);
}

/* The nearest unit that can order them all, or NULL. */
static const OrderlyUnit *
find_common_superior (const GPtrArray *groups)
{
  const OrderlyUnit *first = groups->pdata[0];
  const OrderlyUnit *superior = first->parent != NULL ? first->parent : first;

  for (guint i = 1; i < groups->len; i++)
    while (superior != NULL && !orderly_unit_is_within (groups->pdata[i], superior))
      superior = superior->parent;
  return superior;
}

/* The lowest are written to first, so that they get no copy of their superior's order as well. */
static int
compare_lowest_first (gconstpointer a, gconstpointer b)
{
  const OrderlyUnit *first = *(const OrderlyUnit *const *)a;
  const OrderlyUnit *second = *(const OrderlyUnit *const *)b;

  return first->depth != second->depth ? second->depth - first->depth : first->rank - second->rank;
}

void
orderly_mc_composer_begin (OrderlyMcComposer *self, OrderlyMcKind kind, GPtrArray *groups)
{
  const OrderlyUnit *first = groups->pdata[0];
  const OrderlyUnit *superior = find_common_superior (groups);

  g_ptr_array_sort (groups, compare_lowest_first);
  g_ptr_array_unref (self->several);
  self->several = orderly_nodes_new (orderly_controller_get_session (self->controller), groups);
  if (kind == ORDERLY_MC_ORDER)
    present (self, kind, superior, first);
  else
    orderly_mc_composer_open (self, kind, first, first->parent);
}

void
orderly_mc_composer_correct (OrderlyMcComposer *self, const OrderlyMcMessage *message_or_copy)
{
  const OrderlyMcMessage *message = orderly_mc_message_get_original (message_or_copy);

  self->number = message->number;
  gtk_widget_set_sensitive (GTK_WIDGET (self->kind), FALSE);
  gtk_widget_set_sensitive (GTK_WIDGET (self->from), FALSE);
  gtk_widget_set_visible (self->strike, TRUE);
  gtk_button_set_label (self->send, _ ("Correct"));
  set_wording (self, message);
  orderly_mc_composer_open (self, message->kind, message->from, message->to);
}

OrderlyMcComposer *
orderly_mc_composer_new (OrderlyController *controller)
{
  return g_object_new (ORDERLY_TYPE_MC_COMPOSER, "controller", controller, NULL);
}
