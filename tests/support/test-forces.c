#include "test-forces.h"

#include "orderly-attribute.h"
#include "orderly-campaign.h"
#include "orderly-edit.h"
#include "orderly-export.h"
#include "orderly-extract.h"
#include "orderly-files.h"
#include "orderly-import.h"
#include "orderly-objective.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

static void
dump_attributes (GString *text, const OrderlyGame *game, const OrderlyRecord *record)
{
  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (game), record->table)
    {
      g_autofree char *value = orderly_attribute_format (game, record, field);

      g_string_append_printf (text, " %s=%s", field->name, value);
    }
  g_string_append_c (text, '\n');
}

/* A line for each thing, with its parent and its attributes. Without the scenario, it is just the
 * sides and what they have. */
char *
dump_forces (const OrderlyGame *game, gboolean with_scenario)
{
  g_autoptr (GPtrArray) things = orderly_names_list (game, ORDERLY_WANT_ANY);
  g_autoptr (GPtrArray) owners = orderly_names_list (game, ORDERLY_WANT_SIDE);
  GString *text = g_string_new (NULL);

  if (with_scenario)
    {
      dump_attributes (text, game, &orderly_game_get_scenario (game)->record);
      g_ptr_array_add (owners, NULL);
    }
  for (guint owner = 0; owner < owners->len; owner++)
    for (guint i = 0; i < things->len; i++)
      {
        const OrderlyThing *thing = things->pdata[i];
        const OrderlyThing *parent = orderly_thing_get_parent (thing);

        if (orderly_thing_get_side (thing) != owners->pdata[owner]
            || !orderly_edit_can_add (orderly_game_get_rules (game), thing->record.table, NULL))
          continue;
        g_string_append_printf (text, "%s in %s:", thing->record.table->name,
                                parent != NULL ? parent->id : "");
        dump_attributes (text, game, &thing->record);
      }
  return g_string_free (text, FALSE);
}

static void
assert_same_forces (const OrderlyGame *game, const OrderlyGame *wanted, gboolean with_scenario)
{
  g_autofree char *text = dump_forces (game, with_scenario);
  g_autofree char *wanted_text = dump_forces (wanted, with_scenario);

  assert_same_lines (text, wanted_text);
}

/* Both kinds of export, read again, give the forces that are to be carried over. */
void
assert_export_is_faithful (const OrderlyGame *game)
{
  g_autoptr (OrderlyGame) wanted = orderly_campaign_carry_over (game);
  g_autoptr (GBytes) xml = orderly_export (game, ORDERLY_OUTPUT_SCENARIO);
  g_autoptr (GBytes) csv = orderly_export (game, ORDERLY_OUTPUT_TABLE);
  g_autoptr (OrderlyImport) import = orderly_import_new ();
  g_autoptr (GError) error = NULL;
  g_autoptr (OrderlyGame) from_xml = orderly_files_parse_scenario (xml, "export.xml", &error);
  g_autoptr (OrderlyGame) from_csv = NULL;

  g_assert_no_error (error);
  assert_same_forces (from_xml, wanted, TRUE);

  /* An import gives a lone side an opponent. */
  if (orderly_game_get_first (game, &orderly_side_table)->next == NULL)
    return;
  if (orderly_import_add_bytes (import, csv, "export.csv", NULL, &error))
    from_csv = orderly_import_build (import, orderly_game_get_rules (game), NULL, NULL, &error);
  g_assert_no_error (error);
  assert_same_forces (from_csv, wanted, FALSE);
}

static const OrderlyThing *
find (OrderlySession *session, const char *word)
{
  g_autoptr (GError) error = NULL;
  const OrderlyThing *thing =
      orderly_names_find (orderly_session_get_game (session), ORDERLY_WANT_ANY, word, &error);

  g_assert_no_error (error);
  return thing;
}

void
expect_attribute (OrderlySession *session, const char *thing, const char *attribute,
                  const char *value)
{
  const OrderlyRecord *record = &find (session, thing)->record;
  g_autofree char *text =
      orderly_attribute_format (orderly_session_get_game (session), record,
                                orderly_table_find_field (record->table, attribute));

  g_assert_cmpstr (text, ==, value);
}

/* @names are those of what is directly under @thing, with commas between: elements, then units,
 * then the rest, but not objectives. */
void
expect_below (OrderlySession *session, const char *thing, const char *names)
{
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (orderly_session_get_game (session));
  const OrderlyThing *top = find (session, thing);
  g_autoptr (GString) found = g_string_new (NULL);

  orderly_extract_add (extract, top);
  for (guint i = 0; i < extract->things->len; i++)
    if (orderly_thing_get_parent (extract->things->pdata[i]) == top
        && ((const OrderlyRecord *)extract->things->pdata[i])->table != &orderly_objective_table)
      orderly_text_append (found, ", ", ((const OrderlyThing *)extract->things->pdata[i])->name);
  g_assert_cmpstr (found->str, ==, names);
}
