#include "orderly-cli.h"
#include "orderly-locale.h"
#include "orderly-plain.h"
#include "orderly-print.h"
#include "orderly-progress.h"

#include <glib/gi18n.h>
#include <signal.h>
#include <stdio.h>

#define MOST_OPTION_GROUPS 3

/* A run of the program has one call. */
static OrderlyCliArguments given;

/* Every value is taken as a file name, which is to say as bytes: names are UTF-8 in any locale. */
static const GOptionEntry word_options[] = {
  { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.words },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry json_options[] = {
  { "json", 0, 0, G_OPTION_ARG_NONE, &given.json, N_ ("Write JSON, for other programs") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry side_options[] = {
  { "side", 0, 0, G_OPTION_ARG_FILENAME, &given.side, N_ ("Only what this side may know"),
    N_ ("ID") },
  { "player", 0, 0, G_OPTION_ARG_FILENAME, &given.player, N_ ("Only what this player may know"),
    N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry sheets_options[] = {
  { "unit", 0, 0, G_OPTION_ARG_FILENAME, &given.unit, N_ ("Only this unit and those below it"),
    N_ ("ID") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output,
    N_ ("The file to write, or - for standard output"), N_ ("PDF") },
  { "kind", 0, 0, G_OPTION_ARG_FILENAME, &given.kind, N_ ("What to print"),
    "status|cards|roster|slips|nets|debrief|pads|chits|reference|pack|map" },
  { "each-player", 0, 0, G_OPTION_ARG_NONE, &given.each_player,
    N_ ("Every player's own pages in one pile, to hand out") },
  { "changed", 0, 0, G_OPTION_ARG_NONE, &given.changed,
    N_ ("Only what has changed since it was last printed") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &given.paper,
    N_ ("The size of the paper; A4 unless given"), "a4|letter" },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry import_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output,
    N_ ("The file to write, or - for standard output"), N_ ("SCENARIO") },
  { "rules", 0, 0, G_OPTION_ARG_FILENAME, &given.rules,
    N_ ("The rule system; mission-command unless given"), N_ ("ID") },
  { "column", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &given.columns,
    N_ ("Says what a column holds: name, id, parent, side, type, count, an echelon, an "
        "attribute, or ignore"),
    N_ ("ROLE=HEADER") },
  { "encoding", 0, 0, G_OPTION_ARG_STRING, &given.encoding,
    N_ ("The encoding of the text, such as windows-1250; detected unless given"), N_ ("NAME") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry export_options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output,
    N_ ("The .xml or .csv file to write, or - for standard output"), N_ ("FILE") },
  { "format", 0, 0, G_OPTION_ARG_FILENAME, &given.format,
    N_ ("The format, whatever the file is called"), "xml|csv" },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry serve_options[] = {
  { "listen", 0, 0, G_OPTION_ARG_STRING, &given.listen,
    N_ ("The address; the likeliest private one unless given"), N_ ("ADDRESS") },
  { "port", 0, 0, G_OPTION_ARG_STRING, &given.port,
    N_ ("The port, or 0 for any free one; 8642 unless given"), N_ ("N") },
  { "end-phases", 0, 0, G_OPTION_ARG_NONE, &given.end_phases,
    N_ ("Let players end a phase, under rules that need no umpire") },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry seats_options[] = {
  { "add-assistant", 0, 0, G_OPTION_ARG_FILENAME, &given.add_assistant,
    N_ ("Add an assistant umpire"), N_ ("NAME") },
  { "remove-assistant", 0, 0, G_OPTION_ARG_FILENAME, &given.remove_assistant, N_ ("Remove one"),
    N_ ("NAME") },
  { "renew", 0, 0, G_OPTION_ARG_FILENAME, &given.renew, N_ ("Give a seat a new key"), N_ ("NAME") },
  { "side", 0, 0, G_OPTION_ARG_FILENAME, &given.side,
    N_ ("That seat’s side; an assistant with one sees nothing else"), N_ ("ID") },
  { "url", 0, 0, G_OPTION_ARG_STRING, &given.url,
    N_ ("Where the game is served, to give links and not keys"), N_ ("URL") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &given.output, N_ ("Write join cards"), N_ ("PDF") },
  { "paper", 0, 0, G_OPTION_ARG_FILENAME, &given.paper,
    N_ ("The size of the paper; A4 unless given"), "a4|letter" },
  G_OPTION_ENTRY_NULL,
};

static const GOptionEntry overwrite_options[] = {
  { "overwrite", 0, 0, G_OPTION_ARG_NONE, &given.overwrite,
    N_ ("Replace the file even if it is not Orderly's own unchanged output") },
  G_OPTION_ENTRY_NULL,
};

typedef struct
{
  const char *name;
  const char *usage;
  const char *summary;
  gboolean (*run) (const OrderlyCliArguments *arguments, GError **error);
  guint least_words;
  guint most_words;
  const GOptionEntry *options[MOST_OPTION_GROUPS];
  gboolean saves; /* a game, which stays saved whatever becomes of the answer */
} Call;

static const Call calls[] = {
  { "new", N_ ("SCENARIO GAME"), N_ ("Starts a game. Never overwrites a file"), orderly_cli_new, 2,
    2, .saves = TRUE },
  { "do", N_ ("GAME COMMAND…"), N_ ("Runs commands as one step: all of them or none"),
    orderly_cli_do, 2, G_MAXUINT, .saves = TRUE },
  { "play", N_ ("GAME [SCRIPT]"), N_ ("Runs a command a line, from a file or a prompt"),
    orderly_cli_play, 1, 2, .saves = TRUE },
  { "status", N_ ("GAME"), N_ ("Shows the state of play and what is due"), orderly_cli_status, 1, 1,
    .options = { json_options, side_options } },
  { "log", N_ ("GAME"), N_ ("Shows what has happened, turn by turn"), orderly_cli_log, 1, 1,
    .options = { json_options } },
  { "sheets", N_ ("GAME -o PDF"), N_ ("Prints status sheets, cards and other papers"),
    orderly_cli_sheets, 1, 1, .options = { side_options, sheets_options, overwrite_options } },
  { "check", N_ ("FILE"), N_ ("Validates a scenario or a game"), orderly_cli_check, 1, 1 },
  { "import", N_ ("FILE… -o SCENARIO"), N_ ("Makes a scenario from lists, spreadsheets or rosters"),
    orderly_cli_import, 1, G_MAXUINT, .options = { import_options, overwrite_options } },
  { "export", N_ ("GAME -o FILE"), N_ ("Writes the present forces as a scenario or a table"),
    orderly_cli_export, 1, 1, .options = { export_options, overwrite_options } },
  { "serve", N_ ("GAME"), N_ ("Serves the players’ phones"), orderly_cli_serve, 1, 1,
    .options = { serve_options } },
  { "seats", N_ ("GAME"), N_ ("Lists the seats and their keys, or changes one"), orderly_cli_seats,
    1, 1, .options = { json_options, seats_options, overwrite_options } },
};

static void
print_help (void)
{
  g_autoptr (GString) list = g_string_new (NULL);

  g_print ("%s\n\n%s\n\n", _ ("Usage: orderly-cli CALL ARGUMENT…"),
           _ ("The umpire's assistant for miniatures wargames, without a window."));
  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    {
      g_autofree char *usage = g_strconcat (calls[i].name, " ", _ (calls[i].usage), NULL);

      orderly_plain_add_pair (list, 2, usage, 26, _ (calls[i].summary));
    }
  g_print ("%s\n%s\n", list->str,
           _ ("“orderly-cli CALL --help” gives a call's options, and “orderly-cli do --help” the\n"
              "commands of a game. “orderly-cli --version” gives the version.\n\n"
              "Exit status: 0 done; 1 refused, with nothing changed; 2 wrong usage."));
}

static gboolean
has_lost_output (void)
{
  return fflush (stdout) != 0 || ferror (stdout);
}

/* A failure would tell a script that nothing has changed, and it might give the command again. */
static gboolean
run_saving (const Call *call, const OrderlyCliArguments *arguments, GError **error)
{
  signal (SIGPIPE, SIG_IGN);
  if (!call->run (arguments, error))
    return FALSE;

  if (has_lost_output ())
    g_printerr ("%s\n", _ ("The game is saved, but the answer could not be written"));
  clearerr (stdout);
  return TRUE;
}

/* @argv begins with the call's name. */
static gboolean
run_call (const Call *call, char **argv, GError **error)
{
  g_autoptr (GOptionContext) context = g_option_context_new (_ (call->usage));
  g_auto (GStrv) words = g_strdupv (argv);
  g_autofree char *name = g_strconcat ("orderly-cli ", call->name, NULL);
  g_autofree char *commands = call->run == orderly_cli_do || call->run == orderly_cli_play
                                  ? orderly_print_describe_commands (NULL)
                                  : NULL;
  guint n_words = 0;
  gboolean is_done = FALSE;

  g_set_prgname (name);
  g_option_context_set_summary (context, _ (call->summary));
  g_option_context_set_description (context, commands);
  g_option_context_add_main_entries (context, word_options, GETTEXT_PACKAGE);
  for (int i = 0; i < MOST_OPTION_GROUPS && call->options[i] != NULL; i++)
    g_option_context_add_main_entries (context, call->options[i], GETTEXT_PACKAGE);
  if (!g_option_context_parse_strv (context, &words, error))
    return FALSE;

  n_words = given.words != NULL ? g_strv_length (given.words) : 0;
  if (n_words < call->least_words || n_words > call->most_words)
    return orderly_cli_reject_usage (error, _ ("Usage: %s %s"), name, _ (call->usage));

  /* It may stand for a file that the shell is appending to, which must not be replaced. */
  if (g_strcmp0 (given.output, "/dev/stdout") == 0)
    g_strlcpy (given.output, "-", sizeof "-");

  orderly_progress_show (_ ("Working…"));
  is_done = call->saves ? run_saving (call, &given, error) : call->run (&given, error);
  orderly_progress_hide ();
  return is_done;
}

static gboolean
run (char **argv, GError **error)
{
  if (argv[0] == NULL)
    return orderly_cli_reject_usage (error, _ ("Usage: orderly-cli CALL ARGUMENT…"));

  for (gsize i = 0; i < G_N_ELEMENTS (calls); i++)
    if (g_str_equal (calls[i].name, argv[0]))
      return run_call (&calls[i], argv, error);

  if (g_str_equal (argv[0], "--version"))
    g_print ("orderly-cli %s\n", ORDERLY_VERSION);
  else if (g_strv_contains ((const char *[]){ "--help", "-h", "help", NULL }, argv[0]))
    print_help ();
  else
    return orderly_cli_reject_usage (error, _ ("“%s” is not a call"), argv[0]);
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;

  orderly_locale_init ();
  orderly_print_init ();

  if (run (argv + 1, &error) && has_lost_output ())
    orderly_cli_reject_output (&error);
  if (error == NULL)
    return ORDERLY_EXIT_DONE;

  orderly_print_error (error);
  if (error->domain != G_OPTION_ERROR)
    return ORDERLY_EXIT_REFUSED;

  g_printerr ("%s\n", _ ("Try “orderly-cli --help”."));
  return ORDERLY_EXIT_USAGE;
}
