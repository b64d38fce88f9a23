#include "orderly-mc-explain.h"

#include "orderly-mc-onward.h"
#include "orderly-mc-situation-report.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define say(text, ...) orderly_text_append_printf (text, " ", __VA_ARGS__)

static void
say_route (GString *text, const OrderlyMcForecast *forecast)
{
  g_autoptr (GString) route = g_string_new (orderly_unit_get_label (forecast->message->from));
  guint n_hops = forecast->n_hops;

  for (guint i = 0; i < n_hops; i++)
    orderly_text_append (route, " → ", orderly_unit_get_label (forecast->hops[i].unit));

  if (n_hops > 0)
    say (text, ngettext ("%s: %u hop (§66).", "%s: %u hops (§66).", n_hops), route->str, n_hops);
  else if (forecast->outcome.arrived > 0)
    say (text, _ ("%s: its own station, so no hop (§65)."), route->str);
}

static void
say_hop (GString *text, const OrderlyGame *game, const OrderlyUnit *from, const OrderlyMcHop *hop)
{
  const char *to = orderly_unit_get_label (hop->unit);

  if (hop->means == ORDERLY_MC_BY_COURIER)
    {
      g_autofree char *distance = orderly_game_describe_distance (game, hop->distance);

      say (text,
           _ ("A courier covers %s from %s to %s, leaving in turn %d and arriving in turn %d "
              "(§76)."),
           distance, orderly_unit_get_label (from), to, hop->left, hop->received);
    }

  if (hop->means == ORDERLY_MC_BY_NET)
    say (text,
         _ ("A named net carries it to %s, and the station of %s pays the Communicate (§70)."), to,
         orderly_unit_get_label (from));

  switch (hop->delay)
    {
    case ORDERLY_MC_DELAY_WRITTEN_LATE:
      say (text, _ ("Written after its side's bound, it sets off in turn %d (§21)."), hop->left);
      break;
    case ORDERLY_MC_DELAY_BUSY:
      say (text,
           _ ("%s has it only in turn %d, because a station has no action to spare before then "
              "(§26)."),
           to, hop->received);
      break;
    case ORDERLY_MC_DELAY_STALLED:
      say (text, _ ("A stall holds it up on the way to %s, which has it in turn %d (§67)."), to,
           hop->received);
      break;
    case ORDERLY_MC_NO_DELAY:
      break;
    }
}

static void
say_briefing (GString *text, const OrderlyMcMessage *order)
{
  const char *name = orderly_unit_get_label (order->to);
  int not_before = orderly_mc_message_get_original (order)->not_before;
  gboolean is_own = order->arrived_in == ORDERLY_MC_NO_SLOT;
  int soonest = order->arrived + (order->briefing == ORDERLY_MC_BRIEFED_HOT && !is_own);

  if (order->briefed > soonest)
    say (text, _ ("It arrives in turn %d, but %s has no action free to hear it then (§26)."),
         order->arrived, name);
  else if (is_own && order->delay == ORDERLY_MC_DELAY_WRITTEN_LATE)
    say (text, _ ("Written after its side's bound, it waits for turn %d (§21)."), order->arrived);

  if (order->acts > orderly_mc_message_get_soonest (order))
    {
      say (text, _ ("%s is briefed in turn %d, and holds it until turn %d, as it says (§81)."),
           name, order->briefed, order->acts);
      return;
    }
  if (not_before > 0 && not_before < order->acts)
    say (text, _ ("It is too late for turn %d, which it names (§81)."), not_before);

  switch (order->briefing)
    {
    case ORDERLY_MC_BRIEFED_COLD_FIRST:
      say (text,
           _ ("%s is cold, so it is briefed with its first action and acts with its second, in "
              "turn %d (§78)."),
           name, order->acts);
      break;
    case ORDERLY_MC_BRIEFED_COLD_SECOND:
      say (text,
           _ ("A station is hot or busy, so %s hears it with its second action in turn %d, and "
              "acts in turn %d (§43)."),
           name, order->briefed, order->acts);
      break;
    case ORDERLY_MC_BRIEFED_HOT:
      say (text, _ ("%s is hot, so it is briefed in turn %d and acts in turn %d (§78)."), name,
           order->briefed, order->acts);
      break;
    case ORDERLY_MC_BRIEFED_ALONE:
      say (text,
           _ ("%s is hot, but its one element needs no briefing, so it acts in turn %d (§78)."),
           name, order->acts);
      break;
    case ORDERLY_MC_NOT_BRIEFED:
      break;
    }
}

static void
say_runner (GString *text, const OrderlyMcRunner *runner)
{
  if (runner->acts > 0)
    say (text, _ ("%s is separated, and acts in turn %d, when a runner reaches it (§90)."),
         runner->element->thing.name, runner->acts);
  else
    say (text, _ ("%s is cut off, and no runner can reach it (§89)."), runner->element->thing.name);
}

/* The cause, and what would free the message. */
char *
orderly_mc_explain_stall (const OrderlyMcStall *stall)
{
  const char *name = orderly_unit_get_label (stall->unit);
  g_autofree char *why = NULL;

  switch (stall->cause)
    {
    case ORDERLY_MC_STALL_NO_COMMAND:
      why = orderly_mc_describe_lack_of_command (stall->unit);
      return g_strdup_printf (_ ("%s (§92). The order waits until the unit has a command again, "
                                 "as it does if a new commander is appointed."),
                              why);
    case ORDERLY_MC_STALL_NO_STATION:
      return g_strdup_printf (_ ("%s has no commander and no working radio (§71). The message "
                                 "waits until a commander is appointed or a radio works."),
                              name);
    case ORDERLY_MC_STALL_RETREATING:
      return g_strdup_printf (
          _ ("%s is retreating and cannot be reached (§24). The message waits until it rallies."),
          name);
    case ORDERLY_MC_STALL_MORALE:
      return g_strdup_printf (_ ("%s cannot be briefed while its morale is “%s” (§24). The order "
                                 "waits until it rallies."),
                              name, orderly_mc_get_morale_label (stall->unit));
    case ORDERLY_MC_STALL_CUT_OFF:
      return g_strdup_printf (_ ("%s is cut off, and no wire or radio gets through (§89). The "
                                 "message waits until one does, or the way is clear."),
                              name);
    default:
      return g_strdup_printf (_ ("No chain of links leads to %s (§67). The message waits for a "
                                 "common superior, a support link or a net."),
                              name);
    }
}

