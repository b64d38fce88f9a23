#include "orderly-bow-takers.h"

#include "orderly-bow-attempt.h"
#include "orderly-bow-survey.h"
#include "orderly-command-button.h"
#include "orderly-focus.h"
#include "orderly-widgets.h"

#include <glib/gi18n.h>

/* Any of the rest can be selected, and activated from there. */
#define MOST_TAKERS 40

typedef struct
{
  OrderlyWrapBox *box;
  OrderlyController *controller;
  GtkWidget *spare; /* the first child that is not yet used, or NULL */
  int count;
} Filling;

static GtkWidget *
new_taker (void)
{
  GtkWidget *taker = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (taker, "linked");
  for (int i = 0; i <= ORDERLY_BOW_COMMANDS_A_TURN; i++)
    gtk_box_append (GTK_BOX (taker), orderly_shrinking_button_new ());
  return taker;
}

static void
set_button (GtkWidget *button, const char *label, const char *name, const char *command)
{
  gtk_label_set_label (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))), label);
  orderly_widget_set_label (button, name);
  orderly_widget_set_tooltip (button, name);
  orderly_focus_set_purpose (button, command);
  gtk_actionable_set_action_target_value (GTK_ACTIONABLE (button),
                                          g_variant_new_strv (&command, 1));
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "game.run");
}

static void
set_taker (GtkWidget *taker, OrderlyController *controller, const GPtrArray *group)
{
  int most = orderly_bow_count_obeyable (
      ORDERLY_UMPIRE (orderly_controller_get_survey (controller)), group);
  g_autofree char *words = orderly_controller_refer (controller, group);
  g_autofree char *label = orderly_bow_name_with_others (group->pdata[0], group->len - 1);
  g_autofree char *names = orderly_bow_group_name (group);
  g_autofree char *purpose = g_strdup_printf (_ ("Activate %s"), names);
  g_autofree char *activate = g_strconcat ("activate ", words, NULL);
  GtkWidget *button = gtk_widget_get_first_child (taker);

  set_button (button, label, purpose, activate);
  for (int count = 1; count <= ORDERLY_BOW_COMMANDS_A_TURN; count++)
    {
      g_autofree char *number = g_strdup_printf ("%d", count);
      g_autofree char *obey = g_strdup_printf ("obey %d %s", count, words);
      g_autofree char *name =
          g_strdup_printf (ngettext ("%s: %d command that needs no test",
                                     "%s: %d commands that need no test", count),
                           names, count);

      button = gtk_widget_get_next_sibling (button);
      set_button (button, number, name, obey);
      gtk_widget_set_visible (button, count <= most);
    }
}

static void
add_taker (Filling *filling, const GPtrArray *group)
{
  GtkWidget *taker = filling->spare;

  if (++filling->count > MOST_TAKERS)
    return;
  if (taker == NULL)
    {
      taker = new_taker ();
      orderly_wrap_box_append (filling->box, taker);
    }
  filling->spare = gtk_widget_get_next_sibling (taker);
  set_taker (taker, filling->controller, group);
}

static void
add_side (Filling *filling, const OrderlySide *side)
{
  g_autoptr (GPtrArray) waiting = orderly_bow_list_waiting (
      ORDERLY_UMPIRE (orderly_controller_get_survey (filling->controller)), side);
  g_autoptr (GPtrArray) groups = orderly_bow_list_last_groups (waiting);

  ORDERLY_FOR_EACH_IN (GPtrArray, group, groups)
    add_taker (filling, group);
  ORDERLY_FOR_EACH_IN (OrderlyUnit, unit, waiting)
    {
      g_autoptr (GPtrArray) one = orderly_bow_group_new (unit);

      add_taker (filling, one);
    }
}

void
orderly_bow_fill_takers (OrderlyWrapBox *box, OrderlyController *controller)
{
  const OrderlyGame *game = orderly_controller_get_game (controller);
  const OrderlySide *drawn = orderly_bow_scenario (game)->drawn;
  Filling filling = { box, controller, gtk_widget_get_first_child (GTK_WIDGET (box)) };

  add_side (&filling, drawn);
  ORDERLY_FOR_EACH (OrderlySide, side, game, &orderly_side_table)
    if (side != drawn && orderly_bow_token_serves (drawn, side))
      add_side (&filling, side);
  orderly_widget_remove_from (filling.spare);
}
