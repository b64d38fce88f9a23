/* Parsing and validating XML safely, with errors that name the file, the line and the cause. */

#pragma once

#include <glib.h>
#include <libxml/tree.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (xmlDoc, xmlFreeDoc)

xmlDoc *orderly_xml_parse (GBytes *bytes, const char *name, GError **error);
gboolean orderly_xml_validate (xmlDoc *document, GBytes *schema, const char *name, GError **error);
char *orderly_xml_get_attribute (const xmlNode *node, const char *attribute);
char *orderly_xml_get_text (const xmlNode *node);
void orderly_xml_locate (GError **error, const char *name, long line);
