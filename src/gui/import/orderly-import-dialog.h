/* Shows what some files or a pasted list would give and what was assumed, and lets the umpire
 * correct its lines, its text and its columns. It then starts a game, or adds the forces to one. */

#pragma once

#include "orderly-chooser.h"
#include "orderly-controller.h"

#include <adwaita.h>

#define ORDERLY_TYPE_IMPORT_DIALOG (orderly_import_dialog_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyImportDialog, orderly_import_dialog, ORDERLY, IMPORT_DIALOG, AdwWindow)

/* For the file chooser only. A file is read by what it holds, whatever its name. */
#define ORDERLY_IMPORT_SUFFIXES                                                                    \
  ".xml", ".txt", ".md", ".csv", ".tsv", ".xlsx", ".ods", ".json", ".ros", ".rosz"

/* @controller is NULL for a new game, and either @paths or @pasted may be. @parent must have the
 * actions win.complain and win.edit-path. */
void orderly_import_dialog_read (GtkWindow *parent, OrderlyController *controller,
                                 const char *const *paths, GBytes *pasted);

void orderly_import_choose_file (GtkWidget *asker, OrderlyFileChosen on_chosen);
