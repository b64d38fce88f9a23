/* The regular expressions that take lines and cells apart. */

#pragma once

#include <glib.h>

typedef enum
{
  ORDERLY_PATTERN_MARKUP,
  ORDERLY_PATTERN_MARKUP_SPACE,
  ORDERLY_PATTERN_BOLD,
  ORDERLY_PATTERN_LABEL, /* of a numbered list */
  ORDERLY_PATTERN_POINTS,
  ORDERLY_PATTERN_SETTING,
  ORDERLY_PATTERN_COUNT_BEFORE,
  ORDERLY_PATTERN_COUNT_AFTER,
  ORDERLY_PATTERN_NUMBER_BEFORE, /* which may or may not be a count */
  ORDERLY_PATTERN_STRAY_NUMBER,  /* likewise, anywhere else */
  ORDERLY_PATTERN_ORDINAL,
  ORDERLY_PATTERN_STRENGTH,
  ORDERLY_PATTERN_CONTENTS, /* what comes between a unit and a list of what is in it */
  ORDERLY_PATTERN_NEXT_ITEM,
  ORDERLY_PATTERN_RATING,
  ORDERLY_PATTERN_VALUE,  /* any word with a colon and a number */
  ORDERLY_PATTERN_FIGURE, /* a line that is only a date, a page number or a cost */
  ORDERLY_PATTERN_TITLE,
  ORDERLY_PATTERN_PLACE,  /* in a line of battle */
  ORDERLY_PATTERN_SPEECH, /* words that no name has */
  ORDERLY_PATTERN_DATE,   /* what a spreadsheet makes of a name such as 1/5 or 2-7 */
  ORDERLY_PATTERN_SIDE,   /* a line that calls itself one */
  ORDERLY_N_PATTERNS,
} OrderlyPattern;

GMatchInfo *orderly_pattern_match (OrderlyPattern pattern, const char *text);
gboolean orderly_pattern_is_in (OrderlyPattern pattern, const char *text);
char *orderly_pattern_replace (OrderlyPattern pattern, const char *text, const char *with);
int orderly_pattern_cut_number (OrderlyPattern pattern, char *text);
void orderly_pattern_cut (char *text, const GMatchInfo *info);
