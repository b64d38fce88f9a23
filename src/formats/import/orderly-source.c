#include "orderly-source.h"

#include "orderly-battlescribe-reader.h"
#include "orderly-battlescribe-text.h"
#include "orderly-csv-reader.h"
#include "orderly-decode.h"
#include "orderly-error.h"
#include "orderly-foreign.h"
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

#define LONGEST_SIGNATURE 16

static gboolean
locate (const OrderlySource *source, GError **error)
{
  return orderly_draft_locate (source->draft, 0, error);
}

static gboolean
read_ods (OrderlySource *source, GBytes *content, GBytes *styles, GError **error)
{
  source->format = _ ("OpenDocument spreadsheet");
  return orderly_ods_read (content, styles, source->grids, error) || locate (source, error);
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
read_xml (OrderlySource *source, const char *text, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (GBytes) xml = g_bytes_new_static (text, strlen (text));
  Glance glance = { source->draft };
  gboolean is_sound = orderly_xml_stream (xml, source->draft->name, &(OrderlyXmlHandlers){ on_tag },
                                          &glance, error);
  g_autofree char *root = glance.root;
  g_autoptr (OrderlyGame) game = NULL;

  if (!is_sound)
    return FALSE;
  if (g_strcmp0 (root, "scenario") == 0)
    {
      source->format = _ ("Orderly scenario");
      game = orderly_scenario_read (xml, source->draft->name, find_rules, error);
      if (game != NULL)
        orderly_game_draft (game, source->draft);
      return game != NULL;
    }
  if (g_strcmp0 (root, "document") == 0)
    return read_ods (source, xml, NULL, error);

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
  source->format = separator == '\t' ? _ ("Table with tabs") : _ ("CSV table");
  source->draft->text = NULL;
  g_ptr_array_add (source->grids, orderly_grid_new (NULL));
  return orderly_csv_read (text, separator, source->grids->pdata[0], error)
         || locate (source, error);
}

/* BBCode begins with a bracket too. */
static gboolean
is_json (const char *start)
{
  return *start == '{'
         || (*start == '[' && strchr ("[{\"", start[1 + strspn (start + 1, " \t\n")]) != NULL);
}

/* Text copied from a chat or a terminal may still have its fences or its colour codes, and JSON a
 * comment before it. The lines stay, so that the others keep their numbers. */
static char *
drop_wrapping (const char *text)
{
  g_autoptr (GRegex) regex =
      g_regex_new ("\\x1b\\[[0-9;:]*[mK]|^```[^\\n]*|\\A//[^\\n]*(?=\\n\\s*[{[])",
                   G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_OPTIMIZE, 0, NULL);

  return g_regex_replace_literal (regex, text, -1, 0, "", 0, NULL);
}

/* The first line with an accent shows whether the guess was right. */
static void
doubt_encoding (const OrderlySource *source, const char *text)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("The text is not Unicode, and was read as %s. If this is misspelt, name "
                          "its encoding with --encoding"),
                       source->encoding);
  g_autofree char *example = NULL;
  const char *start = text;
  int line = 1;

  for (const char *p = text; *p != '\0' && (guchar)*p < 0x80; p++)
    if (*p == '\n')
      {
        start = p + 1;
        line++;
      }
  example = orderly_decode_clean (start, (gssize)strcspn (start, "\n"));
  orderly_draft_doubt (source->draft, heading, line, example);
}

static char *
decode (OrderlySource *source, GBytes *bytes, GError **error)
{
  const char *encoding =
      source->encoding != NULL ? source->encoding : orderly_decode_detect (bytes);
  g_autofree char *text = orderly_decode (bytes, encoding, error);

  if (text == NULL || !orderly_foreign_check (text, strlen (text), error))
    return NULL;
  if (source->encoding == NULL && !g_str_has_prefix (encoding, "UTF"))
    {
      source->encoding = encoding;
      doubt_encoding (source, text);
    }
  return drop_wrapping (text);
}

static gboolean
read_text (OrderlySource *source, GBytes *bytes, OrderlyRulesFinder find_rules, GError **error)
{
  g_autofree char *own = decode (source, bytes, error);
  const char *text = own;
  const char *start = NULL;
  char separator = 0;

  if (text == NULL)
    return locate (source, error);

  start = text + strspn (text, " \t\n");
  if (*start == '<')
    return read_xml (source, start, find_rules, error);
  if (is_json (start))
    {
      source->format = _ ("ORBAT Mapper scenario");
      return orderly_orbat_read (text, source->draft, error);
    }

  source->draft->text = source->text = g_steal_pointer (&own);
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

static gboolean
read_zip (OrderlySource *source, GBytes *bytes, OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (GHashTable) members = orderly_zip_unpack (bytes, error);
  g_autoptr (GList) contents = members != NULL ? g_hash_table_get_values (members) : NULL;

  source->format = _ ("Excel workbook");
  if (members == NULL)
    return locate (source, error);
  if (g_hash_table_contains (members, "content.xml"))
    return read_ods (source, g_hash_table_lookup (members, "content.xml"),
                     g_hash_table_lookup (members, "styles.xml"), error);
  if (g_hash_table_contains (members, "_rels/.rels")
      || g_hash_table_contains (members, "xl/workbook.xml"))
    return orderly_xlsx_read (members, source->grids, error) || locate (source, error);
  if (g_hash_table_size (members) == 1)
    return read_text (source, contents->data, find_rules, error);
  return orderly_reject (error,
                         _ ("This archive is not a workbook, and does not hold just one roster"))
         || locate (source, error);
}

static gboolean
check_kind (GBytes *bytes, GError **error)
{
  gsize size = g_bytes_get_size (bytes);

  if (size == 0)
    return orderly_reject (error, _ ("The file is empty"));
  return orderly_decode_check_size (size, error)
         && orderly_foreign_check (g_bytes_get_data (bytes, NULL), MIN (size, LONGEST_SIGNATURE),
                                   error);
}

OrderlySource *
orderly_source_read (GBytes *bytes, const char *name, const char *encoding,
                     OrderlyRulesFinder find_rules, GError **error)
{
  g_autoptr (OrderlySource) source = g_new (OrderlySource, 1);
  gboolean is_read = FALSE;

  *source = (OrderlySource){
    g_bytes_ref (bytes),
    .encoding = g_intern_string (encoding),
    .draft = orderly_draft_new (name),
    .grids = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_grid_free),
    .lists = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_draft_free),
    .tables = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_columns_free),
  };
  if (!check_kind (bytes, error))
    locate (source, error);
  else if (g_bytes_get_size (bytes) >= 4
           && memcmp (g_bytes_get_data (bytes, NULL), "PK\3\4", 4) == 0)
    is_read = read_zip (source, bytes, find_rules, error);
  else
    is_read = read_text (source, bytes, find_rules, error);
  return is_read && orderly_workbook_sort (source, error) ? g_steal_pointer (&source) : NULL;
}

void
orderly_source_free (OrderlySource *source)
{
  orderly_draft_free (source->draft);
  g_ptr_array_unref (source->lists);
  g_ptr_array_unref (source->tables);
  g_ptr_array_unref (source->grids);
  g_bytes_unref (source->bytes);
  g_free (source->text);
  g_free (source);
}
