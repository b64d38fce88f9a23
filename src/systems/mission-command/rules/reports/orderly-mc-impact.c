#include "orderly-mc-impact.h"

#include "orderly-mc-explain.h"

#include <glib/gi18n.h>

typedef struct
{
  const OrderlyMcSurvey *before;
  const OrderlyMcSurvey *after;
  GArray *effects;
} Comparison;

static void
clear_effect (OrderlyMcEffect *effect)
{
  g_free (effect->text);
}

/* An array of OrderlyMcEffect. */
GArray *
orderly_mc_impact_new (void)
{
  GArray *effects = g_array_new (FALSE, FALSE, sizeof (OrderlyMcEffect));

  g_array_set_clear_func (effects, (GDestroyNotify)clear_effect);
  return effects;
}

/* Takes @text. */
static void
add (const Comparison *comparison, OrderlyMcEffectKind kind, const OrderlyRecord *subject,
     const OrderlyUnit *unit, char *text)
{
  OrderlyMcEffect effect = { kind, subject, unit, text };

  g_array_append_val (comparison->effects, effect);
}

static void
compare_command (const Comparison *comparison, const OrderlyUnit *unit)
{
  const OrderlyMcChain *before = comparison->before->chain;
  const OrderlyMcChain *after = comparison->after->chain;
  const OrderlyElement *station = orderly_mc_chain_get_station (after, unit);
  const char *name = orderly_unit_get_label (unit);

  if (orderly_mc_chain_is_commanded (before, unit) && !orderly_mc_chain_is_commanded (after, unit))
    add (comparison, ORDERLY_MC_LOSES_COMMAND, &unit->thing.record, unit,
         g_strdup_printf (_ ("%s loses command (§92)"), name));

  if (station != orderly_mc_chain_get_station (before, unit))
    add (comparison, ORDERLY_MC_STATION_MOVES, &unit->thing.record, unit,
         station != NULL ? g_strdup_printf (_ ("%s takes over the frequencies of %s (§71)"),
                                            station->thing.name, name)
                         : g_strdup_printf (_ ("%s is left with no station (§71)"), name));

  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_chain_get_standing (after, element) == ORDERLY_MC_SEPARATED
        && orderly_mc_chain_get_standing (before, element) != ORDERLY_MC_SEPARATED)
      add (comparison, ORDERLY_MC_IS_SEPARATED, &element->thing.record, unit,
           g_strdup_printf (_ ("%s is separated (§87)"), element->thing.name));
}

static gboolean
is_in_the_chain (OrderlyMcMeans means)
{
  return means <= ORDERLY_MC_BY_COURIER;
}

/* The link from the station of @unit to @far by those @means, or by any of the chain of command's.
 */
static const OrderlyMcLink *
find_link (const OrderlyMcSurvey *survey, const OrderlyUnit *unit, const OrderlyUnit *far,
           OrderlyMcMeans means)
{
  const OrderlyUnit *speaker = orderly_mc_chain_get_speaker (survey->chain, unit);
  guint n_links = 0;
  const OrderlyMcLink *links =
      speaker != NULL ? orderly_mc_links_list (survey->links, speaker, FALSE, &n_links) : NULL;

  for (guint i = 0; i < n_links; i++)
    if (links[i].on_behalf_of == far
        && (is_in_the_chain (means) ? is_in_the_chain (links[i].means) : links[i].means == means))
      return &links[i];
  return NULL;
}

