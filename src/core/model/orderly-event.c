#include "orderly-event.h"

#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* Names in one line. More begin another. */
#define MOST_LISTED 12
/* In characters. */
#define LONGEST_QUOTE 60

const OrderlyEventType orderly_core_events[] = {
  [ORDERLY_EVENT_NOTE] = { "note", N_ ("Note: {1}"), .stands_alone = TRUE },
  [ORDERLY_EVENT_OVERRULED] = { "overruled", N_ ("The umpire overrules {1}: {2}") },
  [ORDERLY_EVENT_ADDED] = { "added", N_ ("{1} is added to {2}"), .is_edit = TRUE },
  [ORDERLY_EVENT_SET] = { "set", N_ ("{1}: “{2}” is now {3}"), .names_attribute = TRUE,
                          .is_edit = TRUE },
  [ORDERLY_EVENT_CLEARED] = { "cleared", N_ ("{1}: “{2}” is cleared"), .names_attribute = TRUE,
                              .is_edit = TRUE },
  [ORDERLY_EVENT_TRANSFERRED] = { "transferred", N_ ("{1} is transferred to {2}"),
                                  .is_edit = TRUE },
  [ORDERLY_EVENT_REMOVED] = { "removed", N_ ("{1} is removed from the game"), .is_edit = TRUE },
  [ORDERLY_EVENT_BOUND] = { "bound", N_ ("Turn {1}: the {2} bound begins"), .opens_turn = TRUE },
  [ORDERLY_EVENT_PICTURE_SET] = { "picture-set", N_ ("The picture of the table is {1}"),
                                  .is_edit = TRUE },
  [ORDERLY_EVENT_PICTURE_CLEARED] = { "picture-cleared",
                                      N_ ("The picture of the table is taken away"),
                                      .is_edit = TRUE },
  [ORDERLY_EVENT_ROLLED] = { "rolled", N_ ("Orderly rolls {1}") },
  [ORDERLY_EVENT_PICKED] = { "picked", N_ ("Orderly draws one of {1}") },
  [ORDERLY_EVENT_ADDED_TO_SCENARIO] = { "added-to-scenario", N_ ("{1} is added to the scenario"),
                                        .is_edit = TRUE },
  [ORDERLY_EVENT_DUPLICATED] = { "duplicated", N_ ("{1} is added as a copy of {2}"),
                                 .is_edit = TRUE },
  [ORDERLY_EVENT_REORDERED] = { "reordered", N_ ("{1} is placed before {2}"), .is_edit = TRUE },
  [ORDERLY_EVENT_SET_BELOW] = { "set-below", N_ ("{1}: “{2}” is now {3} for all its elements"),
                                .names_attribute = TRUE, .is_edit = TRUE },
  [ORDERLY_EVENT_CLEARED_BELOW] = { "cleared-below",
                                    N_ ("{1}: “{2}” is cleared for all its elements"),
                                    .names_attribute = TRUE, .is_edit = TRUE },
  [ORDERLY_EVENT_IMPORT_NOTE] = { "import-note", N_ ("Import: {1}"), .is_edit = TRUE },
  [ORDERLY_EVENT_HIDDEN] = { "hidden", N_ ("{1} is hidden"), .is_edit = TRUE },
  [ORDERLY_EVENT_REVEALED] = { "revealed", N_ ("{1} is revealed") },
  [ORDERLY_EVENT_ACHIEVED] = { "achieved", N_ ("Objective achieved by {1}: {2}"),
                               .is_grave = TRUE },
  [ORDERLY_EVENT_FINISHED] = { "game-over", N_ ("The game is over"), .is_grave = TRUE },
  [ORDERLY_EVENT_VERDICT] = { "verdict", N_ ("The game is over: {1}"), .is_grave = TRUE },
  [ORDERLY_EVENT_SPOTTED] = { "spotted", N_ ("{1} spots {2}") },
  [ORDERLY_EVENT_SPOTTED_AS] = { "spotted-as", N_ ("{1} spots {2}, and knows it only as “{3}”") },
  [ORDERLY_EVENT_RETRACTED] = { "retracted",
                                N_ ("Step {1} is retracted ({2}). Timings that have happened since "
                                    "stand"),
                                .stands_alone = TRUE },
  [ORDERLY_EVENT_ENTERED] = { "entered-by", N_ ("Entered by {1}"), .is_routine = TRUE },
  [ORDERLY_EVENT_UNREADABLE] = { "unreadable", N_ ("Step {1} is damaged, and cannot be read"),
                                 .is_grave = TRUE },
  { NULL },
};

