#include "orderly-tell-list.h"

#include "orderly-news.h"
#include "orderly-reader.h"
#include "orderly-scenario.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* More are made as they are scrolled to, since each is slow to lay out. */
#define BATCH 10

/* What a row stands for: one of the lines, or as a heading, all those of one player. */
typedef struct
{
  guint first;
  guint n_lines;
  gboolean is_heading;
} Entry;

struct _OrderlyTellList
{
  OrderlyGameWidget parent_instance;

  GtkLabel *count;
  GtkWidget *put_back;
  GtkWidget *tick_all;
  GtkScrolledWindow *scroller;
  GtkListBox *list;

  OrderlyController *controller;
  GPtrArray *lines; /* which point into the survey */
  GArray *entries;  /* Entry */
  guint most_rows;
  GPtrArray *ticked; /* the GStrv of keys for each tick made here in this bound */
  int bound;
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyTellList, orderly_tell_list, ORDERLY_TYPE_GAME_WIDGET)

static const OrderlyNewsItem *
get_item (const OrderlyTellList *self, guint line)
{
  return ((const GPtrArray *)self->lines->pdata[line])->pdata[0];
}

static gboolean
tick (OrderlyTellList *self, GStrv keys, gboolean is_told)
{
  g_autoptr (GError) error = NULL;

  if (!orderly_session_tick (orderly_controller_get_session (self->controller),
                             (const char *const *)keys, is_told, &error))
    orderly_controller_say (self->controller, error->message, TRUE);
  return error == NULL;
}

static void
tick_lines (OrderlyTellList *self, guint first, guint n_lines)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  GStrv keys = NULL;

  for (guint i = first; i < first + n_lines; i++)
    ORDERLY_FOR_EACH_IN (OrderlyNewsItem, item, (const GPtrArray *)self->lines->pdata[i])
      g_strv_builder_add (builder, item->key);
  keys = g_strv_builder_end (builder);

  g_ptr_array_add (self->ticked, g_strdupv (keys));
  if (!tick (self, keys, TRUE) && self->ticked->len > 0)
    g_ptr_array_set_size (self->ticked, (int)self->ticked->len - 1);
  g_strfreev (keys);
}

static const Entry *
get_entry (const OrderlyTellList *self, GtkWidget *within_row)
{
  GtkWidget *row = gtk_widget_get_ancestor (within_row, GTK_TYPE_LIST_BOX_ROW);

  return &g_array_index (self->entries, Entry, gtk_list_box_row_get_index (GTK_LIST_BOX_ROW (row)));
}

static void
on_ticked (OrderlyTellList *self, GtkCheckButton *check)
{
  const Entry *entry = get_entry (self, GTK_WIDGET (check));

  if (!gtk_check_button_get_active (check))
    return;
  gtk_check_button_set_active (check, FALSE);
  tick_lines (self, entry->first, entry->n_lines);
}

static void
on_tick_all (OrderlyTellList *self)
{
  tick_lines (self, 0, self->lines->len);
}

static void
tick_first (GtkWidget *widget, const char *action, GVariant *unused)
{
  tick_lines (ORDERLY_TELL_LIST (widget), 0, 1);
}

static void
on_row_activated (OrderlyTellList *self, GtkWidget *row)
{
  orderly_controller_select_one (self->controller,
                                 &get_item (self, get_entry (self, row)->first)->unit->thing);
}

/* Rows are used again, so that the focus and the scroll position stay where they are. */
static GtkWidget *
get_row_grid (OrderlyTellList *self, guint index)
{
  GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->list, (int)index);
  GtkWidget *grid = NULL;
  GtkWidget *check = NULL;
  GtkWidget *label = NULL;

  if (row != NULL)
    return gtk_list_box_row_get_child (row);

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 4, NULL);
  check = g_object_new (GTK_TYPE_CHECK_BUTTON, "valign", GTK_ALIGN_START, "focus-on-click", FALSE,
                        NULL);
  label = orderly_wrapping_label_new ();
  g_object_set (label, "width-chars", 16, "max-width-chars", 16, NULL);
  g_signal_connect_swapped (check, "toggled", G_CALLBACK (on_ticked), self);
  gtk_grid_attach (GTK_GRID (grid), check, 0, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (grid), label, 1, 0, 1, 1);
  gtk_list_box_append (self->list, grid);
  return grid;
}

static char *
describe_entry (const OrderlyTellList *self, const Entry *entry)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);
  const OrderlyNewsItem *item = get_item (self, entry->first);
  const char *player = orderly_unit_get_player (item->unit);
  g_autofree char *text = NULL;

  if (entry->is_heading)
    return player != NULL ? g_strdup_printf ("%s · %s", player, item->unit->side->thing.name)
                          : g_strdup (item->unit->side->thing.name);

  text = orderly_news_describe_line (ORDERLY_UMPIRE (survey), self->lines->pdata[entry->first]);
  return orderly_news_item_is_fresh (item, survey->game)
             ? g_steal_pointer (&text)
             : g_strdup_printf (_ ("Turn %d: %s"), item->turn, text);
}

