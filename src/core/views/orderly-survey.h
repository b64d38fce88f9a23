/* What a rule system makes of a game as it stands. A survey points into the game, and is good until
 * the next change. Each rule system extends it with what its own views need. */

#pragma once

#include "orderly-forces.h"

/* Whom something is being made for. All zeros is the umpire, who may see everything. */
typedef struct
{
  const OrderlySide *side;
  const char *player;
  const OrderlyUnit *unit; /* with those below it */
  gboolean is_unplayed;    /* only the side's forces that have no player */
} OrderlyAudience;

typedef struct OrderlyKnowledge OrderlyKnowledge;

typedef enum
{
  ORDERLY_TONE_PLAIN,
  ORDERLY_TONE_GOOD,
  ORDERLY_TONE_NEWS,
  ORDERLY_TONE_WARNING,
  ORDERLY_TONE_DANGER,
} OrderlyTone;

/* Words one of a survey's notices. What @index counts is the rule system's own affair. */
typedef char *(*OrderlyWording) (const OrderlySurvey *survey, guint index);

typedef struct
{
  OrderlyTone tone;
  const OrderlyUnit *unit; /* whom it concerns; NULL if it is no secret */
  gboolean is_for_umpire;  /* it draws on what the unit's own side cannot know */
  const OrderlySide *side; /* whose secret it is, if it concerns no unit; or NULL */

  /* For orderly_notice_get_text(). A long list is worded only as far as it is read. */
  char *sentence;
  OrderlyWording word;
  const OrderlySurvey *survey;
  guint index;
} OrderlyNotice;

/* One word of a unit's or element's state. */
typedef struct
{
  const char *label; /* translated */
  OrderlyTone tone;
  const char *sign; /* one character that will do where room is short, or NULL */
} OrderlyBadge;

#define ORDERLY_MOST_BADGES 12

typedef enum
{
  ORDERLY_ARM_NONE,
  ORDERLY_ARM_INFANTRY,
  ORDERLY_ARM_CAVALRY,
  ORDERLY_ARM_ARMOUR,
  ORDERLY_ARM_ARTILLERY,
  ORDERLY_ARM_SUPPORT,
  ORDERLY_ARM_ENGINEER,
  ORDERLY_ARM_OBSERVER,
  ORDERLY_ARM_TRANSPORT,
  ORDERLY_ARM_AIR,
  ORDERLY_N_ARMS,
} OrderlyArm;

typedef struct
{
  OrderlyArm arm;
  OrderlyEchelon echelon;
  gboolean is_headquarters;
} OrderlySymbol;

/* A unit or element at a glance. */
typedef struct
{
  OrderlySymbol symbol;
  gboolean is_destroyed;
  int n_badges;
  OrderlyBadge badges[ORDERLY_MOST_BADGES];
} OrderlySummary;

struct OrderlySurvey
{
  const OrderlyGame *game;
  OrderlyKnowledge *knowledge; /* of the reader to whom it has been narrowed, or NULL */
  char *progress; /* of the bound, such as “2 of 9 groups done”; NULL if the reader may not know */
  const char *next_label; /* translated, for the button that runs `next` */

  /* Arrays of OrderlyNotice. */
  GArray *steps;   /* the checklist of the phase: GOOD for what is done, NEWS for what is in hand */
  GArray *news;    /* what has just reached the players, by player */
  GArray *due;     /* what closing the bound will do, and what the umpire must remember */
  GArray *traffic; /* the messages under way */
};

OrderlySurvey *orderly_survey_new (OrderlyGame *game);
void orderly_survey_free (OrderlySurvey *survey);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySurvey, orderly_survey_free)

OrderlySummary orderly_survey_summarize (const OrderlySurvey *survey, const OrderlyThing *thing);

GArray *orderly_notices_new (void);
void orderly_notices_add (GArray *notices, OrderlyTone tone, const OrderlyUnit *unit,
                          const char *format, ...) G_GNUC_PRINTF (4, 5);
void orderly_notices_add_unworded (GArray *notices, OrderlyTone tone, const OrderlyUnit *unit,
                                   OrderlyWording word, const OrderlySurvey *survey, guint index);
void orderly_notices_reserve_last (GArray *notices);
void orderly_notices_confine_last (GArray *notices, const OrderlySide *side);
const char *orderly_notice_get_text (const OrderlyNotice *notice);
const char *orderly_notice_get_player (const OrderlyNotice *notice);

void orderly_summary_add_badge (OrderlySummary *summary, const char *label, OrderlyTone tone);
void orderly_summary_add_sign (OrderlySummary *summary, const char *label, const char *sign,
                               OrderlyTone tone);
char *orderly_summary_join_badges (const OrderlySummary *summary);

/* Whose a unit is. What a reader may know of it is for orderly-knowledge.h to say. */
gboolean orderly_audience_has_unit (const OrderlyAudience *audience, const OrderlyUnit *unit);
char *orderly_audience_describe (const OrderlyAudience *audience);
gboolean orderly_audience_is_umpire (const OrderlyAudience *audience);
