#include "orderly-import.h"

#include "orderly-assembly.h"
#include "orderly-column-guess.h"
#include "orderly-decode.h"
#include "orderly-details.h"
#include "orderly-error.h"
#include "orderly-import-account.h"
#include "orderly-input.h"
#include "orderly-registry.h"
#include "orderly-source.h"
#include "orderly-table-reader.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

struct OrderlyImport
{
  GPtrArray *sources;
  GPtrArray *tables; /* the sources own them */
  GArray *corrections;
  const char *encoding; /* interned, or NULL */
  gboolean is_joining;
};

OrderlyImport *
orderly_import_new (void)
{
  OrderlyImport *import = g_new0 (OrderlyImport, 1);

  import->sources = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_source_free);
  import->tables = g_ptr_array_new ();
  import->corrections = g_array_new (FALSE, FALSE, sizeof (OrderlyCorrection));
  return import;
}

void
orderly_import_free (OrderlyImport *import)
{
  g_array_unref (import->corrections);
  g_ptr_array_unref (import->tables);
  g_ptr_array_unref (import->sources);
  g_free (import);
}

void
orderly_import_set_joining (OrderlyImport *import, gboolean is_joining)
{
  import->is_joining = is_joining;
}

void
orderly_import_set_encoding (OrderlyImport *import, const char *encoding)
{
  import->encoding = g_intern_string (encoding);
}

/* The readers find @cancellable through orderly_draft_may_go_on(). */
static void
start_work (GCancellable *cancellable)
{
  if (cancellable != NULL)
    g_cancellable_push_current (cancellable);
}

/* Takes @cause, which is NULL if the work went well. Whatever came of cancelled work is void. */
static gboolean
finish_work (GCancellable *cancellable, GError *cause, GError **error)
{
  if (cancellable != NULL)
    g_cancellable_pop_current (cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    g_clear_error (&cause);
  else if (cause != NULL)
    g_propagate_error (error, cause);
  else
    return TRUE;
  return FALSE;
}

static OrderlySource *
read_source (GBytes *bytes, const char *name, const char *encoding, GCancellable *cancellable,
             GError **error)
{
  g_autoptr (OrderlySource) source = NULL;
  g_autoptr (GError) cause = NULL;

  start_work (cancellable);
  source = orderly_source_read (bytes, name, encoding, orderly_registry_find, &cause);
  return finish_work (cancellable, g_steal_pointer (&cause), error) ? g_steal_pointer (&source)
                                                                    : NULL;
}

gboolean
orderly_import_add_bytes (OrderlyImport *import, GBytes *bytes, const char *name,
                          GCancellable *cancellable, GError **error)
{
  OrderlySource *source = read_source (bytes, name, import->encoding, cancellable, error);

  if (source == NULL)
    return FALSE;
  g_ptr_array_extend (import->tables, source->tables, NULL, NULL);
  g_ptr_array_add (import->sources, source);
  return TRUE;
}

gboolean
orderly_import_add_file (OrderlyImport *import, const char *path, GCancellable *cancellable,
                         GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GBytes) bytes = orderly_input_read (path, error);

  return bytes != NULL && orderly_import_add_bytes (import, bytes, name, cancellable, error);
}

static const OrderlySource *
get_source (const OrderlyImport *import, guint source)
{
  g_assert (source < import->sources->len);
  return import->sources->pdata[source];
}

static OrderlyColumns *
get_table (const OrderlyImport *import, guint table)
{
  g_assert (table < import->tables->len);
  return import->tables->pdata[table];
}

static const OrderlyTableColumn *
get_column (const OrderlyImport *import, guint table, guint column)
{
  g_assert (column < get_table (import, table)->n_columns);
  return &get_table (import, table)->columns[column];
}

static void
correct_role (OrderlyColumns *table, guint column, OrderlyRole role)
{
  orderly_columns_set_role (table, column, role);
  table->columns[column].is_corrected = TRUE;
}

guint
orderly_import_count_sources (const OrderlyImport *import)
{
  return import->sources->len;
}

const char *
orderly_import_get_source_name (const OrderlyImport *import, guint source)
{
  return get_source (import, source)->draft->name;
}

