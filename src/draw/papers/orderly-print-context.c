#include "orderly-print-context.h"

#include "orderly-rules.h"
#include "orderly-scenario.h"

#include <glib/gi18n.h>

/* Whether to print an item. If so, it is taken as printed. */
gboolean
orderly_print_context_wants (const OrderlyPrintContext *context, const char *key,
                             const char *digest)
{
  if (context->printed != NULL
      && g_strcmp0 (orderly_print_digests_get (context->printed, context->kind, context->copy, key),
                    digest)
             == 0)
    return FALSE;
  orderly_print_digests_set (context->digests, context->kind, context->copy, key, digest);
  return TRUE;
}

/* With its time of day, under rules that have one. */
char *
orderly_print_context_describe_turn (const OrderlyGame *game, int turn)
{
  g_autofree char *time = orderly_clock_format_turn (game, turn);

  if (!orderly_rules_has (orderly_game_get_rules (game), ORDERLY_HAS_CLOCK))
    return g_strdup_printf (_ ("Turn %d"), turn);
  return g_strdup_printf (_ ("Turn %d · %s"), turn, time);
}
