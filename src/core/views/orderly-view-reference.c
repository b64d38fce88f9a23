/* The quick reference, which is the same for every reader. */

#include "orderly-attribute.h"
#include "orderly-scenario.h"
#include "orderly-view-parts.h"

#include <glib/gi18n.h>

/* Most of the core's own attributes are no rules, and the description and the seed are secret.
 * Text that needs tidying is in a notation, which the rule system puts in words elsewhere. */
static gboolean
is_rule (const OrderlyField *field)
{
  if (orderly_table_find_field (&orderly_scenario_table, field->name) != NULL)
    return field->offset == offsetof (OrderlyScenario, scale)
           || field->offset == offsetof (OrderlyScenario, turn_minutes);
  return (field->flags & ORDERLY_FIELD_PROSE) == 0 && field->type != ORDERLY_FIELD_REFERENCE
         && field->type != ORDERLY_FIELD_LIST && field->tidy == NULL;
}

static char *
describe_value (const OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field)
{
  OrderlyValue value = orderly_field_read (field, record);

  if (field->type == ORDERLY_FIELD_FLAG)
    return g_strdup (value.number ? _ ("Yes") : _ ("No"));
  if (field->type == ORDERLY_FIELD_CHOICE)
    return g_strdup (orderly_choice_get_label (field->choices, value.number));
  return orderly_attribute_format (game, record, field);
}

/* Each attribute that differs from what a scenario gets by leaving it out. */
static void
write_house_rules (const OrderlyGame *game, GPtrArray *sections)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  const OrderlyRecord *own = &orderly_game_get_scenario (game)->record;
  g_autoptr (OrderlyGame) blank = orderly_game_new (rules);
  const OrderlyRecord *usual = orderly_attribute_insert_record (blank, own->table);
  OrderlySection *section = orderly_sections_add (sections, _ ("House rules and conditions"));

  section->has_headings = TRUE;
  orderly_section_add_row (section, "", _ ("Here"), _ ("Usually"), NULL);
  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, own->table)
    {
      g_autofree char *here = is_rule (field) ? describe_value (game, own, field) : NULL;
      g_autofree char *elsewhere = here != NULL ? describe_value (blank, usual, field) : NULL;

      if (g_strcmp0 (here, elsewhere) != 0)
        orderly_section_add_row (section, _ (field->label), here, elsewhere, NULL);
    }
  if (section->rows->len == 1)
    {
      g_ptr_array_set_size (section->rows, 0);
      orderly_section_add_text (section, "%s", _ ("None. This scenario uses the usual figures."));
    }
}

void
orderly_view_add_reference (const OrderlyReader *reader)
{
  write_house_rules (reader->game, reader->view->reference);
  if (orderly_reader_get_hooks (reader)->write_reference != NULL)
    orderly_reader_get_hooks (reader)->write_reference (reader->game, reader->view->reference);
}
