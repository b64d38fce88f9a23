/* Any kind of paper for any reader, for the command line and the window alike. */

#pragma once

#include "orderly-document.h"
#include "orderly-hindsight.h"
#include "orderly-session.h"

typedef enum
{
  ORDERLY_PRINT_STATUS,
  ORDERLY_PRINT_CARDS,
  ORDERLY_PRINT_SLIPS,
  ORDERLY_PRINT_PADS,
  ORDERLY_PRINT_ROSTER,
  ORDERLY_PRINT_NETS,
  ORDERLY_PRINT_DEBRIEF,
  ORDERLY_PRINT_REFERENCE,
  ORDERLY_PRINT_CHITS,
  ORDERLY_PRINT_PACK,
  ORDERLY_PRINT_MAP,
  ORDERLY_N_PRINT_KINDS,
} OrderlyPrintKind;

extern const OrderlyChoice orderly_print_kinds[];

typedef struct
{
  OrderlyPrintKind kind;
  OrderlyPageSize size;
  OrderlyAudience audience;
  gboolean is_for_each_player; /* of the audience: their own pages, one after another */
  gboolean is_only_changed;
} OrderlyPrintRequest;

/* It keeps no pointer into the game. */
typedef struct
{
  OrderlyDocument *document;
  gboolean is_empty;            /* so its one page has only the remark */
  char *remark;                 /* for the umpire; or NULL */
  OrderlyPrintDigests *digests; /* to record in the game, once the pages are really out */
} OrderlyPrintout;

gboolean orderly_print_kind_is_offered (OrderlyPrintKind kind, const OrderlyGame *game);

/* An audience's side and unit in a form that outlasts a reload; 0 for none. */
typedef struct
{
  int side;
  int unit;
} OrderlyAudienceKeys;

OrderlyAudienceKeys orderly_audience_get_keys (const OrderlyAudience *audience);
gboolean orderly_audience_restore (OrderlyAudience *audience, OrderlyAudienceKeys keys,
                                   const OrderlyGame *game, GError **error);

/* Lays out the pages, each from its reader's view. The second is for a caller that has read the
 * session already. Free either's result with orderly_printout_free(). */
OrderlyPrintout *orderly_printout_new (OrderlySession *session, const OrderlyPrintRequest *request,
                                       GError **error);
OrderlyPrintout *orderly_printout_new_from (const OrderlySurvey *survey, const GPtrArray *log,
                                            const OrderlyHindsight *hindsight,
                                            const OrderlyPrintDigests *printed,
                                            const OrderlyPrintRequest *request, GError **error);
void orderly_printout_free (OrderlyPrintout *printout);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyPrintout, orderly_printout_free)
