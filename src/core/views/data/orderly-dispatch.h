/* A message, as a slip or the debrief tells of it. */

#pragma once

#include "orderly-choice.h"
#include "orderly-view.h"

/* How a message stands now. */
typedef enum
{
  ORDERLY_FATE_UNDER_WAY,
  ORDERLY_FATE_STALLED,
  ORDERLY_FATE_RECEIVED, /* the end for a report; an order has still to be acted on */
  ORDERLY_FATE_ACTED_ON,
  ORDERLY_FATE_LOST,
  ORDERLY_FATE_OVERTAKEN, /* by a later order, before it was acted on */
  ORDERLY_FATE_CANCELLED,
} OrderlyFate;

extern const OrderlyChoice orderly_fates[];

/* One thing that befell a message on its way: a hop, a briefing, a roll. */
typedef struct
{
  int turn;
  char *text;                      /* with ORDERLY_HOP_STATION for the name of @station */
  const OrderlyViewThing *station; /* that it reached, or NULL */
} OrderlyHop;

/* So that the copies of an order can share a sentence. */
#define ORDERLY_HOP_STATION "{station}"

/* A turn of 0 has not come. */
typedef struct
{
  int ref;     /* names it within its view; for the umpire, it is its number */
  char *title; /* such as “Order 4” for the umpire, and “Order” for anyone else */
  gboolean is_order;
  const OrderlyViewThing *from; /* NULL if it came from the enemy */
  const OrderlyViewThing *to;
  char *text;
  int sent;
  int received;
  gboolean is_arriving; /* it is received only as this bound closes, but its slip is due now */
  gboolean is_copy;     /* for one unit, of an order to its formation */
  char *advice;         /* for the addressee, on the slip; or NULL */

  const OrderlyViewThing *author; /* who first sent it, if it has been forwarded; or NULL */
  int written;                    /* and when */

  /* What a report carries, of its author or else its sender. */
  OrderlyReported report;
  GPtrArray *contacts;        /* OrderlySighting: all that are news to its addressee, or a few */
  gboolean has_more_contacts; /* which an earlier report has brought there */

  /* For the debrief alone. */
  int acted;
  int failed; /* the turn in which it came to nothing, if that is known */
  OrderlyFate fate;
  GArray *hops;      /* OrderlyHop */
  char *cause;       /* of a bad fate, as a sentence; or NULL */
  char *meanwhile;   /* what its addressee was doing until then, a sentence to a line; or NULL */
  GPtrArray *copies; /* OrderlyDispatch, of an order to a formation */
} OrderlyDispatch;

/* Adds an empty one to a view's list, which owns it. */
OrderlyDispatch *orderly_dispatches_add (GPtrArray *dispatches);
void orderly_dispatch_free (OrderlyDispatch *dispatch);
/* The hop is borrowed until the next is added. */
OrderlyHop *orderly_dispatch_add_hop (OrderlyDispatch *dispatch, int turn, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
/* The turn in which the last group acted on @order or a copy of it. */
int orderly_dispatch_get_last_acted (const OrderlyDispatch *order);
