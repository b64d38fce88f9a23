#include "orderly-scenario-reader.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-scenario-tidy.h"
#include "orderly-scenario.h"
#include "orderly-schema-resources.h"
#include "orderly-text.h"
#include "orderly-xml.h"

#include <glib/gi18n.h>

/* A record, and the tag that it came from. */
typedef struct
{
  const OrderlyRecord *record;
  xmlNode *node;
} Entry;

typedef struct
{
  const char *name; /* of the file */
  OrderlyGame *game;
  GArray *entries;   /* in the file's order */
  GHashTable *lines; /* of each id so far, with its space before it */
  GError **error;
} Reader;

static gboolean
locate (const Reader *reader, const xmlNode *node)
{
  orderly_xml_locate (reader->error, reader->name, xmlGetLineNo (node));
  return FALSE;
}

static const OrderlyTable *
get_table (const Reader *reader, const xmlNode *node)
{
  return orderly_game_find_table (reader->game, (const char *)node->name);
}

/* NULL if it is missing or blank. */
static char *
get_word (const xmlNode *node, const char *attribute)
{
  g_autofree char *text = orderly_xml_get_attribute (node, attribute);
  g_autofree char *word = text != NULL ? orderly_text_squeeze (text) : NULL;

  return word != NULL && *word != '\0' ? g_steal_pointer (&word) : NULL;
}

static const OrderlyRules *
identify (const xmlNode *root, OrderlyRulesFinder find_rules, GError **error)
{
  g_autofree char *version = get_word (root, "version");
  g_autofree char *rules = get_word (root, "rules");
  int number = 0;

  if (!g_str_equal (root->name, "scenario"))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("This is not a scenario: it begins with <%s>, not <scenario>"),
                 (const char *)root->name);
  else if (version != NULL
           && g_ascii_strtoll (version, NULL, 10)
                  > g_ascii_strtoll (ORDERLY_SCENARIO_VERSION, NULL, 10))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_TOO_NEW,
                 _ ("The scenario is in version %s of the format, and needs a newer Orderly. This "
                    "one reads version %s"),
                 version, ORDERLY_SCENARIO_VERSION);
  else if (rules == NULL)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("<%s> lacks the attribute “%s”"),
                 "scenario", "rules");
  else if (version == NULL)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("<scenario> lacks the attribute “version”. Write version=\"%s\""),
                 ORDERLY_SCENARIO_VERSION);
  else if (!orderly_text_parse_number (version, 1, G_MAXINT, &number, NULL))
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("“%s” is not a version of the format. Write version=\"%s\""), version,
                 ORDERLY_SCENARIO_VERSION);
  else
    return find_rules (rules, error);
  return NULL;
}

