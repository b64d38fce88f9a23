/* The units and elements that one line of an outline names. */

#pragma once

#include "orderly-outline-line.h"

/* A unit or element, as in “3 x Sherman (long radio)”. */
typedef struct
{
  char *name;
  int count;                /* -1 if it gives none */
  GStrv details;            /* names and values, one after the other; or NULL */
  gboolean may_be_numbered; /* the count could be part of the name, as in “11 Hussars” */
  OrderlyMeaning meaning;
} OrderlyItem;

GArray *orderly_line_list_items (const OrderlyLine *line, gboolean *first_is_above);
