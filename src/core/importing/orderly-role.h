/* What a column of an imported table says of each row. */

#pragma once

#include "orderly-choice.h"

typedef enum
{
  ORDERLY_ROLE_IGNORED,
  ORDERLY_ROLE_NAME,
  ORDERLY_ROLE_ID,
  ORDERLY_ROLE_PARENT,
  ORDERLY_ROLE_SIDE,
  ORDERLY_ROLE_ECHELON,
  ORDERLY_ROLE_TYPE,
  ORDERLY_ROLE_COUNT,
  ORDERLY_ROLE_ELEMENT,
  ORDERLY_ROLE_KIND,
  /* Any number of columns may have these two; one column at most has each of the others. */
  ORDERLY_ROLE_ATTRIBUTE,
  ORDERLY_ROLE_LEVEL,
  /* Levels whose echelon is known, in the order of OrderlyEchelon. */
  ORDERLY_ROLE_ARMY,
  ORDERLY_ROLE_CORPS,
  ORDERLY_ROLE_DIVISION,
  ORDERLY_ROLE_BRIGADE,
  ORDERLY_ROLE_REGIMENT,
  ORDERLY_ROLE_BATTALION,
  ORDERLY_ROLE_COMPANY,
  ORDERLY_ROLE_PLATOON,
  ORDERLY_N_ROLES,
} OrderlyRole;

extern const OrderlyChoice orderly_roles[];
