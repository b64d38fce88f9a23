#include "orderly-wbts-table-screen.h"

#include "orderly-text.h"
#include "orderly-wbts-battle.h"
#include "orderly-wbts-chance.h"
#include "orderly-wbts-leader.h"
#include "orderly-wbts-summary.h"
#include "orderly-wbts-survey.h"

#include <glib/gi18n.h>

#define MOST_LETTERS 36 /* of the names in one line */
#define MOST_EARLIER_ROLLS 6

typedef enum
{
  FOR_INITIATIVE,
  FOR_BATTLE,
  FOR_RISK,
} Purpose;

typedef struct
{
  Purpose purpose;
  const OrderlyElement *leader; /* NULL for a battle's */
  OrderlyWbtsRoll roll;
} Roll;

static void
list_roll (GArray *rolls, Roll roll)
{
  if (roll.roll.total > 0)
    g_array_append_val (rolls, roll);
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return ((const Roll *)a)->roll.place - ((const Roll *)b)->roll.place;
}

static GArray *
list_rolls (const OrderlyReader *everyone)
{
  GArray *rolls = g_array_new (FALSE, FALSE, sizeof (Roll));

  list_roll (rolls,
             (Roll){ FOR_BATTLE, NULL, orderly_wbts_scenario (everyone->game)->battle_roll });
  ORDERLY_FOR_EACH (OrderlySide, side, everyone->game, &orderly_side_table)
    ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
      if (orderly_reader_knows (everyone, ORDERLY_KNOWN_TO_EVERYONE, &leader->thing))
        {
          list_roll (rolls, (Roll){ FOR_INITIATIVE, leader, orderly_wbts_element (leader)->roll });
          list_roll (rolls, (Roll){ FOR_RISK, leader, orderly_wbts_element (leader)->last_risk });
        }
  g_array_sort (rolls, compare_places);
  return rolls;
}

static OrderlyPublicRoll *
add_roll (OrderlyTableScreen *screen, const char *title, int total)
{
  OrderlyPublicRoll *roll = orderly_table_screen_add_roll (screen, title);

  roll->dice[0] = total;
  roll->n_dice = total > 0;
  return roll;
}

static void
add_initiative (OrderlyTableScreen *screen, const OrderlyGame *game, const Roll *own)
{
  gboolean is_combat = orderly_wbts_scenario (game)->phase == ORDERLY_WBTS_COMBAT;
  int rating = orderly_wbts_get_ratings (own->leader).initiative;
  g_autofree char *title = g_strdup_printf (is_combat ? _ ("%s, to attack") : _ ("%s, to move"),
                                            own->leader->thing.name);
  OrderlyPublicRoll *roll = add_roll (screen, title, own->roll.total);

  roll->target = g_strdup_printf (_ ("Needs %d or less"), rating);
  roll->result = g_strdup (own->roll.total <= rating ? _ ("Passed") : _ ("Failed"));
  roll->tone = own->roll.total <= rating ? ORDERLY_TONE_GOOD : ORDERLY_TONE_DANGER;
}

static void
add_battle (OrderlyTableScreen *screen, const OrderlyGame *game)
{
  OrderlyPublicRoll *roll =
      add_roll (screen, _ ("The battle's die"), orderly_wbts_scenario (game)->battle_roll.total);

  roll->target = orderly_wbts_describe_modifier (game);
}

static void
add_risk (OrderlyTableScreen *screen, const OrderlyGame *game, const Roll *own)
{
  const OrderlyWbtsElement *leader = orderly_wbts_element (own->leader);
  g_autofree char *title = g_strdup_printf (_ ("%s, at risk"), own->leader->thing.name);
  OrderlyPublicRoll *roll = add_roll (screen, title, own->roll.total);

  if (orderly_wbts_scenario (game)->casualty_table != NULL)
    roll->target = orderly_wbts_describe_casualties (game);
  if (leader->risk_roll != 0)
    return;
  roll->result = g_strdup (orderly_choice_get_label (orderly_wbts_fates, leader->fate));
  roll->tone = leader->fate == ORDERLY_WBTS_UNHURT ? ORDERLY_TONE_GOOD : ORDERLY_TONE_DANGER;
}

/* Several leaders roll at once, and the screen has room for few in full. */
static char *
describe_earlier (const GArray *rolls, guint n_earlier)
{
  GString *text = g_string_new (NULL);

  for (guint i = n_earlier - MIN (n_earlier, MOST_EARLIER_ROLLS); i < n_earlier; i++)
    {
      const Roll *roll = &g_array_index (rolls, Roll, i);
      int rating = 0;

      if (roll->purpose != FOR_INITIATIVE)
        continue;
      rating = orderly_wbts_get_ratings (roll->leader).initiative;
      orderly_text_append_printf (text, " · ",
                                  roll->roll.total <= rating ? "%s %d ≤ %d ✓" : "%s %d > %d ✗",
                                  roll->leader->thing.name, roll->roll.total, rating);
    }
  return g_string_free (text, text->len == 0);
}

