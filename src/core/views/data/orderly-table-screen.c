#include "orderly-table-screen.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

static void
free_roll (OrderlyPublicRoll *roll)
{
  g_free (roll->title);
  g_free (roll->target);
  g_free (roll->result);
  g_free (roll);
}

OrderlyTableScreen *
orderly_table_screen_new (void)
{
  OrderlyTableScreen *screen = g_new0 (OrderlyTableScreen, 1);

  screen->rolls = g_ptr_array_new_with_free_func ((GDestroyNotify)free_roll);
  return screen;
}

void
orderly_table_screen_free (OrderlyTableScreen *screen)
{
  g_free (screen->draw);
  g_free (screen->acting);
  g_free (screen->remaining);
  g_ptr_array_unref (screen->rolls);
  g_free (screen);
}

OrderlyPublicRoll *
orderly_table_screen_add_roll (OrderlyTableScreen *screen, const char *title)
{
  OrderlyPublicRoll *roll = g_new0 (OrderlyPublicRoll, 1);

  roll->title = g_strdup (title);
  g_ptr_array_insert (screen->rolls, 0, roll);
  if (screen->rolls->len > ORDERLY_MOST_PUBLIC_ROLLS)
    g_ptr_array_set_size (screen->rolls, ORDERLY_MOST_PUBLIC_ROLLS);
  return roll;
}

static char *
describe_dice (const OrderlyPublicRoll *roll)
{
  g_autoptr (GString) dice = g_string_new (NULL);

  for (int i = 0; i < roll->n_dice; i++)
    g_string_append_printf (dice, i > 0 ? ", %d" : "%d", roll->dice[i]);
  /* Translators: what one die or several showed, such as “3” or “1, 5”. */
  return g_strdup_printf (_ ("Rolled %s"), dice->str);
}

char *
orderly_public_roll_describe (const OrderlyPublicRoll *roll)
{
  GString *line = g_string_new (roll->target);
  g_autofree char *dice = describe_dice (roll);

  if (roll->n_dice > 0)
    orderly_text_append (line, " · ", dice);
  if (roll->result != NULL)
    orderly_text_append (line, " · ", roll->result);
  return g_string_free (line, FALSE);
}
