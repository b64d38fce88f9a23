/* The parts of a view that have a file of their own. They are for orderly-view-builder.c. */

#pragma once

#include "orderly-rules.h"

static inline const OrderlyPrintHooks *
orderly_reader_get_hooks (const OrderlyReader *reader)
{
  return orderly_game_get_rules (reader->game)->print_hooks;
}

/* The envelopes that the reader knows of, with their refs. Unref the array. */
GArray *orderly_view_sort_mail (const OrderlyReader *reader);
/* Adds what is on its slip to @dispatches. The view owns it. */
OrderlyDispatch *orderly_view_add_dispatch (const OrderlyReader *reader, GPtrArray *dispatches,
                                            const OrderlyEnvelope *envelope);

void orderly_view_add_briefings (const OrderlyReader *reader);
/* A report that has been forced across the lines tells the enemy only its text. */
static inline gboolean
orderly_envelope_has_report (const OrderlyEnvelope *envelope)
{
  return envelope->report != NULL && !envelope->is_cancelled
         && envelope->report->author->side == envelope->to->side;
}

/* For an array of pointers to envelopes. */
static inline int
orderly_envelope_compare_arrivals (gconstpointer a, gconstpointer b)
{
  const OrderlyEnvelope *first = *(const OrderlyEnvelope *const *)a;
  const OrderlyEnvelope *second = *(const OrderlyEnvelope *const *)b;

  if (first->received != second->received)
    return first->received - second->received;
  return first->is_arriving != second->is_arriving ? first->is_arriving - second->is_arriving
                                                   : first->place - second->place;
}

/* Gives the reader their knowledge, once they have their mail. The next three need it. */
void orderly_view_gather_knowledge (OrderlyReader *reader);
void orderly_view_add_contacts (const OrderlyReader *reader);
void orderly_view_enclose_report (const OrderlyReader *reader, const OrderlyEnvelope *envelope,
                                  OrderlyDispatch *dispatch);
void orderly_view_add_knowledge_to_sheet (const OrderlySheetDraft *draft);

void orderly_view_add_make_up (const OrderlyReader *reader);
void orderly_view_add_slips (const OrderlyReader *reader);
void orderly_view_add_status (const OrderlyReader *reader);
void orderly_view_add_sheets (const OrderlyReader *reader);
void orderly_view_add_reference (const OrderlyReader *reader);
void orderly_view_add_debrief (const OrderlyReader *reader, const GPtrArray *log);
