/* The forces on a seat's page. ui/web/types.js describes what these write. */

#pragma once

#include "orderly-page-offers.h"

/* A card for each sheet, with the offers of its unit and its rows. */
void orderly_page_write_groups (const OrderlyView *view, OrderlyPageOffers *offers,
                                OrderlyWriter *writer);
/* The order of battle. */
void orderly_page_write_forces (const OrderlyView *view, OrderlyWriter *writer);
void orderly_page_write_table_screen (const OrderlyTableScreen *screen, OrderlyWriter *writer);
