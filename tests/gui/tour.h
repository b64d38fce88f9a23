/* A tour of everything that the window can show of a game. It finds the menus among the widgets,
 * and the dialogs by trying every action that a button, a menu or a key offers, so a new one needs
 * no mention here. */

#pragma once

#include "driver.h"

/* @stop is a window or a popover, and @where says how it was reached. */
typedef void (*Inspection) (GtkWidget *stop, const char *where);

void take_tour (const OrderlyRules *rules, Inspection inspect);
