/* Small jobs that several views share. */

#pragma once

#include "orderly-palette.h"
#include "orderly-survey.h"

#include <adwaita.h>

#define ORDERLY_APPLICATION_ID "org.orderly.Orderly"
#define ORDERLY_RESOURCES "/org/orderly/Orderly"

/* As the setting gtk-xft-dpi counts it. */
#define ORDERLY_USUAL_DPI (96 * 1024)

typedef struct
{
  const char *name;
  GtkWidgetActionActivateFunc activate;
  const char *parameter_type;
} OrderlyAction;

/* @actions ends with an empty entry. */
void orderly_widget_class_install_actions (GtkWidgetClass *widget_class,
                                           const OrderlyAction *actions);
void orderly_widget_set_tone (GtkWidget *widget, OrderlyTone tone);
void orderly_widget_set_class (GtkWidget *widget, const char *name, gboolean is_set);
void orderly_widget_set_label (GtkWidget *widget, const char *label);
void orderly_widget_remove_from (GtkWidget *child);
void orderly_label_show (GtkLabel *label, const char *text);
void orderly_label_show_whole_on_hover (GtkLabel *label);
void orderly_widget_set_tooltip (GtkWidget *widget, const char *text);
GtkWidget *orderly_wrapping_label_new (void);
void orderly_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);
void orderly_list_box_truncate (GtkListBox *list, int n_rows);
void orderly_list_store_fill (GListStore *store, const GPtrArray *items, GEqualFunc is_same);
GListModel *orderly_choice_model_new (const OrderlyChoice *choices);
GtkWidget *orderly_scroller_new (GtkWidget *view);
double orderly_get_text_scale (void);
OrderlyPalette orderly_get_palette (void);
GtkWindow *orderly_widget_get_window (GtkWidget *widget);
void orderly_dialog_let_outlive_parent (GtkWindow *dialog);
char *orderly_path_abbreviate (const char *path);
char *orderly_things_make_title (const GPtrArray *things);
