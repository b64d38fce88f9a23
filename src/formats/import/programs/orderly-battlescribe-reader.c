#include "orderly-battlescribe-reader.h"

#include "orderly-edit.h"
#include "orderly-lexicon.h"
#include "orderly-pattern.h"
#include "orderly-xml.h"

#include <glib/gi18n.h>

typedef struct Selection Selection;

/* A force or a selection. What it is can be told only once all that it holds has been read. */
struct Selection
{
  Selection *parent;
  OrderlyEntry *entry; /* which its parent adopts if it turns out to be troops */
  gboolean is_force;
  gboolean is_model; /* by its own word, which some catalogues never give */
  gboolean is_unit;
  gboolean is_setting;
  gboolean has_profile; /* of a body of troops, rather than a weapon or a spell */
  gboolean has_cost;    /* in points, its own or that of anything in it */
  gboolean has_custom_name;
  int number;
};

typedef struct
{
  OrderlyDraft *draft;
  GPtrArray *selections;
  OrderlyEntry *side;
  Selection *open;
} Reader;

static void
open_selection (Reader *reader, const OrderlyXmlTag *tag)
{
  g_autofree char *name = orderly_xml_tag_get (tag, "name");
  g_autofree char *custom_name = orderly_xml_tag_get (tag, "customName");
  OrderlyEntry *entry = orderly_draft_add (reader->draft, NULL, ORDERLY_ENTRY_UNIT, custom_name, 0);
  Selection *selection = g_new (Selection, 1);

  *selection = (Selection){
    reader->open,
    entry,
    g_str_equal (tag->name, "force"),
    orderly_xml_tag_has (tag, "type", "model"),
    orderly_xml_tag_has (tag, "type", "unit"),
    .has_custom_name = entry->name != NULL,
    .number = orderly_xml_tag_get_number (tag, "number", 1),
  };
  if (entry->name == NULL && name != NULL)
    entry->name = orderly_draft_keep (reader->draft,
                                      selection->is_force ? g_strdelimit (name, "*", ' ') : name);
  if (entry->name == NULL)
    entry->name = _ ("Unit");
  reader->open = selection;
  g_ptr_array_add (reader->selections, selection);
}

static void
read_category (Selection *selection, const OrderlyXmlTag *tag)
{
  g_autofree char *name = orderly_xml_tag_get (tag, "name");
  g_autofree char *words = orderly_lexicon_simplify (name != NULL ? name : "");
  OrderlyMeaning meaning = orderly_lexicon_read (words);

  if (g_str_has_prefix (words, "faction"))
    return;
  selection->entry->is_leader |= meaning.is_leader;
  if (meaning.arm != ORDERLY_ARM_NONE && meaning.arm != ORDERLY_ARM_SUPPORT
      && selection->entry->arm != ORDERLY_ARM_AIR)
    selection->entry->arm = meaning.arm;
  if (orderly_xml_tag_has (tag, "primary", "true"))
    selection->is_setting = orderly_lexicon_is_roster_setting (words);
}

static void
read_profile (Selection *selection, const OrderlyXmlTag *tag)
{
  g_autofree char *type = orderly_xml_tag_get (tag, "typeName");
  g_autofree char *old_type = orderly_xml_tag_get (tag, "profileTypeName");
  const char *given = type != NULL ? type : old_type;
  g_autofree char *word = orderly_lexicon_simplify (given != NULL ? given : "");

  /* “Tank Unit” is one, and “Unit Abilities” is not. */
  selection->has_profile |= orderly_lexicon_is_among (
      "unit model hero warrior vehicle infantry cavalry operative fighter troops team walker",
      strrchr (word, ' ') != NULL ? strrchr (word, ' ') + 1 : word);
  selection->entry->is_leader |= g_str_equal (word, "hero");
}

/* Settings have costs too, in command points and the like. */
static void
read_cost (Selection *selection, const OrderlyXmlTag *tag)
{
  g_autofree char *name = orderly_xml_tag_get (tag, "name");
  g_autofree char *word = orderly_lexicon_simplify (name != NULL ? name : "");

  selection->has_cost |= orderly_lexicon_is_among ("pts pt points point punkte credits gold", word)
                         && orderly_xml_tag_get_number (tag, "value", 0) > 0;
}

static gboolean
on_open (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Reader *reader = data;

  if (reader->side == NULL)
    {
      g_autofree char *name = orderly_xml_tag_get (tag, "name");

      reader->side =
          orderly_draft_add (reader->draft, &reader->draft->root, ORDERLY_ENTRY_SIDE, name, 0);
      reader->side->stands_apart = TRUE;
      reader->draft->title = reader->side->name;
    }
  else if (g_str_equal (tag->name, "force") || g_str_equal (tag->name, "selection"))
    open_selection (reader, tag);
  else if (reader->open == NULL || reader->open->is_force)
    return TRUE;
  else if (g_str_equal (tag->name, "category"))
    read_category (reader->open, tag);
  else if (g_str_equal (tag->name, "profile"))
    read_profile (reader->open, tag);
  else if (g_str_equal (tag->name, "cost"))
    read_cost (reader->open, tag);

  return orderly_draft_check (reader->draft, tag->line, error);
}

/* Takes the 20 from “20 Skeletons”; but gives -1 for “25 pdr” or “222 Scout Car”. */
static int
cut_count (char *name)
{
  int count = orderly_pattern_cut_number (ORDERLY_PATTERN_COUNT_BEFORE, name);

  return count < 0 && g_ascii_isdigit (*name)
             ? orderly_pattern_cut_number (ORDERLY_PATTERN_NUMBER_BEFORE, name)
             : count;
}

