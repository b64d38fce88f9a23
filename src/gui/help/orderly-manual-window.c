#include "orderly-manual-window.h"

#include "orderly-enlarger.h"
#include "orderly-manual.h"
#include "orderly-scrolling.h"
#include "orderly-text.h"
#include "orderly-widgets.h"

#define PICTURE_HEIGHT 380
#define INDENT 18
#define WIDTH 1040
#define HEIGHT 680

/* In letters of the usual size. A column of a table wraps no narrower. */
#define NARROWEST_COLUMN 14

struct _OrderlyManualWindow
{
  AdwWindow parent_instance;

  GtkEditable *search;
  GtkListBox *pages;
  GtkScrolledWindow *scroller;
  GtkBox *body;

  GStrv names;
  GPtrArray *texts; /* the blocks of each page */
  char *anchor;     /* to go to in the page that is being shown, or NULL */
};

G_DEFINE_FINAL_TYPE (OrderlyManualWindow, orderly_manual_window, ADW_TYPE_WINDOW)

static gboolean follow (OrderlyManualWindow *self, const char *link);

static GtkWidget *
new_text (OrderlyManualWindow *self, const char *markup)
{
  GtkWidget *label = orderly_wrapping_label_new ();

  g_object_set (label, "use-markup", TRUE, "label", markup, "yalign", 0.0, NULL);
  g_signal_connect_swapped (label, "activate-link", G_CALLBACK (follow), self);
  return label;
}

/* Rows share their columns by being in one grid. */
static GtkWidget *
add_table_row (OrderlyManualWindow *self, const OrderlyBlock *block, int *row)
{
  GtkWidget *cell = NULL;

  if (block->kind == ORDERLY_BLOCK_TABLE_HEAD)
    {
      gtk_box_append (self->body, gtk_grid_new ());
      *row = 0;
    }
  for (guint i = 0; i < block->cells->len; i++)
    {
      cell = new_text (self, block->cells->pdata[i]);
      g_object_set (cell, "hexpand", i + 1 == block->cells->len, "width-chars",
                    MIN ((int)(NARROWEST_COLUMN / orderly_get_text_scale ()),
                         (int)strlen (gtk_label_get_text (GTK_LABEL (cell)))),
                    "max-width-chars", i + 1 == block->cells->len ? 60 : 28, NULL);
      orderly_widget_set_class (cell, "heading", *row == 0);
      gtk_grid_attach (GTK_GRID (gtk_widget_get_last_child (GTK_WIDGET (self->body))), cell, (int)i,
                       *row, 1, 1);
    }
  (*row)++;
  return cell;
}

static GtkWidget *
new_block (OrderlyManualWindow *self, const OrderlyBlock *block)
{
  g_autofree char *text = g_strchomp (g_strdup (block->cells->pdata[block->cells->len - 1]));
  g_autofree char *path = NULL;
  GtkWidget *widget = NULL;

  switch (block->kind)
    {
    case ORDERLY_BLOCK_PICTURE:
      path = orderly_manual_get_resource (block->cells->pdata[0]);
      widget = gtk_picture_new_for_resource (path);
      g_object_set (widget, "alternative-text", block->text->str, "height-request", PICTURE_HEIGHT,
                    NULL);
      return widget;
    case ORDERLY_BLOCK_ITEM:
      widget = g_object_new (GTK_TYPE_BOX, "spacing", 8, "margin-start",
                             (block->level - 1) * INDENT, NULL);
      gtk_box_append (GTK_BOX (widget), g_object_new (GTK_TYPE_LABEL, "label",
                                                      block->cells->pdata[0], "yalign", 0.0, NULL));
      gtk_box_append (GTK_BOX (widget), new_text (self, text));
      return widget;
    default:
      widget = new_text (self, text);
      gtk_label_set_selectable (GTK_LABEL (widget), block->kind == ORDERLY_BLOCK_CODE);
      orderly_widget_set_class (widget, "monospace", block->kind == ORDERLY_BLOCK_CODE);
      orderly_widget_set_class (widget,
                                block->level == 1   ? "title-1"
                                : block->level == 2 ? "title-3"
                                                    : "heading",
                                block->kind == ORDERLY_BLOCK_HEADING);
      return widget;
    }
}

static gboolean
matches_search (const OrderlyManualWindow *self, const OrderlyBlock *block)
{
  const char *search = gtk_editable_get_text (self->search);

  return *search != '\0' && orderly_text_matches (block->text->str, search);
}

