#include "orderly-table-reader.h"

#include "orderly-asides.h"
#include "orderly-depths.h"
#include "orderly-edit.h"
#include "orderly-error.h"
#include "orderly-levels.h"
#include "orderly-parentage.h"
#include "orderly-text.h"
#include "orderly-wording.h"

#include <glib/gi18n.h>

typedef struct
{
  const OrderlyColumns *table;
  OrderlyDraft *draft;
  int columns[ORDERLY_ROLE_ATTRIBUTE]; /* by role */
  OrderlyDetail *details;              /* by column, with no value */
  OrderlyLevels *levels;
  GArray *orphans;
  GHashTable *sides;
  GHashTable *described; /* the units of level columns that have had a row of their own */
  const char *default_side;
  OrderlyDepths *depths; /* or NULL */
  OrderlyEntry *side;    /* the latest that a row has named */
  GError **error;
} Reader;

/* Spreadsheets take what begins with these for a formula, unless an apostrophe guards it. */
static const char *
unguard (const Reader *reader, const char *text)
{
  if (text == NULL || (reader->draft->rules == NULL && orderly_columns_is_null (text)))
    return NULL;
  return text[0] == '\'' && text[1] != '\0' && strchr ("=+-@'", text[1]) != NULL ? text + 1 : text;
}

static const char *
get (const Reader *reader, const OrderlyRow *row, OrderlyRole role)
{
  return unguard (reader, orderly_row_get (row, reader->columns[role]));
}

static void
doubt_row (const Reader *reader, const char *heading, const OrderlyRow *row)
{
  g_autofree char *text = orderly_row_join (row);

  orderly_draft_doubt (reader->draft, heading, row->number, text);
}

static OrderlyEntry *
get_side (Reader *reader, const char *name, gboolean is_new)
{
  g_autofree char *key = orderly_text_fold (name != NULL ? name : "");

  if (g_str_has_suffix (key, "."))
    key[strlen (key) - 1] = '\0';
  reader->side = is_new ? NULL : g_hash_table_lookup (reader->sides, key);
  if (reader->side == NULL)
    {
      reader->side =
          orderly_draft_add (reader->draft, &reader->draft->root, ORDERLY_ENTRY_SIDE, name, 0);
      reader->side->stands_apart = is_new && g_hash_table_contains (reader->sides, key);
      g_hash_table_insert (reader->sides, g_steal_pointer (&key), reader->side);
    }
  return reader->side;
}

static gboolean
read_count (const Reader *reader, const OrderlyRow *row, int *count)
{
  const char *text = get (reader, row, ORDERLY_ROLE_COUNT);
  g_autofree char *digits = text != NULL ? orderly_wording_tidy_number (text) : NULL;

  *count = ORDERLY_UNSAID;
  if (text == NULL
      || orderly_text_parse_number (digits, 0, ORDERLY_MOST_COPIES, count, reader->error))
    return TRUE;
  g_prefix_error (reader->error, _ ("%s: "),
                  reader->table->columns[reader->columns[ORDERLY_ROLE_COUNT]].header);
  if (orderly_asides_is_too_wide (reader->table, row))
    g_prefix_error (reader->error, "%s ",
                    _ ("It has more cells than the header, so a name that holds a separator may "
                       "need quotation marks."));
  return orderly_draft_locate (reader->draft, row->number, reader->error);
}

static void
add_details (const Reader *reader, const OrderlyRow *row, OrderlyEntry *entry)
{
  for (guint i = 0; i < row->n_cells; i++)
    {
      OrderlyDetail detail = reader->details[row->cells[i].column];

      detail.value = unguard (reader, row->cells[i].text);
      if (detail.name != NULL && detail.value != NULL)
        orderly_entry_add_detail (entry, detail);
    }
}

