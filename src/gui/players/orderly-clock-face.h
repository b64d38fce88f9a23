/* The clock, the countdown and any table screen, as large as there is room for. It is
 * given a timekeeper and never the game, so it can hold nothing secret. */

#pragma once

#include "orderly-timekeeper.h"

#include <adwaita.h>

#define ORDERLY_TYPE_CLOCK_FACE (orderly_clock_face_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyClockFace, orderly_clock_face, ORDERLY, CLOCK_FACE, GtkWidget)

/* The widget is floating. */
GtkWidget *orderly_clock_face_new (OrderlyTimekeeper *timekeeper);
