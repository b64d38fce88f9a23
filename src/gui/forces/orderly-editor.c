#include "orderly-editor.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-form.h"
#include "orderly-game-widget.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

GPtrArray *
orderly_editor_list_alike (const GPtrArray *things)
{
  GPtrArray *alike = g_ptr_array_new ();

  for (guint i = 0; i < things->len; i++)
    if (((const OrderlyRecord *)things->pdata[i])->table
        == ((const OrderlyRecord *)things->pdata[0])->table)
      g_ptr_array_add (alike, things->pdata[i]);
  return alike;
}

GPtrArray *
orderly_editor_list_attributes (const OrderlyRules *rules, const OrderlyTable *table,
                                gboolean of_several)
{
  GPtrArray *fields = g_ptr_array_new ();

  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, table)
    if (!of_several || orderly_table_find_field (&orderly_thing_table, field->name) != field)
      g_ptr_array_add (fields, (OrderlyField *)field);
  return fields;
}

char *
orderly_editor_find_common_value (const OrderlyGame *game, const GPtrArray *records,
                                  const OrderlyField *field)
{
  OrderlyValue first = orderly_field_read (field, records->pdata[0]);

  for (guint i = 1; i < records->len; i++)
    {
      OrderlyValue other = orderly_field_read (field, records->pdata[i]);

      if (!orderly_field_equal (field, &first, &other))
        return NULL;
    }
  return orderly_attribute_format (game, records->pdata[0], field);
}

const OrderlyThing *
orderly_editor_find_parent (OrderlyController *controller, const OrderlyTable *table)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  OrderlyWant parents = orderly_edit_get_parents (orderly_game_get_rules (game), table);
  const OrderlyThing *parent = orderly_controller_get_first_selected (controller);

  if (parent == NULL)
    parent = &orderly_game_get_scenario (game)->side->thing;
  while (parent != NULL && !(orderly_names_get_kind (parent->record.table) & parents))
    parent = orderly_thing_get_parent (parent);
  return parent;
}

/* What a new unit under @parent most likely is: the next echelon down that the rules have. */
static OrderlyEchelon
guess_echelon (const OrderlyRules *rules, const OrderlyField *field, const OrderlyUnit *parent)
{
  OrderlyEchelon usual = ORDERLY_ECHELON_BATTALION;

  if (parent != NULL && parent->echelon == ORDERLY_ECHELON_NONE)
    usual = ORDERLY_ECHELON_COMPANY;
  else if (parent != NULL && parent->echelon != ORDERLY_ECHELON_BRIGADE)
    usual = MIN (parent->echelon + 1, ORDERLY_ECHELON_PLATOON);
  else if (parent == NULL && !orderly_rules_has_choice (rules, field, usual))
    usual = ORDERLY_ECHELON_CORPS;

  while (!orderly_rules_has_choice (rules, field, usual))
    usual--;
  return usual;
}

static OrderlyForm *
begin_adding (GtkWidget *opener, OrderlyController *controller, const OrderlyTable *table,
              const char *title)
{
  OrderlyForm *form = orderly_form_new (opener, controller, title, "add");

  orderly_form_set_button (form, _ ("_Add"));
  orderly_form_put (form, "kind", table->name);
  orderly_form_ask (form, "name", "");
  return form;
}

void
orderly_editor_add_leader (GtkWidget *opener, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (opener);
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyLeaderForm *leader = orderly_game_get_rules (game)->leader_form;
  const OrderlyTable *table = orderly_game_find_table (game, leader->table->name);
  const OrderlySide *side = orderly_controller_get_side (controller);
  OrderlyForm *form = begin_adding (opener, controller, table, _ ("Add Leader"));

  if (orderly_edit_get_parents (orderly_game_get_rules (game), table) & ORDERLY_WANT_SIDE)
    orderly_form_ask_thing (form, "parent", ORDERLY_WANT_SIDE, NULL, &side->thing);
  else
    orderly_form_ask_thing (form, "parent", ORDERLY_WANT_UNIT, NULL,
                            (const OrderlyThing *)orderly_thing_get_unit (
                                orderly_controller_get_first_selected (controller)));
  for (const char *const *pair = leader->attributes; *pair != NULL; pair += 2)
    orderly_form_ask_attribute (form, orderly_table_find_field (table, pair[0]), side, pair[1],
                                *pair[1] == '\0');
  gtk_window_present (GTK_WINDOW (form));
}

