#include "orderly-request-body.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

#define MOST_BRACKETS 2000
#define SPACES " \t\r\n"

/* Whether @text ends where its first brace is closed. The comments and single quotes that JSON-GLib
 * allows could hide a brace, and are no JSON. */
static gboolean
is_one_object (const char *text)
{
  gboolean is_in_string = FALSE;
  int depth = 1;

  text += strspn (text, SPACES);
  if (*text++ != '{')
    return FALSE;
  for (; depth > 0 && *text != '\0'; text++)
    if (*text == '"')
      is_in_string = !is_in_string;
    else if (is_in_string)
      text += *text == '\\' && text[1] != '\0';
    else if (strchr ("'/#", *text) != NULL)
      return FALSE;
    else
      depth += (*text == '{') - (*text == '}');
  return text[strspn (text, SPACES)] == '\0';
}

/* JSON-GLib 1.6 aborts at half of a surrogate pair, cuts a string short at a NUL, recurses without
 * limit, and leaks any values that follow the first. */
static gboolean
is_safe_to_parse (const GString *bytes)
{
  static const char unsafe[] = "\\\\ud[89ab][[:xdigit:]]{2}\\\\ud[c-f][[:xdigit:]]{2}(*SKIP)(*FAIL)"
                               "|\\\\u(0000|d[89a-f]|(?![[:xdigit:]]{4}))|\\\\[0-9]"
                               "|\\\\.(*SKIP)(*FAIL)";
  int n_brackets = 0;

  for (gsize i = 0; i < bytes->len; i++)
    n_brackets += bytes->str[i] == '[' || bytes->str[i] == '{';
  return n_brackets <= MOST_BRACKETS && g_utf8_validate_len (bytes->str, bytes->len, NULL)
         && is_one_object (bytes->str)
         && (strchr (bytes->str, '\\') == NULL
             || !g_regex_match_simple (unsafe, bytes->str, G_REGEX_CASELESS | G_REGEX_RAW, 0));
}

static void
clear_command (OrderlySeatCommand *command)
{
  g_array_unref (command->arguments);
}

JsonObject *
orderly_request_body_parse (const GString *bytes, GError **error)
{
  g_autoptr (JsonParser) parser = json_parser_new ();
  JsonNode *root =
      is_safe_to_parse (bytes)
              && json_parser_load_from_data (parser, bytes->str, (gssize)bytes->len, NULL)
          ? json_parser_get_root (parser)
          : NULL;

  if (root != NULL && JSON_NODE_HOLDS_OBJECT (root))
    return json_node_dup_object (root);
  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                       _ ("The body must be a JSON object, with only whole characters in it"));
  return NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

static const char *
get_text (JsonNode *node)
{
  return holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;
}

static gboolean
is_true (JsonNode *node)
{
  return holds (node, G_TYPE_BOOLEAN) && json_node_get_boolean (node);
}

const char *
orderly_request_body_get_text (JsonObject *body, const char *name)
{
  return get_text (json_object_get_member (body, name));
}

gboolean
orderly_request_body_get_flag (JsonObject *body, const char *name)
{
  return is_true (json_object_get_member (body, name));
}

const char **
orderly_request_body_list_texts (JsonObject *body, const char *name)
{
  JsonNode *list = json_object_get_member (body, name);
  JsonArray *array = holds (list, JSON_TYPE_ARRAY) ? json_node_get_array (list) : NULL;
  guint length = array != NULL ? json_array_get_length (array) : 0;
  g_autofree const char **texts = g_new0 (const char *, length + 1);

  for (guint i = 0; i < length; i++)
    texts[i] = get_text (json_array_get_element (array, i));
  return array != NULL && g_strv_length ((GStrv)texts) == length ? g_steal_pointer (&texts) : NULL;
}

/* As a command would have it. NULL for what is no plain value. A number becomes a text in its
 * node, which then owns that. */
static const char *
spell (JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];

  if (holds (node, G_TYPE_BOOLEAN))
    return orderly_yes_or_no[is_true (node)].id;
  if (holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE))
    json_node_set_string (
        node, g_ascii_formatd (number, sizeof number, "%.15g", json_node_get_double (node)));
  return get_text (node);
}

static gboolean
add_values (GArray *arguments, const char *name, JsonNode *node, GError **error)
{
  JsonArray *list = holds (node, JSON_TYPE_ARRAY) ? json_node_get_array (node) : NULL;

  for (guint i = 0; i < (list != NULL ? json_array_get_length (list) : 1); i++)
    {
      OrderlySeatArgument argument = { name, spell (list != NULL ? json_array_get_element (list, i)
                                                                 : node) };

      if (argument.text == NULL)
        return orderly_reject (error, _ ("“%s” must be a text, a number or a list of those"), name);
      g_array_append_val (arguments, argument);
    }
  return TRUE;
}

static gboolean
add_command (GArray *commands, JsonObject *object, GError **error)
{
  JsonNode *arguments = json_object_get_member (object, "arguments");
  OrderlySeatCommand command = { orderly_request_body_get_text (object, "verb"),
                                 orderly_request_body_get_flag (object, "force"),
                                 g_array_new (FALSE, FALSE, sizeof (OrderlySeatArgument)) };
  JsonObjectIter iter;
  const char *name = NULL;
  JsonNode *value = NULL;

  g_array_append_val (commands, command);
  if (command.verb == NULL || (arguments != NULL && !holds (arguments, JSON_TYPE_OBJECT)))
    return orderly_reject (error, _ ("A command has a “verb”, and an object of “arguments”"));
  if (arguments == NULL)
    return TRUE;

  json_object_iter_init_ordered (&iter, json_node_get_object (arguments));
  while (json_object_iter_next_ordered (&iter, &name, &value))
    if (!JSON_NODE_HOLDS_NULL (value) && !add_values (command.arguments, name, value, error))
      return FALSE;
  return TRUE;
}

static gboolean
add_commands (GArray *commands, JsonNode *list, GError **error)
{
  JsonArray *array = holds (list, JSON_TYPE_ARRAY) ? json_node_get_array (list) : NULL;
  guint length = array != NULL ? json_array_get_length (array) : 0;
  gboolean is_list = length > 0 && length <= ORDERLY_MOST_COMMANDS;

  for (guint i = 0; is_list && i < length; i++)
    {
      is_list = holds (json_array_get_element (array, i), JSON_TYPE_OBJECT);
      if (is_list && !add_command (commands, json_array_get_object_element (array, i), error))
        return FALSE;
    }
  return is_list
         || orderly_reject (error, _ ("“commands” must be a list of from 1 to %d commands"),
                            ORDERLY_MOST_COMMANDS);
}

GArray *
orderly_request_body_read_commands (JsonObject *body, const char **id, GError **error)
{
  g_autoptr (GArray) commands = g_array_new (FALSE, FALSE, sizeof (OrderlySeatCommand));
  JsonNode *list = json_object_get_member (body, "commands");

  g_array_set_clear_func (commands, (GDestroyNotify)clear_command);
  *id = orderly_request_body_get_text (body, "id");
  if (*id == NULL || **id == '\0' || strlen (*id) > ORDERLY_LONGEST_REQUEST_ID)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("“id” must be a text of from 1 to %d letters"), ORDERLY_LONGEST_REQUEST_ID);
  else if (list != NULL ? add_commands (commands, list, error)
                        : add_command (commands, body, error))
    return g_steal_pointer (&commands);
  return NULL;
}
