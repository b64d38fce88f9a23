#include "orderly-curtain.h"

#include "orderly-clock-face.h"
#include "orderly-players-display.h"
#include "orderly-slip-view.h"
#include "orderly-view-builder.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define HIDE_KEY GDK_KEY_F9
#define LONGEST_REPEAT_MS 1000
#define MOST_SLIPS 12

struct _OrderlyCurtain
{
  OrderlyGameWidget parent_instance;

  GtkStack *stack;
  GtkWidget *cover;
  AdwBin *shown;
  GtkButton *lift;

  GtkWidget *secrets;
  OrderlyController *controller;
  OrderlyTimekeeper *timekeeper;
  GtkWindow *display;   /* weak */
  GtkWidget *focus;     /* weak; where it was before the curtain was drawn */
  GPtrArray *dialogs;   /* that were put away with the secrets */
  gboolean took_screen; /* the window fills the screen only for the sake of a slip */
  gulong key_hook;
  gboolean is_key_down;
  guint32 key_time;
  guint key_source;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyCurtain, orderly_curtain, ORDERLY_TYPE_GAME_WIDGET)

gboolean
orderly_curtain_is_drawn (OrderlyCurtain *self)
{
  return gtk_stack_get_visible_child (self->stack) == self->cover;
}

/* Whether @window is the umpire's, or a dialog over it. */
static gboolean
is_umpires (OrderlyCurtain *self, GtkWindow *window)
{
  while (window != NULL && window != orderly_widget_get_window (GTK_WIDGET (self)))
    window = gtk_window_get_transient_for (window);
  return window != NULL;
}

static void
put_away (OrderlyCurtain *self, GtkWindow *dialog)
{
  if (!g_ptr_array_find (self->dialogs, dialog, NULL))
    g_ptr_array_add (self->dialogs, g_object_ref (dialog));
  gtk_widget_set_visible (GTK_WIDGET (dialog), FALSE);
}

/* Oldest first, so that each comes back in front of its parent. */
static void
put_dialogs_away (OrderlyCurtain *self)
{
  g_autoptr (GList) windows = gtk_window_list_toplevels ();

  for (const GList *each = g_list_last (windows); each != NULL; each = each->prev)
    if (gtk_widget_get_visible (each->data)
        && is_umpires (self, gtk_window_get_transient_for (each->data)))
      put_away (self, each->data);
}

/* For a dialog with secrets that comes up by itself. If its parent's curtain is drawn by then, it
 * waits for that to be lifted. */
void
orderly_curtain_present_dialog (GtkWindow *dialog)
{
  GtkWindow *parent = gtk_window_get_transient_for (dialog);
  GtkWidget *page = ADW_IS_APPLICATION_WINDOW (parent)
                        ? adw_application_window_get_content (ADW_APPLICATION_WINDOW (parent))
                        : NULL;

  if (ORDERLY_IS_CURTAIN (page) && orderly_curtain_is_drawn (ORDERLY_CURTAIN (page)))
    put_away (ORDERLY_CURTAIN (page), dialog);
  else
    gtk_window_present (dialog);
}

static void
draw (OrderlyCurtain *self, GtkWidget *shown, const char *way_back)
{
  GtkWindow *window = orderly_widget_get_window (GTK_WIDGET (self));

  if (!orderly_curtain_is_drawn (self))
    g_set_weak_pointer (&self->focus, gtk_window_get_focus (window));
  put_dialogs_away (self);

  /* Or the stack would put the focus back by itself, and select the text under it. */
  gtk_window_set_focus (window, NULL);
  adw_bin_set_child (self->shown, shown);
  gtk_button_set_label (self->lift, way_back);
  gtk_stack_set_visible_child (self->stack, self->cover);
  gtk_window_set_focus (window, self->cover);
}

static void
cover (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyCurtain *self = ORDERLY_CURTAIN (widget);

  if (self->took_screen)
    gtk_window_unfullscreen (orderly_widget_get_window (widget));
  self->took_screen = FALSE;
  draw (self, orderly_clock_face_new (self->timekeeper),
        _ ("The umpire’s screen is hidden. F9 brings it back"));
}

static void
lift (OrderlyCurtain *self)
{
  GtkWindow *window = orderly_widget_get_window (GTK_WIDGET (self));

  gtk_window_set_focus (window, NULL);
  gtk_stack_set_visible_child (self->stack, self->secrets);
  adw_bin_set_child (self->shown, NULL);
  if (GTK_IS_TEXT (self->focus) && gtk_widget_get_mapped (self->focus))
    gtk_text_grab_focus_without_selecting (GTK_TEXT (self->focus));
  else if (self->focus != NULL && gtk_widget_get_mapped (self->focus))
    gtk_window_set_focus (window, self->focus);
  for (guint i = 0; i < self->dialogs->len; i++)
    if (gtk_widget_get_realized (self->dialogs->pdata[i]))
      gtk_window_present (self->dialogs->pdata[i]);
  g_ptr_array_set_size (self->dialogs, 0);
}

