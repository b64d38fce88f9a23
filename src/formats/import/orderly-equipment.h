/* Weapons and vehicles by their names, from data/equipment.tsv. */

#pragma once

#include "orderly-import-hooks.h"

/* What simplified @words speak of, or NULL. Rows that win over others have lower addresses. */
const OrderlyEquipment *orderly_equipment_find (const char *words);
