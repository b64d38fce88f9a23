#include "orderly-seat-requests.h"

#include "orderly-locale.h"
#include "orderly-rules.h"
#include "orderly-seating.h"
#include "orderly-seats-private.h"
#include "orderly-session-private.h"
#include "orderly-text.h"
#include "orderly-view-builder.h"

#include <glib/gi18n.h>

/* For one seat, so that a player cannot bury the umpire. */
#define MOST_HELD 50

/* A request that is being dealt with. */
typedef struct
{
  OrderlySeats *seats;
  const OrderlySeat *seat;
  const OrderlySeatRequest *request;
  OrderlySession *session;
  OrderlyAudience audience;
  OrderlySeatStep step;
  GPtrArray *commands; /* OrderlyCommand, with the game's own names for what they name */
} Submission;

static gboolean
fail (GError **error, OrderlyError code, const char *message)
{
  g_set_error_literal (error, ORDERLY_ERROR, code, message);
  return FALSE;
}

/* From a seat's words to the game's */

/* The caller frees it. It is the same NULL for what is secret as for what does not exist. */
static char *
translate (const Submission *submission, const OrderlyParameter *parameter, const char *text)
{
  const OrderlySurvey *survey = NULL;
  const OrderlyThing *thing = NULL;
  int number = 0;

  if (orderly_audience_is_umpire (&submission->audience)
      || (parameter->want == 0 && parameter->type != ORDERLY_PARAMETER_MESSAGE))
    return g_strdup (text);

  if (parameter->want != 0)
    {
      const OrderlyGame *game = orderly_session_get_game (submission->session);

      thing = orderly_audience_find_known (&submission->audience, game, parameter->want, text);
      return thing != NULL ? orderly_names_identify (game, thing) : NULL;
    }
  survey = orderly_session_get_survey (submission->session);
  if (orderly_text_parse_number (text, -G_MAXINT, G_MAXINT, &number, NULL))
    number = orderly_view_find_message (survey, &submission->audience, number);
  return number != 0 ? g_strdup_printf ("%d", number) : NULL;
}

static gboolean
add_argument (const Submission *submission, OrderlyCommand *command,
              const OrderlySeatArgument *argument, GError **error)
{
  const OrderlyParameter *parameter = orderly_verb_find_parameter (command->verb, argument->name);
  g_autofree char *text = NULL;

  if (!orderly_text_check (argument->text, error))
    return orderly_error_blame (error, argument->name);

  text = parameter != NULL ? translate (submission, parameter, argument->text) : g_strdup ("");
  if (text == NULL)
    return fail (error, ORDERLY_ERROR_FORBIDDEN, _ ("You know of nothing by that name"));
  return orderly_command_add (command, argument->name, text, error)
         || orderly_error_blame (error, argument->name);
}

static gboolean
is_offered (const Submission *submission, const char *verb)
{
  g_autoptr (OrderlyView) view =
      orderly_seats_new_view (submission->seats, submission->seat, ORDERLY_VIEW_OFFERS);

  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    if (g_str_equal (offer->verb, verb))
      return TRUE;
  return FALSE;
}

/* A parameter that is marked OWN decides something for a side, as well. */
static gboolean
does_more (const OrderlyVerb *verb, const OrderlySeatCommand *given)
{
  for (guint i = 0; i < given->arguments->len; i++)
    {
      const OrderlyParameter *parameter = orderly_verb_find_parameter (
          verb, g_array_index (given->arguments, OrderlySeatArgument, i).name);

      if (parameter != NULL && (parameter->flags & ORDERLY_PARAMETER_OWN))
        return TRUE;
    }
  return FALSE;
}

/* A player who may end the phase does so as a neutral would, and does nothing else with it. */
static gboolean
ends_phase (const Submission *submission, const OrderlyCommand *command)
{
  return submission->seat->role == ORDERLY_SEAT_PLAYER && submission->request->commands->len == 1
         && g_str_equal (command->verb->name, "next") && !command->is_forced
         && is_offered (submission, "next");
}

