#include "orderly-column-guess.h"

#include "orderly-text.h"
#include "orderly-wording.h"

#include <glib/gi18n.h>

#define SAMPLE_ROWS 200
#define SAMPLE_COLUMNS 64
#define FEW_ROWS 4
#define LARGEST_LIKELY_COUNT 60

/* What the first rows of a column hold. */
typedef struct
{
  int n_values;
  int n_numbers;
  int n_counts;
  int n_echelons;
  int n_sides;
  int n_types;
  int n_kinds;
  int n_flags;
  gboolean repeats;
  GHashTable *values; /* each once, simplified */
} Sample;

typedef struct
{
  OrderlyColumns *table;
  const OrderlyRow *first; /* of the rows that are sampled */
  const OrderlyRow *end;
  int n_samples;
  Sample samples[SAMPLE_COLUMNS + 1]; /* the last is empty, and stands for any further columns */
} Guess;

static gboolean
is_mostly (const Sample *sample, int count)
{
  return 2 * count > sample->n_values;
}

static void
take_sample (Guess *guess, int column)
{
  const OrderlyColumns *table = guess->table;
  Sample *sample = &guess->samples[column];

  sample->values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (const OrderlyRow *row = guess->first; row < guess->end; row++)
    {
      const char *text = orderly_row_get (row, column);
      OrderlyMeaning meaning = orderly_lexicon_read (text);

      if (orderly_columns_is_null (text)
          || (row->n_cells == 1 && table->header_row < 0 && table->n_columns > 2))
        continue;
      sample->n_values++;
      sample->n_numbers += text[strspn (text, "0123456789.,-")] == '\0';
      sample->n_counts +=
          g_ascii_string_to_unsigned (text, 10, 0, LARGEST_LIKELY_COUNT, NULL, NULL);
      sample->n_echelons +=
          meaning.n_words == 1 && meaning.size != ORDERLY_SIZE_UNKNOWN && !meaning.is_compound;
      sample->n_sides += meaning.is_side;
      sample->n_types += meaning.size == ORDERLY_SIZE_UNKNOWN
                         && (meaning.arm != ORDERLY_ARM_NONE || meaning.is_leader)
                         && strpbrk (text, "0123456789") == NULL;
      sample->n_kinds += orderly_lexicon_is_among ("side unit element Side Unit Element", text);
      sample->n_flags += orderly_wording_is_flag (text);
      sample->repeats |= !g_hash_table_add (sample->values, orderly_lexicon_simplify (text));
    }
  table->columns[column].n_distinct = g_hash_table_size (sample->values);
  table->columns[column].holds_words = 2 * sample->n_flags < sample->n_values;
}

static gboolean
lacks (const OrderlyColumns *table, OrderlyRole role)
{
  return orderly_columns_find (table, role) < 0;
}

static gboolean
is_called (const OrderlyTableColumn *column, const char *words)
{
  g_autofree char *simple = orderly_lexicon_simplify (column->header);

  return orderly_lexicon_is_among (words, simple);
}

static gboolean
has_header_for (const OrderlyColumns *table, OrderlyRole role)
{
  for (guint i = 0; i < MIN (table->n_columns, SAMPLE_COLUMNS); i++)
    if (table->columns[i].guess.role == role && !table->columns[i].guess.is_nation)
      return TRUE;
  return FALSE;
}

