#include "orderly-press.h"

#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

/* Whether to print an item. If so, it is taken as printed. */
gboolean
orderly_press_wants (const OrderlyPress *press, const char *key, const char *digest)
{
  if (press->printed != NULL
      && g_strcmp0 (orderly_imprints_get (press->printed, press->kind, press->copy, key), digest)
             == 0)
    return FALSE;
  orderly_imprints_set (press->imprints, press->kind, press->copy, key, digest);
  return TRUE;
}

/* With its time of day, under rules that have one. */
char *
orderly_press_describe_turn (const OrderlyGame *game, int turn)
{
  g_autofree char *time = orderly_clock_format_turn (game, turn);

  if (!orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_CLOCK))
    return g_strdup_printf (_ ("Turn %d"), turn);
  return g_strdup_printf (_ ("Turn %d · %s"), turn, time);
}
