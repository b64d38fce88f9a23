/* A card for each group, to lie beside its miniatures. */

#pragma once

#include "orderly-print-context.h"

void orderly_cards_add (const OrderlyPrintContext *context);