static void
show_entry (OrderlyTellList *self, guint index)
{
  const Entry *entry = &g_array_index (self->entries, Entry, index);
  GtkWidget *grid = get_row_grid (self, index);
  GtkWidget *check = gtk_widget_get_first_child (grid);
  g_autofree char *text = describe_entry (self, entry);
  g_autofree char *name =
      g_strdup_printf (entry->is_heading ? _ ("All told to %s") : _ ("Told: %s"), text);

  gtk_label_set_label (GTK_LABEL (gtk_widget_get_last_child (grid)), text);
  orderly_widget_set_class (gtk_widget_get_parent (grid), "player", entry->is_heading);
  orderly_widget_set_label (gtk_widget_get_parent (grid), text);
  orderly_widget_set_label (check, name);
  orderly_widget_set_tooltip (check, entry->is_heading ? _ ("Tick off all for this player")
                                                       : _ ("Tick off (T for the first)"));
}

/* Those who are about to move must be told first. */
static int
compare_urgency (gconstpointer a, gconstpointer b, gpointer data)
{
  const OrderlySide *side = data;
  const OrderlyNewsItem *first = (*(const GPtrArray *const *)a)->pdata[0];
  const OrderlyNewsItem *second = (*(const GPtrArray *const *)b)->pdata[0];

  return (second->unit->side == side) - (first->unit->side == side);
}

static void
list_entries (OrderlyTellList *self)
{
  guint heading = 0;

  g_array_set_size (self->entries, 0);
  for (guint i = 0; i < self->lines->len; i++)
    {
      if (i == 0 || orderly_news_compare_players (get_item (self, i - 1), get_item (self, i)) != 0)
        {
          heading = self->entries->len;
          g_array_append_vals (self->entries, &(Entry){ i, 0, TRUE }, 1);
        }
      g_array_index (self->entries, Entry, heading).n_lines++;
      g_array_append_vals (self->entries, &(Entry){ i, 1 }, 1);
    }
}

static void
show_rows (OrderlyTellList *self)
{
  guint n_rows = MIN (self->entries->len, self->most_rows);

  for (guint i = 0; i < n_rows; i++)
    show_entry (self, i);
  orderly_list_box_truncate (self->list, (int)n_rows);
}

static void
update (OrderlyTellList *self)
{
  const OrderlySurvey *survey = orderly_controller_get_survey (self->controller);
  const OrderlyScenario *now = orderly_game_get_scenario (survey->game);
  g_autofree char *count = NULL;

  if (self->bound != now->turn + now->bound)
    {
      self->bound = now->turn + now->bound;
      self->most_rows = BATCH;
      g_ptr_array_set_size (self->ticked, 0);
      gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (self->scroller), 0);
    }
  g_clear_pointer (&self->lines, g_ptr_array_unref);
  self->lines = orderly_news_list_untold (ORDERLY_UMPIRE (survey), FALSE);
  g_ptr_array_sort_with_data (self->lines, compare_urgency, (OrderlySide *)now->side);
  list_entries (self);
  show_rows (self);

  count = g_strdup_printf ("%u", self->lines->len);
  gtk_label_set_label (self->count, self->lines->len > 0 ? count : _ ("All told"));
  gtk_widget_set_visible (GTK_WIDGET (self), self->lines->len + self->ticked->len > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), self->lines->len > 0);
  gtk_widget_set_visible (self->tick_all, self->lines->len > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "tell.tick-first", self->lines->len > 0);
  gtk_widget_set_visible (self->put_back, self->ticked->len > 0);
}

static void
on_put_back (OrderlyTellList *self)
{
  g_auto (GStrv) keys = g_ptr_array_steal_index (self->ticked, self->ticked->len - 1);

  tick (self, keys, FALSE);
  update (self);
}

static void
on_scrolled (OrderlyTellList *self, GtkAdjustment *scroll)
{
  if (self->entries->len > self->most_rows
      && gtk_adjustment_get_value (scroll) + 1.5 * gtk_adjustment_get_page_size (scroll)
             >= gtk_adjustment_get_upper (scroll))
    {
      self->most_rows += BATCH;
      show_rows (self);
    }
}

static void
orderly_tell_list_finalize (GObject *object)
{
  OrderlyTellList *self = ORDERLY_TELL_LIST (object);

  g_ptr_array_unref (self->lines);
  g_array_unref (self->entries);
  g_ptr_array_unref (self->ticked);
  G_OBJECT_CLASS (orderly_tell_list_parent_class)->finalize (object);
}

static void
orderly_tell_list_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyTellList *self = ORDERLY_TELL_LIST (widget);

  self->entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  self->ticked = g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev);
  g_signal_connect_object (controller, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (orderly_controller_get_session (controller), "ticks-changed",
                           G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
orderly_tell_list_class_init (OrderlyTellListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_tell_list_construct;
  G_OBJECT_CLASS (klass)->finalize = orderly_tell_list_finalize;
  gtk_widget_class_install_action (widget_class, "tell.tick-first", NULL, tick_first);
  orderly_game_widget_class_set_template (widget_class, "tell-list.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyTellList, count);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTellList, put_back);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTellList, tick_all);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTellList, scroller);
  gtk_widget_class_bind_template_child (widget_class, OrderlyTellList, list);
  gtk_widget_class_bind_template_callback (widget_class, on_put_back);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_tick_all);
}

/* A batch must overflow the list, or there would be no scrolling to the next. */
void
orderly_tell_list_set_most_height (OrderlyTellList *self, int height)
{
  gtk_scrolled_window_set_max_content_height (self->scroller, height);
  on_scrolled (self, gtk_scrolled_window_get_vadjustment (self->scroller));
}
