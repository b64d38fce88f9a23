/* A seat is a name, a role and a key. These are plain values, which own their texts. */

#pragma once

#include "orderly-choice.h"

/* In hexadecimal digits, for 128 bits. */
#define ORDERLY_KEY_LENGTH 32

typedef enum
{
  ORDERLY_SEAT_PLAYER,
  ORDERLY_SEAT_ASSISTANT,
  ORDERLY_SEAT_DISPLAY,
} OrderlySeatRole;

extern const OrderlyChoice orderly_seat_roles[];

typedef struct
{
  int number; /* in the game's file */
  OrderlySeatRole role;
  char *side; /* its id; NULL for the display, and for an assistant who sees everything */
  char *name;
  char key[ORDERLY_KEY_LENGTH + 1];
  char *done_at; /* the point of the game at which the player last said that they were done */

  /* From the game as it stands. */
  char *side_name;
  gboolean is_whole_side; /* it names no player, so the seat bears its name */
  gboolean is_done;
} OrderlySeat;

/* It has no key yet. Free the result with orderly_seat_free(). */
OrderlySeat *orderly_seat_new (OrderlySeatRole role, const char *side, const char *name);
void orderly_seat_free (OrderlySeat *seat);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlySeat, orderly_seat_free)
/* Its side and role, for people. The caller frees it. */
char *orderly_seat_describe (const OrderlySeat *seat);
/* To its page on the server at @url. The key is in the fragment, which a browser does not send.
 * The caller frees it. */
char *orderly_seat_make_link (const OrderlySeat *seat, const char *url);

typedef enum
{
  ORDERLY_VERDICT_DONE,
  ORDERLY_VERDICT_WAITING,
  ORDERLY_VERDICT_MALFORMED,
  ORDERLY_VERDICT_FORBIDDEN,
  ORDERLY_VERDICT_REFUSED,
  ORDERLY_VERDICT_FORCEABLE, /* refused, by a rule that this seat may overrule */
} OrderlyVerdict;

extern const OrderlyChoice orderly_verdicts[];

/* What a seat's request was answered. */
typedef struct
{
  OrderlyVerdict verdict;
  char *text; /* or NULL */
} OrderlyReceipt;

/* Free the result with orderly_receipt_free(). */
OrderlyReceipt *orderly_receipt_new (OrderlyVerdict verdict, const char *text);
void orderly_receipt_free (OrderlyReceipt *receipt);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyReceipt, orderly_receipt_free)

/* A player's message that the umpire is to read before it goes in. */
typedef struct
{
  int number;
  int seat;
  char *command;
  char *ends;    /* who it is from and to */
  char *text;    /* or NULL */
  char *refusal; /* NULL while it waits; then the umpire's reason, which may be empty */
} OrderlyHeldMessage;

void orderly_held_message_free (OrderlyHeldMessage *message);
