/* Twin games are played on with random commands. One that changes nothing that the reader knows is
 * given to the second alone, and any other to both. So a new command is covered as soon as the
 * random games give it, and a new record once test-knowledge.c says who may know it. */

#include "test-secrets.h"

#include "orderly-command.h"
#include "orderly-plain.h"
#include "orderly-printout.h"
#include "orderly-scenario.h"
#include "orderly-view-builder.h"
#include "test-offers.h"
#include "test-pdf.h"
#include "test-seat-output.h"

#define N_TWIN_COMMANDS 40
#define COMMANDS_TO_A_LOOK 10

typedef struct
{
  const TestReader *reader;
  OrderlyGame *first;
  OrderlyGame *second;
  GBytes *known; /* of either */
} Twins;

/* A digest has every word and shape of a paper. Its text is slow to get, but says what differs. */
typedef enum
{
  NO_PAPERS,
  PAPERS_AS_DIGESTS,
  PAPERS_AS_TEXT,
} Papers;

static void
roll_back (OrderlyGame *game, OrderlyMark mark)
{
  orderly_game_roll_back (game, mark);
  orderly_game_reindex (game);
}

static gboolean
run (OrderlyGame *game, const char *command)
{
  const OrderlyRecord *subject = NULL;

  return orderly_command_run (game, command, &subject, NULL);
}

static void
play_on (Twins *twins, const char *command)
{
  OrderlyMark first = orderly_game_get_mark (twins->first);
  OrderlyMark second = orderly_game_get_mark (twins->second);
  g_autoptr (GBytes) after =
      run (twins->second, command) ? test_reader_gather (twins->reader, twins->second) : NULL;
  g_autoptr (GBytes) other = NULL;

  if (after != NULL && g_bytes_equal (after, twins->known))
    return;

  other = after != NULL && run (twins->first, command)
              ? test_reader_gather (twins->reader, twins->first)
              : NULL;
  if (other != NULL && g_bytes_equal (after, other))
    {
      g_bytes_unref (twins->known);
      twins->known = g_steal_pointer (&after);
      return;
    }
  roll_back (twins->first, first);
  roll_back (twins->second, second);
}

/* Changes each name and text that the reader does not know, unless they would notice: a friend's
 * text may be one that their own group follows. Text with a syntax, such as a hex, is left alone.
 */
static void
change_words (const Twins *twins)
{
  ORDERLY_FOR_EACH_TABLE (table, twins->second, NULL)
    ORDERLY_FOR_EACH_FIELD (field, *table)
      {
        OrderlyMark before = orderly_game_get_mark (twins->second);
        g_autoptr (GBytes) known = NULL;

        if (field->type != ORDERLY_FIELD_TEXT || field->tidy != NULL)
          continue;
        ORDERLY_FOR_EACH (OrderlyRecord, record, twins->second, *table)
          if (orderly_field_read (field, record).text != NULL
              && !test_reader_knows (twins->reader, twins->second, record, field))
            {
              g_autofree char *word =
                  g_strconcat (orderly_field_read (field, record).text, "-x", NULL);

              orderly_game_set (twins->second, record, field, &(OrderlyValue){ .text = word });
            }
        orderly_game_reindex (twins->second);
        if (orderly_game_get_mark (twins->second).n_changes == before.n_changes)
          continue;
        known = test_reader_gather (twins->reader, twins->second);
        if (!g_bytes_equal (known, twins->known))
          roll_back (twins->second, before);
      }
}

static void
add_papers (GString *output, const OrderlySurvey *survey, const OrderlyAudience *audience,
            Papers papers)
{
  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    {
      OrderlyPrintRequest request = { kind, orderly_paper_get_size (ORDERLY_PAPER_A4), *audience };
      g_autoptr (OrderlyPrintout) printout =
          orderly_printout_new_from (survey, NULL, NULL, NULL, &request, NULL);
      g_autofree char *digest =
          printout != NULL ? orderly_document_digest (printout->document, 0) : NULL;

      if (printout != NULL && papers == PAPERS_AS_TEXT)
        {
          g_autoptr (PopplerDocument) pdf = pdf_from_document (printout->document);
          g_autofree char *text = pdf_read (pdf);

          g_string_append (output, text);
        }
      g_string_append_printf (output, "%s: %s\n", orderly_print_kinds[kind].id,
                              digest != NULL ? digest : "refused");
    }
}

/* An empty output would keep every secret, so each reader must also get what is theirs. */
static void
assert_has_units (const TestReader *reader, const OrderlyGame *game, const char *text)
{
  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (test_reader_has (reader, &unit->thing))
      assert_contains (text, unit->thing.id);
}

