#include "orderly-printout.h"

#include "orderly-cards.h"
#include "orderly-chits.h"
#include "orderly-debrief.h"
#include "orderly-error.h"
#include "orderly-flow.h"
#include "orderly-own-papers.h"
#include "orderly-quick-reference.h"
#include "orderly-reference-sheets.h"
#include "orderly-roster.h"
#include "orderly-rules.h"
#include "orderly-slips.h"
#include "orderly-status-sheets.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

const OrderlyChoice orderly_print_kinds[] = {
  [ORDERLY_PRINT_STATUS] = { "status", N_ ("Status sheets") },
  [ORDERLY_PRINT_CARDS] = { "cards", N_ ("Group cards") },
  [ORDERLY_PRINT_SLIPS] = { "slips", N_ ("Message slips") },
  [ORDERLY_PRINT_PADS] = { "pads", N_ ("Order pads") },
  [ORDERLY_PRINT_ROSTER] = { "roster", N_ ("Roster") },
  [ORDERLY_PRINT_NETS] = { "nets", N_ ("Signals diagram") },
  [ORDERLY_PRINT_DEBRIEF] = { "debrief", N_ ("Debrief") },
  [ORDERLY_PRINT_REFERENCE] = { "reference", N_ ("Quick reference") },
  [ORDERLY_PRINT_CHITS] = { "chits", N_ ("Chits and tokens") },
  { NULL },
};

typedef enum
{
  /* Its maker picks out the sheets, cards or slips that have changed. Others change as a whole. */
  HAS_ITEMS = 1 << 0,
  /* It holds no secret, and is the same for every reader. */
  IS_PUBLIC = 1 << 1,
} KindFlags;

static const struct
{
  OrderlyPaperMaker add;
  KindFlags flags;
} kinds[ORDERLY_N_PRINT_KINDS] = {
  [ORDERLY_PRINT_STATUS] = { orderly_status_sheets_add, HAS_ITEMS },
  [ORDERLY_PRINT_CARDS] = { orderly_cards_add, HAS_ITEMS },
  [ORDERLY_PRINT_SLIPS] = { orderly_slips_add, HAS_ITEMS },
  [ORDERLY_PRINT_PADS] = { orderly_pads_add, IS_PUBLIC },
  [ORDERLY_PRINT_ROSTER] = { orderly_roster_add },
  [ORDERLY_PRINT_DEBRIEF] = { orderly_debrief_add },
  [ORDERLY_PRINT_REFERENCE] = { orderly_quick_reference_add, IS_PUBLIC },
  [ORDERLY_PRINT_CHITS] = { orderly_chits_add },
};

/* NULL if the game's rules have no use for that kind. */
static OrderlyPaperMaker
find_maker (OrderlyPrintKind kind, const OrderlyGame *game)
{
  const OrderlyPrintHooks *print_hooks = orderly_print_hooks_get (game);

  switch (kind)
    {
    case ORDERLY_PRINT_NETS:
      return orderly_own_papers_find (orderly_game_get_rules (game))->add_nets;
    case ORDERLY_PRINT_SLIPS:
    case ORDERLY_PRINT_PADS:
      return print_hooks->list_dispatches != NULL ? kinds[kind].add : NULL;
    case ORDERLY_PRINT_CHITS:
      return print_hooks->list_counters != NULL ? kinds[kind].add : NULL;
    default:
      return kinds[kind].add;
    }
}

gboolean
orderly_print_kind_is_offered (OrderlyPrintKind kind, const OrderlyGame *game)
{
  return find_maker (kind, game) != NULL;
}

