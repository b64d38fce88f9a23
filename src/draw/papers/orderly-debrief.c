#include "orderly-papers.h"

#include "orderly-dispatch-account.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

/* In points. */
#define PART_SPACING 16.0
#define LEAST_ROOM 150.0 /* that is worth starting a part in */

static const OrderlyTextStyle story_style = { 8 };
static const OrderlyTextStyle remark_style = { 8, .is_bold = TRUE };

/* Sets the title, and gives a flow for what follows it. */
static OrderlyFlow *
begin_part (const OrderlyPrintContext *context, const char *title, int n_columns)
{
  orderly_document_begin_part (context->document, title, PART_SPACING, LEAST_ROOM);
  return orderly_flow_new_for_columns (context->document, n_columns);
}

/* A part begins where its title is, even if that splits what would be better kept together. */
static void
end_part (const OrderlyPrintContext *context, OrderlyFlow *flow, const char *if_empty)
{
  OrderlyDocument *document = context->document;

  if (flow->strips->len == 0 && if_empty != NULL)
    orderly_flow_add_text (flow, NULL, 0, if_empty, &orderly_flow_plain);
  orderly_document_add (document,
                        orderly_flow_take_columns (flow, orderly_document_get_room (document)));
  if (flow->strips->len > 0)
    orderly_document_break_page (document);
  orderly_flow_pour (flow, document);
}

static void
add_result (const OrderlyPrintContext *context)
{
  static const OrderlyTextStyle verdict_style = { 12, .is_bold = TRUE };
  const OrderlyView *view = context->view;
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("The result"), 1);
  g_autofree char *when =
      g_strdup_printf (view->is_finished ? _ ("The game ended in turn %d.")
                                         : _ ("The game is in turn %d, and is not over."),
                       view->turn);

  if (view->verdict != NULL)
    orderly_flow_add_text (flow, NULL, 0, view->verdict, &verdict_style);
  orderly_flow_add_text (flow, NULL, 0, when, &orderly_flow_plain);
  orderly_pack_write_aims (flow, view);
  end_part (context, flow, NULL);
}

/* One side's messages, counted. The delays are those of its orders that were acted on. */
typedef struct
{
  int n_messages;
  int n_orders;
  int n_acted;
  int n_lost;
  int n_overtaken;
  int total_delay;
  int longest_delay;
  const OrderlyDispatch *slowest;
} Tally;

static Tally
count (const OrderlyPrintContext *context, const OrderlyViewThing *side)
{
  Tally tally = { 0 };

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, dispatch, context->view->dispatches)
    {
      int delay = 0;

      if (dispatch->from->side != side || dispatch->fate == ORDERLY_FATE_CANCELLED)
        continue;
      tally.n_messages++;
      tally.n_orders += dispatch->is_order;
      tally.n_lost += dispatch->fate == ORDERLY_FATE_LOST;
      tally.n_overtaken += dispatch->fate == ORDERLY_FATE_OVERTAKEN;
      if (!dispatch->is_order || dispatch->fate != ORDERLY_FATE_ACTED_ON)
        continue;
      tally.n_acted++;
      delay = orderly_dispatch_get_last_acted (dispatch) - dispatch->sent;
      tally.total_delay += delay;
      if (tally.slowest == NULL || delay > tally.longest_delay)
        {
          tally.slowest = dispatch;
          tally.longest_delay = delay;
        }
    }
  return tally;
}

static void
add_tally (OrderlySection *table, const OrderlyViewThing *side, const Tally *tally)
{
  const int counts[] = { tally->n_messages, tally->n_orders, tally->n_acted, tally->n_lost,
                         tally->n_overtaken };

  orderly_section_add_row (table, side->name, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (counts); i++)
    orderly_section_add_cell (table, "%d", counts[i]);
  if (tally->slowest != NULL)
    {
      int longest = tally->longest_delay;
      g_autofree char *turns = g_strdup_printf (ngettext ("%d turn", "%d turns", longest), longest);

      orderly_section_add_cell (table, _ ("%.1f turns"),
                                (double)tally->total_delay / tally->n_acted);
      orderly_section_add_cell (table, "%s (%s)", turns, tally->slowest->title);
    }
}

static void
add_delays (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("How long orders took"), 1);
  g_autoptr (GPtrArray) sections = orderly_sections_new ();
  OrderlySection *table = orderly_sections_add (sections, NULL);

  table->has_headings = TRUE;
  orderly_section_add_row (table, _ ("Side"), _ ("Messages"), _ ("Orders"), _ ("Acted on"),
                           _ ("Lost"), _ ("Overtaken"), _ ("Mean delay"), _ ("Longest delay"),
                           NULL);
  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, context->view->sides)
    {
      Tally tally = count (context, side);

      add_tally (table, side, &tally);
    }
  orderly_section_add_text (table, "%s",
                            _ ("A delay runs from the turn in which an order was written to the "
                               "turn in which the last of its groups acted on it."));
  orderly_flow_add_rows (flow, table);
  end_part (context, flow, NULL);
}

static void
add_timeline (const OrderlyPrintContext *context)
{
  orderly_document_begin_part (context->document, _ ("Timeline"), PART_SPACING, LEAST_ROOM);
  orderly_dispatch_chart_add (context->document, context->view);
}

