/* Opening whatever file is given: a game is taken up, and a scenario starts a new one. */

#pragma once

#include "orderly-session.h"

typedef struct
{
  char *path;

  /* What came of it. With neither, the file is something else, such as forces to import. */
  OrderlySession *session;
  GError *error;

  char *new_game; /* made for a scenario; it is deleted unless the session is taken */
} OrderlyOpening;

/* Free the result with orderly_opening_free(). */
OrderlyOpening *orderly_opening_new (const char *path);
/* The run() of a task whose @data is an OrderlyOpening. */
void orderly_opening_run (gpointer data, GCancellable *cancellable);
void orderly_opening_free (OrderlyOpening *opening);

/* Nobody is asked for a file name. Returns the new game's path. Free the text. */
char *orderly_opening_create_game (const OrderlyGame *scenario, GError **error);
