#include "orderly-mc-summary.h"

#include "orderly-mc-terrain.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static OrderlyArm
get_arm (const OrderlyElement *element)
{
  static const OrderlyArm arms[] = {
    [ORDERLY_MC_CAVALRY] = ORDERLY_ARM_CAVALRY,
    [ORDERLY_MC_LIGHT_SUPPORT] = ORDERLY_ARM_SUPPORT,
    [ORDERLY_MC_HEAVY_SUPPORT] = ORDERLY_ARM_SUPPORT,
    [ORDERLY_MC_SPECIALIST] = ORDERLY_ARM_SUPPORT,
    [ORDERLY_MC_COMMAND] = ORDERLY_ARM_NONE,
    [ORDERLY_MC_AFV] = ORDERLY_ARM_ARMOUR,
    [ORDERLY_MC_SOFT_VEHICLE] = ORDERLY_ARM_TRANSPORT,
    [ORDERLY_MC_ARTILLERY] = ORDERLY_ARM_ARTILLERY,
    [ORDERLY_MC_AIRCRAFT] = ORDERLY_ARM_AIR,
  };
  OrderlyMcType type = orderly_mc_element (element)->type;

  if (orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_ENGINEER))
    return ORDERLY_ARM_ENGINEER;
  if (orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_FOO))
    return ORDERLY_ARM_OBSERVER;
  return type < ORDERLY_MC_CAVALRY ? ORDERLY_ARM_INFANTRY : arms[type];
}

/* The commonest arm in the unit and below it. */
static OrderlyArm
get_unit_arm (const OrderlyUnit *unit)
{
  int counts[ORDERLY_N_ARMS] = { 0 };
  OrderlyArm best = ORDERLY_ARM_NONE;

  ORDERLY_FOR_EACH_UNIT_WITHIN (each, unit)
    ORDERLY_FOR_EACH_ELEMENT (element, each)
      counts[get_arm (element)]++;

  /* A battalion is infantry even if its small support bases outnumber its platoons. */
  counts[ORDERLY_ARM_INFANTRY] *= 2;
  counts[ORDERLY_ARM_NONE] = 0;
  for (OrderlyArm arm = ORDERLY_ARM_NONE; arm < ORDERLY_N_ARMS; arm++)
    if (counts[arm] > counts[best])
      best = arm;
  return best;
}

gboolean
orderly_mc_has_separated (const OrderlyMcSurvey *survey, const OrderlyUnit *unit)
{
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    if (orderly_mc_chain_get_standing (survey->chain, element) == ORDERLY_MC_SEPARATED)
      return TRUE;
  return FALSE;
}

static gboolean
has_mail (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  if (!g_hash_table_contains (orderly_mc_survey (reader->survey)->addressees, unit))
    return FALSE;
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, reader->game, &orderly_mc_message_table)
    if (message->to == unit && orderly_mc_message_is_open (message)
        && orderly_reader_has_mail (reader, message->from, unit, message->arrived > 0))
      return TRUE;
  return FALSE;
}

static void
summarize_unit (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlySummary *summary)
{
  const OrderlyMcSurvey *survey = orderly_mc_survey (reader->survey);
  const OrderlyMcUnit *own = orderly_mc_unit (unit);

  summary->symbol =
      (OrderlySymbol){ get_unit_arm (unit), unit->echelon, unit->first_child != NULL };
  summary->is_destroyed = orderly_mc_is_wiped_out (unit);
  if (summary->is_destroyed)
    {
      orderly_summary_add_badge (summary, _ ("Destroyed"), ORDERLY_TONE_PLAIN);
      return;
    }

  if (orderly_mc_is_absent (unit))
    orderly_summary_add_badge (summary, _ ("To come"), ORDERLY_TONE_PLAIN);
  if (own->jammed)
    orderly_summary_add_badge (summary, _ ("Jammed"), ORDERLY_TONE_WARNING);
  if (orderly_mc_is_hot (unit))
    orderly_summary_add_badge (summary, _ ("Hot"), ORDERLY_TONE_DANGER);
  if (own->morale != ORDERLY_MC_OBEY || own->house_morale != NULL)
    orderly_summary_add_badge (summary, orderly_mc_get_morale_label (unit), ORDERLY_TONE_WARNING);
  if (!orderly_mc_chain_is_commanded (survey->chain, unit))
    orderly_summary_add_sign (summary, _ ("No command"), "!", ORDERLY_TONE_WARNING);
  /* Translators: a group that has a separated element. */
  if (orderly_mc_has_separated (survey, unit))
    orderly_summary_add_badge (summary, _ ("Split"), ORDERLY_TONE_WARNING);
  /* Translators: a group to which a message is under way. */
  if (has_mail (reader, unit))
    orderly_summary_add_sign (summary, _ ("Mail"), "✉", ORDERLY_TONE_NEWS);
  if (own->activation != ORDERLY_MC_WAITING
      && unit->side == orderly_game_get_scenario (survey->base.game)->side)
    orderly_summary_add_sign (summary,
                              orderly_choice_get_label (orderly_mc_activations, own->activation),
                              orderly_mc_is_active (unit) ? "▸" : "✓", ORDERLY_TONE_GOOD);
}

