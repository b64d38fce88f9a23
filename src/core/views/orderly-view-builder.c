#include "orderly-view-builder.h"

#include "orderly-news.h"
#include "orderly-scenario.h"
#include "orderly-view-parts.h"

#include <glib/gi18n.h>

OrderlyView *
orderly_view_new_for_clock (const OrderlyGame *game)
{
  const OrderlyScenario *scenario = orderly_game_get_scenario (game);
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyView *view = orderly_view_new_empty ();

  view->rules = rules->name;
  view->has_messages = rules->print_hooks->list_envelopes != NULL;
  view->pad_lines = rules->print_hooks->pad_lines;
  view->title = orderly_view_copy_text (view, scenario->title);
  view->turn = scenario->turn;
  view->start = scenario->start;
  view->last_turn = scenario->last_turn;
  view->is_finished = scenario->is_finished;
  view->verdict = orderly_view_copy_text (view, scenario->verdict);
  view->clock = orderly_view_take_text (view, orderly_clock_describe (game));
  if (orderly_rules_has (rules, ORDERLY_HAS_CLOCK))
    view->turn_minutes = scenario->turn_minutes;
  if (orderly_rules_has (rules, ORDERLY_HAS_FIRST_SIDE))
    view->bound = orderly_view_copy_text (view, scenario->side->thing.name);
  if (rules->get_phase != NULL)
    view->phase = orderly_view_copy_text (view, rules->get_phase (game));
  return view;
}

/* It gives NULL for what the reader has not heard of. Of a friend's unit they know the name and the
 * place in the chain of command, but not the elements. */
static OrderlyViewThing *
add_thing (const OrderlyReader *reader, const OrderlyThing *thing, OrderlyViewParts parts)
{
  const OrderlyUnit *unit = orderly_thing_as_unit (thing);
  gboolean is_seen = orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, thing);
  gboolean is_friend = orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, thing);
  const OrderlyPrintHooks *hooks = orderly_reader_get_hooks (reader);
  OrderlyView *view = reader->view;
  OrderlyViewThing *own = NULL;

  if (!is_seen && !(is_friend && unit != NULL))
    return NULL;

  own = orderly_view_add_thing (view, thing->id,
                                is_friend ? orderly_thing_get_short_label (thing) : thing->name);
  own->label =
      orderly_view_copy_text (view, is_friend ? orderly_thing_get_label (thing) : thing->name);
  g_hash_table_insert (reader->things, (OrderlyThing *)thing, own);
  own->key = thing->record.key;
  own->is_seen = is_seen;
  own->is_own = is_friend;
  if (orderly_thing_as_side (thing) != NULL)
    return own;

  own->side = orderly_reader_find (reader, &orderly_thing_get_side (thing)->thing);
  own->is_unit = unit != NULL;
  own->is_own = orderly_reader_knows (reader, ORDERLY_KNOWN_TO_PLAYER, thing);
  own->is_hidden = own->is_own && orderly_unit_is_concealed (orderly_thing_get_unit (thing));
  own->player = orderly_view_copy_text (view, is_friend ? orderly_unit_get_player (unit) : NULL);
  own->names_player = is_friend && unit != NULL && unit->player != NULL;
  if (thing->removed || !(parts & ORDERLY_VIEW_STATES))
    return own;

  own->summary = orderly_reader_summarize (reader, thing);
  if (own->is_own && hooks->describe != NULL)
    own->description = orderly_view_take_text (view, hooks->describe (reader->survey, thing));
  return own;
}

static void
add_elements (const OrderlyReader *reader, OrderlyViewThing *holder, const OrderlyElement *first,
              OrderlyViewParts parts)
{
  for (const OrderlyElement *element = first; element != NULL; element = element->next_sibling)
    {
      OrderlyViewThing *own = add_thing (reader, &element->thing, parts);

      if (own == NULL)
        continue;
      own->parent = holder->is_unit ? holder : NULL;
      g_ptr_array_add (holder->elements, own);
    }
}

