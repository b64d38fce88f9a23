#include "orderly-cli.h"

#include "orderly-counts.h"
#include "orderly-files.h"
#include "orderly-input.h"
#include "orderly-print.h"
#include "orderly-progress.h"
#include "orderly-scenario.h"
#include "orderly-text.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <stdio.h>

static char *
describe_size (const OrderlyGame *game)
{
  g_autofree char *units = orderly_counts_describe (game, ORDERLY_WANT_UNIT);
  g_autofree char *elements = orderly_counts_describe (game, ORDERLY_WANT_ELEMENT);

  return g_strdup_printf ("%s (%s, %s, %s)", orderly_game_get_scenario (game)->title,
                          orderly_game_get_rules (game)->name, units, elements);
}

/* Straight after a write to standard output has failed. */
gboolean
orderly_cli_reject_output (GError **error)
{
  g_set_error (error, ORDERLY_ERROR, ORDERLY_ERROR_FILE, _ ("The output could not be written: %s"),
               g_strerror (errno));
  return FALSE;
}

static gboolean
write_standard_output (OrderlyOutputKind kind, GBytes *contents, GError **error)
{
  g_autoptr (GBytes) bytes = orderly_output_mark (kind, contents);
  gsize size = g_bytes_get_size (bytes);

  return (fwrite (g_bytes_get_data (bytes, NULL), 1, size, stdout) == size && fflush (stdout) == 0)
         || orderly_cli_reject_output (error);
}

/* To where -o says. */
gboolean
orderly_cli_write_output (const OrderlyCliArguments *arguments, OrderlyOutputKind kind,
                          GBytes *contents, GError **error)
{
  const char *path = arguments->output;

  orderly_progress_hide ();
  if (g_str_equal (path, "-"))
    return write_standard_output (kind, contents, error);

  /* A game has a refusal of its own, which --overwrite does not lift. */
  if (arguments->overwrite || orderly_files_is_game (path)
      || !orderly_output_would_destroy (path, kind, contents))
    return orderly_output_write (path, kind, contents, error);

  return orderly_input_fail (
      path,
      _ ("The file exists, and is not Orderly’s own unchanged output of this kind. "
         "Choose another name, or give --overwrite to replace it"),
      error);
}

char *
orderly_cli_read_text (const char *path)
{
  g_autofree char *name = g_filename_display_name (path);
  const char *guess = NULL;
  char *text = orderly_input_read_text (path, &guess);

  if (guess != NULL)
    g_printerr (
        _ ("%s is not Unicode, and was read as %s. If names come out misspelt, save it as UTF-8\n"),
        name, guess);
  return text;
}

static OrderlyGame *
read_scenario (const char *path, GError **error)
{
  OrderlyGame *game = orderly_files_read_scenario (path, error);

  /* For its warning. */
  if (game != NULL)
    g_free (orderly_cli_read_text (path));
  return game;
}

gboolean
orderly_cli_new (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlyGame) game = read_scenario (arguments->words[0], error);
  g_autofree char *size = NULL;
  g_autofree char *clock = NULL;

  if (game == NULL || !orderly_files_create_game (game, arguments->words[1], error))
    return FALSE;

  size = describe_size (game);
  clock = orderly_clock_describe (game);
  g_print ("%s\n%s\n", size, clock);
  return TRUE;
}

/* Waits for the backup of a turn that has ended, or for the search for damage that has been met.
 * What either finds is only a warning. */
void
orderly_cli_finish (OrderlySession *session)
{
  g_autoptr (GError) warning = NULL;

  fflush (stdout);
  if (!orderly_session_finish (session, &warning))
    orderly_print_error (warning);
  if (g_error_matches (warning, ORDERLY_ERROR, ORDERLY_ERROR_HISTORY))
    g_printerr (
        "%s\n",
        _ ("The game as it stands is sound, and you can play on. Its sound backups are kept."));
}

gboolean
orderly_cli_do (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (arguments->words[0], error);
  g_autoptr (OrderlyOutcome) outcome =
      session != NULL
          ? orderly_session_run (session, (const char *const *)arguments->words + 1, error)
          : NULL;

  if (outcome == NULL)
    return FALSE;

  orderly_print_outcome (outcome);
  orderly_cli_finish (session);
  return TRUE;
}

