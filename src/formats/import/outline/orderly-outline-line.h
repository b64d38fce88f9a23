/* The lines of an outline: how each is laid out, and its text without the markup. */

#pragma once

#include "orderly-draft.h"

#define ORDERLY_NO_HEADING 99

typedef struct
{
  int number;
  int heading; /* from 1 for the largest */
  int indent;
  int bullet;           /* lines with the same kind of bullet or number have the same; 0 for none */
  int label;            /* the number of a numbered line, or 0 */
  gboolean is_numbered; /* or lettered */
  int n_blanks;         /* before it */
  gboolean follows_gap; /* that is wider than that between every two lines */
  gboolean leads_on;    /* it ends with a colon */
  gboolean heads_list;  /* by its colon, or by the bullets after it */
  gboolean is_centred;  /* at the head of the text */
  const char *text;     /* the draft's */
} OrderlyLine;

/* The OrderlyLines that are not blank, or NULL if there are too many. Unref it. */
GArray *orderly_line_list (const char *text, OrderlyDraft *draft, GError **error);