/* Some headers mean one thing over words and another over numbers. */
static OrderlyRole
confirm (const OrderlyColumns *table, const OrderlyTableColumn *column, const Sample *sample)
{
  OrderlyRole role = column->guess.role;
  gboolean is_plain = g_ascii_strcasecmp (column->header, orderly_roles[role].id) == 0;
  gboolean is_numeric = is_mostly (sample, sample->n_numbers);

  /* In an export, a header such as “class” is an attribute and never a word for something else. */
  if (table->rules != NULL)
    return role == ORDERLY_ROLE_KIND || (is_plain && role < ORDERLY_ROLE_LEVEL)
               ? role
               : ORDERLY_ROLE_ATTRIBUTE;
  if (role == ORDERLY_ROLE_KIND && sample->n_kinds == 0)
    return is_plain ? ORDERLY_ROLE_TYPE : ORDERLY_ROLE_ATTRIBUTE;
  if (role == ORDERLY_ROLE_TYPE && is_mostly (sample, sample->n_kinds))
    return ORDERLY_ROLE_KIND;
  if (role == ORDERLY_ROLE_TYPE && sample->n_values > 0 && sample->n_echelons == sample->n_values)
    return ORDERLY_ROLE_ECHELON;
  if (role == ORDERLY_ROLE_ARMY && sample->n_values > 0 && sample->n_sides == sample->n_values
      && !has_header_for (table, ORDERLY_ROLE_SIDE))
    return ORDERLY_ROLE_SIDE;
  /* In French, “nombre” is a number. */
  if (role == ORDERLY_ROLE_NAME && is_numeric && is_called (column, "nombre"))
    return ORDERLY_ROLE_COUNT;

  /* A “number” may be that of the men, or that of the row. */
  if ((role == ORDERLY_ROLE_ECHELON && is_numeric && is_called (column, "size taille"))
      || (is_called (column, "command")
          && (is_mostly (sample, sample->n_numbers + sample->n_flags) || !sample->repeats))
      || (role == ORDERLY_ROLE_COUNT && !is_plain && !is_numeric)
      || (is_called (column, "number num nb amount")
          && (!is_mostly (sample, sample->n_counts)
              || (sample->n_values > FEW_ROWS && !sample->repeats)))
      || (column->guess.is_key
          && (!sample->repeats || has_header_for (table, ORDERLY_ROLE_PARENT))))
    return ORDERLY_ROLE_ATTRIBUTE;
  return role;
}

static void
offer (OrderlyColumns *table, int column, OrderlyRole role, gboolean fits)
{
  if (fits && table->columns[column].role == ORDERLY_ROLE_ATTRIBUTE
      && (role == ORDERLY_ROLE_LEVEL || lacks (table, role)))
    table->columns[column].role = role;
}

/* Beside “Name”, a column “Unit” whose values repeat is what each name belongs to. */
static void
guess_by_headers (const Guess *guess)
{
  OrderlyColumns *table = guess->table;

  for (guint i = 0; i < table->n_columns; i++)
    {
      const OrderlyTableColumn *column = &table->columns[i];
      OrderlyRole role = confirm (table, column, &guess->samples[MIN (i, SAMPLE_COLUMNS)]);
      int holder = role == ORDERLY_ROLE_ATTRIBUTE ? -1 : orderly_columns_find (table, role);

      if (role != ORDERLY_ROLE_ATTRIBUTE
          && (holder < 0 || role == ORDERLY_ROLE_LEVEL
              || column->guess.fit < table->columns[holder].guess.fit))
        orderly_columns_set_role (table, i, role);
    }
  for (int i = 0; i < guess->n_samples; i++)
    if (table->columns[i].guess.role == ORDERLY_ROLE_NAME)
      {
        table->columns[i].guess.size = ORDERLY_SIZE_SECTION + 1;
        offer (table, i, ORDERLY_ROLE_LEVEL,
               guess->samples[i].repeats && lacks (table, ORDERLY_ROLE_PARENT));
      }
}

/* The names are the words that vary most. Below levels that repeat, they must tell all rows apart.
 */
static void
guess_name (const Guess *guess, gboolean has_levels)
{
  guint most = has_levels ? (guint)(guess->end - guess->first) - 1 : 0;
  int best = -1;

  for (int i = 0; i < guess->n_samples; i++)
    {
      const OrderlyTableColumn *column = &guess->table->columns[i];
      const Sample *sample = &guess->samples[i];

      if (column->role >= ORDERLY_ROLE_LEVEL && !sample->repeats)
        return;
      if (column->role == ORDERLY_ROLE_ATTRIBUTE && !is_mostly (sample, sample->n_numbers)
          && column->n_distinct > most
          && !is_called (column, "notes note remarks comment comments player commander"))
        {
          best = i;
          most = column->n_distinct;
        }
    }
  offer (guess->table, best, ORDERLY_ROLE_NAME, best >= 0);
}

/* Whether most values of @column are those of @key in other rows. */
static gboolean
refers_to (const Guess *guess, int column, int key)
{
  guint n_values = 0;
  g_autofree gpointer *values =
      g_hash_table_get_keys_as_array (guess->samples[column].values, &n_values);
  guint n_shared = 0;

  for (guint i = 0; i < n_values; i++)
    n_shared += g_hash_table_contains (guess->samples[key].values, values[i]);
  for (const OrderlyRow *row = guess->first; 2 * n_shared > n_values && row < guess->end; row++)
    if (orderly_row_get (row, column) != NULL
        && g_strcmp0 (orderly_row_get (row, column), orderly_row_get (row, key)) == 0)
      return FALSE;
  return 2 * n_shared > n_values;
}

