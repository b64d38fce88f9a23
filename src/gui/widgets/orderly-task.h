/* The one way to do slow work: a GTask, behind a dialog that shows progress and can cancel it. */

#pragma once

#include <adwaita.h>

/* Work that is done within this time shows nothing. */
#define ORDERLY_QUIET_TIME (300 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  /* On another thread, so it may touch nothing but @data. It may run on after being cancelled, so
   * whatever is to last is left to finish(), or else taken back by free(). */
  void (*run) (gpointer data, GCancellable *cancellable);
  /* The main loop calls one of these two, unless the owner has gone. cancel() may be NULL. */
  void (*finish) (GtkWidget *owner, gpointer data);
  void (*cancel) (GtkWidget *owner);
  GDestroyNotify free;
} OrderlyTaskFuncs;

/* Takes @data. @doing heads the dialog. It returns when run() has ended or the quiet time is over,
 * so that keys typed after quick work find it finished. */
void orderly_task_start (GtkWidget *owner, const char *doing, const OrderlyTaskFuncs *funcs,
                         gpointer data);

/* Shows the dialog alone, for work that GTK runs. Cancel or Esc cancels @cancellable and closes it.
 * GTK owns the window. */
GtkWindow *orderly_task_show_progress (GtkWindow *parent, const char *doing,
                                       GCancellable *cancellable);
