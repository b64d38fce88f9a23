/* What one reader knows, as plain data with no pointer into the game. Every paper, the status and
 * the players' display are drawn from a view, by code that can include nothing of the game.
 * orderly-view-builder.h makes one. */

#pragma once

#include "orderly-map.h"
#include "orderly-section.h"
#include "orderly-sighting.h"
#include "orderly-table-screen.h"
#include "orderly-writer.h"

/* A view always has the clock and the forces' names. Its other parts are made only if asked for. */
typedef enum
{
  ORDERLY_VIEW_STATES = 1 << 0,
  ORDERLY_VIEW_NOTICES = 1 << 1,
  ORDERLY_VIEW_STATUS = 1 << 2,
  ORDERLY_VIEW_SHEETS = 1 << 3,
  ORDERLY_VIEW_SLIPS = 1 << 4,
  ORDERLY_VIEW_SIGNALS = 1 << 5,
  ORDERLY_VIEW_COUNTERS = 1 << 6,
  ORDERLY_VIEW_REFERENCE = 1 << 7,
  ORDERLY_VIEW_DEBRIEF = 1 << 8, /* which only the umpire's view ever has */
  ORDERLY_VIEW_OFFERS = 1 << 9,
  ORDERLY_VIEW_TABLE_SCREEN = 1 << 10,
  ORDERLY_VIEW_BRIEFINGS = 1 << 11,
  ORDERLY_VIEW_MAP = 1 << 12,
  ORDERLY_VIEW_MAKE_UP = 1 << 13,
  ORDERLY_VIEW_TELL = 1 << 14,
} OrderlyViewParts;

typedef enum
{
  ORDERLY_LINK_NONE,
  ORDERLY_LINK_SPOKEN, /* by radio or voice */
  ORDERLY_LINK_WIRE,
  ORDERLY_LINK_COURIER,
} OrderlyLinkKind;

/* A unit's place in the signals diagram. Each text is NULL if the reader does not know it. */
typedef struct
{
  char *equipment;
  char *notes; /* its links other than along the chain of command */
  char *link;  /* the means of its link upwards, or that there is none */
  char *distance;
  OrderlyLinkKind link_kind;
} OrderlyStation;

/* A side, unit or element. */
struct OrderlyViewThing
{
  int key; /* for remembering what was printed; never to be shown or sent */
  const char *id;
  const char *name;               /* for where its superiors are shown */
  const char *label;              /* for anywhere else: with theirs, if a friendly unit shares it */
  const OrderlyViewThing *side;   /* NULL for a side */
  const OrderlyViewThing *parent; /* a unit's superior or an element's unit; or NULL */
  gboolean is_unit;
  int depth;             /* 0 directly under its side */
  const char *player;    /* its own or its superior's; or NULL */
  gboolean names_player; /* that is its own */
  gboolean is_own;       /* the reader knows all of how it stands; of a side, they are on it */
  gboolean is_seen;      /* it is their own, or in everyone's sight */
  gboolean is_hidden;    /* from the enemy; only of the reader's own */
  GPtrArray *units;      /* a unit's next below it; all of a side's, in order of battle */
  GPtrArray *elements;   /* of a side, those that are in no unit */

  OrderlySummary summary;   /* STATES. Only the symbol, unless it is seen */
  const char *description;  /* STATES, of the reader's own; or NULL */
  OrderlyReported reported; /* STATES, of a friend's unit that is not the reader's own */
  OrderlyStation station;   /* SIGNALS */
  GPtrArray *nets;          /* SIGNALS, of a side: a GStrv of each one's name and members */

  /* MAKE_UP, of a friendly unit or side: its elements and their kinds, but not how they stand. */
  const char *make_up;
};

typedef enum
{
  ORDERLY_VIEW_TRAFFIC,
  ORDERLY_VIEW_NEWS,
  ORDERLY_VIEW_STEPS,
  ORDERLY_VIEW_DUE,
  ORDERLY_VIEW_N_LISTS,
} OrderlyViewList;

/* A notice, or an entry of the log. */
typedef struct
{
  const char *label; /* whom a notice is for, or when the entry was made */
  const char *text;
  gboolean is_grave;
} OrderlyLine;

/* Something that the reader has had to be told. */
typedef struct
{
  const char *key; /* it names the item for good, and is made only of what the reader knows */
  const char *text;
  const OrderlyViewThing *unit; /* whose player is to be told */
  int turn;
  int ref; /* of the message whose arrival it is, or 0 */
  gboolean is_told;
} OrderlyTellItem;

/* A chit or token to cut out. */
typedef struct
{
  const OrderlyViewThing *side;
  const OrderlyViewThing *unit; /* that it stands for, or NULL */
  const char *title;
  const char *caption; /* or NULL */
  int copies;
} OrderlyCounter;

typedef struct
{
  const OrderlyViewThing *owner; /* a side or a unit; NULL for the one that is everyone's */
  const char *text;              /* with an empty line between its paragraphs */
} OrderlyBriefing;

