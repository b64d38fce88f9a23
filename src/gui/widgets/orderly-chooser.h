/* Asking for a file to open or to save. */

#pragma once

#include <adwaita.h>

typedef struct
{
  const char *title;
  const char *folder;  /* to start in, or NULL */
  const char *save_as; /* the name to offer; NULL to open a file that exists */
  const char *kind;    /* what the files that fit @patterns are called; NULL for no filter */
  const char *const *patterns;
} OrderlyFileQuestion;

typedef void (*OrderlyFileChosen) (GtkWidget *asker, const char *path);

/* @on_chosen is not called if the umpire cancels, or if @asker has gone. */
void orderly_choose_file (GtkWidget *asker, const OrderlyFileQuestion *question,
                          OrderlyFileChosen on_chosen);
