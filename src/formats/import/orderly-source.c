#include "orderly-source.h"

#include "orderly-battlescribe-reader.h"
#include "orderly-battlescribe-text.h"
#include "orderly-csv-reader.h"
#include "orderly-decode.h"
#include "orderly-error.h"
#include "orderly-game-draft.h"
#include "orderly-ods-reader.h"
#include "orderly-orbat-reader.h"
#include "orderly-outline-reader.h"
#include "orderly-scenario-reader.h"
#include "orderly-workbook.h"
#include "orderly-xlsx-reader.h"
#include "orderly-xml.h"
#include "orderly-zip.h"

#include <glib/gi18n.h>

static gboolean
locate (const OrderlySource *source, GError **error)
{
  return orderly_draft_locate (source->draft, 0, error);
}

static GPtrArray *
new_grids (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_grid_free);
}

static gboolean
read_ods (OrderlySource *source, GBytes *content, GError **error)
{
  g_autoptr (GPtrArray) grids = new_grids ();

  source->format = _ ("OpenDocument spreadsheet");
  return (orderly_ods_read (content, grids, error) || locate (source, error))
         && orderly_workbook_sort (grids, source->draft, source->tables, error);
}

typedef struct
{
  const OrderlyDraft *draft;
  char *root;
  int n_sides;
} Glance;

/* It stops at the first tag, unless that is a scenario's. A scenario becomes a game before it is a
 * draft, which is too late to learn that it passes a limit of imports. */
static gboolean
on_tag (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Glance *glance = data;
  g_autofree char *name = orderly_xml_tag_get (tag, "name");

  if (glance->root == NULL)
    glance->root = g_ascii_strdown (tag->name, -1);
  if (!g_str_equal (glance->root, "scenario"))
    return FALSE;
  if (g_ascii_strcasecmp (tag->name, "side") == 0 && ++glance->n_sides > ORDERLY_MOST_SIDES)
    return orderly_draft_reject_sides (error)
           || orderly_draft_locate (glance->draft, tag->line, error);
  return orderly_draft_check_name (glance->draft, tag->line, name, error);
}

static gboolean
read_scenario (OrderlySource *source, GBytes *bytes, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (OrderlyGame) game =
      orderly_scenario_read (bytes, source->draft->name, find_rules, error);

  source->format = _ ("Orderly scenario");
  if (game != NULL)
    orderly_game_draft (game, source->draft);
  return game != NULL;
}

/* @bytes are the file as it came, whose declared encoding is still true. */
static gboolean
read_xml (OrderlySource *source, GBytes *bytes, const char *text, OrderlyRulesFinder find_rules,
          GError **error)
{
  g_autoptr (GBytes) xml = g_bytes_new_static (text, strlen (text));
  Glance glance = { source->draft };
  gboolean is_sound = orderly_xml_stream (xml, source->draft->name, &(OrderlyXmlHandlers){ on_tag },
                                          &glance, error);
  g_autofree char *root = glance.root;

  if (!is_sound)
    return FALSE;
  if (g_strcmp0 (root, "scenario") == 0)
    return read_scenario (source, bytes, find_rules, error);
  if (g_strcmp0 (root, "document") == 0)
    return read_ods (source, xml, error);

  source->format = _ ("BattleScribe or New Recruit roster");
  if (g_strcmp0 (root, "roster") == 0)
    return orderly_roster_read (xml, source->draft, error);
  return orderly_reject (error,
                         _ ("This XML is neither a roster nor a scenario: it begins with <%s>"),
                         root != NULL ? root : "")
         || locate (source, error);
}

static gboolean
read_table (OrderlySource *source, const char *text, char separator, GError **error)
{
  g_autoptr (GPtrArray) grids = new_grids ();
  OrderlyGrid *grid = orderly_csv_read (text, separator, error);

  if (grid == NULL)
    return locate (source, error);
  source->format = separator == '\t' ? _ ("Table with tabs") : _ ("CSV table");
  g_ptr_array_add (grids, grid);
  return orderly_workbook_sort (grids, source->draft, source->tables, error);
}

/* BBCode begins with a bracket too. */
static gboolean
is_json (const char *start)
{
  return *start == '{'
         || (*start == '[' && strchr ("[{\"", start[1 + strspn (start + 1, " \t\n")]) != NULL);
}

/* Text copied from a chat or a forum may still have its fences. Their lines stay, blank, so that
 * the others keep their numbers; as does a comment before JSON. */
static void
blank_fences (char *text)
{
  for (char *line = text; *line != '\0'; line += *line == '\n')
    {
      gsize length = strcspn (line, "\n");

      if (strncmp (line, "```", 3) == 0
          || (line == text && strncmp (line, "//", 2) == 0
              && is_json (line + length + (line[length] == '\n'))))
        memset (line, ' ', length);
      line += length;
    }
}

