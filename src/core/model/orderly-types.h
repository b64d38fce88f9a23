/* The core types that refer to one another. */

#pragma once

#include <glib.h>

typedef struct OrderlyCall OrderlyCall;
typedef struct OrderlyElement OrderlyElement;
typedef struct OrderlyEnlisting OrderlyEnlisting;
typedef struct OrderlyEvent OrderlyEvent;
typedef struct OrderlyGame OrderlyGame;
typedef struct OrderlyPaperwork OrderlyPaperwork;
typedef struct OrderlyRecord OrderlyRecord;
typedef struct OrderlyRules OrderlyRules;
typedef struct OrderlyScenario OrderlyScenario;
typedef struct OrderlySide OrderlySide;
typedef struct OrderlySurvey OrderlySurvey;
typedef struct OrderlyTable OrderlyTable;
typedef struct OrderlyThing OrderlyThing;
typedef struct OrderlyUnit OrderlyUnit;
