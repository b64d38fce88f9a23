/* The manual's pages, which are the Markdown files of docs/, read into blocks of Pango markup. */

#pragma once

#include <glib.h>

typedef enum
{
  ORDERLY_BLOCK_PARAGRAPH,
  ORDERLY_BLOCK_HEADING,
  ORDERLY_BLOCK_CODE,
  ORDERLY_BLOCK_ITEM, /* its cells are the bullet or number, and the text */
  ORDERLY_BLOCK_TABLE_HEAD,
  ORDERLY_BLOCK_TABLE_ROW,
  ORDERLY_BLOCK_PICTURE, /* its cells are the file's name, and its description */
} OrderlyBlockKind;

typedef struct
{
  OrderlyBlockKind kind;
  int level;        /* of a heading or an item, from 1 */
  GPtrArray *cells; /* of markup; most blocks have just one */
  GString *text;    /* all of it, plain, with a tab after each cell */
} OrderlyBlock;

#define ORDERLY_MANUAL_CONTENTS "README.md"

/* The README, and then the pages that its table lists. Free it with g_strfreev(). */
GStrv orderly_manual_list_pages (void);
/* An array of OrderlyBlock, or NULL if there is no such page. Unref the array. */
GPtrArray *orderly_manual_read (const char *page);
/* Of a page or a picture. Every link in the manual is to a file in docs/ or to the README, so its
 * last part is enough. Free the text. */
char *orderly_manual_get_resource (const char *name);
/* What follows the # in a link to it. Free the text. */
char *orderly_manual_get_anchor (const OrderlyBlock *heading);
/* The first row of a table that begins with that rule, or NULL. */
const OrderlyBlock *orderly_manual_find_account (const GPtrArray *blocks, const char *citation);
