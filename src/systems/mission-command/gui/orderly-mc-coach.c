#include "orderly-mc-coach.h"

#include "orderly-mc-message.h"
#include "orderly-mc-survey.h"

#include <glib/gi18n.h>

struct _OrderlyMcCoach
{
  OrderlyGameWidget parent_instance;

  GtkLabel *title;
  GtkLabel *advice;

  OrderlyController *controller;
  gboolean is_finished; /* so that trying things out afterwards does not start it again */
};

ORDERLY_DEFINE_GAME_WIDGET (OrderlyMcCoach, orderly_mc_coach, ORDERLY_TYPE_GAME_WIDGET)

/* A lesson gives its advice, or NULL once it has been learnt. It goes by the game alone, so it
 * follows undo and outlasts closing the window. */
typedef struct
{
  const char *title;
  const char *(*advise) (OrderlyController *controller);
} Lesson;

/* Whether some order has got at least as far as @has_got asks. */
static gboolean
has_order (OrderlyController *controller, gboolean (*has_got) (const OrderlyMcMessage *order))
{
  ORDERLY_FOR_EACH (OrderlyMcMessage, message, orderly_controller_get_game (controller),
                    &orderly_mc_message_table)
    if (message->kind == ORDERLY_MC_ORDER && !orderly_mc_message_is_copy (message)
        && (has_got == NULL || has_got (message)))
      return TRUE;
  return FALSE;
}

static gboolean
has_arrived (const OrderlyMcMessage *order)
{
  return order->arrived > 0;
}

static gboolean
is_over (const OrderlyMcMessage *order)
{
  return !orderly_mc_message_is_open (order);
}

static gboolean
is_selected (OrderlyController *controller, const char *id)
{
  const OrderlyThing *first = orderly_controller_get_first_selected (controller);

  return first != NULL && g_str_equal (first->id, id);
}

static const char *
advise_on_ordering (OrderlyController *controller)
{
  if (has_order (controller, NULL))
    return NULL;
  if (!is_selected (controller, "a"))
    return _ ("You are the umpire. Blue’s commander wants A Company out of the orchard. Click A "
              "Company in the tree on the left.");
  return _ ("Press M, or click Order…, and type “Withdraw”. The line under it forecasts when the "
            "order will be acted on. Then press Enter.");
}

static const char *
advise_on_waiting (OrderlyController *controller)
{
  if (has_order (controller, is_over))
    return NULL;
  if (!has_order (controller, has_arrived))
    return _ ("The list on the right says what this bound will deliver. You record only what is "
              "unusual, so press N, or click End Bound.");
  return _ ("The order has reached the company’s HQ, but a hot company needs a whole turn to pass "
            "it round. Press N, once for each side’s bound, until it is in force.");
}

static const char *
advise_on_heat (OrderlyController *controller)
{
  const OrderlyUnit *second =
      orderly_thing_as_unit (orderly_game_find_id (orderly_controller_get_game (controller), "b"));

  if (second == NULL || orderly_mc_is_hot (second))
    return NULL;
  if (!is_selected (controller, "b"))
    return _ ("The order is in force, and “Tell the players” says whom to tell: tick it off when "
              "you have. Now B Company "
              "comes under fire. Click it in the tree.");
  return _ ("Press H, or click Hot. From now on, its orders will be as slow as A Company’s.");
}

static gboolean
has_separated_element (OrderlyController *controller)
{
  ORDERLY_FOR_EACH_UNIT (unit, orderly_controller_get_game (controller))
    ORDERLY_FOR_EACH_ELEMENT (element, unit)
      if (orderly_mc_chain_get_standing (
              orderly_mc_survey (orderly_controller_get_survey (controller))->chain, element)
          == ORDERLY_MC_SEPARATED)
        return TRUE;
  return FALSE;
}

static const char *
advise_on_separation (OrderlyController *controller)
{
  if (has_separated_element (controller))
    return NULL;
  if (orderly_thing_as_element (orderly_controller_get_first_selected (controller)) == NULL)
    return _ (
        "B2 strays out of earshot of its company. Click B2 in the list of elements in the middle.");
  return _ ("Press P, or click Separated. Later orders will reach it by runner. Ctrl+Z takes back "
            "this, or anything else.");
}

static const char *
advise_on_printing (OrderlyController *controller)
{
  g_autoptr (OrderlyPrintDigests) digests =
      orderly_session_read_digests (orderly_controller_get_session (controller), NULL);
  g_autoptr (GList) printed = digests != NULL ? orderly_print_digests_list (digests) : NULL;

  return printed != NULL
             ? NULL
             : _ ("Each group has a status sheet, with only what its player knows. Press Ctrl+P, "
                  "or click Print, and print the sheets or save them as a PDF.");
}

static const Lesson lessons[] = {
  { N_ ("Send an order"), advise_on_ordering },
  { N_ ("Watch it travel"), advise_on_waiting },
  { N_ ("A company turns hot"), advise_on_heat },
  { N_ ("An element is separated"), advise_on_separation },
  { N_ ("Print the sheets"), advise_on_printing },
};

static void
update (OrderlyMcCoach *self)
{
  gboolean is_wanted =
      orderly_mc_scenario (orderly_controller_get_game (self->controller))->is_tutorial
      && !orderly_controller_is_looking_back (self->controller);
  const int n_lessons = G_N_ELEMENTS (lessons);
  g_autofree char *title = NULL;
  const char *advice = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), is_wanted);
  for (int i = 0; is_wanted && !self->is_finished && advice == NULL && i < n_lessons; i++)
    {
      advice = lessons[i].advise (self->controller);
      if (advice != NULL)
        title = g_strdup_printf (_ ("Step %d of %d: %s"), i + 1, n_lessons, _ (lessons[i].title));
    }
  self->is_finished |= is_wanted && advice == NULL;
  gtk_label_set_label (self->title,
                       title != NULL ? title : _ ("That is all you need for a first game"));
  gtk_label_set_label (
      self->advice,
      advice != NULL
          ? advice
          : _ ("Nothing needs saving. F9 hides the screen from a player, F1 opens the manual, and "
               "Ctrl+W goes back to the scenarios: try the club night next."));
}

static void
on_end (OrderlyMcCoach *self)
{
  orderly_controller_run_one (self->controller, "set scenario: tutorial=no");
}

/* Printing changes nothing in the game, but is answered. */
static void
orderly_mc_coach_construct (OrderlyGameWidget *widget, OrderlyController *controller)
{
  static const char *const signals[] = { "changed", "selected", "answered" };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_connect_object (controller, signals[i], G_CALLBACK (update), widget,
                             G_CONNECT_SWAPPED);
  update (ORDERLY_MC_COACH (widget));
}

static void
orderly_mc_coach_class_init (OrderlyMcCoachClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  ORDERLY_GAME_WIDGET_CLASS (klass)->construct = orderly_mc_coach_construct;
  orderly_game_widget_class_set_template (widget_class, "mc-coach.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcCoach, title);
  gtk_widget_class_bind_template_child (widget_class, OrderlyMcCoach, advice);
  gtk_widget_class_bind_template_callback (widget_class, on_end);
}
