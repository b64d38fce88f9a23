/* The rule systems that this build knows. */

#pragma once

#include "orderly-rules.h"

/* The list ends with NULL. */
const OrderlyRules *const *orderly_registry_list (void);

const OrderlyRules *orderly_registry_find (const char *id, GError **error);
