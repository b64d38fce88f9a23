#include "orderly-xml.h"

#include "orderly-error.h"
#include "orderly-xml-errors.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>
#include <libxml/xmlschemas.h>

#define MOST_NESTING 200
#define MOST_ATTRIBUTES 2000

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
complain (Complaint *complaint, long line, const char *cause)
{
  g_autofree char *valid = g_utf8_make_valid (cause, -1);

  if (complaint->error != NULL)
    return;
  g_set_error_literal (&complaint->error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, valid);
  orderly_xml_locate (&complaint->error, complaint->name, line);
}

static void
on_report (void *data, Report *report)
{
  Complaint *complaint = data;

  if (report->level >= XML_ERR_ERROR && complaint->error == NULL)
    {
      g_autofree char *cause = orderly_xml_errors_explain (report);

      complain (complaint, report->line, cause);
    }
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

typedef struct
{
  Complaint complaint; /* first, for on_doctype() */
  const OrderlyXmlHandlers *handlers;
  void *reader;
  int depth;
} Stream;

static void
on_open (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri,
         int n_namespaces, const xmlChar **namespaces, int n_attributes, int n_defaulted,
         const xmlChar **attributes)
{
  xmlParserCtxt *parser = context;
  Stream *stream = parser->_private;
  OrderlyXmlTag tag = { (const char *)name, parser->input->line, n_attributes, attributes };

  if (++stream->depth > MOST_NESTING)
    {
      g_autofree char *cause =
          g_strdup_printf (_ ("Tags are nested deeper than the limit of %d"), MOST_NESTING);

      complain (&stream->complaint, tag.line, cause);
    }
  if (stream->complaint.error != NULL
      || (stream->handlers->open != NULL
          && !stream->handlers->open (stream->reader, &tag, &stream->complaint.error)))
    xmlStopParser (parser);
}

static void
on_close (void *context, const xmlChar *name, const xmlChar *prefix, const xmlChar *uri)
{
  xmlParserCtxt *parser = context;
  Stream *stream = parser->_private;

  stream->depth--;
  if (stream->complaint.error != NULL
      || (stream->handlers->close != NULL
          && !stream->handlers->close (stream->reader, (const char *)name,
                                       &stream->complaint.error)))
    xmlStopParser (parser);
}

static void
on_text (void *context, const xmlChar *text, int length)
{
  const Stream *stream = ((xmlParserCtxt *)context)->_private;

  if (stream->handlers->text != NULL)
    stream->handlers->text (stream->reader, (const char *)text, length);
}

/* Left to itself, libxml2 goes on to the end of a broken file, with a report for every byte. */
static void
on_stream_report (void *context, Report *report)
{
  xmlParserCtxt *parser = context;

  on_report (parser->_private, report);
  if (report->level < XML_ERR_ERROR)
    return;
#if LIBXML_VERSION >= 21400
  xmlStopParser (parser);
#else
  /* Stopping would free the input, which the code that is reporting may still be reading. */
  parser->instate = XML_PARSER_EOF;
#endif
}

/* libxml2 compares each attribute of a tag with every other. */
static gboolean
has_crowded_tag (const char *data, gsize size)
{
  int count = 0;

  for (gsize i = 0; i < size && count <= MOST_ATTRIBUTES; i++)
    count = data[i] == '<' ? 0 : count + (data[i] == '=');
  return count > MOST_ATTRIBUTES;
}

gboolean
orderly_xml_stream (GBytes *bytes, const char *name, const OrderlyXmlHandlers *handlers,
                    void *reader, GError **error)
{
  g_autoptr (xmlParserCtxt) parser = xmlNewParserCtxt ();
  Stream stream = { { name }, handlers, reader };
  gsize size = 0;
  const char *data = g_bytes_get_data (bytes, &size);

  *parser->sax = (xmlSAXHandler){ .initialized = XML_SAX2_MAGIC,
                                  .internalSubset = on_doctype,
                                  .startElementNs = on_open,
                                  .endElementNs = on_close,
                                  .characters = on_text,
                                  .ignorableWhitespace = on_text,
                                  .cdataBlock = on_text,
                                  .serror = on_stream_report };
  parser->_private = &stream;

  if (size == 0 || size > G_MAXINT)
    complain (&stream.complaint, 1, _ ("The file is not XML"));
  else if (has_crowded_tag (data, size))
    g_set_error (&stream.complaint.error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("%s: A tag has more than the limit of %d attributes"), name, MOST_ATTRIBUTES);
  else /* With no DOCTYPE, the only entities to replace are XML's own five. */
    xmlFreeDoc (xmlCtxtReadMemory (parser, data, (int)size, NULL, NULL,
                                   XML_PARSE_NONET | XML_PARSE_NOENT | XML_PARSE_IGNORE_ENC));

  if (stream.complaint.error != NULL)
    g_propagate_error (error, stream.complaint.error);
  return stream.complaint.error == NULL;
}

/* What libxml2 gives for each attribute of a tag. */
enum
{
  NAME,
  PREFIX,
  URI,
  VALUE,
  END,
  N_PARTS
};

char *
orderly_xml_tag_get (const OrderlyXmlTag *tag, const char *attribute)
{
  const xmlChar **parts = tag->attributes;

  for (int i = 0; i < tag->n_attributes; i++, parts += N_PARTS)
    if (g_ascii_strcasecmp ((const char *)parts[NAME], attribute) == 0)
      return g_strndup ((const char *)parts[VALUE], (gsize)(parts[END] - parts[VALUE]));
  return NULL;
}

gsize
orderly_xml_tag_count_bytes (const OrderlyXmlTag *tag)
{
  const xmlChar **parts = tag->attributes;
  gsize size = 0;

  for (int i = 0; i < tag->n_attributes; i++, parts += N_PARTS)
    size += (gsize)(parts[END] - parts[VALUE]);
  return size;
}

gboolean
orderly_xml_tag_has (const OrderlyXmlTag *tag, const char *attribute, const char *value)
{
  g_autofree char *text = orderly_xml_tag_get (tag, attribute);

  return g_strcmp0 (text, value) == 0;
}

int
orderly_xml_tag_get_number (const OrderlyXmlTag *tag, const char *attribute, int otherwise)
{
  g_autofree char *text = orderly_xml_tag_get (tag, attribute);
  gint64 number = text != NULL ? g_ascii_strtoll (text, NULL, 10) : otherwise;

  return (int)CLAMP (number, 0, 1000000000);
}
