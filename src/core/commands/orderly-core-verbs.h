/* The verbs that every game has, whatever its rules. */

#pragma once

#include "orderly-verb.h"

/* It ends with an empty row. */
extern const OrderlyVerb orderly_core_verbs[];
