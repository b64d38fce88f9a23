#include "orderly-orbat-reader.h"

#include "orderly-edit.h"
#include "orderly-error.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MOST_NESTING 200
#define MOST_VALUES 2000000

/* Under most rules each unit is given an element, and the JSON is counted before they are known. */
#define MOST_UNITS (ORDERLY_MOST_THINGS / 2)

/* An object whose units are still to be read. */
typedef struct
{
  JsonObject *object;
  OrderlyEntry *entry;
} Pending;

typedef struct
{
  int depth;
  int n_values;
  int n_units;
  gboolean follows_units_key;
  gboolean holds_units[MOST_NESTING + 1]; /* for each bracket that is open */
} Scan;

static const char *const unit_keys[] = { "subUnits", "units", "rootUnits" };

/* Gives the closing quotation mark, or else the end of the text. */
static const char *
scan_string (Scan *scan, const char *start)
{
  const char *end = start + strcspn (start, "\"\\");

  while (*end == '\\')
    {
      end += end[1] != '\0' ? 2 : 1;
      end += strcspn (end, "\"\\");
    }
  scan->follows_units_key = FALSE;
  for (gsize i = 0; i < G_N_ELEMENTS (unit_keys); i++)
    scan->follows_units_key |=
        (gsize)(end - start) == strlen (unit_keys[i]) && g_str_has_prefix (start, unit_keys[i]);
  return end;
}

static gboolean
scan_mark (Scan *scan, char mark, GError **error)
{
  if (mark == '\'' || mark == '/' || mark == '#')
    return orderly_reject (error, _ ("This is not JSON: it has a comment or single quotes"));
  if (mark == ']' || mark == '}')
    scan->depth = MAX (0, scan->depth - 1);
  if (mark == '[' || mark == '{')
    {
      if (mark == '{' && scan->holds_units[scan->depth] && ++scan->n_units > MOST_UNITS)
        return orderly_reject (error, _ ("The JSON has more than the limit of %d units"),
                               MOST_UNITS);
      if (++scan->depth > MOST_NESTING)
        return orderly_reject (error, _ ("The JSON is nested deeper than the limit of %d"),
                               MOST_NESTING);
      scan->holds_units[scan->depth] = mark == '[' && scan->follows_units_key;
    }
  scan->n_values += mark == ',' || mark == '[' || mark == '{';
  return scan->n_values <= MOST_VALUES
         || orderly_reject (error, _ ("The JSON has more than the limit of %d values"),
                            MOST_VALUES);
}

/* The parser recurses, and holds every value at once. */
static gboolean
check_size (const char *text, GError **error)
{
  Scan scan = { 0 };
  gboolean is_quoted = FALSE;

  for (const char *p = text; !is_quoted && *p != '\0'; p++)
    if (*p == '"')
      {
        p = scan_string (&scan, p + 1);
        is_quoted = *p == '\0';
      }
    else if (!scan_mark (&scan, *p, error))
      return FALSE;
  return (scan.depth == 0 && !is_quoted)
         || orderly_reject (error, _ ("The JSON ends too soon. It may have been cut short"));
}

static const char *
get_text (OrderlyDraft *draft, JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);
  g_autofree char *number = NULL;

  if (node == NULL || !JSON_NODE_HOLDS_VALUE (node))
    return NULL;
  if (json_node_get_value_type (node) == G_TYPE_STRING)
    return orderly_draft_keep (draft, json_node_get_string (node));
  number = json_to_string (node, FALSE);
  return orderly_draft_keep (draft, number);
}

/* The objects in the list of that name, if there is one. */
static GPtrArray *
list_objects (OrderlyDraft *draft, JsonObject *object, const char *key)
{
  JsonNode *node = json_object_get_member (object, key);
  JsonArray *array =
      node != NULL && JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  GPtrArray *objects = g_ptr_array_new ();

  if (node != NULL && JSON_NODE_HOLDS_OBJECT (node))
    g_ptr_array_add (objects, json_node_get_object (node));
  for (guint i = 0; array != NULL && i < json_array_get_length (array); i++)
    if (JSON_NODE_HOLDS_OBJECT (json_array_get_element (array, i)))
      g_ptr_array_add (objects, json_array_get_object_element (array, i));
    else
      orderly_draft_note (draft, _ ("Left out, since they are not objects, are entries of"), 0,
                          key);
  return objects;
}

/* A symbol code of 20 or 30 digits, as in APP-6(D) and MIL-STD-2525D. */
static void
read_numeric_symbol (const char *code, OrderlyEntry *entry)
{
  enum
  {
    SET = 4,
    ECHELON = 8,
    ENTITY = 10
  };
  static const struct
  {
    const char *digits;
    OrderlyEchelon echelon;
  } echelons[] = {
    { "14", ORDERLY_ECHELON_PLATOON },   { "15", ORDERLY_ECHELON_COMPANY },
    { "16", ORDERLY_ECHELON_BATTALION }, { "17", ORDERLY_ECHELON_REGIMENT },
    { "18", ORDERLY_ECHELON_BRIGADE },   { "21", ORDERLY_ECHELON_DIVISION },
    { "22", ORDERLY_ECHELON_CORPS },     { "23", ORDERLY_ECHELON_ARMY },
  };
  static const struct
  {
    const char *digits;
    OrderlyArm arm;
  } arms[] = {
    { "1204", ORDERLY_ARM_SUPPORT },  { "1205", ORDERLY_ARM_ARMOUR },
    { "1206", ORDERLY_ARM_AIR },      { "1208", ORDERLY_ARM_AIR },
    { "1211", ORDERLY_ARM_INFANTRY }, { "1212", ORDERLY_ARM_OBSERVER },
    { "1213", ORDERLY_ARM_CAVALRY },  { "1303", ORDERLY_ARM_ARTILLERY },
    { "1304", ORDERLY_ARM_OBSERVER }, { "1308", ORDERLY_ARM_SUPPORT },
    { "1407", ORDERLY_ARM_ENGINEER }, { "16", ORDERLY_ARM_TRANSPORT },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (echelons); i++)
    if (g_str_has_prefix (code + ECHELON, echelons[i].digits))
      entry->echelon = echelons[i].echelon;
  if (g_str_has_prefix (code + SET, "01"))
    entry->arm = ORDERLY_ARM_AIR;
  for (gsize i = 0; g_str_has_prefix (code + SET, "10") && i < G_N_ELEMENTS (arms); i++)
    if (g_str_has_prefix (code + ENTITY, arms[i].digits))
      entry->arm = arms[i].arm;
}

