#include "orderly-mc-questions.h"

#include "orderly-form.h"
#include "orderly-mc-details.h"
#include "orderly-mc-selection.h"
#include "orderly-mc-signals.h"

#include <glib/gi18n.h>

#define TEXT(name, label)                                                                          \
  {                                                                                                \
    (name), ORDERLY_FIELD_TEXT, 0, (label)                                                         \
  }
#define CHOICE(name, label, words)                                                                 \
  {                                                                                                \
    (name), ORDERLY_FIELD_CHOICE, 0, (label), .choices = (words)                                   \
  }
#define UNIT(name, label)                                                                          \
  {                                                                                                \
    (name), ORDERLY_FIELD_REFERENCE, 0, (label), .target = &orderly_unit_table                     \
  }

static const struct
{
  OrderlyMcAction action;
  OrderlyField field;
} details[] = {
  { ORDERLY_MC_SELF_PRESERVATION, CHOICE ("response", N_ ("Response"), orderly_mc_responses) },
  { ORDERLY_MC_PREPARE_BOMBARDMENT, TEXT ("target", N_ ("Target (optional)")) },
  { ORDERLY_MC_REGISTER_FIRE, TEXT ("target", N_ ("Target (optional)")) },
  { ORDERLY_MC_REGISTER_FIRE, UNIT ("battery", N_ ("Battery, if it matters")) },
  { ORDERLY_MC_PREPARE_HMG, TEXT ("zone", N_ ("Direction (optional)")) },
  { ORDERLY_MC_PREPARE_HMG, TEXT ("range", N_ ("Range, if not the longest")) },
  { ORDERLY_MC_PREPARE_HMG, TEXT ("arc", N_ ("Degrees, if not the widest")) },
  { ORDERLY_MC_ENTER_BUILDING, CHOICE ("structure", N_ ("Strength"), orderly_mc_structures) },
  { ORDERLY_MC_DEMOLISH, TEXT ("target", N_ ("Target (optional)")) },
  { ORDERLY_MC_SPECIAL, TEXT ("name", N_ ("What it is (optional)")) },
  { ORDERLY_MC_SPECIAL, TEXT ("actions", N_ ("Length in actions, if more than one")) },
  { ORDERLY_MC_SPECIAL, TEXT ("bounds", N_ ("Or its length in whole bounds")) },
};

gboolean
orderly_mc_has_details (OrderlyMcAction action)
{
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i].action == action)
      return TRUE;
  return FALSE;
}

void
orderly_mc_ask_for_details (GtkWidget *opener, OrderlyController *controller,
                            OrderlyMcAction action)
{
  g_auto (GStrv) commands = orderly_mc_selection_write_act (controller, action);
  g_autoptr (GPtrArray) targets = orderly_mc_selection_list_targets (controller);
  OrderlyForm *form = NULL;

  if (commands[0] == NULL)
    return;

  form =
      orderly_form_new (opener, controller, orderly_choice_get_label (orderly_mc_actions, action),
                        (const char *const *)commands);
  orderly_form_set_subjects (form, targets);
  for (gsize i = 0; i < G_N_ELEMENTS (details); i++)
    if (details[i].action == action)
      orderly_form_ask (form, &details[i].field, "");
  gtk_window_present (GTK_WINDOW (form));
}

void
orderly_mc_ask_for_signal (GtkWidget *opener, OrderlyController *controller)
{
  static const OrderlyField fields[] = {
    TEXT (NULL, N_ ("Name, such as Green flare")),
    CHOICE (NULL, N_ ("Kind"), orderly_mc_signal_kinds),
    TEXT (NULL, N_ ("The order that it stands for")),
  };
  g_autoptr (GPtrArray) groups = orderly_mc_selection_list_groups (controller);
  g_autofree char *words = orderly_controller_refer (controller, groups);
  OrderlyForm *form = orderly_form_new (opener, controller, _ ("New Signal"),
                                        (const char *[]){ "signal define", NULL });

  for (gsize i = 0; i < G_N_ELEMENTS (fields); i++)
    orderly_form_ask (form, &fields[i], "");
  orderly_form_add_words (form, "for");
  orderly_form_add_words (form, words);
  gtk_window_present (GTK_WINDOW (form));
}

void
orderly_mc_ask_for_event (GtkWidget *opener, OrderlyController *controller, OrderlyMcTimedKind kind)
{
  static const OrderlyField turn = TEXT (NULL, N_ ("Turn"));
  static const OrderlyField text = TEXT (NULL, N_ ("Text"));
  static const OrderlyField weather = CHOICE (NULL, N_ ("Weather"), orderly_mc_weathers);
  static const OrderlyField unit = {
    NULL,        ORDERLY_FIELD_REFERENCE, 0,
    N_ ("Unit"), ORDERLY_FIELD_REQUIRED,  .target = &orderly_unit_table
  };
  const OrderlyUnit *group = orderly_mc_selection_get_group (controller);
  g_autofree char *next =
      g_strdup_printf ("%d", orderly_clock_get_turn (orderly_controller_get_game (controller)) + 1);
  OrderlyForm *form =
      orderly_form_new (opener, controller, orderly_choice_get_label (orderly_mc_timed_kinds, kind),
                        (const char *[]){ "schedule", NULL });

  orderly_form_ask (form, &turn, next);
  orderly_form_add_words (form, orderly_mc_timed_kinds[kind].id);
  if (kind == ORDERLY_MC_TIMED_ORDER || kind == ORDERLY_MC_TIMED_ARRIVAL)
    orderly_form_ask (form, &unit, group != NULL ? group->thing.id : "");
  if (kind != ORDERLY_MC_TIMED_ARRIVAL)
    orderly_form_ask (form, kind == ORDERLY_MC_TIMED_WEATHER ? &weather : &text, "");
  gtk_window_present (GTK_WINDOW (form));
}