static gboolean
read_text (OrderlySource *source, GBytes *bytes, OrderlyRulesFinder find_rules, GError **error)
{
  g_autofree char *text = orderly_decode (bytes, source->draft->notes, error);
  const char *start = NULL;
  char separator = 0;

  if (text == NULL)
    return locate (source, error);
  orderly_decode_drop_colours (text);
  blank_fences (text);
  start = text + strspn (text, " \t\n");
  if (*start == '<')
    return read_xml (source, bytes, start, find_rules, error);
  if (is_json (start))
    {
      source->format = _ ("ORBAT Mapper scenario");
      return orderly_orbat_read (text, source->draft, error);
    }

  if (orderly_battlescribe_text_is_one (text))
    {
      source->format = _ ("BattleScribe or New Recruit roster");
      return orderly_battlescribe_text_read (text, source->draft, error);
    }

  /* Excel's way to name the separator. The line stays, blank, so that rows keep their numbers. */
  if (g_ascii_strncasecmp (text, "sep=", 4) == 0 && text[4] != '\0' && text[5] == '\n')
    return read_table (source, text + 5, text[4], error);
  separator = orderly_csv_find_separator (text);
  if (separator != 0)
    return read_table (source, text, separator, error);
  source->format = _ ("Outline");
  return orderly_outline_read (text, source->draft, error);
}

/* The only file that is not a picture or the like, or NULL. */
static GBytes *
find_only_document (GHashTable *members)
{
  GHashTableIter iter;
  gpointer path = NULL;
  gpointer bytes = NULL;
  GBytes *found = NULL;

  g_hash_table_iter_init (&iter, members);
  while (g_hash_table_iter_next (&iter, &path, &bytes))
    {
      if (g_str_has_prefix (path, "__macosx/") || g_str_has_suffix (path, ".ds_store"))
        continue;
      if (found != NULL)
        return NULL;
      found = bytes;
    }
  return found;
}

static gboolean
read_zip (OrderlySource *source, GBytes *bytes, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (GHashTable) members = orderly_zip_unpack (bytes, error);
  g_autoptr (GPtrArray) grids = new_grids ();

  if (members == NULL)
    return locate (source, error);
  if (g_hash_table_contains (members, "content.xml"))
    return read_ods (source, g_hash_table_lookup (members, "content.xml"), error);
  if (orderly_xlsx_is_one (members))
    {
      source->format = _ ("Excel workbook");
      return (orderly_xlsx_read (members, grids, error) || locate (source, error))
             && orderly_workbook_sort (grids, source->draft, source->tables, error);
    }
  if (find_only_document (members) != NULL)
    return read_text (source, find_only_document (members), find_rules, error);
  return orderly_reject (error,
                         _ ("This archive is not a workbook, and does not hold just one roster"))
         || locate (source, error);
}

/* Files that people may well try, and what to do instead. */
static gboolean
check_kind (GBytes *bytes, GError **error)
{
  static const struct
  {
    const char *start;
    const char *advice;
  } others[] = {
    { "\xd0\xcf\x11\xe0",
      N_ ("This is an old or protected Office file. Save it as .xlsx, .ods or .csv") },
    { "%PDF-", N_ ("This is a PDF. Copy its text and import that") },
    { "{\\rtf", N_ ("This is rich text. Save it as plain text") },
    { "SQLite format",
      N_ ("This is a game or another database. Export its forces and import those") },
  };
  gsize size = g_bytes_get_size (bytes);

  if (size == 0)
    return orderly_reject (error, _ ("The file is empty"));
  for (gsize i = 0; i < G_N_ELEMENTS (others); i++)
    if (size >= strlen (others[i].start)
        && memcmp (g_bytes_get_data (bytes, NULL), others[i].start, strlen (others[i].start)) == 0)
      return orderly_reject (error, "%s", _ (others[i].advice));
  return size <= ORDERLY_MOST_BYTES || orderly_decode_reject_size (error);
}

/* @name is for messages. */
OrderlySource *
orderly_source_read (GBytes *bytes, const char *name, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (OrderlySource) source = g_new (OrderlySource, 1);
  gboolean is_read = FALSE;

  *source =
      (OrderlySource){ NULL, orderly_draft_new (name),
                       g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_columns_free) };
  if (!check_kind (bytes, error))
    locate (source, error);
  else if (orderly_zip_is_one (bytes))
    is_read = read_zip (source, bytes, find_rules, error);
  else
    is_read = read_text (source, bytes, find_rules, error);
  return is_read ? g_steal_pointer (&source) : NULL;
}

void
orderly_source_free (OrderlySource *source)
{
  orderly_draft_free (source->draft);
  g_ptr_array_unref (source->tables);
  g_free (source);
}
