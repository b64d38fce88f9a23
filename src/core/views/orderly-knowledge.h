/* Who knows what. This is the one place that decides it.
 *
 * Whatever is made for a reader is made from a survey that has been narrowed to them. Its notices
 * are theirs alone, and a rule system's hooks, which are handed that survey, ask the questions here
 * before they tell of anything but the thing that they were asked about. */

#pragma once

#include "orderly-survey.h"

/* What everyone at the table may know. It keeps no pointer into the game. */
typedef struct
{
  char *title;
  int turn;
  char *time;  /* of day, or NULL under rules that have no clock */
  char *side;  /* whose bound it is, or NULL under rules whose sides do not take turns */
  char *phase; /* translated, or NULL */
  char *clock; /* the turn, time, side and phase in one line */
} OrderlyBulletin;

OrderlyBulletin *orderly_bulletin_new (const OrderlyGame *game);
void orderly_bulletin_free (OrderlyBulletin *bulletin);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyBulletin, orderly_bulletin_free)

/* @whole is the umpire's survey, and must outlast the result. Free that as any other survey. */
OrderlySurvey *orderly_knowledge_narrow (const OrderlySurvey *whole,
                                         const OrderlyAudience *audience);
void orderly_knowledge_free (OrderlyKnowledge *knowledge);
const OrderlyAudience *orderly_knowledge_get_audience (const OrderlySurvey *survey);

/* Whether the reader is the umpire. */
gboolean orderly_knowledge_is_complete (const OrderlySurvey *survey);

/* Whether the reader knows how a unit or element stands: it is theirs, and not hidden. Of a side or
 * an asset, whether they are on that side. FALSE for NULL. */
gboolean orderly_knowledge_has (const OrderlySurvey *survey, const OrderlyThing *thing);
gboolean orderly_knowledge_has_unit (const OrderlySurvey *survey, const OrderlyUnit *unit);

/* Whether it may be mentioned: it is on the reader's side, and not hidden. FALSE for NULL. The two
 * getters give NULL where it may not; leave the mention out then, and put nothing in its place. */
gboolean orderly_knowledge_may_name (const OrderlySurvey *survey, const OrderlyThing *thing);
const char *orderly_knowledge_get_name (const OrderlySurvey *survey, const OrderlyThing *thing);
const char *orderly_knowledge_get_id (const OrderlySurvey *survey, const OrderlyThing *thing);

/* Whether the reader follows messages on their way, as a side does and a player does not. */
gboolean orderly_knowledge_has_traffic (const OrderlySurvey *survey);
/* Whether they know of a message at all. Its sender may still be one that cannot be named. */
gboolean orderly_knowledge_has_message (const OrderlySurvey *survey, const OrderlyUnit *from,
                                        const OrderlyUnit *to, gboolean has_arrived);

/* Whether the reader has been let into a hidden unit, by an audience that names it. */
gboolean orderly_knowledge_is_secret (const OrderlySurvey *survey);
/* Whether it, or a unit above it, is hidden. */
gboolean orderly_unit_is_concealed (const OrderlyUnit *unit);

GArray *orderly_knowledge_list_hands (const OrderlySurvey *survey);
