#include "orderly-wbts-board.h"

#include "orderly-wbts-hex.h"

#define N_LINES (ORDERLY_WBTS_LAST_LINE + 1)

typedef struct
{
  const OrderlyThing *thing;
  const char *hex;
  int below; /* the piece before it in the same hex */
} Piece;

/* Pieces are numbered from 1, so that 0 is none. */
struct OrderlyWbtsBoard
{
  const OrderlyGame *game;
  const OrderlyElement **leaders; /* by the key of the HQ */
  Piece *pieces;
  int n_pieces;
  GPtrArray *unplaced;
  int tops[N_LINES][N_LINES]; /* the last piece in each column and row */
};

static void
put (OrderlyWbtsBoard *board, const OrderlyThing *thing)
{
  const char *hex = orderly_wbts_get_hex (thing);
  OrderlyWbtsHex at = { 0 };

  if (hex == NULL && orderly_wbts_is_in_play (thing))
    g_ptr_array_add (board->unplaced, (OrderlyThing *)thing);
  if (hex == NULL)
    return;

  at = orderly_wbts_hex_parse (hex);
  board->pieces[++board->n_pieces] = (Piece){ thing, hex, board->tops[at.column][at.row] };
  board->tops[at.column][at.row] = board->n_pieces;
}

static void
put_side (OrderlyWbtsBoard *board, const OrderlySide *side)
{
  ORDERLY_FOR_EACH_ELEMENT (element, side)
    {
      const OrderlyUnit *hq = orderly_wbts_element (element)->commands;

      put (board, &element->thing);
      if (hq != NULL)
        board->leaders[hq->thing.record.key] = element;
    }
  ORDERLY_FOR_EACH_UNIT_OF (hq, side)
    {
      put (board, &hq->thing);
      ORDERLY_FOR_EACH_ELEMENT (element, hq)
        put (board, &element->thing);
    }
}

OrderlyWbtsBoard *
orderly_wbts_board_new (const OrderlyGame *game)
{
  OrderlyWbtsBoard *board = g_new0 (OrderlyWbtsBoard, 1);
  int n_hqs = orderly_game_get_last_key (game, &orderly_unit_table);

  board->game = game;
  board->unplaced = g_ptr_array_new ();
  board->leaders = g_new0 (const OrderlyElement *, n_hqs + 1);
  board->pieces =
      g_new (Piece, n_hqs + orderly_game_get_last_key (game, &orderly_element_table) + 1);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    put_side (board, side);
  return board;
}

void
orderly_wbts_board_free (OrderlyWbtsBoard *board)
{
  g_free (board->leaders);
  g_free (board->pieces);
  g_ptr_array_unref (board->unplaced);
  g_free (board);
}

const OrderlyGame *
orderly_wbts_board_get_game (const OrderlyWbtsBoard *board)
{
  return board->game;
}

const OrderlyElement *
orderly_wbts_board_get_leader (const OrderlyWbtsBoard *board, const OrderlyUnit *hq)
{
  return board->leaders[hq->thing.record.key];
}

static int
compare_places (gconstpointer a, gconstpointer b)
{
  return (int)(*(const Piece *const *)a - *(const Piece *const *)b);
}

/* No hex in range is more than that many columns or rows away. */
static void
gather (const OrderlyWbtsBoard *board, const char *hex, int range, GPtrArray *pieces)
{
  OrderlyWbtsHex at = orderly_wbts_hex_parse (hex);

  for (int column = MAX (0, at.column - range); column < MIN (N_LINES, at.column + range + 1);
       column++)
    for (int row = MAX (0, at.row - range); row < MIN (N_LINES, at.row + range + 1); row++)
      {
        int top = board->tops[column][row];

        if (top != 0 && orderly_wbts_measure (board->game, hex, board->pieces[top].hex) <= range)
          for (int piece = top; piece != 0; piece = board->pieces[piece].below)
            g_ptr_array_add (pieces, &board->pieces[piece]);
      }
}

