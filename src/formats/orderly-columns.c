#include "orderly-columns.h"

#include "orderly-text.h"

#include <glib/gi18n.h>

#define SAMPLE_ROWS 200
#define SAMPLE_COLUMNS 32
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
  GHashTable *values; /* each once, simplified */
} Sample;

static void
clear_sample (Sample *sample)
{
  g_clear_pointer (&sample->values, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sample, clear_sample)

/* The ways in which programs and people write that a cell is empty. */
gboolean
orderly_columns_is_null (const char *text)
{
  static const char *const words[] = {
    "null", "n/a", "#n/a", "na", "nan", "\\n", "(null)", "–", "—"
  };

  for (gsize i = 0; text != NULL && i < G_N_ELEMENTS (words); i++)
    if (g_ascii_strcasecmp (text, words[i]) == 0)
      return TRUE;
  return text == NULL || text[strspn (text, "-:")] == '\0';
}

static Sample
take_sample (const OrderlyColumns *table, int column)
{
  const OrderlyGrid *grid = table->grid;
  Sample sample = { .values = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL) };

  for (guint i = (guint)(table->header_row + 1); i < MIN (grid->n_rows, SAMPLE_ROWS); i++)
    {
      const char *text = orderly_row_get (&grid->rows[i], column);
      char *simple = NULL;
      OrderlyMeaning meaning;

      if (orderly_columns_is_null (text)
          || (grid->rows[i].n_cells == 1 && table->header_row < 0 && grid->n_columns > 2))
        continue;
      simple = orderly_lexicon_simplify (text);
      meaning = orderly_lexicon_read (text);
      sample.n_values++;
      sample.n_numbers += text[strspn (text, "0123456789.,-")] == '\0';
      sample.n_counts += g_ascii_string_to_unsigned (text, 10, 0, LARGEST_LIKELY_COUNT, NULL, NULL);
      sample.n_echelons +=
          meaning.n_words == 1 && meaning.size != ORDERLY_SIZE_UNKNOWN && !meaning.is_compound;
      sample.n_sides += meaning.is_side;
      sample.n_types += meaning.size == ORDERLY_SIZE_UNKNOWN
                        && (meaning.arm != ORDERLY_ARM_NONE || meaning.is_leader)
                        && strpbrk (text, "0123456789") == NULL;
      sample.n_kinds += orderly_lexicon_is_among ("side unit element", simple);
      g_hash_table_add (sample.values, simple);
    }
  return sample;
}

static gboolean
is_mostly (const Sample *sample, int count)
{
  return 2 * count > sample->n_values;
}

/* The first column with that role, or -1. */
int
orderly_columns_find (const OrderlyColumns *table, OrderlyRole role)
{
  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].role == role)
      return (int)i;
  return -1;
}

static gboolean
lacks (const OrderlyColumns *table, OrderlyRole role)
{
  return orderly_columns_find (table, role) < 0;
}

static gboolean
lacks_names (const OrderlyColumns *table)
{
  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].role == ORDERLY_ROLE_NAME
        || table->columns[i].role == ORDERLY_ROLE_ELEMENT
        || table->columns[i].role >= ORDERLY_ROLE_LEVEL)
      return FALSE;
  return TRUE;
}

void
orderly_columns_set_role (OrderlyColumns *table, guint column, OrderlyRole role)
{
  int holder = orderly_columns_find (table, role);

  if (holder >= 0 && role != ORDERLY_ROLE_ATTRIBUTE && role != ORDERLY_ROLE_LEVEL)
    table->columns[holder].role = role == ORDERLY_ROLE_IGNORED ? role : ORDERLY_ROLE_ATTRIBUTE;
  table->columns[column].role = role;
  table->columns[column].attribute = NULL;
}

