/* The GtkApplication: its options, its actions, and a window for each file. */

#pragma once

#include <adwaita.h>

/* Unref the result. */
AdwApplication *orderly_application_new (void);
