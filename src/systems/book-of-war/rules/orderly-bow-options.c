#include "orderly-bow-options.h"

#include "orderly-error.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

typedef enum
{
  ENEMY,
  DOUBLE,
  STRESS,
  MODIFIER,
  ROLL,
  FLANK,
  TURNING,
  TREACHEROUS,
  FEAR,
  CASUALTIES,
  COMBAT,
  BROKEN_FRIENDS,
  N_OPTIONS,
} Option;

const OrderlyChoice orderly_bow_option_words[] = {
  [ENEMY] = { "enemy=", N_ ("Inches to the nearest enemy") },
  [DOUBLE] = { "double", N_ ("A double order, for one more token") },
  [STRESS] = { "stress=", N_ ("Stress that the opponent spends") },
  [MODIFIER] = { "modifier=", N_ ("Abilities and magic") },
  [ROLL] = { "roll=", N_ ("The real die, or two with a comma between") },
  [FLANK] = { "flank", N_ ("Charging an enemy that is not in front") },
  [TURNING] = { "turning", N_ ("Changing facing to shoot") },
  [TREACHEROUS] = { "treacherous", N_ ("In treacherous terrain") },
  [FEAR] = { "fear=", N_ ("Moving toward or away from a feared enemy") },
  [CASUALTIES] = { "casualties=", N_ ("A quarter lost this turn, or half in all") },
  [COMBAT] = { "combat=", N_ ("Won or lost its last combat") },
  [BROKEN_FRIENDS] = { "broken-friends=", N_ ("Broken friendly units within 8″") },
  { NULL },
};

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

/* N_OPTIONS if @word is none of them. */
static Option
find_option (const char *word)
{
  const char *equals = strchr (word, '=');
  g_autofree char *name =
      equals != NULL ? g_strndup (word, (gsize)(equals - word) + 1) : g_strdup (word);
  int index = orderly_choice_find (orderly_bow_option_words, name);

  return index >= 0 ? (Option)index : N_OPTIONS;
}

gboolean
orderly_bow_is_option (const char *word)
{
  return find_option (word) != N_OPTIONS || strchr (word, '=') != NULL;
}

static gboolean
parse_inches (const char *text, double *inches, GError **error)
{
  g_autofree char *number = g_strdelimit (g_strdup (text), ",", '.');

  if (!g_regex_match_simple ("^([0-9]{1,6}(\\.[0-9]*)?|\\.[0-9]+) ?(in|\"|″|”)?$", number,
                             G_REGEX_CASELESS, 0))
    return orderly_reject (error, _ ("“%s” is not a distance in inches, such as 7.5"), text);
  *inches = g_ascii_strtod (number, NULL);
  return TRUE;
}

