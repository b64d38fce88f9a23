/* One line of an outline: how it is laid out, and what it says. */

#pragma once

#include "orderly-lexicon.h"

#define ORDERLY_NO_HEADING 99

typedef struct
{
  int heading; /* from 1 for the largest */
  int indent;
  int bullet; /* lines with the same kind of bullet or number have the same; 0 for none */
} OrderlyLayout;

typedef struct
{
  int number;
  OrderlyLayout layout;
  gboolean follows_gap;
  gboolean is_prose;
  char *text; /* without its bullet or markup; empty if there is nothing else */
} OrderlyLine;

/* A unit or element, as in “3 x Sherman (long radio)”. */
typedef struct
{
  char *name;
  int count;                /* -1 if it gives none */
  GStrv details;            /* names and values, one after the other; or NULL */
  gboolean may_be_numbered; /* the count could be part of the name, as in “11 Hussars” */
  OrderlyMeaning meaning;
} OrderlyItem;

void orderly_line_read (OrderlyLine *line, const char *text, int *list_depth);
void orderly_line_clear (OrderlyLine *line);

GArray *orderly_line_list_items (const OrderlyLine *line, gboolean *first_is_above);
