/* Those that pages can be printed for. They outlast changes to the game. */

#pragma once

#include "orderly-controller.h"

/* The first two in every list. */
enum
{
  ORDERLY_READER_EACH_PLAYER,
  ORDERLY_READER_UMPIRE,
};

typedef struct
{
  char *label;
  OrderlyNode *node; /* a side or a unit */
  char *player;
} OrderlyReader;

GArray *orderly_print_audiences_list (OrderlyController *controller);
gboolean orderly_reader_get_audience (const OrderlyReader *reader, OrderlyAudience *audience,
                                      GError **error);
