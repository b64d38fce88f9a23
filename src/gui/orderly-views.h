/* What each rule system adds to the window. The frame knows no more of them than this. */

#pragma once

#include "orderly-desk.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *title;        /* marked with N_() */
  GType (*get_type) (void); /* of an OrderlyPage */
} OrderlyPageEntry;

typedef struct
{
  const OrderlyRules *rules;
  /* The middle of the Play view, which shows the selection and has the rule system's controls. */
  GtkWidget *(*new_play_pane) (OrderlyDesk *desk);
  /* The views between Play and Log, ending with an empty entry. Each is made when it is first
   * shown. */
  const OrderlyPageEntry *pages;
} OrderlyViews;

const OrderlyViews *orderly_views_find (const OrderlyRules *rules);
