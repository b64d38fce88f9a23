#include "orderly-edit-actions.h"

#include "orderly-chooser.h"
#include "orderly-editor.h"
#include "orderly-export.h"
#include "orderly-files.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-templates.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

typedef struct
{
  char *path;
  OrderlyOutputKind format;
  GBytes *bytes;
} Export;

typedef struct
{
  int unit_key;
  const OrderlyRules *rules;
  char *id; /* once it is saved; it is deleted again unless it is announced */
} Template;

static void
add_unit (GtkWidget *view, const char *action, GVariant *unused)
{
  orderly_editor_add (
      view, orderly_controller_of (view), &orderly_unit_table,
      orderly_editor_find_parent (orderly_controller_of (view), &orderly_unit_table),
      _ ("Add Unit"));
}

static void
add_element (GtkWidget *view, const char *action, GVariant *unused)
{
  orderly_editor_add (
      view, orderly_controller_of (view), &orderly_element_table,
      orderly_editor_find_parent (orderly_controller_of (view), &orderly_element_table),
      _ ("Add Element"));
}

/* For the actions that are named after their commands. */
static void
run_on_selection (GtkWidget *view, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (view);
  g_autoptr (GPtrArray) things =
      orderly_controller_list_selected_of (controller, ORDERLY_WANT_FORCES);

  orderly_controller_run_on (controller, action + strlen ("game."), things, NULL);
}

static const OrderlyThing *
get_next_sibling (const OrderlyThing *thing)
{
  if (orderly_thing_as_unit (thing) != NULL)
    return (const OrderlyThing *)orderly_thing_as_unit (thing)->next_sibling;
  return orderly_thing_as_element (thing) != NULL
             ? (const OrderlyThing *)orderly_thing_as_element (thing)->next_sibling
             : NULL;
}

static void
swap_with_next (OrderlyController *controller, const OrderlyThing *thing)
{
  g_autofree char *first = orderly_names_refer (orderly_controller_get_game (controller), thing);
  g_autofree char *second =
      orderly_names_refer (orderly_controller_get_game (controller), get_next_sibling (thing));

  orderly_controller_run_one (controller, "transfer %s before %s", second, first);
}

static void
move_up (GtkWidget *view, const char *action, GVariant *unused)
{
  const OrderlyThing *thing = orderly_controller_get_first_selected (orderly_controller_of (view));

  ORDERLY_FOR_EACH (OrderlyThing, other, orderly_controller_get_game (orderly_controller_of (view)),
                    thing->record.table)
    if (!other->removed && get_next_sibling (other) == thing)
      {
        swap_with_next (orderly_controller_of (view), other);
        return;
      }
}

static void
move_down (GtkWidget *view, const char *action, GVariant *unused)
{
  const OrderlyThing *thing = orderly_controller_get_first_selected (orderly_controller_of (view));

  if (get_next_sibling (thing) != NULL)
    swap_with_next (orderly_controller_of (view), thing);
}

static const OrderlyUnit *
find_original (OrderlySession *copy, const Template *template)
{
  return (const OrderlyUnit *)orderly_game_get_record (orderly_session_get_game (copy),
                                                       &orderly_unit_table, template->unit_key);
}

static gboolean
write_template (OrderlySession *copy, gpointer data, GError **error)
{
  Template *template = data;

  if (find_original (copy, template) == NULL)
    return orderly_reject (error, _ ("That unit is no longer in the game"));
  template->id = orderly_templates_save (orderly_session_get_game (copy),
                                         find_original (copy, template), NULL, FALSE, error);
  return template->id != NULL;
}

static gboolean
announce_template (OrderlyController *controller, OrderlySession *copy, gpointer data,
                   GError **error)
{
  Template *template = data;
  g_autofree char *id = g_steal_pointer (&template->id);
  g_autofree char *text = g_strdup_printf (_ ("%s is now among your templates"),
                                           find_original (copy, template)->thing.name);

  orderly_controller_say (controller, text, FALSE);
  orderly_controller_announce_template (controller, id);
  return TRUE;
}

static void
free_template (gpointer data)
{
  g_autofree Template *template = data;

  if (template->id != NULL)
    orderly_templates_delete (template->rules, template->id, NULL);
  g_free (template->id);
}

static void
save_template (GtkWidget *view, const char *action, GVariant *unused)
{
  static const OrderlySessionTask task = { write_template, announce_template, free_template };
  OrderlyController *controller = orderly_controller_of (view);
  Template template = { orderly_controller_get_first_selected (controller)->record.key,
                        orderly_controller_get_rules (controller) };

  orderly_controller_start_task (controller, _ ("Saving the Template…"), &task,
                                 g_memdup2 (&template, sizeof template));
}

