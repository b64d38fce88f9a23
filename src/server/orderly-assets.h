/* The page and all that it loads. None of it needs a key, or holds anything of a game. */

#pragma once

#include "orderly-http.h"
#include "orderly-summary.h"

void orderly_assets_answer (OrderlyExchange *exchange);
/* What the page calls the picture of @symbol. The caller frees it. */
char *orderly_assets_name_symbol (const OrderlySymbol *symbol);
