#pragma once

#include "test-knowledge.h"

/* All that the reader's seat would be sent: its view, which is also each event, its menus, the
 * quick reference, and the answer to each thing that it is offered. It ends the test if a name that
 * the seat does not know is answered otherwise than no name. The caller frees the text. */
char *test_describe_seat (const TestReader *reader, const OrderlyGame *game);