static gboolean
add_command (Submission *submission, const OrderlySeatCommand *given, GError **error)
{
  const OrderlyGiver *giver = &submission->step.giver;
  OrderlyCommand *command =
      orderly_command_new (orderly_session_get_game (submission->session), given->verb, error);

  if (command == NULL)
    return orderly_error_blame (error, "verb");

  g_ptr_array_add (submission->commands, command);
  command->is_forced = given->is_forced;
  if (ends_phase (submission, command) && !does_more (command->verb, given))
    submission->step.giver = (OrderlyGiver){ ORDERLY_GIVER_ASSISTANT };
  orderly_command_set_giver (command, giver->role, giver->side, giver->name);
  if (!orderly_command_check_giver (command, error))
    return FALSE;

  for (guint i = 0; i < given->arguments->len; i++)
    if (!add_argument (submission, command,
                       &g_array_index (given->arguments, OrderlySeatArgument, i), error))
      return FALSE;

  /* A line with a value left out might be read as another command. */
  ORDERLY_FOR_EACH_PARAMETER (parameter, command->verb)
    if (parameter->cases == 0 && orderly_parameter_is_required (parameter)
        && command->values[parameter - command->verb->parameters] == NULL)
      return orderly_reject (error, _ ("“%s” is missing"), parameter->name)
             || orderly_error_blame (error, parameter->name);
  return TRUE;
}

static gboolean
add_commands (Submission *submission, GError **error)
{
  const GArray *given = submission->request->commands;

  g_ptr_array_set_size (submission->commands, 0);
  for (guint i = 0; i < given->len; i++)
    if (!add_command (submission, &g_array_index (given, OrderlySeatCommand, i), error))
      return FALSE;
  return !submission->request->is_outdated
         || fail (error, ORDERLY_ERROR_INPUT,
                  _ ("That was not recorded, because things have changed since you chose it. Look "
                     "again"));
}

/* Answers */

static gboolean
is_about_file (const GError *error)
{
  return error->domain != ORDERLY_ERROR
         || (error->code != ORDERLY_ERROR_INPUT && error->code != ORDERLY_ERROR_REFUSED
             && error->code != ORDERLY_ERROR_FORBIDDEN);
}

static OrderlyVerdict
judge (const Submission *submission, const GError *error)
{
  if (error->code == ORDERLY_ERROR_FORBIDDEN)
    return ORDERLY_VERDICT_FORBIDDEN;
  if (error->code == ORDERLY_ERROR_INPUT)
    return orderly_error_get_field (error) != NULL ? ORDERLY_VERDICT_MALFORMED
                                                   : ORDERLY_VERDICT_REFUSED;
  return submission->seat->role == ORDERLY_SEAT_ASSISTANT ? ORDERLY_VERDICT_FORCEABLE
                                                          : ORDERLY_VERDICT_REFUSED;
}

/* The rules would give its number, which counts the enemy's messages too. */
static gboolean
names_message (const Submission *submission)
{
  ORDERLY_FOR_EACH_IN (OrderlyCommand, command, submission->commands)
    ORDERLY_FOR_EACH_PARAMETER (parameter, command->verb)
      if (parameter->type == ORDERLY_PARAMETER_MESSAGE
          && command->values[parameter - command->verb->parameters] != NULL)
        return !orderly_audience_is_umpire (&submission->audience);
  return FALSE;
}

static OrderlyReceipt *
word_refusal (const Submission *submission, const GError *error, gboolean is_from_rules)
{
  g_autofree char *cited = orderly_rules_cite (
      orderly_game_get_rules (orderly_session_get_game (submission->session)),
      _ ("That cannot be done with this message now"), orderly_error_get_paragraph (error));

  return orderly_receipt_new (judge (submission, error),
                              is_from_rules && names_message (submission) ? cited : error->message);
}

