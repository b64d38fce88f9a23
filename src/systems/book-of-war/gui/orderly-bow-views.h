#pragma once

#include "orderly-views.h"

extern const OrderlyViews orderly_bow_views;
