#include "orderly-session-private.h"

#include "orderly-app-sources.h"
#include "orderly-command.h"
#include "orderly-files.h"
#include "orderly-history.h"
#include "orderly-locale.h"
#include "orderly-registry.h"
#include "orderly-scenario.h"
#include "orderly-seating.h"
#include "orderly-view-builder.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (OrderlySession, orderly_session, G_TYPE_OBJECT)

static guint changed_signal;

static void
drop_surveys (OrderlySession *self)
{
  g_clear_pointer (&self->survey, orderly_survey_free);
  g_clear_pointer (&self->foreign_survey, orderly_survey_free);
}

static void
orderly_session_finalize (GObject *object)
{
  OrderlySession *self = ORDERLY_SESSION (object);

  g_clear_pointer (&self->backup_worker, orderly_backup_worker_free);
  g_clear_error (&self->failure);
  g_free (self->status_cause);
  drop_surveys (self);
  g_clear_pointer (&self->game, orderly_game_free);
  g_clear_pointer (&self->store, orderly_store_close);
  g_clear_pointer (&self->present_game, orderly_game_free);
  g_clear_pointer (&self->present_store, orderly_store_close);
  g_free (self->path);
  G_OBJECT_CLASS (orderly_session_parent_class)->finalize (object);
}

