#include "orderly-xml.h"

#include "orderly-error.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlParserCtxt, xmlFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchema, xmlSchemaFree)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchemaParserCtxt, xmlSchemaFreeParserCtxt)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlSchemaValidCtxt, xmlSchemaFreeValidCtxt)

/* libxml2 2.12 made its errors const. */
#if LIBXML_VERSION >= 21200
typedef const xmlError Report;
#else
typedef xmlError Report;
#endif

/* Later errors mostly follow from the first, so only that is kept. */
typedef struct
{
  const char *name;
  GError *error;
} Complaint;

void
orderly_xml_locate (GError **error, const char *name, long line)
{
  /* Translators: a file and a line, before the cause of an error. */
  g_prefix_error (error, _ ("%s, line %ld: "), name, line);
}

static void
complain (Complaint *complaint, long line, const char *message)
{
  g_autofree char *valid = g_utf8_make_valid (message, -1);
  g_auto (GStrv) parts = g_regex_split_simple ("\\[facet '\\w+'\\] ", valid, 0, 0);
  g_autofree char *cause = g_strstrip (g_strdelimit (g_strjoinv ("", parts), "\n", ' '));

  if (complaint->error != NULL)
    return;
  g_set_error_literal (&complaint->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, cause);
  orderly_xml_locate (&complaint->error, complaint->name, line);
}

/* For the commonest slips, libxml2's own words do not say what to mend. */
static const char *
explain (Report *report)
{
  const xmlParserCtxt *parser = report->domain == XML_FROM_PARSER ? report->ctxt : NULL;

  if (parser != NULL && parser->input != NULL && parser->input->cur >= parser->input->end
      && report->code != XML_ERR_TAG_NAME_MISMATCH)
    return _ ("The file ends too soon. It may have been cut short, or lack a closing tag");
  if (report->code == XML_ERR_ENTITYREF_SEMICOL_MISSING
      || (report->code == XML_ERR_NAME_REQUIRED && strstr (report->message, "EntityRef") != NULL))
    return _ ("XML needs “&” to be written as “&amp;”");
  return report->message;
}

static void
on_report (void *complaint, Report *report)
{
  if (report->level >= XML_ERR_ERROR)
    complain (complaint, report->line, explain (report));
}

/* A few kilobytes of entities can unfold into gigabytes, so parsing stops before it reads any. */
static void
on_doctype (void *context, const xmlChar *root, const xmlChar *public_id, const xmlChar *system_id)
{
  xmlParserCtxt *parser = context;

  complain (parser->_private, parser->input->line,
            _ ("A DOCTYPE is not allowed. Take that declaration out"));
  xmlStopParser (parser);
}

xmlDoc *
orderly_xml_parse (GBytes *bytes, const char *name, GError **error)
{
  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  g_autoptr (xmlDoc) document = NULL;
  Complaint complaint = { name };
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  parser->_private = &complaint;
  parser->sax->internalSubset = on_doctype;
  xmlSetStructuredErrorFunc (&complaint, on_report);
  if (size > 0 && size <= G_MAXINT)
    document = xmlCtxtReadMemory (parser, data, (int)size, NULL, NULL,
                                  XML_PARSE_NONET | XML_PARSE_BIG_LINES);
  xmlSetStructuredErrorFunc (NULL, NULL);

  if (document == NULL)
    complain (&complaint, 1, size == 0 ? _ ("The file is empty") : _ ("The file is not XML"));
  if (complaint.error == NULL)
    return g_steal_pointer (&document);
  g_propagate_error (error, complaint.error);
  return NULL;
}

/* @schema is one of our own XSDs. */
gboolean
orderly_xml_validate (xmlDoc *document, GBytes *schema, const char *name, GError **error)
{
  g_autoptr (xmlSchemaParserCtxt) parser =
      xmlSchemaNewMemParserCtxt (g_bytes_get_data (schema, NULL), (int)g_bytes_get_size (schema));
  g_autoptr (xmlSchema) parsed = xmlSchemaParse (parser);
  g_autoptr (xmlSchemaValidCtxt) validator = NULL;
  Complaint complaint = { name };

  g_assert (parsed != NULL);
  validator = xmlSchemaNewValidCtxt (parsed);
  xmlSchemaSetValidStructuredErrors (validator, on_report, &complaint);
  if (xmlSchemaValidateDoc (validator, document) != 0)
    complain (&complaint, 1, _ ("The file does not follow the schema"));

  if (complaint.error != NULL)
    g_propagate_error (error, complaint.error);
  return complaint.error == NULL;
}

static char *
take_string (xmlChar *string)
{
  char *copy = g_strdup ((const char *)string);

  xmlFree (string);
  return copy;
}

/* NULL if it is not there. */
char *
orderly_xml_get_attribute (const xmlNode *node, const char *attribute)
{
  return take_string (xmlGetNoNsProp (node, (const xmlChar *)attribute));
}

char *
orderly_xml_get_text (const xmlNode *node)
{
  return take_string (xmlNodeGetContent (node));
}
