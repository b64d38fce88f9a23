#include "orderly-call.h"

#include "orderly-event.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_WORDS_IN_A_NAME 4

#define forbid(call, ...)                                                                          \
  (g_set_error ((call)->error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN, __VA_ARGS__), FALSE)

void
orderly_call_log_overruling (const OrderlyCall *call, const char *rule)
{
  g_autofree char *line = call->command->line != NULL ? g_strdup (call->command->line)
                                                      : orderly_command_format (call->command);

  ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_OVERRULED], NULL, ORDERLY_TEXT (rule),
               ORDERLY_TEXT (line));
}

gboolean
orderly_call_refuse (OrderlyCall *call, int paragraph, const char *format, ...)
{
  const OrderlyRules *rules = orderly_game_get_rules (call->game);
  g_autofree char *reason = NULL;
  g_autofree char *cited = NULL;
  va_list arguments;

  if (call->is_forced)
    {
      g_autofree char *rule = orderly_rules_name_paragraph (rules, paragraph);

      if (call->overruled != paragraph)
        orderly_call_log_overruling (call, rule);
      call->overruled = paragraph;
      return TRUE;
    }

  va_start (arguments, format);
  reason = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  cited = orderly_rules_cite (rules, reason, paragraph);
  orderly_error_set_refusal (call->error, paragraph, cited);
  return FALSE;
}

gboolean
orderly_giver_is_neutral (const OrderlyGiver *giver)
{
  return giver->role == ORDERLY_GIVER_UMPIRE
         || (giver->role == ORDERLY_GIVER_ASSISTANT && giver->side == NULL);
}

gboolean
orderly_giver_may_give (const OrderlyGiver *giver, const OrderlyVerb *verb)
{
  if (giver->role == ORDERLY_GIVER_ASSISTANT)
    return verb->access >= (giver->side == NULL ? ORDERLY_FOR_NEUTRALS : ORDERLY_FOR_ASSISTANTS);
  return giver->role == ORDERLY_GIVER_UMPIRE
         || (giver->role == ORDERLY_GIVER_PLAYER && verb->access == ORDERLY_FOR_PLAYERS);
}

gboolean
orderly_command_check_giver (const OrderlyCommand *command, GError **error)
{
  const char *closed =
      command->is_forced && command->giver.role == ORDERLY_GIVER_PLAYER ? "force" : NULL;

  if (!orderly_giver_may_give (&command->giver, command->verb))
    closed = command->verb->name;
  if (closed != NULL)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN,
                 _ ("“%s” is for the umpire to give"), closed);
  return closed == NULL;
}

/* The message names nothing, since the giver may not know of the thing. */
static gboolean
check_side (const OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyGiver *giver = &call->command->giver;
  const OrderlySide *side = orderly_thing_get_side (thing);

  return thing == NULL || orderly_giver_is_neutral (giver)
         || (side != NULL && g_strcmp0 (side->thing.id, giver->side) == 0)
         || forbid (call, _ ("That is not yours to command"));
}

gboolean
orderly_call_check_own (const OrderlyCall *call, const OrderlyThing *thing)
{
  const OrderlyGiver *giver = &call->command->giver;
  const char *player = NULL;

  if (!check_side (call, thing))
    return FALSE;
  if (thing == NULL || giver->role != ORDERLY_GIVER_PLAYER)
    return TRUE;

  player = orderly_thing_get_player (call->game, thing);
  return (player != NULL ? giver->name != NULL && orderly_text_is_same_name (player, giver->name)
                         : giver->name == NULL || orderly_thing_get_unit (thing) == NULL)
         || forbid (call, _ ("That is not yours to command"));
}

gboolean
orderly_call_owns (const OrderlyCall *call, const OrderlyThing *thing)
{
  return orderly_call_check_own (&(OrderlyCall){ call->game, call->command }, thing);
}

gboolean
orderly_call_is_neutral (const OrderlyCall *call)
{
  return orderly_giver_is_neutral (&call->command->giver);
}

static void
clear_value (OrderlyCallValue *value)
{
  g_free (value->text);
  g_free (value->attribute);
}

static gboolean
read_text (const OrderlyCall *call, const OrderlyParameter *parameter, OrderlyCallValue *value)
{
  g_autofree char *given = g_steal_pointer (&value->text);

  if (parameter->type == ORDERLY_PARAMETER_ATTRIBUTE)
    {
      value->attribute = g_strndup (given, strcspn (given, "="));
      value->text = g_strdup (given + strlen (value->attribute) + 1);
    }
  else
    value->text =
        parameter->tidy != NULL ? parameter->tidy (given, call->error) : g_steal_pointer (&given);
  return value->text != NULL;
}

