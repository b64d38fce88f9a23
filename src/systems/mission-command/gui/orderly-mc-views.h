#pragma once

#include "orderly-views.h"

extern const OrderlyViews orderly_mc_views;
