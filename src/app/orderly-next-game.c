#include "orderly-next-game.h"

#include "orderly-attribute.h"
#include "orderly-files.h"
#include "orderly-scenario-writer.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

#define MOST_DAYS 999

static char *
name_day (const char *campaign, int day)
{
  /* Translators: the title of a campaign's game. */
  return g_strdup_printf (_ ("%s, day %d"), campaign, day);
}

char *
orderly_next_game_suggest_title (const char *title)
{
  for (int day = 1; day < MOST_DAYS; day++)
    {
      g_autofree char *ending = name_day ("", day);

      if (g_str_has_suffix (title, ending))
        {
          g_autofree char *campaign = g_strndup (title, strlen (title) - strlen (ending));

          return name_day (campaign, day + 1);
        }
    }
  return name_day (title, 2);
}

static gboolean
assign (OrderlyGame *game, const char *attribute, const char *text, GError **error)
{
  return text == NULL
         || orderly_attribute_assign (game, &orderly_game_get_scenario (game)->record,
                                      orderly_table_find_field (&orderly_scenario_table, attribute),
                                      text, error);
}

/* Going by way of a scenario leaves behind every record of play. */
OrderlyGame *
orderly_next_game_new (const OrderlyGame *game, const char *title, const char *start,
                       const GArray *losses, GError **error)
{
  g_autoptr (OrderlyGame) rested = orderly_campaign_rest (game, losses, NULL);
  g_autoptr (GBytes) scenario = NULL;
  OrderlyGame *next = NULL;

  if (!assign (rested, "title", title, error) || !assign (rested, "start", start, error))
    return NULL;

  scenario = orderly_scenario_write (rested, NULL);
  next = orderly_files_parse_scenario (scenario, title, error);
  if (next != NULL)
    orderly_campaign_hand_on (rested, next);
  return next;
}
