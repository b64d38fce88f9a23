#include "orderly-guess.h"

#include "orderly-depths.h"
#include "orderly-wording.h"

#define SAMPLE_ROWS 200
#define SAMPLE_COLUMNS 32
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
  GHashTable *values; /* each once, simplified */
} Sample;

static void
clear_sample (Sample *sample)
{
  g_clear_pointer (&sample->values, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Sample, clear_sample)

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
      sample.n_flags += orderly_wording_is_flag (text);
      g_hash_table_add (sample.values, simple);
    }
  return sample;
}

static gboolean
is_mostly (const Sample *sample, int count)
{
  return 2 * count > sample->n_values;
}

static gboolean
repeats (const Sample *sample)
{
  return sample->n_values > 0 && (int)g_hash_table_size (sample->values) < sample->n_values;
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

static gboolean
is_called (const OrderlyTableColumn *column, const char *words)
{
  g_autofree char *simple = orderly_lexicon_simplify (column->header);

  return orderly_lexicon_is_among (words, simple);
}

static gboolean
has_header_for (const OrderlyColumns *table, OrderlyRole role)
{
  for (guint i = 0; i < table->n_columns; i++)
    if (table->columns[i].guess.role == role && !table->columns[i].guess.is_nation)
      return TRUE;
  return FALSE;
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
    return is_called (column, "level depth ebene niveau")
                   && orderly_depths_are_in (table, (int)index)
               ? role
               : ORDERLY_ROLE_ATTRIBUTE;
  if (role == ORDERLY_ROLE_LEVEL && is_called (column, "command")
      && (is_mostly (&sample, sample.n_numbers + sample.n_flags) || !repeats (&sample)))
    return ORDERLY_ROLE_ATTRIBUTE;
  if (role == ORDERLY_ROLE_ARMY && sample.n_values > 0 && sample.n_sides == sample.n_values
      && !has_header_for (table, ORDERLY_ROLE_SIDE))
    return ORDERLY_ROLE_SIDE;
  if (role == ORDERLY_ROLE_COUNT && !is_plain && !is_mostly (&sample, sample.n_numbers))
    return ORDERLY_ROLE_ATTRIBUTE;
  /* A “number” may be that of the men, or that of the row. */
  if (role == ORDERLY_ROLE_COUNT && is_called (column, "number num nb amount")
      && (!is_mostly (&sample, sample.n_counts)
          || (sample.n_values > FEW_ROWS && !repeats (&sample))))
    return ORDERLY_ROLE_ATTRIBUTE;
  if (column->guess.is_key && (!repeats (&sample) || has_header_for (table, ORDERLY_ROLE_PARENT)))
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

  if (lacks (table, ORDERLY_ROLE_PARENT) && repeats (&sample))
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

static gboolean
ever_match (const OrderlyColumns *table, int column, int other)
{
  for (guint i = (guint)(table->header_row + 1); i < MIN (table->grid->n_rows, SAMPLE_ROWS); i++)
    {
      const char *text = orderly_row_get (&table->grid->rows[i], column);

      if (text != NULL && g_strcmp0 (text, orderly_row_get (&table->grid->rows[i], other)) == 0)
        return TRUE;
    }
  return FALSE;
}

/* Whatever its header, a column in which most rows name another row holds their parents. */
static void
guess_unknown_parent (OrderlyColumns *table, OrderlyRole key_role)
{
  int key = orderly_columns_find (table, key_role);
  g_auto (Sample) keys = take_sample (table, key);

  for (guint i = 0;
       key >= 0 && i < MIN (table->n_columns, SAMPLE_COLUMNS) && lacks (table, ORDERLY_ROLE_PARENT);
       i++)
    {
      g_auto (Sample) sample = take_sample (table, (int)i);

      offer (table, i, ORDERLY_ROLE_PARENT,
             2 * sample.n_values >= keys.n_values && sample.n_numbers == 0
                 && 2 * count_shared (&sample, &keys) > (int)g_hash_table_size (sample.values)
                 && !is_called (&table->columns[i], "supports target opponent")
                 && !ever_match (table, (int)i, key));
    }
}

static int
find_highest_level (const OrderlyColumns *table)
{
  for (int role = ORDERLY_ROLE_ARMY; role < ORDERLY_N_ROLES; role++)
    if (!lacks (table, (OrderlyRole)role))
      return orderly_columns_find (table, (OrderlyRole)role);
  return orderly_columns_find (table, ORDERLY_ROLE_LEVEL);
}

/* Nations are not sides where they serve in one formation. Each side may have a “I Corps”, and the
 * two may stand together, so below an army it takes a second change of nation to show that. */
static gboolean
mixes_nations (const OrderlyColumns *table, int nations, int level)
{
  int n_allowed = table->columns[level].role == ORDERLY_ROLE_ARMY ? 0 : 1;
  int n_changes = 0;

  for (guint i = (guint)(table->header_row + 2); i < table->grid->n_rows && n_changes <= n_allowed;
       i++)
    {
      const OrderlyRow *row = &table->grid->rows[i];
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

/* Rows that repeat in every level column are told apart by something else: the first column of
 * words that every row has and none repeats. */
static void
guess_name_below_levels (OrderlyColumns *table)
{
  int first = -1;

  for (guint i = 0; i < MIN (table->n_columns, SAMPLE_COLUMNS); i++)
    {
      g_auto (Sample) sample = take_sample (table, (int)i);
      guint n_rows = MIN (table->grid->n_rows, SAMPLE_ROWS) - (guint)(table->header_row + 1);

      if (table->columns[i].role >= ORDERLY_ROLE_LEVEL && !repeats (&sample))
        return;
      if (first < 0 && table->columns[i].role == ORDERLY_ROLE_ATTRIBUTE && sample.n_numbers == 0
          && g_hash_table_size (sample.values) == n_rows
          && !is_called (&table->columns[i],
                         "notes note remarks comment comments description player commander"))
        first = (int)i;
    }
  offer (table, (guint)MAX (0, first), ORDERLY_ROLE_NAME, first >= 0);
}

void
orderly_guess_roles (OrderlyColumns *table)
{
  int side = -1;
  int level = -1;

  guess_by_headers (table);
  side = orderly_columns_find (table, ORDERLY_ROLE_SIDE);
  level = find_highest_level (table);
  if (orderly_columns_get_rules (table) != NULL)
    keep_plain_roles (table);
  else if (level < 0)
    {
      guess_unknown_parent (table, ORDERLY_ROLE_ID);
      guess_unknown_parent (table, ORDERLY_ROLE_NAME);
    }
  else if (side >= 0 && table->columns[side].guess.is_nation && mixes_nations (table, side, level))
    table->columns[side].role = ORDERLY_ROLE_ATTRIBUTE;

  if (lacks_names (table) && lacks (table, ORDERLY_ROLE_ID))
    guess_by_values (table);
  else if (level >= 0 && lacks (table, ORDERLY_ROLE_ELEMENT) && lacks (table, ORDERLY_ROLE_PARENT))
    guess_name_below_levels (table);
}

/* Under “Commander” there may be ticks, or the names of generals. */
gboolean
orderly_guess_holds_flags (const OrderlyColumns *table, guint column)
{
  g_auto (Sample) sample = take_sample (table, (int)column);

  return 2 * sample.n_flags >= sample.n_values;
}
