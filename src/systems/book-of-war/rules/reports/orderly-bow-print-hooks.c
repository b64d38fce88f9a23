#include "orderly-bow-print-hooks.h"

#include "orderly-bow-bag.h"
#include "orderly-bow-odds.h"
#include "orderly-bow-reference.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

enum
{
  NAME,
  PROFILE,
  WILL,
  TRAITS,
  STATE,
  MODELS,
  STRESS,
  COMMANDS,
  N_COLUMNS,
};

static const OrderlyColumn columns[N_COLUMNS] = {
  [NAME] = { N_ ("Unit"), ORDERLY_COLUMN_TEXT, 20 },
  [PROFILE] = { N_ ("Speed / Might / Toughness / Wounds"), ORDERLY_COLUMN_TEXT, 16 },
  [WILL] = { N_ ("Will"), ORDERLY_COLUMN_TEXT, 6 },
  [TRAITS] = { N_ ("Class and traits"), ORDERLY_COLUMN_TEXT, 20 },
  [STATE] = { N_ ("State"), ORDERLY_COLUMN_TEXT, 13 },
  [MODELS] = { N_ ("Models"), ORDERLY_COLUMN_TALLY, 13 },
  [STRESS] = { N_ ("Stress"), ORDERLY_COLUMN_BOX, 9 },
  [COMMANDS] = { N_ ("Commands"), ORDERLY_COLUMN_BOX, 12 },
};

static char *
format_number (int number)
{
  return g_strdup_printf ("%d", number);
}

static char *
describe_traits (const OrderlyUnit *unit)
{
  GString *words = g_string_new (orderly_bow_unit (unit)->troop_class);

  for (int trait = 0; orderly_bow_traits[trait].id != NULL; trait++)
    if (orderly_bow_has_trait (unit, trait))
      orderly_text_append (words, ", ", orderly_choice_get_label (orderly_bow_traits, trait));
  if (orderly_bow_get_rating (unit) > 0)
    orderly_text_append_printf (words, ", ", _ ("Command %d"), orderly_bow_get_rating (unit));
  if (orderly_bow_unit (unit)->abilities != NULL)
    orderly_text_append (words, ", ", orderly_bow_unit (unit)->abilities);
  return g_string_free (words, FALSE);
}

/* NULL if it has none. */
static char *
describe_profile (const OrderlyBowUnit *unit)
{
  const int figures[] = { unit->speed, unit->might, unit->toughness, unit->wounds };
  g_autoptr (GString) text = g_string_new (NULL);
  gboolean has_any = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      g_autofree char *figure = format_number (figures[i]);

      orderly_text_append (text, " / ", figures[i] > 0 ? figure : "–");
      has_any |= figures[i] > 0;
    }
  return has_any ? g_strdup (text->str) : NULL;
}

static void
append_figure (GString *text, const char *label, int figure)
{
  if (figure > 0)
    orderly_text_append_printf (text, " · ", "%s %d", label, figure);
}

/* Its profile, in one line. */
char *
orderly_bow_describe_unit (const OrderlyUnit *unit)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);
  GString *text = g_string_new (NULL);
  g_autofree char *traits = describe_traits (unit);

  g_string_printf (text, _ ("Will %d"), own->will);
  append_figure (text, _ ("Speed"), own->speed);
  append_figure (text, _ ("Might"), own->might);
  append_figure (text, _ ("Toughness"), own->toughness);
  append_figure (text, _ ("Wounds"), own->wounds);
  if (own->models > 1 && own->n_lost > 0)
    orderly_text_append_printf (text, " · ", _ ("%d of %d models left"),
                                MAX (0, own->models - own->n_lost), own->models);
  else if (own->models > 1)
    orderly_text_append_printf (text, " · ", ngettext ("%d model", "%d models", own->models),
                                own->models);
  if (*traits != '\0')
    orderly_text_append (text, " · ", traits);
  return g_string_free (text, FALSE);
}

static const char *
describe_last_combat (const OrderlyBowUnit *unit)
{
  if (unit->last_combat == ORDERLY_BOW_UNFOUGHT)
    return NULL;
  return unit->last_combat == ORDERLY_BOW_VICTORY ? _ ("Won last turn") : _ ("Lost last turn");
}

/* What neither its profile nor its badges say. */
static char *
describe_turn (const OrderlyBowUnit *unit)
{
  GString *words = g_string_new (describe_last_combat (unit));

  if (unit->n_lost > 0 && orderly_bow_get_strength (&unit->base) == 0)
    orderly_text_append_printf (words, " · ", _ ("%d lost"), unit->n_lost);
  append_figure (words, _ ("Commands"), unit->n_commands);
  return g_string_free (words, FALSE);
}

static char *
describe_state (const OrderlyBowUnit *unit)
{
  GString *words = g_string_new (NULL);

  if (orderly_bow_is_destroyed (&unit->base))
    g_string_assign (words, _ ("Destroyed"));
  else if (unit->n_lost > 0)
    g_string_printf (words, _ ("%d lost"), unit->n_lost);
  if (unit->last_combat != ORDERLY_BOW_UNFOUGHT)
    orderly_text_append (words, ", ", describe_last_combat (unit));
  if (unit->is_slowed)
    orderly_text_append (words, ", ", _ ("Slowed"));
  if (unit->is_broken)
    orderly_text_append (words, ", ", _ ("Broken"));
  if (unit->in_melee)
    orderly_text_append (words, ", ", _ ("In melee"));
  if (unit->activity != ORDERLY_BOW_WAITING && !unit->in_melee)
    orderly_text_append (words, ", ",
                         orderly_choice_get_label (orderly_bow_activities, unit->activity));
  return g_string_free (words, FALSE);
}

