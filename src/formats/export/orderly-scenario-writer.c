#include "orderly-scenario-writer.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-extract.h"
#include "orderly-scenario-reader.h"
#include "orderly-scenario.h"

#define INDENT 2

typedef struct
{
  const OrderlyGame *game;
  const OrderlyExtract *extract; /* NULL for the whole game */
  GString *xml;
  int depth;
  gboolean is_in_tag; /* the last start tag lacks its “>”, in case nothing goes inside it */
} Writer;

static void
begin_line (Writer *writer)
{
  g_string_append_printf (writer->xml, "%s%*s", writer->is_in_tag ? ">\n" : "",
                          writer->depth * INDENT, "");
  writer->is_in_tag = FALSE;
}

static void
open_tag (Writer *writer, const char *name)
{
  begin_line (writer);
  g_string_append_printf (writer->xml, "<%s", name);
  writer->is_in_tag = TRUE;
  writer->depth++;
}

static void
close_tag (Writer *writer, const char *name)
{
  writer->depth--;
  if (writer->is_in_tag)
    g_string_append (writer->xml, "/>\n");
  else
    g_string_append_printf (writer->xml, "%*s</%s>\n", writer->depth * INDENT, "", name);
  writer->is_in_tag = FALSE;
}

static void
write_attribute (Writer *writer, const char *name, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append_printf (writer->xml, " %s=\"%s\"", name, escaped);
}

static void
write_prose (Writer *writer, const char *name, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);
  g_auto (GStrv) lines = g_strsplit (escaped, "\n", -1);

  if (strchr (text, '\n') == NULL)
    {
      begin_line (writer);
      g_string_append_printf (writer->xml, "<%s>%s</%s>\n", name, escaped, name);
      return;
    }

  open_tag (writer, name);
  for (int i = 0; lines[i] != NULL; i++)
    {
      if (i == 0 || *lines[i] != '\0')
        begin_line (writer);
      g_string_append_printf (writer->xml, "%s\n", lines[i]);
    }
  close_tag (writer, name);
}

/* An everyday value, such as an element's type, is spelled out even where it is the default. */
static gboolean
is_worth_writing (const Writer *writer, const OrderlyRecord *record, const OrderlyField *field)
{
  if (field->type == ORDERLY_FIELD_REFERENCE && writer->extract != NULL)
    return orderly_extract_has (writer->extract, orderly_field_read (field, record).record);
  return !orderly_attribute_is_initial (writer->game, record, field)
         || (!(field->flags & ORDERLY_FIELD_ADVANCED) && field->type != ORDERLY_FIELD_REFERENCE
             && (field->initial != NULL || (field->flags & ORDERLY_FIELD_REQUIRED)));
}

/* @prose is ORDERLY_FIELD_PROSE for the fields that have tags of their own, and 0 for the rest. */
static void
write_fields (Writer *writer, const OrderlyRecord *record, OrderlyFieldFlags prose)
{
  ORDERLY_FOR_EACH_ATTRIBUTE (field, orderly_game_get_rules (writer->game), record->table)
    {
      g_autofree char *text = NULL;

      if ((field->flags & ORDERLY_FIELD_PROSE) != prose
          || !is_worth_writing (writer, record, field))
        continue;
      text = orderly_attribute_format (writer->game, record, field);
      if (prose)
        write_prose (writer, field->name, text);
      else
        write_attribute (writer, field->name, text);
    }
}

static void
open_thing (Writer *writer, const OrderlyThing *thing)
{
  open_tag (writer, thing->record.table->name);
  write_fields (writer, &thing->record, 0);
  write_fields (writer, &thing->record, ORDERLY_FIELD_PROSE);
}

static void
write_leaf (Writer *writer, const OrderlyThing *thing)
{
  open_thing (writer, thing);
  close_tag (writer, thing->record.table->name);
}

static void
write_unit (Writer *writer, const OrderlyUnit *unit)
{
  open_thing (writer, &unit->thing);
  ORDERLY_FOR_EACH_ELEMENT (element, unit)
    write_leaf (writer, &element->thing);
  ORDERLY_FOR_EACH_CHILD (child, unit)
    write_unit (writer, child);
  close_tag (writer, unit->thing.record.table->name);
}

/* The rule system's own things that belong to @side, or to the scenario if that is NULL. */
static void
write_others (Writer *writer, const OrderlySide *side)
{
  g_autoptr (GPtrArray) things = orderly_names_list (writer->game, ORDERLY_WANT_OTHER);

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    if (orderly_thing_get_side (thing) == side
        && orderly_edit_can_add (orderly_game_get_rules (writer->game), thing->record.table, NULL)
        && (writer->extract == NULL || orderly_extract_has (writer->extract, &thing->record)))
      write_leaf (writer, thing);
}

static void
write_game (Writer *writer)
{
  const OrderlyRecord *scenario = &orderly_game_get_scenario (writer->game)->record;

  write_fields (writer, scenario, 0);
  write_fields (writer, scenario, ORDERLY_FIELD_PROSE);
  write_others (writer, NULL);
  ORDERLY_FOR_EACH (OrderlySide, side, writer->game, &orderly_side_table)
    {
      open_thing (writer, &side->thing);
      ORDERLY_FOR_EACH_ELEMENT (element, side)
        write_leaf (writer, &element->thing);
      for (const OrderlyUnit *unit = side->first_unit; unit != NULL; unit = unit->next_sibling)
        write_unit (writer, unit);
      write_others (writer, side);
      close_tag (writer, orderly_side_table.name);
    }
}

static void
write_part (Writer *writer, const OrderlyUnit *unit)
{
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (writer->game);

  orderly_extract_add (extract, &unit->thing);
  orderly_extract_add_assets (extract);
  writer->extract = extract;

  write_attribute (writer, "title", unit->thing.name);
  ORDERLY_FOR_EACH (OrderlySide, side, writer->game, &orderly_side_table)
    {
      open_thing (writer, &side->thing);
      if (side == unit->side)
        write_unit (writer, unit);
      write_others (writer, side);
      close_tag (writer, orderly_side_table.name);
    }
  writer->extract = NULL;
}

GBytes *
orderly_scenario_write (const OrderlyGame *game, const OrderlyUnit *only)
{
  Writer writer = { game, NULL, g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n") };

  open_tag (&writer, orderly_scenario_table.name);
  write_attribute (&writer, "version", ORDERLY_SCENARIO_VERSION);
  write_attribute (&writer, "rules", orderly_game_get_rules (game)->id);
  if (only != NULL)
    write_part (&writer, only);
  else
    write_game (&writer);
  close_tag (&writer, orderly_scenario_table.name);
  return g_string_free_to_bytes (writer.xml);
}
