/* Pages to print. Whoever fills a document stacks strips on it, each as wide as the page, and the
 * document breaks them into pages, each headed with the view, the turn and whom it is for. */

#pragma once

#include "orderly-choice.h"
#include "orderly-strip.h"
#include "orderly-view.h"

typedef enum
{
  ORDERLY_PAPER_A4,
  ORDERLY_PAPER_LETTER,
} OrderlyPaper;

extern const OrderlyChoice orderly_papers[];

/* In points. */
typedef struct
{
  double width;
  double height;
} OrderlyPageSize;

OrderlyPageSize orderly_paper_get_size (OrderlyPaper paper);

/* The warning at the head of a page that is not for everyone's eyes. */
typedef enum
{
  ORDERLY_STAMP_NONE,
  ORDERLY_STAMP_UMPIRE,
  ORDERLY_STAMP_SECRET,
} OrderlyStamp;

typedef struct OrderlyDocument OrderlyDocument;

/* Text is measured in points and unhinted, so that it breaks alike on paper, in a PDF and on
 * screen. Unref the result. */
PangoContext *orderly_document_new_context (void);
/* @kind says what the pages are, in the reader's language. Free the result with
 * orderly_document_free(). */
OrderlyDocument *orderly_document_new (const OrderlyView *view, const char *kind,
                                       OrderlyPageSize size);
void orderly_document_free (OrderlyDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyDocument, orderly_document_free)

/* Free the result with orderly_strip_free(). */
OrderlyStrip *orderly_document_new_strip (const OrderlyDocument *document);
/* The height that is left on the present page. */
double orderly_document_get_room (const OrderlyDocument *document);
/* The height that an empty page holds. */
double orderly_document_get_page_room (const OrderlyDocument *document);
/* For the pages that are begun after this. */
void orderly_document_set_stamp (OrderlyDocument *document, OrderlyStamp stamp);
/* Starts a page, and heads it and those after it with whom they are for. */
void orderly_document_begin_section (OrderlyDocument *document, const char *reader);
/* Does nothing on a page that is still empty. */
void orderly_document_break_page (OrderlyDocument *document);
/* Takes ownership of @strip, which goes to a new page if it does not fit on this one. */
void orderly_document_add (OrderlyDocument *document, OrderlyStrip *strip);
/* Leaves a space, except at the top or the foot of a page. */
void orderly_document_skip (OrderlyDocument *document, double height);

/* @n_left is how many of the group's strips are still to come. */
typedef void (*OrderlyContinueGroup) (OrderlyDocument *document, guint n_left, gconstpointer data);

/* Takes @strips. They start a new page unless they all fit on this one. If they are longer than a
 * page, @continue_group heads each further page. */
void orderly_document_add_group (OrderlyDocument *document, const GPtrArray *strips,
                                 OrderlyContinueGroup continue_group, gconstpointer data);

/* Of the pages from @first_page on, without their headers, and so without the clock. Free the
 * text. */
char *orderly_document_digest (const OrderlyDocument *document, int first_page);

void orderly_document_truncate (OrderlyDocument *document, int n_pages);

OrderlyPageSize orderly_document_get_size (const OrderlyDocument *document);
int orderly_document_count_pages (const OrderlyDocument *document);
/* The origin is the corner of the paper, and the unit is the point. */
void orderly_document_draw_page (const OrderlyDocument *document, int index, cairo_t *cr);
/* Unref the result. */
GBytes *orderly_document_write_pdf (const OrderlyDocument *document);