/* The older codes have 15 letters, of which the twelfth runs from D for a platoon to K for an army.
 */
static void
read_symbol (const char *code, OrderlyEntry *entry)
{
  if (strspn (code, "0123456789") >= 20)
    read_numeric_symbol (code, entry);
  else if (strlen (code) >= 12 && code[11] >= 'D' && code[11] <= 'K')
    entry->echelon = (OrderlyEchelon)(ORDERLY_ECHELON_PLATOON - (code[11] - 'D'));
}

static OrderlyEntry *
add_unit (OrderlyDraft *draft, JsonObject *object, OrderlyEntry *parent)
{
  OrderlyEntry *unit =
      orderly_draft_add (draft, parent, ORDERLY_ENTRY_UNIT, get_text (draft, object, "name"), 0);
  g_autoptr (GPtrArray) equipment = list_objects (draft, object, "equipment");
  g_autoptr (GPtrArray) personnel = list_objects (draft, object, "personnel");
  const char *symbol = get_text (draft, object, "sidc");

  if (unit->name == NULL)
    unit->name = get_text (draft, object, "shortName");
  if (unit->name == NULL)
    {
      unit->name = _ ("Unit");
      orderly_draft_note (draft, _ ("Units with no name are called “Unit”, under"), 0,
                          parent->name != NULL ? parent->name : draft->name);
    }
  if (symbol != NULL)
    read_symbol (symbol, unit);
  if (equipment->len + personnel->len > 0)
    orderly_draft_note (draft, _ ("Lists of equipment and personnel were left out"), 0, unit->name);
  return unit;
}

static void
add_units (OrderlyDraft *draft, JsonObject *object, OrderlyEntry *parent, GArray *queue)
{
  for (gsize key = 0; key < G_N_ELEMENTS (unit_keys); key++)
    {
      g_autoptr (GPtrArray) units = list_objects (draft, object, unit_keys[key]);

      for (guint i = 0; i < units->len; i++)
        {
          Pending pending = { units->pdata[i] };

          /* The form for a new scenario leaves its settings behind, among the side's “units”. */
          if (json_object_has_member (pending.object, "rootUnitName")
              && !json_object_has_member (pending.object, "name"))
            continue;
          pending.entry = add_unit (draft, pending.object, parent);
          g_array_append_val (queue, pending);
        }
    }
}

static void
add_side (OrderlyDraft *draft, JsonObject *object, GArray *queue)
{
  OrderlyEntry *side = orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE,
                                          get_text (draft, object, "name"), 0);
  g_autoptr (GPtrArray) groups = list_objects (draft, object, "groups");

  for (guint i = 0; i < groups->len; i++)
    {
      const char *name = get_text (draft, groups->pdata[i], "name");

      add_units (draft, groups->pdata[i], side, queue);
      if (name != NULL && groups->len > 1)
        orderly_draft_note (draft,
                            _ ("Groups are not units, so their units come directly under the side"),
                            0, name);
    }
  add_units (draft, object, side, queue);
}

static gboolean
read_scenario (OrderlyDraft *draft, JsonNode *root, GError **error)
{
  JsonObject *scenario =
      root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  g_autoptr (GPtrArray) sides = scenario != NULL ? list_objects (draft, scenario, "sides") : NULL;
  g_autoptr (GArray) queue = g_array_new (FALSE, FALSE, sizeof (Pending));

  if (scenario != NULL && json_object_has_member (scenario, "roster"))
    return orderly_reject (error, _ ("This is a roster as JSON. Export it as .ros or .rosz"));
  if (sides == NULL || sides->len == 0)
    return orderly_reject (error, _ ("This JSON is not from ORBAT Mapper: it has no “sides”"));

  draft->title = get_text (draft, scenario, "name");
  for (guint i = 0; i < sides->len; i++)
    add_side (draft, sides->pdata[i], queue);
  for (guint i = 0; i < queue->len; i++)
    {
      Pending pending = g_array_index (queue, Pending, i);

      if (!orderly_draft_may_go_on (error) || !orderly_draft_count (draft, 0, error))
        return FALSE;
      add_units (draft, pending.object, pending.entry, queue);
      if (pending.entry->first_child == NULL && pending.entry->arm != ORDERLY_ARM_NONE)
        pending.entry->troops = 1;
    }
  return TRUE;
}

static void
on_error (JsonParser *parser, GError *error, int *line)
{
  *line = (int)json_parser_get_current_line (parser);
}

gboolean
orderly_orbat_read (const char *text, OrderlyDraft *draft, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  int line = 0;

  g_signal_connect (parser, "error", G_CALLBACK (on_error), &line);
  return (check_size (text, error)
          && (json_parser_load_from_data (parser, text, -1, NULL)
              || orderly_reject (error, _ ("The JSON is broken here")))
          && read_scenario (draft, json_parser_get_root (parser), error))
         || orderly_draft_locate (draft, line, error);
}
