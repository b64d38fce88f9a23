/* Files other than an open game: scenarios to read, new games, and output. Errors name the file. */

#pragma once

#include "orderly-game.h"

#define ORDERLY_GAME_SUFFIX ".orderly"

typedef struct OrderlyStore OrderlyStore;

OrderlyGame *orderly_files_parse_scenario (GBytes *bytes, const char *name, GError **error);
OrderlyGame *orderly_files_read_scenario (const char *path, GError **error);
gboolean orderly_files_create_game (const OrderlyGame *scenario, const char *path, GError **error);
gboolean orderly_files_save_game (OrderlyStore *store, const char *path, GError **error);
gboolean orderly_files_is_damage (const GError *error);
char *orderly_files_find_backup (const char *path, int *turn);
void orderly_files_explain_failure (const char *path, GError **error);
char *orderly_files_recover (const char *path, GError **error);
char *orderly_files_choose_game_path (const char *title, GError **error);
char *orderly_files_get_games_folder (void);
char *orderly_files_get_game_name (const char *path);
char *orderly_files_make_safe_name (const char *title);
gboolean orderly_files_is_game (const char *path);
gboolean orderly_files_write (const char *path, GBytes *bytes, GError **error);
/* Its title and turn, or its file's name if those cannot be read. The caller frees it. */
char *orderly_files_describe_game (const char *path);
