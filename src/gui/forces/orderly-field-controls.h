/* The widgets of an OrderlyFieldRow, for each type of field. It is for orderly-field-row.c alone.
 */

#pragma once

#include "orderly-field-row.h"
#include "orderly-picker.h"

/* How one type of field is shown. A NULL value stands for several that differ. */
typedef struct
{
  void (*build) (OrderlyFieldRow *self);
  void (*show) (OrderlyFieldRow *self, const char *value);
  char *(*read) (const OrderlyFieldRow *self);
} OrderlyFieldControl;

struct _OrderlyFieldRow
{
  GObject parent_instance;

  OrderlyController *controller;
  const OrderlyField *field;
  const OrderlyFieldControl *control;
  GtkWidget *widget;
  char *shown; /* what it read as when it was last given a value */
  gboolean is_showing;

  /* Those that the field's type needs. */
  GtkSwitch *toggle;
  OrderlyPicker *picker;
  GtkTextBuffer *prose;
  GPtrArray *offered; /* the ids of a choice, in the order of its list */
  GPtrArray *checks;  /* for a set, one a choice; for a list, one an item, named by its id */
};

const OrderlyFieldControl *orderly_field_control_choose (const OrderlyField *field);
