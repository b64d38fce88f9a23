#include "orderly-orbat-reader.h"

#include "orderly-error.h"

#include <glib/gi18n.h>
#include <json-glib/json-glib.h>

#define MOST_NESTING 200
#define MOST_VALUES 2000000

/* The parser recurses, and holds every value at once. */
static gboolean
check_size (const char *text, GError **error)
{
  gboolean is_quoted = FALSE;
  int depth = 0;
  int n_values = 0;

  for (const char *p = text; *p != '\0'; p++)
    {
      is_quoted ^= *p == '"';
      if (is_quoted)
        {
          p += *p == '\\' && p[1] != '\0';
          continue;
        }
      depth = MAX (0, depth + (*p == '[' || *p == '{') - (*p == ']' || *p == '}'));
      n_values += *p == ',' || *p == '[' || *p == '{';
      if (*p == '\'' || *p == '/' || *p == '#')
        return orderly_reject (error, _ ("This is not JSON: it has a comment or single quotes"));
      if (depth > MOST_NESTING)
        return orderly_reject (error, _ ("The JSON is nested deeper than the limit of %d"),
                               MOST_NESTING);
      if (n_values > MOST_VALUES)
        return orderly_reject (error, _ ("The JSON has more than the limit of %d values"),
                               MOST_VALUES);
    }
  return (depth == 0 && !is_quoted)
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
list_objects (JsonObject *object, const char *key)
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
  static const char *const echelons[] = { "23", "22", "21", "18", "17", "16", "15", "14" };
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
    if (g_str_has_prefix (code + ECHELON, echelons[i]))
      entry->echelon = (OrderlyEchelon)(ORDERLY_ECHELON_ARMY + i);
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
  const char *name = get_text (draft, object, "name");
  const char *symbol = get_text (draft, object, "sidc");
  g_autoptr (GPtrArray) equipment = list_objects (object, "equipment");
  g_autoptr (GPtrArray) personnel = list_objects (object, "personnel");
  OrderlyEntry *unit =
      orderly_draft_add (draft, parent, ORDERLY_ENTRY_UNIT,
                         name != NULL ? name : get_text (draft, object, "shortName"), 0);

  if (unit->name == NULL)
    unit->name = _ ("Unit");
  if (symbol != NULL)
    read_symbol (symbol, unit);
  if (equipment->len + personnel->len > 0)
    orderly_draft_note (draft, _ ("Lists of equipment and personnel were left out"), 0, unit->name);
  return unit;
}

/* It goes no deeper than MOST_NESTING. Groups are not units, so theirs come under the side. */
static void
add_units (OrderlyDraft *draft, JsonObject *object, OrderlyEntry *parent)
{
  static const char *const keys[] = { "groups", "subUnits", "units", "rootUnits" };

  for (gsize key = 0; key < G_N_ELEMENTS (keys); key++)
    {
      g_autoptr (GPtrArray) objects = list_objects (object, keys[key]);

      /* The form for a new scenario leaves its settings behind, among the side's “units”. */
      for (guint i = 0; i < objects->len && orderly_draft_check (draft, 0, NULL); i++)
        if (json_object_has_member (objects->pdata[i], "name")
            || !json_object_has_member (objects->pdata[i], "rootUnitName"))
          add_units (draft, objects->pdata[i],
                     key == 0 ? parent : add_unit (draft, objects->pdata[i], parent));
      if (key == 0 && objects->len > 1)
        orderly_draft_note (draft,
                            _ ("Groups are not units, so their units come directly under the side"),
                            0, parent->name);
    }
  if (parent->first_child == NULL && parent->arm != ORDERLY_ARM_NONE)
    parent->troops = 1;
}

static gboolean
read_scenario (OrderlyDraft *draft, JsonNode *root, GError **error)
{
  JsonObject *scenario =
      root != NULL && JSON_NODE_HOLDS_OBJECT (root) ? json_node_get_object (root) : NULL;
  g_autoptr (GPtrArray) sides = scenario != NULL ? list_objects (scenario, "sides") : NULL;

  if (sides == NULL || sides->len == 0)
    return orderly_reject (error, _ ("This JSON is not from ORBAT Mapper: it has no “sides”"));

  draft->title = get_text (draft, scenario, "name");
  for (guint i = 0; i < sides->len; i++)
    add_units (draft, sides->pdata[i],
               orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE,
                                  get_text (draft, sides->pdata[i], "name"), 0));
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
  if (check_size (text, error)
      && (json_parser_load_from_data (parser, text, -1, NULL)
          || orderly_reject (error, _ ("The JSON is broken here")))
      && read_scenario (draft, json_parser_get_root (parser), error))
    return orderly_draft_check (draft, 0, error);
  return orderly_draft_locate (draft, line, error);
}
