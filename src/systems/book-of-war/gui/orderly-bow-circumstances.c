#include "orderly-bow-circumstances.h"

#include "orderly-widgets.h"

#include <glib/gi18n.h>

struct _OrderlyBowCircumstances
{
  GtkBox parent_instance;

  gboolean is_being_set;

  GtkToggleButton *far;
  GtkToggleButton *near;
  GtkToggleButton *close;
  GtkToggleButton *doubled;
  GtkToggleButton *flank;
  GtkToggleButton *turning;
  GtkToggleButton *treacherous;
  GtkDropDown *fear;
  GtkDropDown *casualties;
  GtkDropDown *combat;
  GtkSpinButton *stress;
  GtkSpinButton *broken_friends;
  GtkSpinButton *modifier;
};

G_DEFINE_FINAL_TYPE (OrderlyBowCircumstances, orderly_bow_circumstances, GTK_TYPE_BOX)

static guint changed_signal;

static void
on_changed (OrderlyBowCircumstances *self)
{
  if (self->is_being_set)
    return;

  g_signal_emit (self, changed_signal, 0);
}

/* One band is left as another is taken, and only that counts. */
static void
on_band_toggled (OrderlyBowCircumstances *self, GtkToggleButton *band)
{
  if (gtk_toggle_button_get_active (band))
    on_changed (self);
}

/* Single keys would otherwise be typed into the number. */
static void
on_number_changed (OrderlyBowCircumstances *self)
{
  if (self->is_being_set)
    return;

  on_changed (self);
  gtk_widget_activate_action (GTK_WIDGET (self), "game.focus-forces", NULL);
}

static void
orderly_bow_circumstances_class_init (OrderlyBowCircumstancesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               ORDERLY_RESOURCES "/bow-circumstances.ui");
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, far);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, near);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, close);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, doubled);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, flank);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, turning);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, treacherous);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, fear);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, casualties);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, combat);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, stress);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, broken_friends);
  gtk_widget_class_bind_template_child (widget_class, OrderlyBowCircumstances, modifier);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_band_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
}

/* GTK leaves the two buttons inside it without names. */
static void
name_steppers (GtkSpinButton *spin)
{
  for (GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (spin)); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    if (GTK_IS_BUTTON (child))
      orderly_widget_set_label (child,
                                gtk_widget_has_css_class (child, "up") ? _ ("More") : _ ("Less"));
}

static void
orderly_bow_circumstances_init (OrderlyBowCircumstances *self)
{
  self->is_being_set = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  orderly_widget_offer_choices (GTK_WIDGET (self->fear), orderly_bow_fears);
  orderly_widget_offer_choices (GTK_WIDGET (self->casualties), orderly_bow_casualties);
  orderly_widget_offer_choices (GTK_WIDGET (self->combat), orderly_bow_combats);
  name_steppers (self->stress);
  name_steppers (self->broken_friends);
  name_steppers (self->modifier);
  gtk_spin_button_set_range (self->broken_friends, 0, ORDERLY_BOW_MOST_MODIFIER);
  gtk_spin_button_set_range (self->modifier, -ORDERLY_BOW_MOST_MODIFIER, ORDERLY_BOW_MOST_MODIFIER);
  self->is_being_set = FALSE;
}

static OrderlyBowRange
get_range (const OrderlyBowCircumstances *self)
{
  if (gtk_toggle_button_get_active (self->close))
    return ORDERLY_BOW_CLOSE;
  return gtk_toggle_button_get_active (self->near) ? ORDERLY_BOW_NEAR : ORDERLY_BOW_FAR;
}

OrderlyBowOptions
orderly_bow_circumstances_get (OrderlyBowCircumstances *self)
{
  return (OrderlyBowOptions){
    .enemy = get_range (self),
    .is_double = gtk_toggle_button_get_active (self->doubled),
    .is_flank = gtk_toggle_button_get_active (self->flank),
    .is_turning = gtk_toggle_button_get_active (self->turning),
    .is_treacherous = gtk_toggle_button_get_active (self->treacherous),
    .fear = gtk_drop_down_get_selected (self->fear),
    .casualties = gtk_drop_down_get_selected (self->casualties),
    .combat = gtk_drop_down_get_selected (self->combat),
    .broken_friends = gtk_spin_button_get_value_as_int (self->broken_friends),
    .stress = gtk_spin_button_get_value_as_int (self->stress),
    .modifier = gtk_spin_button_get_value_as_int (self->modifier),
  };
}

/* A test is rolled in any case, and so has no use for what only makes a command risky. */
static void
show_controls (OrderlyBowCircumstances *self, gboolean is_test, int most_stress)
{
  gtk_widget_set_visible (GTK_WIDGET (self->flank), !is_test);
  gtk_widget_set_visible (GTK_WIDGET (self->turning), !is_test);
  gtk_widget_set_visible (GTK_WIDGET (self->treacherous), !is_test);
  gtk_widget_set_visible (gtk_widget_get_parent (GTK_WIDGET (self->stress)), most_stress > 0);
  gtk_spin_button_set_range (self->stress, 0, most_stress);
}

void
orderly_bow_circumstances_set (OrderlyBowCircumstances *self, const OrderlyBowAttempt *attempt,
                               int most_stress)
{
  const OrderlyBowOptions *options = &attempt->options;
  GtkToggleButton *const bands[] = { self->far, self->far, self->near, self->close };

  self->is_being_set = TRUE;
  show_controls (self, attempt->is_test, most_stress);
  gtk_toggle_button_set_active (bands[options->enemy], TRUE);
  gtk_toggle_button_set_active (self->doubled, options->is_double);
  gtk_toggle_button_set_active (self->flank, options->is_flank);
  gtk_toggle_button_set_active (self->turning, options->is_turning);
  gtk_toggle_button_set_active (self->treacherous, options->is_treacherous);
  gtk_drop_down_set_selected (self->fear, options->fear);
  gtk_drop_down_set_selected (self->casualties, options->casualties);
  gtk_drop_down_set_selected (self->combat, options->combat);
  gtk_spin_button_set_value (self->broken_friends, options->broken_friends);
  gtk_spin_button_set_value (self->stress, options->stress);
  gtk_spin_button_set_value (self->modifier, options->modifier);
  self->is_being_set = FALSE;
}