static gboolean
check_kind (const OrderlyGame *game, const OrderlyPrintRequest *request, GError **error)
{
  g_autoptr (GString) offered = g_string_new (NULL);

  if (request->kind == ORDERLY_PRINT_DEBRIEF
      && (request->is_for_each_player || !orderly_audience_is_umpire (&request->audience)))
    return orderly_reject (error, _ ("The debrief holds every side’s secrets, so it cannot be made "
                                     "for a side, a player or a unit"));
  if (request->kind == ORDERLY_PRINT_CHITS && request->is_for_each_player)
    return orderly_reject (error, _ ("Chits and tokens are not handed out by player. Print the "
                                     "umpire’s copy, or a side’s"));
  if (orderly_print_kind_is_offered (request->kind, game))
    return TRUE;

  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    if (orderly_print_kind_is_offered (kind, game))
      orderly_text_append (offered, ", ", orderly_print_kinds[kind].id);
  return orderly_reject (error, _ ("%s has no “%s” to print. Its kinds are: %s"),
                         orderly_game_get_rules (game)->name, orderly_print_kinds[request->kind].id,
                         offered->str);
}

static OrderlyStamp
choose_stamp (const OrderlySurvey *survey, OrderlyPrintKind kind)
{
  if (kinds[kind].flags & IS_PUBLIC)
    return ORDERLY_STAMP_NONE;
  if (orderly_knowledge_is_complete (survey))
    return ORDERLY_STAMP_UMPIRE;
  return orderly_knowledge_is_secret (survey) ? ORDERLY_STAMP_SECRET : ORDERLY_STAMP_NONE;
}

static char *
describe_reader (const OrderlySurvey *survey, OrderlyPrintKind kind)
{
  OrderlyAudience audience = *orderly_knowledge_get_audience (survey);

  /* A public page bears no warning, so it must not name a hidden unit. */
  if (kinds[kind].flags & IS_PUBLIC)
    audience.unit = NULL;
  if (!orderly_audience_is_umpire (&audience))
    return orderly_audience_describe (&audience);
  return g_strdup (kinds[kind].flags & IS_PUBLIC ? _ ("For everyone") : _ ("For the umpire"));
}

/* The side that the audience lies within, whether or not that was said; NULL if there are several.
 */
static const OrderlySide *
find_side (const OrderlyGame *game, const OrderlyAudience *audience)
{
  const OrderlySide *side = audience->side;

  ORDERLY_FOR_EACH_UNIT (unit, game)
    if (orderly_audience_has_unit (audience, unit))
      {
        if (side != NULL && side != unit->side)
          return NULL;
        side = unit->side;
      }
  return side;
}

/* The name under which the game remembers a reader's printings. A player has the same one whether
 * their pages were made alone or in the pile. */
static char *
identify_reader (const OrderlyGame *game, const OrderlyAudience *audience)
{
  OrderlyAudience whole = *audience;
  g_autofree char *player = audience->player != NULL ? orderly_text_fold (audience->player) : NULL;
  OrderlyAudienceKeys keys = { 0 };

  if (orderly_audience_is_umpire (audience))
    return g_strdup ("umpire");

  if (whole.side == NULL)
    whole.side = find_side (game, audience);
  keys = orderly_audience_get_keys (&whole);
  if (player != NULL)
    return g_strdup_printf ("side %d unit %d player %s", keys.side, keys.unit, player);
  return g_strdup_printf ("side %d unit %d %s", keys.side, keys.unit,
                          audience->is_unplayed ? "unplayed" : "whole");
}

/* @common has all of the context that does not depend on the reader. */
static void
add_pages (const OrderlyPrintContext *common, OrderlyPrintKind kind,
           const OrderlyAudience *audience)
{
  g_autoptr (OrderlySurvey) survey = orderly_knowledge_narrow (common->survey, audience);
  g_autofree char *reader = describe_reader (survey, kind);
  int first_page = orderly_document_count_pages (common->document);
  g_autofree char *copy = identify_reader (common->survey->game, audience);
  g_autofree char *digest = NULL;
  OrderlyPrintContext context = *common;

  context.survey = survey;
  context.reader = reader;
  context.copy = copy;
  orderly_document_set_stamp (context.document, choose_stamp (survey, kind));
  find_maker (kind, survey->game) (&context);

  if (kinds[kind].flags & HAS_ITEMS)
    return;
  digest = orderly_document_digest (context.document, first_page);
  if (!orderly_print_context_wants (&context, "", digest))
    orderly_document_truncate (context.document, first_page);
}