OrderlyEvent *
orderly_event_copy (const OrderlyEvent *event)
{
  OrderlyEvent *copy = g_memdup2 (event, sizeof *event);

  for (int i = 0; i < ORDERLY_MOST_ARGUMENTS; i++)
    copy->arguments[i].text = g_strdup (event->arguments[i].text);
  return copy;
}

void
orderly_event_log (OrderlyGame *game, const OrderlyEventType *type, const OrderlyUnit *unit,
                   const OrderlyArgument arguments[ORDERLY_MOST_ARGUMENTS])
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  OrderlyEvent event = { type, scenario->turn, scenario->side, unit };

  memcpy (event.arguments, arguments, sizeof event.arguments);
  if (!orderly_game_is_silent (game))
    orderly_game_add_event (game, orderly_event_copy (&event));
}

static const OrderlyEventType *
find_type_in (const OrderlyEventType *types, const char *code)
{
  for (; types->code != NULL; types++)
    if (g_strcmp0 (types->code, code) == 0)
      return types;
  return NULL;
}

const OrderlyEventType *
orderly_event_find_type (const OrderlyRules *rules, const char *code)
{
  const OrderlyEventType *type = find_type_in (rules->events, code);

  return type != NULL ? type : find_type_in (orderly_core_events, code);
}

/* An event does not say of what kind its thing was, but only units and their elements give it a
 * unit. */
static gboolean
may_be_about (const OrderlyEvent *event, const OrderlyTable *table)
{
  return orderly_table_is_a (table, &orderly_element_table)
         || orderly_table_is_a (table, &orderly_unit_table) == (event->unit != NULL);
}

/* NULL if the name could mean attributes of different types. It clears @has_one_label if they
 * differ only in their labels. */
static const OrderlyField *
find_attribute (const OrderlyGame *game, const OrderlyEvent *event, gboolean *has_one_label)
{
  const char *name = event->arguments[1].text;
  const OrderlyField *found = NULL;

  ORDERLY_FOR_EACH_TABLE (table, game, NULL)
    {
      const OrderlyField *field = name != NULL && may_be_about (event, *table)
                                      ? orderly_table_find_field (*table, name)
                                      : NULL;

      if (field == NULL || field->label == NULL)
        continue;
      if (found != NULL && (found->type != field->type || found->choices != field->choices))
        return NULL;
      if (found != NULL && !g_str_equal (found->label, field->label))
        *has_one_label = FALSE;
      found = field;
    }
  return found;
}

/* A briefing would swamp the answer and the log. */
static char *
quote_opening (const char *text)
{
  g_autofree char *line = orderly_text_squeeze (text);
  g_autofree char *opening =
      g_utf8_substring (line, 0, MIN (g_utf8_strlen (line, -1), LONGEST_QUOTE));

  return g_strconcat (opening, g_str_equal (opening, line) ? "" : "…", NULL);
}

/* An attribute and its value go by the words that the editor has for them. */
static char *
describe_text (const OrderlyGame *game, const OrderlyEvent *event, int index)
{
  const char *text = event->arguments[index].text != NULL ? event->arguments[index].text : "";
  gboolean has_one_label = TRUE;
  const OrderlyField *field = event->type->names_attribute && index > 0
                                  ? find_attribute (game, event, &has_one_label)
                                  : NULL;
  const OrderlyChoice *choices = NULL;
  int choice = -1;
  double metres = 0;

  if (field == NULL)
    return g_strdup (text);
  if (index == 1)
    return g_strdup (has_one_label ? _ (field->label) : text);
  if (field->flags & ORDERLY_FIELD_LONG)
    return quote_opening (text);
  if (field->type == ORDERLY_FIELD_DISTANCE && !(field->flags & ORDERLY_FIELD_GROUND)
      && orderly_distance_parse (text, ORDERLY_NO_TAPE, &metres, NULL))
    return orderly_game_describe_distance (game, metres);

  choices = field->type == ORDERLY_FIELD_FLAG ? orderly_yes_or_no : field->choices;
  choice = choices != NULL ? orderly_choice_find (choices, text) : -1;
  return g_strdup (choice >= 0 ? orderly_choice_get_label (choices, choice) : text);
}

static char *
describe_argument (const OrderlyGame *game, const OrderlyEvent *event, int index)
{
  const OrderlyArgument *argument = &event->arguments[index];

  switch (argument->type)
    {
    case ORDERLY_ARGUMENT_NUMBER:
      return g_strdup_printf ("%.0f", argument->number);
    case ORDERLY_ARGUMENT_DISTANCE:
      return orderly_game_describe_distance (game, argument->number);
    case ORDERLY_ARGUMENT_CHOICE:
      return g_strdup (
          orderly_choice_get_label (event->type->choices[index], (int)argument->number));
    default:
      return describe_text (game, event, index);
    }
}

