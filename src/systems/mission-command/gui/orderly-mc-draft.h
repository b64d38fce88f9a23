/* A message as it stands in the composer, and the commands that would send or correct it. */

#pragma once

#include "orderly-mc-message.h"

/* It owns nothing. */
typedef struct
{
  const OrderlyMcMessage *corrected; /* or NULL for a new one */
  OrderlyMcKind kind;
  const OrderlyThing *from; /* NULL if each addressee has it from its own superior */
  const GPtrArray *addressees;
  const char *text;
  OrderlyMcStance stance;
  OrderlyMcIntensity intensity;
  OrderlyMcScope scope;
  const char *turn; /* as it was typed */
} OrderlyMcDraft;

/* None for a correction that changes nothing. The caller frees them. */
GStrv orderly_mc_draft_write_commands (const OrderlyMcDraft *draft, const OrderlyGame *game);
/* A message's turn as a draft has it, for the caller to free. */
char *orderly_mc_draft_format_turn (int turn);
