#include "orderly-table-reader.h"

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
  GError **error;
  OrderlyDetail *details; /* by column, with no value */
  GArray *orphans;
  GHashTable *sides;
  int columns[ORDERLY_ROLE_ATTRIBUTE]; /* by role */
  OrderlyLevels *levels;
  OrderlyDepthWay depths;
  OrderlyEntry *side; /* the latest that a row has named */
  OrderlyEntry *last; /* that was hung by its depth, or else that side */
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
  OrderlyEntry *side = NULL;

  if (g_str_has_suffix (key, "."))
    key[strlen (key) - 1] = '\0';
  side = is_new ? NULL : g_hash_table_lookup (reader->sides, key);
  if (side == NULL)
    {
      side = orderly_draft_add (reader->draft, &reader->draft->root, ORDERLY_ENTRY_SIDE, name, 0);
      side->stands_apart = g_hash_table_contains (reader->sides, key);
      side->is_implied = TRUE;
      g_hash_table_insert (reader->sides, g_steal_pointer (&key), side);
    }
  if (side != reader->side)
    reader->last = reader->side = side;
  return side;
}

/* A row that runs past the header has most likely been split at a separator within a name. */
static gboolean
is_too_wide (const OrderlyColumns *table, const OrderlyRow *row)
{
  const OrderlyRow *header = table->header_row >= 0 ? &table->grid->rows[table->header_row] : NULL;
  int last = row->cells[row->n_cells - 1].column;

  return header != NULL && last > header->cells[header->n_cells - 1].column
         && table->columns[last].role == ORDERLY_ROLE_ATTRIBUTE && row->n_cells > 1;
}

static gboolean
read_count (const Reader *reader, const OrderlyRow *row, int *count)
{
  const char *text = get (reader, row, ORDERLY_ROLE_COUNT);
  g_autofree char *digits = text != NULL ? orderly_wording_tidy_number (text) : NULL;

  if (text == NULL
      || orderly_text_parse_number (digits, 0, ORDERLY_MOST_COPIES, count, reader->error))
    return TRUE;
  g_prefix_error (reader->error, _ ("%s: "),
                  reader->table->columns[reader->columns[ORDERLY_ROLE_COUNT]].header);
  if (is_too_wide (reader->table, row))
    g_prefix_error (reader->error, "%s ",
                    _ ("It has more cells than the header, so a name that holds a separator may "
                       "need quotation marks."));
  return orderly_draft_locate (reader->draft, row->number, reader->error);
}

static void
read_echelon (const Reader *reader, const OrderlyRow *row, OrderlyEntry *entry)
{
  const char *text = get (reader, row, ORDERLY_ROLE_ECHELON);

  if (text != NULL && reader->depths != ORDERLY_DEPTH_BY_NUMBER
      && !orderly_wording_read_echelon (text, &entry->echelon) && entry->kind == ORDERLY_ENTRY_UNIT)
    orderly_draft_note (reader->draft, _ ("These are not echelons that Orderly knows"), row->number,
                        text);
}

static void
describe (const Reader *reader, const OrderlyRow *row, int count, OrderlyEntry *entry)
{
  entry->line = row->number;
  entry->is_implied = FALSE;
  entry->id = orderly_draft_keep (reader->draft, get (reader, row, ORDERLY_ROLE_ID));
  entry->type =
      get (reader, row, entry->kind == ORDERLY_ENTRY_OTHER ? ORDERLY_ROLE_KIND : ORDERLY_ROLE_TYPE);
  if (count != ORDERLY_UNSAID)
    *(entry->kind == ORDERLY_ENTRY_UNIT ? &entry->troops : &entry->copies) = count;
  read_echelon (reader, row, entry);
  for (guint i = 0; i < row->n_cells; i++)
    {
      OrderlyDetail detail = reader->details[row->cells[i].column];

      detail.value = unguard (reader, row->cells[i].text);
      if (detail.name != NULL && detail.value != NULL)
        orderly_entry_add_detail (entry, detail);
    }
}

