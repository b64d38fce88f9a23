/* The menu of signals, jamming, the timetable and the scenario's reference tables. */

#pragma once

#include "orderly-controller.h"

GMenu *orderly_mc_events_menu_new (OrderlyController *controller);
