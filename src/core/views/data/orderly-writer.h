/* Builds a tree of values for other programs, such as a view's status. Inside a list, the key is
 * NULL. */

#pragma once

#include "orderly-choice.h"

typedef struct _JsonBuilder OrderlyWriter;
typedef struct _JsonNode OrderlyValues;

/* It has an object open. Finishing frees the writer, and the caller frees the values. */
OrderlyWriter *orderly_writer_new (void);
OrderlyValues *orderly_writer_finish (OrderlyWriter *writer);
/* The same, as JSON on one line. Free the text. */
char *orderly_writer_finish_line (OrderlyWriter *writer);
void orderly_values_free (OrderlyValues *values);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyValues, orderly_values_free)
/* With a line break at its end. The caller frees it. */
char *orderly_values_to_json (OrderlyValues *values);

void orderly_writer_open_object (OrderlyWriter *writer, const char *key);
void orderly_writer_close_object (OrderlyWriter *writer);
void orderly_writer_open_list (OrderlyWriter *writer, const char *key);
void orderly_writer_close_list (OrderlyWriter *writer);
void orderly_writer_values (OrderlyWriter *writer, const char *key, OrderlyValues *values);
/* NULL writes null. */
void orderly_writer_text (OrderlyWriter *writer, const char *key, const char *text);
void orderly_writer_number (OrderlyWriter *writer, const char *key, double number);
void orderly_writer_flag (OrderlyWriter *writer, const char *key, gboolean flag);
/* The first of @choices stands for none, and is written as null. */
void orderly_writer_choice (OrderlyWriter *writer, const char *key, const OrderlyChoice *choices,
                            int choice);
/* Otherwise it writes null. */
void orderly_writer_number_if (OrderlyWriter *writer, const char *key, gboolean is_known,
                               int number);
/* For a turn, a die or the like, where 0 stands for none. */
void orderly_writer_positive (OrderlyWriter *writer, const char *key, int number);
