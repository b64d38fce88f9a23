/* A headed list of notices. Choosing one selects the group that it concerns. */

#pragma once

#include "orderly-game-widget.h"

#include <gtk/gtk.h>

#define ORDERLY_TYPE_NOTICE_LIST (orderly_notice_list_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyNoticeList, orderly_notice_list, ORDERLY, NOTICE_LIST,
                      OrderlyGameWidget)

typedef enum
{
  ORDERLY_NOTICES_STEPS,
  ORDERLY_NOTICES_DUE,
  ORDERLY_NOTICES_TRAFFIC,
} OrderlyNoticeKind;

/* The widget is floating. */
GtkWidget *orderly_notice_list_new (OrderlyController *controller, OrderlyNoticeKind kind);

void orderly_notice_list_show_more (OrderlyNoticeList *self);
void orderly_notice_list_show_fewest (OrderlyNoticeList *self);