static void
read_echelon (const Reader *reader, const OrderlyRow *row, OrderlyEntry *entry)
{
  const char *text = get (reader, row, ORDERLY_ROLE_ECHELON);

  if (text == NULL || (reader->depths != NULL && g_ascii_isdigit (*text)))
    return;
  if (!orderly_wording_read_echelon (text, &entry->echelon) && entry->kind == ORDERLY_ENTRY_UNIT)
    orderly_draft_note (reader->draft, _ ("These are not echelons that Orderly knows"), row->number,
                        text);
}

static void
describe (const Reader *reader, const OrderlyRow *row, int count, OrderlyEntry *entry)
{
  entry->line = row->number;
  entry->is_implied = FALSE;
  entry->id = orderly_draft_keep (reader->draft, get (reader, row, ORDERLY_ROLE_ID));
  entry->type = get (reader, row, ORDERLY_ROLE_TYPE);
  if (entry->kind == ORDERLY_ENTRY_UNIT)
    entry->troops = count;
  else if (count != ORDERLY_UNSAID)
    entry->copies = count;
  read_echelon (reader, row, entry);
  add_details (reader, row, entry);
}

static void
add_orphan (Reader *reader, const OrderlyRow *row, OrderlyEntry *entry, OrderlyEntry *fallback)
{
  OrderlyOrphan orphan = { entry, get (reader, row, ORDERLY_ROLE_PARENT),
                           get (reader, row, ORDERLY_ROLE_SIDE) != NULL ? reader->side : NULL,
                           fallback };

  orphan.is_nation = orphan.side != NULL
                     && reader->table->columns[reader->columns[ORDERLY_ROLE_SIDE]].guess.is_nation;
  if (orphan.side == NULL && orphan.parent == NULL && reader->columns[ORDERLY_ROLE_SIDE] >= 0
      && entry->name != NULL && fallback->kind == ORDERLY_ENTRY_SIDE && fallback->name != NULL)
    orderly_draft_doubt (reader->draft,
                         _ ("These name no side, so they have that of the row above"), row->number,
                         entry->name);
  g_array_append_val (reader->orphans, orphan);
}

/* A row that has no name of its own speaks of the lowest unit in its level columns. */
static void
describe_level (Reader *reader, const OrderlyRow *row, int count, OrderlyEntry *unit)
{
  const char *type = get (reader, row, ORDERLY_ROLE_TYPE);
  OrderlyEntry *more = NULL;

  if (g_hash_table_add (reader->described, unit))
    {
      describe (reader, row, count, unit);
      return;
    }

  if (unit->first_child != NULL
      || (count != ORDERLY_UNSAID && type != NULL
          && (unit->type == NULL || g_ascii_strcasecmp (type, unit->type) != 0)))
    {
      more = orderly_draft_add (reader->draft, unit, ORDERLY_ENTRY_ELEMENT, NULL, row->number);
      orderly_draft_doubt (reader->draft,
                           _ ("Rows that repeat a unit with another type add elements to it"),
                           row->number, unit->name);
    }
  else
    {
      more = orderly_draft_add (reader->draft, unit->parent, ORDERLY_ENTRY_UNIT, unit->name,
                                row->number);
      more->echelon = unit->echelon;
      orderly_draft_doubt (reader->draft,
                           _ ("Rows that repeat a name were taken as separate units"), row->number,
                           unit->name);
    }
  describe (reader, row, count, more);
}

static OrderlyEntryKind
read_kind (const Reader *reader, const OrderlyRow *row)
{
  static const OrderlyChoice kinds[] = {
    [ORDERLY_ENTRY_SIDE] = { "side" },
    [ORDERLY_ENTRY_UNIT] = { "unit" },
    [ORDERLY_ENTRY_ELEMENT] = { "element" },
    { NULL },
  };
  const char *text = get (reader, row, ORDERLY_ROLE_KIND);
  const char *echelon = get (reader, row, ORDERLY_ROLE_ECHELON);
  int kind = text != NULL ? orderly_choice_find (kinds, text) : ORDERLY_ENTRY_UNIT;

  if (text == NULL
      && (get (reader, row, ORDERLY_ROLE_ELEMENT) != NULL
          || (echelon != NULL && g_ascii_strcasecmp (echelon, "element") == 0)))
    return ORDERLY_ENTRY_ELEMENT;
  return kind >= 0 ? (OrderlyEntryKind)kind : ORDERLY_ENTRY_OTHER;
}