const char *
orderly_import_get_format (const OrderlyImport *import, guint source)
{
  return get_source (import, source)->format;
}

const char *
orderly_import_get_text (const OrderlyImport *import, guint source)
{
  return get_source (import, source)->text;
}

const char *
orderly_import_get_encoding (const OrderlyImport *import, guint source)
{
  return get_source (import, source)->encoding;
}

/* Those above the lines that differ stay, and those below move with their lines. */
static void
keep_corrections (GArray *corrections, guint index, const OrderlySource *old,
                  const OrderlySource *source)
{
  g_auto (GStrv) before = g_strsplit (old->text != NULL ? old->text : "", "\n", -1);
  g_auto (GStrv) after = g_strsplit (source->text != NULL ? source->text : "", "\n", -1);
  int last = (int)g_strv_length (before);
  int shift = (int)g_strv_length (after) - last;
  int first = 0;

  while (first < last + MIN (shift, 0) && g_str_equal (before[first], after[first]))
    first++;
  while (last + MIN (shift, 0) > first && g_str_equal (before[last - 1], after[last + shift - 1]))
    last--;
  for (guint i = corrections->len; i-- > 0;)
    {
      OrderlyLinePlace *place = &g_array_index (corrections, OrderlyCorrection, i).place;

      if (place->source == index && place->number > last)
        place->number += shift;
      else if (place->source == index && place->number > first && old->bytes != source->bytes)
        g_array_remove_index (corrections, i);
    }
}

static void
keep_roles (const OrderlyColumns *old, OrderlyColumns *table)
{
  for (guint i = 0; i < MIN (old->n_columns, table->n_columns); i++)
    if (old->columns[i].is_corrected
        && g_str_equal (old->columns[i].header, table->columns[i].header))
      correct_role (table, i, old->columns[i].role);
}

gboolean
orderly_import_read_again (OrderlyImport *import, guint index, const char *text,
                           const char *encoding, GCancellable *cancellable, GError **error)
{
  const OrderlySource *old = get_source (import, index);
  g_autoptr (GBytes) bytes =
      text != NULL ? g_bytes_new (text, strlen (text)) : g_bytes_ref (old->bytes);
  OrderlySource *source = read_source (bytes, old->draft->name, encoding, cancellable, error);

  if (source == NULL)
    return FALSE;
  keep_corrections (import->corrections, index, old, source);
  for (guint i = 0; i < MIN (old->tables->len, source->tables->len); i++)
    keep_roles (old->tables->pdata[i], source->tables->pdata[i]);
  g_ptr_array_remove_index (import->sources, index);
  g_ptr_array_insert (import->sources, (int)index, source);

  g_ptr_array_set_size (import->tables, 0);
  for (guint i = 0; i < import->sources->len; i++)
    g_ptr_array_extend (import->tables, get_source (import, i)->tables, NULL, NULL);
  return TRUE;
}

void
orderly_import_correct (OrderlyImport *import, const OrderlyCorrection *correction)
{
  g_array_append_vals (import->corrections, correction, 1);
}

const OrderlyChoice *
orderly_import_list_types (const OrderlyRules *rules)
{
  const OrderlyTable *kind = orderly_rules_has (rules, ORDERLY_HAS_ELEMENTS)
                                 ? &orderly_element_table
                                 : &orderly_unit_table;

  for (const OrderlyTable *const *table = rules->tables; *table != NULL; table++)
    if (orderly_table_is_a (*table, kind)
        && orderly_details_find_type_field (rules, *table) != NULL)
      return orderly_details_find_type_field (rules, *table)->choices;
  return NULL;
}

const OrderlyRules *
orderly_import_get_rules (const OrderlyImport *import)
{
  const char *id = NULL;

  for (guint i = 0; id == NULL && i < import->sources->len; i++)
    id = get_source (import, i)->draft->rules;
  for (guint i = 0; id == NULL && i < import->tables->len; i++)
    id = get_table (import, i)->rules;
  return id != NULL ? orderly_registry_find (id, NULL) : NULL;
}

guint
orderly_import_count_tables (const OrderlyImport *import)
{
  return import->tables->len;
}

const char *
orderly_import_get_table_name (const OrderlyImport *import, guint table)
{
  return get_table (import, table)->name;
}

