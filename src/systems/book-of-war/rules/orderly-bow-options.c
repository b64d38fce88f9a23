#include "orderly-bow-options.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_bow_fears[] = {
  [ORDERLY_BOW_NO_FEAR] = { "none", N_ ("No fear") },
  [ORDERLY_BOW_TOWARD] = { "toward", N_ ("Toward fear") },
  [ORDERLY_BOW_AWAY] = { "away", N_ ("Away from fear") },
  { NULL },
};

const OrderlyChoice orderly_bow_casualties[] = {
  [ORDERLY_BOW_FEW_CASUALTIES] = { "none", N_ ("Few losses") },
  [ORDERLY_BOW_QUARTER] = { "quarter", N_ ("¼ lost this turn") },
  [ORDERLY_BOW_HALF] = { "half", N_ ("½ lost") },
  { NULL },
};

const OrderlyChoice orderly_bow_combats[] = {
  [ORDERLY_BOW_NO_COMBAT] = { "none", N_ ("No combat") },
  [ORDERLY_BOW_WON] = { "won", N_ ("Won combat") },
  [ORDERLY_BOW_LOST] = { "lost", N_ ("Lost combat") },
  { NULL },
};

gboolean
orderly_bow_read_inches (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_autofree char *number = g_strdelimit (g_strdup (value->text), ",", '.');

  if (!g_regex_match_simple ("^([0-9]{1,6}(\\.[0-9]*)?|\\.[0-9]+) ?(in|\"|″|”)?$", number,
                             G_REGEX_CASELESS, 0))
    return orderly_reject (call->error, _ ("“%s” is not a distance in inches, such as 7.5"),
                           value->text);
  value->distance = g_ascii_strtod (number, NULL);
  return TRUE;
}

/* The number has the first die for its tens. */
gboolean
orderly_bow_read_dice (const OrderlyCall *call, OrderlyCallValue *value)
{
  g_auto (GStrv) faces = g_strsplit (value->text, ",", -1);
  guint n_faces = g_strv_length (faces);
  int dice[2] = { 0 };

  if (n_faces < 1 || n_faces > 2)
    return orderly_reject (call->error,
                           _ ("Give one die, or two with a comma between, such as 1,3"));
  for (guint i = 0; i < n_faces; i++)
    if (!orderly_text_parse_number (faces[i], 1, ORDERLY_BOW_FACES, &dice[i], call->error))
      return FALSE;
  value->number = 10 * dice[0] + dice[1];
  return TRUE;
}

OrderlyBowOptions
orderly_bow_options_get (const OrderlyCall *call)
{
  int dice = orderly_call_get (call, "roll")->number;

  return (OrderlyBowOptions){
    .has_enemy = orderly_call_has (call, "enemy"),
    .enemy = orderly_call_get (call, "enemy")->distance,
    .is_double = orderly_call_has (call, "double"),
    .is_flank = orderly_call_has (call, "flank"),
    .is_turning = orderly_call_has (call, "turning"),
    .is_treacherous = orderly_call_has (call, "treacherous"),
    .fear = orderly_call_get (call, "fear")->number,
    .casualties = orderly_call_get (call, "casualties")->number,
    .combat = orderly_call_get (call, "combat")->number,
    .broken_friends = orderly_call_get (call, "broken-friends")->number,
    .stress = orderly_call_get (call, "stress")->number,
    .modifier = orderly_call_get (call, "modifier")->number,
    .dice = { dice / 10, dice % 10 },
  };
}

/* Zero is the default for each of them, and is left out. A flag's choices are no and yes. */
static void
put (OrderlyCommand *command, const char *name, int value, const OrderlyChoice *choices)
{
  if (value != 0 && choices != NULL)
    orderly_command_put (command, name, choices[value].id);
  else if (value != 0)
    orderly_command_put_number (command, name, value);
}

void
orderly_bow_options_put (const OrderlyBowOptions *options, OrderlyCommand *command)
{
  g_autofree char *inches = orderly_distance_format (options->enemy);
  g_autofree char *dice = g_strdup_printf ("%d,%d", options->dice[0], options->dice[1]);

  if (options->has_enemy)
    orderly_command_put (command, "enemy", inches);
  put (command, "double", options->is_double, orderly_yes_or_no);
  put (command, "flank", options->is_flank, orderly_yes_or_no);
  put (command, "turning", options->is_turning, orderly_yes_or_no);
  put (command, "treacherous", options->is_treacherous, orderly_yes_or_no);
  put (command, "fear", options->fear, orderly_bow_fears);
  put (command, "casualties", options->casualties, orderly_bow_casualties);
  put (command, "combat", options->combat, orderly_bow_combats);
  put (command, "broken-friends", options->broken_friends, NULL);
  put (command, "stress", options->stress, NULL);
  put (command, "modifier", options->modifier, NULL);
  put (command, "roll", options->dice[0], NULL);
  if (options->dice[1] != 0)
    orderly_command_put (command, "roll", dice);
}