/* Leaves the game as it is. It gives NULL if nothing objects. */
static OrderlyReceipt *
rehearse (Submission *submission)
{
  OrderlyGame *game = submission->session->game;
  g_autoptr (GError) error = NULL;
  OrderlyReceipt *refusal = NULL;

  orderly_locale_speak (submission->request->language);
  if (!add_commands (submission, &error))
    refusal = word_refusal (submission, error, FALSE);
  for (guint i = 0; refusal == NULL && i < submission->commands->len; i++)
    if (!orderly_command_decide (game, submission->commands->pdata[i], NULL, &error))
      refusal = word_refusal (submission, error, TRUE);
  orderly_game_roll_back (game, (OrderlyMark){ 0 });
  orderly_locale_speak (NULL);
  return refusal;
}

/* Takes @receipt. */
static OrderlyReceipt *
record (const Submission *submission, OrderlyReceipt *receipt, const OrderlyHeldMessage *held,
        GError **error)
{
  g_autoptr (OrderlyReceipt) own = receipt;
  OrderlySql *sql = orderly_seats_begin (submission->seats, TRUE, error);
  gboolean is_written = sql != NULL
                        && orderly_seating_write_receipt (sql, submission->step.seat,
                                                          submission->step.request, own, error)
                        && (held == NULL || orderly_seating_write_held (sql, held, error));

  if (!orderly_seats_end (submission->seats, is_written, error))
    return NULL;
  if (held != NULL)
    orderly_seats_note_change (submission->seats);
  return g_steal_pointer (&own);
}

/* Messages that the umpire reads first */

static gboolean
must_wait (const Submission *submission)
{
  if (submission->seat->role != ORDERLY_SEAT_PLAYER
      || !orderly_seats_get_policy (submission->seats).reads_first)
    return FALSE;
  ORDERLY_FOR_EACH_IN (OrderlyCommand, command, submission->commands)
    if (command->verb->sends_message)
      return TRUE;
  return FALSE;
}

static const char *
get_value (const OrderlyCommand *command, const OrderlyParameter *parameter)
{
  const GPtrArray *texts =
      parameter != NULL ? command->values[parameter - command->verb->parameters] : NULL;

  return texts != NULL ? texts->pdata[0] : NULL;
}

static char *
describe_ends (const OrderlyGame *game, const OrderlyCommand *command)
{
  GString *ends = g_string_new (NULL);

  ORDERLY_FOR_EACH_PARAMETER (parameter, command->verb)
    if (parameter->want != 0 && get_value (command, parameter) != NULL)
      orderly_text_append (
          ends, " → ",
          orderly_names_find (game, parameter->want, get_value (command, parameter), NULL)->name);
  return g_string_free (ends, FALSE);
}

static int
count_held (const Submission *submission)
{
  int n_held = 0;

  ORDERLY_FOR_EACH_IN (OrderlyHeldMessage, message, orderly_seats_list_held (submission->seats))
    n_held += message->seat == submission->seat->number && message->refusal == NULL;
  return n_held;
}

static OrderlyReceipt *
hold (const Submission *submission, GError **error)
{
  const OrderlyCommand *command = submission->commands->pdata[0];
  g_autofree char *line = orderly_command_format (command);
  g_autofree char *ends = describe_ends (orderly_session_get_game (submission->session), command);
  const OrderlyHeldMessage held = {
    .seat = submission->seat->number,
    .command = line,
    .ends = ends,
    .text = (char *)get_value (command, orderly_verb_find_parameter (command->verb, "text")),
  };
  OrderlyReceipt *refusal = NULL;

  if (submission->commands->len == 1 && count_held (submission) < MOST_HELD)
    return record (submission, orderly_receipt_new (ORDERLY_VERDICT_WAITING, NULL), &held, error);

  orderly_locale_speak (submission->request->language);
  refusal = orderly_receipt_new (ORDERLY_VERDICT_REFUSED,
                                 _ ("The umpire cannot take so many messages at once"));
  orderly_locale_speak (NULL);
  return record (submission, refusal, NULL, error);
}