guint
orderly_import_count_columns (const OrderlyImport *import, guint table)
{
  return get_table (import, table)->n_columns;
}

const char *
orderly_import_get_header (const OrderlyImport *import, guint table, guint column)
{
  return get_column (import, table, column)->header;
}

const char *
orderly_import_get_example (const OrderlyImport *import, guint table, guint column)
{
  const char *example = get_column (import, table, column)->example;

  return example != NULL ? example : "";
}

/* A column that would be an attribute, but is none under @rules, is given as ignored. */
OrderlyRole
orderly_import_get_role (const OrderlyImport *import, guint table, guint column,
                         const OrderlyRules *rules)
{
  OrderlyRole role = get_column (import, table, column)->role;

  return role == ORDERLY_ROLE_ATTRIBUTE
                 && orderly_columns_get_attribute (get_table (import, table), column, rules) == NULL
             ? ORDERLY_ROLE_IGNORED
             : role;
}

void
orderly_import_set_role (OrderlyImport *import, guint table, guint column, OrderlyRole role)
{
  g_assert (column < get_table (import, table)->n_columns);
  correct_role (get_table (import, table), column, role);
}

static gboolean
reject_header (const OrderlyImport *import, const char *header, GError **error)
{
  g_autoptr (GString) known = g_string_new (NULL);

  if (import->tables->len == 0)
    return orderly_reject (
        error, _ ("No column is called “%s”, since nothing here was read as a table"), header);
  for (guint i = 0; i < MIN (get_table (import, 0)->n_columns, 50); i++)
    orderly_text_append (known, ", ", get_column (import, 0, i)->header);
  return orderly_reject (error, _ ("No column is called “%s”. The columns are: %s"), header,
                         known->str);
}

gboolean
orderly_import_assign_column (OrderlyImport *import, const OrderlyRules *rules, const char *role,
                              const char *header, GError **error)
{
  int choice = orderly_choice_find (orderly_roles, role);
  const OrderlyField *attribute =
      choice < 0 ? orderly_headers_find_any_attribute (rules, role) : NULL;
  gboolean is_found = FALSE;

  if (choice < 0 && attribute == NULL)
    {
      orderly_choice_parse (orderly_roles, role, &choice, error);
      g_prefix_error (error, "%s ",
                      _ ("A column's role is an attribute of the rules, or one of a few words."));
      return FALSE;
    }

  for (guint i = 0; i < import->tables->len; i++)
    {
      OrderlyColumns *table = get_table (import, i);
      int column = orderly_columns_find_header (table, header);

      if (column < 0)
        continue;
      correct_role (table, (guint)column,
                    choice >= 0 ? (OrderlyRole)choice : ORDERLY_ROLE_ATTRIBUTE);
      table->columns[column].attribute = attribute != NULL ? attribute->name : NULL;
      is_found = TRUE;
    }
  return is_found || reject_header (import, header, error);
}

/* The file's name without its folder or suffix, or NULL. */
static char *
get_stem (const OrderlySource *source)
{
  g_autofree char *base = g_path_get_basename (source->draft->name);
  const char *dot = strrchr (base, '.');
  g_autofree char *clean = orderly_decode_clean (base, dot != NULL ? dot - base : -1);

  return *clean != '\0' ? orderly_text_squeeze (clean) : NULL;
}

static char *
make_title (const OrderlyImport *import)
{
  g_autoptr (GString) title = g_string_new (NULL);

  for (guint i = 0; i < MIN (import->sources->len, 2); i++)
    {
      const OrderlySource *source = get_source (import, i);
      g_autofree char *own =
          source->draft->title != NULL ? g_strdup (source->draft->title) : get_stem (source);

      if (own != NULL)
        orderly_text_append (title, " – ", own);
    }
  return title->len > 0 ? g_strdup (title->str) : NULL;
}

static gboolean
has_forces (const OrderlyDraft *draft)
{
  ORDERLY_FOR_EACH_ENTRY (side, &draft->root)
    if (side->first_child != NULL)
      return TRUE;
  return draft->rules != NULL;
}

/* The drafts of an import, and those that they were corrected from. */
typedef struct
{
  GPtrArray *drafts;
  GArray *places;
  GPtrArray *originals;
  const GArray *corrections;
} Drafts;

