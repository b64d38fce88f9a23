/* The program's language, and that of a reader who has another. */

#pragma once

#include <glib.h>

/* The first thing that each program does. */
void orderly_locale_init (void);

/* The first language of an Accept-Language header that Orderly has, as an interned string. It is
 * NULL if that is the program's own, or there is none. */
const char *orderly_locale_choose (const char *accepted);
/* From the main thread, and back to NULL before anything else can run there. Until then, all that
 * is translated is in @language. */
void orderly_locale_speak (const char *language);
/* As it was given to that. */
const char *orderly_locale_get_spoken (void);
/* The code of the language that is being spoken, whosever it is. */
const char *orderly_locale_get_code (void);

/* gettext has one language for all threads, so only the program's own is spoken while another
 * thread may be translating. These come in pairs, on the main thread. */
void orderly_locale_hold (void);
void orderly_locale_release (void);
