#include "orderly-writer.h"

#include <json-glib/json-glib.h>
#include <math.h>

/* Beyond this a double is not sure to be a whole number. */
#define LARGEST_WHOLE 1e15

OrderlyWriter *
orderly_writer_new (void)
{
  return json_builder_begin_object (json_builder_new ());
}

OrderlyValues *
orderly_writer_finish (OrderlyWriter *writer)
{
  g_autoptr (JsonBuilder) builder = writer;

  return json_builder_get_root (json_builder_end_object (builder));
}

char *
orderly_writer_finish_line (OrderlyWriter *writer)
{
  g_autoptr (OrderlyValues) values = orderly_writer_finish (writer);

  return json_to_string (values, FALSE);
}

void
orderly_values_free (OrderlyValues *values)
{
  json_node_unref (values);
}

char *
orderly_values_to_json (OrderlyValues *values)
{
  g_autofree char *text = json_to_string (values, TRUE);

  return g_strconcat (text, "\n", NULL);
}

static JsonBuilder *
begin_value (OrderlyWriter *writer, const char *key)
{
  return key != NULL ? json_builder_set_member_name (writer, key) : writer;
}

void
orderly_writer_open_object (OrderlyWriter *writer, const char *key)
{
  json_builder_begin_object (begin_value (writer, key));
}

void
orderly_writer_close_object (OrderlyWriter *writer)
{
  json_builder_end_object (writer);
}

void
orderly_writer_open_list (OrderlyWriter *writer, const char *key)
{
  json_builder_begin_array (begin_value (writer, key));
}

void
orderly_writer_close_list (OrderlyWriter *writer)
{
  json_builder_end_array (writer);
}

void
orderly_writer_values (OrderlyWriter *writer, const char *key, OrderlyValues *values)
{
  json_builder_add_value (begin_value (writer, key), json_node_copy (values));
}

void
orderly_writer_text (OrderlyWriter *writer, const char *key, const char *text)
{
  if (text != NULL)
    json_builder_add_string_value (begin_value (writer, key), text);
  else
    json_builder_add_null_value (begin_value (writer, key));
}

void
orderly_writer_number (OrderlyWriter *writer, const char *key, double number)
{
  if (number == floor (number) && fabs (number) < LARGEST_WHOLE)
    json_builder_add_int_value (begin_value (writer, key), (gint64)number);
  else
    json_builder_add_double_value (begin_value (writer, key), number);
}

void
orderly_writer_flag (OrderlyWriter *writer, const char *key, gboolean flag)
{
  json_builder_add_boolean_value (begin_value (writer, key), flag);
}

void
orderly_writer_choice (OrderlyWriter *writer, const char *key, const OrderlyChoice *choices,
                       int choice)
{
  orderly_writer_text (writer, key, choice != 0 ? choices[choice].id : NULL);
}

void
orderly_writer_number_if (OrderlyWriter *writer, const char *key, gboolean is_known, int number)
{
  if (is_known)
    orderly_writer_number (writer, key, number);
  else
    orderly_writer_text (writer, key, NULL);
}

void
orderly_writer_positive (OrderlyWriter *writer, const char *key, int number)
{
  orderly_writer_number_if (writer, key, number > 0, number);
}