static gboolean
find_thing (const OrderlyGame *game, OrderlyWant want, const char *word, const OrderlyThing **thing,
            GError **error)
{
  *thing = word != NULL && orderly_text_check (word, error)
               ? orderly_names_find (game, want, word, error)
               : NULL;
  return word == NULL || *thing != NULL;
}

static gboolean
check_player (const OrderlyGame *game, const OrderlyAudience *wanted, GError **error)
{
  const char *player = wanted->player;
  g_autoptr (GPtrArray) players = orderly_forces_list_players (game);
  g_autoptr (GString) known = g_string_new (NULL);
  OrderlyAudience audience = { wanted->side, player };

  if (!orderly_text_check (player, error))
    return FALSE;

  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (orderly_audience_has_forces (&audience, game, side))
      return TRUE;

  if (wanted->side != NULL)
    return orderly_reject (error, _ ("%s has no player called “%s”"), wanted->side->thing.name,
                           player);
  for (guint i = 0; i < players->len; i++)
    orderly_text_append (known, ", ", players->pdata[i]);
  if (players->len == 0)
    return orderly_reject (error, _ ("No player is called “%s”, and no unit has a player yet"),
                           player);
  return orderly_reject (error, _ ("No player is called “%s”. The players are: %s"), player,
                         known->str);
}

gboolean
orderly_cli_read_audience (const OrderlyCliArguments *arguments, const OrderlyGame *game,
                           OrderlyAudience *audience, GError **error)
{
  const OrderlyThing *side = NULL;
  const OrderlyThing *unit = NULL;

  if (!find_thing (game, ORDERLY_WANT_SIDE, arguments->side, &side, error)
      || !find_thing (game, ORDERLY_WANT_UNIT, arguments->unit, &unit, error))
    return FALSE;

  *audience = (OrderlyAudience){ orderly_thing_as_side (side), arguments->player,
                                 orderly_thing_as_unit (unit) };
  return arguments->player == NULL
         || (check_player (game, audience, error)
             && orderly_audience_find_side (audience, game, error));
}

gboolean
orderly_cli_status (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (arguments->words[0], error);
  OrderlyAudience audience = { 0 };

  if (session == NULL
      || !orderly_cli_read_audience (arguments, orderly_session_get_game (session), &audience,
                                     error))
    return FALSE;

  if (arguments->json)
    {
      g_autofree char *json = orderly_session_write_status (session, &audience);

      g_print ("%s", json);
    }
  else
    orderly_print_status (orderly_session_get_survey (session), &audience);
  return TRUE;
}

gboolean
orderly_cli_log (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (arguments->words[0], error);
  g_autoptr (GPtrArray) steps = NULL;
  g_autofree char *json = NULL;

  if (session == NULL)
    return FALSE;

  if (arguments->json)
    json = orderly_session_write_log (session, error);
  else
    steps = orderly_session_read_log (session, error);

  if (json != NULL)
    g_print ("%s", json);
  if (steps != NULL)
    orderly_print_log (orderly_session_get_game (session), steps);
  if (json == NULL && steps == NULL)
    return FALSE;
  orderly_cli_finish (session);
  return TRUE;
}

static gboolean
check_game (const char *path, GError **error)
{
  g_autoptr (OrderlySession) session = orderly_session_open (path, error);
  g_autofree char *size = session != NULL && orderly_session_check (session, error)
                              ? describe_size (orderly_session_get_game (session))
                              : NULL;

  if (size != NULL)
    g_print ("%s %s\n", _ ("A sound game:"), size);
  return size != NULL;
}

static gboolean
check_scenario (const char *path, GError **error)
{
  g_autoptr (OrderlyGame) game = read_scenario (path, error);
  g_autofree char *size = game != NULL ? describe_size (game) : NULL;

  if (size != NULL)
    g_print ("%s %s\n", _ ("A valid scenario:"), size);
  return size != NULL;
}

gboolean
orderly_cli_check (const OrderlyCliArguments *arguments, GError **error)
{
  const char *path = arguments->words[0];

  return orderly_files_is_game (path) ? check_game (path, error) : check_scenario (path, error);
}
