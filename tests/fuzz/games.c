/* What must hold of any game that a parser has let through. */

#include "games.h"

#include "orderly-export.h"
#include "orderly-files.h"
#include "orderly-finding.h"
#include "orderly-json.h"
#include "orderly-verify.h"
#include "orderly-view-builder.h"

/* A short count can stand for thousands, and the fuzzer's time is better spent on small games. */
#define MOST_THINGS 600

gboolean
fuzz_game_is_small (const OrderlyGame *game)
{
  return orderly_game_get_last_key (game, &orderly_unit_table)
             + orderly_game_get_last_key (game, &orderly_element_table)
         <= MOST_THINGS;
}

static void
look_at (OrderlyGame *game)
{
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  g_autoptr (OrderlyView) view = orderly_view_new (survey, &(OrderlyAudience){ 0 },
                                                   ORDERLY_VIEW_STATUS | ORDERLY_VIEW_SHEETS, NULL);
  g_autofree char *status = orderly_values_to_json (view->status);

  g_assert_true (g_utf8_validate (status, -1, NULL));
  g_array_unref (orderly_findings_list (game));
}

/* It can be stored and shown, and its export can be read. */
void
fuzz_game_check (OrderlyGame *game)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) xml = NULL;
  g_autoptr (OrderlyGame) next = NULL;

  orderly_verify_game (game, NULL, &error);
  g_assert_no_error (error);
  if (!fuzz_game_is_small (game))
    return;

  look_at (game);
  xml = orderly_export (game, ORDERLY_OUTPUT_SCENARIO);
  next = orderly_files_parse_scenario (xml, "export", &error);
  g_assert_no_error (error);
  g_assert_nonnull (next);
}
