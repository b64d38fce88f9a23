#include "orderly-reader.h"

#include "orderly-error.h"
#include "orderly-rules.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* @own is the player of some forces, or NULL. */
static gboolean
has_player (const OrderlyAudience *audience, const char *own)
{
  if (audience->player == NULL || own == NULL)
    return audience->player == NULL && (!audience->is_unplayed || own == NULL);
  return orderly_text_is_same_name (own, audience->player);
}

gboolean
orderly_audience_has_unit (const OrderlyAudience *audience, const OrderlyUnit *unit)
{
  return !audience->is_everyone && (audience->side == NULL || unit->side == audience->side)
         && (audience->unit == NULL || orderly_unit_is_within (unit, audience->unit))
         && has_player (audience, orderly_unit_get_player (unit));
}

gboolean
orderly_audience_has_loose (const OrderlyAudience *audience, const OrderlyGame *game,
                            const OrderlyElement *element)
{
  const char *player = orderly_thing_get_player (game, &element->thing);

  return !audience->is_everyone && (audience->side == NULL || element->side == audience->side)
         && audience->unit == NULL && (player == NULL || has_player (audience, player));
}

gboolean
orderly_audience_has_forces (const OrderlyAudience *audience, const OrderlyGame *game,
                             const OrderlySide *side)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (unit->side == side && orderly_audience_has_unit (audience, unit))
      return TRUE;
  ORDERLY_FOR_EACH_ELEMENT (element, side)
    if (orderly_thing_get_player (game, &element->thing) != NULL
        && orderly_audience_has_loose (audience, game, element))
      return TRUE;
  return FALSE;
}

gboolean
orderly_audience_is_umpire (const OrderlyAudience *audience)
{
  return audience->side == NULL && audience->player == NULL && audience->unit == NULL
         && !audience->is_unplayed && !audience->is_everyone;
}

/* For the head of a page. It is empty for the umpire. */
char *
orderly_audience_describe (const OrderlyAudience *audience)
{
  GString *text = g_string_new (audience->side != NULL ? audience->side->thing.name : NULL);

  if (audience->player != NULL)
    orderly_text_append (text, " · ", audience->player);
  if (audience->unit != NULL)
    orderly_text_append (text, " · ", orderly_unit_get_label (audience->unit));
  return g_string_free (text, FALSE);
}

gboolean
orderly_audience_find_side (OrderlyAudience *audience, const OrderlyGame *game, GError **error)
{
  const OrderlySide *side = audience->unit != NULL ? audience->unit->side : NULL;

  if (audience->side != NULL || orderly_audience_is_umpire (audience))
    return TRUE;

  ORDERLY_FOR_EACH (OrderlySide, other, game, &orderly_side_table)
    if (orderly_audience_has_forces (audience, game, other))
      {
        if (side != NULL && side != other)
          return orderly_reject (
              error, _ ("Both %s and %s have a player called “%s”. Say which with --side"),
              side->thing.name, other->thing.name, audience->player);
        side = other;
      }
  audience->side = side;
  return TRUE;
}

static void
add_hand (GArray *hands, const OrderlyAudience *within, const OrderlySide *side, const char *player)
{
  OrderlyAudience hand = { side, player, within->unit, player == NULL };

  ORDERLY_FOR_EACH_VALUE (OrderlyAudience, other, hands)
    if (other->side == side && has_player (other, player))
      return;
  g_array_append_val (hands, hand);
}

/* Those that have no player are shared, so they need a hand only if the side has no other. */
static void
add_loose_hands (GArray *hands, const OrderlyAudience *within, const OrderlyGame *game,
                 const OrderlySide *side)
{
  gboolean has_any = FALSE;

  ORDERLY_FOR_EACH_ELEMENT (element, side)
    if (orderly_audience_has_loose (within, game, element))
      {
        const char *player = orderly_thing_get_player (game, &element->thing);

        has_any = TRUE;
        if (player != NULL)
          add_hand (hands, within, side, player);
      }
  if (has_any && within->player == NULL
      && (hands->len == 0 || g_array_index (hands, OrderlyAudience, hands->len - 1).side != side))
    add_hand (hands, within, side, NULL);
}

