/* What each rule system adds to the window. The frame knows no more of them than this. */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

typedef struct
{
  const char *title;        /* marked with N_() */
  GType (*get_type) (void); /* of an OrderlyPage */
} OrderlyPageEntry;

/* For the shortcuts window. An entry with no keys heads a group. */
typedef struct
{
  const char *title; /* marked with N_() */
  const char *keys;  /* as GtkShortcutsShortcut takes them */
} OrderlyKeyEntry;

typedef struct
{
  const OrderlyRules *rules;
  /* The middle of the Play view, which shows the selection and has the rule system's controls. */
  GType (*get_play_pane_type) (void); /* of an OrderlyGameWidget */
  /* The views between Play and Log, ending with an empty entry. Each is made when it is first
   * shown. */
  const OrderlyPageEntry *pages;

  const OrderlyKeyEntry *keys; /* ending with an empty entry */

  /* A bar that leads a newcomer through a tutorial scenario, and hides itself in any other. It may
   * be NULL. */
  GType (*get_coach_type) (void);
} OrderlyViews;

const OrderlyViews *orderly_views_find (const OrderlyRules *rules);
