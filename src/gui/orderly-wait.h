/* Work that may be long. If it is, a dialog shows that it is going on, and can cancel it. */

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