/* The units that would be the audience's, were they not hidden. */
static int
count_withheld (const OrderlySurvey *survey)
{
  const OrderlyAudience *audience = orderly_knowledge_get_audience (survey);
  int count = 0;

  ORDERLY_FOR_EACH_UNIT (unit, survey->game)
    count +=
        orderly_audience_has_unit (audience, unit) && orderly_unit_is_concealed (unit)
        && (orderly_knowledge_is_complete (survey) || !orderly_knowledge_has_unit (survey, unit));
  return count;
}

/* A player who has only hidden units gets no page, since even an empty one would name them. */
static void
add_each_player (const OrderlyPrintContext *common, OrderlyPrintKind kind, const GArray *hands)
{
  for (guint i = 0; i < hands->len; i++)
    {
      const OrderlyAudience *audience = &g_array_index (hands, OrderlyAudience, i);
      g_autoptr (OrderlySurvey) survey = orderly_knowledge_narrow (common->survey, audience);
      g_autoptr (GArray) own = orderly_knowledge_list_hands (survey);

      if (own->len > 0)
        add_pages (common, kind, audience);
    }
}

static const char *
explain_emptiness (const OrderlyPrintRequest *request)
{
  if (request->kind == ORDERLY_PRINT_SLIPS)
    return request->is_only_changed ? _ ("There is no new slip since they were last printed.")
                                    : _ ("There are no slips to hand out.");
  return request->is_only_changed ? _ ("Nothing has changed since it was last printed.")
                                  : _ ("There is nothing to print for that choice.");
}

static void
add_remark_page (OrderlyDocument *document, const char *reader, const char *remark)
{
  static const OrderlyTextStyle style = { 12 };
  g_autoptr (OrderlyFlow) flow = orderly_flow_new_for_columns (document, 1);

  orderly_document_set_stamp (document, ORDERLY_STAMP_NONE);
  orderly_document_begin_section (document, reader);
  orderly_flow_add_text (flow, NULL, 0, remark, &style);
  orderly_flow_pour (flow, document, 1);
}

/* What a pile to hand out lacks, for the umpire's eyes and not for the page. It may be NULL. */
static char *
warn_of_hidden (const OrderlySurvey *known, const OrderlyPrintRequest *request)
{
  int count = 0;

  if (!request->is_for_each_player || (kinds[request->kind].flags & HAS_ITEMS) == 0)
    return NULL;

  if (request->kind == ORDERLY_PRINT_SLIPS)
    {
      g_autoptr (GPtrArray) slips = orderly_print_hooks_list_slips (known);

      for (guint i = 0; orderly_knowledge_is_complete (known) && i < slips->len; i++)
        count += orderly_unit_is_concealed (((const OrderlyDispatch *)slips->pdata[i])->to);
      return count == 0 ? NULL
                        : g_strdup_printf (ngettext ("%d slip for a hidden unit is left out. To "
                                                     "hand it out, print that unit alone.",
                                                     "%d slips for hidden units are left out. To "
                                                     "hand them out, print each unit alone.",
                                                     count),
                                           count);
    }
  count = count_withheld (known);
  return count == 0
             ? NULL
             : g_strdup_printf (
                 ngettext (
                     "%d hidden unit is left out. To hand out its page, print that unit alone.",
                     "%d hidden units are left out. To hand out their pages, print each unit "
                     "alone.",
                     count),
                 count);
}

/* @known is the audience's survey. */
static void
finish (OrderlyPrintout *printout, const OrderlySurvey *known, const OrderlyPrintRequest *request)
{
  g_autofree char *warning = warn_of_hidden (known, request);

  printout->lacks_secrets = warning != NULL;
  printout->is_empty = orderly_document_count_pages (printout->document) == 0;
  if (printout->is_empty)
    {
      printout->remark = g_strjoin (" ", explain_emptiness (request), warning, NULL);
      add_remark_page (printout->document, _ ("Nothing to print"), explain_emptiness (request));
      return;
    }

  printout->remark = request->kind == ORDERLY_PRINT_CHITS ? orderly_chits_describe_shortfall (known)
                                                          : g_steal_pointer (&warning);
  if (request->kind == ORDERLY_PRINT_STATUS && request->audience.unit == NULL
      && !request->is_only_changed)
    {
      orderly_document_set_stamp (printout->document, ORDERLY_STAMP_NONE);
      orderly_reference_sheets_add (printout->document, known->game);
    }
}