static void
add_unit (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlyViewParts parts)
{
  OrderlyViewThing *own = add_thing (reader, &unit->thing, parts);
  const OrderlyViewThing *parent = orderly_reader_find (reader, (const OrderlyThing *)unit->parent);

  if (own == NULL)
    return;

  own->parent = parent;
  if (parent != NULL)
    {
      own->depth = parent->depth + 1;
      g_ptr_array_add (parent->units, own);
    }
  reader->view->has_hidden |= own->is_hidden;
  g_ptr_array_add (own->side->units, own);
  add_elements (reader, own, unit->first_element, parts);
}

static void
add_forces (const OrderlyReader *reader, OrderlyViewParts parts)
{
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    {
      OrderlyViewThing *own = add_thing (reader, &side->thing, parts);

      if (!side->thing.removed)
        g_ptr_array_add (reader->view->sides, own);
      add_elements (reader, own, side->first_element, parts);
    }
  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    add_unit (reader, unit, parts);

  /* Old messages still name these. */
  ORDERLY_FOR_EACH (OrderlyThing, unit, reader->game, &orderly_unit_table)
    if (unit->removed)
      add_thing (reader, unit, parts);
}

static void
add_list (const OrderlyReader *reader, OrderlyViewList list, const GArray *notices)
{
  ORDERLY_FOR_EACH_VALUE (OrderlyNotice, notice, notices)
    {
      g_autofree char *worded = NULL;

      if (!orderly_reader_knows (reader, notice->known_to, notice->subject))
        continue;
      worded = notice->word != NULL ? notice->word (reader, notice->index) : NULL;
      orderly_view_add_line (reader->view, reader->view->notices[list], NULL,
                             worded != NULL ? worded : notice->sentence);
    }
}

static void
add_fresh_news (const OrderlyReader *reader)
{
  g_autoptr (GPtrArray) lines = orderly_news_list_untold (reader, TRUE);

  ORDERLY_FOR_EACH_IN (GPtrArray, line, lines)
    {
      g_autofree char *text = orderly_news_describe_line (reader, line);

      orderly_view_add_line (reader->view, reader->view->notices[ORDERLY_VIEW_NEWS],
                             orderly_news_item_get_player (line->pdata[0]), text);
    }
}

static void
add_tell_items (const OrderlyReader *reader)
{
  const GArray *news = orderly_survey_get_news (reader->survey);

  ORDERLY_FOR_EACH_VALUE (OrderlyNewsItem, item, news)
    {
      OrderlyTellItem *own = NULL;

      if (!orderly_reader_knows_news (reader, item))
        continue;
      own = g_new (OrderlyTellItem, 1);
      *own = (OrderlyTellItem){
        .key = orderly_view_copy_text (reader->view, item->key),
        .text = orderly_view_take_text (reader->view, orderly_news_describe_item (reader, item)),
        .unit = orderly_reader_find (reader, &item->unit->thing),
        .turn = item->turn,
        .ref = item->is_arrival ? orderly_reader_get_ref (reader, item->record) : 0,
        .is_told = orderly_game_is_told (reader->game, item->key),
      };
      g_ptr_array_add (reader->view->tell, own);
    }
}

static void
add_notices (const OrderlyReader *reader)
{
  const OrderlySurvey *survey = reader->survey;
  const OrderlyRules *rules = orderly_game_get_rules (reader->game);

  /* Where the sides play together, the progress counts them all. */
  if (orderly_reader_knows (reader,
                            orderly_rules_has (rules, ORDERLY_HAS_FIRST_SIDE)
                                ? ORDERLY_KNOWN_TO_SIDE
                                : ORDERLY_KNOWN_TO_UMPIRE,
                            &orderly_game_get_scenario (reader->game)->side->thing))
    reader->view->progress = orderly_view_copy_text (reader->view, survey->progress);
  reader->view->due_title = _ (rules->due_title);
  add_list (reader, ORDERLY_VIEW_TRAFFIC, survey->traffic);
  add_fresh_news (reader);
  add_list (reader, ORDERLY_VIEW_STEPS, survey->steps);
  add_list (reader, ORDERLY_VIEW_DUE, survey->due);
}