/* An objective. The name does for `achieve` from someone who is kept to its side. */
typedef struct
{
  const OrderlyViewThing *side;
  const char *id; /* NULL but for the umpire, since it is unlike any of the enemy's */
  const char *name;
  int points;
  gboolean is_judged;   /* the reader is told how it stands: a player is, once the game is over */
  gboolean is_achieved; /* as far as the reader is told */
} OrderlyAim;

/* Its arrays are empty in a part that was not asked for. A text that is const, here or in any of
 * its parts, lasts as long as the view. One that is not belongs to the part that has it. */
typedef struct
{
  gboolean is_umpires;
  gboolean has_messages; /* the rules do */
  gboolean has_hidden;   /* one of the reader's own units is */

  const char *rules; /* their name */
  const char *title;
  int turn;
  int start;                    /* minutes after midnight */
  int turn_minutes;             /* 0 under rules that have no clock */
  const char *bound;            /* whose it is, or NULL under rules whose sides do not take turns */
  const char *phase;            /* translated, or NULL */
  const char *clock;            /* the turn, time, side and phase in one line */
  const char *const *pad_lines; /* see orderly-print-hooks.h */
  int last_turn;                /* or 0 */
  gboolean is_finished;
  const char *verdict; /* or NULL */

  GPtrArray *things; /* OrderlyViewThing, all of them */
  GPtrArray *sides;  /* borrowed from those */

  GPtrArray *contacts;                      /* STATES: OrderlySighting, oldest first */
  const char *progress;                     /* NOTICES; or NULL */
  const char *due_title;                    /* NOTICES */
  GPtrArray *notices[ORDERLY_VIEW_N_LISTS]; /* NOTICES: OrderlyLine */
  OrderlyValues *status;                    /* STATUS: the documented keys; or NULL */
  GPtrArray *sheets;                        /* SHEETS: OrderlySheet, player by player */
  GPtrArray *tables;                        /* SHEETS: the scenario's own, as OrderlySections */
  GPtrArray *slips;                         /* SLIPS: OrderlyDispatch, the latest first */
  GPtrArray *counters;                      /* COUNTERS: OrderlyCounter */
  GPtrArray *reference;                     /* REFERENCE: OrderlySection */
  GPtrArray *offers;                        /* OFFERS: OrderlyOffer */
  OrderlyTableScreen *table_screen;         /* TABLE_SCREEN; NULL under rules that have none */
  GPtrArray *briefings; /* BRIEFINGS: OrderlyBriefing, the most widely known first */
  GPtrArray *aims;      /* BRIEFINGS: OrderlyAim, side by side */
  GPtrArray *tell;      /* TELL: OrderlyTellItem, oldest first */
  OrderlyMap *map;      /* MAP; NULL under rules that have none */

  /* DEBRIEF. */
  GPtrArray *dispatches; /* OrderlyDispatch, in the order sent */
  GPtrArray *remarks;    /* OrderlyLine: the notes and overrulings */
  GPtrArray *hindsight;  /* an OrderlySection for each commander; see orderly-hindsight.h */
  GPtrArray *story;      /* OrderlyLine */
  GPtrArray *findings;   /* OrderlySection */

  /* All that is freed with it. */
  GStringChunk *texts;
  GPtrArray *lists;
} OrderlyView;

OrderlyView *orderly_view_new_empty (void);
void orderly_view_free (OrderlyView *view);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyView, orderly_view_free)

/* The view owns what these give. A text may be NULL. */
const char *orderly_view_copy_text (OrderlyView *view, const char *text);
const char *orderly_view_take_text (OrderlyView *view, char *text);
GPtrArray *orderly_view_take_list (OrderlyView *view, GPtrArray *list);

/* Each of these is owned by the view, and is to be filled in. The texts are copied. */
OrderlyViewThing *orderly_view_add_thing (OrderlyView *view, const char *id, const char *name);
OrderlyLine *orderly_view_add_line (OrderlyView *view, GPtrArray *lines, const char *label,
                                    const char *text);

/* The caller frees these. The time of day is NULL under rules that have none. */
char *orderly_view_format_time (const OrderlyView *view, int turn);
char *orderly_view_describe_turn (const OrderlyView *view, int turn);
/* “3 of 7 points” for @side, or “7 points” if the reader is not told; NULL if it has no aims. */
char *orderly_view_describe_score (const OrderlyView *view, const OrderlyViewThing *side);
/* A heading for the aims of @side, with that score; or NULL. */
char *orderly_view_describe_aims (const OrderlyView *view, const OrderlyViewThing *side);
/* “3 points”, and whether it is achieved. */
char *orderly_aim_describe (const OrderlyAim *aim);
/* Its heading. */
char *orderly_briefing_describe (const OrderlyBriefing *briefing);
/* Its side and its superiors. */
char *orderly_view_describe_chain (const OrderlyViewThing *unit);