static void
on_page_selected (OrderlyManualWindow *self, GtkListBoxRow *selected)
{
  const GPtrArray *blocks =
      selected != NULL ? self->texts->pdata[gtk_list_box_row_get_index (selected)] : NULL;
  g_autofree char *wanted = g_steal_pointer (&self->anchor);
  GtkWidget *target = NULL;
  int row = 0;

  if (blocks == NULL)
    return;

  orderly_widget_remove_from (gtk_widget_get_first_child (GTK_WIDGET (self->body)));
  ORDERLY_FOR_EACH_IN (OrderlyBlock, block, blocks)
    {
      gboolean is_row =
          block->kind == ORDERLY_BLOCK_TABLE_HEAD || block->kind == ORDERLY_BLOCK_TABLE_ROW;
      GtkWidget *widget = is_row ? add_table_row (self, block, &row) : new_block (self, block);
      g_autofree char *anchor =
          block->kind == ORDERLY_BLOCK_HEADING ? orderly_manual_get_anchor (block) : NULL;

      if (!is_row)
        gtk_box_append (self->body, widget);
      orderly_widget_set_class (widget, "found", matches_search (self, block));
      if (target == NULL
          && (wanted != NULL ? g_strcmp0 (anchor, wanted) == 0 : matches_search (self, block)))
        target = widget;
    }

  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
  if (target != NULL)
    orderly_scroll_to (target);
}

static void
select_page (OrderlyManualWindow *self, int index)
{
  gtk_list_box_unselect_all (self->pages);
  gtk_list_box_select_row (self->pages, gtk_list_box_get_row_at_index (self->pages, index));
}

static void
on_search_changed (OrderlyManualWindow *self)
{
  gboolean is_searching = *gtk_editable_get_text (self->search) != '\0';
  int first = -1;

  for (int page = (int)self->texts->len - 1; page >= 0; page--)
    {
      const GPtrArray *blocks = self->texts->pdata[page];
      gboolean is_found = FALSE;

      for (guint i = 0; !is_found && i < blocks->len; i++)
        is_found = matches_search (self, blocks->pdata[i]);
      gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->pages, page)),
                              is_found || !is_searching);
      first = is_found ? page : first;
    }
  if (first >= 0)
    select_page (self, first);
}

/* @link is PAGE, PAGE#ANCHOR or #ANCHOR. */
static gboolean
follow (OrderlyManualWindow *self, const char *link)
{
  g_auto (GStrv) parts = g_strsplit (link, "#", 2);
  g_autofree char *name = g_path_get_basename (parts[0]);
  GtkListBoxRow *selected = gtk_list_box_get_selected_row (self->pages);
  int index = selected != NULL ? gtk_list_box_row_get_index (selected) : 0;

  for (int i = 0; self->names[i] != NULL; i++)
    if (g_str_equal (self->names[i], name))
      index = i;
  g_free (self->anchor);
  self->anchor = g_strdup (parts[1]);
  select_page (self, index);
  return TRUE;
}

static void
find (GtkWidget *widget, const char *action, GVariant *unused)
{
  gtk_widget_grab_focus (GTK_WIDGET (ORDERLY_MANUAL_WINDOW (widget)->search));
}

static void
orderly_manual_window_finalize (GObject *object)
{
  OrderlyManualWindow *self = ORDERLY_MANUAL_WINDOW (object);

  g_strfreev (self->names);
  g_ptr_array_unref (self->texts);
  g_free (self->anchor);
  G_OBJECT_CLASS (orderly_manual_window_parent_class)->finalize (object);
}

static void
orderly_manual_window_class_init (OrderlyManualWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_manual_window_finalize;
  gtk_widget_class_install_action (widget_class, "manual.find", NULL, find);

  gtk_widget_class_set_template_from_resource (widget_class, ORDERLY_RESOURCES "/manual-window.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyManualWindow, search);
  gtk_widget_class_bind_template_child (widget_class, OrderlyManualWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, OrderlyManualWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrderlyManualWindow, body);
  gtk_widget_class_bind_template_callback (widget_class, on_page_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
}

static void
orderly_manual_window_init (OrderlyManualWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_dialog_set_size (GTK_WINDOW (self), WIDTH, HEIGHT);
  self->names = orderly_manual_list_pages ();
  self->texts = g_ptr_array_new_with_free_func ((GDestroyNotify)g_ptr_array_unref);
  for (int i = 0; self->names[i] != NULL; i++)
    {
      GPtrArray *blocks = orderly_manual_read (self->names[i]);
      GtkWidget *title = new_text (self, ((const OrderlyBlock *)blocks->pdata[0])->cells->pdata[0]);

      g_object_set (title, "yalign", 0.5, "margin-top", 6, "margin-bottom", 6, NULL);
      g_ptr_array_add (self->texts, blocks);
      gtk_list_box_append (self->pages, title);
    }
}

void
orderly_manual_window_show (GtkWindow *opener, const char *link)
{
  static OrderlyManualWindow *self;

  if (self == NULL)
    {
      g_set_weak_pointer (&self,
                          g_object_new (ORDERLY_TYPE_MANUAL_WINDOW, "transient-for", opener, NULL));
      gtk_widget_grab_focus (GTK_WIDGET (self->search));
    }
  follow (self, link);
  gtk_window_present (GTK_WINDOW (self));
}
