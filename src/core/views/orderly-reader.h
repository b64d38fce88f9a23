/* Who knows what. This is the one place that decides it, from what fields, notices and events
 * declare. A reader lasts only while their view is being built. */

#pragma once

#include "orderly-contact.h"
#include "orderly-names.h"
#include "orderly-survey.h"
#include "orderly-view.h"

/* Whom something is being made for. All zeros is the umpire, who may see everything. */
typedef struct
{
  const OrderlySide *side;
  const char *player;
  const OrderlyUnit *unit; /* with those below it */
  gboolean is_unplayed;    /* only the side's forces that have no player */
  gboolean is_everyone;    /* the whole table, which has no forces */
} OrderlyAudience;

gboolean orderly_audience_has_unit (const OrderlyAudience *audience, const OrderlyUnit *unit);
/* For an element that is in no unit. One with no player is every player's on its side. */
gboolean orderly_audience_has_loose (const OrderlyAudience *audience, const OrderlyGame *game,
                                     const OrderlyElement *element);
/* Whether it has any of @side's forces, beyond those that all its players share. */
gboolean orderly_audience_has_forces (const OrderlyAudience *audience, const OrderlyGame *game,
                                      const OrderlySide *side);
gboolean orderly_audience_is_umpire (const OrderlyAudience *audience);
/* The caller frees it. */
char *orderly_audience_describe (const OrderlyAudience *audience);
/* Fills in the side of a unit or player. It fails for a name that several sides have. */
gboolean orderly_audience_find_side (OrderlyAudience *audience, const OrderlyGame *game,
                                     GError **error);
/* An OrderlyAudience for each pair of hands that the forces of @within are in: each player of each
 * side, and the side itself for whatever has no player. The caller frees the array. */
GArray *orderly_audience_list_hands (const OrderlyAudience *within, const OrderlyGame *game);

/* As orderly_names_find(), but among only what they have heard of. It gives NULL for a name that
 * fits none of those, or several. */
const OrderlyThing *orderly_audience_find_known (const OrderlyAudience *audience,
                                                 const OrderlyGame *game, OrderlyWant want,
                                                 const char *word);

typedef enum
{
  ORDERLY_READER_ONLOOKER,
  ORDERLY_READER_PLAYER, /* or whoever has some of a side's forces */
  ORDERLY_READER_SIDE,
  ORDERLY_READER_UMPIRE,
} OrderlyReaderRole;

struct OrderlyReader
{
  const OrderlySurvey *survey;
  const OrderlyGame *game;
  OrderlyReaderRole role;
  OrderlyAudience audience;
  gboolean *has_unit; /* a player's, by key */

  OrderlyView *view;  /* that is being built */
  GHashTable *things; /* from the game's things to the view's */
  GArray *mail;       /* OrderlyEnvelope: the messages that they know of, in the order sent */
  OrderlyKnowledge *knowledge;   /* of all their groups */
  GHashTable *knowledge_by_unit; /* of each that has any */
};

/* For the umpire's own window to ask the rules for their words. It builds no view. */
#define ORDERLY_UMPIRE(survey_)                                                                    \
  (&(const OrderlyReader){ (survey_), (survey_)->game, ORDERLY_READER_UMPIRE })

/* A player whose side cannot be told knows only what everyone does. */
void orderly_reader_init (OrderlyReader *reader, const OrderlySurvey *survey,
                          const OrderlyAudience *audience);
void orderly_reader_clear (OrderlyReader *reader);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (OrderlyReader, orderly_reader_clear)

/* Whether they know what is declared @known_to of @subject. Of no subject, a reader other than the
 * umpire knows only what everyone does. */
gboolean orderly_reader_knows (const OrderlyReader *reader, OrderlyKnownTo known_to,
                               const OrderlyThing *subject);
/* Takes out of @things those of which they do not, and gives the same array. */
GPtrArray *orderly_reader_keep_known (const OrderlyReader *reader, OrderlyKnownTo known_to,
                                      GPtrArray *things);
/* Whether they know all of how a unit stands. FALSE for NULL. */
gboolean orderly_reader_has_unit (const OrderlyReader *reader, const OrderlyUnit *unit);
/* Whether they know that there is a message for @to. */
gboolean orderly_reader_has_mail (const OrderlyReader *reader, const OrderlyUnit *from,
                                  const OrderlyUnit *to, gboolean has_arrived);
/* “Order 4” for the umpire, and “Order of turn 2” for anyone else. The caller frees it. */
char *orderly_reader_name_message (const OrderlyReader *reader, const char *kind, int number,
                                   int sent);
OrderlySummary orderly_reader_summarize (const OrderlyReader *reader, const OrderlyThing *thing);

/* The view's own side, unit or element for @thing; NULL if it has none, or @thing is NULL. */
OrderlyViewThing *orderly_reader_find (const OrderlyReader *reader, const OrderlyThing *thing);
/* Writes the id of a friend, or of something in sight. Any other is null under a key, and is left
 * out of a list. */
void orderly_reader_write_id (const OrderlyReader *reader, OrderlyWriter *writer, const char *key,
                              const OrderlyThing *thing);
