#include "orderly-printout.h"

#include "orderly-error.h"
#include "orderly-image.h"
#include "orderly-papers.h"
#include "orderly-replay.h"
#include "orderly-rules.h"
#include "orderly-text.h"
#include "orderly-view-builder.h"

#include <glib/gi18n.h>

/* About 200 to the inch across a page. */
#define PICTURE_PIXELS 1400

const OrderlyChoice orderly_print_kinds[] = {
  [ORDERLY_PRINT_STATUS] = { ORDERLY_STATUS_SHEETS_KIND, N_ ("Status sheets") },
  [ORDERLY_PRINT_CARDS] = { "cards", N_ ("Group cards") },
  [ORDERLY_PRINT_SLIPS] = { "slips", N_ ("Message slips") },
  [ORDERLY_PRINT_PADS] = { "pads", N_ ("Order pads") },
  [ORDERLY_PRINT_ROSTER] = { "roster", N_ ("Roster") },
  [ORDERLY_PRINT_NETS] = { "nets", N_ ("Signals diagram") },
  [ORDERLY_PRINT_DEBRIEF] = { "debrief", N_ ("Debrief") },
  [ORDERLY_PRINT_REFERENCE] = { "reference", N_ ("Quick reference") },
  [ORDERLY_PRINT_CHITS] = { "chits", N_ ("Chits and tokens") },
  [ORDERLY_PRINT_PACK] = { "pack", N_ ("Player’s pack") },
  [ORDERLY_PRINT_MAP] = { "map", N_ ("Map") },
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
  OrderlyViewParts parts;
  KindFlags flags;
} kinds[ORDERLY_N_PRINT_KINDS] = {
  [ORDERLY_PRINT_STATUS] = { orderly_status_sheets_add, ORDERLY_VIEW_SHEETS, HAS_ITEMS },
  [ORDERLY_PRINT_CARDS] = { orderly_cards_add, ORDERLY_VIEW_SHEETS, HAS_ITEMS },
  [ORDERLY_PRINT_SLIPS] = { orderly_slips_add, ORDERLY_VIEW_SLIPS, HAS_ITEMS },
  [ORDERLY_PRINT_PADS] = { orderly_pads_add, 0, IS_PUBLIC },
  [ORDERLY_PRINT_ROSTER] = { orderly_roster_add, ORDERLY_VIEW_STATES },
  [ORDERLY_PRINT_NETS] = { orderly_signals_diagram_add, ORDERLY_VIEW_SIGNALS },
  [ORDERLY_PRINT_DEBRIEF] = { orderly_debrief_add, ORDERLY_VIEW_DEBRIEF },
  [ORDERLY_PRINT_REFERENCE] = { orderly_quick_reference_add, ORDERLY_VIEW_REFERENCE, IS_PUBLIC },
  [ORDERLY_PRINT_CHITS] = { orderly_chits_add, ORDERLY_VIEW_COUNTERS },
  [ORDERLY_PRINT_PACK] = { orderly_pack_add, ORDERLY_PACK_PARTS },
  [ORDERLY_PRINT_MAP] = { orderly_map_sheet_add, ORDERLY_VIEW_MAP },
};

gboolean
orderly_print_kind_is_offered (OrderlyPrintKind kind, const OrderlyGame *game)
{
  const OrderlyPrintHooks *hooks = orderly_game_get_rules (game)->print_hooks;

  switch (kind)
    {
    case ORDERLY_PRINT_NETS:
      return hooks->fill_station != NULL;
    case ORDERLY_PRINT_SLIPS:
    case ORDERLY_PRINT_PADS:
      return hooks->list_envelopes != NULL;
    case ORDERLY_PRINT_CHITS:
      return hooks->list_counters != NULL;
    case ORDERLY_PRINT_MAP:
      return orderly_game_has_map (game);
    default:
      return TRUE;
    }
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

  if (request->kind == ORDERLY_PRINT_MAP
      && orderly_game_get_rules (game)->print_hooks->fill_map != NULL)
    return orderly_reject (error,
                           _ ("Nothing in sight has been placed, so there is no map to print"));

  for (OrderlyPrintKind kind = 0; kind < ORDERLY_N_PRINT_KINDS; kind++)
    if (orderly_print_kind_is_offered (kind, game))
      orderly_text_append (offered, ", ", orderly_print_kinds[kind].id);
  return orderly_reject (error, _ ("%s has no “%s” to print. Its kinds are: %s"),
                         orderly_game_get_rules (game)->name, orderly_print_kinds[request->kind].id,
                         offered->str);
}

