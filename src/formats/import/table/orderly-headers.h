/* What the headers of a table mean, and which row holds them. */

#pragma once

#include "orderly-grid.h"
#include "orderly-lexicon.h"
#include "orderly-role.h"
#include "orderly-rules.h"

/* How far down a header may be. */
#define ORDERLY_MOST_TITLE_ROWS 40

typedef struct
{
  OrderlyRole role;   /* ORDERLY_ROLE_ATTRIBUTE if it is none of the others */
  int fit;            /* of two headers for one role, the lower wins */
  OrderlySize size;   /* of a level */
  gboolean is_nation; /* which may be a side, or one of several on a side */
  gboolean is_key;    /* of a level, rather than its name */
} OrderlyHeader;

OrderlyHeader orderly_headers_read (const char *text);
int orderly_headers_find_row (const OrderlyGrid *grid, int *rating);
const OrderlyField *orderly_headers_find_attribute (const OrderlyRules *rules,
                                                    const OrderlyTable *table, const char *header);
const OrderlyField *orderly_headers_find_any_attribute (const OrderlyRules *rules,
                                                        const char *header);
const char *orderly_headers_get_measure (const char *header);
