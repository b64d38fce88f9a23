#include "orderly-import-builder.h"

#include "orderly-edit.h"
#include "orderly-import-hooks.h"
#include "orderly-lexicon.h"
#include "orderly-pattern.h"
#include "orderly-scenario.h"
#include "orderly-wording.h"

#include <glib/gi18n.h>

/* Where things are being put. */
typedef struct
{
  const OrderlyThing *parent; /* a unit or a side; NULL for the scenario */
  const char *name;           /* of the nearest entry above, whether or not it was made */
  int n_unnamed;              /* the elements so far that are named after it */
  const OrderlyEntry *leader; /* if that entry hands details down, the element that leads */
} Place;

static void add_entry (const OrderlyImportBuilder *builder, OrderlyEntry *entry, Place *place);

static gboolean
has (const OrderlyImportBuilder *builder, OrderlyFeatures features)
{
  return orderly_rules_has (builder->rules, features);
}

static const OrderlyImportHooks *
get_import_hooks (const OrderlyImportBuilder *builder)
{
  static const OrderlyImportHooks none;

  return builder->rules->import_hooks != NULL && !builder->is_exact ? builder->rules->import_hooks
                                                                    : &none;
}

/* One that cannot be had is left for orderly_edit_give_ids(). @id may be NULL. */
void
orderly_import_builder_give_id (const OrderlyImportBuilder *builder, const OrderlyThing *thing,
                                const char *id, int line)
{
  if (id == NULL)
    return;
  if (orderly_names_check_id (id, NULL)
      && g_hash_table_add (
          builder->ids,
          g_strconcat (orderly_thing_is_in_forces (thing) ? "" : thing->record.table->name, " ", id,
                       NULL)))
    ORDERLY_SET (builder->game, thing, id, id);
  else
    orderly_draft_note (builder->draft,
                        _ ("These ids are taken or have spaces, so others were made"), line, id);
}

static OrderlyRecruit
describe (const OrderlyEntry *entry, const char *name)
{
  OrderlyMeaning by_type = orderly_lexicon_read (entry->type);
  OrderlyMeaning by_name = orderly_lexicon_read (name);
  OrderlyRecruit recruit = { name,
                             entry->type,
                             entry->arm,
                             entry->echelon,
                             entry->is_leader || by_type.is_leader,
                             TRUE,
                             .equipment = by_type.equipment };

  if (recruit.arm == ORDERLY_ARM_NONE)
    recruit.arm = by_type.arm != ORDERLY_ARM_NONE ? by_type.arm : by_name.arm;
  /* Under the type “Artillery”, the name may still say that they are howitzers. */
  if (by_name.equipment != NULL && by_name.equipment->arm == recruit.arm
      && (recruit.equipment == NULL || by_name.equipment < recruit.equipment))
    recruit.equipment = by_name.equipment;
  if (recruit.equipment != NULL && recruit.equipment->arm != recruit.arm)
    recruit.equipment = NULL;
  if (entry->type == NULL || by_type.arm == ORDERLY_ARM_NONE)
    recruit.is_leader |=
        by_name.is_leader
        && (entry->kind != ORDERLY_ENTRY_UNIT || by_name.size == ORDERLY_SIZE_UNKNOWN);
  if (recruit.echelon == ORDERLY_ECHELON_NONE && entry->kind == ORDERLY_ENTRY_UNIT)
    recruit.echelon = by_type.echelon != ORDERLY_ECHELON_NONE ? by_type.echelon : by_name.echelon;

  ORDERLY_FOR_EACH_ENTRY (child, entry)
    if (child->kind == ORDERLY_ENTRY_MODEL)
      {
        recruit.figures += child->copies;
        recruit.is_leader |= child->is_leader && child->copies == 1 && child == entry->first_child;
      }
    else
      recruit.is_leaf = FALSE;
  return recruit;
}

