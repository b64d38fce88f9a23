#include "orderly-finding.h"

#include "orderly-rules.h"

#include <glib/gi18n.h>

static void
clear_finding (OrderlyFinding *finding)
{
  g_free (finding->text);
}

/* An array of OrderlyFinding, which is good until the game changes. */
GArray *
orderly_findings_list (const OrderlyGame *game)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (OrderlyFinding));

  g_array_set_clear_func (findings, (GDestroyNotify)clear_finding);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (side->first_unit == NULL && side->first_element == NULL)
      orderly_findings_add (findings, &side->thing, _ ("%s has no forces yet"), side->thing.name);
  if (rules->review != NULL)
    rules->review (game, findings);
  return findings;
}

void
orderly_findings_add (GArray *findings, const OrderlyThing *thing, const char *format, ...)
{
  OrderlyFinding finding = { thing };
  va_list arguments;

  va_start (arguments, format);
  finding.text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_array_append_val (findings, finding);
  /* cppcheck-suppress memleak ; the array owns the text */
}
