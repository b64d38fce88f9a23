/* Commands that come from a seat. */

#pragma once

#include "orderly-seats.h"

/* One value of a parameter. These two borrow all that they point to. */
typedef struct
{
  const char *name;
  const char *text;
} OrderlySeatArgument;

typedef struct
{
  const char *verb;
  gboolean is_forced;
  GArray *arguments; /* OrderlySeatArgument */
} OrderlySeatCommand;

typedef struct
{
  const char *id;       /* that the seat has made up */
  GArray *commands;     /* OrderlySeatCommand, to make one step */
  gboolean is_outdated; /* what it was offered on has changed since */
  const char *language; /* for a refusal, as orderly_locale_choose() gives it */
} OrderlySeatRequest;

/* The answer is on the disk when it returns, and an id that the seat has used before gets that
 * answer again. It fails only for a fault of the file, and the request may then be repeated. Free
 * the result. */
OrderlyReceipt *orderly_seats_submit (OrderlySeats *self, const OrderlySeat *seat,
                                      const OrderlySeatRequest *request, GError **error);

/* For a message that waits. @text takes the place of its own, unless it is NULL. The result, to
 * free, tells the umpire what will come of it. */
char *orderly_seats_accept (OrderlySeats *self, const OrderlyHeldMessage *message, const char *text,
                            GError **error);
/* Its player is shown @reason, which may be empty, until they send another. */
gboolean orderly_seats_refuse (OrderlySeats *self, const OrderlyHeldMessage *message,
                               const char *reason, GError **error);