/* As in “3 Vargheists”, an upgrade of “Vargheists”. */
static gboolean
counts_its_parent (const Selection *selection)
{
  g_autofree char *name = g_strdup (selection->entry->name);

  return cut_count (name) > 0
         && (g_ascii_strcasecmp (name, selection->parent->entry->name) == 0
             || g_ascii_strcasecmp (name, "models") == 0);
}

/* The number is a total, so it is never multiplied by that of the parent. */
static void
make_models (const Reader *reader, const Selection *selection, OrderlyEntry *models)
{
  g_autofree char *name = g_strdup (models->name);
  int count = selection->has_custom_name ? 0 : cut_count (name);

  models->kind = ORDERLY_ENTRY_MODEL;
  models->name =
      count > 0 && *name != '\0' ? orderly_draft_keep (reader->draft, name) : models->name;
  models->copies =
      (int)MIN ((gint64)MAX (1, selection->number) * MAX (1, count), ORDERLY_MOST_THINGS + 1);
}

static void
add_own_models (Reader *reader, const Selection *selection)
{
  OrderlyEntry *unit = selection->entry;
  OrderlyEntry *models =
      orderly_draft_add (reader->draft, NULL, ORDERLY_ENTRY_MODEL, unit->name, 0);

  make_models (reader, selection, models);
  models->is_leader = unit->is_leader;
  models->parent = unit;
  models->next_sibling = unit->first_child;
  unit->first_child = models;
  if (unit->last_child == NULL)
    unit->last_child = models;
}

/* What stands directly in a force is a unit, unless it is a setting such as the battle size. */
static gboolean
settle_unit (Reader *reader, const Selection *selection)
{
  OrderlyEntry *unit = selection->entry;
  gboolean has_models = unit->first_child != NULL;

  if (!has_models
      && (selection->is_setting
          || !(selection->is_model || selection->is_unit || selection->has_profile
               || selection->has_cost)))
    {
      orderly_draft_note (reader->draft, _ ("Left out, since they are settings and not troops"), 0,
                          unit->name);
      return FALSE;
    }
  if (!has_models || selection->is_model)
    add_own_models (reader, selection);
  return TRUE;
}

/* Within a unit, a selection is models, a body of them such as a warband, or else wargear. */
static gboolean
settle_part (Reader *reader, const Selection *selection)
{
  OrderlyEntry *entry = selection->entry;
  OrderlyEntry *only = entry->first_child == entry->last_child ? entry->first_child : NULL;

  if (entry->first_child == NULL)
    {
      /* Some catalogues make upgrades of the rank and file. Under a model, one is its mount. */
      gboolean is_figure = selection->has_profile && selection->parent->is_unit;

      if (!selection->is_model && !selection->is_unit && !is_figure
          && !counts_its_parent (selection))
        return FALSE;
      make_models (reader, selection, entry);
      if (g_ascii_strcasecmp (entry->name, "models") == 0)
        entry->name = selection->parent->entry->name;
    }
  else if (selection->is_model)
    add_own_models (reader, selection);
  else if (only != NULL && only->kind == ORDERLY_ENTRY_MODEL && selection->has_profile)
    {
      /* “Orc Warrior” over six of “Warrior” is six of “Orc Warrior”. */
      entry->kind = ORDERLY_ENTRY_MODEL;
      entry->copies = only->copies;
      entry->first_child = entry->last_child = NULL;
    }
  return TRUE;
}

/* Models that differ only in their wargear are numbered as one body. */
static void
join (OrderlyEntry *parent, OrderlyEntry *entry)
{
  OrderlyEntry *last = parent->last_child;

  if (last != NULL && last->kind == ORDERLY_ENTRY_MODEL && entry->kind == ORDERLY_ENTRY_MODEL
      && last->is_leader == entry->is_leader && g_str_equal (last->name, entry->name))
    last->copies = MIN (last->copies + entry->copies, ORDERLY_MOST_THINGS + 1);
  else
    orderly_entry_adopt (parent, entry);
}

static gboolean
on_close (void *data, const char *name, GError **error)
{
  Reader *reader = data;
  const Selection *selection = reader->open;

  if (reader->open == NULL || !(g_str_equal (name, "force") || g_str_equal (name, "selection")))
    return TRUE;

  reader->open = selection->parent;
  if (selection->parent != NULL)
    selection->parent->has_cost |= selection->has_cost;
  if (selection->is_force
      || (selection->parent == NULL || selection->parent->is_force
              ? settle_unit (reader, selection)
              : settle_part (reader, selection)))
    join (selection->parent != NULL ? selection->parent->entry : reader->side, selection->entry);
  return TRUE;
}

gboolean
orderly_roster_read (GBytes *xml, OrderlyDraft *draft, GError **error)
{
  g_autoptr (GPtrArray) selections = g_ptr_array_new_with_free_func (g_free);
  gboolean is_read =
      orderly_xml_stream (xml, draft->name, &(OrderlyXmlHandlers){ on_open, on_close },
                          &(Reader){ draft, selections }, error);

  /* Catalogues give the categories to the unit, and not to its models. */
  for (guint i = 0; i < draft->entries->len; i++)
    {
      OrderlyEntry *entry = draft->entries->pdata[i];

      if (entry->arm == ORDERLY_ARM_NONE && entry->parent != NULL)
        entry->arm = entry->parent->arm;
    }
  return is_read;
}
