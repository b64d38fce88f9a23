#include "orderly-transfer.h"

#include "orderly-attribute.h"
#include "orderly-edit.h"
#include "orderly-sides.h"

#include <glib/gi18n.h>

static gboolean
check_move (const OrderlyCall *call, const OrderlyThing *thing, const OrderlyThing *parent)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);

  if (unit != NULL && orderly_unit_is_within (orderly_thing_as_unit (parent), unit))
    return orderly_reject (call->error, _ ("%s cannot come under itself or a unit below it"),
                           thing->name);
  if (orderly_thing_get_side (thing) == orderly_thing_get_side (parent) || call->is_forced)
    return TRUE;

  /* It is far more often a slip than a defection. */
  g_set_error (call->error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED,
               _ ("%s and %s are on different sides"), thing->name, parent->name);
  return FALSE;
}

static gboolean
change_sides (const OrderlyCall *call, const GPtrArray *things, const OrderlyThing *parent)
{
  g_autoptr (OrderlyExtract) leavers = orderly_extract_new (call->game);
  const OrderlySide *side = orderly_thing_get_side (parent);

  for (guint i = 0; i < things->len; i++)
    if (orderly_thing_get_side (things->pdata[i]) != side)
      orderly_extract_add (leavers, things->pdata[i]);
  if (leavers->things->len == 0)
    return TRUE;

  /* Only a forced command gets this far. */
  orderly_call_log_overruling (call, _ ("the bar on changing sides"));
  return orderly_sides_change (call->game, leavers, side, call->error);
}

/* Each goes last among its new fellows, unless it is among them already. */
static gboolean
move (const OrderlyCall *call, const GPtrArray *things, const OrderlyThing *parent)
{
  int position = MAX (orderly_edit_get_next_position (call->game, &orderly_unit_table),
                      orderly_edit_get_next_position (call->game, &orderly_element_table));

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      if (!check_move (call, thing, parent))
        return FALSE;
      if (orderly_thing_get_parent (thing) != parent)
        ORDERLY_SET (call->game, thing, position, position++);
    }
  if (!change_sides (call, things, parent))
    return FALSE;

  for (guint i = 0; i < things->len; i++)
    if (orderly_thing_as_unit (things->pdata[i]) != NULL)
      ORDERLY_SET (call->game, orderly_thing_as_unit (things->pdata[i]), parent,
                   orderly_thing_as_unit (parent));
    else
      ORDERLY_SET (call->game, orderly_thing_as_element (things->pdata[i]), unit,
                   orderly_thing_as_unit (parent));
  return orderly_edit_check (call);
}

static gboolean
transfer_to (const OrderlyCall *call, const GPtrArray *things, const OrderlyThing *parent)
{
  if (!move (call, things, parent))
    return FALSE;
  for (guint i = 0; i < things->len; i++)
    orderly_edit_log (call->game, ORDERLY_EVENT_TRANSFERRED, things->pdata[i], parent);
  return TRUE;
}

static void
put_before (OrderlyGame *game, const GPtrArray *things, const OrderlyThing *anchor)
{
  g_autoptr (GPtrArray) fellows =
      orderly_edit_list_fellows (game, anchor->record.table, orderly_thing_get_parent (anchor));
  g_autoptr (GHashTable) moved = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) order = g_ptr_array_new ();

  for (guint i = 0; i < things->len; i++)
    g_hash_table_add (moved, things->pdata[i]);
  for (guint i = 0; i < fellows->len; i++)
    {
      if (fellows->pdata[i] == anchor)
        g_ptr_array_extend (order, (GPtrArray *)things, NULL, NULL);
      if (!g_hash_table_contains (moved, fellows->pdata[i]))
        g_ptr_array_add (order, fellows->pdata[i]);
    }
  orderly_edit_put_in_order (game, order);
}

static gboolean
transfer_before (const OrderlyCall *call, const GPtrArray *things, const OrderlyThing *anchor)
{
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      if (thing == anchor)
        return orderly_reject (call->error, _ ("%s cannot come before itself"), thing->name);
      if (thing->record.table != anchor->record.table)
        return orderly_reject (
            call->error, _ ("%s cannot come before %s, since units and elements are listed apart"),
            thing->name, anchor->name);
    }
  if (!move (call, things, orderly_thing_get_parent (anchor)))
    return FALSE;

  put_before (call->game, things, anchor);
  for (guint i = 0; i < things->len; i++)
    orderly_edit_log (call->game, ORDERLY_EVENT_REORDERED, things->pdata[i], anchor);
  return orderly_edit_check (call);
}

gboolean
orderly_transfer_run (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");
  const OrderlyThing *parent = orderly_call_get_thing (call, "parent");
  const OrderlyThing *anchor = orderly_call_get_thing (call, "before");

  if ((parent == NULL) == (anchor == NULL))
    return orderly_reject (
        call->error,
        _ ("The command must end with “to” and one unit. Put quotes round a name with spaces"));
  return anchor != NULL ? transfer_before (call, things, anchor)
                        : transfer_to (call, things, parent);
}

static void
remove_with_all_below (OrderlyGame *game, const OrderlyThing *top)
{
  g_autoptr (OrderlyExtract) extract = orderly_extract_new (game);

  orderly_extract_add (extract, top);
  for (guint i = 0; i < extract->things->len; i++)
    ORDERLY_SET (game, (const OrderlyThing *)extract->things->pdata[i], removed, TRUE);
}

gboolean
orderly_transfer_run_remove (OrderlyCall *call)
{
  g_autoptr (GPtrArray) things = orderly_call_get_things (call, "things");

  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    {
      if (thing->removed || orderly_thing_as_side (thing) != NULL)
        continue;
      orderly_edit_log (call->game, ORDERLY_EVENT_REMOVED, thing, NULL);
      remove_with_all_below (call->game, thing);
    }
  orderly_attribute_forget_removed (call->game);

  /* Sides go last, so that one command can empty a side and remove it. */
  for (guint i = 0; i < things->len; i++)
    {
      const OrderlySide *side = orderly_thing_as_side (things->pdata[i]);
      g_autofree char *name = side != NULL ? g_strdup (side->thing.name) : NULL;

      if (side == NULL)
        continue;
      if (!orderly_sides_remove (call->game, side, call->error))
        return FALSE;
      ORDERLY_LOG (call->game, &orderly_core_events[ORDERLY_EVENT_REMOVED], NULL,
                   ORDERLY_TEXT (name));
    }
  return orderly_edit_check (call);
}
