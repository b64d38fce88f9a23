/* Printed pages, read back as a reader would find them. */

#pragma once

#include "orderly-printout.h"

#include <poppler.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PopplerDocument, g_object_unref)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PopplerPage, g_object_unref)

PopplerDocument *pdf_from_document (const OrderlyDocument *document);
PopplerDocument *pdf_print (OrderlySession *session, OrderlyPrintRequest request);

char *pdf_read_page (PopplerDocument *pdf, int index);
char *pdf_read (PopplerDocument *pdf);
char *pdf_find_layout_fault (PopplerDocument *pdf, int index);
void pdf_assert_layout (PopplerDocument *pdf, int index, OrderlyPaper paper);
