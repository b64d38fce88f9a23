#include "orderly-xml-errors.h"

#include <glib/gi18n.h>
#include <libxml/parser.h>

#define AMPERSAND N_ ("XML needs “&” to be written as “&amp;”")
#define UNCLOSED_TAG N_ ("A tag here or just above lacks its closing “>”, or has a stray character")

/* The first that fits is taken. */
static const struct
{
  xmlParserErrors code;
  const char *advice;
  const char *clue; /* in libxml2's message, where one code stands for several slips */
} slips[] = {
  { XML_ERR_ENTITYREF_SEMICOL_MISSING, AMPERSAND },
  { XML_ERR_NAME_REQUIRED, AMPERSAND, "EntityRef" },
  { XML_ERR_NAME_REQUIRED,
    N_ ("A tag's name must follow “<” at once. In text, XML needs “<” to be written as “&lt;”"),
    "StartTag" },
  { XML_ERR_NAME_REQUIRED, UNCLOSED_TAG },
  { XML_ERR_GT_REQUIRED, UNCLOSED_TAG },
  { XML_ERR_UNDECLARED_ENTITY,
    N_ ("XML does not know the names of HTML, such as “&nbsp;”. Type the character itself") },
  { XML_ERR_ATTRIBUTE_NOT_STARTED,
    N_ ("A value must be in straight quotation marks, as in name=\"A Company\"") },
  { XML_ERR_ATTRIBUTE_WITHOUT_VALUE, N_ ("An attribute needs a value, as in hidden=\"yes\"") },
  { XML_ERR_ATTRIBUTE_REDEFINED, N_ ("A tag has the same attribute twice") },
  { XML_ERR_LT_IN_ATTRIBUTE, N_ ("A value here or just above lacks its closing quotation mark, or "
                                 "has a “<” that must be written as “&lt;”") },
  { XML_ERR_SPACE_REQUIRED,
    N_ ("After a value there must be a space, “>” or “/>”. Look for a stray comma, or a quotation "
        "mark that is missing or within the value") },
  { XML_ERR_HYPHEN_IN_COMMENT, N_ ("A comment must end with “-->”, and cannot hold “--”") },
  { XML_ERR_COMMENT_NOT_FINISHED, N_ ("A comment lacks its closing “-->”") },
  { XML_ERR_RESERVED_XML_NAME, N_ ("The “<?xml …?>” line must be the first, or be left out") },
  { XML_ERR_DOCUMENT_EMPTY, N_ ("The file is not XML: it does not begin with a tag") },
  { XML_ERR_DOCUMENT_END, N_ ("There is more after the closing tag that should end the file") },
};

static char *
explain_mismatch (const char *opened, int line, const char *closed)
{
  if (g_ascii_strcasecmp (opened, closed) == 0)
    return g_strdup_printf (_ ("</%s> must have the same capitals as <%s> in line %d"), closed,
                            opened, line);
  return g_strdup_printf (_ ("</%s> comes while <%s> from line %d is still open. Close that first, "
                             "or take out a closing tag that is not needed"),
                          closed, opened, line);
}

static gboolean
is_at_end (const xmlError *report)
{
  const xmlParserCtxt *parser = report->domain == XML_FROM_PARSER ? report->ctxt : NULL;

  return parser != NULL && parser->input != NULL && parser->input->cur >= parser->input->end;
}

/* For a rare fault, it gives libxml2's words in one line. */
char *
orderly_xml_errors_explain (const xmlError *report)
{
  g_autofree char *message = g_utf8_make_valid (report->message != NULL ? report->message : "", -1);
  g_auto (GStrv) parts = NULL;
  const xmlNode *node = report->node;

  if (report->code == XML_ERR_TAG_NAME_MISMATCH && report->str1 != NULL && report->str2 != NULL)
    return explain_mismatch (report->str1, report->int1, report->str2);
  if (report->code == XML_SCHEMAV_CVC_COMPLEX_TYPE_4 && node != NULL && report->str1 != NULL)
    return g_strdup_printf (_ ("<%s> lacks the attribute “%s”"), (const char *)node->name,
                            report->str1);
  if (is_at_end (report) && report->code != XML_ERR_COMMENT_NOT_FINISHED)
    return g_strdup (
        _ ("The file ends too soon. It may have been cut short, or lack a closing tag"));
  for (gsize i = 0; i < G_N_ELEMENTS (slips); i++)
    if ((int)slips[i].code == report->code
        && (slips[i].clue == NULL || strstr (message, slips[i].clue) != NULL))
      return g_strdup (_ (slips[i].advice));

  parts = g_regex_split_simple ("\\[facet '\\w+'\\] ", message, 0, 0);
  return g_strstrip (g_strdelimit (g_strjoinv ("", parts), "\n", ' '));
}
