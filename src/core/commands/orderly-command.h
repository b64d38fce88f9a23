/* A command is the only way to change a game. It is a verb, with text for the values of its
 * parameters, and points to nothing in a game. It is parsed from a line, or built value by value.
 */

#pragma once

#include "orderly-error.h"
#include "orderly-verb.h"

typedef enum
{
  ORDERLY_GIVER_UMPIRE,
  ORDERLY_GIVER_ASSISTANT,
  ORDERLY_GIVER_PLAYER,
  ORDERLY_GIVER_DISPLAY,
} OrderlyGiverRole;

typedef struct
{
  OrderlyGiverRole role;
  char *side; /* its id, or NULL for one who is not kept to a side */
  char *name; /* NULL for the player of a side that names none */
} OrderlyGiver;

typedef struct
{
  const OrderlyVerb *verb;
  gboolean is_forced;
  OrderlyGiver giver;
  GPtrArray *values[ORDERLY_MOST_PARAMETERS]; /* the texts for each parameter, or NULL */
  char *line;                                 /* as it was typed, or NULL */
} OrderlyCommand;

typedef enum
{
  ORDERLY_HISTORY_NONE,
  ORDERLY_HISTORY_UNDO,
  ORDERLY_HISTORY_REDO,
} OrderlyHistoryMove;

/* The rule system's own verbs, then those that every game has. The caller frees the array. */
GPtrArray *orderly_command_list_verbs (const OrderlyRules *rules);
const OrderlyVerb *orderly_command_find_verb (const OrderlyRules *rules, const char *name);

/* Each gives a command of the umpire's, for the caller to free. */
OrderlyCommand *orderly_command_new (const OrderlyGame *game, const char *verb, GError **error);
OrderlyCommand *orderly_command_parse (const OrderlyGame *game, const char *line, GError **error);

/* Free the result with orderly_command_free(). */
OrderlyCommand *orderly_command_copy (const OrderlyCommand *command);
void orderly_command_free (OrderlyCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyCommand, orderly_command_free)

void orderly_command_set_giver (OrderlyCommand *command, OrderlyGiverRole role, const char *side,
                                const char *name);

/* Gives the parameter @name a value, or one more if it is a list. @text is taken as it is, and
 * never for an option. That of a flag is “yes” or “no”, and that of an attribute NAME=VALUE. */
gboolean orderly_command_add (OrderlyCommand *command, const char *name, const char *text,
                              GError **error);
/* The same, for a @name that the verb is known to have. A single value replaces any before it. */
void orderly_command_put (OrderlyCommand *command, const char *name, const char *text);
void orderly_command_put_number (OrderlyCommand *command, const char *name, int number);
void orderly_command_put_thing (OrderlyCommand *command, const char *name, const OrderlyGame *game,
                                const OrderlyThing *thing);
void orderly_command_put_things (OrderlyCommand *command, const char *name, const OrderlyGame *game,
                                 const GPtrArray *things);

/* A line that parses to the same verb and values, if the command has all that its verb needs. The
 * caller frees it. */
char *orderly_command_format (const OrderlyCommand *command);

/* Decides one command, leaving its changes and events in the game for the caller to store or roll
 * back. If it fails, nothing has changed. @subject, if not NULL, receives the call's subject. */
gboolean orderly_command_decide (OrderlyGame *game, const OrderlyCommand *command,
                                 const OrderlyRecord **subject, GError **error);
/* The same, for a line of the umpire's. */
gboolean orderly_command_run (OrderlyGame *game, const char *line, const OrderlyRecord **subject,
                              GError **error);

/* For lines. The caller frees what the first two give. */
char *orderly_command_drop_comment (const char *line);
GStrv orderly_command_split (const char *line, GError **error);
gboolean orderly_command_is_blank (const char *line);
OrderlyHistoryMove orderly_command_get_history_move (const char *line);