static void
add_rolls (const OrderlyReader *everyone, OrderlyTableScreen *screen)
{
  const OrderlyGame *game = everyone->game;
  gboolean has_battle = orderly_wbts_scenario (game)->has_battle;
  g_autoptr (GArray) rolls = list_rolls (everyone);
  guint n_earlier = rolls->len - MIN (rolls->len, (guint)(ORDERLY_MOST_PUBLIC_ROLLS - has_battle));

  screen->remaining = describe_earlier (rolls, n_earlier);
  for (guint i = n_earlier; i < rolls->len; i++)
    {
      const Roll *roll = &g_array_index (rolls, Roll, i);

      if (roll->purpose == FOR_INITIATIVE)
        add_initiative (screen, game, roll);
      else if (roll->purpose == FOR_RISK)
        add_risk (screen, game, roll);
      else
        add_battle (screen, game);
    }
  if (has_battle)
    add_battle (screen, game);
}

static char *
describe_battle (const OrderlyReader *everyone)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (everyone->game);
  const OrderlyThing *attacker = (const OrderlyThing *)scenario->attacker;

  if (attacker == NULL || !orderly_reader_knows (everyone, ORDERLY_KNOWN_TO_EVERYONE, attacker))
    attacker = &scenario->base.side->thing;
  return scenario->battle_hex != NULL
             ? g_strdup_printf (_ ("%s attacks %s"), attacker->name, scenario->battle_hex)
             : g_strdup_printf (_ ("%s attacks"), attacker->name);
}

/* Those in sight who may now move, or attack. */
static GPtrArray *
list_ready (const OrderlyReader *everyone)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (everyone->game);
  g_autoptr (GPtrArray) counters = orderly_wbts_board_list_counters (
      orderly_wbts_get_board (everyone->survey), scenario->base.side);
  GPtrArray *ready = g_ptr_array_new ();

  ORDERLY_FOR_EACH_IN (OrderlyThing, counter, counters)
    {
      const OrderlyElement *leader = orderly_wbts_as_leader (counter);
      gboolean is_ready =
          scenario->phase == ORDERLY_WBTS_COMBAT
              ? leader != NULL && orderly_wbts_can_attack (everyone->game, leader)
              : orderly_wbts_is_activated (counter) && !orderly_wbts_counter (counter)->has_moved;

      if (is_ready && orderly_reader_knows (everyone, ORDERLY_KNOWN_TO_EVERYONE, counter))
        g_ptr_array_add (ready, (OrderlyThing *)counter);
    }
  return ready;
}

static guint
count_fitting (const GPtrArray *things)
{
  guint count = 0;
  long n_letters = 0;

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      n_letters += g_utf8_strlen (thing->name, -1);
      count += count == 0 || n_letters <= MOST_LETTERS;
    }
  return count;
}

static char *
describe_acting (const OrderlyReader *everyone)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (everyone->game);
  const char *side = scenario->base.side->thing.name;
  gboolean is_combat = scenario->phase == ORDERLY_WBTS_COMBAT;
  g_autoptr (GPtrArray) ready = list_ready (everyone);
  g_autofree char *names = orderly_wbts_join_some_names (ready, count_fitting (ready));

  if (scenario->has_battle)
    return describe_battle (everyone);
  if (scenario->is_risk_due)
    return g_strdup (_ ("A leader must make his risk roll"));
  if (scenario->phase == ORDERLY_WBTS_STRATEGIC)
    return g_strdup (_ ("Both sides appoint their leaders"));
  if (ready->len > 0)
    return g_strdup_printf (is_combat ? _ ("May attack: %s") : _ ("May move: %s"), names);
  if (is_combat)
    return g_strdup_printf (_ ("%s rolls to attack"), side);
  return g_strdup_printf (scenario->has_chit ? _ ("%s activates and moves") : _ ("%s draws a chit"),
                          side);
}

void
orderly_wbts_fill_table_screen (const OrderlyReader *everyone, OrderlyTableScreen *screen)
{
  const OrderlyWbtsScenario *scenario = orderly_wbts_scenario (everyone->game);

  if (scenario->has_chit)
    screen->draw = g_strdup_printf (ngettext ("%s: %d point", "%s: %d points", scenario->chit),
                                    scenario->base.side->thing.name, scenario->chit);
  screen->acting = describe_acting (everyone);
  add_rolls (everyone, screen);
}