static void
say_end (GString *text, const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *outcome = &forecast->outcome;
  g_autofree char *stall = NULL;

  if (forecast->stall.cause != ORDERLY_MC_NOT_STALLED)
    {
      stall = orderly_mc_explain_stall (&forecast->stall);
      say (text, _ ("Stalled: %s"), stall);
    }
  else if (outcome->stage == ORDERLY_MC_LOST)
    say (text, _ ("It was lost with the station of %s (§71). Only sending it again will help."),
         orderly_unit_get_label (outcome->holder));
  else if (outcome->stage == ORDERLY_MC_CANCELLED)
    say (text, _ ("It has been cancelled."));
  else if (orderly_mc_message_is_declined (outcome))
    say (text, _ ("It arrives in turn %d, but by then %s no longer follows %s (§83)."),
         outcome->arrived, orderly_unit_get_label (outcome->to),
         orderly_unit_get_label (outcome->original->to));
  else if (outcome->stage == ORDERLY_MC_SUPERSEDED)
    say (text, _ ("It arrives in turn %d, but the later Order %d supersedes it (§81)."),
         outcome->arrived, outcome->superseded_by->number);
  else if (outcome->arrived == 0)
    say (text, _ ("It is more than %d turns away (§76)."), ORDERLY_MC_HORIZON);
  else if (outcome->kind != ORDERLY_MC_ORDER)
    say (text,
         forecast->message->arrived > 0 ? _ ("It arrived in turn %d.")
                                        : _ ("It arrives in turn %d."),
         outcome->arrived);
  else
    say_briefing (text, outcome);
}

/* Of the message alone, without its copies. */
char *
orderly_mc_explain_route (const OrderlyGame *game, const OrderlyMcForecast *forecast)
{
  GString *text = g_string_new (NULL);
  const OrderlyUnit *from = forecast->message->from;

  say_route (text, forecast);
  if (forecast->stand_in != NULL)
    say (text, _ ("%s has the frequencies of %s (§71)."),
         orderly_unit_get_label (forecast->stand_in), orderly_unit_get_label (forecast->absent));
  for (guint i = 0; i < forecast->n_hops; i++)
    {
      const OrderlyMcHop *hop = &forecast->hops[i];

      say_hop (text, game, from, hop);
      from = hop->unit;
    }
  say_end (text, forecast);
  for (guint i = 0; i < forecast->n_runners; i++)
    say_runner (text, &forecast->runners[i]);
  return g_string_free (text, FALSE);
}

char *
orderly_mc_explain (const OrderlyGame *game, const OrderlyMcForecast *forecast)
{
  g_autofree char *route = orderly_mc_explain_route (game, forecast);
  g_autofree char *onward = orderly_mc_message_is_copy (forecast->message)
                                ? NULL
                                : orderly_mc_explain_onward (forecast, 1);
  g_autofree char *enclosure = orderly_mc_describe_enclosure (game, forecast->message);

  if (enclosure != NULL)
    /* Translators: a report's route, then its sender's state and contacts. */
    return g_strdup_printf (_ ("%s It carries this: %s."), route, enclosure);
  return g_strjoin (" ", route, onward, NULL);
}

/* For a message that is stalled or lost: why, and what would help. */
char *
orderly_mc_explain_trouble (const OrderlyMcForecast *forecast)
{
  GString *text = g_string_new (NULL);

  say_end (text, forecast);
  return g_string_free (text, FALSE);
}

/* Such as “arrives turn 3, acts turn 5”. */
char *
orderly_mc_explain_briefly (const OrderlyMcForecast *forecast)
{
  const OrderlyMcMessage *now = forecast->message;
  const OrderlyMcMessage *outcome = &forecast->outcome;

  if (forecast->stall.cause != ORDERLY_MC_NOT_STALLED)
    return g_strdup (_ ("stalled"));

  switch (outcome->stage)
    {
    case ORDERLY_MC_LOST:
      return g_strdup (_ ("lost"));
    case ORDERLY_MC_CANCELLED:
      return g_strdup (_ ("cancelled"));
    case ORDERLY_MC_SUPERSEDED:
      if (outcome->superseded_by == NULL)
        return g_strdup (_ ("superseded"));
      return g_strdup_printf (_ ("superseded by Order %d"), outcome->superseded_by->number);
    case ORDERLY_MC_ARRIVED:
      return g_strdup_printf (now->arrived > 0 ? _ ("arrived turn %d") : _ ("arrives turn %d"),
                              outcome->arrived);
    case ORDERLY_MC_ACTED_ON:
      if (now->stage == ORDERLY_MC_ACTED_ON)
        return g_strdup_printf (_ ("acted on in turn %d"), outcome->acts);
      return g_strdup_printf (now->arrived > 0 ? _ ("arrived turn %d, acts turn %d")
                                               : _ ("arrives turn %d, acts turn %d"),
                              outcome->arrived, outcome->acts);
    default:
      return g_strdup (_ ("on its way"));
    }
}