static void
add_work (const OrderlyElement *element, OrderlySummary *summary)
{
  const OrderlyMcWork *work = orderly_mc_work (element);

  if (work->task == ORDERLY_MC_SELF_PRESERVATION)
    orderly_summary_add_badge (summary, _ ("Retreating"), ORDERLY_TONE_WARNING);
  else if (work->task != ORDERLY_MC_NO_ACTION)
    orderly_summary_add_badge (summary, _ ("At work"), ORDERLY_TONE_NEWS);
  else if (work->bombardment != ORDERLY_MC_NO_BOMBARDMENT)
    orderly_summary_add_badge (
        summary, orderly_choice_get_label (orderly_mc_bombardments, work->bombardment),
        ORDERLY_TONE_NEWS);
  else if (!work->prepared && orderly_mc_has_trait (element, ORDERLY_MC_TRAIT_BATTERY))
    orderly_summary_add_badge (summary, _ ("Unprepared"), ORDERLY_TONE_WARNING);

  if (work->unloaded)
    orderly_summary_add_badge (summary, _ ("Unloaded"), ORDERLY_TONE_WARNING);
  if (work->concealment != ORDERLY_MC_UNCONCEALED)
    orderly_summary_add_badge (
        summary, orderly_choice_get_label (orderly_mc_concealments, work->concealment),
        ORDERLY_TONE_GOOD);
  if (orderly_mc_is_hull_down (element))
    orderly_summary_add_badge (summary, _ ("Hull-down"), ORDERLY_TONE_GOOD);
}

/* The markers that lie beside it on the table, apart from those that its standing shows. */
static void
add_markers (const OrderlyElement *element, OrderlySummary *summary)
{
  if (!orderly_mc_is_alive (element))
    return;

  for (OrderlyMcMarker marker = 0; orderly_mc_markers[marker].id != NULL; marker++)
    if (marker != ORDERLY_MC_MARK_SEPARATED && orderly_mc_is_marked (element, marker))
      orderly_summary_add_badge (summary, orderly_choice_get_label (orderly_mc_markers, marker),
                                 marker == ORDERLY_MC_MARK_SUPPRESSED ? ORDERLY_TONE_DANGER
                                                                      : ORDERLY_TONE_WARNING);
  if (orderly_mc_element (element)->overwatch)
    orderly_summary_add_badge (summary, _ ("Overwatch"), ORDERLY_TONE_NEWS);
  add_work (element, summary);
}

static void
summarize_element (const OrderlyMcSurvey *survey, const OrderlyElement *element,
                   OrderlySummary *summary)
{
  OrderlyMcStanding standing = orderly_mc_chain_get_standing (survey->chain, element);

  summary->symbol = (OrderlySymbol){ get_arm (element), ORDERLY_ECHELON_NONE,
                                     orderly_mc_get_commander (element->unit) == element };
  summary->is_destroyed = standing == ORDERLY_MC_DESTROYED;
  if (standing != ORDERLY_MC_IN_COMMAND)
    orderly_summary_add_badge (summary, orderly_choice_get_label (orderly_mc_standings, standing),
                               summary->is_destroyed ? ORDERLY_TONE_PLAIN : ORDERLY_TONE_WARNING);
  add_markers (element, summary);
}

