#pragma once

#include "orderly-views.h"

extern const OrderlyViews orderly_wbts_views;
