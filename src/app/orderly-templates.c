#include "orderly-templates.h"

#include "orderly-attribute.h"
#include "orderly-counts.h"
#include "orderly-extract.h"
#include "orderly-files.h"
#include "orderly-input.h"
#include "orderly-rules.h"
#include "orderly-scenario-writer.h"
#include "orderly-template-resources.h"
#include "orderly-text.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

#define SUFFIX ".xml"
#define ARMY_SUFFIX "-army"

/* So that the user's ids never meet those of templates that a later Orderly brings. */
#define USERS_PREFIX "my-"

static char *
get_folder (const OrderlyRules *rules)
{
  return g_build_filename (g_get_user_data_dir (), "orderly", "templates", rules->id, NULL);
}

char *
orderly_templates_get_path (const OrderlyRules *rules, const char *id)
{
  g_autofree char *folder = get_folder (rules);

  return g_strconcat (folder, G_DIR_SEPARATOR_S, id, SUFFIX, NULL);
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return g_utf8_collate (*(const char *const *)a, *(const char *const *)b);
}

/* Each is the name of a file, less its ending. */
static GPtrArray *
list_users_ids (const OrderlyRules *rules, GPtrArray *problems)
{
  g_autofree char *folder = get_folder (rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (GDir) dir = g_dir_open (folder, 0, &error);
  GPtrArray *ids = g_ptr_array_new_with_free_func (g_free);
  const char *name = NULL;

  if (problems != NULL && dir == NULL && !g_error_matches (error, G_FILE_ERROR, G_FILE_ERROR_NOENT))
    g_ptr_array_add (problems, g_strdup (error->message));
  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_suffix (name, SUFFIX) && *name != '.' && orderly_text_check (name, NULL))
      g_ptr_array_add (ids, g_strndup (name, strlen (name) - strlen (SUFFIX)));
  g_ptr_array_sort (ids, compare_names);
  return ids;
}

static gboolean
is_users (const OrderlyRules *rules, const char *id)
{
  g_autoptr (GPtrArray) ids = list_users_ids (rules, NULL);

  return g_ptr_array_find_with_equal_func (ids, id, g_str_equal, NULL);
}

/* A file of the user's holds just one template, so that deleting it takes no other. */
static OrderlyGame *
read_users (const OrderlyRules *rules, const char *id, GError **error)
{
  g_autofree char *path = orderly_templates_get_path (rules, id);
  g_autoptr (OrderlyGame) game = orderly_files_read_scenario (path, error);
  int n_tops = 0;

  if (game == NULL)
    return NULL;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    n_tops += unit->parent == NULL;
  if (orderly_game_get_rules (game) == rules && n_tops == 1)
    return g_steal_pointer (&game);

  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
               _ ("A template must be a scenario for %s with one topmost unit"), rules->name);
  orderly_input_name_in_error (error, path);
  return NULL;
}

/* A game for each of the files that are compiled in. */
static GPtrArray *
read_shipped (const OrderlyRules *rules)
{
  GResource *resource = orderly_template_get_resource ();
  g_autofree char *folder = g_strdup_printf ("/org/orderly/templates/%s/", rules->id);
  g_auto (GStrv) names =
      g_resource_enumerate_children (resource, folder, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  GPtrArray *games = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_game_free);

  if (names != NULL)
    qsort (names, g_strv_length (names), sizeof (char *), compare_names);
  for (int i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, names[i], NULL);
      g_autoptr (GBytes) bytes =
          g_resource_lookup_data (resource, path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
      g_autoptr (GError) error = NULL;
      OrderlyGame *game = orderly_files_parse_scenario (bytes, path, &error);

      if (game == NULL)
        g_error ("%s", error->message);
      g_ptr_array_add (games, game);
    }
  return games;
}

static void
free_template (OrderlyTemplate *template)
{
  g_free (template->id);
  g_free (template->name);
  g_free (template->army);
  g_free (template->summary);
  g_free (template);
}

