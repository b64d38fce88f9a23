/* The registry of rule systems that draw some papers for themselves. Most need none. */

#pragma once

#include "orderly-print-context.h"

const OrderlyOwnPapers *orderly_own_papers_find (const OrderlyRules *rules);
