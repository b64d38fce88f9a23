/* Every name, id, order and note of a played game is replaced by a word of its own, and every
 * output of every reader is searched for those words. Who may see which is worked out here afresh,
 * without the code under test. */

#include "test-secrets.h"

#include "orderly-json.h"
#include "orderly-plain.h"
#include "orderly-print-hooks.h"
#include "orderly-rules.h"
#include "orderly-scenario.h"
#include "test-pdf.h"

/* A word is this and its index in four digits: short, so that no narrow column breaks it. */
#define PREFIX "qz"
#define N_DIGITS 4

typedef struct
{
  const OrderlyRecord *record; /* NULL for a note */
  const OrderlyField *field;
  GSList *messages; /* the OrderlyDispatch whose text it is, and its copies */
} Word;

typedef struct
{
  OrderlyGame *game;
  GArray *words;
  GPtrArray *log;
  OrderlySurvey *survey;
} Trial;

static char *
add_word (const Trial *trial, const OrderlyRecord *record, const OrderlyField *field)
{
  Word word = { record, field };

  g_array_append_val (trial->words, word);
  return g_strdup_printf (PREFIX "%0*u", N_DIGITS, trial->words->len - 1);
}

/* The next word at or after *@text, which is moved past it; or NULL. */
static Word *
next_word (const Trial *trial, const char **text)
{
  for (const char *p = strstr (*text, PREFIX); p != NULL; p = strstr (p + 1, PREFIX))
    if (strspn (p + strlen (PREFIX), "0123456789") == N_DIGITS)
      {
        *text = p + 1;
        return &g_array_index (trial->words, Word,
                               g_ascii_strtoull (p + strlen (PREFIX), NULL, 10));
      }
  return NULL;
}

static void
deal_roles (OrderlyGame *game, GRand *dice)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    {
      ORDERLY_SET (game, unit, hidden,
                   g_rand_int_range (dice, 0, unit->parent != NULL ? 5 : 9) == 0);
      ORDERLY_SET (game, unit, player, g_rand_int_range (dice, 0, 3) == 0 ? "to be named" : NULL);
    }
  ORDERLY_SET (game, orderly_game_get_scenario (game), description, "to be written");
}

/* Chance alone seldom hides the sender of a slip while leaving its addressee in view. */
static const OrderlyUnit *
find_sender (OrderlySession *session)
{
  g_autoptr (GPtrArray) slips =
      orderly_print_hooks_list_slips (orderly_session_get_survey (session));

  for (guint i = 0; i < slips->len; i++)
    {
      const OrderlyDispatch *slip = slips->pdata[i];

      if (!orderly_unit_is_within (slip->to, slip->from))
        return slip->from;
    }
  return NULL;
}

/* Text with a syntax of its own, such as a hex, is left alone. */
static void
plant_words (const Trial *trial)
{
  for (const OrderlyTable *const *table = orderly_game_get_rules (trial->game)->tables;
       *table != NULL; table++)
    ORDERLY_FOR_EACH (OrderlyRecord, record, trial->game, *table)
      ORDERLY_FOR_EACH_FIELD (field, *table)
        if (field->type == ORDERLY_FIELD_TEXT && field->tidy == NULL
            && orderly_field_read (field, record).text != NULL)
          {
            g_autofree char *word = add_word (trial, record, field);

            orderly_game_set (trial->game, record, field, &(OrderlyValue){ .text = word });
          }
  orderly_game_reindex (trial->game);
}

static gboolean
is_hidden (const OrderlyUnit *unit)
{
  return unit != NULL && (unit->hidden || is_hidden (unit->parent));
}

static gboolean
is_friend (const OrderlyAudience *reader, const OrderlyThing *thing)
{
  return orderly_thing_get_side (thing) == reader->side
         && !is_hidden (orderly_thing_get_unit (thing));
}

static gboolean
is_own (const OrderlyAudience *reader, const OrderlyUnit *unit)
{
  return is_friend (reader, &unit->thing)
         && (reader->player == NULL
             || g_strcmp0 (orderly_unit_get_player (unit), reader->player) == 0);
}

