/* Work that may be long, and has no need of an open game. If it is long, the call returns first,
 * and a dialog can cancel it. For work on an open game, see orderly-errand.h. */

#pragma once

#include <adwaita.h>

typedef struct
{
  /* On a thread of its own, so it may touch nothing but @data. */
  void (*work) (gpointer data);
  /* Unless the wait is cancelled, or the window closed. */
  void (*finish) (GtkWidget *owner, gpointer data);
  GDestroyNotify free;
} OrderlyLongTask;

void orderly_wait_for (GtkWidget *owner, const char *doing, const OrderlyLongTask *task,
                       gpointer data);