static gboolean
parse_dice (const char *text, int dice[2], GError **error)
{
  g_auto (GStrv) faces = g_strsplit (text, ",", -1);
  guint n_faces = g_strv_length (faces);

  if (n_faces < 1 || n_faces > 2)
    return orderly_reject (error, _ ("Give one die, or two with a comma between, such as 1,3"));
  for (guint i = 0; i < n_faces; i++)
    if (!orderly_text_parse_number (faces[i], 1, ORDERLY_BOW_FACES, &dice[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
parse_choice (Option option, const char *text, OrderlyBowOptions *options, GError **error)
{
  const OrderlyChoice *const choices[N_OPTIONS] = { [FEAR] = orderly_bow_fears,
                                                    [CASUALTIES] = orderly_bow_casualties,
                                                    [COMBAT] = orderly_bow_combats };
  int choice = 0;

  if (!orderly_choice_parse (choices[option], text, &choice, error))
    return FALSE;
  if (option == FEAR)
    options->fear = choice;
  else if (option == CASUALTIES)
    options->casualties = choice;
  else
    options->combat = choice;
  return TRUE;
}

static gboolean
parse_value (Option option, const char *text, OrderlyBowOptions *options, GError **error)
{
  switch (option)
    {
    case ENEMY:
      return parse_inches (text, &options->enemy, error);
    case STRESS:
      return orderly_text_parse_number (text, 0, ORDERLY_BOW_MOST_STRESS, &options->stress, error);
    case MODIFIER:
      return orderly_text_parse_number (text, -ORDERLY_BOW_MOST_MODIFIER, ORDERLY_BOW_MOST_MODIFIER,
                                        &options->modifier, error);
    case BROKEN_FRIENDS:
      return orderly_text_parse_number (text, 0, ORDERLY_BOW_MOST_MODIFIER,
                                        &options->broken_friends, error);
    case ROLL:
      return parse_dice (text, options->dice, error);
    default:
      return parse_choice (option, text, options, error);
    }
}

static gboolean
reject_unknown (const char *word, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  for (Option option = 0; option < N_OPTIONS; option++)
    orderly_text_append (known, " ", orderly_bow_option_words[option].id);
  return orderly_reject (error, _ ("“%s” is not an option. The options are: %s"), word, known->str);
}

/* @words ends with NULL. */
gboolean
orderly_bow_options_parse (const char *const *words, OrderlyBowOptions *options, GError **error)
{
  gboolean is_given[N_OPTIONS] = { FALSE };

  *options = (OrderlyBowOptions){ 0 };
  for (; *words != NULL; words++)
    {
      Option option = find_option (*words);
      const char *equals = strchr (*words, '=');

      if (option == N_OPTIONS)
        return reject_unknown (*words, error);
      if (is_given[option])
        return orderly_reject (error, _ ("“%s” is given twice"),
                               orderly_bow_option_words[option].id);
      is_given[option] = TRUE;
      if (equals != NULL && !parse_value (option, equals + 1, options, error))
        {
          g_autofree char *name = g_strndup (*words, (gsize)(equals - *words));

          g_prefix_error (error, _ ("%s: "), name);
          return FALSE;
        }
    }

  options->has_enemy = is_given[ENEMY];
  options->is_double = is_given[DOUBLE];
  options->is_flank = is_given[FLANK];
  options->is_turning = is_given[TURNING];
  options->is_treacherous = is_given[TREACHEROUS];
  return TRUE;
}

/* @value is NULL for an option that takes none. */
static void
append_if (GString *words, gboolean is_wanted, Option option, const char *value)
{
  if (is_wanted)
    g_string_append_printf (words, " %s%s", orderly_bow_option_words[option].id,
                            value != NULL ? value : "");
}

static void
append_number (GString *words, Option option, int number)
{
  if (number != 0)
    g_string_append_printf (words, " %s%d", orderly_bow_option_words[option].id, number);
}

/* The words that would give @options, each after a space. */
char *
orderly_bow_options_format (const OrderlyBowOptions *options)
{
  GString *words = g_string_new (NULL);
  char inches[G_ASCII_DTOSTR_BUF_SIZE];

  append_if (words, options->has_enemy, ENEMY,
             g_ascii_formatd (inches, sizeof inches, "%g", options->enemy));
  append_if (words, options->is_double, DOUBLE, NULL);
  append_if (words, options->is_flank, FLANK, NULL);
  append_if (words, options->is_turning, TURNING, NULL);
  append_if (words, options->is_treacherous, TREACHEROUS, NULL);
  append_if (words, options->fear != ORDERLY_BOW_NO_FEAR, FEAR,
             orderly_bow_fears[options->fear].id);
  append_if (words, options->casualties != ORDERLY_BOW_FEW_CASUALTIES, CASUALTIES,
             orderly_bow_casualties[options->casualties].id);
  append_if (words, options->combat != ORDERLY_BOW_NO_COMBAT, COMBAT,
             orderly_bow_combats[options->combat].id);
  append_number (words, BROKEN_FRIENDS, options->broken_friends);
  append_number (words, STRESS, options->stress);
  append_number (words, MODIFIER, options->modifier);
  append_number (words, ROLL, options->dice[0]);
  if (options->dice[1] != 0)
    g_string_append_printf (words, ",%d", options->dice[1]);
  return g_string_free (words, FALSE);
}