static void
add_signals (const OrderlyReader *reader)
{
  const OrderlyPrintHooks *hooks = orderly_reader_get_hooks (reader);

  ORDERLY_FOR_EACH_UNIT (unit, reader->game)
    {
      OrderlyViewThing *own = orderly_reader_find (reader, &unit->thing);

      if (own != NULL && own->is_own)
        hooks->fill_station (reader, unit, &own->station);
      if (own != NULL && own->parent != NULL && (own->is_own || own->parent->is_own))
        hooks->fill_link (reader, unit, &own->station);
    }
  ORDERLY_FOR_EACH (OrderlySide, side, reader->game, &orderly_side_table)
    {
      OrderlyViewThing *own = orderly_reader_find (reader, &side->thing);

      own->nets = orderly_view_take_list (
          reader->view, g_ptr_array_new_with_free_func ((GDestroyNotify)g_strfreev));
      if (own->is_own)
        hooks->list_nets (reader, side, own->nets);
    }
}

void
orderly_reader_add_counter (const OrderlyReader *reader, const OrderlyThing *owner,
                            const char *title, const char *caption, int copies)
{
  const OrderlyViewThing *own = orderly_reader_find (reader, owner);
  OrderlyCounter *counter = NULL;

  if (copies < 1 || own == NULL || !own->is_own)
    return;

  counter = g_new (OrderlyCounter, 1);
  *counter = (OrderlyCounter){ own->is_unit ? own->side : own, own->is_unit ? own : NULL,
                               orderly_view_copy_text (reader->view, title),
                               orderly_view_copy_text (reader->view, caption), copies };
  g_ptr_array_add (reader->view->counters, counter);
}

static void
add_table_screen (const OrderlyReader *reader)
{
  g_auto (OrderlyReader) everyone = { 0 };

  orderly_reader_init (&everyone, reader->survey, &(OrderlyAudience){ .is_everyone = TRUE });
  reader->view->table_screen = orderly_table_screen_new ();
  if (reader->view->is_finished)
    reader->view->table_screen->acting = g_strdup (_ ("The game is over"));
  else
    orderly_game_get_rules (reader->game)
        ->fill_table_screen (&everyone, reader->view->table_screen);
}

gboolean
orderly_game_has_map (const OrderlyGame *game)
{
  const OrderlyPrintHooks *hooks = orderly_game_get_rules (game)->print_hooks;

  return hooks->fill_map != NULL && (hooks->lacks_map == NULL || !hooks->lacks_map (game));
}