/* Whatever its header, a column in which most rows name another row holds their parents. If
 * @is_blind, no header has said which holds the names or ids. */
static void
guess_parent (const Guess *guess, gboolean is_blind)
{
  OrderlyColumns *table = guess->table;

  for (int key = 0; key < guess->n_samples; key++)
    for (int i = 0; i < guess->n_samples && lacks (table, ORDERLY_ROLE_PARENT); i++)
      {
        const Sample *keys = &guess->samples[key];
        const Sample *own = &guess->samples[i];
        gboolean is_key = table->columns[key].role == ORDERLY_ROLE_NAME
                          || table->columns[key].role == ORDERLY_ROLE_ID
                          || (is_blind && !keys->repeats && own->n_values < keys->n_values);

        offer (table, i, ORDERLY_ROLE_PARENT,
               is_key && (is_blind || (2 * own->n_values >= keys->n_values && own->n_numbers == 0))
                   && !is_called (&table->columns[i], "supports target opponent")
                   && refers_to (guess, i, key));
        offer (table, key, ORDERLY_ROLE_ID, !lacks (table, ORDERLY_ROLE_PARENT));
      }
}

/* Nations are not sides where they serve in one formation. Each side may have a “I Corps”, and the
 * two may stand together, so below an army it takes a second change of nation to show that. */
static gboolean
mixes_nations (const Guess *guess, int nations, int level)
{
  const OrderlyGrid *grid = guess->table->grid;
  int n_allowed = guess->table->columns[level].role == ORDERLY_ROLE_ARMY ? 0 : 1;
  int n_changes = 0;

  for (const OrderlyRow *row = guess->first + 1;
       row < grid->rows + grid->n_rows && n_changes <= n_allowed; row++)
    {
      const char *formation = orderly_row_get (row, level);
      const char *nation = orderly_row_get (row, nations);
      const char *before = orderly_row_get (row - 1, nations);

      if (formation == NULL || g_strcmp0 (formation, orderly_row_get (row - 1, level)) != 0)
        n_changes = 0;
      else
        n_changes += nation != NULL && before != NULL && g_ascii_strcasecmp (nation, before) != 0;
    }
  return n_changes > n_allowed;
}

static void
guess_by_values (const Guess *guess)
{
  OrderlyColumns *table = guess->table;
  const Sample *samples = guess->samples;
  int n_unheaded = table->header_row < 0 ? guess->n_samples : 0;
  int side = orderly_columns_find (table, ORDERLY_ROLE_SIDE);
  int level = orderly_columns_find (table, ORDERLY_ROLE_LEVEL);
  gboolean is_blind = lacks (table, ORDERLY_ROLE_NAME) && lacks (table, ORDERLY_ROLE_ELEMENT);

  for (int role = ORDERLY_N_ROLES - 1; role > ORDERLY_ROLE_LEVEL; role--)
    level = lacks (table, role) ? level : orderly_columns_find (table, role);
  if (level >= 0 && side >= 0 && table->columns[side].guess.is_nation
      && mixes_nations (guess, side, level))
    table->columns[side].role = ORDERLY_ROLE_ATTRIBUTE;
  is_blind &= lacks (table, level >= 0 ? ORDERLY_ROLE_PARENT : ORDERLY_ROLE_ID);

  for (int i = 0; i < n_unheaded; i++)
    {
      offer (table, i, ORDERLY_ROLE_ECHELON,
             samples[i].n_values > 1 && 10 * samples[i].n_echelons > 8 * samples[i].n_values);
      offer (table, i, ORDERLY_ROLE_SIDE, is_mostly (&samples[i], samples[i].n_sides));
    }
  if (is_blind)
    guess_name (guess, level >= 0);
  if (level < 0)
    guess_parent (guess, is_blind);
  for (int i = 0; i < n_unheaded; i++)
    {
      offer (table, i, ORDERLY_ROLE_TYPE, is_mostly (&samples[i], samples[i].n_types));
      offer (table, i, ORDERLY_ROLE_COUNT,
             !lacks (table, ORDERLY_ROLE_TYPE) && samples[i].n_values > 0
                 && samples[i].n_counts == samples[i].n_values);
    }
}

