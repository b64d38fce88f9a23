/* Short names for the files that hold a table of verbs, and for no others. A parameter is its name,
 * its word in the usage and its flags, and then any other members by name. */

#pragma once

#include "orderly-verb.h"

#define OPTIONAL ORDERLY_PARAMETER_OPTIONAL
#define MANY ORDERLY_PARAMETER_MANY
#define PHRASE ORDERLY_PARAMETER_PHRASE
#define OPTION ORDERLY_PARAMETER_OPTION
#define BARE ORDERLY_PARAMETER_BARE
#define ONCE ORDERLY_PARAMETER_ONCE
#define FREE ORDERLY_PARAMETER_FREE
#define GUARDED ORDERLY_PARAMETER_GUARDED
#define SELECTS ORDERLY_PARAMETER_SELECTS
#define OWN ORDERLY_PARAMETER_OWN
#define ANY_SIDE ORDERLY_PARAMETER_ANY_SIDE

/* clang-format off */
#define TAKES(...) (const OrderlyParameter[]){ __VA_ARGS__, { NULL } }

#define THING(name, ...) { name, ORDERLY_PARAMETER_THING, __VA_ARGS__ }
#define UNIT(...) THING (__VA_ARGS__, .want = ORDERLY_WANT_UNIT)
#define ELEMENT(...) THING (__VA_ARGS__, .want = ORDERLY_WANT_ELEMENT)
#define EITHER(...) THING (__VA_ARGS__, .want = ORDERLY_WANT_FORCES)
#define SIDE(...) THING (__VA_ARGS__, .want = ORDERLY_WANT_SIDE)
#define CHOICE(name, ...) { name, ORDERLY_PARAMETER_CHOICE, __VA_ARGS__ }
#define NUMBER(name, ...) { name, ORDERLY_PARAMETER_NUMBER, __VA_ARGS__ }
#define DISTANCE(name, ...) { name, ORDERLY_PARAMETER_DISTANCE, __VA_ARGS__ }
#define POINT(name, ...) { name, ORDERLY_PARAMETER_POINT, __VA_ARGS__ }
#define TEXT(name, ...) { name, ORDERLY_PARAMETER_TEXT, __VA_ARGS__ }
#define MESSAGE(name, ...) { name, ORDERLY_PARAMETER_MESSAGE, __VA_ARGS__ }
#define FLAG(name, ...) { name, ORDERLY_PARAMETER_FLAG, NULL, __VA_ARGS__ }
#define ATTRIBUTES(flags) \
  { "attributes", ORDERLY_PARAMETER_ATTRIBUTE, N_ ("ATTRIBUTE=VALUE"), MANY | (flags) }
/* clang-format on */

#define ORDERLY_ENDS_WITH_TO                                                                       \
  N_ ("The command must end with “to” and one unit. Put quotes round a name with spaces")