/* For one that is lost or overtaken. */
static char *
describe_failure (const OrderlyDispatch *dispatch)
{
  const char *cause = dispatch->cause != NULL
                          ? dispatch->cause
                          : orderly_choice_get_label (orderly_fates, dispatch->fate);

  return dispatch->failed > 0 ? g_strdup_printf (_ ("Turn %d: %s"), dispatch->failed, cause)
                              : g_strdup (cause);
}

static gboolean
has_failed (const OrderlyDispatch *dispatch)
{
  return dispatch->fate == ORDERLY_FATE_LOST || dispatch->fate == ORDERLY_FATE_OVERTAKEN;
}

static void
add_failure (OrderlyFlow *flow, const OrderlyDispatch *dispatch)
{
  g_autoptr (GPtrArray) failed = g_ptr_array_new ();
  g_autoptr (GString) failures = g_string_new (NULL);
  g_autofree char *own = has_failed (dispatch) ? describe_failure (dispatch) : NULL;
  g_autofree char *onward = NULL;
  g_autofree char *text = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, copy, dispatch->copies)
    if (has_failed (copy))
      g_ptr_array_add (failed, (OrderlyDispatch *)copy);
  if (own == NULL && failed->len == 0)
    return;

  onward = orderly_dispatch_account_describe_fates (failed);
  g_string_append (failures, own != NULL ? own : "");
  if (failed->len > 0)
    orderly_text_append (failures, "\n", onward);
  /* Translators: a message's sender, addressee and text, then what became of it. */
  text = g_strdup_printf (_ ("%s → %s: “%s”\n%s"), dispatch->from->label, dispatch->to->label,
                          dispatch->text, failures->str);
  orderly_flow_add_text (flow, dispatch->title, ORDERLY_ACCOUNT_LABEL_WIDTH, text,
                         &orderly_flow_plain);
}

static void
add_failures (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("Lost or overtaken"), 1);

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, dispatch, context->view->dispatches)
    add_failure (flow, dispatch);
  end_part (context, flow, _ ("No message was lost or overtaken."));
}

static void
add_hindsight (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("What each commander knew"), 1);

  orderly_flow_add_text (flow, NULL, 0,
                         _ ("This is how things stood as each turn ended. A unit has a new row "
                            "only when something has changed."),
                         &orderly_flow_plain);
  ORDERLY_FOR_EACH_IN (OrderlySection, section, context->view->hindsight)
    orderly_flow_add_section (flow, section);
  end_part (context, flow, NULL);
}

static void
add_remarks (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("The umpire’s notes and overrulings"), 1);

  ORDERLY_FOR_EACH_IN (OrderlyLine, line, context->view->remarks)
    orderly_flow_add_text (flow, line->label, ORDERLY_ACCOUNT_LABEL_WIDTH, line->text,
                           &orderly_flow_plain);
  end_part (context, flow, _ ("The umpire made no note and overruled nothing."));
}

/* A bound in which nothing happened is passed over. */
static void
add_story (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("The story, turn by turn"), 2);
  const char *previous = NULL;

  ORDERLY_FOR_EACH_IN (OrderlyLine, line, context->view->story)
    {
      if (g_strcmp0 (line->label, previous) != 0)
        orderly_flow_add_heading (flow, line->label);
      orderly_flow_add_text (flow, "·", 8, line->text,
                             line->is_grave ? &remark_style : &story_style);
      previous = line->label;
    }
  end_part (context, flow, _ ("Nothing has happened yet."));
}

static void
add_dispatches (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("Each message"), 1);

  ORDERLY_FOR_EACH_IN (OrderlyDispatch, dispatch, context->view->dispatches)
    orderly_dispatch_account_add (flow, context->view, dispatch);
  end_part (context, flow, NULL);
}

static void
add_sections (const OrderlyPrintContext *context)
{
  ORDERLY_FOR_EACH_IN (OrderlySection, section, context->view->findings)
    {
      g_autoptr (OrderlyFlow) flow = begin_part (context, section->heading, 1);

      orderly_flow_add_rows (flow, section);
      end_part (context, flow, NULL);
    }
}

static void
add_forces (const OrderlyPrintContext *context)
{
  g_autoptr (OrderlyFlow) flow = begin_part (context, _ ("The forces as they stand"), 2);

  ORDERLY_FOR_EACH_IN (OrderlyViewThing, side, context->view->sides)
    orderly_roster_write (flow, side);
  end_part (context, flow, NULL);
}

/* The context is the umpire's. The findings come first, and then the evidence. */
void
orderly_debrief_add (const OrderlyPrintContext *context)
{
  gboolean has_messages = context->view->dispatches->len > 0;

  orderly_document_begin_section (context->document, context->reader);
  if (context->view->is_finished || context->view->aims->len > 0)
    add_result (context);
  if (has_messages)
    {
      add_delays (context);
      add_timeline (context);
      add_failures (context);
    }
  if (context->view->hindsight->len > 0)
    add_hindsight (context);
  add_remarks (context);
  add_story (context);
  if (has_messages)
    add_dispatches (context);
  add_sections (context);
  add_forces (context);
}
