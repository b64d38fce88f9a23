/* The rows in which the umpire says what each column of an imported table holds. */

#pragma once

#include "orderly-import.h"

#include <adwaita.h>

/* @window is the one that holds the rows. */
typedef void (*OrderlyRoleChosen) (GtkWidget *window, guint table, guint column, OrderlyRole role);

/* Rows that are there already are kept, and with them the focus. @on_chosen also hears of the roles
 * that this sets. */
void orderly_import_columns_show (GtkBox *box, const OrderlyImport *import,
                                  const OrderlyRules *rules, OrderlyRoleChosen on_chosen);
