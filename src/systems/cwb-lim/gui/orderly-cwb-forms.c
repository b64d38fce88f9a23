#include "orderly-cwb-forms.h"

#include "orderly-cwb-words.h"
#include "orderly-cwb-writing.h"
#include "orderly-form.h"
#include "orderly-game-widget.h"

#include <glib/gi18n.h>

static void
ask_modifiers (OrderlyForm *form, const OrderlyGame *game)
{
  ORDERLY_FOR_EACH (OrderlyCwbModifier, modifier, game, &orderly_cwb_modifier_table)
    if (!modifier->thing.removed && !orderly_cwb_modifier_is_automatic (modifier))
      {
        g_autofree char *effects = orderly_cwb_modifier_describe (modifier);
        g_autofree char *label = g_strdup_printf (_ ("%s (%s)"), modifier->thing.name, effects);

        orderly_form_offer (form, "modifiers", modifier->thing.id, label);
      }
}

static const OrderlyUnit *
get_army (const OrderlyUnit *unit)
{
  while (unit->parent != NULL)
    unit = unit->parent;
  return unit;
}

/* Those who threw real dice last time will want to again. */
static OrderlyCwbRollTime
guess_roll_time (const OrderlyGame *game)
{
  const OrderlyCwbRoll *last = (const OrderlyCwbRoll *)orderly_game_get_record (
      game, &orderly_cwb_roll_table, orderly_game_get_last_key (game, &orderly_cwb_roll_table));

  return last != NULL && last->is_real ? ORDERLY_CWB_ROLL_LATER : ORDERLY_CWB_ROLL_NOW;
}

/* §1.0. The army commander writes it, unless the umpire names another. */
void
orderly_cwb_ask_order (GtkWidget *opener, OrderlyController *controller, const OrderlyUnit *to,
                       gboolean is_initiative)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  g_autofree char *title =
      g_strdup_printf (is_initiative ? _ ("Initiative of %s") : _ ("Order to %s"), to->thing.name);
  g_autofree char *addressee = orderly_names_identify (game, &to->thing);
  OrderlyForm *form = orderly_form_new (opener, controller, title, "order");

  orderly_form_set_button (form, _ ("_Write"));
  if (is_initiative)
    orderly_form_put (form, "from", addressee);
  else
    orderly_form_ask_thing (form, "from", 0, to->side, &get_army (to)->thing);
  orderly_form_put (form, "to", addressee);

  /* The next row takes the focus, since the sender is seldom changed. */
  gtk_window_set_focus (GTK_WINDOW (form), NULL);
  orderly_form_ask (form, "text", "");
  orderly_form_ask (form, "acceptance", "");
  if (!is_initiative)
    orderly_form_ask (form, "travel", "");
  orderly_form_offer (form, "type", "simple", _ ("Simple: no combat, and no chits"));
  ask_modifiers (form, game);
  orderly_form_ask (form, "roll", orderly_cwb_roll_times[guess_roll_time (game)].id);
  orderly_form_fold (form);
  orderly_form_ask (form, "cost", "");
  gtk_window_present (GTK_WINDOW (form));
}

static void
ask_number (OrderlyForm *form, const char *name, int number)
{
  g_autofree char *value = g_strdup_printf ("%d", number);

  orderly_form_ask_change (form, name, value);
}

void
orderly_cwb_ask_amendment (GtkWidget *opener, const char *action, GVariant *parameter)
{
  OrderlyController *controller = orderly_controller_of (opener);
  int number = g_variant_get_int32 (parameter);
  const OrderlyCwbOrder *order = (const OrderlyCwbOrder *)orderly_game_get_record (
      orderly_controller_get_game (controller), &orderly_cwb_order_table, number);
  g_autofree char *title = g_strdup_printf (_ ("Correct Order %d"), number);
  g_autofree char *key = g_strdup_printf ("%d", number);
  OrderlyForm *form = NULL;

  if (order == NULL)
    return;

  form = orderly_form_new (opener, controller, title, "amend");
  orderly_form_put (form, "order", key);
  orderly_form_ask (form, "text", order->text);
  ask_number (form, "acceptance", order->acceptance);
  ask_number (form, "travel", order->arrives - order->written);
  orderly_form_ask_change (form, "type", orderly_cwb_order_types[order->type].id);
  orderly_form_fold (form);
  ask_number (form, "cost", order->cost);
  gtk_window_present (GTK_WINDOW (form));
}
