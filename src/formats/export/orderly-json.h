/* The status and the log, for other programs. Neither keys nor values are ever translated. */

#pragma once

#include "orderly-survey.h"

char *orderly_json_write_status (const OrderlySurvey *whole, const OrderlyAudience *audience);
char *orderly_json_write_log (const GPtrArray *steps);
