/* Importing a test's own small files, and saying in one line what came of them. */

#pragma once

#include "orderly-import.h"
#include "test-game.h"

typedef struct
{
  OrderlyGame *game; /* NULL if it was refused */
  char *notes;       /* a line each, or the reason for the refusal */
} Imported;

void imported_clear (Imported *imported);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Imported, imported_clear)

OrderlyImport *start_import (const char *text);
Imported build_import (const OrderlyImport *import, const char *rules);
Imported import_bytes (GBytes *bytes, const char *rules);
Imported import_text (const char *text, const char *rules);

/* As in “Blue{Battalion[HQ]{A[A 1, A 2]; B[B 1]}} Red”. */
char *describe_forces (const OrderlyGame *game);
/* Shorter, as in “Blue{Battalion{A[2]; B[3 Tank, Jeep]}}”. A bare number is of elements that are
 * named after their unit. Such an HQ is left out, and so is an empty side. */
char *summarise_forces (const OrderlyGame *game);
void assert_forces (const Imported *imported, const char *wanted);
void assert_attribute (const Imported *imported, const char *id, const char *attribute,
                       const char *wanted);
void assert_refused (GBytes *bytes, const char *reason);
void assert_text_refused (const char *text, const char *reason);

/* Paths and their texts, one after the other. */
GBytes *make_zip (const char *const *members);

#define MC "mission-command"