static OrderlyStamp
choose_stamp (const OrderlyView *view, OrderlyPrintKind kind)
{
  if (kinds[kind].flags & IS_PUBLIC)
    return ORDERLY_STAMP_NONE;
  if (view->is_umpires)
    return ORDERLY_STAMP_UMPIRE;
  return view->has_hidden ? ORDERLY_STAMP_SECRET : ORDERLY_STAMP_NONE;
}

static char *
describe_reader (OrderlyAudience audience, OrderlyPrintKind kind)
{
  /* A public page bears no warning, so it must not name a hidden unit. */
  if (kinds[kind].flags & IS_PUBLIC)
    audience.unit = NULL;
  if (!orderly_audience_is_umpire (&audience))
    return orderly_audience_describe (&audience);
  return g_strdup (kinds[kind].flags & IS_PUBLIC ? _ ("For everyone") : _ ("For the umpire"));
}

/* The name under which the game remembers a reader's printings. A player has the same one whether
 * their pages were made alone or in the pile. */
static char *
identify_reader (const OrderlyAudience *audience)
{
  g_autofree char *player = audience->player != NULL ? orderly_text_fold (audience->player) : NULL;
  OrderlyAudienceKeys keys = orderly_audience_get_keys (audience);

  if (orderly_audience_is_umpire (audience))
    return g_strdup ("umpire");
  if (player != NULL)
    return g_strdup_printf ("side %d unit %d player %s", keys.side, keys.unit, player);
  return g_strdup_printf ("side %d unit %d %s", keys.side, keys.unit,
                          audience->is_unplayed ? "unplayed" : "whole");
}

/* @common has all of the context that does not depend on the reader. */
static void
add_pages (const OrderlyPrintContext *common, OrderlyPrintKind kind,
           const OrderlyAudience *audience, const OrderlyView *view)
{
  g_autofree char *reader = describe_reader (*audience, kind);
  int first_page = orderly_document_count_pages (common->document);
  g_autofree char *copy = identify_reader (audience);
  g_autofree char *digest = NULL;
  OrderlyPrintContext context = *common;

  context.view = view;
  context.reader = reader;
  context.copy = copy;
  orderly_document_set_stamp (context.document, choose_stamp (view, kind));
  kinds[kind].add (&context);

  if (kinds[kind].flags & HAS_ITEMS)
    return;
  digest = orderly_document_digest (context.document, first_page);
  if (!orderly_print_context_wants (&context, "", digest))
    orderly_document_truncate (context.document, first_page);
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
  orderly_flow_pour (flow, document);
}

/* @view is that of any of its readers. */
static void
finish (OrderlyPrintout *printout, const OrderlyView *view, const OrderlyPrintRequest *request)
{
  printout->is_empty = orderly_document_count_pages (printout->document) == 0;
  if (printout->is_empty)
    {
      g_free (printout->remark);
      printout->remark = g_strdup (explain_emptiness (request));
      add_remark_page (printout->document, _ ("Nothing to print"), printout->remark);
      return;
    }

  if (printout->remark == NULL)
    printout->remark = orderly_chits_describe_shortfall (view);
  if (request->kind == ORDERLY_PRINT_STATUS && request->audience.unit == NULL
      && !request->is_only_changed)
    {
      orderly_document_set_stamp (printout->document, ORDERLY_STAMP_NONE);
      orderly_reference_sheets_add (printout->document, view, _ ("Reference tables"));
    }
}

/* Of OrderlyAudience, each of which gets pages of its own. */
static GArray *
list_readers (const OrderlyGame *game, const OrderlyPrintRequest *request, GError **error)
{
  OrderlyAudience audience = request->audience;
  g_autoptr (GArray) hands = NULL;

  if (!check_kind (game, request, error) || !orderly_audience_find_side (&audience, game, error))
    return NULL;

  hands = orderly_audience_list_hands (&audience, game);
  if (hands->len == 0 && !orderly_audience_is_umpire (&audience))
    {
      g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_INPUT,
                           _ ("There is no group to print for that choice"));
      return NULL;
    }
  if (!request->is_for_each_player)
    g_array_append_val (g_array_set_size (hands, 0), audience);
  return g_steal_pointer (&hands);
}

