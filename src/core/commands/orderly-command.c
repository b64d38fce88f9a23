#include "orderly-command.h"

#include "orderly-core-verbs.h"
#include "orderly-names.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

GPtrArray *
orderly_command_list_verbs (const OrderlyRules *rules)
{
  GPtrArray *verbs = g_ptr_array_new ();

  for (const OrderlyVerb *verb = rules->verbs; verb->name != NULL; verb++)
    g_ptr_array_add (verbs, (OrderlyVerb *)verb);
  for (const OrderlyVerb *verb = orderly_core_verbs; verb->name != NULL; verb++)
    g_ptr_array_add (verbs, (OrderlyVerb *)verb);
  return verbs;
}

static const OrderlyVerb *
find_among (const OrderlyVerb *verbs, const char *name)
{
  for (const OrderlyVerb *verb = verbs; verb->name != NULL; verb++)
    if (g_ascii_strcasecmp (verb->name, name) == 0)
      return verb;
  return NULL;
}

const OrderlyVerb *
orderly_command_find_verb (const OrderlyRules *rules, const char *name)
{
  const OrderlyVerb *verb = find_among (rules->verbs, name);

  return verb != NULL ? verb : find_among (orderly_core_verbs, name);
}

static void
reject_unknown_verb (const OrderlyRules *rules, const char *name, GError **error)
{
  g_autoptr (GPtrArray) verbs = orderly_command_list_verbs (rules);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < verbs->len; i++)
    orderly_text_append (names, ", ", ((const OrderlyVerb *)verbs->pdata[i])->name);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("“%s” is not a command. The commands are: %s"), name, names->str);
}

OrderlyCommand *
orderly_command_new (const OrderlyGame *game, const char *verb, GError **error)
{
  const OrderlyCommand command = { orderly_command_find_verb (orderly_game_get_rules (game),
                                                              verb) };

  if (command.verb != NULL)
    return g_memdup2 (&command, sizeof command);
  reject_unknown_verb (orderly_game_get_rules (game), verb, error);
  return NULL;
}

OrderlyCommand *
orderly_command_copy (const OrderlyCommand *command)
{
  OrderlyCommand *copy = g_new (OrderlyCommand, 1);

  *copy = (OrderlyCommand){ command->verb, command->is_forced, .line = g_strdup (command->line) };
  orderly_command_set_giver (copy, command->giver.role, command->giver.side, command->giver.name);
  for (int i = 0; i < ORDERLY_MOST_PARAMETERS; i++)
    if (command->values[i] != NULL)
      {
        copy->values[i] = g_ptr_array_new_with_free_func (g_free);
        for (guint n = 0; n < command->values[i]->len; n++)
          g_ptr_array_add (copy->values[i], g_strdup (command->values[i]->pdata[n]));
      }
  return copy;
}

void
orderly_command_free (OrderlyCommand *command)
{
  for (int i = 0; i < ORDERLY_MOST_PARAMETERS; i++)
    g_clear_pointer (&command->values[i], g_ptr_array_unref);
  g_free (command->giver.side);
  g_free (command->giver.name);
  g_free (command->line);
  g_free (command);
}

void
orderly_command_set_giver (OrderlyCommand *command, OrderlyGiverRole role, const char *side,
                           const char *name)
{
  OrderlyGiver before = command->giver;

  command->giver = (OrderlyGiver){ role, g_strdup (side), g_strdup (name) };
  g_free (before.side);
  g_free (before.name);
}

static void
append (GPtrArray **values, const char *text)
{
  if (*values == NULL)
    *values = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (*values, g_strdup (text));
}

void
orderly_command_put (OrderlyCommand *command, const char *name, const char *text)
{
  const OrderlyParameter *parameter = orderly_verb_find_parameter (command->verb, name);
  GPtrArray **values = NULL;

  g_return_if_fail (parameter != NULL);
  g_return_if_fail (parameter->type != ORDERLY_PARAMETER_ATTRIBUTE || strchr (text, '=') != NULL);

  values = &command->values[parameter - command->verb->parameters];
  g_clear_pointer (&command->line, g_free);
  if (!(parameter->flags & ORDERLY_PARAMETER_MANY))
    g_clear_pointer (values, g_ptr_array_unref);

  if ((parameter->flags & ORDERLY_PARAMETER_MANY) && (parameter->flags & ORDERLY_PARAMETER_OPTION))
    {
      g_auto (GStrv) items = g_strsplit (text, ",", -1);

      for (int i = 0; items[i] != NULL; i++)
        append (values, g_strstrip (items[i]));
    }
  else if (parameter->type != ORDERLY_PARAMETER_FLAG)
    append (values, text);
  else if (orderly_choice_find (orderly_yes_or_no, text) == TRUE)
    append (values, orderly_yes_or_no[TRUE].id);
}

gboolean
orderly_command_add (OrderlyCommand *command, const char *name, const char *text, GError **error)
{
  const OrderlyParameter *parameter = orderly_verb_find_parameter (command->verb, name);
  int is_on = 0;

  if (parameter == NULL)
    return orderly_reject (error, _ ("“%s” has no parameter “%s”"), command->verb->name, name);
  if (!(parameter->flags & ORDERLY_PARAMETER_MANY)
      && command->values[parameter - command->verb->parameters] != NULL)
    return orderly_reject (error, _ ("“%s” is given twice"), name)
           || orderly_error_blame (error, name);
  if (parameter->type == ORDERLY_PARAMETER_ATTRIBUTE && strchr (text, '=') == NULL)
    return orderly_reject (
        error, _ ("“%s” is not ATTRIBUTE=VALUE. Put quotes round a name or value with spaces"),
        text);
  if (!orderly_text_check (text, error)
      || (parameter->type == ORDERLY_PARAMETER_FLAG
          && !orderly_choice_parse (orderly_yes_or_no, text, &is_on, error)))
    return orderly_error_blame (error, name);

  orderly_command_put (command, name, text);
  return TRUE;
}

void
orderly_command_put_number (OrderlyCommand *command, const char *name, int number)
{
  g_autofree char *text = g_strdup_printf ("%d", number);

  orderly_command_put (command, name, text);
}

void
orderly_command_put_thing (OrderlyCommand *command, const char *name, const OrderlyGame *game,
                           const OrderlyThing *thing)
{
  g_autofree char *text = orderly_names_identify (game, thing);

  orderly_command_put (command, name, text);
}

void
orderly_command_put_things (OrderlyCommand *command, const char *name, const OrderlyGame *game,
                            const GPtrArray *things)
{
  for (guint i = 0; i < things->len; i++)
    orderly_command_put_thing (command, name, game, things->pdata[i]);
}
