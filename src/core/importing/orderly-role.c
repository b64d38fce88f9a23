#include "orderly-role.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_roles[] = {
  [ORDERLY_ROLE_IGNORED] = { "ignore", N_ ("Not used") },
  [ORDERLY_ROLE_NAME] = { "name", N_ ("Name") },
  [ORDERLY_ROLE_ID] = { "id", N_ ("Id") },
  [ORDERLY_ROLE_PARENT] = { "parent", N_ ("Parent") },
  [ORDERLY_ROLE_SIDE] = { "side", N_ ("Side") },
  [ORDERLY_ROLE_ECHELON] = { "echelon", N_ ("Echelon") },
  [ORDERLY_ROLE_TYPE] = { "type", N_ ("Type") },
  [ORDERLY_ROLE_COUNT] = { "count", N_ ("Number of elements") },
  [ORDERLY_ROLE_ELEMENT] = { "element", N_ ("Name of an element") },
  [ORDERLY_ROLE_KIND] = { "kind", N_ ("Unit or element") },
  [ORDERLY_ROLE_ATTRIBUTE] = { "attribute", N_ ("The attribute of that name") },
  [ORDERLY_ROLE_LEVEL] = { "level", N_ ("Another level of command") },
  [ORDERLY_ROLE_ARMY] = { "army", N_ ("Army") },
  [ORDERLY_ROLE_CORPS] = { "corps", N_ ("Corps") },
  [ORDERLY_ROLE_DIVISION] = { "division", N_ ("Division") },
  [ORDERLY_ROLE_BRIGADE] = { "brigade", N_ ("Brigade") },
  [ORDERLY_ROLE_REGIMENT] = { "regiment", N_ ("Regiment") },
  [ORDERLY_ROLE_BATTALION] = { "battalion", N_ ("Battalion") },
  [ORDERLY_ROLE_COMPANY] = { "company", N_ ("Company") },
  [ORDERLY_ROLE_PLATOON] = { "platoon", N_ ("Platoon") },
  { NULL },
};
