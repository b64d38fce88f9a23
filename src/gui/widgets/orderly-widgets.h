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
/* The name that a screen reader gives it. */
void orderly_widget_set_label (GtkWidget *widget, const char *label);
/* Takes @child, if it is not NULL, and all that follow it out of a plain box. */
void orderly_widget_remove_from (GtkWidget *child);
/* A label with no text takes no room. */
void orderly_label_show (GtkLabel *label, const char *text);
/* Only when it is cut short. A tooltip that repeats what can be read just gets in the way of a
 * click. */
void orderly_label_show_whole_on_hover (GtkLabel *label);

void orderly_widget_set_tooltip (GtkWidget *widget, const char *text);
/* The widget is floating. */
GtkWidget *orderly_wrapping_label_new (void);
/* The menu's widgets are made when it is opened, so offering another costs nothing and does not
 * disturb one that is open. */
void orderly_menu_button_offer (GtkMenuButton *button, GMenuModel *menu);
/* Removes every row after the first @n_rows. */
void orderly_list_box_truncate (GtkListBox *list, int n_rows);
/* Makes @store list @items. Its unchanged ends are left alone, and keep their rows and
 * selection. */
void orderly_list_store_fill (GListStore *store, const GPtrArray *items, GEqualFunc is_same);
/* Has a drop-down or a combo row list @choices, so that a position is a value of their enum. */
void orderly_widget_offer_choices (GtkWidget *widget, const OrderlyChoice *choices);
/* With very large text, a view scrolls rather than pushing the window off the screen. The widget is
 * floating. */
GtkWidget *orderly_scroller_new (GtkWidget *view);
/* How many times its usual size the text is; never less than 1. */
double orderly_get_text_scale (void);

OrderlyPalette orderly_get_palette (void);
/* NULL if it is in none, as the icon of a drag is not. The result is borrowed. */
GtkWindow *orderly_widget_get_window (GtkWidget *widget);

/* A number that is being typed in @widget's window counts only once its field loses the focus. A
 * button that may be pressed without taking the focus calls this first. */
void orderly_widget_finish_typing (GtkWidget *widget);

void orderly_dialog_let_outlive_parent (GtkWindow *dialog);
/* For people to read, with ~ for their home. Free the text. */
char *orderly_path_abbreviate (const char *path);
/* Free the text. */
char *orderly_things_make_title (const GPtrArray *things);
