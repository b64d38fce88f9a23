#include "orderly-json.h"

#include "orderly-event.h"
#include "orderly-step.h"
#include "orderly-writer.h"

static void
write_event (OrderlyWriter *writer, const OrderlyEvent *event)
{
  orderly_writer_open_object (writer, NULL);
  orderly_writer_text (writer, "code", event->type->code);
  orderly_writer_number (writer, "turn", event->turn);
  orderly_writer_text (writer, "side", event->side->thing.id);
  orderly_writer_text (writer, "unit", event->unit != NULL ? event->unit->thing.id : NULL);

  orderly_writer_open_list (writer, "arguments");
  for (int i = 0; i < ORDERLY_MOST_ARGUMENTS && event->arguments[i].type != ORDERLY_ARGUMENT_NONE;
       i++)
    {
      const OrderlyArgument *argument = &event->arguments[i];

      if (argument->type == ORDERLY_ARGUMENT_TEXT)
        orderly_writer_text (writer, NULL, argument->text);
      else if (argument->type == ORDERLY_ARGUMENT_CHOICE)
        orderly_writer_text (writer, NULL, event->type->choices[i][(int)argument->number].id);
      else
        orderly_writer_number (writer, NULL, argument->number);
    }
  orderly_writer_close_list (writer);
  orderly_writer_close_object (writer);
}

char *
orderly_json_write_log (const GPtrArray *steps)
{
  OrderlyWriter *writer = orderly_writer_new ();
  g_autoptr (OrderlyValues) values = NULL;

  orderly_writer_open_list (writer, "steps");
  ORDERLY_FOR_EACH_IN (OrderlyStep, step, steps)
    {
      orderly_writer_open_object (writer, NULL);
      orderly_writer_number (writer, "id", step->number);
      if (step->retracted_by != 0)
        orderly_writer_number (writer, "retracted-by", step->retracted_by);
      orderly_writer_open_list (writer, "commands");
      for (guint j = 0; j < step->commands->len; j++)
        orderly_writer_text (writer, NULL, step->commands->pdata[j]);
      orderly_writer_close_list (writer);
      orderly_writer_open_list (writer, "events");
      for (guint j = 0; j < step->events->len; j++)
        write_event (writer, step->events->pdata[j]);
      orderly_writer_close_list (writer);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
  values = orderly_writer_finish (writer);
  return orderly_values_to_json (values);
}