static void
orderly_session_class_init (OrderlySessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = orderly_session_finalize;
  changed_signal = g_signal_new ("changed", ORDERLY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  g_signal_new ("ticks-changed", ORDERLY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("file-status-changed", ORDERLY_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
orderly_session_init (OrderlySession *self)
{
}

void
orderly_session_note_change (OrderlySession *self)
{
  drop_surveys (self);
  self->has_changed = TRUE;
  self->ends_in_undo = FALSE;
  self->n_changes += self->copy_state == ORDERLY_COPY_NONE;
}

static gboolean
reload (OrderlySession *self, GError **error)
{
  OrderlyGame *game = orderly_store_load (self->store, error);

  if (game == NULL)
    return FALSE;

  /* It may have been caught half way through being copied. */
  if (orderly_files_is_damage (self->failure))
    orderly_session_note_failure (self, NULL);
  orderly_game_set_sources (game, &orderly_app_sources);
  orderly_session_note_change (self);
  g_clear_pointer (&self->game, orderly_game_free);
  self->game = game;
  return TRUE;
}

gboolean
orderly_session_begin (OrderlySession *self, gboolean will_write, GError **error)
{
  if (self->copy_state == ORDERLY_COPY_BARE)
    {
      g_propagate_error (error, g_error_copy (self->failure));
      return FALSE;
    }
  if (will_write && orderly_session_is_looking_back (self))
    return orderly_reject (error, _ ("The game cannot be changed while you are looking back. "
                                     "Return to the present, or start a new game from this point"));
  self->is_writing = will_write;
  orderly_store_set_lock_wait (self->store, self->lock_wait);
  if ((will_write && !orderly_session_check_findings (self, error))
      || !orderly_store_begin (self->store, will_write, error)
      || (orderly_store_is_stale (self->store) && !reload (self, error)))
    return FALSE;

  orderly_store_offer_journal (self->store, self->game);
  return TRUE;
}

static gboolean
is_about_file (const GError *error)
{
  return !g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT)
         && !g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED)
         && !g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_FORBIDDEN);
}

gboolean
orderly_session_end (OrderlySession *self, gboolean is_done, GError **error)
{
  if (self->copy_state == ORDERLY_COPY_BARE)
    return is_done;

  self->n_changes += is_done && self->is_writing && self->copy_state == ORDERLY_COPY_NONE;
  self->is_writing = FALSE;
  orderly_store_roll_back (self->store);
  if (self->game != NULL)
    orderly_game_roll_back (self->game, (OrderlyMark){ 0 });

  if (!is_done && error != NULL && is_about_file (*error))
    {
      if (g_error_matches (*error, ORDERLY_ERROR, ORDERLY_ERROR_HISTORY))
        orderly_session_suspect_history (self);
      else
        orderly_session_note_failure (self, *error);
      orderly_files_explain_failure (self->path, error);
    }
  orderly_session_review_file (self);
  if (self->has_changed)
    {
      self->has_changed = FALSE;
      g_signal_emit (self, changed_signal, 0);
    }
  return is_done;
}

gboolean
orderly_session_refresh (OrderlySession *self, GError **error)
{
  return orderly_session_end (self, orderly_session_begin (self, FALSE, error), error);
}

void
orderly_session_reword (OrderlySession *self)
{
  drop_surveys (self);
  g_signal_emit (self, changed_signal, 0);
}

OrderlySession *
orderly_session_open (const char *path, GError **error)
{
  g_autoptr (OrderlySession) self = g_object_new (ORDERLY_TYPE_SESSION, NULL);

  self->path = g_strdup (path);
  self->store = orderly_store_open (path, orderly_registry_find, error);
  if (self->store == NULL)
    {
      orderly_files_explain_failure (path, error);
      return NULL;
    }
  return orderly_session_refresh (self, error) ? g_steal_pointer (&self) : NULL;
}

const char *
orderly_session_get_path (OrderlySession *self)
{
  return self->path;
}

const OrderlyGame *
orderly_session_get_game (OrderlySession *self)
{
  return self->game;
}

const OrderlySurvey *
orderly_session_get_survey (OrderlySession *self)
{
  const char *language = orderly_locale_get_spoken ();
  OrderlySurvey **survey = language != NULL ? &self->foreign_survey : &self->survey;

  if (language != NULL && language != self->foreign_language)
    {
      g_clear_pointer (survey, orderly_survey_free);
      self->foreign_language = language;
    }
  if (*survey == NULL)
    *survey = orderly_survey_new (self->game);
  return *survey;
}

void
orderly_session_set_lock_wait (OrderlySession *self, int milliseconds)
{
  self->lock_wait = milliseconds;
}

int
orderly_session_count_steps (OrderlySession *self)
{
  return self->store != NULL ? orderly_store_count_steps_done (self->store) : 0;
}

gboolean
orderly_session_is_looking_back (OrderlySession *self)
{
  return self->present_store != NULL;
}

int
orderly_session_count_present_steps (OrderlySession *self)
{
  return self->present_store != NULL ? orderly_store_count_steps_done (self->present_store)
                                     : orderly_session_count_steps (self);
}

gboolean
orderly_session_can_redo (OrderlySession *self)
{
  return !orderly_session_is_looking_back (self)
         && (self->ends_in_undo
             || orderly_session_count_steps (self) < orderly_store_count_steps (self->store));
}

static gboolean
takes_back (const OrderlyGame *game, const char *const *commands)
{
  for (; *commands != NULL; commands++)
    {
      g_autoptr (OrderlyCommand) command = orderly_command_parse (game, *commands, NULL);

      if (command != NULL
          && g_strv_contains ((const char *[]){ "undo", "retract", NULL }, command->verb->name))
        return TRUE;
    }
  return FALSE;
}

static gboolean
add_step (OrderlySession *self, const char *const *commands, const OrderlySeatStep *seat,
          OrderlyOutcome *outcome, OrderlySurvey **survey, GError **error)
{
  OrderlyMark start = orderly_game_get_mark (self->game);

  if (!orderly_outcome_decide (outcome, self->game, commands, seat != NULL ? &seat->giver : NULL,
                               survey, error))
    return FALSE;
  if (seat != NULL && seat->author != NULL)
    ORDERLY_LOG (self->game, &orderly_core_events[ORDERLY_EVENT_ENTERED], NULL,
                 ORDERLY_TEXT (seat->author));

  if (!orderly_store_would_waste_redo (self->store, self->game, start))
    return orderly_store_add_step (self->store, commands, self->game, start, error);
  g_ptr_array_add (outcome->lines,
                   g_strdup (_ ("Nothing has changed, so what was undone can still be redone")));
  return TRUE;
}

static gboolean
settle_with_seat (OrderlySession *self, const OrderlySeatStep *seat, const OrderlyOutcome *outcome,
                  GError **error)
{
  OrderlySql *sql = orderly_store_get_sql (self->store);
  g_autofree char *answer = seat->is_told_outcome ? orderly_outcome_join (outcome) : NULL;

  return seat->held != 0
             ? orderly_seating_delete_held (sql, seat->held, error)
             : orderly_seating_write_receipt (sql, seat->seat, seat->request,
                                              &(OrderlyReceipt){ ORDERLY_VERDICT_DONE, answer },
                                              error);
}

/* Any undos and redos come first. The commands after them make one step. */
static gboolean
apply (OrderlySession *self, const char *const *commands, const OrderlySeatStep *seat,
       OrderlyOutcome *outcome, GError **error)
{
  g_autoptr (GHashTable) told = takes_back (self->game, commands)
                                    ? orderly_history_list_told (orderly_session_get_survey (self))
                                    : NULL;
  g_autoptr (OrderlySurvey) survey = NULL;
  gboolean ends_in_undo = FALSE;

  for (; seat == NULL && *commands != NULL
         && orderly_command_get_history_move (*commands) != ORDERLY_HISTORY_NONE;
       commands++)
    if (!orderly_history_move (self->store, self->game,
                               orderly_command_get_history_move (*commands), outcome, error))
      return FALSE;
  if (*commands == NULL)
    ends_in_undo = orderly_history_ends_in_undo (self->store, self->game);
  else if (!add_step (self, commands, seat, outcome, &survey, error))
    return FALSE;

  if (told != NULL && g_hash_table_size (told) > 0)
    {
      survey = survey != NULL ? survey : orderly_survey_new (self->game);
      outcome->warning = orderly_history_name_misled (told, survey);
    }
  if ((seat != NULL && !settle_with_seat (self, seat, outcome, error))
      || !orderly_store_commit (self->store, self->game, error))
    return FALSE;

  orderly_session_note_change (self);
  self->survey = g_steal_pointer (&survey);
  self->ends_in_undo = ends_in_undo;
  return TRUE;
}

/* After a commit has failed, only the file can say whether it took effect. */
static void
find_out (OrderlySession *self, GError **error)
{
  int wanted = orderly_session_count_steps (self);

  orderly_store_roll_back (self->store);
  orderly_game_roll_back (self->game, (OrderlyMark){ 0 });
  if (orderly_session_count_steps (self) != wanted && orderly_session_begin (self, FALSE, NULL)
      && orderly_session_count_steps (self) == wanted)
    g_prefix_error (error, "%s",
                    _ ("The command has been carried out, but may not survive a power cut: "));
}

OrderlyOutcome *
orderly_session_run_for_seat (OrderlySession *self, const char *const *commands,
                              const OrderlySeatStep *seat, GError **error)
{
  g_autoptr (OrderlyOutcome) outcome = orderly_outcome_new ();
  GError *failure = NULL;
  gboolean has_begun = orderly_session_begin (self, TRUE, &failure);
  int turn = orderly_clock_get_turn (self->game);

  if (has_begun && apply (self, commands, seat, outcome, &failure))
    {
      orderly_session_note_failure (self, NULL);
      orderly_game_commit (self->game);
      if (orderly_clock_get_turn (self->game) > turn)
        orderly_session_ask_for (self, ORDERLY_BACKUP_JOB_BACK_UP);
    }
  else if (has_begun && orderly_store_is_stale (self->store))
    find_out (self, &failure);

  if (orderly_session_end (self, failure == NULL, &failure))
    return g_steal_pointer (&outcome);
  g_propagate_error (error, failure);
  return NULL;
}

OrderlyOutcome *
orderly_session_run (OrderlySession *self, const char *const *commands, GError **error)
{
  return orderly_session_run_for_seat (self, commands, NULL, error);
}

OrderlyOutcome *
orderly_session_preview (OrderlySession *self, const char *const *commands, GError **error)
{
  g_autoptr (OrderlyOutcome) outcome = orderly_outcome_new ();
  gboolean is_possible = TRUE;

  if (commands[0] == NULL || orderly_command_get_history_move (commands[0]) != ORDERLY_HISTORY_NONE)
    return g_steal_pointer (&outcome);

  orderly_store_offer_journal (self->store, self->game);

  outcome->is_uncertain = orderly_session_is_slow (self, commands);
  if (outcome->is_uncertain)
    g_ptr_array_add (outcome->lines, g_strdup (_ ("That is too much to preview")));
  else
    is_possible = orderly_outcome_foresee (outcome, self->game, commands, error);
  orderly_game_roll_back (self->game, (OrderlyMark){ 0 });
  return is_possible ? g_steal_pointer (&outcome) : NULL;
}

gboolean
orderly_session_suppose (OrderlySession *self, const char *const *commands,
                         OrderlySupposition compare, gpointer result, GError **error)
{
  const OrderlySurvey *before = orderly_session_get_survey (self);
  gboolean is_possible = TRUE;

  for (int i = 0; is_possible && commands[i] != NULL; i++)
    is_possible = orderly_command_run (self->game, commands[i], NULL, error);
  if (is_possible)
    {
      g_autoptr (OrderlySurvey) after = orderly_survey_new (self->game);

      compare (before, after, result);
    }
  orderly_game_roll_back (self->game, (OrderlyMark){ 0 });
  return is_possible;
}

char *
orderly_session_write_status (OrderlySession *self, const OrderlyAudience *audience)
{
  g_autoptr (OrderlyView) view =
      orderly_view_new (orderly_session_get_survey (self), audience, ORDERLY_VIEW_STATUS, NULL);

  return orderly_values_to_json (view->status);
}
