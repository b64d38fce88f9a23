#include "orderly-xlsx-reader.h"

#include "orderly-draft.h"
#include "orderly-error.h"
#include "orderly-xlsx-styles.h"
#include "orderly-xml.h"

#include <glib/gi18n.h>

typedef struct
{
  GHashTable *members;
  GStringChunk *strings;
  const char *folder;  /* of the part whose relationships are being read */
  GHashTable *targets; /* from a relationship's id, and from its type, to a member's path */
  GPtrArray *paths;    /* of each grid's member */
  GPtrArray *grids;
  GPtrArray *shared;
  GArray *styles;
  gboolean counts_from_1904;
  OrderlyGridUse use;

  GString *text;
  GString *formula;
  GString *open; /* which of them the text goes to, or NULL */
  gboolean is_in_phonetics;

  OrderlyGrid *grid;
  int row;
  int column;
  const char *type; /* of the cell */
  OrderlyXlsxStyle style;
} Reader;

static gboolean
open_relationship (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;
  g_autofree char *id = orderly_xml_tag_get (tag, "Id");
  g_autofree char *type = orderly_xml_tag_get (tag, "Type");
  g_autofree char *target = orderly_xml_tag_get (tag, "Target");
  g_autofree char *path = target != NULL ? g_canonicalize_filename (target, reader->folder) : NULL;

  if (path != NULL && id != NULL)
    g_hash_table_insert (reader->targets, g_steal_pointer (&id), g_ascii_strdown (path + 1, -1));
  if (path != NULL && type != NULL && strchr (type, '/') != NULL)
    g_hash_table_insert (reader->targets, g_strdup (strrchr (type, '/')),
                         g_ascii_strdown (path + 1, -1));
  return TRUE;
}

/* By the id of a relationship or the end of its type, such as “/styles”. */
static const char *
find_part (const Reader *reader, const char *key, const char *usual)
{
  const char *path = key != NULL ? g_hash_table_lookup (reader->targets, key) : NULL;

  return path != NULL ? path : usual;
}

static gboolean
is_set (const OrderlyXmlTag *tag, const char *attribute)
{
  return orderly_xml_tag_has (tag, attribute, "1") || orderly_xml_tag_has (tag, attribute, "true");
}

static gboolean
open_sheet (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;
  g_autofree char *name = orderly_xml_tag_get (tag, "name");
  g_autofree char *id = orderly_xml_tag_get (tag, "id");
  g_autofree char *usual = g_strdup_printf ("xl/worksheets/sheet%u.xml", reader->grids->len + 1);
  OrderlyGrid *grid = NULL;

  reader->counts_from_1904 |= is_set (tag, "date1904");
  /* A module of macros is listed as a sheet that has no part. */
  if (!g_str_equal (tag->name, "sheet") || g_strcmp0 (id, "") == 0)
    return TRUE;
  grid = orderly_grid_add_sheet (reader->grids, name, error);
  if (grid == NULL)
    return FALSE;

  grid->is_hidden = orderly_xml_tag_has (tag, "state", "hidden")
                    || orderly_xml_tag_has (tag, "state", "veryHidden");
  g_ptr_array_add (reader->paths, g_strdup (find_part (reader, id, usual)));
  return TRUE;
}

/* A string is the text of its runs, without the reading aids of Japanese. */
static void
follow_text (Reader *reader, const char *name, gboolean is_opening)
{
  if (g_str_equal (name, "rPh"))
    reader->is_in_phonetics = is_opening;
  reader->open = is_opening && g_str_equal (name, "f") ? reader->formula : NULL;
  if (is_opening && !reader->is_in_phonetics
      && (g_str_equal (name, "t") || g_str_equal (name, "v")))
    reader->open = reader->text;
}

static void
add_text (void *data, const char *text, int length)
{
  Reader *reader = data;

  if (reader->open != NULL)
    g_string_append_len (reader->open, text, length);
}