/* The entry comes under the row's parent, or by its depth, or else under @above. */
static OrderlyEntry *
add_entry (Reader *reader, const OrderlyRow *row, OrderlyEntryKind kind, const char *name,
           OrderlyEntry *above)
{
  OrderlyEntry *entry = orderly_draft_add (reader->draft, NULL, kind, name, row->number);
  OrderlyOrphan orphan = { entry, get (reader, row, ORDERLY_ROLE_PARENT), above, reader->side,
                           get (reader, row, ORDERLY_ROLE_SIDE) != NULL };

  orphan.is_nation = orphan.names_side
                     && reader->table->columns[reader->columns[ORDERLY_ROLE_SIDE]].guess.is_nation;
  if (reader->depths != ORDERLY_DEPTH_NONE)
    {
      entry->level = 1 + MAX (0, orderly_depths_read (reader->table, row, reader->depths));
      entry->parent = orphan.fallback = orderly_entry_find_above (reader->last, entry->level);
      reader->last = entry;
    }
  if (!orphan.names_side && orphan.parent == NULL && reader->columns[ORDERLY_ROLE_SIDE] >= 0
      && reader->side->is_implied && orphan.fallback == reader->side && reader->side->name != NULL)
    orderly_draft_doubt (reader->draft,
                         _ ("These name no side, so they have that of the row above"), row->number,
                         name);
  g_array_append_val (reader->orphans, orphan);
  return entry;
}

/* The unit of the row before, if this row gives it again. */
static OrderlyEntry *
find_repeated (const Reader *reader, const OrderlyRow *row, const OrderlyEntry *above)
{
  const GArray *orphans = reader->orphans;
  const OrderlyOrphan *last =
      orphans->len > 0 ? &g_array_index (orphans, OrderlyOrphan, orphans->len - 1) : NULL;

  return last != NULL && last->entry->kind == ORDERLY_ENTRY_UNIT && last->fallback == above
                 && g_strcmp0 (last->entry->name, get (reader, row, ORDERLY_ROLE_NAME)) == 0
                 && g_strcmp0 (last->parent, get (reader, row, ORDERLY_ROLE_PARENT)) == 0
             ? last->entry
             : NULL;
}

/* “A Company, integrated, 3” and then “A Company, heavy-support, 1” are one company. */
static OrderlyEntry *
add_unit_again (Reader *reader, const OrderlyRow *row, OrderlyEntry *unit, OrderlyEntry *above)
{
  const char *type = get (reader, row, ORDERLY_ROLE_TYPE);

  if (unit->first_child != NULL
      || (get (reader, row, ORDERLY_ROLE_COUNT) != NULL && type != NULL && unit->id == NULL
          && (unit->type == NULL || g_ascii_strcasecmp (type, unit->type) != 0)))
    {
      orderly_draft_doubt (reader->draft,
                           _ ("Rows that repeat a unit with another type add elements to it"),
                           row->number, unit->name);
      return orderly_draft_add (reader->draft, unit, ORDERLY_ENTRY_ELEMENT, NULL, row->number);
    }
  if (unit->id == NULL)
    orderly_draft_doubt (reader->draft, _ ("Rows that repeat a name were taken as separate units"),
                         row->number, unit->name);
  return add_entry (reader, row, ORDERLY_ENTRY_UNIT, unit->name, above);
}

/* What @row is about, or NULL. With no name of its own, that is the lowest unit of its levels. */
static OrderlyEntry *
find_subject (Reader *reader, const OrderlyRow *row, OrderlyEntryKind kind, const char *name)
{
  OrderlyEntry *above = orderly_levels_follow (reader->levels, row, reader->side);
  OrderlyEntry *unit = find_repeated (reader, row, above);
  gboolean has_parents = reader->columns[ORDERLY_ROLE_PARENT] >= 0;

  /* Beside a column of corps, a corps may still have a row with its name in both. */
  if (above != reader->side && above->is_implied
      && (name == NULL
          || (kind == ORDERLY_ENTRY_UNIT && !has_parents
              && g_ascii_strcasecmp (name, above->name) == 0)))
    return above;
  if (above != reader->side && name == NULL)
    return add_unit_again (reader, row, above, above->parent);
  if (name == NULL)
    {
      gboolean is_troops = get (reader, row, ORDERLY_ROLE_PARENT) != NULL
                           && get (reader, row, ORDERLY_ROLE_TYPE) != NULL;

      doubt_row (reader,
                 is_troops ? _ ("These have no name, so they are elements of their parent")
                           : _ ("Left out, since they have no name"),
                 row);
      return is_troops ? add_entry (reader, row, ORDERLY_ENTRY_ELEMENT, NULL, above) : NULL;
    }

  /* With a parent column too, a row that names both a unit and an element is the unit's first. */
  if (has_parents && get (reader, row, ORDERLY_ROLE_NAME) != NULL
      && get (reader, row, ORDERLY_ROLE_ELEMENT) != NULL)
    {
      if (unit == NULL)
        {
          unit = add_entry (reader, row, ORDERLY_ENTRY_UNIT, get (reader, row, ORDERLY_ROLE_NAME),
                            above);
          unit->is_implied = TRUE;
          read_echelon (reader, row, unit);
        }
      return orderly_draft_add (reader->draft, unit, kind, name, row->number);
    }
  return unit != NULL && kind == ORDERLY_ENTRY_UNIT && reader->draft->rules == NULL
             ? add_unit_again (reader, row, unit, above)
             : add_entry (reader, row, kind, name, above);
}

