#include "tour.h"

#include "orderly-names.h"
#include "orderly-panel.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

/* These leave the game, or open what is the desktop's: a file chooser or a folder. */
static const char *const exits[] = {
  "app.quit",
  "win.close-game",
  "win.open",
  "win.import",
  "game.export-scenario",
  "game.export-table",
  "game.show-folder",
  "game.save-copy",
  "picture.choose",
  NULL,
};

/* These show nothing of their own. */
static const char *const chores[] = {
  "game.run",  "game.next", "game.go-on", "game.undo", "game.redo",
  "game.view", "game.back", "game.find",  NULL,
};

/* These are the same under all rules, so only the first tour takes them in. */
static const char *const common_sights[] = {
  "app.about",          "game.look-earlier", "game.move",
  "game.save-template", "win.manual",        "win.preferences",
  "table.hide",         "table.display",     NULL,
};
static gboolean is_first_tour = TRUE;

/* Escape puts away whatever else an action shows in the window itself. */
static const struct
{
  const char *action;
  const char *keys;
} ways_back[] = {
  { "table.hide", "F9" },
  { "table.slip", "Escape F9" },
  { "game.look-earlier", "alt+Right" },
};

typedef struct
{
  GtkWidget *widget;
  char *action;
  GVariant *target;
} Offer;

typedef struct
{
  Inspection inspect;
  GtkWindow *window;
  OrderlyController *controller;
  const char *selected; /* an id */
  GHashTable *seen;
  GArray *offers;
} Tour;

static void
clear_offer (Offer *offer)
{
  g_object_unref (offer->widget);
  g_free (offer->action);
  g_clear_pointer (&offer->target, g_variant_unref);
}

static gboolean
is_worth_trying (const char *action)
{
  return action != NULL && !g_strv_contains (exits, action) && !g_strv_contains (chores, action)
         && (is_first_tour || !g_strv_contains (common_sights, action));
}

/* A panel may drop its buttons before their turn comes, so it stands in for them. */
static void
add_offer (const Tour *tour, GtkWidget *widget, const char *action, GVariant *target)
{
  GtkWidget *panel = gtk_widget_get_ancestor (widget, ORDERLY_TYPE_PANEL);

  if (is_worth_trying (action))
    g_array_append_vals (tour->offers,
                         &(Offer){ g_object_ref (panel != NULL ? panel : widget), g_strdup (action),
                                   target != NULL ? g_variant_ref (target) : NULL },
                         1);
}

static void
add_menu_offers (const Tour *tour, GtkWidget *button, GMenuModel *menu)
{
  for (int i = 0; menu != NULL && i < g_menu_model_get_n_items (menu); i++)
    {
      g_autoptr (GMenuModel) section = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SECTION);
      g_autoptr (GMenuModel) submenu = g_menu_model_get_item_link (menu, i, G_MENU_LINK_SUBMENU);
      g_autoptr (GVariant) target =
          g_menu_model_get_item_attribute_value (menu, i, G_MENU_ATTRIBUTE_TARGET, NULL);
      g_autofree char *action = NULL;

      g_menu_model_get_item_attribute (menu, i, G_MENU_ATTRIBUTE_ACTION, "s", &action);
      add_offer (tour, button, action, target);
      add_menu_offers (tour, button, section != NULL ? section : submenu);
    }
}

static void
add_key_offers (const Tour *tour, GtkWidget *widget, GListModel *shortcuts)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);
      GtkShortcutAction *action = gtk_shortcut_get_action (shortcut);

      if (GTK_IS_NAMED_ACTION (action))
        add_offer (tour, widget, gtk_named_action_get_action_name (GTK_NAMED_ACTION (action)),
                   gtk_shortcut_get_arguments (shortcut));
    }
}

static void
add_widget_offers (const Tour *tour, GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  if (GTK_IS_ACTIONABLE (widget)
      && gtk_widget_get_ancestor (widget, GTK_TYPE_WINDOW_CONTROLS) == NULL)
    add_offer (tour, widget, gtk_actionable_get_action_name (GTK_ACTIONABLE (widget)),
               gtk_actionable_get_action_target_value (GTK_ACTIONABLE (widget)));
  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_SHORTCUT_CONTROLLER (controller)
          && gtk_shortcut_controller_get_scope (GTK_SHORTCUT_CONTROLLER (controller))
                 == GTK_SHORTCUT_SCOPE_GLOBAL)
        add_key_offers (tour, widget, G_LIST_MODEL (controller));
    }
}

/* Menus differ only in their words, which are their names, so one stands for all. Any other popover
 * is told by the widget of ours that it is in. */
