/* The core types that refer to one another. */

#pragma once

#include <glib.h>

typedef struct OrderlyCall OrderlyCall;
typedef struct OrderlyElement OrderlyElement;
typedef struct OrderlyImportHooks OrderlyImportHooks;
typedef struct OrderlyEvent OrderlyEvent;
typedef struct OrderlyGame OrderlyGame;
typedef struct OrderlyPrintHooks OrderlyPrintHooks;
typedef struct OrderlyRecord OrderlyRecord;
typedef struct OrderlyRules OrderlyRules;
typedef struct OrderlyScenario OrderlyScenario;
typedef struct OrderlySide OrderlySide;
typedef struct OrderlySurvey OrderlySurvey;
typedef struct OrderlyTable OrderlyTable;
typedef struct OrderlyThing OrderlyThing;
typedef struct OrderlyUnit OrderlyUnit;
