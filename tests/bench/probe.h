/* Measures a window from inside its program. Each line of the standard input is a request, and is
 * answered with a line of two numbers.
 *
 *   (unasked)  the clock and the processor's time, once the first frame is painted
 *   focus      takes the keyboard
 *   key NAME   the times from that key's arrival to the end of the next frame
 *   start NAME the clock at that key's arrival and the time to the frame, half a second later
 *   idle       the times of a few seconds with nothing to do
 *   work       does the program's own work once, and lets the window catch up
 *   memory     the resident memory now and at its peak, in MB */

#pragma once

#include <adwaita.h>

typedef void (*ProbeWork) (GtkWindow *window);

void probe_serve (GtkWindow *window, ProbeWork work);
