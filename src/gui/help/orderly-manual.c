#include "orderly-manual.h"

#include "orderly-widgets.h"

#include <md4c.h>

#define MOST_LIST_LEVELS 8

typedef struct
{
  GPtrArray *blocks;
  GString *cell; /* the markup that is being gathered */
  int n_lists;
  int numbers[MOST_LIST_LEVELS]; /* of each open list's next item; 0 if it has bullets */
} Reader;

static void
free_block (OrderlyBlock *block)
{
  g_ptr_array_unref (block->cells);
  g_string_free (block->text, TRUE);
  g_free (block);
}

static OrderlyBlock *
get_last (const Reader *reader)
{
  return reader->blocks->len > 0 ? reader->blocks->pdata[reader->blocks->len - 1] : NULL;
}

static void
close_cell (Reader *reader)
{
  g_ptr_array_add (get_last (reader)->cells, g_strdup (reader->cell->str));
  g_string_append_c (get_last (reader)->text, '\t');
  g_string_truncate (reader->cell, 0);
}

/* An item of a tight list has no end of its own before a list inside it begins. */
static void
close_text (Reader *reader)
{
  if (reader->cell->len > 0)
    close_cell (reader);
}

static void
open_block (Reader *reader, OrderlyBlockKind kind, int level)
{
  OrderlyBlock *block = g_new (OrderlyBlock, 1);

  close_text (reader);
  *block =
      (OrderlyBlock){ kind, level, g_ptr_array_new_with_free_func (g_free), g_string_new (NULL) };
  g_ptr_array_add (reader->blocks, block);
}

static void
open_item (Reader *reader)
{
  int *number = &reader->numbers[MIN (reader->n_lists, MOST_LIST_LEVELS) - 1];

  open_block (reader, ORDERLY_BLOCK_ITEM, reader->n_lists);
  g_ptr_array_add (get_last (reader)->cells,
                   *number > 0 ? g_strdup_printf ("%d.", (*number)++) : g_strdup ("•"));
}

static int
on_enter_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;
  const OrderlyBlock *last = get_last (reader);

  if (type == MD_BLOCK_UL || type == MD_BLOCK_OL)
    reader->numbers[MIN (reader->n_lists, MOST_LIST_LEVELS - 1)] =
        type == MD_BLOCK_OL ? (int)((const MD_BLOCK_OL_DETAIL *)detail)->start : 0;
  reader->n_lists += type == MD_BLOCK_UL || type == MD_BLOCK_OL;

  if (type == MD_BLOCK_LI)
    open_item (reader);
  else if (type == MD_BLOCK_H)
    open_block (reader, ORDERLY_BLOCK_HEADING, (int)((const MD_BLOCK_H_DETAIL *)detail)->level);
  else if (type == MD_BLOCK_CODE)
    open_block (reader, ORDERLY_BLOCK_CODE, 0);
  else if (type == MD_BLOCK_TR)
    open_block (reader, ORDERLY_BLOCK_TABLE_ROW, 0);
  else if (type == MD_BLOCK_TH)
    get_last (reader)->kind = ORDERLY_BLOCK_TABLE_HEAD;
  else if (type == MD_BLOCK_P
           && !(last != NULL && last->kind == ORDERLY_BLOCK_ITEM && last->cells->len == 1))
    open_block (reader, ORDERLY_BLOCK_PARAGRAPH, 0);
  return 0;
}

static int
on_leave_block (MD_BLOCKTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  reader->n_lists -= type == MD_BLOCK_UL || type == MD_BLOCK_OL;
  if (type == MD_BLOCK_TH || type == MD_BLOCK_TD)
    close_cell (reader);
  else
    close_text (reader);
  return 0;
}

static void
append_escaped (GString *markup, const char *text, gsize length)
{
  g_autofree char *escaped = g_markup_escape_text (text, (gssize)length);

  g_string_append (markup, escaped);
}

static const char *
get_tag (MD_SPANTYPE type)
{
  switch (type)
    {
    case MD_SPAN_EM:
      return "i";
    case MD_SPAN_STRONG:
      return "b";
    case MD_SPAN_CODE:
      return "tt";
    case MD_SPAN_A:
      return "a";
    default:
      return NULL;
    }
}

/* A picture has its paragraph to itself. */
static int
on_enter_span (MD_SPANTYPE type, void *detail, void *data)
{
  Reader *reader = data;

  if (type == MD_SPAN_IMG)
    {
      const MD_ATTRIBUTE *source = &((const MD_SPAN_IMG_DETAIL *)detail)->src;

      get_last (reader)->kind = ORDERLY_BLOCK_PICTURE;
      g_ptr_array_add (get_last (reader)->cells, g_strndup (source->text, source->size));
    }
  else if (type == MD_SPAN_A)
    {
      const MD_ATTRIBUTE *target = &((const MD_SPAN_A_DETAIL *)detail)->href;

      g_string_append (reader->cell, "<a href=\"");
      append_escaped (reader->cell, target->text, target->size);
      g_string_append (reader->cell, "\">");
    }
  else if (get_tag (type) != NULL)
    g_string_append_printf (reader->cell, "<%s>", get_tag (type));
  return 0;
}

