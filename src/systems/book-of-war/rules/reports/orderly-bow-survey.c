#include "orderly-bow-survey.h"

#include "orderly-bow-bag.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_bow_phases[] = {
  [ORDERLY_BOW_DRAWING] = { "draw", N_ ("Draw") },
  [ORDERLY_BOW_GIVING] = { "activation", N_ ("Activation") },
  [ORDERLY_BOW_COMMANDING] = { "commands", N_ ("Commands") },
  [ORDERLY_BOW_ENDING] = { "end", N_ ("End of turn") },
  { NULL },
};

static const char *const steps[] = {
  [ORDERLY_BOW_DRAWING] = N_ ("Draw a token"),
  [ORDERLY_BOW_GIVING] = N_ ("Give it to a unit or group, or taunt"),
  [ORDERLY_BOW_COMMANDING] = N_ ("Give at most three commands"),
  [ORDERLY_BOW_ENDING] = N_ ("With the bag used up, end the turn"),
};

gboolean
orderly_bow_can_taunt (const OrderlySide *side, const OrderlyUnit *unit)
{
  return orderly_bow_can_act (unit) && orderly_bow_has_trait (unit, ORDERLY_BOW_IMPETUOUS)
         && orderly_bow_are_enemies (side, unit->side);
}

gboolean
orderly_bow_has_use_for_token (const OrderlyReader *reader, const OrderlySide *side)
{
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    if ((orderly_bow_token_serves (side, unit->side) ? orderly_bow_can_act (unit)
                                                     : orderly_bow_can_taunt (side, unit))
        && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, &unit->thing))
      return TRUE;
  return FALSE;
}

GPtrArray *
orderly_bow_list_waiting (const OrderlyReader *reader, const OrderlySide *side)
{
  GPtrArray *units = g_ptr_array_new ();

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    if (orderly_bow_can_act (unit) && orderly_reader_has_unit (reader, unit))
      g_ptr_array_add (units, (OrderlyUnit *)unit);
  return units;
}

OrderlyBowPhase
orderly_bow_get_phase (const OrderlyGame *game)
{
  if (orderly_bow_get_first_active (game) != NULL)
    return ORDERLY_BOW_COMMANDING;
  if (orderly_bow_scenario (game)->drawn != NULL)
    return ORDERLY_BOW_GIVING;
  if (orderly_bow_count_bag (game) > 0)
    return ORDERLY_BOW_DRAWING;
  return orderly_forces_get_first_unit (game) != NULL ? ORDERLY_BOW_ENDING : ORDERLY_BOW_DRAWING;
}

static void
list_steps (OrderlySurvey *survey)
{
  OrderlyBowPhase now = orderly_bow_get_phase (survey->game);

  for (OrderlyBowPhase phase = 0; phase < G_N_ELEMENTS (steps); phase++)
    {
      OrderlyTone tone = phase < now ? ORDERLY_TONE_GOOD : ORDERLY_TONE_PLAIN;

      orderly_notices_add (survey->steps, ORDERLY_KNOWN_TO_EVERYONE,
                           phase == now ? ORDERLY_TONE_NEWS : tone, NULL, "%s", _ (steps[phase]));
    }
}

static void
remind_of_token (OrderlySurvey *survey, const OrderlySide *side)
{
  if (orderly_bow_has_use_for_token (ORDERLY_UMPIRE (survey), side))
    return;
  orderly_notices_add (
      survey->due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_WARNING, NULL,
      _ ("%s has no unit left to act and none to taunt, so this token will be lost"),
      side->thing.name);
}

static void
remind_of_fear (OrderlySurvey *survey, const OrderlySide *side)
{
  g_autoptr (GPtrArray) feared = g_ptr_array_new ();
  g_autofree char *names = NULL;

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    if (orderly_bow_has_trait (unit, ORDERLY_BOW_FEAR) && !orderly_bow_is_destroyed (unit)
        && orderly_bow_are_enemies (side, unit->side))
      g_ptr_array_add (feared, (OrderlyUnit *)unit);
  if (feared->len == 0)
    return;

  names = orderly_bow_group_name (feared);
  orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_UMPIRE, ORDERLY_TONE_PLAIN, NULL,
                       _ ("Fear makes it risky to move closer to: %s"), names);
}

static void
remind_of_activation (OrderlySurvey *survey, const GPtrArray *group)
{
  const OrderlyUnit *first = group->pdata[0];

  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, group)
    if (orderly_bow_has_trait (unit, ORDERLY_BOW_IMPETUOUS))
      orderly_notices_add (
          survey->due, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_NEWS, &unit->thing,
          _ ("%s is impetuous: it must move at, charge or shoot the closest enemy"),
          unit->thing.name);
  if (!orderly_bow_group_has_trait (group, ORDERLY_BOW_IMPETUOUS))
    remind_of_fear (survey, first->side);
}