static const char *
read_name (const Reader *reader, const OrderlyRow *row)
{
  gboolean has_elements = reader->columns[ORDERLY_ROLE_ELEMENT] >= 0;
  const char *name = get (reader, row, has_elements ? ORDERLY_ROLE_ELEMENT : ORDERLY_ROLE_NAME);

  if (name == NULL && reader->columns[ORDERLY_ROLE_PARENT] >= 0)
    name = get (reader, row, ORDERLY_ROLE_NAME);
  return name != NULL || orderly_levels_count (reader->levels) > 0
             ? name
             : get (reader, row, ORDERLY_ROLE_ID);
}

/* A side, or one of a rule system's own things. */
static void
read_other_row (Reader *reader, const OrderlyRow *row, OrderlyEntryKind kind)
{
  const char *name = read_name (reader, row);
  const char *side = get (reader, row, ORDERLY_ROLE_SIDE);
  OrderlyEntry *entry = NULL;

  if (kind == ORDERLY_ENTRY_SIDE)
    entry = get_side (reader, name != NULL ? name : side, reader->draft->rules != NULL);
  else
    {
      entry = orderly_draft_add (
          reader->draft, side != NULL ? get_side (reader, side, FALSE) : &reader->draft->root, kind,
          name, row->number);
      entry->type = get (reader, row, ORDERLY_ROLE_KIND);
    }
  entry->line = row->number;
  entry->id = get (reader, row, ORDERLY_ROLE_ID);
  add_details (reader, row, entry);
}

/* With a parent column too, a row that names both a unit and an element is the unit's first. */
static OrderlyEntry *
find_holder (Reader *reader, const OrderlyRow *row, OrderlyEntry *above)
{
  const char *name = get (reader, row, ORDERLY_ROLE_NAME);
  OrderlyEntry *unit = NULL;

  if (reader->columns[ORDERLY_ROLE_PARENT] < 0 || name == NULL
      || get (reader, row, ORDERLY_ROLE_ELEMENT) == NULL)
    return NULL;
  if (reader->orphans->len > 0)
    {
      const OrderlyOrphan *last =
          &g_array_index (reader->orphans, OrderlyOrphan, reader->orphans->len - 1);

      if (g_strcmp0 (last->entry->name, name) == 0 && last->fallback == above
          && g_strcmp0 (last->parent, get (reader, row, ORDERLY_ROLE_PARENT)) == 0)
        return last->entry;
    }
  unit = orderly_draft_add (reader->draft, NULL, ORDERLY_ENTRY_UNIT, name, row->number);
  unit->is_implied = TRUE;
  read_echelon (reader, row, unit);
  add_orphan (reader, row, unit, above);
  return unit;
}

/* Beside a column of corps, a corps may still have a row with its name in both. */
static gboolean
is_own_row (const Reader *reader, const OrderlyEntry *unit, const char *name, OrderlyEntryKind kind)
{
  return kind == ORDERLY_ENTRY_UNIT && reader->columns[ORDERLY_ROLE_PARENT] < 0
         && g_ascii_strcasecmp (name, unit->name) == 0
         && !g_hash_table_contains (reader->described, unit);
}

