#include "orderly-command-bar.h"

#include "orderly-citation.h"
#include "orderly-command.h"
#include "orderly-completion.h"
#include "orderly-widgets.h"

#define MOST_COMPLETIONS 7

struct _OrderlyCommandBar
{
  OrderlyGameWidget parent_instance;

  GtkEditable *entry;
  GtkWidget *suggestions;
  GtkBox *chips;
  GtkWidget *warning;
  GtkLabel *answer;
  GtkWidget *force;
  GtkWidget *details_button;
  GtkLabel *details;

  OrderlyController *controller;
  GPtrArray *history;   /* the lines that were run from here */
  guint recalled;       /* an index into it, or its length */
  gboolean was_refused; /* the line as it stands has been tried */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyCommandBar, orderly_command_bar, ORDERLY_TYPE_GAME_WIDGET)

static void
show_answer (OrderlyCommandBar *self, const OrderlyAnswer *answer, gboolean is_preview)
{
  gboolean is_alarm = answer->is_failure && !is_preview;

  if (answer->can_be_forced)
    orderly_citation_show_error (self->answer, orderly_controller_get_rules (self->controller),
                                 answer->error);
  else
    gtk_label_set_text (self->answer, answer->text != NULL ? answer->text : "");

  gtk_widget_set_visible (self->details_button, answer->details != NULL);
  gtk_widget_set_visible (self->warning, answer->is_failure);
  gtk_widget_set_visible (self->force, answer->can_be_forced);
  orderly_widget_set_class (GTK_WIDGET (self), "refused", is_alarm);
  orderly_widget_set_class (GTK_WIDGET (self->answer), "preview", is_preview);
}

/* They may be thousands of lines, and are seldom asked for. */
static void
on_details_shown (OrderlyCommandBar *self)
{
  const char *details = orderly_controller_get_answer (self->controller)->details;
  g_autofree char *escaped = g_markup_escape_text (details != NULL ? details : "", -1);
  g_autoptr (GString) markup = g_string_new (escaped);

  g_string_replace (markup, "\n", "\n<span size='40%'>\n</span>", 0);
  gtk_label_set_markup (self->details, markup->str);
}

static void
on_answered (OrderlyCommandBar *self)
{
  show_answer (self, orderly_controller_get_answer (self->controller), FALSE);
}

static GPtrArray *
list_completions (OrderlyCommandBar *self)
{
  const char *line = gtk_editable_get_text (self->entry);

  return orderly_completion_list (orderly_controller_get_game (self->controller), line,
                                  *line != '\0' ? MOST_COMPLETIONS : 0);
}

/* A word that is still being typed is not yet a mistake. */
static gboolean
is_unfinished (OrderlyCommandBar *self)
{
  g_autoptr (GPtrArray) completions = list_completions (self);

  return completions->len > 0;
}

static char *
describe_verb (OrderlyCommandBar *self, const char *line)
{
  g_autofree char *name = g_strndup (line, strcspn (line, " "));
  const OrderlyVerb *verb =
      orderly_command_find_verb (orderly_controller_get_rules (self->controller), name);

  return verb != NULL ? orderly_verb_format_usage (verb) : NULL;
}

static void
show_preview (OrderlyCommandBar *self)
{
  const char *line = gtk_editable_get_text (self->entry);
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyOutcome) outcome = NULL;
  g_autofree char *text = NULL;

  if (orderly_command_is_blank (line))
    return;

  outcome = orderly_session_preview (orderly_controller_get_session (self->controller),
                                     (const char *[]){ line, NULL }, &error);
  if (outcome != NULL)
    text = orderly_outcome_join (outcome);
  else if (error->code == ORDERLY_ERROR_INPUT && is_unfinished (self))
    text = describe_verb (self, line);
  else
    text = g_strdup (error->message);
  show_answer (self,
               &(OrderlyAnswer){
                   text, g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED), FALSE },
               TRUE);
}

static void
set_line (OrderlyCommandBar *self, const char *line)
{
  gtk_editable_set_text (self->entry, line);
  gtk_editable_set_position (self->entry, -1);
}

static void
complete (GtkWidget *widget, const char *action, GVariant *line)
{
  g_autofree char *copy = g_variant_dup_string (line, NULL);

  set_line (ORDERLY_COMMAND_BAR (widget), copy);
}

static GtkWidget *
new_chip (const OrderlyCompletion *completion)
{
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>  %s", completion->word, completion->detail);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "ellipsize",
                                   PANGO_ELLIPSIZE_END, NULL);
  GtkWidget *chip =
      g_object_new (GTK_TYPE_BUTTON, "child", label, "can-focus", FALSE, "action-target",
                    g_variant_new_string (completion->line), "action-name", "bar.complete", NULL);

  orderly_widget_set_label (chip, completion->word);
  return chip;
}

