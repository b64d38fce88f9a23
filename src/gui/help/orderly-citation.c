#include "orderly-citation.h"

#include "orderly-manual-window.h"
#include "orderly-manual.h"
#include "orderly-rules.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

#define WIDTH_IN_LETTERS 46

static void
on_open_manual (GtkWidget *button, const char *page)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_native (button)));
  orderly_manual_window_show (orderly_widget_get_window (button), page);
}

static GtkWidget *
new_account (const OrderlyBlock *account, const char *citation, const char *page)
{
  GtkWidget *box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                    "margin-start", 6, "margin-end", 6, "margin-top", 6, "margin-bottom", 6, NULL);
  GtkWidget *label = orderly_wrapping_label_new ();
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("Open the Manual"), "halign", GTK_ALIGN_END, NULL);
  g_autofree char *name = g_markup_escape_text (citation, -1);
  guint n_cells = account->cells->len;
  g_autofree char *markup = g_strdup_printf (
      "<b>%s  %s</b>\n%s", name, n_cells > 2 ? (const char *)account->cells->pdata[1] : "",
      (const char *)account->cells->pdata[n_cells - 1]);

  g_object_set (label, "use-markup", TRUE, "label", markup, "width-chars", WIDTH_IN_LETTERS,
                "max-width-chars", WIDTH_IN_LETTERS, NULL);
  gtk_box_append (GTK_BOX (box), label);
  gtk_box_append (GTK_BOX (box), button);
  g_signal_connect (button, "clicked", G_CALLBACK (on_open_manual), (char *)page);
  return box;
}

/* A popover would allow for the height of the text unwrapped, and cut off what follows it. */
static void
hold_height (GtkWidget *widget)
{
  int width = 0;
  int height = 0;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, &height, NULL, NULL, NULL);
  gtk_widget_set_size_request (widget, -1, height);
}

static gboolean
on_link (GtkLabel *label, const char *citation, const OrderlyRules *rules)
{
  const char *page = rules->rules_page;
  g_autoptr (GPtrArray) blocks = orderly_manual_read (page);
  const OrderlyBlock *account = orderly_manual_find_account (blocks, citation);
  GtkWidget *last = gtk_widget_get_last_child (gtk_widget_get_parent (GTK_WIDGET (label)));
  GtkPopover *popover = GTK_IS_POPOVER (last) ? GTK_POPOVER (last) : NULL;
  graphene_rect_t bounds = { 0 };

  if (account == NULL)
    {
      orderly_manual_window_show (orderly_widget_get_window (GTK_WIDGET (label)), page);
      return TRUE;
    }

  if (popover == NULL)
    {
      popover = g_object_new (GTK_TYPE_POPOVER, "position", GTK_POS_TOP, NULL);
      gtk_widget_set_parent (GTK_WIDGET (popover), gtk_widget_get_parent (GTK_WIDGET (label)));
    }
  if (gtk_widget_compute_bounds (GTK_WIDGET (label), gtk_widget_get_parent (GTK_WIDGET (label)),
                                 &bounds))
    {
      GdkRectangle top = { (int)bounds.origin.x, (int)bounds.origin.y, (int)bounds.size.width, 1 };

      gtk_popover_set_pointing_to (popover, &top);
    }
  gtk_popover_set_child (popover, new_account (account, citation, page));
  hold_height (gtk_popover_get_child (popover));
  gtk_popover_popup (popover);
  return TRUE;
}

void
orderly_citation_follow_links (GtkLabel *label, const OrderlyRules *rules)
{
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link), (OrderlyRules *)rules);
}

void
orderly_citation_show_error (GtkLabel *label, const OrderlyRules *rules, const GError *error)
{
  int paragraph = orderly_error_get_paragraph (error);
  g_autofree char *citation =
      paragraph != 0 ? orderly_rules_name_paragraph (rules, paragraph) : NULL;
  const char *place = citation != NULL ? g_strrstr (error->message, citation) : NULL;
  g_autofree char *before =
      place != NULL ? g_strndup (error->message, (gsize)(place - error->message)) : NULL;
  g_autofree char *markup =
      place != NULL ? g_markup_printf_escaped ("%s<a href=\"%s\">%s</a>%s", before, citation,
                                               citation, place + strlen (citation))
                    : g_markup_escape_text (error->message, -1);

  gtk_label_set_markup (label, markup);
}