static gboolean
read_row (Reader *reader, const OrderlyRow *row)
{
  OrderlyEntryKind kind = read_kind (reader, row);
  const char *name = read_name (reader, row);
  const char *side = get (reader, row, ORDERLY_ROLE_SIDE);
  OrderlyEntry *above = NULL;
  OrderlyEntry *entry = NULL;
  int count = 0;

  if (kind == ORDERLY_ENTRY_SIDE || kind == ORDERLY_ENTRY_OTHER)
    {
      read_other_row (reader, row, kind);
      return TRUE;
    }
  if (!read_count (reader, row, &count))
    return FALSE;
  if (side == NULL && reader->side == NULL && reader->default_side != NULL)
    orderly_draft_doubt (reader->draft, _ ("These sheets name no side, so each was taken as one"),
                         0, reader->default_side);
  if (reader->side == NULL || (side != NULL && g_strcmp0 (side, reader->side->name) != 0))
    get_side (reader, side != NULL ? side : reader->default_side, FALSE);
  if (side != NULL && row->n_cells == 1)
    {
      reader->side->line = row->number;
      if (!orderly_lexicon_read (side).is_side)
        doubt_row (reader, _ ("These were taken as sides"), row);
      return TRUE;
    }

  above = orderly_levels_follow (reader->levels, row, reader->side);
  if (above != reader->side && (name == NULL || is_own_row (reader, above, name, kind)))
    describe_level (reader, row, count, above);
  else if (name == NULL
           && (get (reader, row, ORDERLY_ROLE_PARENT) == NULL
               || get (reader, row, ORDERLY_ROLE_TYPE) == NULL))
    doubt_row (reader, _ ("Left out, since they have no name"), row);
  else
    {
      OrderlyEntry *holder = find_holder (reader, row, above);

      entry = orderly_draft_add (reader->draft, holder, name != NULL ? kind : ORDERLY_ENTRY_ELEMENT,
                                 name, row->number);
      describe (reader, row, count, entry);
      if (name == NULL)
        doubt_row (reader, _ ("These have no name, so they are elements of their parent"), row);
      if (reader->depths != NULL)
        above = orderly_depths_follow (reader->depths, row, entry, above);
      if (holder == NULL)
        add_orphan (reader, row, entry, above);
    }
  return orderly_draft_count (reader->draft, MAX (0, count - 1), reader->error)
         || orderly_draft_locate (reader->draft, row->number, reader->error);
}

/* A spreadsheet shows these where a formula has failed. */
static gboolean
is_error (const char *text)
{
  return orderly_lexicon_is_among (
             "#REF! #NAME? #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #BEZUG! #WERT! #NV", text)
         || g_str_has_prefix (text, "Err:5");
}

/* A look-up that finds nothing may well mean that there is nothing. */
static gboolean
check_cells (const Reader *reader, const OrderlyRow *row)
{
  for (const OrderlyCell *cell = row->cells;
       cell < row->cells + row->n_cells && reader->draft->rules == NULL; cell++)
    {
      const OrderlyTableColumn *column = &reader->table->columns[cell->column];

      if (column->role == ORDERLY_ROLE_ATTRIBUTE || column->role == ORDERLY_ROLE_IGNORED)
        continue;
      if (strchr ("#E", *cell->text) != NULL && is_error (cell->text))
        return orderly_reject (
                   reader->error,
                   _ ("The formula under “%s” gives %s. Mend it and save the sheet again"),
                   column->header, cell->text)
               || orderly_draft_locate (reader->draft, row->number, reader->error);
      if (g_str_equal (cell->text, "#N/A"))
        doubt_row (reader, _ ("A formula in these gives #N/A, which was taken for a blank"), row);
      if (*cell->text == '=')
        doubt_row (reader, _ ("These have a formula with no saved value"), row);
      if (!orderly_draft_check_name (reader->draft, row->number, cell->text, reader->error))
        return FALSE;
    }
  return TRUE;
}

