/* One command being decided: its arguments, and the way to refuse it. */

#pragma once

#include "orderly-command.h"

struct OrderlyCall
{
  OrderlyGame *game;
  const OrderlyCommand *command;
  GArray *arguments[ORDERLY_MOST_PARAMETERS]; /* the OrderlyCallValues of each parameter, or NULL */
  gboolean is_forced;
  int overruled; /* the last paragraph that `force` has put on the record */
  /* A verb may leave a record here, such as a new message, for its rules to explain afterwards. */
  const OrderlyRecord *subject;
  gboolean is_settled; /* a verb sets this if nothing can follow from what it has done */
  GError **error;
};

/* Says that a rule forbids the command, and gives FALSE with the call's error set. Under `force` it
 * goes on the record instead and gives TRUE, and the verb must carry on as best it can:
 *
 *   if (has_finished (unit) && !orderly_call_refuse (call, 26, _("%s has finished"), name))
 *     return FALSE;
 */
gboolean orderly_call_refuse (OrderlyCall *call, int paragraph, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* Puts it on the record that the command has been forced past @rule. */
void orderly_call_log_overruling (const OrderlyCall *call, const char *rule);

/* Whether it is the umpire, or an assistant who is not kept to a side. */
gboolean orderly_giver_is_neutral (const OrderlyGiver *giver);
gboolean orderly_giver_may_give (const OrderlyGiver *giver, const OrderlyVerb *verb);
/* Fails with ORDERLY_ERROR_FORBIDDEN unless its giver may give its verb, and force it. */
gboolean orderly_command_check_giver (const OrderlyCommand *command, GError **error);
/* Fails with ORDERLY_ERROR_FORBIDDEN unless @thing is the giver's own, or NULL. A side, and
 * whatever of it is in no unit and has no player, belongs to all its players. */
gboolean orderly_call_check_own (const OrderlyCall *call, const OrderlyThing *thing);
/* The same question, with no error. */
gboolean orderly_call_owns (const OrderlyCall *call, const OrderlyThing *thing);
/* Whether the giver may know everything. No other may learn a secret from a refusal. */
gboolean orderly_call_is_neutral (const OrderlyCall *call);

/* The cases that @text selects as the value of @parameter, or 0 and the cause. */
int orderly_call_select (const OrderlyGame *game, const OrderlyParameter *parameter,
                         const char *text, GError **error);

/* The values of the verb's parameter @name, which the call owns. One that was not given is zero. */
guint orderly_call_count (const OrderlyCall *call, const char *name);
const OrderlyCallValue *orderly_call_get_nth (const OrderlyCall *call, const char *name, guint n);
const OrderlyCallValue *orderly_call_get (const OrderlyCall *call, const char *name);
gboolean orderly_call_has (const OrderlyCall *call, const char *name);
const OrderlyThing *orderly_call_get_thing (const OrderlyCall *call, const char *name);
const OrderlyUnit *orderly_call_get_unit (const OrderlyCall *call, const char *name);
const OrderlyElement *orderly_call_get_element (const OrderlyCall *call, const char *name);
int orderly_call_get_number (const OrderlyCall *call, const char *name, int otherwise);
/* Each of the things once, in an array that the caller frees. */
GPtrArray *orderly_call_get_things (const OrderlyCall *call, const char *name);

/* For a verb that corrects something: fails unless more is given than what is to be corrected. */
gboolean orderly_call_check_corrects (const OrderlyCall *call);