/* A group follows the orders of its superiors, so its player may know those that they have. */
static gboolean
commands_reader (const Trial *trial, const OrderlyAudience *reader, const OrderlyUnit *superior)
{
  ORDERLY_FOR_EACH_UNIT (unit, trial->game)
    if (is_own (reader, unit) && orderly_unit_is_within (unit, superior))
      return TRUE;
  return is_own (reader, superior);
}

static gboolean
may_read_message (const Trial *trial, const OrderlyAudience *reader, const OrderlyDispatch *message,
                  gboolean is_slip)
{
  if (reader->player == NULL)
    return is_friend (reader, &message->to->thing)
           && (message->received > 0 || is_friend (reader, &message->from->thing));
  if (is_slip)
    return is_own (reader, message->to) && message->received > 0;
  return commands_reader (trial, reader, message->to) && message->received > 0
         && !message->is_arriving;
}

/* A record such as a timed order or a target is the secret of the forces that it refers to. */
static gboolean
may_read_other (const OrderlyAudience *reader, const OrderlyRecord *record)
{
  gboolean refers = FALSE;

  ORDERLY_FOR_EACH_FIELD (field, record->table)
    {
      const OrderlyRecord *target =
          field->type == ORDERLY_FIELD_REFERENCE ? orderly_field_read (field, record).record : NULL;

      if (target == NULL || !orderly_record_is_thing (target)
          || orderly_thing_get_side ((const OrderlyThing *)target) == NULL)
        continue;
      if (is_friend (reader, (const OrderlyThing *)target))
        return TRUE;
      refers = TRUE;
    }
  return !refers;
}

static gboolean
may_read (const Trial *trial, const OrderlyAudience *reader, const Word *word, gboolean is_slip)
{
  const OrderlyThing *thing = NULL;

  if (word->record == NULL)
    return FALSE;
  for (const GSList *each = word->messages; each != NULL; each = each->next)
    if (may_read_message (trial, reader, each->data, is_slip))
      return TRUE;
  if (word->messages != NULL)
    return FALSE;
  if (orderly_table_is_a (word->record->table, &orderly_scenario_table))
    return !g_str_equal (word->field->name, "description");

  thing = orderly_record_is_thing (word->record) ? (const OrderlyThing *)word->record : NULL;
  if (thing == NULL || orderly_thing_get_side (thing) == NULL)
    return may_read_other (reader, word->record);
  if (orderly_thing_as_side (thing) != NULL)
    return TRUE;
  if (orderly_thing_as_unit (thing) != NULL
      && orderly_table_find_field (&orderly_unit_table, word->field->name) == NULL)
    return commands_reader (trial, reader, orderly_thing_as_unit (thing));
  return is_friend (reader, thing);
}

static void
search (const Trial *trial, const OrderlyAudience *reader, const char *kind, const char *text)
{
  const char *rest = text;
  const Word *word = NULL;

  while ((word = next_word (trial, &rest)) != NULL)
    if (!may_read (trial, reader, word, g_str_equal (kind, "slips")))
      g_error ("The %s of a %s gives away %.6s, the %s of a %s, in: %s", kind,
               reader->player != NULL ? "player" : "side", rest - 1,
               word->record != NULL ? word->field->name : "text",
               word->record != NULL ? word->record->table->name : "note", text);
}

/* NULL if the reader is refused that kind. */
static char *
print (const Trial *trial, const OrderlyAudience *reader, OrderlyPrintKind kind)
{
  OrderlyPrintRequest request = { kind, orderly_paper_get_size (ORDERLY_PAPER_A4), *reader };
  g_autoptr (OrderlyPrintout) printout =
      orderly_printout_new_from (trial->survey, trial->log, NULL, &request, NULL);
  g_autoptr (PopplerDocument) pdf =
      printout != NULL ? pdf_from_document (printout->document) : NULL;

  return pdf != NULL ? pdf_read (pdf) : NULL;
}

