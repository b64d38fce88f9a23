#include "orderly-scenario-limits.h"

#include "orderly-decode.h"
#include "orderly-distance.h"
#include "orderly-edit.h"
#include "orderly-error.h"
#include "orderly-xml.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *name;
  OrderlyRulesFinder find_rules;
  const OrderlyRules *rules; /* NULL if they are not known, which the reader will report */
  int n_things;
  int n_levels;
  gint64 n_bytes;
  int depth;
  int count;       /* of the tag that is being copied, or else 1 */
  int count_depth; /* of that tag */
  int line;
} Tally;

static gboolean
is_unit (const char *tag)
{
  return g_ascii_strcasecmp (tag, orderly_unit_table.name) == 0;
}

static gboolean
check (const Tally *tally, GError **error)
{
  if (tally->count > ORDERLY_MOST_COPIES)
    return orderly_reject (error, _ ("The count is more than the limit of %d"),
                           ORDERLY_MOST_COPIES);
  if (tally->n_things > ORDERLY_MOST_THINGS)
    return orderly_reject (error,
                           _ ("The scenario has more than the limit of %d units and elements"),
                           ORDERLY_MOST_THINGS);
  if (tally->n_levels > ORDERLY_MOST_LEVELS)
    return orderly_reject (error, _ ("This unit lies deeper than the limit of %d levels"),
                           ORDERLY_MOST_LEVELS);
  return orderly_decode_check_size ((gsize)tally->n_bytes, error);
}

/* Any other fault is left to the reader, as is a distance on the tape, which needs the scale. */
static gboolean
check_distance (const OrderlyXmlTag *tag, const char *attribute, GError **error)
{
  g_autofree char *text = orderly_xml_tag_get (tag, attribute);
  g_autoptr (GError) cause = NULL;
  double metres = 0;

  if (text == NULL || orderly_distance_parse (text, ORDERLY_NO_TAPE, &metres, &cause)
      || metres <= ORDERLY_LONGEST_DISTANCE)
    return TRUE;
  g_propagate_prefixed_error (error, g_steal_pointer (&cause), _ ("%s: "), attribute);
  return FALSE;
}

static gboolean
check_distances (const OrderlyRules *rules, const OrderlyXmlTag *tag, GError **error)
{
  for (int i = 0; rules != NULL && rules->tables[i] != NULL; i++)
    if (g_ascii_strcasecmp (rules->tables[i]->name, tag->name) == 0)
      ORDERLY_FOR_EACH_FIELD (field, rules->tables[i])
        if (field->type == ORDERLY_FIELD_DISTANCE && !check_distance (tag, field->name, error))
          return FALSE;
  return TRUE;
}

static gboolean
locate (const Tally *tally, GError **error)
{
  orderly_xml_locate (error, tally->name, tally->line);
  return FALSE;
}

static gboolean
on_open (void *data, const OrderlyXmlTag *tag, GError **error)
{
  Tally *tally = data;
  int count = MAX (1, orderly_xml_tag_get_number (tag, "count", 1));
  g_autofree char *rules = tally->depth == 0 ? orderly_xml_tag_get (tag, "rules") : NULL;

  if (rules != NULL)
    tally->rules = tally->find_rules (rules, NULL);
  tally->depth++;
  if (count > tally->count)
    {
      tally->count = count;
      tally->count_depth = tally->depth;
    }
  tally->line = tag->line;
  tally->n_things += count;
  tally->n_levels += is_unit (tag->name);
  tally->n_bytes += tally->count * (gint64)orderly_xml_tag_count_bytes (tag);
  return (check (tally, error) && check_distances (tally->rules, tag, error))
         || locate (tally, error);
}

static void
on_text (void *data, const char *text, int length)
{
  Tally *tally = data;

  tally->n_bytes += tally->count * (gint64)length;
}

static gboolean
on_close (void *data, const char *name, GError **error)
{
  Tally *tally = data;

  if (tally->depth-- == tally->count_depth)
    tally->count = 1;
  tally->n_levels -= is_unit (name);
  return check (tally, error) || locate (tally, error);
}

gboolean
orderly_scenario_check_limits (GBytes *xml, const char *name, OrderlyRulesFinder find_rules,
                               GError **error)
{
  static const OrderlyXmlHandlers handlers = { on_open, on_close, on_text };
  Tally tally = { name, find_rules, .count = 1 };

  return orderly_xml_stream (xml, name, &handlers, &tally, error);
}
