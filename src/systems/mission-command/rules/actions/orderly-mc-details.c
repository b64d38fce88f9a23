#include "orderly-mc-details.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_mc_responses[] = {
  [ORDERLY_MC_RETURN_FIRE] = { "fire", N_ ("Fire back") },
  [ORDERLY_MC_FALL_BACK] = { "retreat", N_ ("Retreat") },
  { NULL },
};

/* An empty one is as good as none. */
static const char *
get_text (const OrderlyCall *call, const char *name)
{
  const char *text = orderly_call_get (call, name)->text;

  return text != NULL && *text != '\0' ? text : NULL;
}

gboolean
orderly_mc_get_details (const OrderlyCall *call, OrderlyMcDetails *details)
{
  *details = (OrderlyMcDetails){
    .response = orderly_call_get (call, "response")->number,
    .name = get_text (call, "name"),
    .actions = orderly_call_get (call, "actions")->number,
    .bounds = orderly_call_get (call, "bounds")->number,
    .target = get_text (call, "target"),
    .battery = orderly_call_get_unit (call, "battery"),
    .zone = get_text (call, "zone"),
    .range = orderly_call_get (call, "range")->distance,
    .arc = orderly_call_get (call, "arc")->number,
    .structure = orderly_call_get (call, "structure")->number,
  };

  if (details->actions > 0 && details->bounds > 0)
    return orderly_reject (call->error, _ ("Give one length, in actions or in bounds"))
           || orderly_error_blame_by_name (call->error, "bounds");
  if (orderly_call_has (call, "range") && details->range <= 0)
    return orderly_reject (call->error, _ ("It must be more than 0"))
           || orderly_error_blame_by_name (call->error, "range");
  return TRUE;
}