char *
orderly_event_describe (const OrderlyGame *game, const OrderlyEvent *event)
{
  g_autoptr (GString) sentence = g_string_new (NULL);
  gboolean is_plural = event->is_plural && event->type->plural != NULL;

  for (const char *p = _ (is_plural ? event->type->plural : event->type->sentence); *p != '\0'; p++)
    {
      if (p[0] == '{' && p[1] >= '1' && p[1] < '1' + ORDERLY_MOST_ARGUMENTS && p[2] == '}')
        {
          g_autofree char *argument = describe_argument (game, event, p[1] - '1');

          g_string_append (sentence, argument);
          p += 2;
        }
      else
        g_string_append_c (sentence, *p);
    }
  return orderly_rules_cite (orderly_game_get_rules (game), sentence->str, event->type->paragraph);
}

static gboolean
continues_run (const OrderlyEvent *event, const OrderlyEvent *next)
{
  return event->type->adds_up && next->type == event->type && next->unit == event->unit
         && next->turn == event->turn && next->side == event->side;
}

/* Tells the event at @index as one with any that follow and add to it. Moves @index to the last. */
char *
orderly_event_describe_run (const OrderlyGame *game, const GPtrArray *events, guint *index)
{
  OrderlyEvent whole = *(const OrderlyEvent *)events->pdata[*index];

  while (*index + 1 < events->len && continues_run (&whole, events->pdata[*index + 1]))
    {
      double sum = whole.arguments[1].number;

      whole = *(const OrderlyEvent *)events->pdata[++*index];
      whole.arguments[1].number += sum;
    }
  return orderly_event_describe (game, &whole);
}

int
orderly_event_get_message (const OrderlyEvent *event)
{
  int index = event->type->message_argument - 1;

  return index >= 0 ? (int)CLAMP (event->arguments[index].number, 0, G_MAXINT) : 0;
}

/* An event as it is shown, and the names that it lists so far. */
typedef struct
{
  const OrderlyEvent *event;
  GPtrArray *names;
} Line;

static gboolean
can_list (const Line *line, const OrderlyEvent *event)
{
  const OrderlyEvent *first = line->event;

  if (first->type != event->type || line->names == NULL || line->names->len == MOST_LISTED
      || first->unit == NULL || event->unit == NULL || first->unit->parent != event->unit->parent)
    return FALSE;
  for (int i = 0; i < ORDERLY_MOST_ARGUMENTS; i++)
    if (i + 1 != event->type->listed_argument
        && (first->arguments[i].number != event->arguments[i].number
            || g_strcmp0 (first->arguments[i].text, event->arguments[i].text) != 0))
      return FALSE;
  return TRUE;
}

/* It looks back only over what has just befallen the same message. */
static Line *
find_line (const GArray *lines, const OrderlyEvent *event)
{
  for (guint i = lines->len; i-- > 0;)
    {
      Line *line = &g_array_index (lines, Line, i);

      if (orderly_event_get_message (line->event) != orderly_event_get_message (event)
          || line->event->type->listed_argument + line->event->type->message_argument == 0)
        break;
      if (can_list (line, event))
        return line;
    }
  return NULL;
}

static OrderlyEvent *
finish_line (const Line *line)
{
  g_autoptr (GPtrArray) names = line->names;
  OrderlyEvent event = *line->event;
  g_autofree char *list = names != NULL ? orderly_text_join_labels (names) : NULL;

  if (list != NULL)
    {
      event.arguments[event.type->listed_argument - 1].text = list;
      event.is_plural = names->len > 1;
    }
  return orderly_event_copy (&event);
}

GPtrArray *
orderly_events_fold (const GPtrArray *events)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (Line));
  GPtrArray *folded = g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_event_free);

  ORDERLY_FOR_EACH_IN (OrderlyEvent, event, events)
    {
      int listed = event->type->listed_argument - 1;
      const char *name = listed >= 0 ? event->arguments[listed].text : NULL;
      const Line *line = name != NULL ? find_line (lines, event) : NULL;
      Line fresh = { event, name != NULL && line == NULL ? g_ptr_array_new () : NULL };

      if (line == NULL)
        g_array_append_val (lines, fresh);
      if (name != NULL)
        g_ptr_array_add (line != NULL ? line->names : fresh.names, (char *)name);
    }
  for (guint i = 0; i < lines->len; i++)
    g_ptr_array_add (folded, finish_line (&g_array_index (lines, Line, i)));
  return folded;
}
