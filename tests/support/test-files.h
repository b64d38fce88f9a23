/* Starting a test program, its files, and assertions on text. */

#pragma once

#include <glib.h>

void init_tests (int *argc, char ***argv);

char *source_path (const char *relative);
char *scenario_path (const char *name);
GPtrArray *list_source_files (const char *folder, const char *suffix);

char *scratch_path (const char *name);
char *write_scratch (const char *name, const char *text);
char *read_text (const char *path);
GBytes *read_bytes (const char *path);

void assert_contains (const char *text, const char *part);
void assert_lacks (const char *text, const char *part);
void assert_same_lines (const char *text, const char *wanted);
void assert_file_holds (const char *path, GBytes *bytes);