static void
read_columns (Reader *reader, const OrderlyRules *rules)
{
  const OrderlyColumns *table = reader->table;

  for (int role = 0; role < ORDERLY_ROLE_ATTRIBUTE; role++)
    reader->columns[role] = orderly_columns_find (table, (OrderlyRole)role);

  /* In “Regiment, Parent” it is the regiment that has the parent. */
  if (reader->columns[ORDERLY_ROLE_PARENT] >= 0 && reader->columns[ORDERLY_ROLE_NAME] < 0
      && reader->columns[ORDERLY_ROLE_ELEMENT] < 0)
    reader->columns[ORDERLY_ROLE_NAME] = orderly_levels_take_lowest (reader->levels);

  for (guint i = 0; i < table->n_columns; i++)
    {
      const OrderlyTableColumn *column = &table->columns[i];
      const char *attribute = orderly_columns_get_attribute (table, i, rules);

      reader->details[i] =
          (OrderlyDetail){ attribute, NULL, orderly_headers_get_measure (column->header) };
      if (attribute == NULL)
        orderly_columns_note_use (table, i, reader->draft);
    }
}

static gboolean
sort_row (Reader *reader, guint index)
{
  const OrderlyColumns *table = reader->table;
  const OrderlyRow *row = &table->grid->rows[index];
  const char *reason = orderly_asides_find_reason (table, index, reader->draft->rules != NULL);
  g_autofree char *text = reason != NULL ? orderly_row_join (row) : NULL;

  if (orderly_asides_is_empty (row) || (int)index == table->header_row)
    return TRUE;
  if (reader->columns[ORDERLY_ROLE_SIDE] < 0 && reader->columns[ORDERLY_ROLE_PARENT] < 0
      && orderly_asides_is_side (table, row))
    {
      get_side (reader, row->cells[0].text, FALSE)->line = row->number;
      orderly_draft_note (reader->draft, _ ("These were taken as sides"), row->number,
                          row->cells[0].text);
    }
  else if (reason != NULL)
    orderly_draft_note (reader->draft, reason, row->number, text);
  else if (orderly_asides_is_too_wide (table, row))
    doubt_row (reader,
               _ ("These have more cells than the header, so check that no name holds a separator"),
               row);
  return reason != NULL || (reader->side != NULL && reader->side->line == row->number)
         || (check_cells (reader, row) && read_row (reader, row));
}

/* @side names the side of rows that name none, and may be NULL. The draft borrows from @table. */
OrderlyDraft *
orderly_table_read (const OrderlyColumns *table, const OrderlyRules *rules, const char *side,
                    GError **error)
{
  g_autoptr (OrderlyDraft) draft = orderly_draft_new (table->name);
  g_autofree OrderlyDetail *details = g_new (OrderlyDetail, table->n_columns);
  g_autoptr (GArray) orphans = g_array_new (FALSE, FALSE, sizeof (OrderlyOrphan));
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) described = g_hash_table_new (NULL, NULL);
  g_autoptr (OrderlyLevels) levels =
      orderly_levels_new (table, draft,
                          orderly_columns_find (table, ORDERLY_ROLE_ELEMENT) >= 0
                              && orderly_columns_find (table, ORDERLY_ROLE_PARENT) < 0);
  Reader reader = { table,     draft, .details = details, levels, orphans, sides,
                    described, side,  .error = error };
  g_autoptr (OrderlyDepths) depths = NULL;

  draft->grid = table->grid;
  draft->rules = orderly_columns_get_rules (table);
  read_columns (&reader, rules);
  if (reader.columns[ORDERLY_ROLE_PARENT] < 0 && orderly_levels_count (levels) == 0)
    reader.depths = depths = orderly_depths_new (table, draft);

  for (guint i = 0; i < table->grid->n_rows; i++)
    if (!orderly_draft_may_go_on (error) || !sort_row (&reader, i))
      return NULL;
  return orderly_parentage_settle (draft, orphans, reader.columns[ORDERLY_ROLE_COUNT] >= 0, error)
             ? g_steal_pointer (&draft)
             : NULL;
}
