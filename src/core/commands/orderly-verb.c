#include "orderly-verb.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

/* More than these would make a usage too long to take in. */
#define MOST_OPTIONS_IN_USAGE 5

gboolean
orderly_parameter_is_placed (const OrderlyParameter *parameter)
{
  if (parameter->type == ORDERLY_PARAMETER_FLAG)
    return parameter->keyword != NULL;
  return parameter->type != ORDERLY_PARAMETER_ATTRIBUTE
         && !(parameter->flags & ORDERLY_PARAMETER_OPTION);
}

gboolean
orderly_parameter_is_required (const OrderlyParameter *parameter)
{
  return parameter->type != ORDERLY_PARAMETER_FLAG
         && !(parameter->flags & (ORDERLY_PARAMETER_OPTIONAL | ORDERLY_PARAMETER_OPTION));
}

gboolean
orderly_parameter_is_fixed (const OrderlyParameter *parameter)
{
  return orderly_parameter_is_required (parameter) && parameter->keyword == NULL
         && !(parameter->flags & (ORDERLY_PARAMETER_MANY | ORDERLY_PARAMETER_PHRASE));
}

gboolean
orderly_parameter_applies (const OrderlyParameter *parameter, int cases)
{
  return parameter->cases == 0 || (parameter->cases & cases) != 0;
}

const OrderlyParameter *
orderly_verb_find_parameter (const OrderlyVerb *verb, const char *name)
{
  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    if (g_str_equal (parameter->name, name))
      return parameter;
  return NULL;
}

static void
append_parameter (GString *usage, const OrderlyParameter *parameter, gboolean is_required)
{
  gboolean is_bare = (parameter->flags & ORDERLY_PARAMETER_BARE) != 0;
  gboolean is_option = (parameter->flags & ORDERLY_PARAMETER_OPTION) != 0;

  g_string_append (usage, is_required ? " " : " [");
  if (parameter->keyword != NULL && !is_bare)
    g_string_append_printf (usage, "%s ", parameter->keyword);
  if (is_option && !(is_bare && parameter->choices != NULL))
    g_string_append_printf (usage, "%s=", parameter->name);

  if (parameter->type == ORDERLY_PARAMETER_FLAG)
    g_string_append (usage, parameter->name);
  else if (parameter->word != NULL)
    g_string_append (usage, _ (parameter->word));
  else
    for (int i = 0; parameter->choices != NULL && parameter->choices[i].id != NULL; i++)
      g_string_append_printf (usage, "%s%s", i > 0 ? "|" : "", parameter->choices[i].id);

  if (parameter->flags & ORDERLY_PARAMETER_MANY)
    g_string_append (usage, is_option ? ",…" : "…");
  g_string_append (usage, is_required ? "" : "]");
}

/* Each choice, with the parameters that follow it. */
static void
append_cases (GString *usage, const OrderlyParameter *selector)
{
  for (int i = 0; selector->choices[i].id != NULL; i++)
    {
      g_string_append_printf (usage, "%s %s", i > 0 ? " |" : "", selector->choices[i].id);
      for (const OrderlyParameter *each = selector + 1; each->name != NULL; each++)
        if (orderly_parameter_applies (each, 1 << i))
          append_parameter (usage, each, orderly_parameter_is_required (each));
    }
}

char *
orderly_verb_format_usage (const OrderlyVerb *verb)
{
  GString *usage = g_string_new (verb->name);
  int n_options = 0;

  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    n_options += !orderly_parameter_is_placed (parameter);

  ORDERLY_FOR_EACH_PARAMETER (parameter, verb)
    {
      if ((parameter->flags & ORDERLY_PARAMETER_SELECTS) && parameter->word == NULL)
        {
          append_cases (usage, parameter);
          break;
        }
      if (orderly_parameter_is_placed (parameter) ? parameter->type != ORDERLY_PARAMETER_FLAG
                                                  : n_options <= MOST_OPTIONS_IN_USAGE)
        append_parameter (usage, parameter,
                          orderly_parameter_is_required (parameter) && parameter->cases == 0);
    }
  if (n_options > MOST_OPTIONS_IN_USAGE)
    g_string_append_printf (usage, " [%s…]", _ ("OPTION"));
  return g_string_free (usage, FALSE);
}

gboolean
orderly_verb_reject (const OrderlyVerb *verb, const OrderlyParameter *parameter, GError **error)
{
  g_autofree char *usage = orderly_verb_format_usage (verb);

  if (parameter != NULL && parameter->complaint != NULL)
    g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ (parameter->complaint));
  else
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("Write it as: %s"), usage);
  return parameter != NULL ? orderly_error_blame (error, parameter->name) : FALSE;
}