static gboolean
export_forces (OrderlySession *copy, gpointer data, GError **error)
{
  Export *export = data;

  export->bytes = orderly_export (orderly_session_get_game (copy), export->format);
  return TRUE;
}

static gboolean
save_export (OrderlyController *controller, OrderlySession *copy, gpointer data, GError **error)
{
  const Export *export = data;
  g_autofree char *name = orderly_path_abbreviate (export->path);
  g_autofree char *text = g_strdup_printf (_ ("The forces are saved as %s"), name);

  if (!orderly_output_write (export->path, export->format, export->bytes, error))
    return FALSE;
  orderly_controller_say (controller, text, FALSE);
  return TRUE;
}

static void
free_export (gpointer data)
{
  g_autofree Export *export = data;

  g_clear_pointer (&export->bytes, g_bytes_unref);
  g_free (export->path);
}

static void
write_export (GtkWidget *view, const char *path, OrderlyOutputKind format)
{
  static const OrderlySessionTask task = { export_forces, save_export, free_export };
  Export export = { g_strdup (path), format };

  orderly_controller_start_task (orderly_controller_of (view), _ ("Exporting…"), &task,
                                 g_memdup2 (&export, sizeof export));
}

static void
write_scenario (GtkWidget *view, const char *path)
{
  write_export (view, path, ORDERLY_OUTPUT_SCENARIO);
}

static void
write_table (GtkWidget *view, const char *path)
{
  write_export (view, path, ORDERLY_OUTPUT_TABLE);
}

static void
ask_where (GtkWidget *view, const char *title, const char *suffix, OrderlyFileChosen write)
{
  g_autofree char *stem = orderly_files_make_safe_name (
      orderly_game_get_scenario (orderly_controller_get_game (orderly_controller_of (view)))
          ->title);
  g_autofree char *name = g_strconcat (stem, suffix, NULL);
  g_autofree char *folder = g_path_get_dirname (
      orderly_session_get_path (orderly_controller_get_session (orderly_controller_of (view))));

  orderly_choose_file (view, &(OrderlyFileQuestion){ title, folder, name }, write);
}

static void
export_scenario (GtkWidget *view, const char *action, GVariant *unused)
{
  ask_where (view, _ ("Export the Forces as a Scenario"), ".xml", write_scenario);
}

static void
export_table (GtkWidget *view, const char *action, GVariant *unused)
{
  ask_where (view, _ ("Export the Forces as a Table"), ".csv", write_table);
}

void
orderly_edit_actions_install (GtkWidgetClass *widget_class)
{
  static const OrderlyAction actions[] = {
    { "game.add-unit", add_unit },
    { "game.add-element", add_element },
    { "game.add-leader", orderly_editor_add_leader },
    { "game.settings", orderly_editor_edit_settings },
    { "game.move", orderly_editor_move },
    { "game.move-up", move_up },
    { "game.move-down", move_down },
    { "game.duplicate", run_on_selection },
    { "game.remove", run_on_selection },
    { "game.save-template", save_template },
    { "game.export-scenario", export_scenario },
    { "game.export-table", export_table },
    { NULL },
  };

  orderly_widget_class_install_actions (widget_class, actions);
}

void
orderly_edit_actions_update (GtkWidget *widget)
{
  OrderlyController *controller = orderly_controller_of (widget);
  const OrderlyThing *first = orderly_controller_get_first_selected (controller);
  g_autoptr (GPtrArray) forces =
      orderly_controller_list_selected_of (controller, ORDERLY_WANT_FORCES);
  gboolean can_edit = !orderly_controller_is_looking_back (controller);
  gboolean has_one = forces->len == 1 && forces->pdata[0] == first;

  gtk_widget_action_set_enabled (widget, "game.add-unit", can_edit);
  gtk_widget_action_set_enabled (
      widget, "game.add-element",
      can_edit && orderly_editor_find_parent (controller, &orderly_element_table) != NULL);
  gtk_widget_action_set_enabled (
      widget, "game.add-leader",
      can_edit && orderly_controller_get_rules (controller)->leader_form != NULL);
  gtk_widget_action_set_enabled (widget, "game.edit", can_edit && first != NULL);
  gtk_widget_action_set_enabled (widget, "game.move", can_edit && forces->len > 0);
  gtk_widget_action_set_enabled (widget, "game.move-up", can_edit && has_one);
  gtk_widget_action_set_enabled (widget, "game.move-down", can_edit && has_one);
  gtk_widget_action_set_enabled (widget, "game.duplicate", can_edit && forces->len > 0);
  gtk_widget_action_set_enabled (widget, "game.remove", can_edit && forces->len > 0);
  gtk_widget_action_set_enabled (widget, "game.save-template",
                                 has_one && orderly_thing_as_unit (first) != NULL);
}