/* Without it the map is still worth having, so the umpire is only told. */
static cairo_surface_t *
decode_picture (OrderlyPrintout *printout, const OrderlyMap *map)
{
  g_autoptr (GError) error = NULL;
  cairo_surface_t *image = map != NULL && map->picture != NULL
                               ? orderly_image_decode (map->picture, PICTURE_PIXELS, &error)
                               : NULL;

  if (error != NULL)
    printout->remark =
        g_strdup_printf (_ ("The picture of the table is left out: %s"), error->message);
  return image;
}

/* @survey is the umpire's. @log, of OrderlyStep, and @hindsight are needed only for the debrief,
 * and @printed only for what has changed. */
OrderlyPrintout *
orderly_printout_new_from (const OrderlySurvey *survey, const GPtrArray *log,
                           const OrderlyHindsight *hindsight, const OrderlyPrintDigests *printed,
                           const OrderlyPrintRequest *request, GError **error)
{
  g_autoptr (GArray) readers = list_readers (survey->game, request, error);
  g_autoptr (OrderlyView) view = NULL;
  OrderlyPrintout *printout = NULL;
  OrderlyPrintContext context = { .kind = orderly_print_kinds[request->kind].id,
                                  .printed = request->is_only_changed ? printed : NULL };

  if (readers == NULL)
    return NULL;

  view = orderly_view_new_for_clock (survey->game);
  printout = g_new0 (OrderlyPrintout, 1);
  context.digests = printout->digests = orderly_print_digests_new ();
  context.document = printout->document = orderly_document_new (
      view, orderly_choice_get_label (orderly_print_kinds, request->kind), request->size);
  for (guint i = 0; i < readers->len; i++)
    {
      const OrderlyAudience *audience = &g_array_index (readers, OrderlyAudience, i);

      orderly_view_free (view);
      view = orderly_view_new (survey, audience, kinds[request->kind].parts, log);
      if (i == 0)
        context.picture = decode_picture (printout, view->map);
      if (hindsight != NULL && view->is_umpires)
        orderly_hindsight_write (hindsight, survey, view->hindsight);
      add_pages (&context, request->kind, audience, view);
    }
  g_clear_pointer (&context.picture, cairo_surface_destroy);
  finish (printout, view, request);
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

static gboolean
read_history (OrderlySession *session, GPtrArray **log, OrderlyHindsight **hindsight,
              GError **error)
{
  *hindsight = orderly_replay_for_hindsight (session);
  *log = orderly_session_read_log (session, error);
  return *log != NULL;
}

/* Of the moment that the session shows. */
OrderlyPrintout *
orderly_printout_new (OrderlySession *session, const OrderlyPrintRequest *request, GError **error)
{
  g_autoptr (GPtrArray) log = NULL;
  g_autoptr (OrderlyHindsight) hindsight = NULL;
  g_autoptr (OrderlyPrintDigests) printed = NULL;
  OrderlyAudienceKeys keys = orderly_audience_get_keys (&request->audience);
  OrderlyPrintRequest fresh = *request;

  /* Either reading loads the game again if another program has changed it. The log points into
   * the game, so it comes last. */
  if (request->is_only_changed && (printed = orderly_session_read_digests (session, error)) == NULL)
    return NULL;
  if (request->kind == ORDERLY_PRINT_DEBRIEF && !read_history (session, &log, &hindsight, error))
    return NULL;
  if (!orderly_audience_restore (&fresh.audience, keys, orderly_session_get_game (session), error))
    return NULL;
  return orderly_printout_new_from (orderly_session_get_survey (session), log, hindsight, printed,
                                    &fresh, error);
}

void
orderly_printout_free (OrderlyPrintout *printout)
{
  orderly_document_free (printout->document);
  orderly_print_digests_free (printout->digests);
  g_free (printout->remark);
  g_free (printout);
}
