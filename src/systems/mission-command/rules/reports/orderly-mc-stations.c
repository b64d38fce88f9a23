#include "orderly-mc-stations.h"

#include "orderly-mc-summary.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

static char *
describe_equipment (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const OrderlyMcChain *chain = orderly_mc_get_chain (reader);
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);
  GString *text = g_string_new (orderly_unit_is_concealed (unit) ? _ ("Hidden") : NULL);

  if (station != NULL && orderly_reader_has_unit (reader, station->unit))
    {
      g_autofree char *equipment = orderly_mc_describe_equipment (station);

      orderly_text_append_printf (text, " · ", _ ("%s: %s"), station->thing.name,
                                  *equipment != '\0' ? equipment : _ ("No radio"));
    }
  if (orderly_mc_unit (unit)->jammed)
    orderly_text_append (text, " · ", _ ("Jammed"));
  if (!orderly_mc_chain_is_commanded (chain, unit))
    orderly_text_append (text, " · ", _ ("No command"));
  return g_string_free (text, FALSE);
}

/* Sisters are too many to name in the notes. */
void
orderly_mc_fill_station (const OrderlyReader *reader, const OrderlyUnit *unit,
                         OrderlyStation *station)
{
  const OrderlyUnit *supported = orderly_mc_unit (unit)->supports;
  g_autofree char *nets = orderly_mc_describe_nets (reader->game, unit);
  GString *notes = g_string_new (NULL);

  if (supported != NULL)
    g_string_printf (notes, _ ("Supports %s"), orderly_unit_get_label (supported));
  if (*nets != '\0')
    orderly_text_append (notes, "\n", nets);
  station->equipment = describe_equipment (reader, unit);
  station->notes = g_string_free (notes, FALSE);
}

static const char *
explain_no_link (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  const OrderlyMcChain *chain = orderly_mc_get_chain (reader);
  const OrderlyElement *station = orderly_mc_chain_get_station (chain, unit);

  if (station != NULL && station == orderly_mc_chain_get_station (chain, unit->parent))
    return _ ("stands in above");
  return orderly_mc_is_absent (unit) && orderly_reader_has_unit (reader, unit)
             ? _ ("not yet arrived")
             : _ ("no link");
}

void
orderly_mc_fill_link (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlyStation *station)
{
  const char *means = NULL;
  OrderlyMcLink link;

  if (!orderly_mc_links_get_superior (orderly_mc_survey (reader->survey)->links, unit, &link))
    {
      station->link = g_strdup (explain_no_link (reader, unit));
      return;
    }

  means = orderly_choice_get_label (orderly_mc_means, link.means);
  station->link_kind = link.means == ORDERLY_MC_BY_WIRE ? ORDERLY_LINK_WIRE : ORDERLY_LINK_SPOKEN;
  if (link.means == ORDERLY_MC_BY_COURIER)
    station->link_kind = ORDERLY_LINK_COURIER;

  /* A courier's time would tell how far off the other end is, and whether it is hot. */
  if (orderly_mc_knows_link_length (reader, unit, &link))
    station->distance = orderly_game_describe_distance (reader->game, link.distance);
  station->link = station->distance == NULL && link.means == ORDERLY_MC_BY_COURIER
                      ? g_strdup (means)
                      : g_strdup_printf (ngettext ("%s, %d turn", "%s, %d turns", link.turns),
                                         means, link.turns);
}

static char *
list_members (const OrderlyGame *game, const OrderlyAsset *net)
{
  GString *members = g_string_new (NULL);

  ORDERLY_FOR_EACH (OrderlyListItem, member, game, &orderly_mc_net_member_table)
    if (member->owner == &net->thing.record)
      orderly_text_append_printf (members, ", ", "%s (%s)", member->item->name,
                                  orderly_unit_get_label (orderly_thing_get_unit (member->item)));
  return g_string_free (members, FALSE);
}

void
orderly_mc_list_nets (const OrderlyReader *reader, const OrderlySide *side, GPtrArray *nets)
{
  ORDERLY_FOR_EACH (OrderlyAsset, net, reader->game, &orderly_mc_net_table)
    if (net->side == side && orderly_mc_knows_asset (reader, net, &orderly_mc_net_member_table))
      {
        g_autofree char *name = orderly_mc_describe_net (net);
        g_autofree char *members = list_members (reader->game, net);

        g_ptr_array_add (nets, g_strdupv ((char *[]){ name, members, NULL }));
      }
}