static OrderlyWant
choose (const OrderlyImportBuilder *builder, const OrderlyEntry *entry,
        const OrderlyRecruit *recruit)
{
  const OrderlyImportHooks *import_hooks = get_import_hooks (builder);
  gboolean has_elements = has (builder, ORDERLY_HAS_ELEMENTS);
  OrderlyWant want =
      entry->kind != ORDERLY_ENTRY_UNIT && has_elements ? ORDERLY_WANT_ELEMENT : ORDERLY_WANT_UNIT;

  if (want == ORDERLY_WANT_UNIT && !has (builder, ORDERLY_HAS_SUBUNITS) && !builder->is_exact
      && recruit->figures == 0 && entry->type == NULL && entry->troops <= 0
      && entry->details == NULL)
    ORDERLY_FOR_EACH_ENTRY (child, entry)
      if (child->kind == ORDERLY_ENTRY_UNIT || !has_elements)
        want = 0;

  if (import_hooks->choose != NULL)
    want = import_hooks->choose (recruit, want);
  return want == ORDERLY_WANT_ELEMENT && !has_elements ? ORDERLY_WANT_UNIT : want;
}

static void
set_echelon (const OrderlyImportBuilder *builder, const OrderlyUnit *unit,
             const OrderlyEntry *entry, OrderlyEchelon echelon)
{
  int echelons = builder->rules->echelons;

  if (builder->is_exact)
    echelon = entry->echelon;
  if (echelon == ORDERLY_ECHELON_CAVALRY_CORPS && !(echelons & 1 << echelon))
    echelon = ORDERLY_ECHELON_CORPS;
  if (echelon == ORDERLY_ECHELON_NONE || echelons == 0)
    return;

  if (echelons & 1 << echelon)
    ORDERLY_SET (builder->game, unit, echelon, echelon);
  else
    orderly_draft_note (builder->draft, _ ("The rules lack these echelons"), 0,
                        orderly_choice_get_label (orderly_echelons, echelon));
}

static const OrderlyThing *
make (const OrderlyImportBuilder *builder, OrderlyWant want, const OrderlyThing *parent,
      const OrderlyEntry *entry, const OrderlyRecruit *recruit)
{
  const OrderlyImportHooks *import_hooks = get_import_hooks (builder);
  const OrderlyThing *thing = NULL;

  if (want == ORDERLY_WANT_UNIT && !has (builder, ORDERLY_HAS_SUBUNITS))
    parent = &orderly_thing_get_side (parent)->thing;
  thing = orderly_edit_insert (
      builder->game, want == ORDERLY_WANT_UNIT ? &orderly_unit_table : &orderly_element_table,
      parent, recruit->name);
  if (want == ORDERLY_WANT_UNIT)
    set_echelon (builder, orderly_thing_as_unit (thing), entry, recruit->echelon);
  if (import_hooks->set_defaults != NULL)
    import_hooks->set_defaults (builder->game, thing, recruit);
  return thing;
}

static char *
name_troops (Place *place, gboolean is_headquarters)
{
  if (is_headquarters && place->n_unnamed == 0)
    return g_strdup_printf (_ ("%s HQ"), place->name);
  return g_strdup_printf ("%s %d", place->name, ++place->n_unnamed);
}

static int
count_troops (const OrderlyImportBuilder *builder, const OrderlyEntry *entry)
{
  if (entry->kind != ORDERLY_ENTRY_UNIT || entry->troops != ORDERLY_UNSAID)
    return MAX (0, entry->troops);
  if (builder->is_exact)
    return 0;
  return orderly_details_speak_of_troops (builder, entry)
         || (entry->type != NULL
             && (entry->first_child == NULL || entry->first_child->kind == ORDERLY_ENTRY_UNIT
                 || entry->first_child->name == NULL));
}

/* Of a unit that lists its elements and stands for no more: its HQ, or else the first. Otherwise
 * NULL. */
