#pragma once

#include "orderly-views.h"

extern const OrderlyViews orderly_cwb_views;
