#include "orderly-mc-details.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define FULL_CIRCLE 360

const OrderlyChoice orderly_mc_responses[] = {
  [ORDERLY_MC_RETURN_FIRE] = { "fire", N_ ("Fire back") },
  [ORDERLY_MC_FALL_BACK] = { "retreat", N_ ("Retreat") },
  { NULL },
};

typedef enum
{
  RESPONSE,
  NAME,
  ACTIONS,
  BOUNDS,
  TARGET,
  BATTERY,
  ZONE,
  RANGE,
  ARC,
  STRUCTURE,
  N_KEYS,
} Key;

static const struct
{
  const char *prefix;
  int actions; /* a bit for each that takes it */
} keys[N_KEYS] = {
  [RESPONSE] = { "response=", 1 << ORDERLY_MC_SELF_PRESERVATION },
  [NAME] = { "name=", 1 << ORDERLY_MC_SPECIAL },
  [ACTIONS] = { "actions=", 1 << ORDERLY_MC_SPECIAL },
  [BOUNDS] = { "bounds=", 1 << ORDERLY_MC_SPECIAL },
  [TARGET] = { "target=", 1 << ORDERLY_MC_REGISTER_FIRE | 1 << ORDERLY_MC_DEMOLISH
                              | 1 << ORDERLY_MC_PREPARE_BOMBARDMENT },
  [BATTERY] = { "battery=", 1 << ORDERLY_MC_REGISTER_FIRE },
  [ZONE] = { "zone=", 1 << ORDERLY_MC_PREPARE_HMG },
  [RANGE] = { "range=", 1 << ORDERLY_MC_PREPARE_HMG },
  [ARC] = { "arc=", 1 << ORDERLY_MC_PREPARE_HMG },
  [STRUCTURE] = { "structure=", 1 << ORDERLY_MC_ENTER_BUILDING },
};

static gboolean
read_value (const OrderlyCall *call, Key key, const char *value, OrderlyMcDetails *details)
{
  const char *text = *value != '\0' ? value : NULL;
  int choice = 0;

  switch (key)
    {
    case RESPONSE:
      if (!orderly_choice_parse (orderly_mc_responses, value, &choice, call->error))
        return FALSE;
      details->response = choice;
      return TRUE;
    case STRUCTURE:
      if (!orderly_choice_parse (orderly_mc_structures, value, &choice, call->error))
        return FALSE;
      details->structure = choice;
      return TRUE;
    case ACTIONS:
    case BOUNDS:
      if (details->actions > 0 || details->bounds > 0)
        return orderly_reject (call->error, _ ("Give one length, in actions or in bounds"));
      return orderly_text_parse_number (value, 1, ORDERLY_MC_LONGEST_TASK,
                                        key == ACTIONS ? &details->actions : &details->bounds,
                                        call->error);
    case BATTERY:
      details->battery = orderly_thing_as_unit (
          orderly_names_find (call->game, ORDERLY_WANT_UNIT, value, call->error));
      return details->battery != NULL;
    case RANGE:
      return orderly_distance_parse (value, orderly_game_get_scenario (call->game)->scale,
                                     &details->range, call->error)
             && (details->range > 0 || orderly_reject (call->error, _ ("It must be more than 0")));
    case ARC:
      return orderly_text_parse_number (value, 1, FULL_CIRCLE, &details->arc, call->error);
    case NAME:
      details->name = text;
      return TRUE;
    case TARGET:
      details->target = text;
      return TRUE;
    default:
      details->zone = text;
      return TRUE;
    }
}

/* @actions has a bit for each action that the command names. */
gboolean
orderly_mc_read_detail (const OrderlyCall *call, const char *word, int actions,
                        OrderlyMcDetails *details)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (Key key = 0; key < N_KEYS; key++)
    {
      const char *prefix = keys[key].prefix;
      g_autofree char *name = NULL;

      if (!(keys[key].actions & actions))
        continue;
      orderly_text_append (known, ", ", prefix);
      if (g_ascii_strncasecmp (word, prefix, strlen (prefix)) != 0)
        continue;
      if (read_value (call, key, word + strlen (prefix), details))
        return TRUE;
      name = g_strndup (prefix, strlen (prefix) - 1);
      g_prefix_error (call->error, _ ("%s: "), name);
      return FALSE;
    }

  if (known->len == 0)
    return orderly_reject (call->error, _ ("“%s” is out of place: that action takes no details"),
                           word);
  return orderly_reject (call->error, _ ("“%s” is not a detail of that action, which takes: %s"),
                         word, known->str);
}
