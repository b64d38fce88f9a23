/* The rows in which the umpire says what each column of an imported table holds. */

#pragma once

#include "orderly-import.h"

#include <adwaita.h>

/* @window is the one that holds the rows. */
typedef void (*OrderlyRoleChosen) (GtkWidget *window, guint table, guint column, OrderlyRole role);

void orderly_import_columns_show (GtkBox *box, const OrderlyImport *import,
                                  const OrderlyRules *rules, OrderlyRoleChosen on_chosen);
