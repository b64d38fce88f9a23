#include "orderly-notice-list.h"

#include "orderly-labels.h"
#include "orderly-rules.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* About a screenful. More are made as they are scrolled to, since each is slow to lay out. */
#define BATCH 12

struct _OrderlyNoticeList
{
  OrderlyGameWidget parent_instance;

  GtkLabel *heading;
  GtkListBox *list;
  GtkLabel *footnote;

  OrderlyController *controller;
  OrderlyNoticeKind kind;
  guint most_rows;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyNoticeList, orderly_notice_list, ORDERLY_TYPE_GAME_WIDGET)

static const GArray *
get_notices (const OrderlyNoticeList *self)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);

  if (self->kind == ORDERLY_NOTICES_STEPS)
    return survey->steps;
  return self->kind == ORDERLY_NOTICES_DUE ? survey->due : survey->traffic;
}

/* Rows are used again, so that the focus and the scroll position stay where they are. */
static GtkWidget *
get_row_box (const OrderlyNoticeList *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int)index);
  GtkWidget *box = NULL;

  if (row != NULL)
    return gtk_list_box_row_get_child (row);

  /* A GtkBox would ask the label its width for a height, which takes it a dozen layouts. */
  box = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, NULL);
  gtk_grid_attach (GTK_GRID (box),
                   g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                 GTK_ACCESSIBLE_ROLE_PRESENTATION, "valign", GTK_ALIGN_START, NULL),
                   0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (box), orderly_wrapping_label_new (), 1, 0, 1, 1);
  /* Or it is laid out twice more, to find its least and its greatest width. */
  g_object_set (gtk_widget_get_last_child (box), "width-chars", 16, "max-width-chars", 16, NULL);
  gtk_list_box_append (self->list, box);
  return box;
}

static void
show_notice (const OrderlyNoticeList *self, const GArray *notices, guint index)
{
  static const char *const icons[] = {
    [ORDERLY_TONE_PLAIN] = "checkbox-symbolic",
    [ORDERLY_TONE_GOOD] = "object-select-symbolic",
    [ORDERLY_TONE_NEWS] = "go-next-symbolic",
    [ORDERLY_TONE_WARNING] = "dialog-warning-symbolic",
    [ORDERLY_TONE_DANGER] = "dialog-warning-symbolic",
  };
  const OrderlyNotice *notice = &g_array_index (notices, OrderlyNotice, index);
  g_autofree char *text = orderly_labels_name_side (orderly_thing_as_unit (notice->subject),
                                                    g_strdup (orderly_notice_get_text (notice)));
  GtkWidget *box = get_row_box (self, index);
  GtkWidget *icon = gtk_widget_get_first_child (box);

  gtk_widget_set_visible (icon, notice->tone >= ORDERLY_TONE_WARNING
                                    || self->kind == ORDERLY_NOTICES_STEPS);
  gtk_image_set_from_icon_name (GTK_IMAGE (icon), icons[notice->tone]);
  orderly_widget_set_tone (icon, notice->tone);
  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (box)), text);
  orderly_widget_set_label (gtk_widget_get_parent (box), text);
}

static void
update (OrderlyNoticeList *self)
{
  const GArray *notices = get_notices (self);
  guint n_more = notices->len - MIN (notices->len, self->most_rows);
  guint n_rows = notices->len - n_more;
  g_autofree char *more = g_strdup_printf (ngettext ("And %u more", "And %u more", n_more), n_more);

  for (guint i = 0; i < n_rows; i++)
    show_notice (self, notices, i);
  orderly_list_box_truncate (self->list, (int)n_rows);

  gtk_widget_set_visible (GTK_WIDGET (self), n_rows > 0 || self->kind == ORDERLY_NOTICES_DUE);
  gtk_widget_set_visible (GTK_WIDGET (self->list), n_rows > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->footnote), n_rows == 0 || n_more > 0);
  gtk_label_set_label (
      self->footnote,
      n_rows == 0 ? _ (orderly_controller_get_rules (self->controller)->nothing_due) : more);
}

static void
on_row_activated (OrderlyNoticeList *self, GtkListBoxRow *row)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (
      g_array_index (get_notices (self), OrderlyNotice, gtk_list_box_row_get_index (row)).subject);

  if (unit != NULL && !unit->thing.removed)
    orderly_controller_select_one (self->controller, &unit->thing);
}

static void
orderly_notice_list_class_init (OrderlyNoticeListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  orderly_game_widget_class_set_template (widget_class, "notice-list.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeList, heading);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeList, list);
  gtk_widget_class_bind_template_child (widget_class, OrderlyNoticeList, footnote);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

GtkWidget *
orderly_notice_list_new (OrderlyController *controller, OrderlyNoticeKind kind)
{
  const char *headings[] = {
    [ORDERLY_NOTICES_STEPS] = _ ("This phase"),
    [ORDERLY_NOTICES_DUE] = _ (orderly_controller_get_rules (controller)->due_title),
    [ORDERLY_NOTICES_TRAFFIC] = _ ("Messages under way"),
  };
  OrderlyNoticeList *self = g_object_new (ORDERLY_TYPE_NOTICE_LIST, "controller", controller, NULL);

  self->kind = kind;
  self->most_rows = BATCH;
  gtk_label_set_label (self->heading, headings[kind]);
  orderly_widget_set_label (GTK_WIDGET (self->list), headings[kind]);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

void
orderly_notice_list_show_more (OrderlyNoticeList *self)
{
  if (get_notices (self)->len <= self->most_rows)
    return;

  self->most_rows += BATCH;
  update (self);
}

void
orderly_notice_list_show_fewest (OrderlyNoticeList *self)
{
  self->most_rows = BATCH;
  update (self);
}
