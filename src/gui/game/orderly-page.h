/* The base of a rule system's view. It calls update() when the game or the selection has changed,
 * but only while the view shows, so that hidden views cost nothing. */

#pragma once

#include "orderly-diagram.h"
#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_PAGE (orderly_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (OrderlyPage, orderly_page, ORDERLY, PAGE, OrderlyGameWidget)

struct _OrderlyPageClass
{
  OrderlyGameWidgetClass parent_class;

  void (*update) (OrderlyPage *self);
  /* For a page with an OrderlyCanvas. Fills @diagram, which starts as wide as the canvas. It must
   * change no widget. */
  void (*paint) (OrderlyPage *self, OrderlyDiagram *diagram);
};

void orderly_page_update (OrderlyPage *self);
/* Lists the sides by their present names, after @first if that is not NULL. They are in order of
 * key. */
void orderly_page_fill_sides (OrderlyPage *self, GtkDropDown *sides, const char *first);
