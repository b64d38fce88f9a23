#include "orderly-inspector.h"

#include "orderly-editor.h"
#include "orderly-field-row.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-scrolling.h"
#include "orderly-side-assets.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* A change that is waiting to be made, since a row may finish while the focus or the selection is
 * on the move. */
typedef struct
{
  OrderlyFieldRow *row;
  char *command;
} Change;

struct _OrderlyInspector
{
  OrderlyGameWidget parent_instance;

  GtkLabel *title;
  GtkLabel *place;
  GtkLabel *problem;
  GtkListBox *main;
  GtkWidget *gear_box;
  GtkListBox *gear;
  GtkExpander *more;
  GtkListBox *advanced;
  OrderlyPanel *belongings;

  OrderlyController *controller;
  GPtrArray *nodes; /* of one kind of thing; with none in the game, it shows the scenario */

  /* What the rows were made for. */
  const OrderlyTable *table;
  gboolean has_several;
  GPtrArray *rows;

  OrderlyFieldRow *settled; /* its change is being made, so the game has the last word on it */
  GArray *changes;
  guint changes_source;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyInspector, orderly_inspector, ORDERLY_TYPE_GAME_WIDGET)

static void
clear_change (Change *change)
{
  g_object_unref (change->row);
  g_free (change->command);
}

static char *
write_command (const OrderlyInspector *self, OrderlyFieldRow *row)
{
  g_autoptr (GPtrArray) things = orderly_nodes_list_things (self->nodes);
  g_autofree char *words = orderly_controller_refer (self->controller, things);
  g_autofree char *value = orderly_field_row_get_value (row);
  g_autofree char *assignment =
      g_strconcat (orderly_field_row_get_field (row)->name, "=", value, NULL);
  g_autofree char *quoted = orderly_text_quote (assignment);

  return g_strdup_printf ("set %s %s", things->len > 0 ? words : "scenario:", quoted);
}

static void
show_problem (const OrderlyInspector *self, OrderlyFieldRow *row, const GError *error)
{
  g_autofree char *text = orderly_field_row_explain (row, error);

  orderly_label_show (self->problem, text == NULL && error != NULL ? error->message : text);
}

/* Text that will not do stays for correcting. Any other control goes back to what the game has. */
static void
make_change (OrderlyInspector *self, const Change *change)
{
  GtkWidget *widget = orderly_field_row_get_widget (change->row);
  gboolean is_made = FALSE;

  self->settled = change->row;
  is_made = orderly_controller_run_one (self->controller, "%s", change->command);
  if (!is_made && !GTK_IS_EDITABLE (widget))
    orderly_inspector_update (self);
  self->settled = NULL;
  show_problem (self, change->row,
                is_made ? NULL : orderly_controller_get_answer (self->controller)->error);
}

static void
make_changes (gpointer inspector)
{
  OrderlyInspector *self = inspector;

  self->changes_source = 0;
  for (guint i = 0; i < self->changes->len; i++)
    {
      Change change = g_array_index (self->changes, Change, i);

      make_change (self, &change);
    }
  g_array_set_size (self->changes, 0);
}

static void
on_row_finished (OrderlyInspector *self, OrderlyFieldRow *row)
{
  Change change = { row };

  for (guint i = 0; i < self->changes->len; i++)
    if (g_array_index (self->changes, Change, i).row == row)
      return;

  g_object_ref (row);
  change.command = write_command (self, row);
  g_array_append_val (self->changes, change);
  if (self->changes_source == 0)
    self->changes_source = g_idle_add_once (make_changes, self);
  /* cppcheck-suppress memleak ; the array owns the command */
}

static void
finish_rows (OrderlyInspector *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    if (orderly_field_row_is_touched (self->rows->pdata[i]))
      on_row_finished (self, self->rows->pdata[i]);
}

/* A value that will not do is marked as it is typed. */
static void
on_row_edited (OrderlyInspector *self, OrderlyFieldRow *row)
{
  GtkWidget *widget = orderly_field_row_get_widget (row);
  g_autofree char *command = write_command (self, row);
  g_autoptr (OrderlyOutcome) outcome = NULL;

  if (!GTK_IS_EDITABLE (widget))
    return;
  outcome = orderly_session_preview (orderly_controller_get_session (self->controller),
                                     (const char *[]){ command, NULL }, NULL);
  orderly_widget_set_class (widget, "error", outcome == NULL);
}

static void
on_name_entered (GtkWidget *inspector)
{
  gtk_widget_activate_action (inspector, "game.focus-forces", NULL);
}

