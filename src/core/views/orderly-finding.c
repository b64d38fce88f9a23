#include "orderly-finding.h"

#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
clear_finding (OrderlyFinding *finding)
{
  g_free (finding->text);
}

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

/* Translators: titles that show a name to be a leader's, in lower case and with spaces between.
 * Give those of your own language, as many as you like. */
static const char *const titles =
    N_ ("general gen marshal colonel captain commander leader hero warlord chief chieftain king "
        "queen emperor prince duke baron lord sir wizard necromancer");

/* “The Duke of York’s Foot” are only his. */
static gboolean
has_title (const char *name)
{
  g_autofree char *folded = orderly_text_fold (name);
  g_autofree char *all = g_strjoin (" ", titles, _ (titles), NULL);
  g_autofree char *folded_all = orderly_text_fold (all);
  g_auto (GStrv) words = g_strsplit_set (folded, " .,-", -1);
  g_auto (GStrv) known = g_strsplit (folded_all, " ", -1);

  if (strstr (folded, "'s ") != NULL || strstr (folded, "’s ") != NULL)
    return FALSE;
  for (int i = 0; words[i] != NULL; i++)
    if (g_strv_contains ((const char *const *)known, words[i]))
      return TRUE;
  return FALSE;
}

void
orderly_findings_check_title (GArray *findings, const OrderlyThing *thing)
{
  if (has_title (thing->name))
    orderly_findings_add (findings, thing, _ ("%s is named like a leader, but counts as troops"),
                          thing->name);
}
