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

GStrv orderly_manual_list_pages (void);
GPtrArray *orderly_manual_read (const char *page);
char *orderly_manual_get_resource (const char *name);
char *orderly_manual_get_anchor (const OrderlyBlock *heading);
const OrderlyBlock *orderly_manual_find_account (const GPtrArray *blocks, const char *citation);
