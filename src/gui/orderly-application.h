#pragma once

#include <adwaita.h>

AdwApplication *orderly_application_new (void);
