/* The notices about messages: those under way, and those that are stalled. */

#pragma once

#include "orderly-mc-survey.h"

void orderly_mc_list_traffic (const OrderlyMcSurvey *survey);
void orderly_mc_list_stalls (const OrderlyMcSurvey *survey);

/* Its title, as the reader names it. The caller frees it. */
char *orderly_mc_name_message (const OrderlyReader *reader, const OrderlyMcMessage *message);
