/* The log, for other programs. Neither keys nor values are ever translated. */

#pragma once

#include <glib.h>

/* @steps is of OrderlyStep. Free the text. */
char *orderly_json_write_log (const GPtrArray *steps);