static void
guess_roles (OrderlyColumns *table)
{
  const OrderlyGrid *grid = table->grid;
  Guess guess = { table, grid->rows + table->header_row + 1,
                  grid->rows + MIN (grid->n_rows, SAMPLE_ROWS),
                  (int)MIN (table->n_columns, SAMPLE_COLUMNS) };

  for (int i = 0; i < guess.n_samples; i++)
    take_sample (&guess, i);
  guess_by_headers (&guess);
  if (table->rules == NULL)
    guess_by_values (&guess);
  for (int i = 0; i < guess.n_samples; i++)
    g_hash_table_unref (guess.samples[i].values);
}

static char *
spell_column (guint column)
{
  GString *letters = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char)('A' + (rest - 1) % 26));
  return g_string_free (letters, FALSE);
}

static int
find_spelt (const OrderlyColumns *table, const char *header)
{
  g_autofree char *folded = orderly_text_fold (header);

  for (guint i = 0; i < table->n_columns; i++)
    {
      g_autofree char *own = orderly_text_fold (table->columns[i].header);

      if (g_str_equal (own, folded))
        return (int)i;
    }
  return -1;
}

static void
read_header (OrderlyColumns *table, int header_row)
{
  const OrderlyGrid *grid = table->grid;

  table->header_row = header_row;
  for (guint i = 0; i < table->n_columns; i++)
    {
      const char *text = header_row >= 0 ? orderly_row_get (&grid->rows[header_row], (int)i) : NULL;
      g_autofree char *plain =
          text != NULL ? g_utf8_normalize (text, -1, G_NORMALIZE_ALL_COMPOSE) : NULL;
      g_autofree char *letters = text == NULL ? spell_column (i) : NULL;

      g_free (table->columns[i].header);
      table->columns[i] = (OrderlyTableColumn){
        text != NULL ? orderly_text_squeeze (plain) : g_strdup_printf (_ ("Column %s"), letters),
        .is_unheaded = text == NULL && header_row >= 0,
        .role = ORDERLY_ROLE_ATTRIBUTE,
        .guess =
            text != NULL ? orderly_headers_read (text) : (OrderlyHeader){ ORDERLY_ROLE_ATTRIBUTE },
      };
    }
  for (guint i = (guint)(header_row + 1); i < grid->n_rows; i++)
    for (const OrderlyCell *cell = grid->rows[i].cells;
         cell < grid->rows[i].cells + grid->rows[i].n_cells; cell++)
      if (table->columns[cell->column].example == NULL)
        table->columns[cell->column].example = cell->text;
  if (find_spelt (table, "tag") >= 0 && find_spelt (table, "rules") >= 0)
    table->rules = table->columns[find_spelt (table, "rules")].example;
  guess_roles (table);
}

OrderlyColumns *
orderly_columns_new (const OrderlyGrid *grid, const char *name)
{
  OrderlyColumns *table = g_new (OrderlyColumns, 1);

  *table = (OrderlyColumns){ grid, g_strdup (name), -1, grid->n_columns,
                             g_new0 (OrderlyTableColumn, grid->n_columns) };
  read_header (table, orderly_headers_find_row (grid, NULL));
  return table;
}

/* By its header, its letter or its number; or -1. Finding @header above what was taken for the
 * header, or in a table that seemed to have none, makes that row the header. */
int
orderly_columns_find_header (OrderlyColumns *table, const char *header)
{
  const OrderlyGrid *grid = table->grid;
  int number = 0;

  if (find_spelt (table, header) >= 0)
    return find_spelt (table, header);
  if (orderly_text_parse_number (header, 1, (int)table->n_columns, &number, NULL))
    return number - 1;
  if (g_ascii_isupper (*header) && header[1] == '\0' && *header - 'A' < (int)table->n_columns)
    return *header - 'A';

  for (guint row = 0;
       (int)row != table->header_row && row < MIN (grid->n_rows, ORDERLY_MOST_TITLE_ROWS); row++)
    for (guint i = 0; i < grid->rows[row].n_cells; i++)
      if (g_ascii_strcasecmp (grid->rows[row].cells[i].text, header) == 0)
        {
          read_header (table, (int)row);
          return grid->rows[row].cells[i].column;
        }
  return -1;
}
