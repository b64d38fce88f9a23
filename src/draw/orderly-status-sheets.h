/* The group status sheets. */

#pragma once

#include "orderly-document.h"

OrderlyDocument *orderly_status_sheets_new (const OrderlySurvey *survey,
                                            const OrderlyAudience *audience, OrderlyPageSize size,
                                            GError **error);
