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

PangoContext *orderly_document_new_context (void);
OrderlyDocument *orderly_document_new (const OrderlyView *view, const char *kind,
                                       OrderlyPageSize size);
void orderly_document_free (OrderlyDocument *document);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyDocument, orderly_document_free)

OrderlyStrip *orderly_document_new_strip (const OrderlyDocument *document);
double orderly_document_get_room (const OrderlyDocument *document);
double orderly_document_get_page_room (const OrderlyDocument *document);
void orderly_document_set_stamp (OrderlyDocument *document, OrderlyStamp stamp);
void orderly_document_begin_section (OrderlyDocument *document, const char *reader);
void orderly_document_break_page (OrderlyDocument *document);
void orderly_document_add (OrderlyDocument *document, OrderlyStrip *strip);
void orderly_document_skip (OrderlyDocument *document, double height);

/* @n_left is how many of the group's strips are still to come. */
typedef void (*OrderlyContinueGroup) (OrderlyDocument *document, guint n_left, gconstpointer data);

void orderly_document_add_group (OrderlyDocument *document, const GPtrArray *strips,
                                 OrderlyContinueGroup continue_group, gconstpointer data);

char *orderly_document_digest (const OrderlyDocument *document, int first_page);
void orderly_document_truncate (OrderlyDocument *document, int n_pages);

OrderlyPageSize orderly_document_get_size (const OrderlyDocument *document);
int orderly_document_count_pages (const OrderlyDocument *document);
void orderly_document_draw_page (const OrderlyDocument *document, int index, cairo_t *cr);
GBytes *orderly_document_write_pdf (const OrderlyDocument *document);