/* A slip gives way to the clock and not to the secrets, since a player is still looking. */
static gboolean
shows_clock (OrderlyCurtain *self)
{
  return orderly_curtain_is_drawn (self) && ORDERLY_IS_CLOCK_FACE (adw_bin_get_child (self->shown));
}

static void
hide_secrets (gpointer curtain)
{
  ORDERLY_CURTAIN (curtain)->key_source = 0;
  cover (curtain, NULL, NULL);
}

static void
show_secrets (gpointer curtain)
{
  ORDERLY_CURTAIN (curtain)->key_source = 0;
  lift (curtain);
}

/* The way is settled now, since a menu may also act on the same key before the idle runs. */
static void
toggle (OrderlyCurtain *self)
{
  if (self->key_source == 0)
    self->key_source = g_idle_add_once (shows_clock (self) ? show_secrets : hide_secrets, self);
}

/* A key that is held down repeats, which would bring the secrets straight back. */
static gboolean
is_fresh_press (OrderlyCurtain *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);
  gboolean is_repeat = FALSE;

  if ((type != GDK_KEY_PRESS && type != GDK_KEY_RELEASE)
      || gdk_key_event_get_keyval (event) != HIDE_KEY)
    return FALSE;

  is_repeat = self->is_key_down && gdk_event_get_time (event) - self->key_time < LONGEST_REPEAT_MS;
  self->is_key_down = type == GDK_KEY_PRESS;
  self->key_time = gdk_event_get_time (event);
  return self->is_key_down && !is_repeat;
}

/* A shortcut would not be heard from inside a menu or a dialog, so this listens beneath them all.
 */
static gboolean
on_any_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer curtain)
{
  OrderlyCurtain *self = curtain;
  GdkEvent *event = g_value_get_pointer (&values[1]);
  GtkNative *native = NULL;
  GtkWindow *window = NULL;

  if (!is_fresh_press (self, event))
    return TRUE;

  native = gtk_native_get_for_surface (gdk_event_get_surface (event));
  window = native != NULL ? orderly_widget_get_window (GTK_WIDGET (native)) : NULL;
  if (window != NULL && (is_umpires (self, window) || window == self->display))
    toggle (self);
  return TRUE;
}

/* Its items set off table.slip. */
void
orderly_curtain_list_slips (GMenu *menu, const OrderlySurvey *survey)
{
  g_autoptr (OrderlyView) view =
      orderly_view_new (survey, &(OrderlyAudience){ 0 }, ORDERLY_VIEW_SLIPS, NULL);
  const GPtrArray *slips = view->slips;

  g_menu_remove_all (menu);
  for (guint i = 0; i < MIN (slips->len, MOST_SLIPS); i++)
    {
      const OrderlyDispatch *slip = slips->pdata[i];
      const char *player = slip->to->player;
      /* Translators: a message's title, its addressee, and their player or side. */
      g_autofree char *label = g_strdup_printf (_ ("%s to %s (%s)"), slip->title, slip->to->label,
                                                player != NULL ? player : slip->to->side->name);

      orderly_menu_add_item (menu, label, "table.slip",
                             g_variant_new ("(ii)", slip->to->key, slip->ref));
    }
  if (slips->len == 0)
    g_menu_append (menu, _ ("No message has arrived yet"), "table.none");
}

/* How many later slips the unit with that key has, or -1 if it has none with that @ref. */
static int
find_slip (const OrderlyView *view, int key, int ref)
{
  int place = 0;

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, slip, view->slips)
    {
      if (slip->to->key == key && slip->ref == ref)
        return place;
      place += slip->to->key == key;
    }
  return -1;
}

/* The slip as its addressee reads it, or NULL. It has the same place among theirs as the umpire's.
 */
static GtkWidget *
new_slip (const OrderlySurvey *survey, int key, int number)
{
  OrderlyAudience addressee = { .unit = (const OrderlyUnit *)orderly_game_get_record (
                                    survey->game, &orderly_unit_table, key) };
  g_autoptr (OrderlyView) all =
      orderly_view_new (survey, &(OrderlyAudience){ 0 }, ORDERLY_VIEW_SLIPS, NULL);
  int place = find_slip (all, key, number);
  g_autoptr (OrderlyView) view = orderly_view_new (survey, &addressee, ORDERLY_VIEW_SLIPS, NULL);

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, slip, view->slips)
    if (slip->to->key == key && place-- == 0)
      return orderly_slip_view_new (view, slip);
  return NULL;
}

