/* The status as plain text, in columns. */

#pragma once

#include "orderly-view.h"

int orderly_plain_measure (const char *text);
/* One line, with @right beginning at @column if there is room. */
void orderly_plain_add_pair (GString *text, int indent, const char *left, int column,
                             const char *right);

#define ORDERLY_PLAIN_PARTS (ORDERLY_VIEW_STATES | ORDERLY_VIEW_NOTICES | ORDERLY_VIEW_BRIEFINGS)

/* @view has those parts. The caller frees the text. */
char *orderly_plain_write_status (const OrderlyView *view);