static void
compare_superior (const Comparison *comparison, const OrderlyUnit *unit)
{
  const OrderlyMcLink *was =
      find_link (comparison->before, unit, unit->parent, ORDERLY_MC_BY_RADIO);
  const OrderlyMcLink *is = find_link (comparison->after, unit, unit->parent, ORDERLY_MC_BY_RADIO);
  const OrderlyElement *station = orderly_mc_chain_get_station (comparison->after->chain, unit);

  /* A unit that has no station, or has become its superior's, has been spoken of already. */
  if (was == NULL || station == NULL
      || station == orderly_mc_chain_get_station (comparison->after->chain, unit->parent))
    return;

  if (is == NULL)
    add (comparison, ORDERLY_MC_LINK_CHANGES, &unit->thing.record, unit,
         g_strdup_printf (_ ("%s loses its link to %s (§67)"), orderly_unit_get_label (unit),
                          orderly_unit_get_label (unit->parent)));
  else if (is->to != was->to || is->means != was->means || is->turns != was->turns)
    add (comparison, ORDERLY_MC_LINK_CHANGES, &unit->thing.record, unit,
         g_strdup_printf (ngettext ("%s then links up to %s by %s: %d turn",
                                    "%s then links up to %s by %s: %d turns", is->turns),
                          orderly_unit_get_label (unit), orderly_unit_get_label (is->to),
                          orderly_choice_get_label (orderly_mc_means, is->means), is->turns));
}

/* Each link is listed at both ends, and is spoken of at the first. */
static void
compare_special_links (const Comparison *comparison, const OrderlyUnit *unit)
{
  guint n_links = 0;
  const OrderlyMcLink *links =
      orderly_mc_links_list (comparison->before->links, unit, FALSE, &n_links);

  for (guint i = 0; i < n_links; i++)
    if (links[i].means >= ORDERLY_MC_BY_SUPPORT && unit->rank < links[i].to->rank
        && find_link (comparison->after, unit, links[i].on_behalf_of, links[i].means) == NULL)
      add (comparison, ORDERLY_MC_LINK_CHANGES, &unit->thing.record, unit,
           g_strdup_printf (_ ("%s and %s lose their link: %s (§70)"),
                            orderly_unit_get_label (unit), orderly_unit_get_label (links[i].to),
                            links[i].net != NULL
                                ? links[i].net->thing.name
                                : orderly_choice_get_label (orderly_mc_means, links[i].means)));
}

static void
compare_message (const Comparison *comparison, const OrderlyMcForecast *was)
{
  const OrderlyMcForecast *is =
      orderly_mc_survey_get_forecast (&comparison->after->base, was->message);
  g_autofree char *title = orderly_mc_message_get_title (was->message);
  g_autofree char *old_outlook = NULL;
  g_autofree char *new_outlook = NULL;

  if (is->outcome.arrived == was->outcome.arrived && is->outcome.acts == was->outcome.acts
      && g_strcmp0 (orderly_mc_forecast_get_problem (is), orderly_mc_forecast_get_problem (was))
             == 0)
    return;

  old_outlook = orderly_mc_explain_briefly (was);
  new_outlook = orderly_mc_explain_briefly (is);
  /* Translators: a message and its addressee, what would become of it, and what is expected now. */
  add (comparison, ORDERLY_MC_MESSAGE_SUFFERS, &was->message->record, was->message->to,
       g_strdup_printf (_ ("%s to %s: %s (now: %s)"), title,
                        orderly_unit_get_label (was->message->to), new_outlook, old_outlook));
}

/* For orderly_session_suppose(), with commands that add nothing to the game. It appends to @impact.
 */
void
orderly_mc_impact_measure (const OrderlySurvey *before, const OrderlySurvey *after, gpointer impact)
{
  Comparison comparison = { orderly_mc_survey (before), orderly_mc_survey (after), impact };

  ORDERLY_FOR_EACH_UNIT (unit, after->game)
    compare_command (&comparison, unit);
  for (guint i = 0; i < comparison.before->forecasts->len; i++)
    compare_message (&comparison,
                     &g_array_index (comparison.before->forecasts, OrderlyMcForecast, i));
  ORDERLY_FOR_EACH_UNIT (unit, after->game)
    {
      compare_superior (&comparison, unit);
      compare_special_links (&comparison, unit);
    }
}
