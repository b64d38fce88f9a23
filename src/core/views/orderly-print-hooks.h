/* What a rule system adds to a reader's view for the papers. */

#pragma once

#include "orderly-dispatch.h"
#include "orderly-reader.h"
#include "orderly-sheet.h"

/* The outside of a message, from which the core decides who knows of it. */
typedef struct
{
  const OrderlyRecord *record;
  int number;
  const char *kind; /* translated, such as “Order” */
  gboolean is_order;
  const OrderlyUnit *from;
  const OrderlyUnit *to;
  int sent;     /* the turn, or 0 for an opening order */
  int received; /* the turn in which it has arrived or is arriving, or 0 */
  int place;    /* orders the arrivals of one turn */
  gboolean has_arrived;
  gboolean is_arriving; /* as this bound closes */
  gboolean is_copy;     /* of the order that is listed before it */
  gboolean is_cancelled;
  const OrderlyUnit *author;   /* who first sent it, if it has been forwarded; or NULL */
  int written;                 /* and when */
  const OrderlyReport *report; /* that it carries, or NULL */

  /* The core sets these, for the reader. */
  gboolean is_sent;     /* by one of theirs */
  gboolean is_received; /* by one of theirs */
  gboolean is_followed; /* they know all of its fate, as a side does of its own */
  int ref;
} OrderlyEnvelope;

/* A sheet that is being filled in. The reader has its unit and all its members. */
typedef struct
{
  const OrderlyReader *reader;
  const OrderlySide *side;
  const OrderlyUnit *unit; /* or NULL */
  GPtrArray *members;      /* the OrderlyThings that are to have a row */
  OrderlySheet *sheet;
} OrderlySheetDraft;

/* Any hook may be NULL, but those of a group come together. */
struct OrderlyPrintHooks
{
  /* Whether a unit with no units below it has a row on a sheet, in place of a sheet of its own. */
  gboolean (*is_row) (const OrderlyUnit *unit);
  /* One of the reader's units or elements in a few words, without its name or badges; or NULL. */
  char *(*describe) (const OrderlySurvey *survey, const OrderlyThing *thing);
  /* What sort of element it is, which all its side's players know; or NULL. */
  char *(*describe_kind) (const OrderlyElement *element);
  /* The ground, and what the reader has or sees on it. What they have been told is added later. */
  void (*fill_map) (const OrderlyReader *reader, OrderlyMap *map);
  /* For rules that can be played without one. It must follow from what everyone knows. */
  gboolean (*lacks_map) (const OrderlyGame *game);

  /* Appends an OrderlyEnvelope for every message, in the order sent. */
  void (*list_envelopes) (const OrderlySurvey *survey, GArray *envelopes);
  /* The text and the advice of one that has reached the reader, or of any for the umpire. */
  void (*fill_slip) (const OrderlyReader *reader, const OrderlyRecord *message,
                     OrderlyDispatch *dispatch);
  /* The rest, for the debrief. */
  void (*fill_history) (const OrderlyReader *reader, const OrderlyRecord *message,
                        OrderlyDispatch *dispatch);

  /* How a report's author stood, in a few words that the caller frees, and as keys of the status.
   */
  char *(*describe_report) (const OrderlyReport *report);
  void (*write_report) (const OrderlyReport *report, OrderlyWriter *writer);
  /* How a unit stands now, in the words that its report would have. */
  char *(*describe_condition) (const OrderlyGame *game, const OrderlyUnit *unit);

  /* For the signals diagram: one of the reader's units, the link upwards of a unit that has one of
   * theirs at either end of it, and their side's nets. */
  void (*fill_station) (const OrderlyReader *reader, const OrderlyUnit *unit,
                        OrderlyStation *station);
  void (*fill_link) (const OrderlyReader *reader, const OrderlyUnit *unit, OrderlyStation *station);
  void (*list_nets) (const OrderlyReader *reader, const OrderlySide *side, GPtrArray *nets);

  void (*list_counters) (const OrderlyReader *reader);
  /* For everyone, so it names no unit. It should fill no more than three quarters of a page. */
  void (*write_reference) (const OrderlyGame *game, GPtrArray *sections);
  /* For the umpire. */
  void (*write_debrief) (const OrderlySurvey *survey, GPtrArray *sections);
  /* What an order pad asks for beyond sender, addressee, turn and text: lines marked with N_(),
   * ending with NULL. */
  const char *const *pad_lines;
  /* Whether an event of the log tells what its unit was doing, to quote under a delayed order. */
  gboolean (*is_deed) (const OrderlyEvent *event);
  /* Whether an event tells of the loss of its message, or of that message's copy for its unit. */
  gboolean (*is_loss) (const OrderlyEvent *event);
};

gboolean orderly_game_has_map (const OrderlyGame *game);

/* For the hooks. The row is good until the next is added, and its first cell is the thing's name.
 */
OrderlySheetRow *orderly_sheet_draft_add_row (OrderlySheetDraft *draft, const OrderlyThing *thing);
/* A counter is known to the player of its @owner, or to all the players of a side. */
void orderly_reader_add_counter (const OrderlyReader *reader, const OrderlyThing *owner,
                                 const char *title, const char *caption, int copies);
/* What names @message in the reader's view, or 0 if they do not know of it. */
int orderly_reader_get_ref (const OrderlyReader *reader, const OrderlyRecord *message);
