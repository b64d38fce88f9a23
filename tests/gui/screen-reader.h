/* What a screen reader is told of a window, read as it does, over the accessibility bus. */

#pragma once

#include <glib.h>

char *list_unspoken (guint least);
void assert_controls_are_named (guint least);
