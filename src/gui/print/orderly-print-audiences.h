/* Those that pages can be printed for. They outlast changes to the game. */

#pragma once

#include "orderly-controller.h"

/* The first two in every list. */
enum
{
  ORDERLY_PRINT_FOR_EACH_PLAYER,
  ORDERLY_PRINT_FOR_UMPIRE,
};

typedef struct
{
  char *label;
  OrderlyNode *node; /* a side or a unit */
  char *player;
} OrderlyPrintAudience;

GArray *orderly_print_audiences_list (OrderlyController *controller);
gboolean orderly_print_audience_resolve (const OrderlyPrintAudience *reader,
                                         OrderlyAudience *audience, GError **error);
