/* Guessing the roles of a table's columns, from their headers and their first values. */

#pragma once

#include "orderly-columns.h"

void orderly_guess_roles (OrderlyColumns *table);
