/* Parsing and validating XML safely, with errors that name the file, the line and the cause. */

#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

/* Free it with xmlFreeDoc(). */
xmlDoc *orderly_xml_parse (GBytes *bytes, const char *name, GError **error);
/* @schema is one of our own XSDs. */
gboolean orderly_xml_validate (xmlDoc *document, GBytes *schema, const char *name, GError **error);
/* NULL if it is not there. Free the text. */
char *orderly_xml_get_attribute (const xmlNode *node, const char *attribute);
/* Free the text. */
char *orderly_xml_get_text (const xmlNode *node);

void orderly_xml_locate (GError **error, const char *name, long line);

/* An opening tag, which is good during the call that it is given to. Names have no prefix. */
typedef struct
{
  const char *name;
  int line;
  int n_attributes;
  const xmlChar **attributes;
} OrderlyXmlTag;

/* For files that may be too large to hold as a tree. Any member may be NULL. Giving FALSE stops the
 * reading, which has failed if the error is set. */
typedef struct
{
  gboolean (*open) (void *reader, const OrderlyXmlTag *tag, GError **error);
  gboolean (*close) (void *reader, const char *name, GError **error);
  void (*text) (void *reader, const char *text, int length);
} OrderlyXmlHandlers;

/* @bytes are UTF-8, whatever they declare. */
gboolean orderly_xml_stream (GBytes *bytes, const char *name, const OrderlyXmlHandlers *handlers,
                             void *reader, GError **error);
/* NULL if it is not there. Letter case does not count, since scenarios are typed in any. Free the
 * text. */
char *orderly_xml_tag_get (const OrderlyXmlTag *tag, const char *attribute);
/* Of the values of all its attributes. */
gsize orderly_xml_tag_count_bytes (const OrderlyXmlTag *tag);

gboolean orderly_xml_tag_has (const OrderlyXmlTag *tag, const char *attribute, const char *value);
/* From 0 to a billion, so that two can be added. */
int orderly_xml_tag_get_number (const OrderlyXmlTag *tag, const char *attribute, int otherwise);
