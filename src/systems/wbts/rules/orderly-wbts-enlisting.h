#pragma once

#include "orderly-enlisting.h"

extern const OrderlyEnlisting orderly_wbts_enlisting;
