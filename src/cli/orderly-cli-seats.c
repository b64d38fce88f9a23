/* The calls `seats` and `serve`. */

#include "orderly-cli.h"
#include "orderly-progress.h"
#include "orderly-server.h"
#include "orderly-text.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdio.h>

/* In milliseconds. Every seat waits while another program holds the file. */
#define LOCK_WAIT 2000

static gboolean
check_options (const OrderlyCliArguments *arguments, GError **error)
{
  int n_changes = (arguments->add_assistant != NULL) + (arguments->remove_assistant != NULL)
                  + (arguments->renew != NULL);

  if (n_changes > 1)
    return orderly_cli_reject_usage (error, _ ("Change one seat at a time"));
  if (n_changes == 0 && arguments->side != NULL)
    return orderly_cli_reject_usage (error, _ ("--side goes with a seat that is being changed"));
  if (arguments->output != NULL && (arguments->url == NULL || arguments->json))
    return orderly_cli_reject_usage (
        error, _ ("Join cards need the --url that “serve” gives, and are not JSON"));
  return arguments->url == NULL
         || g_regex_match_simple ("^http://[][[:alnum:].:-]{1,100}/$", arguments->url, G_REGEX_RAW,
                                  0)
         || orderly_cli_reject_usage (error, _ ("--url must be such as http://192.168.1.20:8642/"));
}

static gboolean
change_seat (OrderlySeats *seats, const OrderlyCliArguments *arguments, const char *side,
             GError **error)
{
  const char *name = arguments->renew != NULL ? arguments->renew : arguments->remove_assistant;
  const OrderlySeat *seat = name != NULL && orderly_text_check (name, error)
                                ? orderly_seats_find_name (seats, name, side, error)
                                : NULL;

  if (arguments->add_assistant != NULL)
    return orderly_seats_add_assistant (seats, arguments->add_assistant, side, error);
  if (seat == NULL)
    return name == NULL;
  return arguments->renew != NULL ? orderly_seats_renew (seats, seat, error)
                                  : orderly_seats_remove_assistant (seats, seat, error);
}

static void
print_json (const GPtrArray *seats)
{
  OrderlyWriter *writer = orderly_writer_new ();
  g_autoptr (OrderlyValues) values = NULL;
  g_autofree char *json = NULL;

  orderly_writer_open_list (writer, "seats");
  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, seats)
    {
      orderly_writer_open_object (writer, NULL);
      orderly_writer_text (writer, "name", seat->name);
      orderly_writer_text (writer, "role", orderly_seat_roles[seat->role].id);
      orderly_writer_text (writer, "side", seat->side);
      orderly_writer_text (writer, "key", seat->key);
      orderly_writer_close_object (writer);
    }
  orderly_writer_close_list (writer);
  values = orderly_writer_finish (writer);
  json = orderly_values_to_json (values);
  g_print ("%s", json);
}

static void
print_list (const GPtrArray *seats, const char *url)
{
  ORDERLY_FOR_EACH_IN (OrderlySeat, seat, seats)
    {
      g_autofree char *role = orderly_seat_describe (seat);
      g_autofree char *link =
          url != NULL ? orderly_seat_make_link (seat, url) : g_strdup (seat->key);

      g_print ("%s  %s (%s)\n", link, seat->name, role);
    }
}

static gboolean
write_cards (OrderlySeats *seats, const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlyDocument) cards = NULL;
  g_autoptr (GBytes) pdf = NULL;
  int paper = 0;

  if (!orderly_cli_read_choice ("--paper", arguments->paper, orderly_papers, &paper, error))
    return FALSE;
  cards = orderly_seats_lay_out_cards (seats, arguments->url, orderly_paper_get_size (paper));
  pdf = orderly_document_write_pdf (cards);
  return orderly_cli_write_output (arguments, ORDERLY_OUTPUT_PDF, pdf, error);
}

gboolean
orderly_cli_seats (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session =
      check_options (arguments, error) ? orderly_session_open (arguments->words[0], error) : NULL;
  g_autoptr (OrderlySeats) seats = session != NULL ? orderly_seats_new (session, error) : NULL;
  g_autofree char *side = NULL;
  OrderlyAudience audience = { 0 };

  if (seats == NULL
      || !orderly_cli_read_audience (arguments, orderly_session_get_game (session), &audience,
                                     error))
    return FALSE;

  side = audience.side != NULL ? g_strdup (audience.side->thing.id) : NULL;
  if (!change_seat (seats, arguments, side, error))
    return FALSE;
  if (arguments->output != NULL)
    return write_cards (seats, arguments, error);

  if (arguments->json)
    print_json (orderly_seats_list (seats));
  else
    print_list (orderly_seats_list (seats), arguments->url);
  return TRUE;
}

static void
print_url (OrderlyServer *server)
{
  g_print ("%s\n", orderly_server_get_url (server));
  fflush (stdout);
}

static void
on_file_status_changed (OrderlySession *session)
{
  const char *cause = NULL;

  if (orderly_session_get_file_status (session, &cause) != ORDERLY_FILE_STATUS_OK)
    g_printerr ("%s\n", cause != NULL ? cause : _ ("The game’s file can no longer be changed"));
}

static gboolean
on_stop (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static void
serve (OrderlyServer *server, const char *game)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autofree char *quoted = g_shell_quote (game);
  g_autofree char *shown = g_filename_display_name (quoted);

  g_unix_signal_add (SIGINT, on_stop, loop);
  g_unix_signal_add (SIGTERM, on_stop, loop);
  g_signal_connect (server, "moved", G_CALLBACK (print_url), NULL);
  orderly_progress_hide ();
  print_url (server);
  g_printerr (
      _ ("Serving until Ctrl+C. For each seat’s link, run: orderly-cli seats %s --url %s\n"), shown,
      orderly_server_get_url (server));
  g_main_loop_run (loop);
}

gboolean
orderly_cli_serve (const OrderlyCliArguments *arguments, GError **error)
{
  g_autoptr (OrderlySession) session = NULL;
  g_autoptr (OrderlySeats) seats = NULL;
  g_autoptr (OrderlyServer) server = NULL;
  int port = ORDERLY_ANY_USUAL_PORT;

  if (arguments->port != NULL
      && !orderly_text_parse_number (arguments->port, 0, G_MAXUINT16, &port, NULL))
    return orderly_cli_reject_usage (error, _ ("--port must be a number from 0 to 65535"));

  session = orderly_session_open (arguments->words[0], error);
  seats = session != NULL ? orderly_seats_new (session, error) : NULL;
  server = seats != NULL ? orderly_server_new (seats, arguments->listen, port, error) : NULL;
  if (server == NULL)
    return FALSE;

  orderly_session_set_lock_wait (session, LOCK_WAIT);
  g_signal_connect (session, "file-status-changed", G_CALLBACK (on_file_status_changed), NULL);
  orderly_session_inspect (session);
  orderly_seats_set_policy (seats,
                            (OrderlySeatPolicy){ .players_end_phases = arguments->end_phases });
  serve (server, arguments->words[0]);
  orderly_cli_finish (session);
  return TRUE;
}