/* Some headers mean one thing over words and another over numbers. */
static OrderlyRole
confirm (const OrderlyColumns *table, guint index)
{
  const OrderlyTableColumn *column = &table->columns[index];
  OrderlyRole role = column->guess.role;
  g_auto (Sample) sample = role != ORDERLY_ROLE_ATTRIBUTE && index < 8 * SAMPLE_COLUMNS
                               ? take_sample (table, (int)index)
                               : (Sample){ 0 };
  gboolean is_plain = g_ascii_strcasecmp (column->header, orderly_roles[role].id) == 0;

  if (role == ORDERLY_ROLE_KIND && sample.n_kinds == 0)
    return g_ascii_strcasecmp (column->header, "kind") == 0 && lacks (table, ORDERLY_ROLE_KIND)
               ? ORDERLY_ROLE_TYPE
               : ORDERLY_ROLE_ATTRIBUTE;
  if (role == ORDERLY_ROLE_TYPE && is_mostly (&sample, sample.n_kinds))
    return ORDERLY_ROLE_KIND;
  if (role == ORDERLY_ROLE_TYPE && sample.n_values > 0 && sample.n_echelons == sample.n_values)
    return ORDERLY_ROLE_ECHELON;
  if (role == ORDERLY_ROLE_ECHELON && !is_plain && is_mostly (&sample, sample.n_numbers))
    return ORDERLY_ROLE_ATTRIBUTE;
  if (role == ORDERLY_ROLE_COUNT && !is_plain && !is_mostly (&sample, sample.n_numbers))
    return ORDERLY_ROLE_ATTRIBUTE;
  /* In French, “nombre” is a number. */
  if (role == ORDERLY_ROLE_NAME && g_ascii_strcasecmp (column->header, "nombre") == 0
      && is_mostly (&sample, sample.n_numbers))
    return ORDERLY_ROLE_COUNT;
  return role;
}

/* Beside “Name”, a column “Unit” whose values repeat is what each name belongs to. */
static void
settle_second_name (OrderlyColumns *table, guint index)
{
  g_auto (Sample) sample = take_sample (table, (int)index);

  if (lacks (table, ORDERLY_ROLE_PARENT)
      && (int)g_hash_table_size (sample.values) < sample.n_values)
    table->columns[index].role = ORDERLY_ROLE_LEVEL;
}

static void
guess_by_headers (OrderlyColumns *table)
{
  int second_name = -1;

  for (guint i = 0; i < table->n_columns; i++)
    {
      OrderlyRole role = confirm (table, i);
      int holder = role == ORDERLY_ROLE_ATTRIBUTE ? -1 : orderly_columns_find (table, role);
      gboolean wins = holder < 0 || role == ORDERLY_ROLE_LEVEL
                      || table->columns[i].guess.fit < table->columns[holder].guess.fit;

      if (role == ORDERLY_ROLE_NAME && holder >= 0)
        second_name = wins ? holder : (int)i;
      if (wins && role != ORDERLY_ROLE_ATTRIBUTE)
        orderly_columns_set_role (table, i, role);
    }
  if (second_name >= 0)
    {
      settle_second_name (table, (guint)second_name);
      table->columns[second_name].guess.size = ORDERLY_SIZE_SECTION + 1;
    }
}

static int
count_shared (const Sample *sample, const Sample *other)
{
  GHashTableIter iter;
  gpointer value = NULL;
  int count = 0;

  g_hash_table_iter_init (&iter, sample->values);
  while (g_hash_table_iter_next (&iter, &value, NULL))
    count += g_hash_table_contains (other->values, value);
  return count;
}

static void
offer (OrderlyColumns *table, guint column, OrderlyRole role, gboolean fits)
{
  if (fits && table->columns[column].role == ORDERLY_ROLE_ATTRIBUTE && lacks (table, role))
    table->columns[column].role = role;
}

