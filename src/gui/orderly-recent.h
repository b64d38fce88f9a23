/* The games that were opened lately. The list is Orderly's own, so that an umpire who has turned
 * off the desktop's file history still finds last week's game. */

#pragma once

#include <glib.h>

GStrv orderly_recent_list (void);
void orderly_recent_add (const char *path);
