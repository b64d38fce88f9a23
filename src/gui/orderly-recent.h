/* The games that were opened lately. The list is Orderly's own, so that an umpire who has turned
 * off the desktop's file history still finds last week's game. */

#pragma once

#include <glib.h>

/* The paths of those that are still there. Free it with g_strfreev(). */
GStrv orderly_recent_list (void);
/* The list is only a convenience, so a failure to keep it must not get in the way of the game. */
void orderly_recent_add (const char *path);
