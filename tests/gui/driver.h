/* A real window, worked with real keys and clicks through the X server. Each call returns when the
 * window has dealt with them. */

#pragma once

#include "orderly-controller.h"
#include "screen-reader.h"
#include "settle.h"
#include "sight.h"
#include "test-game.h"

#include <adwaita.h>

void init_window_tests (int *argc, char ***argv);

GtkWindow *open_window (const char *path);
GtkWindow *open_scenario (const char *name);
GtkWindow *open_shipped (const char *name);
void close_window (GtkWindow *window);
OrderlyController *get_controller (GtkWindow *window);
OrderlySession *open_stored_game (GtkWindow *window);
GtkWindow *get_front_window (void);

void wait_for_work (void);
char *await_pdf (const char *path);
void press (const char *keys);
void press_ahead (const char *keys);
void type_text (const char *text);
void enter (const char *text);
void find_group (const char *letters);
void tab_to (const char *start);
void click (const char *text);
void right_click (const char *text);
/* The first of those that have it. */
void click_by_tooltip (const char *tooltip);
void click_part (const char *part);
void click_with (const char *key, const char *text);
void click_at (GtkWidget *widget, double x, double y);
void drag (GtkWidget *widget, double from_x, double from_y, double to_x, double to_y);

void drag_label (const char *from, const char *to, double height);
int count_inputs (void);

void expect_stored (GtkWindow *window, const char *path, const char *json);