GArray *
orderly_audience_list_hands (const OrderlyAudience *within, const OrderlyGame *game)
{
  GArray *hands = g_array_new (FALSE, FALSE, sizeof (OrderlyAudience));

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    {
      ORDERLY_FOR_EACH_UNIT (unit, game)
        if (unit->side == side && orderly_audience_has_unit (within, unit))
          add_hand (hands, within, side, orderly_unit_get_player (unit));
      add_loose_hands (hands, within, game, side);
    }
  return hands;
}

void
orderly_reader_init (OrderlyReader *reader, const OrderlySurvey *survey,
                     const OrderlyAudience *audience)
{
  const OrderlyGame *game = survey->game;

  *reader = (OrderlyReader){ survey, game, .audience = *audience,
                             .things = g_hash_table_new (NULL, NULL) };
  if (orderly_audience_is_umpire (audience))
    reader->role = ORDERLY_READER_UMPIRE;
  else if (audience->is_everyone || !orderly_audience_find_side (&reader->audience, game, NULL)
           || reader->audience.side == NULL)
    reader->audience = (OrderlyAudience){ .is_everyone = TRUE };
  else if (audience->player == NULL && audience->unit == NULL && !audience->is_unplayed)
    reader->role = ORDERLY_READER_SIDE;
  else
    {
      reader->role = ORDERLY_READER_PLAYER;
      reader->has_unit =
          g_new0 (gboolean, orderly_game_get_last_key (game, &orderly_unit_table) + 1);
      /* A unit that has left the forces is still the end of old messages. */
      ORDERLY_FOR_EACH (OrderlyUnit, unit, game, &orderly_unit_table)
        reader->has_unit[unit->thing.record.key] = orderly_audience_has_unit (audience, unit);
    }
}

void
orderly_reader_clear (OrderlyReader *reader)
{
  g_free (reader->has_unit);
  g_clear_pointer (&reader->things, g_hash_table_unref);
  g_clear_pointer (&reader->mail, g_array_unref);
  g_clear_pointer (&reader->knowledge, orderly_knowledge_free);
  g_clear_pointer (&reader->knowledge_by_unit, g_hash_table_unref);
}

/* @subject is on the reader's side. */
static gboolean
plays (const OrderlyReader *reader, const OrderlyThing *subject)
{
  const OrderlyUnit *unit = orderly_thing_get_unit (subject);
  const OrderlyElement *element = orderly_thing_as_element (subject);

  if (reader->role == ORDERLY_READER_SIDE)
    return TRUE;
  if (unit != NULL)
    return reader->has_unit[unit->thing.record.key];
  return element != NULL ? orderly_audience_has_loose (&reader->audience, reader->game, element)
                         : reader->audience.player == NULL && reader->audience.unit == NULL;
}

static gboolean
is_in_sight (const OrderlyGame *game, const OrderlyThing *subject)
{
  const OrderlyRules *rules = orderly_game_get_rules (game);

  if (subject == NULL || orderly_thing_as_side (subject) != NULL)
    return TRUE;
  return rules->is_in_sight != NULL && orderly_thing_is_in_forces (subject) && !subject->removed
         && !orderly_unit_is_concealed (orderly_thing_get_unit (subject))
         && rules->is_in_sight (subject);
}

gboolean
orderly_reader_knows (const OrderlyReader *reader, OrderlyKnownTo known_to,
                      const OrderlyThing *subject)
{
  gboolean is_friend = FALSE;

  if (reader->role == ORDERLY_READER_UMPIRE)
    return TRUE;

  is_friend = reader->role != ORDERLY_READER_ONLOOKER && subject != NULL
              && orderly_thing_get_side (subject) == reader->audience.side;
  switch (known_to)
    {
    case ORDERLY_KNOWN_TO_SIDE:
      return is_friend && reader->role == ORDERLY_READER_SIDE;
    case ORDERLY_KNOWN_TO_PLAYER:
      return is_friend && plays (reader, subject);
    case ORDERLY_KNOWN_TO_FRIENDS:
      return is_friend;
    case ORDERLY_KNOWN_TO_EVERYONE:
      return (is_friend && plays (reader, subject)) || is_in_sight (reader->game, subject);
    default:
      return FALSE;
    }
}