static OrderlyView *
build (OrderlyReader *reader, OrderlyViewParts parts, const GPtrArray *log)
{
  const OrderlyRules *rules = orderly_game_get_rules (reader->game);
  const OrderlyPrintHooks *hooks = orderly_reader_get_hooks (reader);

  if (parts
      & (ORDERLY_VIEW_MAP | ORDERLY_VIEW_MAKE_UP | ORDERLY_VIEW_SHEETS | ORDERLY_VIEW_SIGNALS
         | ORDERLY_VIEW_COUNTERS | ORDERLY_VIEW_DEBRIEF))
    parts |= ORDERLY_VIEW_STATES;
  reader->view = orderly_view_new_for_clock (reader->game);
  reader->view->is_umpires = reader->role == ORDERLY_READER_UMPIRE;
  add_forces (reader, parts);
  if (parts
      & (ORDERLY_VIEW_STATES | ORDERLY_VIEW_STATUS | ORDERLY_VIEW_SLIPS | ORDERLY_VIEW_OFFERS
         | ORDERLY_VIEW_TELL))
    {
      reader->mail = orderly_view_sort_mail (reader);
      orderly_view_gather_knowledge (reader);
    }

  if (parts & (ORDERLY_VIEW_BRIEFINGS | ORDERLY_VIEW_STATUS | ORDERLY_VIEW_DEBRIEF))
    orderly_view_add_briefings (reader);
  if (parts & (ORDERLY_VIEW_STATES | ORDERLY_VIEW_STATUS))
    orderly_view_add_contacts (reader);
  if (parts & ORDERLY_VIEW_MAKE_UP)
    orderly_view_add_make_up (reader);
  if ((parts & ORDERLY_VIEW_MAP) && orderly_game_has_map (reader->game))
    hooks->fill_map (reader, reader->view->map = orderly_map_new ());
  if (parts & ORDERLY_VIEW_NOTICES)
    add_notices (reader);
  if (parts & ORDERLY_VIEW_TELL)
    add_tell_items (reader);
  if (parts & ORDERLY_VIEW_STATUS)
    orderly_view_add_status (reader);
  if (parts & ORDERLY_VIEW_SHEETS)
    orderly_view_add_sheets (reader);
  if (parts & ORDERLY_VIEW_SLIPS)
    orderly_view_add_slips (reader);
  if ((parts & ORDERLY_VIEW_SIGNALS) && hooks->fill_station != NULL)
    add_signals (reader);
  if ((parts & ORDERLY_VIEW_COUNTERS) && hooks->list_counters != NULL)
    hooks->list_counters (reader);
  if (parts & ORDERLY_VIEW_REFERENCE)
    orderly_view_add_reference (reader);
  if ((parts & ORDERLY_VIEW_OFFERS) && rules->list_offers != NULL && !reader->view->is_finished
      && reader->role != ORDERLY_READER_ONLOOKER)
    rules->list_offers (reader);
  if ((parts & ORDERLY_VIEW_TABLE_SCREEN) && rules->fill_table_screen != NULL)
    add_table_screen (reader);
  if ((parts & ORDERLY_VIEW_DEBRIEF) && reader->view->is_umpires)
    orderly_view_add_debrief (reader, log);
  return reader->view;
}

/* A side is given forecasts, which must not play out what only the umpire knows is coming. Like
 * any forecast, that leaves the game as it was found. */
OrderlyView *
orderly_view_new (const OrderlySurvey *survey, const OrderlyAudience *audience,
                  OrderlyViewParts parts, const GPtrArray *log)
{
  OrderlyGame *game = (OrderlyGame *)survey->game;
  const OrderlyRules *rules = orderly_game_get_rules (game);
  OrderlyMark now = orderly_game_get_mark (game);
  g_auto (OrderlyReader) reader = { 0 };
  OrderlySurvey *unwarned = NULL;
  OrderlyView *view = NULL;

  orderly_reader_init (&reader, survey, audience);
  if (reader.role != ORDERLY_READER_SIDE || rules->drop_secret_plans == NULL
      || !rules->drop_secret_plans (game))
    return build (&reader, parts, log);

  reader.survey = unwarned = orderly_survey_new (game);
  view = build (&reader, parts, log);
  orderly_survey_free (unwarned);
  orderly_game_roll_back (game, now);
  return view;
}

OrderlyView *
orderly_view_new_for_menu (const OrderlySurvey *survey, const OrderlyAudience *audience,
                           const char *id, OrderlyMenu menu)
{
  const OrderlyRules *rules = orderly_game_get_rules (survey->game);
  const OrderlyThing *thing = orderly_game_find_id (survey->game, id);
  g_auto (OrderlyReader) reader = { 0 };
  OrderlyView *view = NULL;

  orderly_reader_init (&reader, survey, audience);
  view = build (&reader, ORDERLY_VIEW_SHEETS | ORDERLY_VIEW_TABLE_SCREEN, NULL);
  if (rules->fill_menu != NULL && orderly_reader_has_unit (&reader, orderly_thing_get_unit (thing)))
    rules->fill_menu (&reader, thing, menu);
  return view;
}

int
orderly_view_find_message (const OrderlySurvey *survey, const OrderlyAudience *audience, int ref)
{
  g_auto (OrderlyReader) reader = { 0 };

  orderly_reader_init (&reader, survey, audience);
  reader.mail = orderly_view_sort_mail (&reader);
  ORDERLY_FOR_EACH_VALUE (OrderlyEnvelope, envelope, reader.mail)
    if (envelope->ref == ref && (envelope->is_sent || envelope->is_received))
      return envelope->number;
  return 0;
}