static gboolean
read_value (const OrderlyCall *call, const OrderlyParameter *parameter, OrderlyCallValue *value)
{
  double scale = orderly_game_get_scenario (call->game)->scale;

  if (parameter->read != NULL)
    return parameter->read (call, value);

  switch (parameter->type)
    {
    case ORDERLY_PARAMETER_THING:
      value->thing = orderly_names_find (call->game, parameter->want, value->text, call->error);
      return value->thing != NULL;
    case ORDERLY_PARAMETER_CHOICE:
      if (!orderly_choice_parse (parameter->choices, value->text, &value->number, call->error))
        return FALSE;
      value->cases = parameter->flags & ORDERLY_PARAMETER_SELECTS ? 1 << value->number : 0;
      return TRUE;
    case ORDERLY_PARAMETER_NUMBER:
      return orderly_text_parse_number (value->text, parameter->least, parameter->most,
                                        &value->number, call->error);
    case ORDERLY_PARAMETER_DISTANCE:
      return orderly_distance_parse (value->text, scale, &value->distance, call->error);
    case ORDERLY_PARAMETER_POINT:
      return orderly_point_parse (value->text, scale, &value->point, call->error);
    default:
      return read_text (call, parameter, value);
    }
}

int
orderly_call_select (const OrderlyGame *game, const OrderlyParameter *parameter, const char *text,
                     GError **error)
{
  const OrderlyCall call = { (OrderlyGame *)game, .error = error };
  OrderlyCallValue value = { g_strdup (text) };
  gboolean is_read = read_value (&call, parameter, &value);

  clear_value (&value);
  return is_read ? value.cases : orderly_error_blame (error, parameter->name);
}

/* @word, which names nothing, may be one of several in the line that make a name. */
static void
suggest_quotes (const OrderlyCall *call, const char *word, OrderlyWant want)
{
  g_auto (GStrv) words = orderly_command_split (call->command->line, NULL);

  for (int first = 1; words[first] != NULL; first++)
    {
      g_autoptr (GString) name = g_string_new (words[first]);

      if (!g_str_equal (words[first], word) && g_strcmp0 (words[first + 1], word) != 0)
        continue;
      for (int i = first + 1; i < first + MOST_WORDS_IN_A_NAME && words[i] != NULL; i++)
        {
          orderly_text_append (name, " ", words[i]);
          if (orderly_names_find (call->game, want, name->str, NULL) == NULL)
            continue;
          g_clear_error (call->error);
          g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                       _ ("Put quotes round the name \"%s\", or use its id"), name->str);
          return;
        }
    }
}

static gboolean
bind_value (const OrderlyCall *call, const OrderlyParameter *parameter, OrderlyCallValue *value)
{
  if (!orderly_text_check (value->text, call->error))
    return FALSE;
  if (!read_value (call, parameter, value))
    {
      if (parameter->want != 0 && call->command->line != NULL && call->error != NULL)
        suggest_quotes (call, value->text, parameter->want);
      return FALSE;
    }

  if (parameter->flags & ORDERLY_PARAMETER_OWN)
    return orderly_call_check_own (call, value->thing);
  return (parameter->flags & ORDERLY_PARAMETER_ANY_SIDE) || check_side (call, value->thing);
}

/* Makes the command's texts for @parameter into the call's values, and adds to @selected. */
static gboolean
bind_parameter (OrderlyCall *call, const OrderlyParameter *parameter, int *selected)
{
  const OrderlyVerb *verb = call->command->verb;
  const GPtrArray *texts = call->command->values[parameter - verb->parameters];
  gboolean applies = orderly_parameter_applies (parameter, *selected);
  GArray *values = NULL;

  if (texts == NULL)
    return !applies || !orderly_parameter_is_required (parameter)
           || orderly_verb_reject (verb, parameter, call->error);
  if (!applies)
    return orderly_reject (call->error, _ ("“%s” does not go with the rest of the command"),
                           parameter->name)
           || orderly_error_blame (call->error, parameter->name);

  values = g_array_sized_new (FALSE, TRUE, sizeof (OrderlyCallValue), texts->len);
  g_array_set_clear_func (values, (GDestroyNotify)clear_value);
  call->arguments[parameter - verb->parameters] = g_array_set_size (values, texts->len);
  for (guint i = 0; i < texts->len; i++)
    {
      OrderlyCallValue *value = &g_array_index (values, OrderlyCallValue, i);

      value->text = g_strdup (texts->pdata[i]);
      if (!bind_value (call, parameter, value))
        return parameter->flags & ORDERLY_PARAMETER_OPTION
                   ? orderly_error_blame_by_name (call->error, parameter->name)
                   : orderly_error_blame (call->error, parameter->name);
      *selected |= value->cases;
    }
  return TRUE;
}