static char *
describe_size (const OrderlyGame *game, const OrderlyThing *top)
{
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (game);
  g_autofree char *units = NULL;
  g_autofree char *elements = NULL;
  int n_units = 0;
  int n_elements = 0;

  orderly_extract_add (extract, top);
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, extract->things)
    {
      n_units += orderly_thing_as_unit (thing) != NULL;
      n_elements += orderly_thing_as_element (thing) != NULL;
    }
  units = orderly_counts_format (ORDERLY_WANT_UNIT, n_units);
  elements = orderly_counts_format (ORDERLY_WANT_ELEMENT, n_elements);
  if (n_elements == 0)
    return g_steal_pointer (&units);
  return n_units == 1 ? g_steal_pointer (&elements) : g_strconcat (units, " · ", elements, NULL);
}

/* @top is a unit, or the side of a whole army. */
static OrderlyTemplate *
new_template (const OrderlyGame *game, const char *id, const OrderlyThing *top, gboolean is_own)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (top);
  OrderlyTemplate *template = g_new (OrderlyTemplate, 1);

  *template = (OrderlyTemplate){
    .id = g_strdup (id),
    .name = g_strdup (top->name),
    .army = g_strdup (unit != NULL ? unit->side->thing.name : _ ("Whole armies")),
    .summary = describe_size (game, top),
    .echelon = unit != NULL ? unit->echelon : ORDERLY_ECHELON_NONE,
    .is_army = unit == NULL,
    .is_users = is_own,
  };
  return template;
}

static gboolean
is_army (const OrderlySide *side)
{
  return g_str_has_suffix (side->thing.id, ARMY_SUFFIX);
}

static gboolean
is_shipped_template (const OrderlyThing *thing)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (unit != NULL)
    return unit->parent == NULL && !is_army (unit->side);
  return orderly_thing_as_side (thing) != NULL && is_army (orderly_thing_as_side (thing));
}

GPtrArray *
orderly_templates_list (const OrderlyRules *rules, GPtrArray *problems)
{
  g_autoptr (GPtrArray) ids = list_users_ids (rules, problems);
  g_autoptr (GPtrArray) shipped = read_shipped (rules);
  GPtrArray *templates = g_ptr_array_new_with_free_func ((GDestroyNotify)free_template);

  for (guint i = 0; i < ids->len; i++)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (OrderlyGame) game = read_users (rules, ids->pdata[i], &error);

      if (game != NULL)
        g_ptr_array_add (
            templates,
            new_template (game, ids->pdata[i], &orderly_forces_get_first_unit (game)->thing, TRUE));
      else if (problems != NULL)
        g_ptr_array_add (problems, g_strdup (error->message));
    }

  for (guint i = 0; i < shipped->len; i++)
    ORDERLY_FOR_EACH (OrderlySide, side, shipped->pdata[i], &orderly_side_table)
      if (is_army (side)
          && !g_ptr_array_find_with_equal_func (ids, side->thing.id, g_str_equal, NULL))
        g_ptr_array_add (templates,
                         new_template (shipped->pdata[i], side->thing.id, &side->thing, FALSE));
  for (guint i = 0; i < shipped->len; i++)
    ORDERLY_FOR_EACH_UNIT (unit, shipped->pdata[i])
      if (is_shipped_template (&unit->thing)
          && !g_ptr_array_find_with_equal_func (ids, unit->thing.id, g_str_equal, NULL))
        g_ptr_array_add (templates,
                         new_template (shipped->pdata[i], unit->thing.id, &unit->thing, FALSE));
  return templates;
}

static void
complain_of_unknown (const OrderlyRules *rules, const char *id, GError **error)
{
  g_autoptr (GPtrArray) templates = orderly_templates_list (rules, NULL);
  g_autoptr (GString) ids = g_string_new (NULL);

  for (guint i = 0; i < templates->len; i++)
    orderly_text_append (ids, ", ", ((const OrderlyTemplate *)templates->pdata[i])->id);
  if (templates->len == 0)
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT, _ ("There are no templates for %s yet"),
                 rules->name);
  else
    g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                 _ ("“%s” is not a template. The templates are: %s"), id, ids->str);
}