static void
show_slip (GtkWidget *widget, const char *action, GVariant *which)
{
  OrderlyCurtain *self = ORDERLY_CURTAIN (widget);
  GtkWindow *window = orderly_widget_get_window (widget);
  GtkWidget *slip = NULL;
  int key = 0;
  int number = 0;

  g_variant_get (which, "(ii)", &key, &number);
  slip = new_slip (orderly_controller_get_survey (self->controller), key, number);
  if (slip == NULL)
    return;
  draw (self, slip, _ ("Esc puts the slip away"));
  self->took_screen = !gtk_window_is_fullscreen (window);
  gtk_window_fullscreen (window);
}

static void
show_display (GtkWidget *widget, const char *action, GVariant *unused)
{
  OrderlyCurtain *self = ORDERLY_CURTAIN (widget);

  if (self->display == NULL)
    g_set_weak_pointer (&self->display, orderly_players_display_new (
                                            self->timekeeper, orderly_widget_get_window (widget)));
  gtk_window_present (self->display);

  /* On a screen of its own it has no need of the keyboard. */
  if (g_list_model_get_n_items (gdk_display_get_monitors (gtk_widget_get_display (widget))) > 1)
    gtk_window_present (orderly_widget_get_window (widget));
}

static guint
get_event_signal (void)
{
  return g_signal_lookup ("event", GDK_TYPE_SURFACE);
}

static void
orderly_curtain_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (orderly_curtain_parent_class)->realize (widget);
  ORDERLY_CURTAIN (widget)->key_hook =
      g_signal_add_emission_hook (get_event_signal (), 0, on_any_event, widget, NULL);
}

static void
orderly_curtain_unrealize (GtkWidget *widget)
{
  OrderlyCurtain *self = ORDERLY_CURTAIN (widget);

  g_signal_remove_emission_hook (get_event_signal (), self->key_hook);
  g_clear_handle_id (&self->key_source, g_source_remove);
  if (self->display != NULL)
    gtk_window_destroy (self->display);
  GTK_WIDGET_CLASS (orderly_curtain_parent_class)->unrealize (widget);
}

static void
orderly_curtain_finalize (GObject *object)
{
  OrderlyCurtain *self = ORDERLY_CURTAIN (object);

  g_clear_weak_pointer (&self->display);
  g_clear_weak_pointer (&self->focus);
  g_ptr_array_unref (self->dialogs);
  g_object_unref (self->timekeeper);
  G_OBJECT_CLASS (orderly_curtain_parent_class)->finalize (object);
}

static void
orderly_curtain_class_init (OrderlyCurtainClass *klass)
{
  static const OrderlyAction actions[] = {
    { "table.hide", cover },
    { "table.slip", show_slip, "(ii)" },
    { "table.display", show_display },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_curtain_finalize;
  widget_class->realize = orderly_curtain_realize;
  widget_class->unrealize = orderly_curtain_unrealize;
  orderly_widget_class_install_actions (widget_class, actions);

  orderly_game_widget_class_set_template (widget_class, "curtain.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyCurtain, stack);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCurtain, cover);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCurtain, shown);
  gtk_widget_class_bind_template_child (widget_class, OrderlyCurtain, lift);
  gtk_widget_class_bind_template_callback (widget_class, toggle);
}

static void
add_countdown_actions (OrderlyCurtain *self)
{
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) countdown =
      g_property_action_new ("countdown", self->timekeeper, "minutes");
  g_autoptr (GPropertyAction) pause = g_property_action_new ("pause", self->timekeeper, "paused");

  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (countdown));
  g_action_map_add_action (G_ACTION_MAP (group), G_ACTION (pause));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", G_ACTION_GROUP (group));
}

GtkWidget *
orderly_curtain_new (GtkWidget *secrets, OrderlyController *controller)
{
  OrderlyCurtain *self = g_object_new (ORDERLY_TYPE_CURTAIN, "controller", controller, NULL);

  self->secrets = secrets;
  self->dialogs = g_ptr_array_new_with_free_func (g_object_unref);
  self->timekeeper = orderly_timekeeper_new (orderly_controller_get_session (controller));
  add_countdown_actions (self);
  gtk_stack_add_child (self->stack, secrets);
  gtk_stack_set_visible_child (self->stack, secrets);
  return GTK_WIDGET (self);
}
