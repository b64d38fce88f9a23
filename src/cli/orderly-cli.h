/* The command line. Scripts rely on its calls, flags and exit statuses. */

#pragma once

#include "orderly-output.h"
#include "orderly-session.h"
#include "orderly-survey.h"

typedef enum
{
  ORDERLY_EXIT_DONE = 0,
  ORDERLY_EXIT_REFUSED = 1,
  ORDERLY_EXIT_USAGE = 2,
} OrderlyExit;

/* One run's arguments, as the bytes that they came in. */
typedef struct
{
  GStrv words; /* after the call's name, and other than options */
  gboolean json;
  char *side;
  char *player;
  char *unit;
  char *output;
  gboolean overwrite;
  char *kind;
  char *paper;
  gboolean changed;
  gboolean each_player;
  char *rules;
  GStrv columns;
  char *encoding;
  char *format;
  char *listen;
  char *port;
  gboolean end_phases;
  char *add_assistant;
  char *remove_assistant;
  char *renew;
  char *url;
} OrderlyCliArguments;

/* Each sets a G_OPTION_ERROR for wrong usage, and any other error for a refusal. */
gboolean orderly_cli_new (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_do (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_play (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_status (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_log (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_check (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_import (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_export (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_sheets (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_seats (const OrderlyCliArguments *arguments, GError **error);
gboolean orderly_cli_serve (const OrderlyCliArguments *arguments, GError **error);

/* As orderly_reject(), for wrong usage. */
#define orderly_cli_reject_usage(error, ...)                                                       \
  (g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, __VA_ARGS__), FALSE)

/* As orderly_input_read_text(), and warns if it was not Unicode. */
char *orderly_cli_read_text (const char *path);
/* Leaves @choice as it is if @text is NULL. */
gboolean orderly_cli_read_choice (const char *option, const char *text,
                                  const OrderlyChoice *choices, int *choice, GError **error);
gboolean orderly_cli_reject_output (GError **error);
gboolean orderly_cli_write_output (const OrderlyCliArguments *arguments, OrderlyOutputKind kind,
                                   GBytes *contents, GError **error);
gboolean orderly_cli_read_audience (const OrderlyCliArguments *arguments, const OrderlyGame *game,
                                    OrderlyAudience *audience, GError **error);
void orderly_cli_finish (OrderlySession *session);
