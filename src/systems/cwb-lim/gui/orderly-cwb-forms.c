#include "orderly-cwb-forms.h"

#include "orderly-cwb-words.h"
#include "orderly-cwb-writing.h"
#include "orderly-form.h"
#include "orderly-text.h"

#include <glib/gi18n.h>

#define LARGEST ORDERLY_CWB_LARGEST_NUMBER

static const OrderlyField text_field = { NULL, ORDERLY_FIELD_TEXT, .label = N_ ("Text") };
static const OrderlyField type_field = { "type", ORDERLY_FIELD_CHOICE, .label = N_ ("Type"),
                                         .choices = orderly_cwb_order_types };
static const OrderlyField acceptance_field = { "acceptance", ORDERLY_FIELD_NUMBER,
                                               .label = N_ ("Acceptance number"), .least = -LARGEST,
                                               .most = LARGEST };
static const OrderlyField travel_field = { "travel", ORDERLY_FIELD_NUMBER,
                                           .label = N_ ("Turns of travel"), .most = LARGEST };
static const OrderlyField cost_field = { "cost", ORDERLY_FIELD_NUMBER, .label = N_ ("Cost"),
                                         .flags = ORDERLY_FIELD_ADVANCED, .most = LARGEST };

static void
ask_modifiers (OrderlyForm *form, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed && !orderly_cwb_modifier_is_automatic (modifier))
      {
        g_autofree char *effects = orderly_cwb_modifier_describe (modifier);
        g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), modifier->thing.name, effects);
        g_autofree char *word = g_strconcat ("modifiers=", modifier->thing.id, NULL);
        g_autofree char *quoted = orderly_text_quote (word);

        orderly_form_ask_word (form, label, quoted, FALSE);
      }
}

static const OrderlyUnit *
get_army (const OrderlyUnit *unit)
{
  while (unit->parent != NULL)
    unit = unit->parent;
  return unit;
}

/* §1.0. The army commander writes it, unless the umpire names another. */
void
orderly_cwb_ask_order (GtkWidget *opener, OrderlyController *controller, const OrderlyUnit *to,
                       gboolean is_initiative)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  g_autofree char *title =
      g_strdup_printf (is_initiative ? _ ("Initiative of %s") : _ ("Order to %s"), to->thing.name);
  g_autofree char *addressee = orderly_names_refer (game, &to->thing);
  OrderlyForm *form =
      orderly_form_new (opener, controller, title, (const char *[]){ "order", NULL });

  orderly_form_set_verb (form, _ ("_Write"));
  if (is_initiative)
    orderly_form_add_words (form, addressee);
  else
    orderly_form_ask_thing (form, _ ("From"), ORDERLY_WANT_UNIT, to->side, &get_army (to)->thing);
  orderly_form_add_words (form, addressee);

  /* The next row takes the focus, since the sender is seldom changed. */
  gtk_window_set_focus (GTK_WINDOW (form), NULL);
  orderly_form_ask (form, &text_field, "");
  orderly_form_ask (form, &acceptance_field, "");
  if (!is_initiative)
    orderly_form_ask (form, &travel_field, "");
  orderly_form_ask_word (form, _ ("Simple: no combat, and no chits"), "simple", FALSE);
  ask_modifiers (form, game);
  orderly_form_ask (form, &cost_field, "");
  gtk_window_present (GTK_WINDOW (form));
}

static void
ask_number (OrderlyForm *form, const OrderlyField *field, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  orderly_form_ask_change (form, field, NULL, value);
}

void
orderly_cwb_ask_amendment (GtkWidget *opener, OrderlyController *controller, int number)
{
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)orderly_game_get_record (
      orderly_controller_get_game (controller), &orderly_cwb_order_table, number);
  g_autofree char *title = g_strdup_printf (_ ("Correct Order %d"), number);
  g_autofree char *command = g_strdup_printf ("amend %d", number);
  OrderlyForm *form = NULL;

  if (order == NULL)
    return;

  form = orderly_form_new (opener, controller, title, (const char *[]){ command, NULL });
  orderly_form_ask (form, &text_field, order->text);
  ask_number (form, &acceptance_field, order->acceptance);
  ask_number (form, &travel_field, order->arrives - order->written);
  orderly_form_ask_change (form, &type_field, NULL, orderly_cwb_order_types[order->type].id);
  ask_number (form, &cost_field, order->cost);
  gtk_window_present (GTK_WINDOW (form));
}
