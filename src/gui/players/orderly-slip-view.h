/* One slip, as large as there is room for, with only what its addressee may know. */

#pragma once

#include "orderly-survey.h"

#include <adwaita.h>

GtkWidget *orderly_slip_view_new (const OrderlySurvey *survey, int number);
