#include "orderly-scenario-tidy.h"

#include "orderly-attribute.h"
#include "orderly-decode.h"
#include "orderly-edit.h"
#include "orderly-rules.h"
#include "orderly-scenario-limits.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

xmlNode *
orderly_scenario_next_tag (xmlNode *node)
{
  xmlNode *next = xmlFirstElementChild (node);

  for (; next == NULL && node != NULL; node = node->parent)
    next = xmlNextElementSibling (node);
  return next;
}

/* Its line breaks stay, so that errors name the right lines. */
static void
blank_declaration (char *text)
{
  char *start = text + strspn (text, " \t\n");
  const char *end = g_str_has_prefix (start, "<?xml ") ? strstr (start, "?>") : NULL;

  for (char *p = start; end != NULL && p < end + strlen ("?>"); p++)
    *p = *p == '\n' ? '\n' : ' ';
}

/* What libxml2 is to parse. */
static GBytes *
decode (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (GBytes) decoded = NULL;
  char *text = NULL;

  if (g_bytes_get_size (bytes) == 0)
    return g_bytes_ref (bytes);

  text = orderly_decode (bytes, orderly_decode_detect (bytes), error);
  if (text == NULL)
    {
      g_prefix_error (error, _ ("%s: "), name);
      return NULL;
    }
  blank_declaration (text);
  decoded = g_bytes_new_take (text, strlen (text));
  return orderly_scenario_check_limits (decoded, name, find_rules, error)
             ? g_steal_pointer (&decoded)
             : NULL;
}

static char *
make_keyword (const char *text)
{
  g_autofree char *plain = orderly_text_make_plain (text);

  return g_strdelimit (g_ascii_strdown (plain, -1), " _", '-');
}

/* Of a tag or an attribute. */
static void
tidy_name (xmlNode *node)
{
  const char *name = (const char *)node->name;
  g_autofree char *keyword = NULL;

  if (name[strspn (name, G_CSET_a_2_z "-")] == '\0' || node->ns != NULL)
    return;
  keyword = make_keyword (name);
  xmlNodeSetName (node, (const xmlChar *)keyword);
}

xmlDoc *
orderly_scenario_tidy_parse (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules,
                             GError **error)
{
  g_autoptr (GBytes) text = decode (bytes, name, find_rules, error);
  xmlDoc *document = text != NULL ? orderly_xml_parse (text, name, error) : NULL;
  xmlNode *root = document != NULL ? xmlDocGetRootElement (document) : NULL;
  g_autofree char *rules = NULL;
  g_autofree char *keyword = NULL;

  for (xmlNode *node = root; node != NULL; node = orderly_scenario_next_tag (node))
    {
      tidy_name (node);
      for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = attribute->next)
        tidy_name ((xmlNode *)attribute);
    }

  rules = root != NULL ? orderly_xml_get_attribute (root, "rules") : NULL;
  keyword = rules != NULL ? make_keyword (rules) : NULL;
  if (keyword != NULL)
    xmlSetProp (root, (const xmlChar *)"rules", (const xmlChar *)keyword);
  return document;
}

static const OrderlyTable *
get_table (const OrderlyGame *game, const xmlNode *node)
{
  return orderly_game_find_table (game, (const char *)node->name);
}

static gboolean
can_hold (const OrderlyRules *rules, const OrderlyTable *outer, const OrderlyTable *table)
{
  OrderlyWant parents = 0;

  if (!orderly_edit_can_add (rules, table, &parents))
    return FALSE;
  return parents == 0 ? orderly_table_is_a (outer, &orderly_scenario_table)
                      : (parents & orderly_names_get_kind (outer)) != 0;
}

static gboolean
is_prose (const OrderlyTable *table, const xmlChar *name)
{
  const OrderlyField *field = orderly_table_find_field (table, (const char *)name);

  return field != NULL && (field->flags & ORDERLY_FIELD_PROSE);
}

static gboolean
reject_tag (const OrderlyGame *game, const xmlNode *node, const OrderlyTable *outer, GError **error)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  const char *name = (const char *)node->name;
  g_autoptr (GString) tags = g_string_new (NULL);

  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, outer)
    if (field->flags & ORDERLY_FIELD_PROSE)
      orderly_text_append_printf (tags, ", ", "<%s>", field->name);
  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    if (outer != NULL && can_hold (rules, outer, *table))
      orderly_text_append_printf (tags, ", ", "<%s>", (*table)->name);

  if (tags->len == 0)
    return orderly_reject (error, _ ("<%s> cannot be in <%s>, which holds no tags"), name,
                           (const char *)node->parent->name);
  return orderly_reject (error, _ ("<%s> cannot be in <%s>, which holds only: %s"), name,
                         (const char *)node->parent->name, tags->str);
}

