/* Templates and files, for the commands of an open game. */

#pragma once

#include "orderly-sources.h"

extern const OrderlySources orderly_app_sources;
