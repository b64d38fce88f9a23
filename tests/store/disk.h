/* A layer under SQLite that counts what it does to its files, and fails when told to. It does not
 * really sync, so tests that use it are quick. */

#pragma once

#include <glib.h>

typedef struct
{
  int n_reads;
  int n_syncs;
  int n_changes; /* writes, syncs, truncations and deletions, and the making of a journal */

  int failing_change; /* from 1, or 0 for none */
  gboolean stays_broken;
  gboolean is_full; /* and not merely faulty */
} Disk;

extern _Thread_local Disk disk;

void install_disk (void);
