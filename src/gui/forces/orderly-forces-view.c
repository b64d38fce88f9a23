#include "orderly-forces-view.h"

#include "orderly-editor.h"
#include "orderly-finding.h"
#include "orderly-inspector.h"
#include "orderly-names.h"
#include "orderly-rules.h"
#include "orderly-template-shelf.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* More would take longer to lay out than to read. */
#define MOST_CHECKS 50
#define CHECKS_IN_VIEW 3
#define CHECK_HEIGHT 54

struct _OrderlyForcesView
{
  OrderlyPage parent_instance;

  GtkWidget *add_element;
  GtkWidget *add_leader;
  OrderlyInspector *inspector;
  OrderlyTemplateShelf *shelf;
  GtkLabel *checks_heading;
  GtkScrolledWindow *checks_window;
  GtkListBox *checks;

  OrderlyController *controller;
  GArray *findings;   /* NULL when the game has changed since they were listed */
  gboolean is_behind; /* the selection has changed since the inspector was given it */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyForcesView, orderly_forces_view, ORDERLY_TYPE_PAGE)

/* What is not in the tree is shown without being selected. @thing is NULL for the scenario. */
static void
go_to (OrderlyForcesView *self, const OrderlyThing *thing)
{
  g_autoptr (GPtrArray) things = g_ptr_array_new ();

  if (thing != NULL)
    g_ptr_array_add (things, (OrderlyThing *)thing);
  if (thing == NULL || orderly_thing_is_in_forces (thing) || orderly_thing_as_side (thing) != NULL)
    orderly_controller_select (self->controller, things);
  else
    orderly_inspector_show (self->inspector, things);
}

static void
on_check_activated (OrderlyForcesView *self, GtkListBoxRow *row)
{
  go_to (self,
         g_array_index (self->findings, OrderlyFinding, gtk_list_box_row_get_index (row)).thing);
}

static void
show_checks (OrderlyForcesView *self)
{
  guint count = self->findings->len;
  g_autofree char *heading =
      g_strdup_printf (ngettext ("%u thing to check", "%u things to check", count), count);

  gtk_label_set_label (self->checks_heading, count > 0 ? heading : _ ("Nothing to check"));
  for (guint i = 0; i < MIN (count, MOST_CHECKS); i++)
    {
      const char *text = g_array_index (self->findings, OrderlyFinding, i).text;
      GtkListBoxRow *row = gtk_list_box_get_row_at_index (self->checks, (int)i);

      if (row == NULL)
        {
          row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", orderly_wrapping_label_new (), NULL);
          gtk_list_box_append (self->checks, GTK_WIDGET (row));
        }
      gtk_label_set_label (GTK_LABEL (gtk_list_box_row_get_child (row)), text);
      orderly_widget_set_label (GTK_WIDGET (row), text);
    }
  orderly_list_box_truncate (self->checks, (int)MIN (count, MOST_CHECKS));

  /* Left to itself, the scrolled window would allow for lines that do not wrap. */
  gtk_scrolled_window_set_min_content_height (self->checks_window,
                                              CHECK_HEIGHT * (int)MIN (count, CHECKS_IN_VIEW));
}

static void
orderly_forces_view_update (OrderlyPage *page)
{
  OrderlyForcesView *self = ORDERLY_FORCES_VIEW (page);
  g_autoptr (GPtrArray) selected =
      self->is_behind ? orderly_controller_list_selected (self->controller) : NULL;

  self->is_behind = FALSE;
  if (selected != NULL)
    orderly_inspector_show (self->inspector, selected);
  else
    orderly_inspector_update (self->inspector);
  gtk_widget_set_sensitive (GTK_WIDGET (self->shelf),
                            !orderly_controller_is_looking_back (self->controller));

  if (self->findings == NULL)
    {
      self->findings = orderly_findings_list (orderly_controller_get_game (self->controller));
      show_checks (self);
    }
}

static void
on_controller_changed (OrderlyForcesView *self)
{
  g_clear_pointer (&self->findings, g_array_unref);
}

static void
on_controller_selected (OrderlyForcesView *self)
{
  self->is_behind = TRUE;
}

static void
inspect (GtkWidget *widget, const char *action, GVariant *word)
{
  OrderlyForcesView *self = ORDERLY_FORCES_VIEW (widget);

  go_to (self, word != NULL
                   ? orderly_names_find (orderly_controller_get_game (self->controller),
                                         ORDERLY_WANT_ANY, g_variant_get_string (word, NULL), NULL)
                   : NULL);
}

static void
add (GtkWidget *widget, const char *action, GVariant *name)
{
  OrderlyForcesView *self = ORDERLY_FORCES_VIEW (widget);
  const OrderlyTable *table = orderly_game_find_table (
      orderly_controller_get_game (self->controller), g_variant_get_string (name, NULL));

  orderly_editor_add (widget, self->controller, table,
                      orderly_inspector_get_first (self->inspector),
                      _ (table->add_label != NULL ? table->add_label : table->base->add_label));
}

static void
orderly_forces_view_finalize (GObject *object)
{
  g_clear_pointer (&ORDERLY_FORCES_VIEW (object)->findings, g_array_unref);
  G_OBJECT_CLASS (orderly_forces_view_parent_class)->finalize (object);
}

static void
orderly_forces_view_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  OrderlyForcesView *self = ORDERLY_FORCES_VIEW (widget);

  self->is_behind = TRUE;
  gtk_widget_set_visible (
      self->add_element,
      orderly_rules_has (orderly_controller_get_rules (controller), ORDERLY_HAS_ELEMENTS));
  gtk_widget_set_visible (self->add_leader,
                          orderly_controller_get_rules (controller)->leader_form != NULL);
  g_signal_connect_object (controller, "changed", G_CALLBACK (on_controller_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (controller, "selected", G_CALLBACK (on_controller_selected), self,
                           G_CONNECT_SWAPPED);
}

static void
orderly_forces_view_class_init (OrderlyForcesViewClass *klass)
{
  static const OrderlyAction actions[] = {
    { "editor.inspect", inspect, "s" },
    { "editor.scenario", inspect },
    { "editor.add", add, "s" },
    { NULL },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = orderly_forces_view_finalize;
  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_forces_view_construct;
  ORDERLY_PAGE_CLASS (klass)->update = orderly_forces_view_update;
  orderly_widget_class_install_actions (widget_class, actions);

  g_type_ensure (ORDERLY_TYPE_INSPECTOR);
  g_type_ensure (ORDERLY_TYPE_TEMPLATE_SHELF);
  orderly_game_widget_class_set_template (widget_class, "forces-view.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, add_element);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, add_leader);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, inspector);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, shelf);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, checks_heading);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, checks_window);
  gtk_widget_class_bind_template_child (widget_class, OrderlyForcesView, checks);
  gtk_widget_class_bind_template_callback (widget_class, on_check_activated);
}

void
orderly_forces_view_focus_name (OrderlyForcesView *self)
{
  orderly_inspector_focus_name (self->inspector);
}
