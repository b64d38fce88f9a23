/* Each rule system's XSD allows just the attributes and values that its field tables have. */

#include "orderly-forces.h"
#include "orderly-registry.h"
#include "test-files.h"

#include <libxml/parser.h>
#include <libxml/xpath.h>

G_GNUC_PRINTF (2, 3)
static int
count_nodes (xmlDoc *schema, const char *format, ...)
{
  xmlXPathContext *context = xmlXPathNewContext (schema);
  xmlXPathObject *result = NULL;
  g_autofree char *path = NULL;
  va_list arguments;
  int count = 0;

  va_start (arguments, format);
  path = g_strdup_vprintf (format, arguments);
  va_end (arguments);

  result = xmlXPathEvalExpression ((const xmlChar *)path, context);
  g_assert_nonnull (result);
  count = xmlXPathNodeSetGetLength (result->nodesetval);
  xmlXPathFreeObject (result);
  xmlXPathFreeContext (context);
  return count;
}

#define TYPE "/*/*[local-name()='complexType'][@name='%s']"
#define ATTRIBUTES TYPE "/*[local-name()='attribute']"
#define DEMANDED                                                                                   \
  "[@use='required' or (local-name()='element' and not(@minOccurs='0' or ../@minOccurs='0'))]"
#define VALUES "/*/*[local-name()='simpleType'][@name=" ATTRIBUTES "[@name='%s']/@type]/*/*"

static void
check_values (xmlDoc *schema, const OrderlyRules *rules, const char *tag, const OrderlyField *field)
{
  const OrderlyChoice *choices = field->choices != NULL ? field->choices : orderly_yes_or_no;
  int n = 0;

  for (int i = 0; choices[i].id != NULL; i++)
    if (orderly_rules_has_choice (rules, field, i))
      {
        g_assert_cmpint (
            count_nodes (schema, VALUES "[@value='%s']", tag, field->name, choices[i].id), ==, 1);
        n++;
      }
  g_assert_cmpint (count_nodes (schema, VALUES, tag, field->name), ==, n);
}

static void
check_table (xmlDoc *schema, const OrderlyRules *rules, const OrderlyTable *table)
{
  int n_attributes = 0;

  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, table)
    {
      if (count_nodes (schema, TYPE "//*[@name='%s']", table->name, field->name) != 1)
        g_error ("The XSD lacks %s of <%s>", field->name, table->name);
      /* Or a game without it would be exported as a file that cannot be read. */
      if (count_nodes (schema, TYPE "//*[@name='%s']" DEMANDED, table->name, field->name) > 0
          && !(field->flags & ORDERLY_FIELD_REQUIRED)
          && (field->initial == NULL || (field->flags & ORDERLY_FIELD_ADVANCED)))
        g_error ("The XSD demands %s of <%s>", field->name, table->name);
      n_attributes += !(field->flags & ORDERLY_FIELD_PROSE);
      if (field->type == ORDERLY_FIELD_CHOICE || field->type == ORDERLY_FIELD_FLAG)
        check_values (schema, rules, table->name, field);
    }

  /* The reader itself takes these three. */
  g_assert_cmpint (count_nodes (schema,
                                ATTRIBUTES "[@name!='version'][@name!='rules'][@name!='count']",
                                table->name),
                   ==, n_attributes);
}

static void
test_schema_agrees_with_the_tables (void)
{
  for (const OrderlyRules *const *rules = orderly_registry_list (); *rules != NULL; rules++)
    {
      g_autofree char *relative = g_strdup_printf ("data/schemas/%s.xsd", (*rules)->id);
      g_autofree char *path = source_path (relative);
      xmlDoc *schema = xmlReadFile (path, NULL, XML_PARSE_NONET);

      g_assert_nonnull (schema);
      for (const OrderlyTable *const *table = (*rules)->tables; *table != NULL; table++)
        if (*table != &orderly_element_table || orderly_rules_has (*rules, ORDERLY_HAS_ELEMENTS))
          check_table (schema, *rules, *table);
      xmlFreeDoc (schema);
    }
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/schema/schema-agrees-with-the-tables", test_schema_agrees_with_the_tables);
  return g_test_run ();
}
