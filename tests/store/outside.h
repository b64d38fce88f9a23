/* Doing to a game's file what another program might. */

#pragma once

#include "test-game.h"

#define PAGE_SIZE 1024
#define FORMAT_1_PAGE_SIZE 4096

char *run_sql (const char *path, const char *script);
gboolean try_sql (const char *path, const char *script);
void make_format_1 (const char *path);
void overwrite (const char *path, GBytes *bytes);
void spoil_page (const char *path, int page);
int fill_journal (const char *path);
void assert_sound (const char *path);
void assert_refused_untouched (const char *path, OrderlyError code, const char *cause);
void assert_file_status (OrderlySession *game, OrderlyFileStatus status);
void assert_agrees_with_file (OrderlySession *game);
void assert_cli_warns (const char *output, const char *warning, const char *const *arguments);