static void
remind_of_side (OrderlySurvey *survey, const OrderlySide *side)
{
  int n_tokens =
      orderly_bow_side (side)->bag + (orderly_bow_scenario (survey->game)->drawn == side ? 1 : 0);
  int n_waiting = 0;

  ORDERLY_FOR_EACH_UNIT_OF (unit, side)
    n_waiting += orderly_bow_can_act (unit);
  if (n_waiting > 0)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE,
                         n_tokens < n_waiting ? ORDERLY_TONE_WARNING : ORDERLY_TONE_PLAIN,
                         &side->thing,
                         ngettext ("%s has %d unit yet to act. Tokens left: %d",
                                   "%s has %d units yet to act. Tokens left: %d", n_waiting),
                         side->thing.name, n_waiting, n_tokens);
}

static void
remind_of_unit (OrderlySurvey *survey, const OrderlyUnit *unit)
{
  const OrderlyBowUnit *own = orderly_bow_unit (unit);

  if (own->is_broken)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_DANGER, &unit->thing,
                         _ ("%s is broken: it may only reform, over 12″ from the enemy"),
                         unit->thing.name);
  if (own->in_melee)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_EVERYONE, ORDERLY_TONE_WARNING, &unit->thing,
                         _ ("%s is in melee: unless that is cleared, it costs a token next turn"),
                         unit->thing.name);
  if (own->stress > 0)
    orderly_notices_add (survey->due, ORDERLY_KNOWN_TO_SIDE, ORDERLY_TONE_PLAIN, &unit->thing,
                         _ ("%s has %d stress for the enemy to spend"), unit->thing.name,
                         own->stress);
}

void
orderly_bow_fill_survey (OrderlySurvey *survey, OrderlyGame *game)
{
  const OrderlySide *drawn = orderly_bow_scenario (game)->drawn;
  g_autoptr (GPtrArray) group = orderly_bow_list_active (game);
  int n_tokens = orderly_bow_count_bag (game);

  survey->progress = g_strdup_printf (
      ngettext ("%d token in the bag", "%d tokens in the bag", n_tokens), n_tokens);
  survey->next_label = _ ("End Turn");
  list_steps (survey);

  if (drawn != NULL)
    remind_of_token (survey, drawn);
  if (group->len > 0)
    remind_of_activation (survey, group);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    remind_of_side (survey, side);
  ORDERLY_FOR_EACH_UNIT (unit, game)
    remind_of_unit (survey, unit);
}

/* A class is free text, so the symbol goes by the words in it. */
static OrderlyArm
guess_arm (const OrderlyBowUnit *unit)
{
  static const struct
  {
    const char *word;
    OrderlyArm arm;
  } arms[] = {
    { "cavalry", ORDERLY_ARM_CAVALRY },   { "horse", ORDERLY_ARM_CAVALRY },
    { "chariot", ORDERLY_ARM_CAVALRY },   { "artillery", ORDERLY_ARM_ARTILLERY },
    { "machine", ORDERLY_ARM_ARTILLERY }, { "monster", ORDERLY_ARM_ARMOUR },
    { "armour", ORDERLY_ARM_ARMOUR },     { "fly", ORDERLY_ARM_AIR },
  };
  g_autofree char *words = NULL;

  if (unit->troop_class == NULL)
    return ORDERLY_ARM_NONE;
  words = orderly_text_fold (unit->troop_class);
  for (gsize i = 0; i < G_N_ELEMENTS (arms); i++)
    if (strstr (words, arms[i].word) != NULL)
      return arms[i].arm;
  return ORDERLY_ARM_INFANTRY;
}

void
orderly_bow_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                       OrderlySummary *summary)
{
  const OrderlyBowUnit *unit = orderly_bow_unit (orderly_thing_as_unit (thing));

  if (unit == NULL)
    return;

  summary->symbol.arm = guess_arm (unit);
  summary->symbol.is_headquarters = orderly_bow_has_trait (&unit->base, ORDERLY_BOW_HERO);
  summary->is_destroyed = orderly_bow_is_destroyed (&unit->base);
  if (summary->is_destroyed)
    orderly_summary_add_badge (summary, _ ("Destroyed"), ORDERLY_TONE_DANGER);
  if (unit->activity == ORDERLY_BOW_ACTIVE)
    orderly_summary_add_sign (summary, _ ("Active"), "▶", ORDERLY_TONE_NEWS);
  if (unit->is_broken)
    orderly_summary_add_badge (summary, _ ("Broken"), ORDERLY_TONE_DANGER);
  if (unit->in_melee)
    orderly_summary_add_badge (summary, _ ("Melee"), ORDERLY_TONE_WARNING);
  if (unit->is_slowed)
    orderly_summary_add_sign (summary, _ ("Slowed"), "½", ORDERLY_TONE_WARNING);
  if (unit->stress > 0)
    {
      /* A badge does not own its words, and there are only so many of these. */
      g_autofree char *label = g_strdup_printf (_ ("Stress %d"), unit->stress);

      orderly_summary_add_badge (summary, g_intern_string (label), ORDERLY_TONE_WARNING);
    }
  if (unit->activity == ORDERLY_BOW_ACTED)
    orderly_summary_add_sign (summary, _ ("Has acted"), "✓", ORDERLY_TONE_GOOD);
}
