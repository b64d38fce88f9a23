/* What a reader may know of a game, as the manual has it. It is worked out from the records alone,
 * and asks nothing of the views or of what the fields declare. */

#pragma once

#include "orderly-forces.h"

/* With no side it is the whole table, and with no player the whole side. */
typedef struct
{
  int side; /* its key */
  const char *player;
} TestReader;

gboolean test_reader_has (const TestReader *reader, const OrderlyThing *thing);
gboolean test_reader_knows (const TestReader *reader, const OrderlyGame *game,
                            const OrderlyRecord *record, const OrderlyField *field);
/* All of it, with no key or number in it. Two games with equal bytes differ only beyond the
 * reader's knowledge. The game is left as it was. */
GBytes *test_reader_gather (const TestReader *reader, OrderlyGame *game);