gboolean
orderly_reader_has_unit (const OrderlyReader *reader, const OrderlyUnit *unit)
{
  return unit != NULL && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_PLAYER, &unit->thing);
}

gboolean
orderly_reader_has_mail (const OrderlyReader *reader, const OrderlyUnit *from,
                         const OrderlyUnit *to, gboolean has_arrived)
{
  return orderly_reader_has_unit (reader, to)
         && (has_arrived || orderly_reader_knows (reader, ORDERLY_KNOWN_TO_SIDE, &from->thing));
}

char *
orderly_reader_name_message (const OrderlyReader *reader, const char *kind, int number, int sent)
{
  if (reader->role == ORDERLY_READER_UMPIRE)
    /* Translators: a kind of message and its number, such as “Order 4”. */
    return g_strdup_printf (C_ ("message", "%s %d"), kind, number);
  /* Translators: a kind of message and when it was written, such as “Order of turn 2”. */
  return g_strdup_printf (_ ("%s of turn %d"), kind, sent);
}

OrderlySummary
orderly_reader_summarize (const OrderlyReader *reader, const OrderlyThing *thing)
{
  OrderlySummary summary = { 0 };

  if (orderly_unit_is_concealed (orderly_thing_as_unit (thing)))
    orderly_summary_add_badge (&summary, _ ("Hidden"), ORDERLY_TONE_PLAIN);
  orderly_game_get_rules (reader->game)->summarize (reader, thing, &summary);
  if (!orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, thing))
    return (OrderlySummary){ .symbol = summary.symbol };
  return summary;
}

OrderlyViewThing *
orderly_reader_find (const OrderlyReader *reader, const OrderlyThing *thing)
{
  return g_hash_table_lookup (reader->things, thing);
}

void
orderly_reader_write_id (const OrderlyReader *reader, OrderlyWriter *writer, const char *key,
                         const OrderlyThing *thing)
{
  gboolean is_known = thing != NULL
                      && (orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, thing)
                          || orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, thing));

  if (is_known || key != NULL)
    orderly_writer_text (writer, key, is_known ? thing->id : NULL);
}

/* Of a friend's unit they know the name, but not the elements. */
static gboolean
has_heard_of (const OrderlyReader *reader, const OrderlyThing *thing)
{
  return orderly_reader_knows (reader, ORDERLY_KNOWN_TO_EVERYONE, thing)
         || (orderly_thing_as_element (thing) == NULL
             && orderly_reader_knows (reader, ORDERLY_KNOWN_TO_FRIENDS, thing));
}

const OrderlyThing *
orderly_audience_find_known (const OrderlyAudience *audience, const OrderlyGame *game,
                             OrderlyWant want, const char *word)
{
  const OrderlySurvey unmade = { game };
  g_auto (OrderlyReader) reader = { 0 };
  g_autoptr (GPtrArray) things = orderly_names_list (game, want);
  g_autoptr (GPtrArray) known = g_ptr_array_new ();

  orderly_reader_init (&reader, &unmade, audience);
  ORDERLY_FOR_EACH_IN (OrderlyThing, thing, things)
    if (has_heard_of (&reader, thing))
      g_ptr_array_add (known, (OrderlyThing *)thing);
  return orderly_names_find_among (game, known, want, word, NULL);
}

GPtrArray *
orderly_reader_keep_known (const OrderlyReader *reader, OrderlyKnownTo known_to, GPtrArray *things)
{
  int n_kept = 0;

  for (guint i = 0; i < things->len; i++)
    if (orderly_reader_knows (reader, known_to, things->pdata[i]))
      things->pdata[n_kept++] = things->pdata[i];
  g_ptr_array_set_size (things, n_kept);
  return things;
}