static void
add_row (OrderlyInspector *self, GtkListBox *list, const OrderlyField *field)
{
  OrderlyFieldRow *row = orderly_field_row_new (self->controller, field);

  g_ptr_array_add (self->rows, row);
  gtk_list_box_append (list, orderly_field_row_get_widget (row));
  g_signal_connect_object (row, "edited", G_CALLBACK (on_row_edited), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (row, "finished", G_CALLBACK (on_row_finished), self, G_CONNECT_SWAPPED);
  if (field == orderly_table_find_field (&orderly_thing_table, "name"))
    g_signal_connect_swapped (orderly_field_row_get_widget (row), "entry-activated",
                              G_CALLBACK (on_name_entered), self);
}

static void
drop_rows (OrderlyInspector *self)
{
  for (guint i = 0; i < self->rows->len; i++)
    g_signal_handlers_disconnect_by_data (self->rows->pdata[i], self);
  g_ptr_array_set_size (self->rows, 0);
}

static void
make_rows (OrderlyInspector *self)
{
  const OrderlyGame *game = orderly_controller_get_game (self->controller);
  const OrderlyRules *rules = orderly_game_get_rules (game);
  g_autoptr (GPtrArray) fields =
      orderly_editor_list_attributes (rules, self->table, self->has_several);
  gboolean is_scenario = orderly_table_is_a (self->table, &orderly_scenario_table);

  drop_rows (self);
  orderly_list_box_truncate (self->main, 0);
  orderly_list_box_truncate (self->gear, 0);
  orderly_list_box_truncate (self->advanced, 0);

  ORDERLY_FOR_EACH_IN (OrderlyField, field, fields)
    add_row (self, field->flags & ORDERLY_FIELD_ADVANCED ? self->advanced : self->main, field);
  if (orderly_table_is_a (self->table, &orderly_unit_table))
    ORDERLY_FOR_EACH_ATTRIBUTE (field, rules,
                                orderly_game_find_table (game, orderly_element_table.name))
      if (field->flags & ORDERLY_FIELD_EQUIPMENT)
        add_row (self, self->gear, field);

  gtk_expander_set_label (self->more, is_scenario ? _ ("House rules") : _ ("More"));
  gtk_widget_set_visible (GTK_WIDGET (self->main),
                          gtk_list_box_get_row_at_index (self->main, 0) != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->more),
                          gtk_list_box_get_row_at_index (self->advanced, 0) != NULL);
}

static void
add_elements (GPtrArray *elements, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    g_ptr_array_add (elements, (OrderlyElement *)element);
}

static GPtrArray *
list_elements_within (const GPtrArray *units)
{
  GPtrArray *elements = g_ptr_array_new ();

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, units)
    {
      add_elements (elements, unit);
      ORDERLY_FOR_EACH_UNIT_BELOW (below, unit)
        add_elements (elements, below);
    }
  return elements;
}

static void
show_values (OrderlyInspector *self, const GPtrArray *records, gboolean keeps_typing)
{
  const OrderlySide *side = orderly_thing_get_side (orderly_inspector_get_first (self));
  g_autoptr (GPtrArray) elements = gtk_list_box_get_row_at_index (self->gear, 0) != NULL
                                       ? list_elements_within (records)
                                       : g_ptr_array_new ();

  gtk_widget_set_visible (self->gear_box, elements->len > 0);
  for (guint i = 0; i < self->rows->len; i++)
    {
      OrderlyFieldRow *row = self->rows->pdata[i];
      GtkWidget *widget = orderly_field_row_get_widget (row);
      const GPtrArray *owners =
          gtk_widget_get_parent (widget) == GTK_WIDGET (self->gear) ? elements : records;
      g_autofree char *value = NULL;

      if (keeps_typing && row != self->settled && orderly_field_row_is_touched (row))
        continue;
      if (owners->len > 0)
        value = orderly_editor_find_common_value (orderly_controller_get_game (self->controller),
                                                  owners, orderly_field_row_get_field (row));
      orderly_field_row_show (row, side, value);
      gtk_widget_remove_css_class (widget, "error");
    }
}

/* Under the title go all that the first comes under, or else the name of the rules; and the player
 * that a lone unit has from above, which its own attribute does not show. */
