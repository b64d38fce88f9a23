#include "test-offers.h"

#include "orderly-view-builder.h"
#include "orderly-view-parts.h"

static const char *
or_dash (const char *text)
{
  return text != NULL ? text : "-";
}

static void
describe_question (GString *text, const OrderlyQuestion *question)
{
  g_string_append_printf (text, " %s?%s,%d,%d,%d,%d,%d", question->name, or_dash (question->label),
                          question->type, question->is_optional, question->most_picks,
                          question->least, question->most);
  for (guint i = 0; i < question->picks->len; i++)
    g_string_append_printf (text, "|%s:%s", g_array_index (question->picks, OrderlyPick, i).value,
                            g_array_index (question->picks, OrderlyPick, i).label);
}

static void
describe_offer (GString *text, const OrderlyOffer *offer)
{
  g_string_append_printf (text, "%s%s [%s] %s", offer->is_obvious ? "* " : "", offer->label,
                          offer->subject != NULL ? offer->subject->id : "", offer->verb);
  for (guint i = 0; i < offer->settings->len; i++)
    g_string_append_printf (text, " %s=%s", g_array_index (offer->settings, OrderlySetting, i).name,
                            g_array_index (offer->settings, OrderlySetting, i).text);
  ORDERLY_FOR_EACH_IN (OrderlyQuestion, question, offer->questions)
    describe_question (text, question);
  g_string_append_c (text, '\n');
}

static void
describe_screen (GString *text, const OrderlyTableScreen *screen)
{
  g_string_append_printf (text, "%s\n%s\n%s\n", or_dash (screen->draw), or_dash (screen->acting),
                          or_dash (screen->remaining));
  ORDERLY_FOR_EACH_IN (OrderlyPublicRoll, roll, screen->rolls)
    {
      g_autofree char *line = orderly_public_roll_describe (roll);

      g_string_append_printf (text, "%s: %s (%d)\n", roll->title, line, roll->tone);
    }
}

char *
test_describe_offers (const OrderlyView *view)
{
  GString *text = g_string_new (NULL);

  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    describe_offer (text, offer);
  if (view->table_screen != NULL)
    describe_screen (text, view->table_screen);
  return g_string_free (text, FALSE);
}

static void
answer (OrderlyCommand *command, const OrderlyQuestion *question, GRand *dice)
{
  switch (question->type)
    {
    case ORDERLY_QUESTION_PICK:
      g_assert_cmpuint (question->picks->len, >, 0);
      for (int i = g_rand_int_range (dice, 0, MIN (question->most_picks, 3)); i >= 0; i--)
        orderly_command_put (command, question->name,
                             g_array_index (question->picks, OrderlyPick,
                                            g_rand_int_range (dice, 0, (int)question->picks->len))
                                 .value);
      break;
    case ORDERLY_QUESTION_NUMBER:
      orderly_command_put_number (command, question->name,
                                  g_rand_int_range (dice, question->least, question->most + 1));
      break;
    case ORDERLY_QUESTION_FLAG:
      orderly_command_put (command, question->name, "yes");
      break;
    default:
      /* Free text has no answer that is always right, but this one is often so. */
      if (!question->is_optional)
        orderly_command_put (command, question->name,
                             g_str_equal (question->name, "hex") ? "0505" : "1");
    }
}

OrderlyCommand *
test_take_offer (const OrderlyOffer *offer, const OrderlyGame *game, const OrderlyAudience *player,
                 GRand *dice)
{
  OrderlyCommand *command = orderly_offer_to_command (offer, game);

  if (player->side != NULL)
    orderly_command_set_giver (command, ORDERLY_GIVER_PLAYER, player->side->thing.id,
                               player->player);
  ORDERLY_FOR_EACH_IN (OrderlyQuestion, question, offer->questions)
    if (dice != NULL && (!question->is_optional || g_rand_boolean (dice)))
      answer (command, question, dice);
  return command;
}

