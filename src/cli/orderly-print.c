#include "orderly-print.h"

#include "orderly-command.h"
#include "orderly-registry.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define STATE_COLUMN 44
#define SUMMARY_COLUMN 40

static void
write_output (const char *text)
{
  fputs (text, stdout);
}

static void
write_error (const char *text)
{
  fputs (text, stderr);
}

/* GLib would turn names into question marks in the C locale, where scripts often run. */
void
orderly_print_init (void)
{
  g_set_print_handler (write_output);
  g_set_printerr_handler (write_error);
}

void
orderly_print_error (const GError *error)
{
  g_autofree char *message = g_utf8_make_valid (error->message, -1);

  fflush (stdout);
  g_printerr ("%s\n", message);
  if (g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED))
    g_printerr ("%s\n", _ ("To do it anyway, put “force” before the command."));
}

static int
measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      width += g_unichar_iswide (c) ? 2 : !g_unichar_iszerowidth (c);
    }
  return width;
}

static char *
format_pair (int indent, const char *left, int column, const char *right)
{
  int padding = *right != '\0' ? MAX (2, column - indent - measure (left)) : 0;

  return g_strdup_printf ("%*s%s%*s%s\n", indent, "", left, padding, "", right);
}

/* One line, with @right beginning at @column if there is room. */
void
orderly_print_pair (int indent, const char *left, int column, const char *right)
{
  g_autofree char *line = format_pair (indent, left, column, right);

  g_print ("%s", line);
}

void
orderly_print_outcome (const OrderlyOutcome *outcome)
{
  for (guint i = 0; i < outcome->lines->len; i++)
    g_print ("%s\n", (const char *)outcome->lines->pdata[i]);
}

static void
print_thing (const OrderlySurvey *survey, const OrderlyThing *thing, int indent)
{
  OrderlySummary summary = orderly_survey_summarize (survey, thing);
  g_autofree char *badges = orderly_summary_join_badges (&summary);
  gboolean is_unit = orderly_thing_as_unit (thing) != NULL;
  g_autofree char *name =
      g_strdup_printf ("%s%s [%s]", is_unit ? "" : "· ", thing->name, thing->id);

  /* Only exceptions are worth an element's line. */
  if (is_unit || summary.n_badges > 0)
    orderly_print_pair (indent, name, STATE_COLUMN, badges);
}

static void
print_forces (const OrderlySurvey *survey, const OrderlyAudience *audience)
{
  const OrderlySide *side = NULL;

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    {
      if (!orderly_audience_has_unit (audience, unit))
        continue;

      if (unit->side != side)
        g_print ("\n%s [%s]\n", unit->side->thing.name, unit->side->thing.id);
      side = unit->side;
      print_thing (survey, &unit->thing, 2 + 2 * unit->depth);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        print_thing (survey, &element->thing, 4 + 2 * unit->depth);
    }
}

static void
print_notices (const char *heading, const GArray *notices, const OrderlyAudience *audience,
               gboolean names_players)
{
  for (guint i = 0; i < notices->len; i++)
    {
      const OrderlyNotice *notice = &g_array_index (notices, OrderlyNotice, i);

      if (!orderly_audience_has_notice (audience, notice))
        continue;

      if (heading != NULL)
        g_print ("\n%s\n", heading);
      heading = NULL;
      if (names_players)
        g_print ("  %s — %s\n", orderly_notice_get_player (notice), notice->text);
      else
        g_print ("  %s\n", notice->text);
    }
}

void
orderly_print_status (const OrderlySurvey *survey, const OrderlyAudience *audience)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (survey->game);
  g_autofree char *clock = orderly_clock_describe (survey->game);

  g_print ("%s\n%s", scenario->title, clock);
  if (audience->side == NULL || audience->side == scenario->side)
    g_print (" · %s", survey->progress);
  g_print ("\n");

  print_forces (survey, audience);
  print_notices (_ ("Messages under way"), survey->traffic, audience, FALSE);
  print_notices (_ ("Tell the players"), survey->news, audience, TRUE);
  print_notices (_ ("This phase"), survey->steps, audience, FALSE);
  print_notices (_ (orderly_game_get_rules (survey->game)->due_title), survey->due, audience,
                 FALSE);
}

void
orderly_print_log (const OrderlyGame *game, const GPtrArray *steps)
{
  const OrderlyEvent *previous = NULL;

  if (steps->len == 0)
    g_print ("%s\n", _ ("Nothing has happened yet"));

  for (guint i = 0; i < steps->len; i++)
    {
      const OrderlyStep *step = steps->pdata[i];

      for (guint j = 0; j < step->events->len; j++)
        {
          const OrderlyEvent *event = step->events->pdata[j];
          g_autofree char *heading =
              orderly_game_get_rules (game)->describe_turn (game, event->turn, event->side);
          g_autofree char *text = orderly_event_describe (game, event);

          if (previous == NULL || previous->turn != event->turn || previous->side != event->side)
            g_print ("%s%s\n", previous != NULL ? "\n" : "", heading);
          if (!event->type->opens_turn)
            g_print ("  %s\n", text);
          previous = event;
        }
    }
}

/* Those of @rules, or of every rule system if that is NULL. */
char *
orderly_print_describe_commands (const OrderlyRules *rules)
{
  GString *text = g_string_new (NULL);

  for (const OrderlyRules *const *each = orderly_registry_list (); *each != NULL; each++)
    {
      g_autoptr (GPtrArray) verbs = NULL;

      if (rules != NULL && rules != *each)
        continue;

      verbs = orderly_command_list_verbs (*each);
      g_string_append_printf (text, _ ("Commands of %s:"), (*each)->name);
      g_string_append_c (text, '\n');
      for (guint i = 0; i < verbs->len; i++)
        {
          const OrderlyVerb *verb = verbs->pdata[i];
          g_autofree char *usage = orderly_command_format_usage (verb);
          gboolean is_long = measure (usage) > SUMMARY_COLUMN - 4;
          g_autofree char *line =
              format_pair (2, is_long ? "" : usage, SUMMARY_COLUMN, _ (verb->summary));

          if (is_long)
            g_string_append_printf (text, "  %s\n", usage);
          g_string_append (text, line);
        }
    }
  return g_string_free (text, FALSE);
}
