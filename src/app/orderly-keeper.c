#include "orderly-keeper.h"

#include "orderly-backups.h"
#include "orderly-error.h"
#include "orderly-path.h"

#include <glib/gi18n.h>

struct OrderlyKeeper
{
  char *path;
  GThread *thread; /* the latest, which may have ended */
  GSource *done;   /* not a GTask, which would never be freed in a program with no main loop */

  GMutex lock; /* for the rest */
  gboolean is_working;
  OrderlyChore next;
  GError *failure;
};

static gboolean
dispatch_done (GSource *source, GSourceFunc callback, gpointer data)
{
  g_source_set_ready_time (source, -1);
  return callback (data);
}

/* The main loop, if there is one, calls @on_done after a chore. */
OrderlyKeeper *
orderly_keeper_new (const char *path, GSourceFunc on_done, gpointer data)
{
  static GSourceFuncs functions = { .dispatch = dispatch_done };
  OrderlyKeeper *keeper = g_new0 (OrderlyKeeper, 1);

  keeper->path = orderly_path_make_absolute (path);
  g_mutex_init (&keeper->lock);
  keeper->done = g_source_new (&functions, sizeof (GSource));
  g_source_set_callback (keeper->done, on_done, data, NULL);
  g_source_attach (keeper->done, NULL);
  return keeper;
}

/* It first finishes what it has been asked to do. */
void
orderly_keeper_free (OrderlyKeeper *keeper)
{
  orderly_keeper_wait (keeper);
  g_source_destroy (keeper->done);
  g_source_unref (keeper->done);
  g_mutex_clear (&keeper->lock);
  g_clear_error (&keeper->failure);
  g_free (keeper->path);
  g_free (keeper);
}

static GError *
do_chore (const char *path, OrderlyChore chore)
{
  GError *failure = NULL;

  if (chore == ORDERLY_CHORE_BACK_UP ? orderly_backups_make (path, &failure)
                                     : orderly_backups_inspect (path, &failure))
    return NULL;
  if (failure->code == ORDERLY_ERROR_DAMAGED)
    return failure;

  /* If the file is merely out of reach, the next command will say so. */
  if (chore == ORDERLY_CHORE_INSPECT)
    g_clear_error (&failure);
  g_prefix_error (&failure, "%s", _ ("The game is saved, but a backup could not be made: "));
  return failure;
}

static gpointer
work (gpointer data)
{
  OrderlyKeeper *keeper = data;

  g_mutex_lock (&keeper->lock);
  while (keeper->next != ORDERLY_CHORE_NONE)
    {
      OrderlyChore chore = keeper->next;
      GError *failure = NULL;

      keeper->next = ORDERLY_CHORE_NONE;
      g_mutex_unlock (&keeper->lock);
      failure = do_chore (keeper->path, chore);
      g_mutex_lock (&keeper->lock);
      g_clear_error (&keeper->failure);
      keeper->failure = failure;
    }
  keeper->is_working = FALSE;
  g_mutex_unlock (&keeper->lock);
  g_source_set_ready_time (keeper->done, 0);
  return NULL;
}

/* It returns at once. All that is asked for while it is busy is done as one chore afterwards. */
void
orderly_keeper_ask (OrderlyKeeper *keeper, OrderlyChore chore)
{
  gboolean was_working = FALSE;

  g_mutex_lock (&keeper->lock);
  keeper->next = MAX (keeper->next, chore);
  was_working = keeper->is_working;
  keeper->is_working = TRUE;
  g_mutex_unlock (&keeper->lock);

  if (!was_working)
    {
      orderly_keeper_wait (keeper);
      keeper->thread = g_thread_new ("keeper", work, keeper);
    }
}

void
orderly_keeper_wait (OrderlyKeeper *keeper)
{
  if (keeper->thread != NULL)
    g_thread_join (g_steal_pointer (&keeper->thread));
}

/* That of the last chore, or NULL. */
GError *
orderly_keeper_copy_failure (OrderlyKeeper *keeper)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&keeper->lock);

  return keeper->failure != NULL ? g_error_copy (keeper->failure) : NULL;
}