static char *
identify_popover (GtkWidget *popover)
{
  GtkWidget *owner = gtk_widget_get_parent (popover);
  const char *id = gtk_buildable_get_buildable_id (GTK_BUILDABLE (owner));

  if (GTK_IS_POPOVER_MENU (popover))
    return g_strdup ("a menu");
  while (!g_str_has_prefix (G_OBJECT_TYPE_NAME (owner), "Orderly"))
    owner = gtk_widget_get_parent (owner);
  return g_strdup_printf ("%s of %s", id != NULL ? id : "a popover", G_OBJECT_TYPE_NAME (owner));
}

static void
open_menu (const Tour *tour, GtkMenuButton *button, const char *where)
{
  GtkWidget *popover = NULL;
  g_autofree char *name = NULL;
  g_autofree char *here = NULL;

  /* GTK cannot place a popover for a button that is scrolled off the screen. */
  if (!is_in_view (GTK_WIDGET (button)))
    {
      gtk_window_set_focus (get_front_window (), NULL);
      gtk_widget_grab_focus (GTK_WIDGET (button));
      settle ();
    }
  gtk_menu_button_popup (button);
  popover = GTK_WIDGET (gtk_menu_button_get_popover (button));
  g_assert_nonnull (popover);
  name = identify_popover (popover);
  here = g_strdup_printf ("%s, %s", where, name);
  add_menu_offers (tour, GTK_WIDGET (button), gtk_menu_button_get_menu_model (button));
  if (g_hash_table_add (tour->seen, g_strdup (name)))
    {
      settle ();
      tour->inspect (popover, here);
    }
  gtk_menu_button_popdown (button);
}

static void
unfold (GtkWidget *window)
{
  g_autoptr (GPtrArray) widgets = list_shown_widgets (window);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_EXPANDER (widgets->pdata[i]) || ADW_IS_EXPANDER_ROW (widgets->pdata[i]))
      g_object_set (widgets->pdata[i], "expanded", TRUE, NULL);
}

/* The window in front, and its popovers. */
static void
look_round (const Tour *tour, const char *where)
{
  GtkWidget *window = GTK_WIDGET (get_front_window ());
  g_autoptr (GPtrArray) widgets = NULL;

  unfold (window);
  settle ();
  tour->inspect (window, where);

  widgets = list_shown_widgets (window);
  g_ptr_array_foreach (widgets, (GFunc)(GCallback)g_object_ref, NULL);
  g_ptr_array_set_free_func (widgets, g_object_unref);
  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_MENU_BUTTON (widgets->pdata[i]) && gtk_widget_is_sensitive (widgets->pdata[i])
        && gtk_widget_get_mapped (widgets->pdata[i]))
      open_menu (tour, widgets->pdata[i], where);
}

/* A word tells one form from another. Of KIND:ID, only the kind does. */
static char *
identify_offer (const Offer *offer)
{
  const char *word =
      offer->target != NULL && g_variant_is_of_type (offer->target, G_VARIANT_TYPE_STRING)
          ? g_variant_get_string (offer->target, NULL)
          : "";

  return g_strdup_printf ("%s(%.*s)", offer->action, (int)strcspn (word, ":"), word);
}

static gboolean
shows_more_than (const Tour *tour, GPtrArray *before)
{
  g_autoptr (GPtrArray) now = list_shown_widgets (GTK_WIDGET (tour->window));

  for (guint i = 0; i < now->len; i++)
    if (gtk_widget_get_focusable (now->pdata[i]) && !g_ptr_array_find (before, now->pdata[i], NULL))
      return TRUE;
  return FALSE;
}

static void
go_back (const char *action)
{
  const char *keys = "Escape";

  for (gsize i = 0; i < G_N_ELEMENTS (ways_back); i++)
    if (g_str_equal (action, ways_back[i].action))
      keys = ways_back[i].keys;
  press (keys);
  g_assert_nonnull (find_widget (GTK_TYPE_STACK_SWITCHER));
}

/* An undo does not keep pointers into the game. */
static void
restore_selection (const Tour *tour)
{
  const OrderlyThing *thing = orderly_names_find (orderly_controller_get_game (tour->controller),
                                                  ORDERLY_WANT_ANY, tour->selected, NULL);

  orderly_controller_select_one (tour->controller, thing);
}