static OrderlyEntryKind
read_kind (const Reader *reader, const OrderlyRow *row)
{
  static const OrderlyChoice kinds[] = { { "side" }, { "unit" }, { "element" }, { NULL } };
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
  gboolean has_levels = reader->levels->columns->len > 0;
  const char *name = get (reader, row, ORDERLY_ROLE_ELEMENT);
  const OrderlyCell *cell = orderly_columns_get_cell (reader->table, row, ORDERLY_ROLE_NAME);

  if (name == NULL
      && (reader->columns[ORDERLY_ROLE_ELEMENT] < 0 || reader->columns[ORDERLY_ROLE_PARENT] >= 0))
    name = cell != NULL ? unguard (reader, cell->text) : get (reader, row, ORDERLY_ROLE_NAME);
  if (name != NULL && reader->depths == ORDERLY_DEPTH_BY_SPACES
      && name[strspn (name, "-> ")] != '\0')
    name += strspn (name, "-> ");
  return name != NULL || has_levels ? name : get (reader, row, ORDERLY_ROLE_ID);
}

static gboolean
read_row (Reader *reader, const OrderlyRow *row)
{
  OrderlyEntryKind kind = read_kind (reader, row);
  const char *name = read_name (reader, row);
  const char *side = get (reader, row, ORDERLY_ROLE_SIDE);
  OrderlyEntry *entry = NULL;
  int count = ORDERLY_UNSAID;

  if (side != NULL && row->n_cells == 1)
    kind = ORDERLY_ENTRY_SIDE;
  if (side != NULL && row->n_cells == 1 && !orderly_lexicon_read (side).is_side)
    doubt_row (reader, _ ("These were taken as sides"), row);

  if (kind == ORDERLY_ENTRY_SIDE)
    entry = get_side (reader, name != NULL ? name : side, reader->draft->rules != NULL);
  else if (kind == ORDERLY_ENTRY_OTHER)
    entry = orderly_draft_add (reader->draft,
                               side != NULL ? get_side (reader, side, FALSE) : &reader->draft->root,
                               kind, name, row->number);
  else if (read_count (reader, row, &count))
    {
      if (reader->side == NULL || (side != NULL && g_strcmp0 (side, reader->side->name) != 0))
        get_side (reader, side, FALSE);
      entry = find_subject (reader, row, kind, name);
    }
  else
    return FALSE;

  if (entry != NULL)
    describe (reader, row, count, entry);
  return orderly_draft_check (reader->draft, row->number, reader->error);
}

/* A spreadsheet shows an error where a formula has failed, but a look-up that finds nothing may
 * well mean that there is nothing. */
