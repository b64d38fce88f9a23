/* The rows in which the umpire says what each column of an imported table holds. */

#pragma once

#include "orderly-import.h"

#include <adwaita.h>

/* Rows that are there already are kept, and with them the focus. Each new role, even one that this
 * sets, sets off import.set-role with the table, the column and the OrderlyRole. */
void orderly_import_columns_show (GtkBox *box, const OrderlyImport *import,
                                  const OrderlyRules *rules);
