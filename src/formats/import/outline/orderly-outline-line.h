/* One line of an outline: how it is laid out, and its text without the markup. */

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

gboolean orderly_layout_equal (const OrderlyLayout *a, const OrderlyLayout *b);
void orderly_line_read (OrderlyLine *line, const char *text, int *list_depth);
void orderly_line_clear (OrderlyLine *line);