static gboolean
check_cells (const Reader *reader, const OrderlyRow *row)
{
  for (const OrderlyCell *cell = row->cells;
       cell < row->cells + row->n_cells && reader->draft->rules == NULL; cell++)
    {
      const OrderlyTableColumn *column = &reader->table->columns[cell->column];

      if (column->role == ORDERLY_ROLE_ATTRIBUTE || column->role == ORDERLY_ROLE_IGNORED)
        continue;
      if (orderly_lexicon_is_among (
              "#REF! #NAME? #VALUE! #DIV/0! #NUM! #NULL! #SPILL! #BEZUG! #WERT! #NV", cell->text)
          || g_str_has_prefix (cell->text, "Err:5"))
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

/* Why a row is no part of the forces, or NULL. */
static const char *
find_reason (const Reader *reader, const OrderlyRow *row)
{
  const OrderlyColumns *table = reader->table;
  const char *first = row->cells->text;
  g_autofree char *label = g_ascii_strdown (
      first, row->n_cells == 1 && strchr (first, ':') != NULL ? (gssize)strcspn (first, " :") : 0);
  gboolean is_header = row->n_cells > 1;

  for (guint i = 0; is_header && i < row->n_cells; i++)
    is_header =
        g_ascii_strcasecmp (row->cells[i].text, table->columns[row->cells[i].column].header) == 0;
  if (is_header)
    return _ ("Left out, as headers");
  if (row - table->grid->rows <= table->header_row
      || (table->header_row < 0 && row == table->grid->rows && row->n_cells == 1
          && table->n_columns > 2))
    return _ ("Left out, as titles above the table");
  if (reader->draft->rules != NULL)
    return NULL;
  if (g_str_has_prefix (first, "# ") || g_str_has_prefix (first, "//")
      || orderly_lexicon_is_among ("note notes nb source sources quelle quellen anmerkung remarque",
                                   label))
    return _ ("Left out, as comments");
  return orderly_lexicon_read (first).is_total
                 || orderly_lexicon_read (get (reader, row, ORDERLY_ROLE_NAME)).is_total
             ? _ ("Left out, as totals")
             : NULL;
}

/* A row may be empty, as is the rule under a Markdown header, or have only “BRITISH” over units. */
static gboolean
sort_row (Reader *reader, const OrderlyRow *row)
{
  const char *reason = find_reason (reader, row);
  g_autofree char *text = reason != NULL ? orderly_row_join (row) : NULL;
  gboolean is_empty = TRUE;

  for (guint i = 0; is_empty && i < row->n_cells; i++)
    is_empty = orderly_columns_is_null (row->cells[i].text);
  if (is_empty || row - reader->table->grid->rows == reader->table->header_row)
    return TRUE;

  if (reader->columns[ORDERLY_ROLE_SIDE] < 0 && row->n_cells == 1
      && reader->table->n_columns > (guint)row->cells->column + 1
      && orderly_lexicon_read (row->cells->text).is_side)
    {
      get_side (reader, row->cells->text, FALSE)->line = row->number;
      reader->side->is_implied = FALSE;
      if (reader->columns[ORDERLY_ROLE_PARENT] >= 0)
        doubt_row (reader, _ ("These were taken as sides"), row);
    }
  else if (reason != NULL)
    orderly_draft_note (reader->draft, reason, row->number, text);
  else
    {
      if (is_too_wide (reader->table, row))
        doubt_row (
            reader,
            _ ("These have more cells than the header, so check that no name holds a separator"),
            row);
      return check_cells (reader, row) && read_row (reader, row);
    }
  return TRUE;
}

static gboolean
read_columns (Reader *reader, const OrderlyRules *rules)
{
  const OrderlyColumns *table = reader->table;
  int *columns = reader->columns;

  for (int role = 0; role < ORDERLY_ROLE_ATTRIBUTE; role++)
    columns[role] = orderly_columns_find (table, (OrderlyRole)role);
  for (int i = 0; i < (int)table->n_columns; i++)
    {
      const OrderlyTableColumn *column = &table->columns[i];
      const char *attribute = orderly_columns_get_attribute (table, (guint)i, rules);

      if (column->role == ORDERLY_ROLE_ATTRIBUTE && columns[ORDERLY_ROLE_NAME] >= 0
          && column->example != NULL
          && g_str_equal (column->header, table->columns[columns[ORDERLY_ROLE_NAME]].header))
        return orderly_reject (reader->error,
                               _ ("There are two columns called “%s”. If tables stand side by "
                                  "side, put one below the other"),
                               column->header)
               || orderly_draft_locate (reader->draft, 0, reader->error);
      reader->details[i] =
          (OrderlyDetail){ attribute, NULL, orderly_headers_get_measure (column->header) };
      if (attribute == NULL)
        orderly_columns_note_use (table, (guint)i, reader->draft);
    }
  return TRUE;
}

/* The draft borrows from @table. */
OrderlyDraft *
orderly_table_read (const OrderlyColumns *table, const OrderlyRules *rules, GError **error)
{
  g_autoptr (OrderlyDraft) draft = orderly_draft_new (table->name);
  g_autofree OrderlyDetail *details = g_new (OrderlyDetail, table->n_columns);
  g_autoptr (GArray) orphans = g_array_new (FALSE, FALSE, sizeof (OrderlyOrphan));
  g_autoptr (GHashTable) sides = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (OrderlyLevels) levels = NULL;
  Reader reader = { table, draft, error, details, orphans, sides, .depths = ORDERLY_DEPTH_NONE };

  draft->grid = table->grid;
  draft->rules = table->rules;
  if (!read_columns (&reader, rules))
    return NULL;
  reader.levels = levels = orderly_levels_new (table, draft, &reader.columns[ORDERLY_ROLE_NAME]);
  if (reader.columns[ORDERLY_ROLE_PARENT] < 0 && levels->columns->len == 0)
    reader.depths = orderly_depths_find (table, draft);

  for (guint i = 0; i < table->grid->n_rows; i++)
    if (!sort_row (&reader, &table->grid->rows[i]))
      return NULL;
  return orderly_parentage_settle (draft, orphans, error) ? g_steal_pointer (&draft) : NULL;
}