/* Each of several sheets that name no side is a side, called after the sheet. */
static void
add_draft (const Drafts *all, const OrderlySource *source, const OrderlyDraft *original,
           OrderlyLinePlace *place)
{
  OrderlyDraft *draft = orderly_account_correct (original, all->corrections, *place);
  OrderlyEntry *side = draft->root.first_child;

  if (source->grids->len > 1 && draft->grid != NULL && side != NULL && side->name == NULL)
    {
      side->name = orderly_draft_keep (draft, draft->grid->name);
      orderly_draft_doubt (draft, _ ("These sheets name no side, so each was taken as one"), 0,
                           side->name);
    }
  g_ptr_array_add (all->drafts, draft);
  g_array_append_vals (all->places, place, 1);
  place->sheet++;
}

static gboolean
add_drafts (const Drafts *all, const OrderlySource *source, OrderlyLinePlace place,
            const OrderlyRules *rules, GError **error)
{
  guint first = all->drafts->len;

  add_draft (all, source, source->draft, &place);
  for (guint i = 0; i < source->lists->len; i++)
    add_draft (all, source, source->lists->pdata[i], &place);
  for (guint i = 0; i < source->tables->len; i++)
    {
      OrderlyDraft *draft = orderly_table_read (source->tables->pdata[i], rules, error);

      if (draft == NULL)
        return FALSE;
      g_ptr_array_add (all->originals, draft);
      add_draft (all, source, draft, &place);
    }

  for (guint i = first; i < all->drafts->len; i++)
    if (has_forces (all->drafts->pdata[i]))
      return TRUE;
  return orderly_reject (
             error, source->tables->len > 0 ? _ (
                        "No units were found: no row has a name. Say which column holds the names")
                                            : _ ("No units were found"))
         || orderly_draft_locate (source->draft, 0, error);
}

static OrderlyGame *
build (const OrderlyImport *import, const OrderlyRules *rules, GStrv *notes, GPtrArray **lines,
       GError **error)
{
  g_autoptr (GPtrArray) originals =
      g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_draft_free);
  g_autoptr (GPtrArray) drafts =
      g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_draft_free);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (OrderlyLinePlace));
  g_autoptr (OrderlyImportNotes) all_notes = orderly_import_notes_new ();
  g_autofree char *title = make_title (import);
  Drafts all = { drafts, places, originals, import->corrections };
  gboolean is_read = TRUE;
  OrderlyGame *game = NULL;

  for (guint i = 0; is_read && i < import->sources->len; i++)
    is_read = add_drafts (&all, get_source (import, i), (OrderlyLinePlace){ i }, rules, error);
  if (is_read)
    game = orderly_assemble (drafts, rules, title, import->is_joining, all_notes, error);
  for (guint i = 0; game != NULL && i < drafts->len; i++)
    orderly_draft_report (drafts->pdata[i], all_notes);
  *notes = orderly_import_notes_list (all_notes);
  if (lines != NULL)
    *lines = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_account_free_line);
  for (guint i = 0; lines != NULL && i < drafts->len; i++)
    orderly_account_list (drafts->pdata[i], game != NULL ? rules : NULL,
                          g_array_index (places, OrderlyLinePlace, i), *lines);
  return game;
}

OrderlyGame *
orderly_import_preview (const OrderlyImport *import, const OrderlyRules *rules, GStrv *notes,
                        GPtrArray **lines, GCancellable *cancellable, GError **error)
{
  g_autoptr (OrderlyGame) game = NULL;
  g_autoptr (GError) cause = NULL;
  g_auto (GStrv) own_notes = NULL;

  start_work (cancellable);
  game = build (import, rules, &own_notes, lines, &cause);
  if (!finish_work (cancellable, g_steal_pointer (&cause), error))
    return NULL;
  if (notes != NULL)
    *notes = g_steal_pointer (&own_notes);
  return g_steal_pointer (&game);
}

OrderlyGame *
orderly_import_build (const OrderlyImport *import, const OrderlyRules *rules, GStrv *notes,
                      GCancellable *cancellable, GError **error)
{
  return orderly_import_preview (import, rules, notes, NULL, cancellable, error);
}
