#include "orderly-spot.h"

#include "orderly-contact.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static void
make_contact (OrderlyGame *game, const OrderlyThing *subject, const OrderlyUnit *observer,
              const char *text)
{
  OrderlyContact contact = { .observer = observer,
                             .turn = orderly_clock_get_turn (game),
                             .text = text != NULL ? text : subject->name,
                             .is_identified = text == NULL,
                             .unit = orderly_thing_as_unit (subject),
                             .element = orderly_thing_as_element (subject) };

  if (contact.is_identified)
    contact.at = orderly_rules_locate (game, subject);
  orderly_game_add (game, &orderly_contact_table, &contact.record);
}

gboolean
orderly_spot_run (OrderlyCall *call)
{
  const OrderlyThing *subject = orderly_call_get_thing (call, "thing");
  const OrderlyUnit *observer = orderly_call_get_unit (call, "by");
  const char *given = orderly_call_get (call, "as")->text;
  g_autofree char *text = given != NULL ? orderly_text_squeeze (given) : NULL;
  /* A label would tell one who is kept to a side of the enemy's other units. */
  const char *name =
      call->command->giver.side == NULL ? orderly_thing_get_label (subject) : subject->name;

  if (orderly_thing_get_side (subject) == observer->side)
    return orderly_reject (call->error,
                           _ ("%s and %s are on the same side. Only the enemy can be spotted"),
                           subject->name, observer->thing.name)
           || orderly_error_blame (call->error, "by");
  /* To take an empty text for none would give away the name. */
  if (text != NULL && *text == '\0')
    return orderly_reject (call->error, _ ("After “as”, write what was seen"))
           || orderly_error_blame (call->error, "as");

  make_contact (call->game, subject, observer, text);
  if (text != NULL)
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_SPOTTED_AS], observer,
                 ORDERLY_NAME (observer), ORDERLY_TEXT (name), ORDERLY_TEXT (text));
  else
    ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_SPOTTED], observer,
                 ORDERLY_NAME (observer), ORDERLY_TEXT (name));
  return TRUE;
}
