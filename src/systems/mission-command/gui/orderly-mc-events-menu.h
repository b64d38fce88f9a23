/* The menu of signals, jamming, the timetable and the scenario's reference tables. */

#pragma once

#include "orderly-controller.h"

void orderly_mc_events_menu_fill (GMenu *menu, OrderlyController *controller);
