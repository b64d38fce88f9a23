/* Book of War: a bag of order tokens, command tests and stress. */

#pragma once

#include "orderly-rules.h"

extern const OrderlyRules orderly_bow_rules;
