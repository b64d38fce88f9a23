/* Offering the backup of a game that is too damaged to open. */

#pragma once

#include <adwaita.h>

/* If @error, from opening the game at @path, means that it is damaged, this offers to carry on from
 * its latest backup. */
void orderly_safety_offer_backup (GtkWindow *window, const char *path, const GError *error);
