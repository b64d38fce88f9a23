/* What the inspector is about: some things of one kind, or else the scenario. */

#pragma once

#include "orderly-controller.h"

typedef struct OrderlyInspectorTarget OrderlyInspectorTarget;

/* @controller must outlast them. Free the result with orderly_inspector_target_free(). */
OrderlyInspectorTarget *orderly_inspector_target_new (OrderlyController *controller);
void orderly_inspector_target_free (OrderlyInspectorTarget *self);
/* To those of @things that are of the first one's kind. */
void orderly_inspector_target_set (OrderlyInspectorTarget *self, const GPtrArray *things);

/* The records of those that are still in the game, or else the scenario's. Unref the array. */
GPtrArray *orderly_inspector_target_list (const OrderlyInspectorTarget *self);
/* All those within them, if they are units. Unref the array. */
GPtrArray *orderly_inspector_target_list_elements (const OrderlyInspectorTarget *self);
/* NULL for the scenario. */
const OrderlyThing *orderly_inspector_target_get_first (const OrderlyInspectorTarget *self);
/* As words of a command. Free the text. */
char *orderly_inspector_target_refer (const OrderlyInspectorTarget *self);
/* Free the text. */
char *orderly_inspector_target_name (const OrderlyInspectorTarget *self);
/* All that the first comes under, or else the name of the rules. Free the text. */
char *orderly_inspector_target_describe_place (const OrderlyInspectorTarget *self);