/* The names are the words that vary most. */
static void
guess_name (OrderlyColumns *table, const Sample *samples, guint n_samples)
{
  guint best = 0;
  guint most = 0;

  for (guint i = 0; i < n_samples; i++)
    if (table->columns[i].role == ORDERLY_ROLE_ATTRIBUTE
        && !is_mostly (&samples[i], samples[i].n_numbers)
        && g_hash_table_size (samples[i].values) > most)
      {
        best = i;
        most = g_hash_table_size (samples[i].values);
      }
  offer (table, best, ORDERLY_ROLE_NAME,
         most > 0 && (lacks (table, ORDERLY_ROLE_PARENT) || is_mostly (&samples[best], (int)most)));
}

/* A column of parents repeats, with gaps, the values of a column of names or ids. */
static void
guess_parent (OrderlyColumns *table, const Sample *samples, guint n_samples)
{
  for (guint key = 0; key < n_samples; key++)
    for (guint i = 0; i < n_samples && lacks (table, ORDERLY_ROLE_PARENT); i++)
      {
        gboolean is_key = table->columns[key].role == ORDERLY_ROLE_NAME
                          || ((int)g_hash_table_size (samples[key].values) == samples[key].n_values
                              && samples[i].n_values < samples[key].n_values);

        offer (table, i, ORDERLY_ROLE_PARENT,
               i != key && is_key
                   && 2 * count_shared (&samples[i], &samples[key])
                          > (int)g_hash_table_size (samples[i].values));
        offer (table, key, ORDERLY_ROLE_ID, !lacks (table, ORDERLY_ROLE_PARENT));
      }
}

static void
guess_by_values (OrderlyColumns *table)
{
  guint n_samples = table->n_columns;
  Sample samples[SAMPLE_COLUMNS];
  gboolean has_header = table->header_row >= 0;

  if (n_samples > SAMPLE_COLUMNS)
    n_samples = SAMPLE_COLUMNS;

  for (guint i = 0; i < n_samples; i++)
    {
      samples[i] = take_sample (table, (int)i);
      offer (table, i, ORDERLY_ROLE_ECHELON,
             !has_header && samples[i].n_values > 1
                 && 10 * samples[i].n_echelons > 8 * samples[i].n_values);
      offer (table, i, ORDERLY_ROLE_SIDE,
             !has_header && is_mostly (&samples[i], samples[i].n_sides));
    }
  guess_name (table, samples, n_samples);
  guess_parent (table, samples, n_samples);
  for (guint i = 0; i < n_samples; i++)
    {
      const Sample *sample = &samples[i];

      offer (table, i, ORDERLY_ROLE_TYPE, !has_header && is_mostly (sample, sample->n_types));
      offer (table, i, ORDERLY_ROLE_COUNT,
             !has_header && !lacks (table, ORDERLY_ROLE_TYPE) && sample->n_values > 0
                 && sample->n_counts == sample->n_values);
      clear_sample (&samples[i]);
    }
}

/* In an export, a header such as “class” is an attribute and never a word for something else. */
static void
keep_plain_roles (OrderlyColumns *table)
{
  for (guint i = 0; i < table->n_columns; i++)
    {
      OrderlyTableColumn *column = &table->columns[i];

      if (column->role != ORDERLY_ROLE_KIND
          && (column->role >= ORDERLY_ROLE_LEVEL
              || g_ascii_strcasecmp (column->header, orderly_roles[column->role].id) != 0))
        column->role = ORDERLY_ROLE_ATTRIBUTE;
    }
}

static char *
spell_column (guint column)
{
  GString *letters = g_string_new (NULL);

  for (guint rest = column + 1; rest > 0; rest = (rest - 1) / 26)
    g_string_prepend_c (letters, (char)('A' + (rest - 1) % 26));
  return g_string_free (letters, FALSE);
}