static const OrderlyEntry *
find_listed_leader (const OrderlyEntry *entry)
{
  const OrderlyEntry *first = NULL;

  if (entry->troops != ORDERLY_UNSAID || entry->type != NULL)
    return NULL;

  ORDERLY_FOR_EACH_ENTRY (child, entry)
    {
      if (child->kind != ORDERLY_ENTRY_ELEMENT || child->name == NULL || child->copies == 0)
        continue;
      if (describe (child, child->name).is_leader)
        return child;
      if (first == NULL)
        first = child;
    }
  return first;
}

/* The elements that a unit's row stands for. A lone one in a unit that has others under it is its
 * headquarters. */
static void
add_troops (const OrderlyImportBuilder *builder, OrderlyEntry *entry, OrderlyRecruit recruit,
            int count, Place *place)
{
  gboolean are_units = !has (builder, ORDERLY_HAS_ELEMENTS);

  recruit.is_leader = count == 1
                      && (recruit.is_leader
                          || (!recruit.is_leaf && entry->first_child->kind == ORDERLY_ENTRY_UNIT));
  recruit.is_leaf = TRUE;
  recruit.echelon = ORDERLY_ECHELON_NONE;
  for (int i = 0; i < count; i++)
    {
      g_autofree char *name = name_troops (place, recruit.is_leader);
      const OrderlyThing *thing = NULL;

      recruit.name = name;
      thing = make (builder, are_units ? ORDERLY_WANT_UNIT : ORDERLY_WANT_ELEMENT, place->parent,
                    entry, &recruit);
      orderly_details_promise (builder, &thing->record, entry,
                               are_units ? ORDERLY_SHARE_ALL
                               : i == 0  ? ORDERLY_SHARE_FIRST
                                         : ORDERLY_SHARE_OTHERS);
    }
}

/* Models count only as figures, unless they are in a unit under rules that have elements. */
static void
add_children (const OrderlyImportBuilder *builder, const OrderlyEntry *entry, Place *place,
              gboolean with_models)
{
  ORDERLY_FOR_EACH_ENTRY (child, entry)
    if (child->kind != ORDERLY_ENTRY_MODEL || with_models)
      add_entry (builder, child, place);
    else if (child != entry->first_child || child->next_sibling != NULL)
      orderly_draft_note (builder->draft, _ ("Counted among the figures of a mixed unit"), 0,
                          child->name);
}

/* Fills in @thing, which has just been made of @entry, and makes all that is under it. */
static void
fill_copy (const OrderlyImportBuilder *builder, OrderlyEntry *entry, const OrderlyThing *thing,
           const OrderlyRecruit *recruit, OrderlyShare share)
{
  gboolean is_unit = orderly_thing_as_unit (thing) != NULL;
  gboolean has_elements = has (builder, ORDERLY_HAS_ELEMENTS);
  int n_troops = is_unit ? count_troops (builder, entry) : 0;
  Place inside = { is_unit ? thing : orderly_thing_get_parent (thing), recruit->name };

  if (!has_elements && (n_troops == 1 || !has (builder, ORDERLY_HAS_SUBUNITS)))
    n_troops = 0;
  if (has_elements && n_troops > 0)
    inside.leader = find_listed_leader (entry);
  orderly_details_promise (builder, &thing->record, entry,
                           n_troops > 0 ? ORDERLY_SHARE_UNIT : share);
  if (inside.leader == NULL)
    add_troops (builder, entry, *recruit, n_troops, &inside);
  add_children (builder, entry, &inside, is_unit && has_elements);
}

/* Under most rules an element must be in a unit, so it is given one of its own name. */
static const OrderlyThing *
find_home (const OrderlyImportBuilder *builder, const OrderlyEntry *entry,
           const OrderlyRecruit *recruit, const Place *place)
{
  if (orderly_thing_as_unit (place->parent) != NULL || has (builder, ORDERLY_HAS_LOOSE_ELEMENTS))
    return place->parent;
  orderly_draft_doubt (builder->draft,
                       _ ("These elements were in no unit, so one was made for them"), entry->line,
                       recruit->name);
  return make (builder, ORDERLY_WANT_UNIT, place->parent, entry, recruit);
}

