#include "orderly-bow-reference.h"

#include "orderly-bow-odds.h"

#include <glib/gi18n.h>

static const char *const turn_lines[] = {
  N_ ("Draw a token. Its side gives it to one unit that has not acted, or to a group of one class "
      "within 8″ of a commanding hero. Heroes and skirmishers join any group. The "
      "commander-in-chief's tokens serve his allies too."),
  N_ ("That token pays for the first attempt. Each later one takes another from the bag, and a "
      "double order one more."),
  N_ ("Three commands may succeed in a turn. Leaving rallies aside, the second and third each add "
      "a stress."),
  N_ ("A token may instead taunt an impetuous enemy into acting. Impetuous troops go for the "
      "closest enemy, and take no command tests."),
  N_ ("A unit in melee cannot act. If it has not yet acted, its side loses a token."),
  NULL,
};

static const char *const stress_lines[] = {
  N_ ("The enemy spends it, and each marker only once. Any number may go against a command test."),
  N_ ("One may go against any other test, or halve the unit's moves for the rest of the turn."),
  N_ ("A unit that passes a test to stand against fear takes a stress."),
  NULL,
};

static const char *const risks[ORDERLY_BOW_N_KINDS] = {
  [ORDERLY_BOW_MOVE] = N_ ("With an enemy within 12″"),
  [ORDERLY_BOW_OCCUPY] = N_ ("With an enemy within 8″"),
  [ORDERLY_BOW_CHARGE] = N_ ("If the enemy is not in front"),
  [ORDERLY_BOW_RALLY] = N_ ("Not of itself. It removes a stress"),
  [ORDERLY_BOW_REFORM] =
      N_ ("Always. Only over 12″ from the enemy, and for the whole turn unless drilled"),
  [ORDERLY_BOW_FORMATION] = N_ ("With an enemy within 12″, or with any stress"),
  [ORDERLY_BOW_SHOOT] = N_ ("If it must turn, or with any stress"),
};

static void
write_lines (GPtrArray *sections, const char *heading, const char *const *lines)
{
  OrderlySection *section = orderly_sections_add (sections, heading);

  for (; *lines != NULL; lines++)
    orderly_section_add_text (section, "%s", _ (*lines));
}

static void
write_risks (OrderlySection *section)
{
  for (int kind = 0; kind < ORDERLY_BOW_N_KINDS; kind++)
    orderly_section_add_row (section, orderly_choice_get_label (orderly_bow_kinds, kind),
                             _ (risks[kind]), NULL);
  orderly_section_add_text (
      section, _ ("Treacherous terrain makes any command risky. Above all of these, moving toward "
                  "a feared enemy is risky, and moving away from one within 8″ is simple."));
}

static void
write_modifiers (OrderlySection *section)
{
  orderly_section_add_text (section, _ ("Start from the lowest Will present. A double order makes "
                                        "it 6 for drilled troops and 5 for others."));
  for (int i = 0; i < ORDERLY_BOW_N_MODIFIERS; i++)
    {
      gboolean is_counted = i == ORDERLY_BOW_FOR_BROKEN_FRIENDS || i == ORDERLY_BOW_FOR_STRESS;
      g_autofree char *value =
          g_strdup_printf (is_counted ? _ ("%+d each") : "%+d", orderly_bow_modifier_values[i]);

      orderly_section_add_row (section, orderly_choice_get_label (orderly_bow_modifiers, i),
                               i == ORDERLY_BOW_FOR_ABILITIES ? _ ("As they say") : value, NULL);
    }
}

static void
write_chances (OrderlySection *section)
{
  section->has_headings = TRUE;
  orderly_section_add_row (section, _ ("Target"), _ ("Roll, and chance"), NULL);
  for (int target = ORDERLY_BOW_FACES; target >= -2; target--)
    {
      g_autofree char *number = g_strdup_printf ("%d", target);
      g_autofree char *roll = orderly_bow_target_describe (target);

      orderly_section_add_row (section, number, roll, NULL);
    }
}

void
orderly_bow_write_reference (const OrderlyGame *game, GPtrArray *sections)
{
  write_lines (sections, _ ("The turn"), turn_lines);
  write_risks (orderly_sections_add (sections, _ ("When a command is risky")));
  write_lines (sections, _ ("Stress"), stress_lines);
  write_modifiers (orderly_sections_add (sections, _ ("Command, break and fear tests")));
  write_chances (orderly_sections_add (sections, _ ("Chances")));
}
