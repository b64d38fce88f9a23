/* Distances are metres on the ground. A scale is the metres that one millimetre of tape stands for.
 */

#pragma once

#include <glib.h>

#define ORDERLY_LONGEST_DISTANCE 1000000

/* A scale at which only ground distances are accepted. */
#define ORDERLY_NO_TAPE 0.0

typedef struct
{
  gboolean is_set;
  double x;
  double y;
} OrderlyPoint;

/* How distances are shown to people. What is typed may always be in any measure. */
typedef enum
{
  ORDERLY_TAPE_CENTIMETRES,
  ORDERLY_TAPE_INCHES,
  ORDERLY_TAPE_NONE,
} OrderlyTape;

void orderly_distance_use_tape (OrderlyTape tape);
OrderlyTape orderly_distance_get_tape (void);

gboolean orderly_distance_parse (const char *text, double scale, double *metres, GError **error);
/* A bare number of metres, which parses to the same value in any locale. Free the text. */
char *orderly_distance_format (double metres);
/* For people: on the ground and on the tape. Free the text. */
char *orderly_distance_describe (double metres, double scale);
/* To the millimetre, so that an inclusive limit is not missed by a rounding error. */
double orderly_distance_round (double metres);

/* An empty text is the point that is not set. */
gboolean orderly_point_parse (const char *text, double scale, OrderlyPoint *point, GError **error);
/* Free the text. */
char *orderly_point_format (const OrderlyPoint *point);

double orderly_point_distance (const OrderlyPoint *a, const OrderlyPoint *b);