static void
add_copies (const OrderlyImportBuilder *builder, OrderlyEntry *entry, OrderlyWant want,
            OrderlyRecruit recruit, Place *place)
{
  const char *stem = recruit.name;
  const OrderlyThing *home =
      want == ORDERLY_WANT_ELEMENT ? find_home (builder, entry, &recruit, place) : place->parent;
  gboolean holds_troops =
      want == ORDERLY_WANT_UNIT
      && (has (builder, ORDERLY_HAS_ELEMENTS) || has (builder, ORDERLY_HAS_SUBUNITS));
  int count = entry->copies * (holds_troops || !recruit.is_leaf ? 1 : MAX (1, entry->troops));

  for (int copy = 1; copy <= count && orderly_draft_may_go_on (NULL); copy++)
    {
      g_autofree char *name =
          entry->name != NULL ? orderly_edit_number_copy (
              stem, " ", copy, home != place->parent ? MAX (2, count) : count)
                              : name_troops (place, count == 1 && recruit.is_leader);
      g_autofree char *id =
          entry->id != NULL ? orderly_edit_number_copy (entry->id, "-", copy, count) : NULL;
      gboolean is_troops = entry->name == NULL && want == ORDERLY_WANT_ELEMENT;
      const OrderlyThing *thing = NULL;

      recruit.name = name;
      thing = make (builder, want, home, entry, &recruit);
      orderly_import_builder_give_id (builder, thing, id, entry->line);
      if (place->leader != NULL && want == ORDERLY_WANT_ELEMENT)
        g_array_append_vals (builder->promises,
                             &(OrderlyPromise){ &thing->record, entry->parent,
                                                entry == place->leader && copy == 1
                                                    ? ORDERLY_SHARE_FIRST
                                                    : ORDERLY_SHARE_OTHERS,
                                                TRUE },
                             1);
      fill_copy (builder, entry, thing, &recruit,
                 !is_troops  ? ORDERLY_SHARE_ALL
                 : copy == 1 ? ORDERLY_SHARE_FIRST
                             : ORDERLY_SHARE_OTHERS);
    }
}

/* The scenario's settings, or a rule system's own thing such as a radio net. */
static void
add_other (const OrderlyImportBuilder *builder, OrderlyEntry *entry, const Place *place)
{
  g_autofree char *tag = g_ascii_strdown (entry->type, -1);
  const OrderlyTable *table = orderly_game_find_table (builder->game, tag);
  const OrderlyRecord *record = NULL;

  if (table != NULL && orderly_table_is_a (table, &orderly_scenario_table))
    record = &orderly_game_get_scenario (builder->game)->record;
  else if (table != NULL && entry->name != NULL && orderly_table_is_a (table, &orderly_thing_table)
           && builder->is_exact
           && (place->parent != NULL || !orderly_table_is_a (table, &orderly_asset_table)))
    {
      const OrderlyThing *thing =
          orderly_edit_insert (builder->game, table, place->parent, entry->name);

      orderly_import_builder_give_id (builder, thing, entry->id, entry->line);
      record = &thing->record;
    }

  if (record != NULL)
    orderly_details_promise (builder, record, entry, ORDERLY_SHARE_ALL);
  else
    orderly_draft_note (builder->draft, _ ("Left out, since they are neither units nor elements"),
                        entry->line, entry->name != NULL ? entry->name : entry->type);
}

/* Where units lose their superiors, one “Warband” is told from another by whose it was. */
static char *
name_entry (const OrderlyImportBuilder *builder, const OrderlyEntry *entry, const Place *place)
{
  g_autofree char *owner = NULL;

  if (entry->name == NULL || !g_hash_table_contains (builder->namesakes, entry->name)
      || entry->parent->kind != ORDERLY_ENTRY_UNIT
      || (entry->kind != ORDERLY_ENTRY_UNIT && has (builder, ORDERLY_HAS_ELEMENTS)))
    return g_utf8_normalize (entry->name != NULL ? entry->name : place->name, -1,
                             G_NORMALIZE_DEFAULT_COMPOSE);
  owner = g_strndup (entry->parent->name, MAX (1, strcspn (entry->parent->name, ",(")));
  return g_strdup_printf ("%s (%s)", entry->name, g_strchomp (owner));
}

