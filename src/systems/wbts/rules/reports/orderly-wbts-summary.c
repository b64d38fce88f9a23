#include "orderly-wbts-summary.h"

#include "orderly-text.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-span.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

#define MOST_NAMES 12

gboolean
orderly_wbts_is_known_lonely (const OrderlyReader *reader, const OrderlyElement *leader)
{
  return orderly_reader_knows (reader, ORDERLY_KNOWN_TO_SIDE, &leader->thing)
         && orderly_wbts_board_is_lonely (orderly_wbts_get_board (reader->survey), leader);
}

GPtrArray *
orderly_wbts_list_known_subordinates (const OrderlyReader *reader, const OrderlyElement *leader)
{
  return orderly_reader_keep_known (
      reader, ORDERLY_KNOWN_TO_EVERYONE,
      orderly_wbts_list_subordinates (orderly_wbts_get_board (reader->survey), leader));
}

static void
summarize_leader (const OrderlyReader *reader, const OrderlyElement *leader,
                  OrderlySummary *summary)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (leader);

  if (own->roll.total != 0 && !orderly_wbts_is_activated (&leader->thing))
    orderly_summary_add_sign (summary, _ ("Failed his roll"), "✗", ORDERLY_TONE_WARNING);
  if (own->risk != ORDERLY_WBTS_SAFE)
    orderly_summary_add_sign (summary, orderly_choice_get_label (orderly_wbts_risks, own->risk),
                              "!", ORDERLY_TONE_DANGER);
  if (orderly_wbts_is_known_lonely (reader, leader))
    orderly_summary_add_badge (summary, _ ("Lonely"), ORDERLY_TONE_WARNING);
}

static OrderlySymbol
get_symbol (const OrderlyThing *thing)
{
  static const OrderlyArm arms[] = {
    [ORDERLY_WBTS_INFANTRY] = ORDERLY_ARM_INFANTRY,
    [ORDERLY_WBTS_CAVALRY] = ORDERLY_ARM_CAVALRY,
    [ORDERLY_WBTS_SUPPLY] = ORDERLY_ARM_TRANSPORT,
  };
  const OrderlyUnit *hq = orderly_thing_as_unit (thing);
  const OrderlyElement *element = orderly_thing_as_element (thing);

  if (hq != NULL)
    return (OrderlySymbol){ orderly_wbts_classify (hq) == ORDERLY_WBTS_CAVALRY_CORPS
                                ? ORDERLY_ARM_CAVALRY
                                : ORDERLY_ARM_INFANTRY,
                            hq->echelon, TRUE };
  if (orderly_wbts_as_leader (thing) != NULL)
    return (OrderlySymbol){ orderly_wbts_is_cavalry_leader (element) ? ORDERLY_ARM_CAVALRY
                                                                     : ORDERLY_ARM_NONE,
                            .is_headquarters = TRUE };
  return (OrderlySymbol){ arms[orderly_wbts_element (element)->type] };
}

/* Troops on a roster share their HQ's hex and activation, so they have no badges. */
void
orderly_wbts_summarize (const OrderlyReader *reader, const OrderlyThing *thing,
                        OrderlySummary *summary)
{
  const OrderlyWbtsElement *element = orderly_wbts_element (orderly_thing_as_element (thing));
  const OrderlyWbtsCounter *counter = NULL;

  if (!orderly_thing_is_in_forces (thing))
    return;

  counter = orderly_wbts_counter (thing);
  summary->symbol = get_symbol (thing);
  if (orderly_wbts_get_roster (thing) != NULL)
    return;
  if (element != NULL && element->fate != ORDERLY_WBTS_UNHURT)
    {
      summary->is_destroyed = element->fate != ORDERLY_WBTS_WOUNDED;
      orderly_summary_add_badge (summary,
                                 orderly_choice_get_label (orderly_wbts_fates, element->fate),
                                 ORDERLY_TONE_DANGER);
      return;
    }

  if (counter->is_awaited || counter->hex != NULL)
    orderly_summary_add_badge (summary, counter->is_awaited ? _ ("Off the map") : counter->hex,
                               ORDERLY_TONE_PLAIN);
  if (counter->has_moved)
    orderly_summary_add_sign (summary, _ ("Moved"), "✓", ORDERLY_TONE_GOOD);
  else if (counter->activation != ORDERLY_WBTS_IDLE)
    orderly_summary_add_sign (summary, _ ("Activated"), "▶", ORDERLY_TONE_NEWS);

  if (element == NULL && orderly_wbts_get_head (thing) == thing)
    orderly_summary_add_sign (summary, _ ("No leader"), "!", ORDERLY_TONE_WARNING);
  else if (element != NULL && element->type == ORDERLY_WBTS_LEADER)
    summarize_leader (reader, &element->base, summary);
  else if (element != NULL && element->aboard != ORDERLY_WBTS_ASHORE)
    orderly_summary_add_badge (summary,
                               orderly_choice_get_label (orderly_wbts_transports, element->aboard),
                               ORDERLY_TONE_PLAIN);
}

