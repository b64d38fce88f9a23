/* The JSON of ORBAT Mapper, in any version. */

#pragma once

#include "orderly-draft.h"

gboolean orderly_orbat_read (const char *text, OrderlyDraft *draft, GError **error);