static gboolean
is_of_play (const OrderlyRules *rules, const OrderlyVerb *verb)
{
  for (const OrderlyVerb *own = rules->verbs; own->name != NULL; own++)
    if (own == verb)
      return TRUE;
  return FALSE;
}

/* Refuses the rule system's own verbs once the game is finished, unless they are forced. The core's
 * verbs go on working, so that the record can be put right. */
static gboolean
check_in_play (const OrderlyCall *call)
{
  if (!orderly_game_get_scenario (call->game)->is_finished || call->is_forced
      || !is_of_play (orderly_game_get_rules (call->game), call->command->verb))
    return TRUE;

  g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED,
               _ ("The game is over. To play on, the umpire must take back “finish”"));
  return FALSE;
}

static gboolean
dispatch (OrderlyCall *call)
{
  const OrderlyVerb *verb = call->command->verb;
  int selected = 0;

  if (!orderly_command_check_giver (call->command, call->error) || !check_in_play (call))
    return FALSE;
  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    if (!bind_parameter (call, parameter, &selected))
      return FALSE;
  if (verb->check_giver != NULL && !orderly_giver_is_neutral (&call->command->giver)
      && !verb->check_giver (call))
    return FALSE;
  return verb->run (call);
}

gboolean
orderly_command_decide (OrderlyGame *game, const OrderlyCommand *command,
                        const OrderlyRecord **subject, GError **error)
{
  OrderlyMark start = orderly_game_get_mark (game);
  OrderlyCall call = { game, command, .is_forced = command->is_forced, .error = error };
  gboolean is_done = dispatch (&call);

  for (int i = 0; i < ORDERLY_MOST_PARAMETERS; i++)
    g_clear_pointer (&call.arguments[i], g_array_unref);
  if (!is_done)
    {
      orderly_game_roll_back (game, start);
      return FALSE;
    }

  orderly_game_reindex (game);
  if (!call.is_settled)
    orderly_game_get_rules (game)->settle (game);
  if (subject != NULL)
    *subject = call.subject;
  return TRUE;
}

static const GArray *
get_values (const OrderlyCall *call, const char *name)
{
  const OrderlyParameter *parameter = orderly_verb_find_parameter (call->command->verb, name);

  g_assert (parameter != NULL);
  return call->arguments[parameter - call->command->verb->parameters];
}

guint
orderly_call_count (const OrderlyCall *call, const char *name)
{
  const GArray *values = get_values (call, name);

  return values != NULL ? values->len : 0;
}

const OrderlyCallValue *
orderly_call_get_nth (const OrderlyCall *call, const char *name, guint n)
{
  static const OrderlyCallValue none;
  const GArray *values = get_values (call, name);

  return values != NULL && n < values->len ? &g_array_index (values, OrderlyCallValue, n) : &none;
}

const OrderlyCallValue *
orderly_call_get (const OrderlyCall *call, const char *name)
{
  return orderly_call_get_nth (call, name, 0);
}

gboolean
orderly_call_has (const OrderlyCall *call, const char *name)
{
  return orderly_call_count (call, name) > 0;
}

const OrderlyThing *
orderly_call_get_thing (const OrderlyCall *call, const char *name)
{
  return orderly_call_get (call, name)->thing;
}

const OrderlyUnit *
orderly_call_get_unit (const OrderlyCall *call, const char *name)
{
  return orderly_thing_as_unit (orderly_call_get_thing (call, name));
}

const OrderlyElement *
orderly_call_get_element (const OrderlyCall *call, const char *name)
{
  return orderly_thing_as_element (orderly_call_get_thing (call, name));
}

int
orderly_call_get_number (const OrderlyCall *call, const char *name, int otherwise)
{
  return orderly_call_has (call, name) ? orderly_call_get (call, name)->number : otherwise;
}

GPtrArray *
orderly_call_get_things (const OrderlyCall *call, const char *name)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *things = g_ptr_array_new ();

  for (guint i = 0; i < orderly_call_count (call, name); i++)
    {
      OrderlyThing *thing = (OrderlyThing *)orderly_call_get_nth (call, name, i)->thing;

      if (g_hash_table_add (seen, thing))
        g_ptr_array_add (things, thing);
    }
  return things;
}

gboolean
orderly_call_check_corrects (const OrderlyCall *call)
{
  for (int i = 1; i < ORDERLY_MOST_PARAMETERS; i++)
    if (call->arguments[i] != NULL)
      return TRUE;
  return orderly_verb_reject (call->command->verb, NULL, call->error);
}
