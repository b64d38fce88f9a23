/* The regular expressions that take the lines of an outline apart. */

#pragma once

#include <glib.h>

typedef enum
{
  ORDERLY_PATTERN_MARKUP,
  ORDERLY_PATTERN_BOLD,
  ORDERLY_PATTERN_NUMBER,
  ORDERLY_PATTERN_POINTS,
  ORDERLY_PATTERN_COUNT_BEFORE,
  ORDERLY_PATTERN_COUNT_AFTER,
  ORDERLY_PATTERN_BARE_COUNT,
  ORDERLY_PATTERN_LEAD_IN,
  ORDERLY_PATTERN_SETTING,
  ORDERLY_PATTERN_NEXT_ITEM,
  ORDERLY_N_PATTERNS,
} OrderlyPattern;

GMatchInfo *orderly_pattern_match (OrderlyPattern pattern, const char *text);
gboolean orderly_pattern_is_in (OrderlyPattern pattern, const char *text);
char *orderly_pattern_remove (OrderlyPattern pattern, const char *text);
GStrv orderly_pattern_split (OrderlyPattern pattern, const char *text);
void orderly_pattern_cut (char *text, const GMatchInfo *info);
