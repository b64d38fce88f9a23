/* What the inspector is about: some things of one kind, or else the scenario. */

#pragma once

#include "orderly-desk.h"

typedef struct OrderlySubjects OrderlySubjects;

OrderlySubjects *orderly_subjects_new (OrderlyDesk *desk);
void orderly_subjects_free (OrderlySubjects *self);
void orderly_subjects_set (OrderlySubjects *self, const GPtrArray *things);

GPtrArray *orderly_subjects_list (const OrderlySubjects *self);
GPtrArray *orderly_subjects_list_elements (const OrderlySubjects *self);
const OrderlyThing *orderly_subjects_get_first (const OrderlySubjects *self);
char *orderly_subjects_refer (const OrderlySubjects *self);
char *orderly_subjects_name (const OrderlySubjects *self);
char *orderly_subjects_describe_place (const OrderlySubjects *self);
