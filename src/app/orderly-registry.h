/* The rule systems that this build knows. */

#pragma once

#include "orderly-rules.h"

/* The list ends with NULL. Its first is the default. */
const OrderlyRules *const *orderly_registry_list (void);

const OrderlyRules *orderly_registry_find (const char *id, GError **error);
