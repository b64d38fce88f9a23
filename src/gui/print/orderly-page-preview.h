/* A document's pages, one below another, as they will print. */

#pragma once

#include "orderly-document.h"

#include <adwaita.h>

#define ORDERLY_TYPE_PAGE_PREVIEW (orderly_page_preview_get_type ())
G_DECLARE_FINAL_TYPE (OrderlyPagePreview, orderly_page_preview, ORDERLY, PAGE_PREVIEW, AdwBin)

/* @document, which may be NULL, must last until another is shown. */
void orderly_page_preview_show (OrderlyPagePreview *self, const OrderlyDocument *document);
