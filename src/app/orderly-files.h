/* Files other than an open game: scenarios to read, new games, and output. Errors name the file. */

#pragma once

#include "orderly-game.h"

#define ORDERLY_GAME_SUFFIX ".orderly"

typedef struct OrderlyStore OrderlyStore;

/* Free the result with orderly_game_free(). */
OrderlyGame *orderly_files_parse_scenario (GBytes *bytes, const char *name, GError **error);
/* Free the result with orderly_game_free(). */
OrderlyGame *orderly_files_read_scenario (const char *path, GError **error);

gboolean orderly_files_create_game (const OrderlyGame *scenario, const char *path, GError **error);
/* Makes a new file of a store in memory. */
gboolean orderly_files_save_game (OrderlyStore *store, const char *path, GError **error);
/* Whether @error, from a file that is meant as a game, calls for its backup. */
gboolean orderly_files_is_damage (const GError *error);
/* The latest backup of the game at @path that can be played on, with its @turn; or NULL. Free the
 * text. */
char *orderly_files_find_backup (const char *path, int *turn);
/* Names the file in @error, and its latest backup if it is damaged. */
void orderly_files_explain_failure (const char *path, GError **error);
/* Makes a new game of the latest backup, beside the damaged one, and returns its path. Free the
 * text. */
char *orderly_files_recover (const char *path, GError **error);
/* A free name in the games folder, from the title and today's date. Free the text. */
char *orderly_files_choose_game_path (const char *title, GError **error);
/* Where games go when nobody is asked: in the user's documents if there are any, so that they are
 * seen and backed up. Free the text. */
char *orderly_files_get_games_folder (void);
/* What a game's file is called, for showing: without its folder or suffix. Free the text. */
char *orderly_files_get_game_name (const char *path);
/* The stem of a file name that any common file system will take. Free the text. */
char *orderly_files_make_safe_name (const char *title);
/* Whether it is meant as a game, even one that is damaged or too new to open. */
gboolean orderly_files_is_game (const char *path);

gboolean orderly_files_write (const char *path, GBytes *bytes, GError **error);
/* Its title and turn, or its file's name if those cannot be read. The caller frees it. */
char *orderly_files_describe_game (const char *path);