void
orderly_mc_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                      OrderlySummary *summary)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  const OrderlyElement *element = orderly_thing_as_element (thing);

  if (unit != NULL)
    summarize_unit (reader, unit, summary);
  else if (element != NULL)
    summarize_element (orderly_mc_survey (reader->survey), element, summary);
  else if (thing == &orderly_game_get_scenario (reader->game)->side->thing)
    orderly_summary_add_badge (summary, _ ("Its bound"), ORDERLY_TONE_NEWS);
}

char *
orderly_mc_describe_markers (const OrderlyElement *element)
{
  OrderlySummary summary = { 0 };

  add_markers (element, &summary);
  return orderly_summary_join_badges (&summary);
}

/* What its badges leave unsaid: how far its task has got, its zone of fire, its building. It may be
 * empty. */
char *
orderly_mc_describe_work (const OrderlyGame *game, const OrderlyElement *element)
{
  const OrderlyMcWork *work = orderly_mc_work (element);
  GString *text = g_string_new (NULL);

  if (work->steps_needed > 0)
    {
      g_string_append (text, orderly_choice_get_label (orderly_mc_actions, work->task));
      if (work->subject != NULL)
        g_string_append_printf (text, " (%s)", work->subject);
      g_string_append_printf (
          text, work->is_in_bounds ? _ (", %d of %d bounds") : _ (", %d of %d actions"),
          work->steps_done, work->steps_needed);
    }
  if (work->zone_range > 0)
    {
      g_autofree char *range = orderly_game_describe_distance (game, work->zone_range);
      g_autofree char *zone = g_strdup_printf (_ ("Zone of %s and %d°"), range, work->zone_arc);

      if (work->zone != NULL)
        orderly_text_append_printf (text, " · ", _ ("%s: %s"), zone, work->zone);
      else
        orderly_text_append (text, " · ", zone);
    }
  if (work->is_indoors)
    orderly_text_append (text, " · ", _ ("In a building"));
  return g_string_free (text, FALSE);
}

/* With its traits. */
char *
orderly_mc_describe_type (const OrderlyElement *element)
{
  GString *text = g_string_new (
      orderly_choice_get_label (orderly_mc_types, orderly_mc_element (element)->type));

  for (OrderlyMcTrait trait = 0; orderly_mc_traits[trait].id != NULL; trait++)
    if (orderly_mc_has_trait (element, trait))
      orderly_text_append (text, ", ", orderly_choice_get_label (orderly_mc_traits, trait));
  return g_string_free (text, FALSE);
}

/* Its radio and telephone; empty if it has neither. */
char *
orderly_mc_describe_equipment (const OrderlyElement *element)
{
  const OrderlyMcElement *own = orderly_mc_element (element);
  GString *text = g_string_new (NULL);

  if (own->radio != ORDERLY_MC_NO_RADIO)
    g_string_append (text,
                     own->radio == ORDERLY_MC_LONG_RADIO ? _ ("Long radio") : _ ("Short radio"));
  if (own->phone)
    orderly_text_append (text, ", ", _ ("Wire"));
  return g_string_free (text, FALSE);
}