static void
show_heading (const OrderlyInspector *self, const GPtrArray *things)
{
  const OrderlyThing *first = orderly_nodes_get_first (self->nodes);
  const OrderlyUnit *unit = things->len == 1 ? orderly_thing_as_unit (first) : NULL;
  g_autofree char *title = first != NULL ? orderly_things_make_title (things) : NULL;
  g_autoptr (GString) place = g_string_new (NULL);

  for (const OrderlyThing *above = orderly_thing_get_parent (first); above != NULL;
       above = orderly_thing_get_parent (above))
    g_string_prepend (g_string_prepend (place, place->len > 0 ? " › " : ""), above->name);
  if (place->len == 0)
    g_string_append (place, orderly_controller_get_rules (self->controller)->name);
  if (unit != NULL && unit->player == NULL && orderly_unit_get_player (unit) != NULL)
    {
      /* Translators: the name of a player, who runs a unit because they run its superior. */
      g_autofree char *runner = g_strdup_printf (_ ("run by %s"), orderly_unit_get_player (unit));

      orderly_text_append (place, " · ", runner);
    }
  gtk_label_set_label (self->title, title != NULL ? title : _ ("Scenario"));
  gtk_label_set_label (self->place, place->str);
}

static void
update (OrderlyInspector *self, gboolean keeps_typing)
{
  g_autoptr (GPtrArray) records = orderly_nodes_list_things (self->nodes);
  const OrderlyRecord *first = NULL;

  show_heading (self, records);
  if (records->len == 0)
    g_ptr_array_add (records, (OrderlyScenario *)orderly_game_get_scenario (
                                  orderly_controller_get_game (self->controller)));
  first = records->pdata[0];
  if (first->table != self->table || (records->len > 1) != self->has_several)
    {
      self->table = first->table;
      self->has_several = records->len > 1;
      make_rows (self);
      keeps_typing = FALSE;
    }
  show_values (self, records, keeps_typing);
  orderly_side_assets_list (self->belongings, self->controller, orderly_inspector_get_first (self));
}

void
orderly_inspector_update (OrderlyInspector *self)
{
  update (self, TRUE);
}

void
orderly_inspector_show (OrderlyInspector *self, const GPtrArray *things)
{
  g_autoptr (GPtrArray) alike = orderly_editor_list_alike (things);

  /* Text that has been refused already is not tried again. */
  if (!gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    finish_rows (self);
  orderly_label_show (self->problem, NULL);

  g_ptr_array_unref (self->nodes);
  self->nodes = orderly_nodes_new (orderly_controller_get_session (self->controller), alike);
  update (self, FALSE);
}

const OrderlyThing *
orderly_inspector_get_first (OrderlyInspector *self)
{
  return orderly_nodes_get_first (self->nodes);
}

/* Or the first attribute, if several things are shown. */
void
orderly_inspector_focus_name (OrderlyInspector *self)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->main, 0);

  if (row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  if (GTK_IS_EDITABLE (row))
    gtk_editable_select_region (GTK_EDITABLE (row), 0, -1);
}

/* What has been typed is not lost by leaving the view or closing the window. */
static void
orderly_inspector_unmap (GtkWidget *widget)
{
  OrderlyInspector *self = ORDERLY_INSPECTOR (widget);

  if (!gtk_widget_get_visible (GTK_WIDGET (self->problem)))
    finish_rows (self);
  g_clear_handle_id (&self->changes_source, g_source_remove);
  make_changes (self);
  GTK_WIDGET_CLASS (orderly_inspector_parent_class)->unmap (widget);
}

static void
orderly_inspector_dispose (GObject *object)
{
  OrderlyInspector *self = ORDERLY_INSPECTOR (object);

  drop_rows (self);
  g_clear_handle_id (&self->changes_source, g_source_remove);
  G_OBJECT_CLASS (orderly_inspector_parent_class)->dispose (object);
}

static void
orderly_inspector_finalize (GObject *object)
{
  OrderlyInspector *self = ORDERLY_INSPECTOR (object);

  g_array_unref (self->changes);
  g_ptr_array_unref (self->rows);
  g_ptr_array_unref (self->nodes);
  G_OBJECT_CLASS (orderly_inspector_parent_class)->finalize (object);
}

static void
orderly_inspector_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyInspector *self = ORDERLY_INSPECTOR (widget);

  orderly_scroll_on_expanding (self->more);
  self->rows = g_ptr_array_new_with_free_func (g_object_unref);
  self->changes = g_array_new (FALSE, FALSE, sizeof (Change));
  g_array_set_clear_func (self->changes, (GDestroyNotify)clear_change);
  self->nodes = g_ptr_array_new ();
}

static void
orderly_inspector_class_init (OrderlyInspectorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_inspector_construct;
  G_OBJECT_CLASS (klass)->dispose = orderly_inspector_dispose;
  G_OBJECT_CLASS (klass)->finalize = orderly_inspector_finalize;
  widget_class->unmap = orderly_inspector_unmap;

  orderly_game_widget_class_set_template (widget_class, "inspector.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, place);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, problem);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, main);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, gear_box);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, gear);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, more);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, advanced);
  gtk_widget_class_bind_template_child (widget_class, OrderlyInspector, belongings);
}