/* Returns FALSE if the game refuses it as things stand. A step that it plays is undone. */
static gboolean
try_offer (const Tour *tour, const Offer *offer, const char *where)
{
  OrderlySession *session = orderly_controller_get_session (tour->controller);
  int n_steps = orderly_session_count_steps (session);
  g_autoptr (GPtrArray) before = list_shown_widgets (GTK_WIDGET (tour->window));

  orderly_controller_say (tour->controller, "", FALSE);
  gtk_widget_activate_action_variant (offer->widget, offer->action, offer->target);
  if (orderly_controller_get_answer (tour->controller)->is_failure)
    return FALSE;
  if (orderly_session_count_steps (session) > n_steps)
    return orderly_controller_run_one (tour->controller, "undo");

  settle ();
  wait_for_work ();
  if (get_front_window () != tour->window)
    {
      look_round (tour, where);
      gtk_window_destroy (get_front_window ());
    }
  else if (shows_more_than (tour, before))
    {
      look_round (tour, where);
      go_back (offer->action);
    }
  return TRUE;
}

static void
explore (const Tour *tour, const char *where)
{
  g_autoptr (GPtrArray) widgets = NULL;

  restore_selection (tour);
  look_round (tour, where);
  widgets = list_shown_widgets (GTK_WIDGET (tour->window));
  for (guint i = 0; i < widgets->len; i++)
    add_widget_offers (tour, widgets->pdata[i]);

  for (guint i = 0; i < tour->offers->len; i++)
    {
      Offer offer = g_array_index (tour->offers, Offer, i);
      g_autofree char *name = identify_offer (&offer);
      g_autofree char *here = g_strdup_printf ("%s, %s", where, name);

      if (g_hash_table_contains (tour->seen, name) || gtk_widget_get_root (offer.widget) == NULL)
        continue;
      if (try_offer (tour, &offer, here))
        g_hash_table_add (tour->seen, g_steal_pointer (&name));
      restore_selection (tour);
    }
  g_array_set_size (tour->offers, 0);
}

static void
explore_views (const Tour *tour, const char *system)
{
  GtkStack *views =
      gtk_stack_switcher_get_stack (GTK_STACK_SWITCHER (find_widget (GTK_TYPE_STACK_SWITCHER)));
  g_autoptr (GtkSelectionModel) pages = gtk_stack_get_pages (views);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (pages)); i++)
    {
      g_autofree char *where = NULL;

      gtk_selection_model_select_item (pages, i, TRUE);
      where = g_strdup_printf ("%s, %s", system, gtk_stack_get_visible_child_name (views));
      explore (tour, where);
    }
}

/* The script's first line is a comment that names its scenario. */
static GtkWindow *
open_played_game (const OrderlyRules *rules)
{
  g_autofree char *relative = g_strdup_printf ("tests/fixtures/%s.txt", rules->id);
  g_autofree char *path = source_path (relative);
  g_autofree char *script = read_text (path);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (script), "\n", -1);
  g_autofree char *scenario = source_path (lines[0] + strlen ("# "));
  GtkWindow *window = open_window (scenario);

  for (int i = 1; lines[i] != NULL; i++)
    g_assert_true (orderly_controller_run_one (get_controller (window), "%s", lines[i]));
  return window;
}

/* The first of the side in play that has no unit below it. */
static const OrderlyUnit *
find_fighting_unit (const OrderlyGame *game)
{
  const OrderlyUnit *unit = orderly_game_get_scenario (game)->side->first_unit;

  while (unit->first_child != NULL)
    unit = unit->first_child;
  return unit;
}

/* The last view is the Forces editor, which has other rows and buttons for these. */
static void
explore_editor (Tour tour, const char *system)
{
  const OrderlyUnit *unit = find_fighting_unit (orderly_controller_get_game (tour.controller));
  g_autofree char *side = g_strdup (unit->side->thing.id);
  g_autofree char *element =
      unit->first_element != NULL ? g_strdup (unit->first_element->thing.id) : NULL;
  const char *const ids[] = { side, element, NULL };

  for (int i = 0; ids[i] != NULL; i++)
    {
      g_autofree char *where = g_strdup_printf ("%s, the editor of %s", system, ids[i]);

      tour.selected = ids[i];
      explore (&tour, where);
    }
}

void
take_tour (const OrderlyRules *rules, Inspection inspect)
{
  GtkWindow *window = open_played_game (rules);
  OrderlyController *controller = get_controller (window);
  g_autofree char *selected =
      g_strdup (find_fighting_unit (orderly_controller_get_game (controller))->thing.id);
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GArray) offers = g_array_new (FALSE, FALSE, sizeof (Offer));
  const Tour tour = { inspect, window, controller, selected, seen, offers };

  g_array_set_clear_func (offers, (GDestroyNotify)clear_offer);
  explore_views (&tour, rules->id);
  explore_editor (tour, rules->id);
  close_window (window);
  is_first_tour = FALSE;
}
