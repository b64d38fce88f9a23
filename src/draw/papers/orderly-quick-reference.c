#include "orderly-quick-reference.h"

#include "orderly-attribute.h"
#include "orderly-flow.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

/* The page starts at this scale, and is set smaller a step at a time until it fits. */
#define LARGEST_SCALE 1.15
#define SHRINK 0.95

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

static void
add_band (OrderlyStrip *page, const GPtrArray *sections, gboolean is_wide)
{
  int n_columns = is_wide ? 1 : 2;
  g_autoptr (OrderlyFlow) flow = orderly_flow_new (
      page->context, (page->width - (n_columns - 1) * ORDERLY_FLOW_GUTTER) / n_columns);
  OrderlyStrip *band = NULL;

  for (guint i = 0; i < sections->len; i++)
    {
      const OrderlySection *section = sections->pdata[i];

      if (!section->is_wide != !is_wide)
        continue;
      orderly_flow_add_heading (flow, section->heading);
      orderly_flow_add_rows (flow, section);
    }
  if (flow->strips->len == 0)
    return;

  band = orderly_flow_take_columns (flow, n_columns, orderly_flow_get_height (flow) + 1);
  orderly_strip_add_strip (page, 0, page->height + 8, 1, band);
  page->height += band->height + 8;
}

static OrderlyStrip *
lay_out_page (const OrderlyStrip *frame, const OrderlyRules *rules, const GPtrArray *sections,
              double scale)
{
  static const OrderlyTextStyle style = { 15, .is_bold = TRUE };
  OrderlyStrip *page = orderly_strip_new (frame->context, frame->width / scale);

  page->height = orderly_strip_add_text (page, 0, 0, page->width, rules->name, &style);
  add_band (page, sections, FALSE);
  add_band (page, sections, TRUE);
  return page;
}

void
orderly_quick_reference_add (const OrderlyPrintContext *context)
{
  const OrderlyGame *game = context->survey->game;
  const OrderlyPrintHooks *print_hooks = orderly_print_hooks_get (game);
  g_autoptr (GPtrArray) sections = orderly_sections_new ();
  OrderlyStrip *frame = orderly_document_new_strip (context->document);
  OrderlyStrip *page = NULL;
  double scale = LARGEST_SCALE;

  write_house_rules (game, sections);
  if (print_hooks->write_reference != NULL)
    print_hooks->write_reference (game, sections);

  frame->height = orderly_document_get_page_room (context->document);
  page = lay_out_page (frame, orderly_game_get_rules (game), sections, scale);
  while (scale * page->height > frame->height)
    {
      scale *= SHRINK;
      orderly_strip_free (page);
      page = lay_out_page (frame, orderly_game_get_rules (game), sections, scale);
    }
  orderly_strip_add_strip (frame, 0, 0, scale, page);
  orderly_document_begin_section (context->document, context->reader);
  orderly_document_add (context->document, frame);
}