OrderlyGame *
orderly_templates_read (const OrderlyRules *rules, const char *id, const OrderlyThing **top,
                        GError **error)
{
  g_autofree char *standard = orderly_names_suggest_id (id, &orderly_unit_table);
  const char *stem = is_users (rules, id) ? id : standard;
  g_autoptr (GPtrArray) shipped = NULL;

  if (is_users (rules, stem))
    {
      OrderlyGame *game = read_users (rules, stem, error);

      *top = game != NULL ? &orderly_forces_get_first_unit (game)->thing : NULL;
      return game;
    }

  shipped = read_shipped (rules);
  for (guint i = 0; i < shipped->len; i++)
    {
      *top = orderly_names_get_id_owner (shipped->pdata[i], &orderly_unit_table, standard);
      if (*top == NULL)
        *top = orderly_names_get_id_owner (shipped->pdata[i], &orderly_side_table, standard);
      if (*top != NULL && is_shipped_template (*top))
        return g_ptr_array_steal_index (shipped, i);
    }
  complain_of_unknown (rules, id, error);
  return NULL;
}

/* Whoever plays the unit today is no part of the template. */
static GBytes *
write_template (const OrderlyGame *game, const OrderlyUnit *original, const char *name,
                GError **error)
{
  g_autoptr (OrderlyGame) copy = orderly_game_copy (game);
  const OrderlyRecord *top =
      orderly_game_get_record (copy, &orderly_unit_table, original->thing.record.key);
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (OrderlyGame) proof = NULL;

  if (!orderly_attribute_assign (copy, top, orderly_table_find_field (top->table, "name"), name,
                                 error))
    return NULL;
  ORDERLY_FOR_EACH_UNIT (unit, copy)
    ORDERLY_SET (copy, unit, player, NULL);

  bytes = orderly_scenario_write (copy, (const OrderlyUnit *)top);
  proof = orderly_files_parse_scenario (bytes, name, error);
  return proof != NULL ? g_steal_pointer (&bytes) : NULL;
}

static gboolean
write_file (const char *path, GBytes *bytes, gboolean replace, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFileOutputStream) claim = NULL;

  /* If this fails, so does what follows, and with the better message. */
  g_file_make_directory_with_parents (folder, NULL, NULL);
  if (!replace && (claim = g_file_create (file, G_FILE_CREATE_NONE, NULL, error)) == NULL)
    return FALSE;
  if (g_file_set_contents (path, g_bytes_get_data (bytes, NULL), (gssize)g_bytes_get_size (bytes),
                           error))
    return TRUE;
  if (claim != NULL)
    g_file_delete (file, NULL, NULL);
  return FALSE;
}

char *
orderly_templates_save (const OrderlyGame *game, const OrderlyUnit *unit, const char *name,
                        gboolean replace, GError **error)
{
  const char *title = name != NULL ? name : unit->thing.name;
  g_autoptr (GBytes) bytes = write_template (game, unit, title, error);
  g_autoptr (GError) failure = NULL;
  g_autofree char *safe = NULL;
  g_autofree char *stem = NULL;
  g_autofree char *id = NULL;
  g_autofree char *path = NULL;

  if (bytes == NULL)
    return NULL;

  safe = orderly_files_make_safe_name (title);
  stem = orderly_names_suggest_id (safe, &orderly_unit_table);
  id = g_strconcat (USERS_PREFIX, stem, NULL);
  path = orderly_templates_get_path (orderly_game_get_rules (game), id);
  if (write_file (path, bytes, replace, &failure))
    return g_steal_pointer (&id);

  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
                 _ ("You already have a template called “%s”"), title);
  else
    g_propagate_error (error, g_steal_pointer (&failure));
  return NULL;
}

gboolean
orderly_templates_delete (const OrderlyRules *rules, const char *id, GError **error)
{
  g_autofree char *path = orderly_templates_get_path (rules, id);
  g_autoptr (GFile) file = g_file_new_for_path (path);

  if (!is_users (rules, id))
    return orderly_reject (error, _ ("“%s” is not one of your own templates"), id);
  return g_file_delete (file, NULL, error);
}