static void
add_row (OrderlySheetDraft *draft, const OrderlyBowUnit *unit)
{
  OrderlySheetRow *row = orderly_sheet_draft_add_row (draft, &unit->base.thing);

  row->cells[PROFILE] = describe_profile (unit);
  row->cells[WILL] = format_number (unit->will);
  row->cells[TRAITS] = describe_traits (&unit->base);
  row->cells[STATE] = describe_state (unit);
  row->cells[STRESS] = unit->stress > 0 ? format_number (unit->stress) : NULL;
  row->cells[COMMANDS] = unit->n_commands > 0 ? format_number (unit->n_commands) : NULL;
  row->remark = describe_turn (unit);
  row->tally = MAX (0, unit->models - unit->n_lost);
}

/* Every unit is a row, so the sheet is a side's. */
void
orderly_bow_fill_sheet (OrderlySheetDraft *draft)
{
  const OrderlyBowSide *side = orderly_bow_side (draft->side);
  g_autofree char *tokens = format_number (orderly_bow_count_tokens (draft->side));
  g_autofree char *bag = format_number (side->bag);

  orderly_sheet_add_fact (
      draft->sheet, _ ("General"),
      orderly_thing_get_label ((const OrderlyThing *)orderly_bow_get_general (draft->side)), FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Ally of"),
                          orderly_thing_get_label ((const OrderlyThing *)side->ally_of), FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("Tokens a turn"), tokens, FALSE);
  orderly_sheet_add_fact (draft->sheet, _ ("In the bag"), bag, FALSE);

  draft->sheet->columns = columns;
  draft->sheet->n_columns = N_COLUMNS;
  for (guint i = 0; i < draft->members->len; i++)
    add_row (draft, draft->members->pdata[i]);
}

static gboolean
is_row (const OrderlyUnit *unit)
{
  return TRUE;
}

static char *
describe (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  return unit != NULL ? orderly_bow_describe_unit (unit) : NULL;
}

/* Each side's tokens for the bag, and two stress markers a unit: a turn's worth of three commands.
 */
static void
list_counters (const OrderlyReader *reader)
{
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    {
      int n_tokens = MAX (orderly_bow_count_tokens (side), orderly_bow_side (side)->bag);
      int n_markers =
          orderly_bow_take_tally (reader->game, side).n_units * (ORDERLY_BOW_COMMANDS_A_TURN - 1);

      orderly_reader_add_counter (reader, &side->thing, _ ("Order"), NULL, n_tokens);
      orderly_reader_add_counter (reader, &side->thing, _ ("Stress"), NULL, n_markers);
    }
}

static void
add_tally (OrderlySection *section, const OrderlyBowTally *tally)
{
  g_autofree char *turn = format_number (tally->turn);

  orderly_section_add_row (section, turn, tally->side->thing.name, NULL);
  orderly_section_add_cell (section, "%d", tally->dealt);
  orderly_section_add_cell (section, "%d", tally->unused);
  orderly_section_add_cell (section, _ ("%d of %d"), tally->n_acted, tally->n_units);
  orderly_section_add_cell (section, "%d", tally->stress);
}

static void
debrief_turns (const OrderlyGame *game, GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, _ ("The bag, turn by turn"));

  section->has_headings = section->is_wide = TRUE;
  orderly_section_add_row (section, _ ("Turn"), _ ("Side"), _ ("Tokens"), _ ("Left in the bag"),
                           _ ("Units that acted"), _ ("Stress at the end"), NULL);
  ORDERLY_FOR_EACH (OrderlyBowTally, tally, game, &orderly_bow_tally_table)
    add_tally (section, tally);

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      OrderlyBowTally now = orderly_bow_take_tally (game, side);

      if (orderly_bow_scenario (game)->n_draws > 0 || now.turn == 1)
        add_tally (section, &now);
    }
}

static void
add_record (OrderlySection *section, const OrderlyBowUnit *unit)
{
  g_autofree char *obeyed = format_number (unit->n_obeyed);
  g_autofree char *passed = g_strdup_printf (_ ("%d of %d"), unit->n_passed, unit->n_tests);
  g_autofree char *expected = g_strdup_printf ("%.1f", (double)unit->chances / ORDERLY_BOW_THROWS);
  g_autofree char *stress = format_number (unit->stress);
  g_autofree char *state = describe_state (unit);

  orderly_section_add_row (section, unit->base.thing.name, obeyed, unit->n_tests > 0 ? passed : "–",
                           unit->n_tests > 0 ? expected : "–", stress,
                           unit->base.thing.removed ? _ ("Removed") : state, NULL);
}

/* The units that have been removed are part of the story too. */
static void
debrief_side (const OrderlyGame *game, const OrderlySide *side, GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, side->thing.name);

  section->has_headings = section->is_wide = TRUE;
  orderly_section_add_row (section, _ ("Unit"), _ ("Commands obeyed"), _ ("Tests passed"),
                           _ ("Passes to expect"), _ ("Stress"), _ ("State"), NULL);
  ORDERLY_FOR_EACH (OrderlyBowUnit, unit, game, &orderly_unit_table)
    if (unit->base.side == side)
      add_record (section, unit);
}

static void
write_debrief (const OrderlySurvey *survey, GPtrArray *sections)
{
  debrief_turns (survey->game, sections);
  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    debrief_side (survey->game, side, sections);
}

const OrderlyPrintHooks orderly_bow_print_hooks = {
  .is_row = is_row,
  .describe = describe,
  .list_counters = list_counters,
  .write_reference = orderly_bow_write_reference,
  .write_debrief = write_debrief,
};