/* Excel writes what XML cannot hold as _x000D_. */
static const char *
unescape (GString *text)
{
  char *to = text->str;

  for (const char *from = text->str; *from != '\0';)
    if (from[0] == '_' && from[1] == 'x' && strspn (from + 2, "0123456789ABCDEFabcdef") == 4
        && from[6] == '_')
      {
        to += g_unichar_to_utf8 (MAX (1, g_ascii_strtoull (from + 2, NULL, 16)), to);
        from += 7;
      }
    else
      *to++ = *from++;
  return g_string_truncate (text, (gsize)(to - text->str))->str;
}

static gboolean
close_string (void *data, const char *name, GError **error)
{
  Reader *reader = data;

  follow_text (reader, name, FALSE);
  if (!g_str_equal (name, "si"))
    return TRUE;
  g_ptr_array_add (reader->shared,
                   g_string_chunk_insert (reader->strings, unescape (reader->text)));
  g_string_truncate (reader->text, 0);
  return reader->shared->len <= ORDERLY_MOST_CELLS
         || orderly_reject (error, _ ("It has more than the limit of %d cells"),
                            ORDERLY_MOST_CELLS);
}

/* Reads “B12”, and gives what follows it. */
static const char *
read_reference (const char *text, int *column, int *row)
{
  char *end = NULL;
  guint64 number = 0;
  int letters = 0;

  for (; g_ascii_isalpha (*text); text++)
    letters = MIN (ORDERLY_MOST_GRID_COLUMNS + 1, 26 * letters + g_ascii_toupper (*text) - 'A' + 1);
  number = g_ascii_strtoull (text, &end, 10);
  *column = MAX (0, letters - 1);
  *row = (int)CLAMP (number, 1, G_MAXINT / 2);
  return end;
}

static void
open_cell (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *reference = orderly_xml_tag_get (tag, "r");
  g_autofree char *type = orderly_xml_tag_get (tag, "t");
  guint style = (guint)orderly_xml_tag_get_number (tag, "s", 0);

  reader->column++;
  if (reference != NULL)
    read_reference (reference, &reader->column, &reader->row);
  reader->type = g_string_chunk_insert_const (reader->strings, type != NULL ? type : "n");
  reader->style = style < reader->styles->len
                      ? g_array_index (reader->styles, OrderlyXlsxStyle, style)
                      : (OrderlyXlsxStyle){ 0 };
  g_string_assign (reader->formula, "=");
  g_string_truncate (reader->text, 0);
}

static void
add_merge (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *range = orderly_xml_tag_get (tag, "ref");
  OrderlyMerge merge = { 0 };
  const char *rest = range != NULL ? read_reference (range, &merge.column, &merge.first_row) : "";
  int last_column = 0;

  if (*rest != ':')
    return;
  read_reference (rest + 1, &last_column, &merge.last_row);
  g_array_append_val (reader->grid->merges, merge);
}

static gboolean
open_text (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;

  follow_text (reader, tag->name, TRUE);
  if (reader->grid == NULL)
    return orderly_draft_may_go_on (error);
  if (g_str_equal (tag->name, "c"))
    open_cell (reader, tag);
  else if (g_str_equal (tag->name, "row"))
    {
      reader->row = orderly_xml_tag_get_number (tag, "r", reader->row + 1);
      reader->column = -1;
      reader->grid->group = orderly_xml_tag_get_number (tag, "outlineLevel", 0);
      reader->grid->is_row_hidden = is_set (tag, "hidden");
    }
  else if (g_str_equal (tag->name, "mergeCell"))
    add_merge (reader, tag);
  return TRUE;
}

