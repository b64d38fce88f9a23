/* An indented, bulleted or numbered list, as people write one in a forum post. */

#pragma once

#include "orderly-draft.h"

gboolean orderly_outline_read (const char *text, OrderlyDraft *draft, GError **error);
