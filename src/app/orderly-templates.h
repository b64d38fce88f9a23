/* Standard formations for `muster`: those that come with Orderly, and the user's own. Each is a
 * top-level unit of a scenario, whose side names its army; or else a whole side, leaders and all,
 * whose id ends in “-army”. A game takes a copy, and never looks at the template again. */

#pragma once

#include "orderly-forces.h"

typedef struct
{
  char *id;
  char *name;
  char *army;
  char *summary;          /* its size, in the reader's language */
  OrderlyEchelon echelon; /* of its top unit */
  gboolean is_army;
  gboolean is_users; /* the others are illustrative */
} OrderlyTemplate;

/* OrderlyTemplates: the user's, and then the others army by army. @problems, unless NULL, receives
 * a sentence for each of the user's files that cannot be read. Unref the array. */
GPtrArray *orderly_templates_list (const OrderlyRules *rules, GPtrArray *problems);
/* Gives the game that holds the template, and its top unit or its side in @top. In @id, any letter
 * case will do, and spaces for the hyphens. Free the result with orderly_game_free(). */
OrderlyGame *orderly_templates_read (const OrderlyRules *rules, const char *id,
                                     const OrderlyThing **top, GError **error);
/* Saves @unit with its attributes, destroyed elements included, under @name or else its own. Gives
 * the template's id. Unless it may @replace one of that name, the error is G_IO_ERROR_EXISTS. Free
 * the text. */
char *orderly_templates_save (const OrderlyGame *game, const OrderlyUnit *unit, const char *name,
                              gboolean replace, GError **error);
/* Where the user's own template of that @id would be. Free the path. */
char *orderly_templates_get_path (const OrderlyRules *rules, const char *id);
gboolean orderly_templates_delete (const OrderlyRules *rules, const char *id, GError **error);
