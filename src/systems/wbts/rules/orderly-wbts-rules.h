#pragma once

#include "orderly-rules.h"

extern const OrderlyRules orderly_wbts_rules;