/* A seat gives `next` as a neutral would, if its host allows that. */
static void
try_offer (const OrderlyOffer *offer, OrderlyGame *game, const OrderlyAudience *player, GRand *dice)
{
  OrderlyMark before = orderly_game_get_mark (game);
  const OrderlyAudience neutral = { 0 };
  g_autoptr (OrderlyCommand) command =
      test_take_offer (offer, game, g_str_equal (offer->verb, "next") ? &neutral : player,
                       offer->is_obvious ? NULL : dice);
  g_autofree char *line = orderly_command_format (command);
  g_autoptr (GError) error = NULL;

  if (!orderly_command_decide (game, command, NULL, &error)
      && (offer->is_obvious || !g_error_matches (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED)))
    g_error ("“%s”, as offered to %s: %s", line, or_dash (player->player), error->message);
  orderly_game_roll_back (game, before);
  orderly_game_reindex (game);
}

/* A seat does this for a player, who knows a message only by its ref. */
static void
number_messages (const OrderlyOffer *offer, const OrderlySurvey *survey,
                 const OrderlyAudience *player)
{
  const OrderlyVerb *verb =
      orderly_command_find_verb (orderly_game_get_rules (survey->game), offer->verb);

  for (guint i = 0; i < offer->settings->len; i++)
    {
      OrderlySetting *setting = &g_array_index (offer->settings, OrderlySetting, i);
      g_auto (OrderlyReader) reader = { 0 };
      g_autofree char *ref = NULL;

      if (orderly_verb_find_parameter (verb, setting->name)->type != ORDERLY_PARAMETER_MESSAGE)
        continue;
      orderly_reader_init (&reader, survey, player);
      reader.mail = orderly_view_sort_mail (&reader);
      ref = g_steal_pointer (&setting->text);
      for (guint j = 0; j < reader.mail->len && setting->text == NULL; j++)
        if (g_array_index (reader.mail, OrderlyEnvelope, j).ref == g_ascii_strtoll (ref, NULL, 10))
          setting->text =
              g_strdup_printf ("%d", g_array_index (reader.mail, OrderlyEnvelope, j).number);
      g_assert_nonnull (setting->text);
    }
}

static void
try_menu (const OrderlyOffer *menu, OrderlyGame *game, const OrderlyAudience *player, GRand *dice)
{
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  g_autoptr (OrderlyView) view = orderly_view_new_for_menu (
      survey, player, menu->subject->id, orderly_choice_find (orderly_menus, menu->verb));

  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    {
      number_messages (offer, survey, player);
      try_offer (offer, game, player, dice);
    }
}

static guint
try_offers (OrderlyGame *game, const OrderlyAudience *player, GRand *dice)
{
  g_autoptr (OrderlySurvey) survey = orderly_survey_new (game);
  g_autoptr (OrderlyView) view = orderly_view_new (survey, player, ORDERLY_VIEW_OFFERS, NULL);

  ORDERLY_FOR_EACH_IN (OrderlyOffer, offer, view->offers)
    {
      g_assert_true (!offer->is_obvious || offer == orderly_view_get_obvious_offer (view));
      if (offer->kind == ORDERLY_OFFER_MENU)
        {
          try_menu (offer, game, player, dice);
          continue;
        }
      number_messages (offer, survey, player);
      try_offer (offer, game, player, dice);
    }
  return view->offers->len;
}

/* It gives how many offers the players had. */
static guint
try_everyone (const Table *table)
{
  g_autoptr (OrderlyGame) game = orderly_game_copy (orderly_session_get_game (table->session));
  g_autoptr (GArray) hands = NULL;
  guint n_offers = 0;

  test_deal_roles (game, table->dice);
  orderly_game_commit (game);
  hands = orderly_audience_list_hands (&(OrderlyAudience){ 0 }, game);
  try_offers (game, &(OrderlyAudience){ 0 }, table->dice);
  for (guint i = 0; i < hands->len; i++)
    if (g_array_index (hands, OrderlyAudience, i).player != NULL)
      n_offers += try_offers (game, &g_array_index (hands, OrderlyAudience, i), table->dice);
  return n_offers;
}

void
check_offers_can_be_taken (Table *table)
{
  guint n_offers = 0;

  for (int i = 0; i < N_COMMANDS; i++)
    if (try_random_command (table))
      n_offers += try_everyone (table);
  g_assert_cmpuint (n_offers, >, 0);
}
