/* Where a rule system writes its status for other programs, without knowing the format. Inside a
 * list, the key is NULL. */

#pragma once

#include <glib.h>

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