GPtrArray *
orderly_wbts_board_list_near (const OrderlyWbtsBoard *board, const char *hex, int range)
{
  GPtrArray *near = g_ptr_array_new ();

  if (hex != NULL)
    gather (board, hex, range, near);
  g_ptr_array_sort (near, compare_places);
  for (guint i = 0; i < near->len; i++)
    near->pdata[i] = (OrderlyThing *)((const Piece *)near->pdata[i])->thing;
  return near;
}

const GPtrArray *
orderly_wbts_board_get_unplaced (const OrderlyWbtsBoard *board)
{
  return board->unplaced;
}

gboolean
orderly_wbts_board_has_hexes (const OrderlyWbtsBoard *board)
{
  return board->n_pieces > 0;
}

gboolean
orderly_wbts_is_enemy_troops (const OrderlyThing *thing, const OrderlySide *side,
                              OrderlyWbtsSight sight)
{
  if (orderly_thing_get_side (thing) == side)
    return FALSE;
  if (sight == ORDERLY_WBTS_SEES_ALL)
    return orderly_wbts_is_combat_unit (thing);
  return orderly_wbts_is_in_sight (thing)
         && (orderly_wbts_is_combat_unit (thing) || orderly_thing_as_unit (thing) != NULL);
}

static gboolean
has_enemy_troops (const GPtrArray *things, const OrderlySide *side, OrderlyWbtsSight sight)
{
  for (guint i = 0; i < things->len; i++)
    if (orderly_wbts_is_enemy_troops (things->pdata[i], side, sight))
      return TRUE;
  return FALSE;
}

gboolean
orderly_wbts_board_has_enemy_troops (const OrderlyWbtsBoard *board, const OrderlySide *side,
                                     const char *hex, int range, OrderlyWbtsSight sight)
{
  g_autoptr (GPtrArray) near = orderly_wbts_board_list_near (board, hex, range);

  return has_enemy_troops (near, side, sight);
}

gboolean
orderly_wbts_board_has_unplaced_enemy (const OrderlyWbtsBoard *board, const OrderlySide *side,
                                       OrderlyWbtsSight sight)
{
  return has_enemy_troops (board->unplaced, side, sight);
}

/* Other leaders and supply trains are no company. A captive was lonely, and stays so. */
gboolean
orderly_wbts_board_is_lonely (const OrderlyWbtsBoard *board, const OrderlyElement *leader)
{
  const char *hex = orderly_wbts_get_hex (&leader->thing);
  OrderlyWbtsHex at = { 0 };

  if (hex == NULL)
    return orderly_wbts_element (leader)->fate == ORDERLY_WBTS_CAPTURED;

  at = orderly_wbts_hex_parse (hex);
  for (int piece = board->tops[at.column][at.row]; piece != 0; piece = board->pieces[piece].below)
    {
      const OrderlyThing *thing = board->pieces[piece].thing;

      if (orderly_thing_get_side (thing) == leader->side
          && (orderly_thing_as_unit (thing) != NULL || orderly_wbts_is_combat_unit (thing)))
        return FALSE;
    }
  return TRUE;
}

GPtrArray *
orderly_wbts_board_list_counters (const OrderlyWbtsBoard *board, const OrderlySide *only)
{
  GPtrArray *counters = g_ptr_array_new ();

  ORDERLY_FOR_EACH (OrderlySide, side, board->game, &orderly_side_table)
    {
      if (only != NULL && side != only)
        continue;
      ORDERLY_WBTS_FOR_EACH_LEADER (leader, side)
        if (orderly_wbts_is_in_play (&leader->thing))
          g_ptr_array_add (counters, (OrderlyElement *)leader);
      ORDERLY_FOR_EACH_UNIT_OF (hq, side)
        if (orderly_wbts_is_in_play (&hq->thing)
            && orderly_wbts_board_get_leader (board, hq) == NULL)
          g_ptr_array_add (counters, (OrderlyUnit *)hq);
      ORDERLY_FOR_EACH_ELEMENT (element, side)
        if (orderly_wbts_is_in_play (&element->thing)
            && orderly_wbts_as_leader (&element->thing) == NULL)
          g_ptr_array_add (counters, (OrderlyElement *)element);
    }
  return counters;
}
