/* What a reader has seen or been told, which is as old as the signal that brought it. */

#pragma once

#include "orderly-distance.h"

typedef struct OrderlyViewThing OrderlyViewThing;

/* A contact: something of the enemy's, as it was when it was seen. */
typedef struct
{
  const char *text;
  const OrderlyViewThing *observer;
  int turn;
  OrderlyPoint at;                 /* if it was identified, and placed */
  gboolean is_outdated;            /* its list has a later sighting of the same */
  const OrderlyViewThing *subject; /* what it really was, for the umpire alone; or NULL */
} OrderlySighting;

/* How a friendly group stood when it wrote a report. */
typedef struct
{
  int turn;          /* 0 if there has been none */
  const char *state; /* such as “hot, 4 casualties”; or NULL */
  OrderlyPoint at;
} OrderlyReported;

/* The caller frees it. It is such as “tanks in the wood (seen by C Company in turn 3)”. */
char *orderly_sighting_describe (const OrderlySighting *sighting);
/* Likewise, “C Company, as of turn 3: hot, 4 casualties”. */
char *orderly_reported_describe (const OrderlyReported *reported, const OrderlyViewThing *author);
/* “this turn”, or “2 turns ago”. The caller frees it. */
char *orderly_describe_age (int turn, int now);