/* @survey is the umpire's. @log, of OrderlyStep, is needed only for the debrief, and @printed only
 * for what has changed. */
OrderlyPrintout *
orderly_printout_new_from (const OrderlySurvey *survey, const GPtrArray *log,
                           const OrderlyPrintDigests *printed, const OrderlyPrintRequest *request,
                           GError **error)
{
  g_autoptr (OrderlySurvey) known = orderly_knowledge_narrow (survey, &request->audience);
  g_autoptr (GArray) hands = orderly_knowledge_list_hands (known);
  OrderlyPrintout *printout = NULL;
  OrderlyPrintContext context = { .survey = survey,
                                  .log = request->kind == ORDERLY_PRINT_DEBRIEF ? log : NULL,
                                  .kind = orderly_print_kinds[request->kind].id,
                                  .printed = request->is_only_changed ? printed : NULL };

  if (!check_kind (survey->game, request, error))
    return NULL;
  if (hands->len == 0 && !orderly_knowledge_is_complete (known))
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                           count_withheld (known) > 0
                               ? _ ("Every group of that choice is hidden. To hand one out, print "
                                    "that unit alone")
                               : _ ("There is no group to print for that choice"));
      return NULL;
    }

  printout = g_new0 (OrderlyPrintout, 1);
  context.digests = printout->digests = orderly_print_digests_new ();
  context.document = printout->document = orderly_document_new (
      survey->game, orderly_choice_get_label (orderly_print_kinds, request->kind), request->size);
  if (request->is_for_each_player)
    add_each_player (&context, request->kind, hands);
  else
    add_pages (&context, request->kind, &request->audience);
  finish (printout, known, request);
  return printout;
}

OrderlyAudienceKeys
orderly_audience_get_keys (const OrderlyAudience *audience)
{
  return (OrderlyAudienceKeys){ audience->side != NULL ? audience->side->thing.record.key : 0,
                                audience->unit != NULL ? audience->unit->thing.record.key : 0 };
}

/* Points @audience into @game. It fails rather than lose a side or unit, and so become the umpire.
 */
gboolean
orderly_audience_restore (OrderlyAudience *audience, OrderlyAudienceKeys keys,
                          const OrderlyGame *game, GError **error)
{
  audience->side =
      (const OrderlySide *)orderly_game_get_record (game, &orderly_side_table, keys.side);
  audience->unit =
      (const OrderlyUnit *)orderly_game_get_record (game, &orderly_unit_table, keys.unit);
  return ((keys.side == 0 || audience->side != NULL) && (keys.unit == 0 || audience->unit != NULL))
         || orderly_reject (error, _ ("That unit is no longer in the game"));
}

/* Of the moment that the session shows. */
OrderlyPrintout *
orderly_printout_new (OrderlySession *session, const OrderlyPrintRequest *request, GError **error)
{
  g_autoptr (GPtrArray) log = NULL;
  g_autoptr (OrderlyPrintDigests) printed = NULL;
  OrderlyAudienceKeys keys = orderly_audience_get_keys (&request->audience);
  OrderlyPrintRequest fresh = *request;

  /* Either reading loads the game again if another program has changed it. The log points into
   * the game, so it comes last. */
  if (request->is_only_changed && (printed = orderly_session_read_digests (session, error)) == NULL)
    return NULL;
  if (request->kind == ORDERLY_PRINT_DEBRIEF
      && (log = orderly_session_read_log (session, error)) == NULL)
    return NULL;
  if (!orderly_audience_restore (&fresh.audience, keys, orderly_session_get_game (session), error))
    return NULL;
  return orderly_printout_new_from (orderly_session_get_survey (session), log, printed, &fresh,
                                    error);
}

void
orderly_printout_free (OrderlyPrintout *printout)
{
  orderly_document_free (printout->document);
  orderly_print_digests_free (printout->digests);
  g_free (printout->remark);
  g_free (printout);
}
