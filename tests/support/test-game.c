#include "test-game.h"

#include "orderly-files.h"
#include "orderly-rules.h"

OrderlySession *
open_game (const char *path)
{
  g_autoptr (GError) error = NULL;
  OrderlySession *session = orderly_session_open (path, &error);

  g_assert_no_error (error);
  return session;
}

OrderlySession *
start_game_from_xml (const char *xml)
{
  static int n_games;
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (OrderlyGame) game = orderly_files_parse_scenario (bytes, "scenario.xml", &error);
  g_autofree char *name = g_strdup_printf ("game-%d.orderly", ++n_games);
  g_autofree char *path = scratch_path (name);

  g_assert_no_error (error);
  orderly_files_create_game (game, path, &error);
  g_assert_no_error (error);
  return open_game (path);
}

/* From tests/scenarios/@scenario.xml. */
OrderlySession *
start_game (const char *scenario)
{
  g_autofree char *path = scenario_path (scenario);
  g_autofree char *xml = read_text (path);

  return start_game_from_xml (xml);
}

/* From scenarios/@scenario.xml. */
OrderlySession *
start_shipped_game (const char *scenario)
{
  g_autofree char *name = g_strdup_printf ("scenarios/%s.xml", scenario);
  g_autofree char *path = source_path (name);
  g_autofree char *xml = read_text (path);

  return start_game_from_xml (xml);
}

/* Each command is a step of its own. */
void
play (OrderlySession *session, ...)
{
  const char *command = NULL;
  va_list commands;

  va_start (commands, session);
  while ((command = va_arg (commands, const char *)) != NULL)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (OrderlyOutcome) outcome =
          orderly_session_run (session, (const char *[]){ command, NULL }, &error);

      if (outcome == NULL)
        g_error ("%s: %s", command, error->message);
    }
  va_end (commands);
}

/* The command fails with @reason in its message, and changes nothing. */
void
refuse (OrderlySession *session, const char *command, OrderlyError code, const char *reason)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *before = dump_session (session);
  g_autoptr (OrderlyOutcome) outcome =
      orderly_session_run (session, (const char *[]){ command, NULL }, &error);
  g_autofree char *after = dump_session (session);

  if (outcome != NULL)
    g_error ("%s: it was not refused", command);
  g_assert_error (error, ORDERLY_ERROR, (int)code);
  assert_contains (error->message, reason);
  assert_same_lines (after, before);
}

JsonNode *
read_status (OrderlySession *session)
{
  g_autofree char *json = orderly_session_write_status (session, &(OrderlyAudience){ 0 });
  JsonNode *root = json_from_string (json, NULL);

  g_assert_nonnull (root);
  return root;
}

static JsonNode *
find_by_id (JsonArray *list, const char *id)
{
  for (guint i = 0; i < json_array_get_length (list); i++)
    {
      JsonNode *own = json_object_get_member (json_array_get_object_element (list, i), "id");
      g_autofree char *text = json_node_get_value_type (own) == G_TYPE_STRING
                                  ? json_node_dup_string (own)
                                  : json_to_string (own, FALSE);

      if (g_str_equal (text, id))
        return json_array_get_element (list, i);
    }
  return NULL;
}

/* The JSON at a path such as units.a.order, where a list is indexed by id; or NULL. */
char *
look_up (JsonNode *root, const char *path)
{
  g_auto (GStrv) keys = g_strsplit (path, ".", -1);
  JsonNode *node = root;

  for (int i = 0; keys[i] != NULL && node != NULL; i++)
    node = JSON_NODE_HOLDS_ARRAY (node)
               ? find_by_id (json_node_get_array (node), keys[i])
               : json_object_get_member (json_node_get_object (node), keys[i]);
  return node != NULL ? json_to_string (node, FALSE) : NULL;
}

/* As look_up() would give it. */
char *
normalize_json (const char *json)
{
  g_autofree char *list = g_strdup_printf ("[%s]", json);
  g_autoptr (JsonNode) root = json_from_string (list, NULL);

  g_assert_nonnull (root);
  return json_to_string (json_array_get_element (json_node_get_array (root), 0), FALSE);
}

/* The status has @json at @path; or nothing, if that is NULL. */
void
expect (OrderlySession *session, const char *path, const char *json)
{
  g_autoptr (JsonNode) status = read_status (session);
  g_autofree char *found = look_up (status, path);
  g_autofree char *wanted = json != NULL ? normalize_json (json) : NULL;

  if (g_strcmp0 (found, wanted) != 0)
    g_error ("%s is %s, not %s", path, found != NULL ? found : "missing",
             wanted != NULL ? wanted : "missing");
}

static void
dump_field (GString *text, const OrderlyRecord *record, const OrderlyField *field)
{
  OrderlyValue value = orderly_field_read (field, record);

  g_string_append_c (text, ' ');
  g_string_append (text, field->name);
  if (field->type == ORDERLY_FIELD_DISTANCE)
    g_string_append_printf (text, "=%.17g", value.distance);
  else if (field->type == ORDERLY_FIELD_POINT)
    g_string_append_printf (text, "=%d,%.17g,%.17g", value.point.is_set, value.point.x,
                            value.point.y);
  else if (field->type == ORDERLY_FIELD_TEXT && value.text != NULL)
    g_string_append_printf (text, "=%s", value.text);
  else if (field->type == ORDERLY_FIELD_BYTES && value.bytes != NULL)
    g_string_append_printf (text, " %s=%u", field->name, g_bytes_hash (value.bytes));
  else if (field->type == ORDERLY_FIELD_REFERENCE && value.record != NULL)
    g_string_append_printf (text, "=%d", value.record->key);
  else if (field->type < ORDERLY_FIELD_DISTANCE && value.number != 0)
    g_string_append_printf (text, "=%d", value.number);
}

/* Every field of every record, a record a line. Two games are equal if these are. */
char *
dump_game (const OrderlyGame *game)
{
  GString *text = g_string_new (NULL);

  for (const OrderlyTable *const *table = orderly_game_get_rules (game)->tables; *table != NULL;
       table++)
    ORDERLY_FOR_EACH (OrderlyRecord, record, game, *table)
      {
        g_string_append_printf (text, "%s %d:", (*table)->name, record->key);
        ORDERLY_FOR_EACH_FIELD (field, *table)
          dump_field (text, record, field);
        g_string_append_c (text, '\n');
      }
  return g_string_free (text, FALSE);
}

char *
dump_session (OrderlySession *session)
{
  return dump_game (orderly_session_get_game (session));
}