static void
read_header (OrderlyColumns *table, int header_row)
{
  const OrderlyGrid *grid = table->grid;

  table->header_row = header_row;
  for (guint i = 0; i < table->n_columns; i++)
    {
      const char *text = header_row >= 0 ? orderly_row_get (&grid->rows[header_row], (int)i) : NULL;
      g_autofree char *letters = text == NULL ? spell_column (i) : NULL;

      g_free (table->columns[i].header);
      table->columns[i] = (OrderlyTableColumn){
        text != NULL ? orderly_text_squeeze (text) : g_strdup_printf (_ ("Column %s"), letters),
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

  guess_by_headers (table);
  if (orderly_columns_get_rules (table) != NULL)
    keep_plain_roles (table);
  if (lacks_names (table) && lacks (table, ORDERLY_ROLE_ID))
    guess_by_values (table);
}

/* Takes @grid. */
OrderlyColumns *
orderly_columns_new (OrderlyGrid *grid, const char *name)
{
  OrderlyColumns *table = g_new (OrderlyColumns, 1);
  int rating = 0;

  *table = (OrderlyColumns){ grid, g_strdup (name), -1, grid->n_columns,
                             g_new0 (OrderlyTableColumn, grid->n_columns) };
  read_header (table, orderly_headers_find_row (grid, &rating));
  return table;
}

void
orderly_columns_free (OrderlyColumns *table)
{
  for (guint i = 0; i < table->n_columns; i++)
    g_free (table->columns[i].header);
  g_free (table->columns);
  g_free (table->name);
  orderly_grid_free (table->grid);
  g_free (table);
}

static gboolean
is_spelt (const char *text, const char *folded)
{
  g_autofree char *own = orderly_text_fold (text);

  return g_str_equal (own, folded);
}

/* By its header, its letter or its number; or -1. In a table whose header was not known for one,
 * finding @header in a row makes that row the header. */
int
orderly_columns_find_header (OrderlyColumns *table, const char *header)
{
  const OrderlyGrid *grid = table->grid;
  g_autofree char *folded = orderly_text_fold (header);
  int number = 0;

  for (guint i = 0; i < table->n_columns; i++)
    if (is_spelt (table->columns[i].header, folded))
      return (int)i;
  if (orderly_text_parse_number (header, 1, (int)table->n_columns, &number, NULL))
    return number - 1;
  for (guint i = 0; i < MIN (table->n_columns, 26); i++)
    if (header[0] == (char)('A' + i) && header[1] == '\0')
      return (int)i;

  for (guint row = 0; table->header_row < 0 && row < MIN (grid->n_rows, ORDERLY_MOST_TITLE_ROWS);
       row++)
    for (guint i = 0; i < grid->rows[row].n_cells; i++)
      if (is_spelt (grid->rows[row].cells[i].text, folded))
        {
          read_header (table, (int)row);
          return grid->rows[row].cells[i].column;
        }
  return -1;
}

/* The id of the rules that it was exported from, or NULL. */
const char *
orderly_columns_get_rules (const OrderlyColumns *table)
{
  for (guint i = 0; i < table->n_columns; i++)
    if (g_ascii_strcasecmp (table->columns[i].header, "rules") == 0
        && !lacks (table, ORDERLY_ROLE_KIND))
      return table->columns[i].example;
  return NULL;
}

/* The name of the attribute that a column sets under @rules, or NULL. */
const char *
orderly_columns_get_attribute (const OrderlyColumns *table, guint index, const OrderlyRules *rules)
{
  const OrderlyTableColumn *column = &table->columns[index];

  if (column->role != ORDERLY_ROLE_ATTRIBUTE || column->attribute != NULL)
    return column->attribute;

  /* Where rows say what they are, they may be sides, nets and the like. */
  for (const OrderlyTable *const *each = rules->tables;
       *each != NULL && !lacks (table, ORDERLY_ROLE_KIND); each++)
    {
      const OrderlyField *field = orderly_table_find_field (*each, column->header);

      if (field != NULL && orderly_rules_has_attribute (rules, field))
        return field->name;
    }
  return column->example != NULL ? orderly_headers_name_attribute (rules, column->header) : NULL;
}
