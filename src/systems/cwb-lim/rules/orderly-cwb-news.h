/* What the players are to be told. */

#pragma once

#include "orderly-news.h"

void orderly_cwb_list_news (const OrderlySurvey *survey, GArray *news);