/* NULL for a unit on the table that has no superior. */
char *
orderly_mc_describe_superior_link (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const OrderlyMcSurvey *own = orderly_mc_survey (reader->survey);
  const OrderlyElement *station = orderly_mc_chain_get_station (own->chain, unit);
  g_autofree char *distance = NULL;
  g_autofree char *superior = NULL;
  OrderlyMcLink link;

  if (orderly_mc_is_absent (unit))
    return g_strdup_printf (_ ("None until it arrives in turn %d"),
                            orderly_mc_get_awaited_turn (unit));
  if (unit->parent == NULL)
    return NULL;
  if (station != NULL && station == orderly_mc_chain_get_station (own->chain, unit->parent))
    return orderly_reader_has_unit (reader, station->unit)
               ? g_strdup_printf (_ ("%s has taken over the frequencies of %s (§71)"),
                                  station->thing.name, orderly_unit_get_label (unit->parent))
               : g_strdup (orderly_unit_get_label (unit->parent));
  if (!orderly_mc_links_get_superior (own->links, unit, &link))
    return g_strdup_printf (_ ("No link to %s"), orderly_unit_get_label (unit->parent));

  if (!orderly_mc_knows_link_length (reader, unit, &link))
    /* Translators: the superior, and the means (radio, wire, courier). */
    return g_strdup_printf (_ ("%s by %s"), orderly_unit_get_label (unit->parent),
                            orderly_choice_get_label (orderly_mc_means, link.means));

  distance = orderly_game_describe_distance (reader->game, link.distance);
  superior = link.to == unit->parent
                 ? g_strdup (orderly_unit_get_label (unit->parent))
                 : g_strdup_printf (_ ("%s (standing in for %s)"), orderly_unit_get_label (link.to),
                                    orderly_unit_get_label (unit->parent));
  /* Translators: the superior, the means (radio, wire, courier), the distance and the delay. */
  return g_strdup_printf (ngettext ("%s by %s, %s: %d turn", "%s by %s, %s: %d turns", link.turns),
                          superior, orderly_choice_get_label (orderly_mc_means, link.means),
                          distance, link.turns);
}

/* Its links other than to its superior, grouped by their means. */
char *
orderly_mc_describe_other_links (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  GString *text = g_string_new (NULL);
  guint n_links = 0;
  const OrderlyMcLink *links =
      orderly_mc_links_list (orderly_mc_survey (reader->survey)->links, unit, TRUE, &n_links);

  for (OrderlyMcMeans means = 0; orderly_mc_means[means].id != NULL; means++)
    {
      g_autoptr (GPtrArray) labels = g_ptr_array_new ();
      g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
      g_autofree char *names = NULL;

      for (guint i = 0; i < n_links; i++)
        {
          /* That another stands in at the far end is for the side to know. */
          const OrderlyUnit *end =
              reader->role >= ORDERLY_READER_SIDE ? links[i].to : links[i].on_behalf_of;

          if (links[i].means == means
              && (links[i].on_behalf_of != unit->parent || means > ORDERLY_MC_BY_COURIER)
              && g_hash_table_add (seen, (OrderlyUnit *)end))
            g_ptr_array_add (labels, (char *)orderly_unit_get_label (end));
        }

      if (labels->len == 0)
        continue;
      names = orderly_text_join_labels (labels);
      orderly_text_append_printf (text, _ ("; "), "%s (%s)", names,
                                  means == ORDERLY_MC_BY_SISTERS
                                          && !orderly_mc_scenario (reader->game)->sister_requests
                                      ? _ ("sisters' net, for reports only")
                                      : orderly_choice_get_label (orderly_mc_means, means));
    }
  return g_string_free (text, FALSE);
}

char *
orderly_mc_describe_net (const OrderlyAsset *net)
{
  return orderly_mc_net_is_jammed (net) ? g_strdup_printf (_ ("Jammed: %s"), net->thing.name)
                                        : g_strdup (net->thing.name);
}

/* The named nets that its elements are on. */
char *
orderly_mc_describe_nets (const OrderlyGame *game, const OrderlyUnit *unit)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyListItem, member, game, &orderly_mc_net_member_table)
    if (orderly_thing_get_unit (member->item) == unit)
      {
        g_autofree char *net = orderly_mc_describe_net ((const OrderlyAsset *)member->owner);

        orderly_text_append_printf (text, _ ("; "), "%s (%s)", net, member->item->name);
      }
  return g_string_free (text, FALSE);
}

gboolean
orderly_mc_knows_link_length (const OrderlyReader *reader, const OrderlyUnit *unit,
                              const OrderlyMcLink *link)
{
  const OrderlyMcChain *chain = orderly_mc_get_chain (reader);

  return orderly_reader_has_unit (reader, unit) && orderly_reader_has_unit (reader, unit->parent)
         && orderly_reader_has_unit (reader, orderly_mc_chain_get_speaker (chain, unit))
         && orderly_reader_has_unit (reader, link->to);
}