static int
on_leave_span (MD_SPANTYPE type, void *detail, void *data)
{
  if (get_tag (type) != NULL)
    g_string_append_printf (((Reader *)data)->cell, "</%s>", get_tag (type));
  return 0;
}

/* The only HTML in the manual is that for keys. */
static int
on_text (MD_TEXTTYPE type, const MD_CHAR *characters, MD_SIZE size, void *data)
{
  Reader *reader = data;
  g_autoptr (GString) piece =
      type == MD_TEXT_SOFTBR ? g_string_new (" ") : g_string_new_len (characters, size);
  const char *text = NULL;

  /* In a table a bar must be escaped even in code, and md4c leaves the escape there. */
  if (type == MD_TEXT_CODE && get_last (reader)->kind == ORDERLY_BLOCK_TABLE_ROW)
    g_string_replace (piece, "\\|", "|", 0);
  text = piece->str;

  if (type == MD_TEXT_HTML && g_str_has_suffix (text, "kbd>"))
    g_string_append (reader->cell, text[1] == '/' ? "</b></tt>" : "<tt><b>");
  else
    {
      append_escaped (reader->cell, text, strlen (text));
      g_string_append (get_last (reader)->text, text);
    }
  return 0;
}

char *
orderly_manual_get_resource (const char *name)
{
  g_autofree char *file = g_path_get_basename (name);

  return g_strconcat (ORDERLY_RESOURCES,
                      g_str_equal (file, ORDERLY_MANUAL_CONTENTS) ? "/" : "/docs/", file, NULL);
}

GPtrArray *
orderly_manual_read (const char *page)
{
  static const MD_PARSER parser = { 0,
                                    MD_FLAG_TABLES | MD_FLAG_NOHTMLBLOCKS,
                                    on_enter_block,
                                    on_leave_block,
                                    on_enter_span,
                                    on_leave_span,
                                    on_text };
  g_autofree char *path = orderly_manual_get_resource (page);
  g_autoptr (GBytes) bytes =
      g_str_has_suffix (path, ".md")
          ? g_resources_lookup_data (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL)
          : NULL;
  g_autoptr (GString) cell = g_string_new (NULL);
  Reader reader = { .cell = cell };

  if (bytes == NULL)
    return NULL;
  reader.blocks = g_ptr_array_new_with_free_func ((GDestroyNotify)free_block);
  md_parse (g_bytes_get_data (bytes, NULL), (MD_SIZE)g_bytes_get_size (bytes), &parser, &reader);
  return reader.blocks;
}

GStrv
orderly_manual_list_pages (void)
{
  g_autoptr (GPtrArray) blocks = orderly_manual_read (ORDERLY_MANUAL_CONTENTS);
  g_autoptr (GStrvBuilder) pages = g_strv_builder_new ();

  g_strv_builder_add (pages, ORDERLY_MANUAL_CONTENTS);
  ORDERLY_FOR_EACH_IN (OrderlyBlock, block, blocks)
    {
      g_auto (GStrv) parts =
          block->kind == ORDERLY_BLOCK_TABLE_ROW
              ? g_regex_split_simple ("href=\"docs/([^\"]+)\"", block->cells->pdata[0], 0, 0)
              : NULL;

      if (parts != NULL && g_strv_length (parts) > 1)
        g_strv_builder_add (pages, parts[1]);
    }
  return g_strv_builder_end (pages);
}

char *
orderly_manual_get_anchor (const OrderlyBlock *heading)
{
  GString *anchor = g_string_new (NULL);

  for (const char *p = heading->text->str; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_isalnum (g_utf8_get_char (p)) || *p == '-' || *p == ' ')
      g_string_append_unichar (anchor, *p == ' ' ? '-' : g_unichar_tolower (g_utf8_get_char (p)));
  return g_string_free (anchor, FALSE);
}

/* @cell is the citation itself, or numbers such as 26 or 38–40 that take in “§39”. */
static gboolean
covers (const char *cell, const char *citation)
{
  g_auto (GStrv) ends = g_regex_split_simple ("^([0-9]+)(?:–([0-9]+))?$", cell, 0, 0);
  gint64 number = 0;

  if (g_strv_length (ends) < 3 || !g_str_has_prefix (citation, "§")
      || !g_ascii_string_to_signed (citation + strlen ("§"), 10, 0, G_MAXINT, &number, NULL))
    return g_str_equal (cell, citation);
  return number >= g_ascii_strtoll (ends[1], NULL, 10)
         && number <= g_ascii_strtoll (*ends[2] != '\0' ? ends[2] : ends[1], NULL, 10);
}

const OrderlyBlock *
orderly_manual_find_account (const GPtrArray *blocks, const char *citation)
{
  ORDERLY_FOR_EACH_IN (OrderlyBlock, block, blocks)
    {
      g_autofree char *first = g_strndup (block->text->str, strcspn (block->text->str, "\t"));

      if (block->kind == ORDERLY_BLOCK_TABLE_ROW && covers (first, citation))
        return block;
    }
  return NULL;
}
