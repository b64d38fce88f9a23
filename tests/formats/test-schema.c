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
#define VALUES "/*/*[local-name()='simpleType'][@name=" ATTRIBUTES "[@name='%s']/@type]/*/*"

static void
check_values (xmlDoc *schema, const char *tag, const char *attribute, const OrderlyChoice *choices)
{
  int n = 0;

  for (; choices[n].id != NULL; n++)
    g_assert_cmpint (count_nodes (schema, VALUES "[@value='%s']", tag, attribute, choices[n].id),
                     ==, 1);
  g_assert_cmpint (count_nodes (schema, VALUES, tag, attribute), ==, n);
}

static void
check_table (xmlDoc *schema, const OrderlyTable *table)
{
  int n_attributes = 0;

  ORDERLY_FOR_EACH_FIELD (field, table)
    {
      if (field->label == NULL)
        continue;

      if (count_nodes (schema, TYPE "//*[@name='%s']", table->name, field->name) != 1)
        g_error ("The XSD lacks %s of <%s>", field->name, table->name);
      n_attributes += !(field->flags & ORDERLY_FIELD_PROSE);
      if (field->type == ORDERLY_FIELD_CHOICE)
        check_values (schema, table->name, field->name, field->choices);
      if (field->type == ORDERLY_FIELD_FLAG)
        check_values (schema, table->name, field->name, orderly_yes_or_no);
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
        check_table (schema, *table);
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
