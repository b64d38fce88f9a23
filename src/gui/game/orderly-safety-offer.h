#pragma once

#include <adwaita.h>

void orderly_safety_offer_backup (GtkWindow *window, const char *path, const GError *error);
