/* Plain words for the slips of someone who types XML. libxml2's own do not say what to mend, and
 * are not translated. */

#pragma once

#include <glib.h>
#include <libxml/xmlerror.h>

/* Free the text. */
char *orderly_xml_errors_explain (const xmlError *report);