/* It goes no deeper than the draft, which has been held to ORDERLY_MOST_LEVELS. */
static void
add_entry (const OrderlyImportBuilder *builder, OrderlyEntry *entry, Place *place)
{
  g_autofree char *name = NULL;
  OrderlyRecruit recruit;
  OrderlyWant want = 0;

  if (entry->kind == ORDERLY_ENTRY_OTHER)
    {
      add_other (builder, entry, place);
      return;
    }

  if (entry->name != NULL && builder->draft->grid != NULL
      && orderly_pattern_is_in (ORDERLY_PATTERN_DATE, entry->name))
    orderly_draft_doubt (builder->draft,
                         _ ("These names are dates or times. If the spreadsheet made them of names "
                            "such as “1/5”, format "
                            "the cells as text and type them again"),
                         entry->line, entry->name);
  name = name_entry (builder, entry, place);
  recruit = describe (entry, name);
  want = choose (builder, entry, &recruit);
  if (entry->copies == 0)
    orderly_draft_note (builder->draft, _ ("Left out, since their count is 0"), entry->line, name);
  else if (want != 0)
    add_copies (builder, entry, want, recruit, place);
  else
    {
      Place inside = { place->parent, name };

      orderly_draft_note (
          builder->draft,
          _ ("The rules have no place for these formations, so only what is under them was kept"),
          0, name);
      for (int copy = 0; copy < entry->copies; copy++)
        add_children (builder, entry, &inside, FALSE);
    }
}

void
orderly_import_builder_add (const OrderlyImportBuilder *builder, OrderlyEntry *entry,
                            const OrderlyThing *side)
{
  add_entry (builder, entry, &(Place){ side, side != NULL ? side->name : NULL });
}

static void
read_names (const OrderlyImportBuilder *builder)
{
  g_autoptr (GHashTable) parents = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < builder->draft->entries->len; i++)
    {
      OrderlyEntry *entry = builder->draft->entries->pdata[i];
      gboolean is_unit = entry->kind == ORDERLY_ENTRY_UNIT || !has (builder, ORDERLY_HAS_ELEMENTS);
      const OrderlyTable *table = is_unit ? &orderly_unit_table : &orderly_element_table;

      if (entry->name == NULL || entry->kind == ORDERLY_ENTRY_SIDE)
        continue;
      if (builder->draft->has_remarks)
        orderly_wording_read_remarks (builder->game,
                                      orderly_game_find_table (builder->game, table->name),
                                      builder->draft, entry);
      if (!is_unit || has (builder, ORDERLY_HAS_SUBUNITS) || entry->kind == ORDERLY_ENTRY_MODEL)
        continue;
      if (g_hash_table_contains (parents, entry->name)
          && g_hash_table_lookup (parents, entry->name) != entry->parent)
        g_hash_table_add (builder->namesakes, (char *)entry->name);
      g_hash_table_insert (parents, (char *)entry->name, entry->parent);
    }
}

OrderlyImportBuilder *
orderly_import_builder_new (OrderlyGame *game, OrderlyDraft *draft, GHashTable *ids)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyImportBuilder builder = {
    game,
    rules,
    draft,
    g_strcmp0 (draft->rules, rules->id) == 0,
    ids,
    .promises = g_array_new (FALSE, FALSE, sizeof (OrderlyPromise)),
    .namesakes = g_hash_table_new (g_str_hash, g_str_equal),
    .targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL),
  };

  read_names (&builder);
  return g_memdup2 (&builder, sizeof builder);
}

void
orderly_import_builder_free (OrderlyImportBuilder *builder)
{
  g_array_unref (builder->promises);
  g_hash_table_unref (builder->namesakes);
  g_hash_table_unref (builder->targets);
  g_free (builder);
}