static gboolean
close_in_sheet (void *data, const char *name, GError **error)
{
  Reader *reader = data;
  const char *text = NULL;
  g_autofree char *number = NULL;

  follow_text (reader, name, FALSE);
  if (!g_str_equal (name, "c"))
    return TRUE;

  /* A program that does not calculate saves no value, and the cell must not pass for empty. */
  text = unescape (reader->text);
  if (*text == '\0')
    text = reader->formula->len <= 1 || g_strcmp0 (reader->type, "str") == 0 ? ""
                                                                             : reader->formula->str;
  else if (g_strcmp0 (reader->type, "s") == 0)
    {
      guint64 index = g_ascii_strtoull (text, NULL, 10);

      if (index >= reader->shared->len)
        return orderly_reject (
            error, _ ("The workbook is damaged: the text of a cell in row %d is missing"),
            reader->row);
      text = reader->shared->pdata[index];
    }
  else if (g_strcmp0 (reader->type, "b") == 0)
    text = *text == '0' ? "FALSE" : "TRUE";
  else if (g_strcmp0 (reader->type, "n") == 0)
    text = number =
        orderly_xlsx_format_number (text, reader->style.format, reader->counts_from_1904);
  reader->grid->margin = reader->style.indent;
  return orderly_grid_put (reader->grid, &reader->use, reader->row, MAX (0, reader->column), text,
                           error);
}

/* Each member is read once, however many sheets claim it. */
static gboolean
read_member (Reader *reader, const char *path, OrderlyXmlHandlers handlers, GError **error)
{
  GBytes *bytes = g_hash_table_lookup (reader->members, path);
  gboolean is_read = bytes == NULL || orderly_xml_stream (bytes, path, &handlers, reader, error);

  g_hash_table_remove (reader->members, path);
  return is_read;
}

static gboolean
read_relationships (Reader *reader, const char *part, GError **error)
{
  const char *name = strchr (part, '/') != NULL ? strrchr (part, '/') + 1 : part;
  g_autofree char *folder = g_strdup_printf ("/%.*s", (int)(name - part), part);
  g_autofree char *path = g_strconcat (folder + 1, "_rels/", name, ".rels", NULL);

  reader->folder = g_string_chunk_insert (reader->strings, folder);
  return read_member (reader, path, (OrderlyXmlHandlers){ open_relationship }, error);
}

/* All but the sheets. */
static gboolean
read_workbook (Reader *reader, GError **error)
{
  g_autofree char *path = NULL;
  const char *styles = NULL;

  if (!read_relationships (reader, "", error))
    return FALSE;
  path = g_strdup (find_part (reader, "/officeDocument", "xl/workbook.xml"));
  if (!g_str_has_suffix (path, ".xml") || strstr (path, "document") != NULL)
    return orderly_reject (error, _ ("This Office file is not an .xlsx workbook. Save it as one, "
                                     "or copy its text and import that"));
  if (!read_relationships (reader, path, error)
      || !read_member (reader, path, (OrderlyXmlHandlers){ open_sheet }, error))
    return FALSE;

  styles = find_part (reader, "/styles", "xl/styles.xml");
  return orderly_xlsx_styles_read (g_hash_table_lookup (reader->members, styles), styles,
                                   reader->styles, reader->strings, error)
         && read_member (reader, find_part (reader, "/sharedStrings", "xl/sharedstrings.xml"),
                         (OrderlyXmlHandlers){ open_text, close_string, add_text }, error);
}

/* Adds an OrderlyGrid to the empty @grids for each sheet, and uses up @members. */
gboolean
orderly_xlsx_read (GHashTable *members, GPtrArray *grids, GError **error)
{
  g_autoptr (GStringChunk) strings = g_string_chunk_new (4096);
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) shared = g_ptr_array_new ();
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (OrderlyXlsxStyle));
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) formula = g_string_new (NULL);
  Reader reader = { members, strings, NULL,   targets,      paths,
                    grids,   shared,  styles, .text = text, .formula = formula };

  if (!read_workbook (&reader, error))
    return FALSE;

  for (guint i = 0; i < grids->len; i++)
    {
      reader.grid = grids->pdata[i];
      reader.row = 0;
      if (!g_hash_table_contains (members, reader.paths->pdata[i]))
        return orderly_reject (error, _ ("The workbook is damaged: the sheet “%s” is missing"),
                               reader.grid->name);
      if (!read_member (&reader, reader.paths->pdata[i],
                        (OrderlyXmlHandlers){ open_text, close_in_sheet, add_text }, error)
          || !orderly_grid_finish (reader.grid, &reader.use, error))
        return FALSE;
    }
  return TRUE;
}