static gboolean
validate (const Reader *reader, xmlDoc *document)
{
  g_autofree char *path =
      g_strdup_printf ("/org/orderly/schemas/%s.xsd", orderly_game_get_rules (reader->game)->id);
  g_autoptr (GBytes) schema = g_resource_lookup_data (orderly_schema_get_resource (), path,
                                                      G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  return orderly_xml_validate (document, schema, reader->name, reader->error);
}

static gboolean
claim_id (const Reader *reader, const OrderlyThing *thing, const char *id, const xmlNode *node)
{
  const char *space = orderly_thing_is_in_forces (thing) ? "forces" : thing->record.table->name;
  g_autofree char *key = g_strconcat (space, " ", id, NULL);
  const xmlNode *first = g_hash_table_lookup (reader->lines, key);

  if (first != NULL)
    return orderly_reject (reader->error, _ ("The id “%s” is already used in line %ld"), id,
                           xmlGetLineNo (first));
  if (!orderly_text_check (id, reader->error) || !orderly_names_check_id (id, reader->error))
    return FALSE;

  g_hash_table_insert (reader->lines, g_steal_pointer (&key), (xmlNode *)node);
  ORDERLY_SET (reader->game, thing, id, id);
  return TRUE;
}

static char *
get_name (const Reader *reader, const xmlNode *node)
{
  char *name = get_word (node, "name");

  ORDERLY_FOR_EACH_FIELD (field, get_table (reader, node))
    if (name == NULL && (field->flags & ORDERLY_FIELD_NAMES))
      name = get_word (node, field->name);
  return name;
}

/* Makes the thing that a tag stands for, or several if it has a count. The tag keeps the last. */
static gboolean
create_things (const Reader *reader, xmlNode *node)
{
  g_autofree char *id = get_word (node, "id");
  g_autofree char *given_name = get_name (reader, node);
  g_autofree char *count_text = get_word (node, "count");
  const char *name = given_name != NULL ? given_name : id;
  int count = 1;

  if (name == NULL)
    return orderly_reject (reader->error, _ ("<%s> needs a name"), (const char *)node->name);
  if (!orderly_text_check (name, reader->error))
    return FALSE;
  if (count_text != NULL
      && !orderly_text_parse_number (count_text, 1, ORDERLY_MOST_COPIES, &count, reader->error))
    {
      g_prefix_error (reader->error, _ ("%s: "), "count");
      return FALSE;
    }
  if (reader->entries->len + count > ORDERLY_MOST_THINGS)
    return orderly_reject (reader->error,
                           _ ("The scenario has more than the limit of %d units and elements"),
                           ORDERLY_MOST_THINGS);

  for (int copy = 1; copy <= count; copy++)
    {
      g_autofree char *own_name = orderly_edit_number_copy (name, " ", copy, count);
      g_autofree char *own_id = id != NULL ? orderly_edit_number_copy (id, "-", copy, count) : NULL;
      const OrderlyThing *thing = orderly_edit_insert (reader->game, get_table (reader, node),
                                                       node->parent->_private, own_name);
      Entry entry = { &thing->record, node };

      if (own_id != NULL && !claim_id (reader, thing, own_id, node))
        return FALSE;
      node->_private = (OrderlyThing *)thing;
      g_array_append_val (reader->entries, entry);
    }
  return orderly_thing_as_unit (node->_private) == NULL
         || orderly_forces_check_unit (node->_private, reader->error);
}

static gboolean
assign_field (const Reader *reader, const Entry *entry, const OrderlyField *field)
{
  const xmlNode *source = entry->node;
  g_autofree char *text = NULL;

  if (field->flags & ORDERLY_FIELD_PROSE)
    {
      for (xmlNode *child = xmlFirstElementChild (entry->node); child != NULL;
           child = xmlNextElementSibling (child))
        {
          if (!g_str_equal (child->name, field->name))
            continue;
          if (text != NULL)
            return orderly_reject (reader->error, _ ("Only one <%s> is allowed here"), field->name)
                   || locate (reader, child);
          source = child;
          text = orderly_xml_get_text (child);
        }
    }
  else
    text = orderly_xml_get_attribute (source, field->name);

  return text == NULL
         || orderly_attribute_assign (reader->game, entry->record, field, text, reader->error)
         || locate (reader, source);
}

static gboolean
assign_fields (const Reader *reader, const Entry *entry)
{
  gboolean is_thing = orderly_record_is_thing (entry->record);

  /* A thing has had its id and name from the start. */
  ORDERLY_FOR_EACH_FIELD (field, entry->record->table)
    if (field->label != NULL
        && !(is_thing && orderly_table_find_field (&orderly_thing_table, field->name) != NULL)
        && !assign_field (reader, entry, field))
      return FALSE;
  return TRUE;
}

/* Everything is made and named first, so that an attribute may name what follows it. */
static gboolean
build (const Reader *reader, xmlNode *root)
{
  Entry scenario = { orderly_attribute_insert_record (reader->game, &orderly_scenario_table),
                     root };

  g_array_append_val (reader->entries, scenario);
  for (xmlNode *node = orderly_scenario_next_tag (root); node != NULL;
       node = orderly_scenario_next_tag (node))
    if (get_table (reader, node) != NULL && !create_things (reader, node))
      return locate (reader, node);
  if (orderly_game_get_first (reader->game, &orderly_side_table) == NULL)
    return orderly_reject (reader->error, _ ("The scenario has no <side>"))
           || locate (reader, root);

  orderly_edit_give_ids (reader->game);
  for (guint i = 0; i < reader->entries->len; i++)
    if (!assign_fields (reader, &g_array_index (reader->entries, Entry, i)))
      return FALSE;

  return (orderly_attribute_check_required (reader->game, reader->error)
          && orderly_game_start (reader->game, reader->error))
         || locate (reader, root);
}

OrderlyGame *
orderly_scenario_read (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                       GError **error)
{
  g_autoptr (xmlDoc) document = orderly_scenario_tidy_parse (bytes, name, find_rules, error);
  g_autoptr (GArray) entries = g_array_new (FALSE, FALSE, sizeof (Entry));
  g_autoptr (GHashTable) lines = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (OrderlyGame) game = NULL;
  Reader reader = { name, NULL, entries, lines, error };
  const OrderlyRules *rules = NULL;
  xmlNode *root = NULL;

  if (document == NULL)
    return NULL;

  root = xmlDocGetRootElement (document);
  rules = identify (root, find_rules, error);
  if (rules == NULL)
    {
      locate (&reader, root);
      return NULL;
    }

  reader.game = game = orderly_game_new (rules);
  if (!orderly_scenario_tidy_check (game, root, name, error) || !build (&reader, root)
      || !validate (&reader, document))
    return NULL;
  return g_steal_pointer (&game);
}
