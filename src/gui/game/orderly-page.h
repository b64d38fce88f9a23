/* The base of a rule system's view. It calls update() when the game or the selection has changed,
 * but only while the view shows, so that hidden views cost nothing. */

#pragma once

#include "orderly-controller.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_PAGE (orderly_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (OrderlyPage, orderly_page, ORDERLY, PAGE, GtkBox)

struct _OrderlyPageClass
{
  GtkBoxClass parent_class;

  void (*set_up) (OrderlyPage *self, OrderlyController *controller);
  void (*update) (OrderlyPage *self);
};

GtkWidget *orderly_page_new (GType type, OrderlyController *controller);
void orderly_page_update (OrderlyPage *self);
void orderly_page_fill_sides (OrderlyPage *self, GtkDropDown *sides, const char *first);
