#include "orderly-bow-views.h"

#include "orderly-bow-armies-view.h"
#include "orderly-bow-play-pane.h"
#include "orderly-bow-rules.h"

#include <glib/gi18n.h>

static const OrderlyPageEntry pages[] = {
  { N_ ("Armies"), orderly_bow_armies_view_get_type },
  { NULL },
};

static GtkWidget *
new_play_pane (OrderlyDesk *desk)
{
  return orderly_page_new (ORDERLY_TYPE_BOW_PLAY_PANE, desk);
}

const OrderlyViews orderly_bow_views = { .rules = &orderly_bow_rules,
                                         .new_play_pane = new_play_pane,
                                         .pages = pages };
