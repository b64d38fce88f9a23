/* The core types that refer to one another, and the loops over arrays of them. */

#pragma once

#include <glib.h>

typedef struct OrderlyCall OrderlyCall;
typedef struct OrderlyElement OrderlyElement;
typedef struct OrderlyImportHooks OrderlyImportHooks;
typedef struct OrderlyEvent OrderlyEvent;
typedef struct OrderlyGame OrderlyGame;
typedef struct OrderlyPrintHooks OrderlyPrintHooks;
typedef struct OrderlyReader OrderlyReader;
typedef struct OrderlyRecord OrderlyRecord;
typedef struct OrderlyReport OrderlyReport;
typedef struct OrderlyRules OrderlyRules;
typedef struct OrderlyScenario OrderlyScenario;
typedef struct OrderlySide OrderlySide;
typedef struct OrderlyStore OrderlyStore;
typedef struct OrderlySurvey OrderlySurvey;
typedef struct OrderlyTable OrderlyTable;
typedef struct OrderlyThing OrderlyThing;
typedef struct OrderlyUnit OrderlyUnit;

typedef enum
{
  ORDERLY_ECHELON_NONE,
  ORDERLY_ECHELON_ARMY,
  ORDERLY_ECHELON_CORPS,
  ORDERLY_ECHELON_DIVISION,
  ORDERLY_ECHELON_BRIGADE,
  ORDERLY_ECHELON_REGIMENT,
  ORDERLY_ECHELON_BATTALION,
  ORDERLY_ECHELON_COMPANY,
  ORDERLY_ECHELON_PLATOON,
  ORDERLY_ECHELON_CAVALRY_CORPS,
} OrderlyEchelon;

/* Who may know a field, a notice or an event, beside the umpire. Each is about a subject: a side, a
 * unit or an element. What declares nothing is the umpire's alone. */
typedef enum
{
  ORDERLY_KNOWN_TO_UMPIRE,
  ORDERLY_KNOWN_TO_SIDE,     /* the subject's side as a whole, and none of its players */
  ORDERLY_KNOWN_TO_PLAYER,   /* that side, and whoever plays the subject */
  ORDERLY_KNOWN_TO_FRIENDS,  /* that side, and all its players */
  ORDERLY_KNOWN_TO_EVERYONE, /* as for its player, and all others while the subject is in sight */
} OrderlyKnownTo;

/* Goes through a GPtrArray, which must hold no NULL and must not change meanwhile. */
#define ORDERLY_FOR_EACH_IN(Type, item, array)                                                     \
  for (const Type *item, *const *item##_at = (const Type *const *)(array)->pdata;                  \
       item##_at != NULL && item##_at < (const Type *const *)(array)->pdata + (array)->len         \
       && (item = *item##_at) != NULL;                                                             \
       item##_at++)

/* The same for a GArray, with @item pointing to each value. */
#define ORDERLY_FOR_EACH_VALUE(Type, item, array)                                                  \
  for (const Type *item = (const Type *)(array)->data;                                             \
       item != NULL && item < (const Type *)(array)->data + (array)->len; item++)
