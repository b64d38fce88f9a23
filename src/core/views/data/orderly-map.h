/* The table or the board as one reader knows it, in terms that suit any rules. Lengths are in the
 * rule system's own unit. X runs along the width, and Y down the depth. */

#pragma once

#include "orderly-distance.h"
#include "orderly-summary.h"

typedef struct OrderlyViewThing OrderlyViewThing;

typedef enum
{
  ORDERLY_STROKE_FAINT, /* such as the side of a hex */
  ORDERLY_STROKE_HEAVY,
} OrderlyStrokeKind;

typedef struct
{
  OrderlyPoint from;
  OrderlyPoint to;
  OrderlyStrokeKind kind;
} OrderlyStroke;

/* Writing on the ground, such as the number of a hex. It is left out if it would be too small. */
typedef struct
{
  OrderlyPoint centre;
  double height;
  char *text;
} OrderlyCaption;

/* A base or a counter. */
typedef struct
{
  const OrderlyViewThing *thing; /* which gives its side and its symbol */
  OrderlyPoint centre;
  double width;
  char *label; /* or NULL. One that has no room beside the piece is listed under the map */
} OrderlyPiece;

typedef struct
{
  double width; /* of the table, whose corner is at 0, 0 */
  double depth;
  double measure;      /* the length of one on the ruled grid's numbers; 0 for no such grid */
  const char *unit;    /* what those count, translated, such as “centimetres of tape” */
  GBytes *picture;     /* a PNG or JPEG that covers the table, or NULL */
  GArray *strokes;     /* OrderlyStroke */
  GArray *captions;    /* OrderlyCaption */
  GArray *pieces;      /* OrderlyPiece */
  GPtrArray *sections; /* OrderlySection, to go under it: its key, what is not on it, and so on */
} OrderlyMap;

/* Free the result with orderly_map_free(). */
OrderlyMap *orderly_map_new (void);
void orderly_map_free (OrderlyMap *map);

/* The texts are copied. */
void orderly_map_add_stroke (OrderlyMap *map, OrderlyPoint from, OrderlyPoint to,
                             OrderlyStrokeKind kind);
void orderly_map_add_caption (OrderlyMap *map, OrderlyPoint centre, double height,
                              const char *text);
void orderly_map_add_piece (OrderlyMap *map, const OrderlyViewThing *thing, OrderlyPoint centre,
                            double width, const char *label);
