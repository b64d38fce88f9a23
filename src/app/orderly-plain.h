/* The status as plain text, in columns. */

#pragma once

#include "orderly-survey.h"

int orderly_plain_measure (const char *text);
char *orderly_plain_format_pair (int indent, const char *left, int column, const char *right);
char *orderly_plain_write_status (const OrderlySurvey *whole, const OrderlyAudience *audience);
