/* What the players are to be told: the messages that have come, and what their groups may now do.
 */

#pragma once

#include "orderly-news.h"

void orderly_mc_list_news (const OrderlySurvey *survey, GArray *news);