/* An empty page would keep every secret, so each reader must also get what is theirs. */
static void
assert_has_units (const Trial *trial, const OrderlyAudience *reader, const char *text)
{
  ORDERLY_FOR_EACH_UNIT (unit, trial->game)
    if (reader->side == NULL || is_own (reader, unit))
      assert_contains (text != NULL ? text : "", unit->thing.name);
}

static void
check_reader (const Trial *trial, const OrderlyAudience *reader)
{
  /* A player is asked for by name alone. */
  OrderlyAudience asked = { reader->player == NULL ? reader->side : NULL, reader->player };
  g_autofree char *json = orderly_json_write_status (trial->survey, &asked);
  g_autofree char *plain = orderly_plain_write_status (trial->survey, &asked);

  search (trial, reader, "JSON status", json);
  search (trial, reader, "plain status", plain);
  assert_has_units (trial, reader, json);
  assert_has_units (trial, reader, plain);
  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    {
      g_autofree char *text = print (trial, &asked, kind);

      if (text != NULL)
        search (trial, reader, orderly_print_kinds[kind].id, text);
      if (kind == ORDERLY_PRINT_STATUS || kind == ORDERLY_PRINT_CARDS
          || kind == ORDERLY_PRINT_ROSTER)
        assert_has_units (trial, reader, text);
    }
}

static void
check_readers (const Trial *trial, const char *note)
{
  g_autoptr (GPtrArray) messages = orderly_print_hooks_list_dispatches (trial->survey);
  g_autofree char *debrief = print (trial, &(OrderlyAudience){ 0 }, ORDERLY_PRINT_DEBRIEF);

  for (guint i = 0; i < messages->len; i++)
    {
      const OrderlyDispatch *message = messages->pdata[i];
      const char *text = message->text;
      Word *word = next_word (trial, &text);

      if (word != NULL)
        word->messages = g_slist_prepend (word->messages, messages->pdata[i]);
    }
  assert_has_units (trial, &(OrderlyAudience){ 0 }, debrief);
  assert_contains (debrief, note);

  ORDERLY_FOR_EACH (OrderlySide, side, trial->game, &orderly_side_table)
    check_reader (trial, &(OrderlyAudience){ side });
  ORDERLY_FOR_EACH_UNIT (unit, trial->game)
    if (unit->player != NULL)
      check_reader (trial, &(OrderlyAudience){ unit->side, unit->player });
  for (guint i = 0; i < trial->words->len; i++)
    g_clear_pointer (&g_array_index (trial->words, Word, i).messages, g_slist_free);
}

/* It adds a note to the game, and otherwise leaves it as it was. */
void
test_assert_secrets_kept (OrderlySession *session, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (GArray) words = g_array_new (FALSE, FALSE, sizeof (Word));
  Trial trial = { .words = words };
  g_autofree char *note = add_word (&trial, NULL, NULL);
  g_autofree char *command = g_strconcat ("note ", note, NULL);
  const OrderlyUnit *sender = NULL;
  OrderlyMark before;

  play (session, command, NULL);
  trial.log = orderly_session_read_log (session, NULL);
  trial.game = (OrderlyGame *)orderly_session_get_game (session);
  before = orderly_game_get_mark (trial.game);
  sender = find_sender (session);
  deal_roles (trial.game, dice);
  if (sender != NULL)
    ORDERLY_SET (trial.game, sender, hidden, TRUE);
  plant_words (&trial);

  trial.survey = orderly_survey_new (trial.game);
  check_readers (&trial, note);
  orderly_survey_free (trial.survey);
  g_ptr_array_unref (trial.log);
  orderly_game_roll_back (trial.game, before);
  orderly_game_reindex (trial.game);
}

void
check_secrets_are_kept (Table *table)
{
  for (int i = 0; i < N_COMMANDS; i++)
    try_random_command (table);
  test_assert_secrets_kept (table->session, g_rand_int (table->dice));
}
