#include "orderly-plain.h"

#include "orderly-knowledge.h"
#include "orderly-rules.h"

#include <glib/gi18n.h>

#define STATE_COLUMN 44

/* In a terminal's columns. */
int
orderly_plain_measure (const char *text)
{
  int width = 0;

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p))
    {
      gunichar c = g_utf8_get_char (p);

      width += g_unichar_iswide (c) ? 2 : !g_unichar_iszerowidth (c);
    }
  return width;
}

/* One line, with @right beginning at @column if there is room. */
char *
orderly_plain_format_pair (int indent, const char *left, int column, const char *right)
{
  int padding = *right != '\0' ? MAX (2, column - indent - orderly_plain_measure (left)) : 0;

  return g_strdup_printf ("%*s%s%*s%s\n", indent, "", left, padding, "", right);
}

static void
add_thing (GString *text, const OrderlySurvey *survey, const OrderlyThing *thing, int indent)
{
  OrderlySummary summary = orderly_survey_summarize (survey, thing);
  g_autofree char *badges = orderly_summary_join_badges (&summary);
  gboolean is_unit = orderly_thing_as_unit (thing) != NULL;
  g_autofree char *name =
      g_strdup_printf ("%s%s [%s]", is_unit ? "" : "· ", thing->name, thing->id);
  g_autofree char *line = orderly_plain_format_pair (indent, name, STATE_COLUMN, badges);

  /* Only exceptions are worth the line of an element that is in a unit. */
  if (is_unit || orderly_thing_get_unit (thing) == NULL || summary.n_badges > 0)
    g_string_append (text, line);
}

static void
add_side (GString *text, const OrderlySurvey *survey, const OrderlySide *side)
{
  g_string_append_printf (text, "\n%s [%s]\n", side->thing.name, side->thing.id);
  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    {
      if (unit->side != side || !orderly_knowledge_has_unit (survey, unit))
        continue;

      add_thing (text, survey, &unit->thing, 2 + 2 * unit->depth);
      ORDERLY_FOR_EACH_ELEMENT (element, unit)
        add_thing (text, survey, &element->thing, 4 + 2 * unit->depth);
    }
  ORDERLY_FOR_EACH_ELEMENT (element, side)
    if (orderly_knowledge_has (survey, &element->thing))
      add_thing (text, survey, &element->thing, 2);
}

static void
add_notices (GString *text, const char *heading, const GArray *notices, gboolean names_players)
{
  if (notices->len > 0)
    g_string_append_printf (text, "\n%s\n", heading);
  for (guint i = 0; i < notices->len; i++)
    {
      const OrderlyNotice *notice = &g_array_index (notices, OrderlyNotice, i);

      if (names_players)
        g_string_append_printf (text, "  %s — %s\n", orderly_notice_get_player (notice),
                                orderly_notice_get_text (notice));
      else
        g_string_append_printf (text, "  %s\n", orderly_notice_get_text (notice));
    }
}

char *
orderly_plain_write_status (const OrderlySurvey *whole, const OrderlyAudience *audience)
{
  g_autoptr (OrderlySurvey) survey = orderly_knowledge_narrow (whole, audience);
  g_autoptr (OrderlyBulletin) bulletin = orderly_bulletin_new (survey->game);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n%s", bulletin->title, bulletin->clock);
  if (survey->progress != NULL)
    g_string_append_printf (text, " · %s", survey->progress);
  g_string_append_c (text, '\n');

  ORDERLY_FOR_EACH (OrderlySide, side, survey->game, &orderly_side_table)
    if (orderly_knowledge_has (survey, &side->thing))
      add_side (text, survey, side);
  add_notices (text, _ ("Messages under way"), survey->traffic, FALSE);
  add_notices (text, _ ("Tell the players"), survey->news, TRUE);
  add_notices (text, _ ("This phase"), survey->steps, FALSE);
  add_notices (text, _ (orderly_game_get_rules (survey->game)->due_title), survey->due, FALSE);
  return g_string_free (text, FALSE);
}
