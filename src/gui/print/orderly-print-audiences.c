#include "orderly-print-audiences.h"

#include "orderly-error.h"
#include "orderly-reader.h"

#include <glib/gi18n.h>

static void
clear_reader (OrderlyPrintAudience *reader)
{
  g_free (reader->label);
  g_free (reader->player);
}

/* Takes @reader's texts. */
static void
add (GArray *readers, OrderlyPrintAudience reader)
{
  g_array_append_val (readers, reader);
}

static gboolean
plays_for (const OrderlyGame *game, const char *player, const OrderlySide *side)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_audience_has_unit (&(OrderlyAudience){ side, player }, unit))
      return TRUE;
  return FALSE;
}

/* A name that several sides have is a reader for each of them. */
static void
add_player (GArray *readers, OrderlySession *session, const char *player)
{
  const OrderlyGame *game = orderly_session_get_game (session);
  g_autoptr (GPtrArray) sides = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (plays_for (game, player, side))
      g_ptr_array_add (sides, (OrderlySide *)side);

  for (guint i = 0; i < sides->len; i++)
    {
      const OrderlyThing *side = sides->pdata[i];
      /* Translators: a player's name, and their side's. */
      char *label = sides->len > 1 ? g_strdup_printf (_ ("Player: %s (%s)"), player, side->name)
                                   : g_strdup_printf (_ ("Player: %s"), player);

      add (readers, (OrderlyPrintAudience){ label, orderly_node_get (session, side),
                                            .player = g_strdup (player) });
    }
}

/* Of the units, it has only the selected one. */
GArray *
orderly_print_audiences_list (OrderlyController *controller)
{
  OrderlySession *session = orderly_controller_get_session (controller);
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlyUnit *selected =
      orderly_thing_get_unit (orderly_controller_get_first_selected (controller));
  g_autoptr (GPtrArray) players = orderly_forces_list_players (game);
  GArray *readers = g_array_new (FALSE, FALSE, sizeof (OrderlyPrintAudience));

  g_array_set_clear_func (readers, (GDestroyNotify)clear_reader);
  add (readers, (OrderlyPrintAudience){ g_strdup (_ ("Each player’s own")) });
  add (readers, (OrderlyPrintAudience){ g_strdup (_ ("The umpire’s copy")) });
  ORDERLY_FOR_EACH (OrderlyThing, side, game, &orderly_side_table)
    if (!side->removed)
      add (readers, (OrderlyPrintAudience){ g_strdup_printf (_ ("Side: %s"), side->name),
                                            orderly_node_get (session, side) });
  for (guint i = 0; i < players->len; i++)
    add_player (readers, session, players->pdata[i]);
  if (selected != NULL)
    add (readers, (OrderlyPrintAudience){
                      g_strdup_printf (_ ("Unit: %s"), orderly_unit_get_label (selected)),
                      orderly_node_get (session, &selected->thing) });
  return readers;
}

gboolean
orderly_print_audience_resolve (const OrderlyPrintAudience *reader, OrderlyAudience *audience,
                                GError **error)
{
  const OrderlyThing *thing = orderly_node_get_thing (reader->node);

  *audience = (OrderlyAudience){ orderly_thing_as_side (thing), reader->player,
                                 orderly_thing_as_unit (thing) };
  /* With no unit, the audience would be the umpire. */
  return reader->node == NULL || thing != NULL
         || orderly_reject (error, _ ("That unit is no longer in the game"));
}