static char *
write_output (const TestReader *reader, OrderlyGame *game, TestLeak leak, Papers papers)
{
  OrderlyAudience audience = { (const OrderlySide *)orderly_game_get_record (
                                   game, &orderly_side_table, reader->side),
                               reader->player, .is_everyone = reader->side == 0 };
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  g_autoptr (OrderlyView) view =
      orderly_view_new (survey, &audience,
                        ORDERLY_PLAIN_PARTS | ORDERLY_VIEW_STATUS | ORDERLY_VIEW_OFFERS
                            | ORDERLY_VIEW_TABLE_SCREEN | ORDERLY_VIEW_TELL,
                        NULL);
  g_autofree char *json = orderly_values_to_json (view->status);
  g_autofree char *plain = orderly_plain_write_status (view);
  g_autofree char *offers = test_describe_offers (view);
  g_autofree char *planted = leak != NULL ? leak (reader, game) : NULL;
  GString *output = g_string_new (planted);

  assert_has_units (reader, game, json);
  assert_has_units (reader, game, plain);
  g_string_append_printf (output, "\n%s%s%s", plain, offers, json);
  ORDERLY_FOR_EACH_IN (OrderlyTellItem, item, view->tell)
    g_string_append_printf (output, "\n%s %s %d %d %s", item->key, item->unit->id, item->turn,
                            item->ref, item->text);
  if (papers != NO_PAPERS)
    add_papers (output, survey, &audience, papers);
  return g_string_free (output, FALSE);
}

/* The first line that differs, or NULL. */
static char *
compare (const Twins *twins, TestLeak leak, Papers papers)
{
  OrderlyMark before = orderly_game_get_mark (twins->second);
  g_autofree char *first = write_output (twins->reader, twins->first, leak, papers);
  g_autofree char *second = NULL;
  gsize line = 0;

  change_words (twins);
  second = write_output (twins->reader, twins->second, leak, papers);
  roll_back (twins->second, before);
  if (g_str_equal (first, second))
    return NULL;
  if (papers == PAPERS_AS_DIGESTS)
    return compare (twins, leak, PAPERS_AS_TEXT);

  for (gsize i = 0; first[i] == second[i]; i++)
    if (first[i] == '\n' || (first[i] == ' ' && i - line > 200))
      line = i + 1;
  return g_strdup_printf ("%s of side %d reads <%.*s> or <%.*s>",
                          twins->reader->player != NULL ? twins->reader->player : "The whole",
                          twins->reader->side, (int)MIN (300, strcspn (first + line, "\n")),
                          first + line, (int)MIN (300, strcspn (second + line, "\n")),
                          second + line);
}

static char *
try_reader (const Table *table, const OrderlyGame *game, const TestReader *reader, TestLeak leak)
{
  g_autoptr (OrderlyGame) first = orderly_game_copy (game);
  g_autoptr (OrderlyGame) second = orderly_game_copy (game);
  Twins twins = { reader, first, second, test_reader_gather (reader, first) };
  char *difference = NULL;

  for (int i = 1; i <= N_TWIN_COMMANDS && difference == NULL; i++)
    {
      g_autofree char *command = i < N_TWIN_COMMANDS || g_rand_boolean (table->dice)
                                     ? pick_command (table, second)
                                     : g_strdup ("finish A draw");

      play_on (&twins, command);
      if (i % COMMANDS_TO_A_LOOK == 0)
        difference = compare (&twins, leak, i == N_TWIN_COMMANDS ? PAPERS_AS_DIGESTS : NO_PAPERS);
    }
  g_bytes_unref (twins.known);
  return difference;
}

char *
test_find_leak (Table *table, TestLeak leak)
{
  g_autoptr (OrderlyGame) game = orderly_game_copy (orderly_session_get_game (table->session));
  char *difference = NULL;

  test_deal_roles (game, table->dice);
  orderly_game_commit (game);
  ORDERLY_FOR_EACH (OrderlyRecord, side, game, &orderly_side_table)
    for (gsize i = 0; i <= G_N_ELEMENTS (test_players) && difference == NULL; i++)
      difference = try_reader (
          table, game, &(TestReader){ side->key, i > 0 ? test_players[i - 1] : NULL }, leak);
  return difference != NULL ? difference : try_reader (table, game, &(TestReader){ 0 }, leak);
}

void
test_assert_secrets_kept (Table *table)
{
  g_autofree char *difference = test_find_leak (table, NULL);

  g_assert_cmpstr (difference, ==, NULL);
}

void
check_secrets_are_kept (Table *table)
{
  for (int i = 0; i < N_COMMANDS / 2; i++)
    try_random_command (table);
  test_assert_secrets_kept (table);
}

void
check_seats_keep_secrets (Table *table)
{
  g_autofree char *difference = NULL;

  for (int i = 0; i < N_COMMANDS / 2; i++)
    try_random_command (table);
  difference = test_find_leak (table, test_describe_seat);
  g_assert_cmpstr (difference, ==, NULL);
}
