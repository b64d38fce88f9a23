/* The field tables of every rule system describe their structs truly. */

#include "orderly-attribute.h"
#include "orderly-registry.h"
#include "test-game.h"

static void
check_field (const OrderlyTable *table, const OrderlyField *field)
{
  gsize end = field->offset + orderly_field_get_size (field);
  gboolean has_choices = field->type == ORDERLY_FIELD_CHOICE || field->type == ORDERLY_FIELD_SET;
  gboolean has_target = field->type == ORDERLY_FIELD_REFERENCE || field->type == ORDERLY_FIELD_LIST;

  g_assert_true (orderly_table_find_field (table, field->name) == field);
  g_assert_cmpint (field->choices != NULL, ==, has_choices);
  g_assert_cmpint (field->target != NULL, ==, has_target);
  if (field->type == ORDERLY_FIELD_LIST)
    return;

  g_assert_cmpuint (field->offset, >=, sizeof (OrderlyRecord));
  g_assert_cmpuint (end, <=, table->size);
  g_assert_cmpuint (field->offset % MIN (orderly_field_get_size (field), sizeof (void *)), ==, 0);
  ORDERLY_FOR_EACH_FIELD (other, table)
    if (other != field && other->type != ORDERLY_FIELD_LIST)
      g_assert_false (other->offset >= field->offset && other->offset < end);
}

/* Between its fields there is nothing but padding, so no member has been left out. A table that
 * the forces index has members that are worked out instead. */
static void
check_nothing_is_left_out (const OrderlyTable *table)
{
  gsize covered = table->base != NULL ? table->base->size : sizeof (OrderlyRecord);

  for (guint i = 0; i < table->n_fields; i++)
    covered += orderly_field_get_size (&table->fields[i]);
  for (guint i = 0; i < table->n_fields; i++)
    {
      gsize end = table->fields[i].offset + orderly_field_get_size (&table->fields[i]);
      gboolean is_followed = FALSE;

      ORDERLY_FOR_EACH_FIELD (other, table)
        is_followed |= other->offset == end;
      if (!is_followed)
        covered += end % sizeof (void *);
    }
  if (table != &orderly_side_table && table != &orderly_element_table
      && table != &orderly_unit_table)
    g_assert_cmpuint (covered, ==, table->size);
}

static void
test_fields_fit_their_structs (void)
{
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    for (const OrderlyTable *const *table = (*rules)->tables; *table != NULL; table++)
      {
        ORDERLY_FOR_EACH_FIELD (field, *table)
          check_field (*table, field);
        check_nothing_is_left_out (*table);
      }
}

static void
test_event_codes_are_unique (void)
{
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      for (const OrderlyEventType *type = (*rules)->events; type->code != NULL; type++)
        g_assert_true (orderly_event_find_type (*rules, type->code) == type);
      for (const OrderlyEventType *type = orderly_core_events; type->code != NULL; type++)
        g_assert_true (orderly_event_find_type (*rules, type->code) == type);
    }
}

/* The editor shows each attribute as text, and takes the same text back. */
static void
test_attributes_read_back (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");
  OrderlyGame *game = (OrderlyGame *)orderly_session_get_game (session);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  play (session, "place a1 -1.25,7in", "set tanks supports=a gap=3.3in", "set a1 traits=foo,hmg",
        NULL);
  before = dump_game (game);
  for (const OrderlyTable *const *table = orderly_game_get_rules (game)->tables; *table; table++)
    ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
      ORDERLY_FOR_EACH_FIELD (field, *table)
        if (orderly_rules_has_attribute (orderly_game_get_rules (game), field))
          {
            g_autofree char *text = orderly_attribute_format (game, record, field);

            g_assert_true (orderly_attribute_assign (game, record, field, text, NULL));
          }
  after = dump_game (game);
  assert_same_lines (after, before);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/tables/fields-fit-their-structs", test_fields_fit_their_structs);
  g_test_add_func ("/tables/event-codes-are-unique", test_event_codes_are_unique);
  g_test_add_func ("/tables/attributes-read-back", test_attributes_read_back);
  return g_test_run ();
}
