/* Plain text for a terminal. */

#pragma once

#include "orderly-rules.h"
#include "orderly-session.h"

void orderly_print_init (void);
void orderly_print_error (const GError *error);
void orderly_print_outcome (const OrderlyOutcome *outcome);
void orderly_print_status (const OrderlySurvey *survey, const OrderlyAudience *audience);
void orderly_print_log (const OrderlyGame *game, const GPtrArray *steps);
char *orderly_print_describe_commands (const OrderlyRules *rules);
