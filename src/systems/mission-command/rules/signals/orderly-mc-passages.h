/* The hops that a message and its copies make in one pass, logged once for each that they share. */

#pragma once

#include "orderly-mc-message.h"

typedef enum
{
  ORDERLY_MC_PASSAGE_ARRIVES,
  ORDERLY_MC_PASSAGE_GOES_ON,
  ORDERLY_MC_PASSAGE_SETS_OFF, /* with a courier */
} OrderlyMcPassageKind;

typedef struct
{
  OrderlyMcPassageKind kind;
  const OrderlyMcMessage *message;
  const OrderlyUnit *from;
  const OrderlyUnit *to;
} OrderlyMcPassage;

/* Logs an array of OrderlyMcPassages, all of one number, and empties it. */
void orderly_mc_log_passages (OrderlyGame *game, GArray *passages);
