/* What the players are to be told. The rules list it from the records alone, for the whole game, so
 * an item lasts until its cause is undone. Whether one has been told is no part of the state: the
 * game keeps the keys of those that are ticked off. */

#pragma once

#include "orderly-survey.h"

#define ORDERLY_NEWS_KEY_LENGTH 16

typedef struct OrderlyNewsItem OrderlyNewsItem;

/* @names are those of the item's unit, and of any sisters that are told the same. */
typedef char *(*OrderlyNewsWording) (const OrderlyReader *reader, const OrderlyNewsItem *item,
                                     const char *names, guint n_names);

struct OrderlyNewsItem
{
  const OrderlyUnit *unit; /* whose player is to be told */
  int turn;
  OrderlyNewsWording word;
  const OrderlyRecord *record; /* for the wording; or NULL */
  gboolean is_arrival;         /* of the record, which is a message */
  gboolean is_umpires;         /* no view but the umpire's has it */

  /* Sisters' items make one line if they have these in common, and the kin is not NULL. */
  const OrderlyRecord *kin;
  int variant;

  char key[ORDERLY_NEWS_KEY_LENGTH + 1];
};

/* For the rules' list_news. The item's key is a digest of its unit, its turn and the facts that
 * @format gives. Those must be known to its player and be the same in every language. If they
 * change, it has to be told again. */
void orderly_news_add (GArray *news, const OrderlyNewsItem *item, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* Every OrderlyNewsItem, oldest first. The survey owns the array. */
const GArray *orderly_survey_get_news (const OrderlySurvey *survey);

/* Whether it is of its side's latest bound. */
gboolean orderly_news_item_is_fresh (const OrderlyNewsItem *item, const OrderlyGame *game);
/* Whom to tell: the unit's player, or else its side. */
const char *orderly_news_item_get_player (const OrderlyNewsItem *item);
/* By side, and then by player. It gives 0 for two that are for the same player. */
int orderly_news_compare_players (const OrderlyNewsItem *first, const OrderlyNewsItem *second);
gboolean orderly_reader_knows_news (const OrderlyReader *reader, const OrderlyNewsItem *item);

/* Lines, player by player and then oldest first. Each is a GPtrArray of the survey's items that are
 * told in one sentence. Unref the array. */
GPtrArray *orderly_news_list_untold (const OrderlyReader *reader, gboolean only_fresh);
/* The caller frees these. */
char *orderly_news_describe_line (const OrderlyReader *reader, const GPtrArray *line);
char *orderly_news_describe_item (const OrderlyReader *reader, const OrderlyNewsItem *item);
