/* The connection to a game's file: opening it, migrating it, and noticing what has been done to it
 * since. */

#pragma once

#include "orderly-format.h"

typedef struct OrderlyGameFile OrderlyGameFile;

typedef enum
{
  ORDERLY_FILE_WRITABLE,
  ORDERLY_FILE_READ_ONLY,
  ORDERLY_FILE_REMOVED,
  ORDERLY_FILE_REPLACED,
} OrderlyFileState;

/* Whether it claims to be a game that this Orderly can open. Nothing more is read. */
gboolean orderly_game_file_identify (const char *path, GError **error);

/* Its title, to free, and its @turn, read without opening or checking the game; or NULL. */
char *orderly_game_file_peek (const char *path, int *turn, gboolean *is_finished);

/* A game in an older format is backed up and migrated; if it is read-only, a migrated copy in
 * memory stands in for it. Close the result with orderly_game_file_close(). */
OrderlyGameFile *orderly_game_file_open (const char *path, OrderlyRulesFinder find_rules,
                                         GError **error);
void orderly_game_file_close (OrderlyGameFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyGameFile, orderly_game_file_close)

const OrderlyRules *orderly_game_file_get_rules (const OrderlyGameFile *file);
OrderlyFileState orderly_game_file_get_state (const OrderlyGameFile *file);

/* The file's own, and good until the next orderly_game_file_prepare(). */
OrderlySql *orderly_game_file_get_sql (const OrderlyGameFile *file);

/* Comes before each transaction, and sets @is_new if it had to connect again. A file that has lost
 * its name can still be read. */
gboolean orderly_game_file_prepare (OrderlyGameFile *file, gboolean will_write, gboolean *is_new,
                                    GError **error);

/* Comes after each commit, so that it is not taken for someone else's doing. */
void orderly_game_file_note_commit (OrderlyGameFile *file);