/* A cavalry leader's are in brackets, as on his counter. */
char *
orderly_wbts_format_stars (const OrderlyElement *leader)
{
  GString *stars = g_string_new (NULL);

  for (int i = 0; i < orderly_wbts_element (leader)->stars; i++)
    g_string_append (stars, "★");
  if (orderly_wbts_is_cavalry_leader (leader))
    g_string_append_c (g_string_prepend_c (stars, '('), ')');
  return g_string_free (stars, FALSE);
}

/* Initiative, span and combat, where room is short. */
char *
orderly_wbts_format_ratings (const OrderlyElement *leader)
{
  OrderlyWbtsRatings ratings = orderly_wbts_get_ratings (leader);

  return g_strdup_printf ("%d-%d-%d", ratings.initiative, ratings.span, ratings.combat);
}

char *
orderly_wbts_describe_ratings (const OrderlyElement *leader)
{
  OrderlyWbtsRatings ratings = orderly_wbts_get_ratings (leader);
  OrderlyWbtsRatings printed = orderly_wbts_element (leader)->printed;

  if (orderly_wbts_explain_penalty (leader) == NULL)
    return g_strdup_printf (_ ("Initiative %d, span %d, combat %d"), ratings.initiative,
                            ratings.span, ratings.combat);
  return g_strdup_printf (_ ("Initiative %d, span %d, combat %d (printed %d-%d-%d)"),
                          ratings.initiative, ratings.span, ratings.combat, printed.initiative,
                          printed.span, printed.combat);
}

/* Why his post lowers his ratings, or NULL if it does not. */
const char *
orderly_wbts_explain_penalty (const OrderlyElement *leader)
{
  OrderlyWbtsRatings ratings = orderly_wbts_get_ratings (leader);

  if (memcmp (&ratings, &orderly_wbts_element (leader)->printed, sizeof ratings) == 0)
    return NULL;
  return orderly_wbts_get_post (leader) == ORDERLY_WBTS_ARMY
             ? _ ("An army leader with three stars loses 1 from span and combat")
             : _ ("A cavalry corps takes 1 from every rating of a leader who is no cavalryman");
}

/* What it has done in this phase; empty if nothing. */
char *
orderly_wbts_describe_activation (const OrderlyThing *thing)
{
  const OrderlyWbtsCounter *counter = orderly_wbts_counter (thing);
  const OrderlyWbtsElement *leader = orderly_wbts_element (orderly_wbts_as_leader (thing));
  const char *commander = orderly_thing_get_label ((const OrderlyThing *)counter->commanded_by);
  GString *text = g_string_new (NULL);

  if (commander != NULL && orderly_wbts_is_in_sight (&counter->commanded_by->thing))
    g_string_printf (text, _ ("Commanded by %s"), commander);
  else if (counter->activation != ORDERLY_WBTS_IDLE)
    g_string_assign (text,
                     orderly_choice_get_label (orderly_wbts_activations, counter->activation));
  else if (leader != NULL && leader->roll.total != 0)
    g_string_printf (text, _ ("Failed with a roll of %d"), leader->roll.total);

  if (leader != NULL && leader->span_used > 0)
    orderly_text_append_printf (text, " · ", _ ("Span used: %d of %d"), leader->span_used,
                                orderly_wbts_get_ratings (&leader->base).span);
  if (counter->has_moved)
    orderly_text_append (text, " · ", _ ("Moved"));
  if (leader != NULL && leader->use == ORDERLY_WBTS_FOUGHT)
    orderly_text_append (text, " · ", _ ("Has attacked"));
  if (leader != NULL && leader->use == ORDERLY_WBTS_PASSED_ON)
    orderly_text_append (text, " · ", _ ("Passed the attack on"));
  return g_string_free (text, FALSE);
}

