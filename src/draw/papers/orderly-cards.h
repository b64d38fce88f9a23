/* A card for each group, to lie beside its miniatures. */

#pragma once

#include "orderly-press.h"

void orderly_cards_add (const OrderlyPress *press);