static void
on_typed (OrderlyCommandBar *self)
{
  g_autoptr (GPtrArray) completions = list_completions (self);

  orderly_widget_remove_from (gtk_widget_get_first_child (GTK_WIDGET (self->chips)));
  for (guint i = 0; i < completions->len; i++)
    gtk_box_append (self->chips, new_chip (completions->pdata[i]));

  /* The row stays while there is any text, so that the window does not jump at every letter. */
  gtk_widget_set_visible (self->suggestions, *gtk_editable_get_text (self->entry) != '\0');
  gtk_widget_set_opacity (self->suggestions, completions->len > 0);
  self->was_refused = FALSE;
  on_answered (self);
  show_preview (self);
}

static void
on_entered (OrderlyCommandBar *self)
{
  g_autofree char *line = g_strstrip (g_strdup (gtk_editable_get_text (self->entry)));

  if (orderly_command_is_blank (line))
    return;

  self->was_refused = !orderly_controller_run_one (self->controller, "%s", line);
  if (self->was_refused)
    return;

  g_ptr_array_add (self->history, g_steal_pointer (&line));
  self->recalled = self->history->len;
  set_line (self, "");
}

static void
force (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyCommandBar *self = ORDERLY_COMMAND_BAR (widget);

  if (orderly_controller_get_answer (self->controller)->can_be_forced)
    orderly_controller_force (self->controller);
}

/* A refused line is kept for correcting, unless it is then forced. */
static void
on_controller_answered (OrderlyCommandBar *self)
{
  /* The button, or the link to the rule, is about to vanish. */
  if (gtk_widget_has_focus (self->force)
      || (gtk_widget_get_state_flags (GTK_WIDGET (self->answer)) & GTK_STATE_FLAG_FOCUS_WITHIN))
    gtk_widget_activate_action (GTK_WIDGET (self), "game.focus-forces", NULL);
  if (self->was_refused && orderly_controller_get_answer (self->controller)->was_forced)
    set_line (self, "");
  self->was_refused = FALSE;
  on_answered (self);
}

static void
recall (OrderlyCommandBar *self, guint index)
{
  if (index > self->history->len || index == self->recalled)
    return;

  self->recalled = index;
  set_line (self, index < self->history->len ? self->history->pdata[index] : "");
}

static gboolean
on_key (OrderlyCommandBar *self, guint key)
{
  g_autoptr (GPtrArray) completions = NULL;

  switch (key)
    {
    case GDK_KEY_Tab:
      completions = list_completions (self);
      if (completions->len > 0)
        set_line (self, ((const OrderlyCompletion *)completions->pdata[0])->line);
      return completions->len > 0;
    case GDK_KEY_Up:
      recall (self, self->recalled - 1);
      return TRUE;
    case GDK_KEY_Down:
      recall (self, self->recalled + 1);
      return TRUE;
    case GDK_KEY_Escape:
      /* Or its preview would stay, and read as news. The view then takes the focus away. */
      set_line (self, "");
      return FALSE;
    default:
      return FALSE;
    }
}

static void
orderly_command_bar_finalize (GObject *object)
{
  OrderlyCommandBar *self = ORDERLY_COMMAND_BAR (object);

  g_ptr_array_unref (self->history);
  G_OBJECT_CLASS (orderly_command_bar_parent_class)->finalize (object);
}

static void
orderly_command_bar_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyCommandBar *self = ORDERLY_COMMAND_BAR (widget);

  orderly_label_show_whole_on_hover (self->answer);
  self->history = g_ptr_array_new_with_free_func (g_free);
  orderly_citation_follow_links (self->answer, orderly_controller_get_rules (controller));
  g_signal_connect_object (controller, "answered", G_CALLBACK (on_controller_answered), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "changed", G_CALLBACK (show_preview), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_command_bar_class_init (OrderlyCommandBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_command_bar_construct;
  G_OBJECT_CLASS (klass)->finalize = orderly_command_bar_finalize;
  gtk_widget_class_install_action (widget_class, "bar.complete", "s", complete);
  gtk_widget_class_install_action (widget_class, "bar.force", NULL, force);
  orderly_game_widget_class_set_template (widget_class, "command-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, entry);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, suggestions);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, chips);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, warning);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, answer);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, force);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, details_button);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCommandBar, details);
  gtk_widget_class_bind_template_callback (widget_class, on_details_shown);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

void
orderly_command_bar_focus (OrderlyCommandBar *self)
{
  gtk_entry_grab_focus_without_selecting (GTK_ENTRY (self->entry));
}