static char *
describe_leader (const OrderlyElement *leader)
{
  const char *hq =
      orderly_thing_get_label ((const OrderlyThing *)orderly_wbts_element (leader)->commands);
  g_autofree char *stars = orderly_wbts_format_stars (leader);
  g_autofree char *ratings = orderly_wbts_describe_ratings (leader);

  return hq != NULL ? g_strdup_printf (_ ("%s %s · Commands %s"), stars, ratings, hq)
                    : g_strconcat (stars, " ", ratings, NULL);
}

/* What it is, without its name or hex; or NULL. */
char *
orderly_wbts_describe (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);
  const OrderlyThing *head = orderly_wbts_get_head (thing);

  if (element == NULL)
    return head != thing ? g_strdup_printf (_ ("Led by %s"), head->name) : NULL;
  if (orderly_wbts_as_leader (thing) != NULL)
    return describe_leader (element);
  return orderly_wbts_describe_troops (element);
}

/* Its type, and whatever its counter says. */
char *
orderly_wbts_describe_troops (const OrderlyElement *element)
{
  const OrderlyWbtsElement *own = orderly_wbts_element (element);
  GString *text = g_string_new (orderly_choice_get_label (orderly_wbts_types, own->type));

  if (own->strength > 0)
    orderly_text_append_printf (text, ", ", _ ("strength %d"), own->strength);
  if (own->mp > 0)
    orderly_text_append_printf (text, ", ", _ ("%d MP"), own->mp);
  return g_string_free (text, FALSE);
}

/* NULL for one that has come. */
char *
orderly_wbts_describe_arrival (const OrderlyThing *thing)
{
  const OrderlyUnit *hq = orderly_wbts_get_own_hq (thing);
  int turn = MAX (orderly_wbts_counter (thing)->arrives,
                  hq != NULL ? orderly_wbts_counter (&hq->thing)->arrives : 0);

  if (!orderly_wbts_counter (thing)->is_awaited)
    return NULL;
  return turn < ORDERLY_WBTS_LAST_TURN ? g_strdup_printf (_ ("Arrives in turn %d"), turn)
                                       : g_strdup (_ ("Off the map"));
}

/* Of the battle in hand, or else of the last. */
char *
orderly_wbts_describe_modifier (const OrderlyGame *game)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (game);
  int net = scenario->attack_rating - scenario->defence_rating;

  if (net == 0)
    return g_strdup (_ ("Net modifier 0"));
  return g_strdup_printf (net > 0 ? _ ("Net modifier %d for the attacker")
                                  : _ ("Net modifier %d for the defender"),
                          abs (net));
}

/* After @most, it ends with a count of the rest. */
char *
orderly_wbts_join_some_names (const GPtrArray *things, guint most)
{
  g_autoptr (GString) names = g_string_new (NULL);
  int n_more = (int)things->len - (int)most;

  for (guint i = 0; i < MIN (things->len, most); i++)
    orderly_text_append (names, ", ", orderly_thing_get_label (things->pdata[i]));
  if (n_more <= 0)
    return g_strdup (names->str);
  return g_strdup_printf (ngettext ("%s and %d more", "%s and %d more", n_more), names->str,
                          n_more);
}

char *
orderly_wbts_join_names (const GPtrArray *things)
{
  return orderly_wbts_join_some_names (things, MOST_NAMES);
}

char *
orderly_wbts_describe_roster (const OrderlyUnit *hq)
{
  g_autoptr (GPtrArray) roster = g_ptr_array_new ();

  ORDERLY_FOR_EACH_ELEMENT (element, hq)
    g_ptr_array_add (roster, (OrderlyElement *)element);
  return orderly_wbts_join_names (roster);
}