char *
orderly_seats_accept (OrderlySeats *self, const OrderlyHeldMessage *message, const char *text,
                      GError **error)
{
  OrderlySession *session = orderly_seats_get_session (self);
  const OrderlySeat *seat = orderly_seats_find_number (self, message->seat);
  g_autoptr (OrderlyCommand) command =
      orderly_command_parse (orderly_session_get_game (session), message->command, error);
  g_autofree char *line = NULL;
  g_autoptr (OrderlyOutcome) outcome = NULL;
  OrderlySeatStep step = { .held = message->number };

  if (command == NULL || (text != NULL && !orderly_text_check (text, error)))
    return NULL;
  if (text != NULL && message->text != NULL)
    orderly_command_put (command, "text", text);
  if (seat != NULL)
    step.giver = orderly_seats_get_giver (seat);

  line = orderly_command_format (command);
  outcome = orderly_session_run_for_seat (session, (const char *[]){ line, NULL }, &step, error);
  return outcome != NULL ? orderly_outcome_join (outcome) : NULL;
}

gboolean
orderly_seats_refuse (OrderlySeats *self, const OrderlyHeldMessage *message, const char *reason,
                      GError **error)
{
  OrderlyHeldMessage refused = *message;
  OrderlySql *sql = orderly_seats_begin (self, TRUE, error);

  refused.refusal = (char *)reason;
  if (!orderly_seats_end (self, sql != NULL && orderly_seating_write_held (sql, &refused, error),
                          error))
    return FALSE;
  orderly_seats_note_change (self);
  return TRUE;
}

/* Carrying it out */

/* Only one who sees everything is told what came of it. The rest have their views. */
static OrderlyReceipt *
carry_out (const Submission *submission, GError **error)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) lines = NULL;
  g_autoptr (OrderlyOutcome) outcome = NULL;
  g_autofree char *answer = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyCommand, command, submission->commands)
    {
      g_autofree char *line = orderly_command_format (command);

      g_strv_builder_add (builder, line);
    }
  lines = g_strv_builder_end (builder);
  outcome = orderly_session_run_for_seat (submission->session, (const char *const *)lines,
                                          &submission->step, error);
  if (outcome == NULL)
    return NULL;
  answer = submission->step.is_told_outcome ? orderly_outcome_join (outcome) : NULL;
  return orderly_receipt_new (ORDERLY_VERDICT_DONE, answer);
}

/* A refusal is worded by a rehearsal, which can speak the seat's language. */
static OrderlyReceipt *
decide (Submission *submission, GError **error)
{
  g_autoptr (GError) failure = NULL;
  OrderlyReceipt *receipt = NULL;

  if (add_commands (submission, &failure) && !must_wait (submission))
    receipt = carry_out (submission, &failure);
  if (receipt != NULL || (failure != NULL && is_about_file (failure)))
    {
      if (receipt == NULL)
        g_propagate_error (error, g_steal_pointer (&failure));
      return receipt;
    }

  receipt = rehearse (submission);
  if (receipt == NULL && failure == NULL)
    return hold (submission, error);
  return record (submission, receipt != NULL ? receipt : word_refusal (submission, failure, TRUE),
                 NULL, error);
}

OrderlyReceipt *
orderly_seats_submit (OrderlySeats *self, const OrderlySeat *seat,
                      const OrderlySeatRequest *request, GError **error)
{
  g_autoptr (GPtrArray) commands =
      g_ptr_array_new_with_free_func ((GDestroyNotify)orderly_command_free);
  g_autoptr (OrderlyReceipt) earlier = NULL;
  OrderlySql *sql = orderly_seats_begin (self, FALSE, error);
  Submission submission = { self, seat, request, orderly_seats_get_session (self),
                            .commands = commands };

  if (!orderly_seats_end (
          self,
          sql != NULL
              && orderly_seating_find_receipt (sql, seat->number, request->id, &earlier, error),
          error))
    return NULL;
  if (earlier != NULL)
    return g_steal_pointer (&earlier);

  submission.audience = orderly_seats_get_audience (self, seat);
  submission.step = (OrderlySeatStep){
    .giver = orderly_seats_get_giver (seat),
    .author = seat->name,
    .seat = seat->number,
    .request = request->id,
    .is_told_outcome = orderly_audience_is_umpire (&submission.audience),
  };
  return decide (&submission, error);
}
