/* Where a rule system writes its status for other programs, without knowing the format. Inside a
 * list, the key is NULL. */

#pragma once

#include "orderly-choice.h"

typedef struct OrderlyWriter OrderlyWriter;

struct OrderlyWriter
{
  void (*open_object) (OrderlyWriter *writer, const char *key);
  void (*close_object) (OrderlyWriter *writer);
  void (*open_list) (OrderlyWriter *writer, const char *key);
  void (*close_list) (OrderlyWriter *writer);
  void (*text) (OrderlyWriter *writer, const char *key, const char *text); /* NULL writes null */
  void (*number) (OrderlyWriter *writer, const char *key, double number);
  void (*flag) (OrderlyWriter *writer, const char *key, gboolean flag);
};

void orderly_writer_choice (OrderlyWriter *writer, const char *key, const OrderlyChoice *choices,
                            int choice);
void orderly_writer_number_if (OrderlyWriter *writer, const char *key, gboolean is_known,
                               int number);
void orderly_writer_positive (OrderlyWriter *writer, const char *key, int number);
