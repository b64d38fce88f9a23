/* The units and remembered groups that the drawn token can be given to. Each has a button that
 * activates it, joined to three that also carry out so many commands with no test. */

#pragma once

#include "orderly-controller.h"
#include "orderly-wrap-box.h"

/* It uses again the widgets that @box has. A token must be out. */
void orderly_bow_fill_takers (OrderlyWrapBox *box, OrderlyController *controller);
