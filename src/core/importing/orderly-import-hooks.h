/* How a rule system makes an imported order of battle playable. Any member may be NULL, and so may
 * the whole.
 *
 * The importer shapes the forces by the rules' features and echelons. Without elements, those of
 * the source become units. Without subunits, every unit comes directly under its side, and one that
 * only groups others is left out. */

#pragma once

#include "orderly-import-notes.h"
#include "orderly-names.h"
#include "orderly-survey.h"

/* A row of data/equipment.tsv. */
typedef struct
{
  OrderlyArm arm;
  const char *type;
  const char *traits; /* with a space between each */
} OrderlyEquipment;

/* What the source says of a unit or element, in terms that belong to no rule system. */
typedef struct
{
  const char *name;
  const char *type;       /* the source's own word, such as “Heavy artillery”; or NULL */
  OrderlyArm arm;         /* from its type, symbol or name */
  OrderlyEchelon echelon; /* even one that the rules lack */
  gboolean is_leader;     /* a headquarters, commander or hero */
  gboolean is_leaf;       /* nothing comes under it */
  int figures;            /* the models that it stands for in a roster, or 0 */
  const OrderlyEquipment *equipment; /* that its type or name speaks of, or NULL */
} OrderlyRecruit;

struct OrderlyImportHooks
{
  /* The attribute that takes the source's type where it is one of its choices; “type” if NULL. */
  const char *type_attribute;

  /* Overrules what the importer @proposes to make of it: ORDERLY_WANT_UNIT, ORDERLY_WANT_ELEMENT,
   * or 0 to leave it out, with a note. What was under it goes to the nearest unit above, or the
   * side.
   */
  OrderlyWant (*choose) (const OrderlyRecruit *recruit, OrderlyWant proposes);

  /* Gives a new unit or element its defaults, before the source's own attributes are assigned. It
   * has its name, parent and echelon, but no id, and the index is out of date. */
  void (*set_defaults) (OrderlyGame *game, const OrderlyThing *thing,
                        const OrderlyRecruit *recruit);

  /* Fills in whatever play needs and the source lacks, and notes what it assumed. Everything has
   * its id and attributes, and the index is fresh. What it inserts is given an id afterwards, and
   * then the game is started. */
  void (*complete) (OrderlyGame *game, OrderlyImportNotes *notes);

  /* The attributes that a unit's row gives to the first of its elements alone, ending with NULL. */
  const char *const *leader_attributes;
  /* Follows `complete`, for each side whose source gives none of those. */
  void (*equip) (OrderlyGame *game, const OrderlySide *side, OrderlyImportNotes *notes);
};

/* @import_hooks may be NULL. */
static inline gboolean
orderly_import_hooks_is_for_leader (const OrderlyImportHooks *import_hooks, const char *attribute)
{
  return import_hooks != NULL && import_hooks->leader_attributes != NULL
         && g_strv_contains (import_hooks->leader_attributes, attribute);
}
