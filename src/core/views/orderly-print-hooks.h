/* What a rule system adds to the printed papers, as plain data that src/draw lays out. */

#pragma once

#include "orderly-knowledge.h"

/* How a message stands now. */
typedef enum
{
  ORDERLY_FATE_UNDER_WAY,
  ORDERLY_FATE_STALLED,
  ORDERLY_FATE_RECEIVED, /* the end for a report; an order has still to be acted on */
  ORDERLY_FATE_ACTED_ON,
  ORDERLY_FATE_LOST,
  ORDERLY_FATE_OVERTAKEN, /* by a later order, before it was acted on */
  ORDERLY_FATE_CANCELLED,
} OrderlyFate;

extern const OrderlyChoice orderly_fates[];

/* One thing that befell a message on its way: a hop, a briefing, a roll. */
typedef struct
{
  int turn;
  char *text;
} OrderlyHop;

/* A message. A turn of 0 has not come. It owns its strings, other than @kind. */
typedef struct
{
  int number;
  const char *kind; /* translated, such as “Order” */
  gboolean is_order;
  const OrderlyUnit *from; /* NULL for a reader who may not know */
  const OrderlyUnit *to;
  char *text;
  int sent;
  int received;
  gboolean is_arriving; /* it is received only as this bound closes, but its slip is due now */
  gboolean is_copy; /* for one unit, of the order with the same number that is listed before it */
  char *advice;     /* for the addressee, on the slip; or NULL */

  /* For the debrief alone. */
  int acted;
  int failed; /* the turn in which it came to nothing, if that is known */
  OrderlyFate fate;
  GArray *hops;    /* OrderlyHop */
  char *cause;     /* of a bad fate, as a sentence; or NULL */
  char *meanwhile; /* what its addressee was doing until then, as a sentence; or NULL */
} OrderlyDispatch;

/* A chit or token to cut out. */
typedef struct
{
  const OrderlySide *side;
  const OrderlyUnit *unit; /* that it stands for, or NULL */
  char *title;
  char *caption;        /* or NULL */
  OrderlySymbol symbol; /* drawn if it has a unit */
  int copies;
} OrderlyCounter;

/* A part of the quick reference or the debrief. A row of one cell is a paragraph, and longer rows
 * make a table. */
typedef struct
{
  char *heading;
  GPtrArray *rows;       /* of GStrv */
  gboolean has_headings; /* the first row of its table names the columns */
  gboolean is_wide;      /* it needs the page's whole width, and not one of two columns */
} OrderlySection;

/* Any hook may be NULL. Those that list things list them all, with the `add` functions below, and
 * the core takes out what the reader may not know. */
struct OrderlyPrintHooks
{
  /* Whether a unit with no units below it has a row on a sheet, in place of a sheet of its own. */
  gboolean (*is_row) (const OrderlyUnit *unit);
  /* A unit or element in a few words, for the roster, without its name or badges; or NULL. */
  char *(*describe) (const OrderlySurvey *survey, const OrderlyThing *thing);
  /* In the order sent. */
  void (*list_dispatches) (const OrderlySurvey *survey, GPtrArray *dispatches);
  void (*list_counters) (const OrderlySurvey *survey, GPtrArray *counters);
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

/* For the hooks. Each gives the new entry, to be filled in. */
OrderlyDispatch *orderly_dispatches_add (GPtrArray *dispatches, int number, const OrderlyUnit *from,
                                         const OrderlyUnit *to, const char *text);
void orderly_dispatch_add_hop (OrderlyDispatch *dispatch, int turn, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
OrderlyCounter *orderly_counters_add (GPtrArray *counters, const OrderlySide *side,
                                      const char *title, const char *caption, int copies);
GPtrArray *orderly_sections_new (void);
OrderlySection *orderly_sections_add (GPtrArray *sections, const char *heading);
void orderly_section_add_text (OrderlySection *section, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
void orderly_section_add_row (OrderlySection *section, const char *first,
                              ...) G_GNUC_NULL_TERMINATED;
void orderly_section_add_cells (OrderlySection *section, const char *const *cells);

/* For the papers. Each list holds what the survey's reader may know. */
const OrderlyPrintHooks *orderly_print_hooks_get (const OrderlyGame *game);
GPtrArray *orderly_print_hooks_list_dispatches (const OrderlySurvey *survey);
GPtrArray *orderly_print_hooks_list_slips (const OrderlySurvey *survey);
GPtrArray *orderly_print_hooks_list_counters (const OrderlySurvey *survey);
char *orderly_dispatch_get_title (const OrderlyDispatch *dispatch);
int orderly_dispatch_get_delay (const OrderlyDispatch *order);
