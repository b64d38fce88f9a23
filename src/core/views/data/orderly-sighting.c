#include "orderly-sighting.h"

#include "orderly-view.h"

#include <glib/gi18n.h>

char *
orderly_sighting_describe (const OrderlySighting *sighting)
{
  /* Translators: what was seen, who saw it, and when. */
  return g_strdup_printf (_ ("%s (seen by %s in turn %d)"), sighting->text,
                          sighting->observer->label, sighting->turn);
}

char *
orderly_reported_describe (const OrderlyReported *reported, const OrderlyViewThing *author)
{
  /* Translators: a group, the turn in which it wrote a report, and how it stood then. */
  return g_strdup_printf (_ ("%s, as of turn %d: %s"), author->label, reported->turn,
                          reported->state);
}

char *
orderly_describe_age (int turn, int now)
{
  return turn >= now
             ? g_strdup (_ ("this turn"))
             : g_strdup_printf (ngettext ("%d turn ago", "%d turns ago", now - turn), now - turn);
}
