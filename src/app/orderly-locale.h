/* The user's language, for both programs. */

#pragma once

void orderly_locale_init (void);
