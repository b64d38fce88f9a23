/* A roster as BattleScribe and New Recruit write it for a forum post. */

#pragma once

#include "orderly-draft.h"

gboolean orderly_battlescribe_text_is_one (const char *text);
gboolean orderly_battlescribe_text_read (const char *text, OrderlyDraft *draft, GError **error);
