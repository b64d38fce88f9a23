/* Finds the rows of a table that have some word, such as a name or an id, within a scope. */

#pragma once

#include "orderly-draft.h"

typedef struct OrderlyDirectory OrderlyDirectory;

/* They are good until the directory changes. */
typedef struct
{
  const guint *rows; /* in the order added */
  guint n_rows;
} OrderlyRows;

OrderlyDirectory *orderly_directory_new (void);
void orderly_directory_free (OrderlyDirectory *directory);

void orderly_directory_add (OrderlyDirectory *directory, const OrderlyEntry *scope,
                            const char *word, guint row);
OrderlyRows orderly_directory_find (const OrderlyDirectory *directory, const OrderlyEntry *scope,
                                    const char *word);
