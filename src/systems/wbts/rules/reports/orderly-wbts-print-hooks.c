#include "orderly-wbts-print-hooks.h"

#include "orderly-wbts-chance.h"
#include "orderly-wbts-map-sheet.h"
#include "orderly-wbts-summary.h"

#include <glib/gi18n.h>

static void
list_counters (const OrderlyReader *reader)
{
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    {
      g_autoptr (GArray) chits = orderly_wbts_list_chits (side);

      for (guint i = 0; chits != NULL && i < chits->len; i++)
        {
          int value = g_array_index (chits, int, i);
          g_autofree char *title = g_strdup_printf ("%d", value);

          orderly_reader_add_counter (reader, &side->thing, title,
                                      ngettext ("initiative", "initiatives", value), 1);
        }
    }
}

static void
write_sequence (GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, _ ("Sequence of play"));

  orderly_section_add_text (
      section,
      _ ("A strategic phase comes before every four turns. Only then can a leader take a vacant "
         "HQ, in his own hex. He can give it up at any time, and loses it by leaving its hex."));
  orderly_section_add_text (section,
                            _ ("Movement. Draw a chit, and spend each point on a leader, an HQ or "
                               "a unit on the map. When none is left, each other leader may roll "
                               "once: at or under his initiative activates him."));
  orderly_section_add_text (
      section,
      _ ("Combat. Each leader may roll once against his initiative to attack. An army leader who "
         "succeeds may instead pass the attack on, to corps leaders and leaders without an HQ."));
}

static void
write_command (GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, _ ("Who commands whom"));

  section->has_headings = TRUE;
  orderly_section_add_row (section, _ ("Leader"), _ ("Range"), _ ("May command"), NULL);
  orderly_section_add_row (
      section, _ ("Army"), _ ("1 hex"),
      _ ("All troops and trains; any leader but one of an army with as many stars or more"), NULL);
  orderly_section_add_row (section, _ ("Corps"), _ ("1 hex"), _ ("Infantry and supply trains"),
                           NULL);
  orderly_section_add_row (section, _ ("Cavalry corps"), _ ("1 hex"), _ ("All troops and trains"),
                           NULL);
  orderly_section_add_row (section, _ ("No HQ"), _ ("Own hex"), _ ("Infantry and cavalry"), NULL);
  orderly_section_add_text (
      section,
      _ ("An activated leader commands as many as his span, and his own HQ for nothing. "
         "His range is measured from where he was activated, and does not cross a barrier. "
         "Nothing is activated twice in a phase."));
}

static void
write_posts (GPtrArray *sections)
{
  OrderlySection *section = orderly_sections_add (sections, _ ("HQs and leaders"));

  orderly_section_add_text (
      section, _ ("A three-star leader of an army loses 1 from span and combat. At the head of a "
                  "cavalry corps, any but a cavalry leader loses 1 from all three ratings."));
  orderly_section_add_text (
      section,
      _ ("Cavalry joins the roster of a cavalry corps or an army, and infantry that of a corps or "
         "an army. An HQ without a leader moves only by a chit point, and never attacks."));
  orderly_section_add_text (
      section, _ ("A leader with no HQ, infantry or cavalry in his hex is lonely. He has 7 MP, "
                  "goes free by rail or water, and is captured if enemy troops enter his hex."));
  orderly_section_add_text (
      section,
      _ ("A supply train must be activated to move, embark or entrain, but not to unload."));
}

static void
write_reference (const OrderlyGame *game, GPtrArray *sections)
{
  g_autofree char *casualties = orderly_wbts_describe_casualties (game);
  int n_dice = orderly_wbts_scenario (game)->risk_dice;
  OrderlySection *section = NULL;

  write_sequence (sections);
  write_command (sections);
  write_posts (sections);

  section = orderly_sections_add (sections, _ ("Battles"));
  orderly_section_add_text (
      section, _ ("A leader who is activated to move may attack from the march, with his roster "
                  "and the troops that he has commanded. Defending leaders are always activated."));
  orderly_section_add_text (section, _ ("Each side may declare one leader's combat rating before "
                                        "the die is thrown. He then makes a risk roll."));
  if (*casualties != '\0')
    orderly_section_add_text (
        section, ngettext ("Risk roll, on %d die: %s.", "Risk roll, on %d dice: %s.", n_dice),
        n_dice, casualties);
}

static void
add_career (OrderlySection *section, const OrderlyWbtsElement *leader)
{
  const OrderlyWbtsCareer *career = &leader->career;

  orderly_section_add_row (section, leader->base.thing.name, NULL);
  orderly_section_add_cell (section, "%d", career->points);
  orderly_section_add_cell (section, _ ("%d of %d"), career->successes, career->rolls);
  orderly_section_add_cell (section, "%.1f", (double)career->chances / ORDERLY_WBTS_FACES);
  orderly_section_add_cell (section, "%d", career->commands);
  orderly_section_add_cell (section, "%d", career->attacks);
  orderly_section_add_cell (section, "%d", career->risks);
  orderly_section_add_cell (section, "%s",
                            orderly_choice_get_label (orderly_wbts_fates, leader->fate));
}

static void
write_debrief (const OrderlySurvey *survey, GPtrArray *sections)
{
  ORDERLY_FOR_EACH (OrderlyWbtsSide, side, survey->game, &orderly_side_table)
    {
      g_autofree char *heading = g_strdup_printf (_ ("The leaders of %s"), side->base.thing.name);
      OrderlySection *section = orderly_sections_add (sections, heading);

      section->has_headings = TRUE;
      section->is_wide = TRUE;
      orderly_section_add_row (section, _ ("Leader"), _ ("Points spent on him"), _ ("Rolls passed"),
                               _ ("Expected"), _ ("Commands given"), _ ("Attacks"),
                               _ ("Risk rolls"), _ ("Fate"), NULL);
      ORDERLY_WBTS_FOR_EACH_LEADER (leader, &side->base)
        add_career (section, orderly_wbts_element (leader));
      orderly_section_add_text (section, _ ("Points drawn: %d. Points left unspent: %d."),
                                side->points_drawn, side->points_lost);
    }
}

const OrderlyPrintHooks orderly_wbts_print_hooks = {
  .describe = orderly_wbts_describe,
  .fill_map = orderly_wbts_fill_map,
  .lacks_map = orderly_wbts_lacks_map,
  .list_counters = list_counters,
  .write_reference = write_reference,
  .write_debrief = write_debrief,
};
