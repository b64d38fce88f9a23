/* What the words of an order of battle mean, in English, German and French. */

#pragma once

#include "orderly-equipment.h"

/* How large a formation is. It is finer than OrderlyEchelon, and the smaller comes later. */
typedef enum
{
  ORDERLY_SIZE_UNKNOWN,
  ORDERLY_SIZE_ARMY_GROUP,
  ORDERLY_SIZE_ARMY,
  ORDERLY_SIZE_WING,
  ORDERLY_SIZE_CORPS,
  ORDERLY_SIZE_DIVISION,
  ORDERLY_SIZE_BRIGADE,
  ORDERLY_SIZE_REGIMENT,
  ORDERLY_SIZE_BATTLEGROUP,
  ORDERLY_SIZE_BATTALION,
  ORDERLY_SIZE_COMPANY,
  ORDERLY_SIZE_PLATOON,
  ORDERLY_SIZE_SECTION,
} OrderlySize;

typedef struct
{
  OrderlySize size;
  OrderlyEchelon echelon;
  OrderlyArm arm;
  gboolean is_leader;
  gboolean is_plural;                /* “rifle companies” */
  const OrderlyEquipment *equipment; /* or NULL */
  gboolean is_compound;              /* its word for a formation only ends a longer one */
  gboolean is_side;                  /* all of it, as in “British forces” */
  gboolean mentions_side;
  gboolean is_total;
  int n_words;
} OrderlyMeaning;

OrderlyMeaning orderly_lexicon_read (const char *text);
gsize orderly_lexicon_measure_head (const char *text);
char *orderly_lexicon_simplify (const char *text);

gboolean orderly_lexicon_is_roster_setting (const char *words);
gboolean orderly_lexicon_is_among (const char *words, const char *word);
