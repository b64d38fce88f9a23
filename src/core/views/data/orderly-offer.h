/* A command that a reader might give now, as plain data. The rules list these, so that a button
 * in the window or on a seat's page needs to know no rule. */

#pragma once

#include "orderly-view.h"

typedef enum
{
  ORDERLY_QUESTION_PICK, /* from its answers */
  ORDERLY_QUESTION_NUMBER,
  ORDERLY_QUESTION_TEXT,
  ORDERLY_QUESTION_FLAG,
} OrderlyQuestionType;

typedef struct
{
  char *value; /* for the command */
  char *label;
} OrderlyPick;

/* A parameter that the reader fills in. */
typedef struct
{
  const char *name;
  const char *label; /* translated */
  OrderlyQuestionType type;
  gboolean is_optional;
  int most_picks;      /* 1, unless it is a list */
  gboolean is_ordered; /* the order of a list counts, and a pick may come twice */
  int least;           /* of a number */
  int most;
  GArray *picks; /* OrderlyPick */
} OrderlyQuestion;

/* A parameter's value that the offer has settled. A list has one of these for each value. */
typedef struct
{
  const char *name;
  char *text;
} OrderlySetting;

typedef enum
{
  ORDERLY_OFFER_BUTTON,
  ORDERLY_OFFER_SWITCH,  /* it turns something on, or off if that is on */
  ORDERLY_OFFER_CHOICE,  /* one of its subject's choices is always on */
  ORDERLY_OFFER_OPENING, /* all of these are given together, as the reader's bound begins */
  ORDERLY_OFFER_MESSAGE,
  ORDERLY_OFFER_MENU, /* it stands for offers that are listed only when it is opened */
} OrderlyOfferKind;

typedef enum
{
  ORDERLY_MENU_ACTIONS,
  ORDERLY_MENU_WRITE,
  ORDERLY_MENU_FORWARD,
  ORDERLY_MENU_PASS_DOWN, /* forwarding an order */
  ORDERLY_MENU_MORE,
} OrderlyMenu;

extern const OrderlyChoice orderly_offer_kinds[];
extern const OrderlyChoice orderly_menus[];

typedef struct
{
  OrderlyOfferKind kind;
  gboolean is_on;
  char *label;                     /* for its button */
  const char *verb;                /* or a menu's id */
  int message;                     /* the ref of the one that it goes with, or 0 */
  const OrderlyViewThing *subject; /* the unit or element that it goes with, or NULL */
  gboolean is_obvious;             /* it is the next thing to do. At most one of a view's is */
  GArray *settings;                /* OrderlySetting */
  GPtrArray *questions;            /* OrderlyQuestion, in the order in which to ask them */
} OrderlyOffer;

/* The offer owns what the others add to it. They copy @label, @text and @value, but not @verb or
 * @name. */
OrderlyOffer *orderly_offer_new (const char *verb, const char *label);
void orderly_offer_free (OrderlyOffer *offer);

void orderly_offer_set (OrderlyOffer *offer, const char *name, const char *text);
/* The offer owns it. */
OrderlyQuestion *orderly_offer_add_question (OrderlyOffer *offer, const char *name);

void orderly_question_add_pick (OrderlyQuestion *question, const char *value, const char *label);

/* NULL if none of its offers is. An obvious offer can be given without answering a question. */
const OrderlyOffer *orderly_view_get_obvious_offer (const OrderlyView *view);
