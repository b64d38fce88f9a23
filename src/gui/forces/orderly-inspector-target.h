/* What the inspector is about: some things of one kind, or else the scenario. */

#pragma once

#include "orderly-controller.h"

typedef struct OrderlyInspectorTarget OrderlyInspectorTarget;

OrderlyInspectorTarget *orderly_inspector_target_new (OrderlyController *controller);
void orderly_inspector_target_free (OrderlyInspectorTarget *self);
void orderly_inspector_target_set (OrderlyInspectorTarget *self, const GPtrArray *things);

GPtrArray *orderly_inspector_target_list (const OrderlyInspectorTarget *self);
GPtrArray *orderly_inspector_target_list_elements (const OrderlyInspectorTarget *self);
const OrderlyThing *orderly_inspector_target_get_first (const OrderlyInspectorTarget *self);
char *orderly_inspector_target_refer (const OrderlyInspectorTarget *self);
char *orderly_inspector_target_name (const OrderlyInspectorTarget *self);
char *orderly_inspector_target_describe_place (const OrderlyInspectorTarget *self);
