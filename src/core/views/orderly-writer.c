#include "orderly-writer.h"

/* The first of @choices stands for none, and is written as null. */
void
orderly_writer_choice (OrderlyWriter *writer, const char *key, const OrderlyChoice *choices,
                       int choice)
{
  writer->text (writer, key, choice != 0 ? choices[choice].id : NULL);
}

/* Otherwise it writes null. */
void
orderly_writer_number_if (OrderlyWriter *writer, const char *key, gboolean is_known, int number)
{
  if (is_known)
    writer->number (writer, key, number);
  else
    writer->text (writer, key, NULL);
}

/* For a turn, a die or the like, where 0 stands for none. */
void
orderly_writer_positive (OrderlyWriter *writer, const char *key, int number)
{
  orderly_writer_number_if (writer, key, number > 0, number);
}
