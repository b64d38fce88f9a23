#include "orderly-tally.h"

#include "orderly-decode.h"
#include "orderly-edit.h"
#include "orderly-rules.h"

/* Of a unit, since a side is at 1. */
#define DEEPEST (ORDERLY_MOST_LEVELS + 1)

typedef struct
{
  gint64 n_things;
  gint64 n_bytes;
  int n_sides;
} Tally;

static gsize
get_length (const char *text)
{
  return text != NULL ? strlen (text) : 0;
}

static gint64
count_bytes (const OrderlyEntry *entry)
{
  /* It may be named after its parent. */
  gsize size = get_length (entry->name) + get_length (entry->parent->name) + get_length (entry->id)
               + get_length (entry->type);

  for (guint i = 0; entry->details != NULL && i < entry->details->len; i++)
    size += strlen (g_array_index (entry->details, OrderlyDetail, i).value);
  return (gint64)size;
}

static int
count_troops (const OrderlyEntry *entry)
{
  if (entry->troops != ORDERLY_UNSAID)
    return entry->troops;
  return entry->kind == ORDERLY_ENTRY_UNIT && entry->type != NULL;
}

static gboolean
lacks_elements (const OrderlyEntry *entry)
{
  ORDERLY_FOR_EACH_ENTRY (child, entry)
    if (child->kind != ORDERLY_ENTRY_UNIT)
      return FALSE;
  return entry->kind == ORDERLY_ENTRY_UNIT && count_troops (entry) == 0;
}

static gboolean
check_totals (const Tally *tally, GError **error)
{
  if (tally->n_sides > ORDERLY_MOST_SIDES)
    return orderly_draft_reject_sides (error);
  if (tally->n_things >= ORDERLY_MOST_THINGS)
    return orderly_draft_reject_size (error);
  return orderly_decode_check_size ((gsize)tally->n_bytes, error);
}

static gboolean
add_draft (Tally *tally, const OrderlyDraft *draft, const OrderlyRules *rules, GError **error)
{
  gboolean may_add_commanders =
      orderly_rules_has (rules, ORDERLY_HAS_ELEMENTS) && g_strcmp0 (draft->rules, rules->id) != 0;
  gint64 copies[DEEPEST + 2] = { 1 };
  int depth = 0;

  for (const OrderlyEntry *entry = orderly_entry_get_next (&draft->root, &depth); entry != NULL;
       entry = orderly_entry_get_next (entry, &depth))
    {
      gint64 count = 0;

      if (depth > DEEPEST + (entry->kind != ORDERLY_ENTRY_UNIT))
        return orderly_draft_reject_depth (entry->name, error)
               || orderly_draft_locate (draft, entry->line, error);
      if (!orderly_draft_check_name (draft, entry->line, entry->name, error))
        return FALSE;

      copies[depth] = copies[depth - 1] * MAX (1, entry->copies);
      count = copies[depth] * (1 + count_troops (entry));
      tally->n_things += count + (may_add_commanders && lacks_elements (entry) ? copies[depth] : 0);
      tally->n_bytes += MIN (count, ORDERLY_MOST_THINGS) * count_bytes (entry);
      tally->n_sides += entry->kind == ORDERLY_ENTRY_SIDE;
      if (!check_totals (tally, error))
        return orderly_draft_locate (draft, entry->line, error);
    }
  return TRUE;
}

/* @drafts are OrderlyDrafts. */
gboolean
orderly_tally_check (const GPtrArray *drafts, const OrderlyRules *rules, GError **error)
{
  Tally tally = { 0 };

  for (guint i = 0; i < drafts->len; i++)
    if (!add_draft (&tally, drafts->pdata[i], rules, error))
      return FALSE;
  return TRUE;
}
