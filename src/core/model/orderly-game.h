/* A game in memory. Its records are const to everyone else: they change only through the functions
 * here, which record each change so that it can be stored or rolled back. */

#pragma once

#include "orderly-table.h"

typedef enum
{
  ORDERLY_CHANGE_INSERT, /* of a record whose fields are all zero */
  ORDERLY_CHANGE_UPDATE,
  ORDERLY_CHANGE_DELETE, /* likewise */
} OrderlyChangeKind;

typedef struct
{
  OrderlyChangeKind kind;
  const OrderlyRecord *record;
  const OrderlyField *field; /* for an update, with the two values */
  OrderlyValue before;
  OrderlyValue after;
} OrderlyChange;

/* A moment to roll back to. All zeros is the last commit. */
typedef struct
{
  guint n_changes;
  guint n_events;
} OrderlyMark;

/* Free the result with orderly_game_free(). */
OrderlyGame *orderly_game_new (const OrderlyRules *rules);
/* The same state under the same keys, to change without touching @game. Free the result with
 * orderly_game_free(). */
OrderlyGame *orderly_game_copy (const OrderlyGame *game);
void orderly_game_free (OrderlyGame *game);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyGame, orderly_game_free)

const OrderlyRules *orderly_game_get_rules (const OrderlyGame *game);
const OrderlyTable *orderly_game_find_table (const OrderlyGame *game, const char *name);

/* Wherever these take a table, a core table stands for the rule system's table that extends it. */
const OrderlyRecord *orderly_game_get_first (const OrderlyGame *game, const OrderlyTable *table);
const OrderlyRecord *orderly_game_get_record (const OrderlyGame *game, const OrderlyTable *table,
                                              int key);
int orderly_game_get_last_key (const OrderlyGame *game, const OrderlyTable *table);

/* In order of key. The current record may be deleted. */
#define ORDERLY_FOR_EACH(Type, item, game, table)                                                  \
  for (const Type *item = (const Type *)orderly_game_get_first (game, table); item != NULL;        \
       item = (const Type *)((const OrderlyRecord *)item)->next)

/* The game's tables that extend @base, or all of them if it is NULL. @table points to each. */
#define ORDERLY_FOR_EACH_TABLE(table, game, base)                                                  \
  for (const OrderlyTable *const *table = orderly_game_next_table (game, NULL, base);              \
       table != NULL; table = orderly_game_next_table (game, table, base))

/* For ORDERLY_FOR_EACH_TABLE. */
const OrderlyTable *const *orderly_game_next_table (const OrderlyGame *game,
                                                    const OrderlyTable *const *after,
                                                    const OrderlyTable *base);

const OrderlyRecord *orderly_game_insert (OrderlyGame *game, const OrderlyTable *table);
/* The same, with the fields of @values, which begins a struct of @table. */
const OrderlyRecord *orderly_game_add (OrderlyGame *game, const OrderlyTable *table,
                                       const OrderlyRecord *values);
/* @key must be free. Every field starts at zero. */
const OrderlyRecord *orderly_game_insert_with_key (OrderlyGame *game, const OrderlyTable *table,
                                                   int key);
/* From now on, orderly_game_insert() gives only keys above @key. */
void orderly_game_reserve_key (OrderlyGame *game, const OrderlyTable *table, int key);
/* Nothing may still refer to @record. Its memory lasts until the next commit. */
void orderly_game_delete (OrderlyGame *game, const OrderlyRecord *record);

void orderly_game_set (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
                       const OrderlyValue *value);
/* A recorded memcpy() to @members, which is a struct within @record. */
void orderly_game_set_members (OrderlyGame *game, const OrderlyRecord *record, const void *members,
                               const void *values, gsize size);
/* For a game that is being loaded or copied. The field must be zero still, and no change is
 * recorded. */
void orderly_game_fill (OrderlyGame *game, const OrderlyRecord *record, const OrderlyField *field,
                        const OrderlyValue *value);
/* For ORDERLY_SET. */
void orderly_game_change_member (OrderlyGame *game, const OrderlyRecord *record, const void *member,
                                 const void *value, gsize size);

/* Most assignments change nothing, and this lets the compiler make them one comparison. */
static inline void
orderly_game_set_member (OrderlyGame *game, const OrderlyRecord *record, const void *member,
                         const void *value, gsize size)
{
  if (memcmp (member, value, size) != 0)
    orderly_game_change_member (game, record, member, value, size);
}

/* A recorded `record->member = value`, with the same type checks. Text is copied. */
#define ORDERLY_SET(game, record, member, value)                                                   \
  G_STMT_START                                                                                     \
  {                                                                                                \
    const __typeof__ ((record)->member) orderly_new_value = (value);                               \
    orderly_game_set_member (game, (const OrderlyRecord *)(record), &(record)->member,             \
                             &orderly_new_value, sizeof (__typeof__ (orderly_new_value)));         \
  }                                                                                                \
  G_STMT_END

/* While it is silent nothing is logged, which suits play that is only to be rolled back. */
void orderly_game_set_silent (OrderlyGame *game, gboolean is_silent);

gboolean orderly_game_is_silent (const OrderlyGame *game);
/* Takes ownership of @event. */
void orderly_game_add_event (OrderlyGame *game, OrderlyEvent *event);

/* Whether the news with @key is ticked off. That is no change, and is not rolled back. */
void orderly_game_set_told (OrderlyGame *game, const char *key, gboolean is_told);
gboolean orderly_game_is_told (const OrderlyGame *game, const char *key);

OrderlyMark orderly_game_get_mark (const OrderlyGame *game);
const OrderlyChange *orderly_game_get_change (const OrderlyGame *game, guint index);
const OrderlyEvent *orderly_game_get_event (const OrderlyGame *game, guint index);
void orderly_game_roll_back (OrderlyGame *game, OrderlyMark mark);
/* Keeps the changes so far, and forgets that they were changes. */
void orderly_game_commit (OrderlyGame *game);

/* Call this after adding, moving or removing things, before walking the forces again. */
void orderly_game_reindex (OrderlyGame *game);
/* The unit or element that has exactly this id. */
const OrderlyThing *orderly_game_find_id (const OrderlyGame *game, const char *id);
