#include "orderly-print.h"

#include "orderly-command.h"
#include "orderly-labels.h"
#include "orderly-plain.h"
#include "orderly-progress.h"
#include "orderly-registry.h"
#include "orderly-rules.h"
#include "orderly-view-builder.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define SUMMARY_COLUMN 40

static void
write_output (const char *text)
{
  orderly_progress_hide ();
  fputs (text, stdout);
}

static void
write_error (const char *text)
{
  orderly_progress_hide ();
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

void
orderly_print_outcome (const OrderlyOutcome *outcome)
{
  for (guint i = 0; i < outcome->lines->len; i++)
    g_print ("%s\n", (const char *)outcome->lines->pdata[i]);
  if (outcome->warning != NULL)
    g_print ("%s\n", outcome->warning);
}

void
orderly_print_status (const OrderlySurvey *survey, const OrderlyAudience *audience)
{
  g_autoptr (OrderlyView) view = orderly_view_new (survey, audience, ORDERLY_PLAIN_PARTS, NULL);
  g_autofree char *text = orderly_plain_write_status (view);

  g_print ("%s", text);
}

void
orderly_print_log (const OrderlyGame *game, const GPtrArray *steps)
{
  OrderlyEvent previous = { 0 };

  if (steps->len == 0)
    g_print ("%s\n", _ ("Nothing has happened yet"));

  ORDERLY_FOR_EACH_IN (OrderlyStep, step, steps)
    {
      g_autoptr (GPtrArray) events = orderly_events_fold (step->events);
      g_autofree char *mark = g_strdup_printf (
          step->retracted_by != 0 ? _ ("step %d, retracted") : _ ("step %d"), step->number);

      ORDERLY_FOR_EACH_IN (OrderlyEvent, event, events)
        {
          g_autofree char *heading =
              orderly_game_get_rules (game)->describe_turn (game, event->turn, event->side);
          g_autofree char *text =
              orderly_labels_name_side (event->unit, orderly_event_describe (game, event));

          if (previous.turn != event->turn || previous.side != event->side)
            g_print ("%s%s\n", previous.type != NULL ? "\n" : "", heading);
          if (!event->type->opens_turn)
            g_print ("  %s  [%s]\n", text, mark);
          previous = *event;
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
      ORDERLY_FOR_EACH_IN (OrderlyVerb, verb, verbs)
        {
          g_autofree char *usage = orderly_verb_format_usage (verb);
          gboolean is_long = orderly_plain_measure (usage) > SUMMARY_COLUMN - 4;

          if (is_long)
            g_string_append_printf (text, "  %s\n", usage);
          orderly_plain_add_pair (text, 2, is_long ? "" : usage, SUMMARY_COLUMN, _ (verb->summary));
        }
    }
  return g_string_free (text, FALSE);
}