/* These are the reader's own, and no table has them. */
static gboolean
is_directive (const OrderlyTable *table, const char *name)
{
  if (orderly_table_is_a (table, &orderly_scenario_table))
    return g_str_equal (name, "version") || g_str_equal (name, "rules");
  return orderly_table_is_a (table, &orderly_element_table) && g_str_equal (name, "count");
}

/* An empty value stands for the default, as it does in a command. */
static void
tidy_value (xmlAttr *attribute, const OrderlyField *field)
{
  g_autofree char *text = orderly_xml_get_text ((xmlNode *)attribute);
  g_autofree char *tidy = orderly_attribute_tidy (field, text);
  g_autofree char *squeezed = tidy == NULL ? orderly_text_squeeze (text) : NULL;

  if (tidy != NULL && !g_str_equal (tidy, text))
    xmlSetProp (attribute->parent, attribute->name, (const xmlChar *)tidy);
  else if (tidy == NULL && *squeezed == '\0')
    xmlRemoveProp (attribute);
}

static gboolean
check_attribute (const OrderlyRules *rules, const OrderlyTable *table, xmlAttr *attribute,
                 GError **error)
{
  static const OrderlyField number = { .type = ORDERLY_FIELD_NUMBER };
  const char *name = (const char *)attribute->name;
  const OrderlyField *field =
      is_directive (table, name) ? &number : orderly_attribute_find (rules, table, name, error);

  if (field == NULL)
    {
      g_prefix_error (error, _ ("<%s>: "), table->name);
      return FALSE;
    }
  if (field->flags & ORDERLY_FIELD_PROSE)
    return orderly_reject (error, _ ("Write “%s” as a tag of its own, inside <%s>"), name,
                           table->name);
  if (xmlHasNsProp (attribute->parent, attribute->name, NULL) != attribute)
    return orderly_reject (error, _ ("<%s> has the attribute “%s” twice"), table->name, name);
  tidy_value (attribute, field);
  return TRUE;
}

static gboolean
check_no_text (xmlNode *node, GError **error)
{
  for (xmlNode *child = node->children; child != NULL; child = child->next)
    {
      g_autofree char *text = NULL;

      if ((child->type != XML_TEXT_NODE && child->type != XML_CDATA_SECTION_NODE)
          || xmlIsBlankNode (child))
        continue;
      text = orderly_text_squeeze ((const char *)child->content);
      if (*text != '\0')
        return orderly_reject (error, _ ("<%s> cannot hold the loose text “%s”"),
                               (const char *)node->name, text);

      /* Such as an indent of no-break spaces, from a web page. */
      xmlNodeSetContent (child, (const xmlChar *)" ");
    }
  return TRUE;
}

static gboolean
check_tag (const OrderlyGame *game, xmlNode *node, gboolean is_root, GError **error)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  const OrderlyTable *table = get_table (game, node);
  const OrderlyTable *outer = is_root ? NULL : get_table (game, node->parent);
  xmlAttr *next = NULL;

  if (node->ns != NULL)
    return orderly_reject (error, _ ("A scenario's tags have no namespace. Take out the “xmlns”"));
  if (is_prose (outer, node->name))
    return node->properties == NULL
           || orderly_reject (error, _ ("<%s> holds only text, and has no attributes"),
                              (const char *)node->name);
  if (!is_root && (outer == NULL || !can_hold (rules, outer, table)))
    return reject_tag (game, node, outer, error);

  for (xmlAttr *attribute = node->properties; attribute != NULL; attribute = next)
    {
      next = attribute->next;
      if (attribute->ns == NULL && !check_attribute (rules, table, attribute, error))
        return FALSE;
    }
  return check_no_text (node, error);
}

gboolean
orderly_scenario_tidy_check (const OrderlyGame *game, xmlNode *root, const char *name,
                             GError **error)
{
  for (xmlNode *node = root; node != NULL; node = orderly_scenario_next_tag (node))
    if (!check_tag (game, node, node == root, error))
      {
        orderly_xml_locate (error, name, xmlGetLineNo (node));
        return FALSE;
      }
  return TRUE;
}
