#include "orderly-wbts-chance.h"

#include "orderly-dice.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define MOST_CHITS 200

static GArray *
parse_chits (const char *text, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, " ,", -1);
  g_autoptr (GArray) chits = g_array_new (FALSE, FALSE, sizeof (int));

  for (int i = 0; words[i] != NULL; i++)
    {
      int value = 0;

      if (*words[i] == '\0')
        continue;
      if (!orderly_text_parse_number (words[i], 0, ORDERLY_WBTS_HIGHEST_CHIT, &value, error))
        return NULL;
      g_array_append_val (chits, value);
    }
  if (chits->len > 0 && chits->len <= MOST_CHITS)
    return g_steal_pointer (&chits);

  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("List from 1 to %d chits, such as “0 1 2 2 3”"), MOST_CHITS);
  return NULL;
}

char *
orderly_wbts_tidy_chits (const char *text, GError **error)
{
  g_autoptr (GArray) chits = parse_chits (text, error);
  GString *tidy = NULL;

  if (chits == NULL)
    return NULL;

  tidy = g_string_new (NULL);
  for (guint i = 0; i < chits->len; i++)
    g_string_append_printf (tidy, "%s%d", i > 0 ? " " : "", g_array_index (chits, int, i));
  return g_string_free (tidy, FALSE);
}

/* An array of int, or NULL if the scenario lists none for @side. */
GArray *
orderly_wbts_list_chits (const OrderlySide *side)
{
  const char *chits = orderly_wbts_side (side)->chits;

  return chits != NULL ? parse_chits (chits, NULL) : NULL;
}

/* @listed has a bit for each total that an earlier row has taken. */
static gboolean
parse_row (const char *row, OrderlyWbtsCasualties *table, guint *listed, GError **error)
{
  g_auto (GStrv) parts =
      g_regex_split_simple ("^ *([0-9]+)(?: *[-–] *([0-9]+))?[ :=]+([^ ]+) *$", row, 0, 0);
  int first = 0;
  int last = 0;
  int fate = 0;

  if (g_strv_length (parts) < 4)
    return orderly_reject (error, _ ("“%s” is not a roll and its outcome, such as “3-4 wounded”"),
                           row);
  if (!orderly_text_parse_number (parts[1], 1, ORDERLY_WBTS_HIGHEST_ROLL, &first, error)
      || !orderly_text_parse_number (parts[*parts[2] != '\0' ? 2 : 1], first,
                                     ORDERLY_WBTS_HIGHEST_ROLL, &last, error)
      || !orderly_choice_parse (orderly_wbts_fates, parts[3], &fate, error))
    return FALSE;

  for (int roll = first; roll <= last; roll++)
    {
      if (*listed & 1U << roll)
        return orderly_reject (error, _ ("A roll of %d is listed twice"), roll);
      *listed |= 1U << roll;
      table->fates[roll] = fate;
    }
  return TRUE;
}

static gboolean
parse_casualties (const char *text, OrderlyWbtsCasualties *table, GError **error)
{
  g_auto (GStrv) rows = g_strsplit_set (text, ",;", -1);
  guint listed = 0;

  for (int i = 0; rows[i] != NULL; i++)
    if (!parse_row (g_strstrip (rows[i]), table, &listed, error))
      return FALSE;
  return TRUE;
}

/* The harmful rows, in order. */
static char *
format_casualties (const OrderlyWbtsCasualties *table, gboolean is_for_people)
{
  GString *text = g_string_new (NULL);

  for (int last = 1, first = 1; last <= ORDERLY_WBTS_HIGHEST_ROLL; last++)
    {
      OrderlyWbtsFate fate = table->fates[last];

      if (fate != table->fates[last - 1])
        first = last;
      if (fate == ORDERLY_WBTS_UNHURT
          || (last < ORDERLY_WBTS_HIGHEST_ROLL && table->fates[last + 1] == fate))
        continue;
      g_string_append_printf (text, "%s%d", text->len > 0 ? ", " : "", first);
      if (last > first)
        g_string_append_printf (text, "%s%d", is_for_people ? "–" : "-", last);
      orderly_text_append (text, " ",
                           is_for_people ? orderly_choice_get_label (orderly_wbts_fates, fate)
                                         : orderly_wbts_fates[fate].id);
    }
  return g_string_free (text, FALSE);
}

char *
orderly_wbts_tidy_casualties (const char *text, GError **error)
{
  OrderlyWbtsCasualties table = { 0 };
  g_autofree char *tidy = NULL;

  if (!parse_casualties (text, &table, error))
    return NULL;

  tidy = format_casualties (&table, FALSE);
  if (*tidy != '\0')
    return g_steal_pointer (&tidy);
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("No roll in it harms a leader"));
  return NULL;
}

/* A total that is not listed does no harm. */
OrderlyWbtsCasualties
orderly_wbts_get_casualties (const OrderlyGame *game)
{
  const char *text = orderly_wbts_scenario (game)->casualty_table;
  OrderlyWbtsCasualties table = { 0 };

  if (text != NULL)
    parse_casualties (text, &table, NULL);
  return table;
}

/* The chance that the scenario's table harms a leader. */
int
orderly_wbts_get_risk_percent (const OrderlyGame *game)
{
  OrderlyWbtsCasualties table = orderly_wbts_get_casualties (game);
  int n_dice = orderly_wbts_scenario (game)->risk_dice;
  int n_throws = 1;
  int n_harmful = 0;

  for (int die = 0; die < n_dice; die++)
    n_throws *= ORDERLY_WBTS_FACES;
  for (int throw = 0; throw < n_throws; throw ++)
    {
      int total = n_dice;

      for (int faces = throw; faces > 0; faces /= ORDERLY_WBTS_FACES)
        total += faces % ORDERLY_WBTS_FACES;
      n_harmful += table.fates[total] != ORDERLY_WBTS_UNHURT;
    }
  return (100 * n_harmful + n_throws / 2) / n_throws;
}

/* It is empty if the scenario has no table. */
char *
orderly_wbts_describe_casualties (const OrderlyGame *game)
{
  OrderlyWbtsCasualties table = orderly_wbts_get_casualties (game);

  return format_casualties (&table, TRUE);
}

gboolean
orderly_wbts_read_risk_roll (const OrderlyCall *call, OrderlyCallValue *value)
{
  int n_dice = orderly_wbts_scenario (call->game)->risk_dice;

  return orderly_text_parse_number (value->text, n_dice, n_dice * ORDERLY_WBTS_FACES,
                                    &value->number, call->error);
}

int
orderly_wbts_throw (OrderlyGame *game, int n_dice)
{
  int total = 0;

  for (int die = 0; die < n_dice; die++)
    total += orderly_dice_roll (game, ORDERLY_WBTS_FACES);
  return total;
}