void
orderly_editor_add (GtkWidget *opener, OrderlyController *controller, const OrderlyTable *table,
                    const OrderlyThing *parent, const char *title)
{
  const OrderlyRules *rules = orderly_controller_get_rules (controller);
  const OrderlyTable *own =
      orderly_game_find_table (orderly_controller_get_game (controller), table->name);
  OrderlyForm *form = begin_adding (opener, controller, table, title);

  if (parent != NULL)
    orderly_form_ask_thing (form, "parent", orderly_edit_get_parents (rules, own), NULL, parent);
  if (orderly_table_is_a (own, &orderly_element_table))
    orderly_form_ask_change (form, "count", "1");

  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, own)
    {
      if (field->choices == orderly_echelons)
        orderly_form_ask_attribute (
            form, field, NULL,
            orderly_echelons[guess_echelon (rules, field, orderly_thing_as_unit (parent))].id,
            FALSE);
      else if (field != orderly_table_find_field (&orderly_thing_table, "name"))
        orderly_form_ask_attribute (form, field, orderly_thing_get_side (parent),
                                    field->initial != NULL ? field->initial : "", TRUE);
    }
  orderly_form_follow_name (form, own);
  gtk_window_present (GTK_WINDOW (form));
}

static void
edit_records (GtkWidget *opener, OrderlyController *controller, const GPtrArray *records,
              const char *title)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyRecord *first = records->pdata[0];
  const OrderlySide *side =
      orderly_record_is_thing (first) ? orderly_thing_get_side ((const OrderlyThing *)first) : NULL;
  g_autoptr (GPtrArray) fields = orderly_editor_list_attributes (orderly_game_get_rules (game),
                                                                 first->table, records->len > 1);
  OrderlyForm *form = orderly_form_new (opener, controller, title, "set");

  orderly_form_set_button (form, _ ("_Apply"));
  if (orderly_record_is_thing (first))
    orderly_form_put_things (form, "things", records);
  else
    orderly_form_put (form, "things", "scenario:");
  for (guint i = 0; i < fields->len; i++)
    {
      g_autofree char *value = orderly_editor_find_common_value (game, records, fields->pdata[i]);

      orderly_form_ask_attribute (form, fields->pdata[i], side, value, TRUE);
    }
  gtk_window_present (GTK_WINDOW (form));
}

void
orderly_editor_edit (GtkWidget *opener, OrderlyController *controller, const GPtrArray *things)
{
  g_autoptr (GPtrArray) alike = orderly_editor_list_alike (things);
  g_autofree char *title = orderly_things_make_title (alike);

  edit_records (opener, controller, alike, title);
}

void
orderly_editor_edit_settings (GtkWidget *opener, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (opener);
  g_autoptr (GPtrArray) records = g_ptr_array_new ();

  g_ptr_array_add (records, (OrderlyScenario *)orderly_game_get_scenario (
                                orderly_controller_get_game (controller)));
  edit_records (opener, controller, records, _ ("Game Settings"));
}

void
orderly_editor_move (GtkWidget *opener, const char *action, GVariant *unused)
{
  OrderlyController *controller = orderly_controller_of (opener);
  g_autoptr (GPtrArray) things =
      orderly_controller_list_selected_of (controller, ORDERLY_WANT_FORCES);
  const OrderlyThing *first = things->pdata[0];
  g_autofree char *names = orderly_things_make_title (things);
  g_autofree char *title = g_strdup_printf (_ ("Move %s"), names);
  OrderlyForm *form = orderly_form_new (opener, controller, title, "transfer");

  orderly_form_set_button (form, _ ("_Move"));
  orderly_form_put_things (form, "things", things);
  orderly_form_ask_thing (
      form, "parent",
      orderly_edit_get_parents (orderly_controller_get_rules (controller), first->record.table),
      orderly_thing_get_side (first), orderly_thing_get_parent (first));
  gtk_window_present (GTK_WINDOW (form));
}
