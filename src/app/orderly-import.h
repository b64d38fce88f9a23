/* Orders of battle from other programs, made into a game. Add files or pasted text, correct the
 * columns if need be, and build as often as wanted.
 *
 * One thread at a time may use an import, and it may be any thread. */

#pragma once

#include "orderly-import-line.h"
#include "orderly-role.h"
#include "orderly-rules.h"

#include <gio/gio.h>

typedef struct OrderlyImport OrderlyImport;

/* Free the result with orderly_import_free(). */
OrderlyImport *orderly_import_new (void);
void orderly_import_free (OrderlyImport *import);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyImport, orderly_import_free)

/* For forces that will join a game in progress: they need no opponent, and no side of their own. */
void orderly_import_set_joining (OrderlyImport *import, gboolean is_joining);

/* Of the text that is added from now on. It is detected unless it is named. */
void orderly_import_set_encoding (OrderlyImport *import, const char *encoding);

/* One that fails leaves the import as it was. Errors name the file. */
gboolean orderly_import_add_file (OrderlyImport *import, const char *path,
                                  GCancellable *cancellable, GError **error);
/* @name is for messages and the title, and is UTF-8. */
gboolean orderly_import_add_bytes (OrderlyImport *import, GBytes *bytes, const char *name,
                                   GCancellable *cancellable, GError **error);

/* What has been added, in order. The format is a translated name. */
guint orderly_import_count_sources (const OrderlyImport *import);
const char *orderly_import_get_source_name (const OrderlyImport *import, guint source);
const char *orderly_import_get_format (const OrderlyImport *import, guint source);

/* Of a list or a CSV table; otherwise NULL. */
const char *orderly_import_get_text (const OrderlyImport *import, guint source);
/* NULL for a workbook, and for text that was found to be Unicode. */
const char *orderly_import_get_encoding (const OrderlyImport *import, guint source);
/* Reads a source again, as an edited @text or in another @encoding; the other is NULL. Corrections
 * stay with their lines. If it fails, the import is as it was. */
gboolean orderly_import_read_again (OrderlyImport *import, guint index, const char *text,
                                    const char *encoding, GCancellable *cancellable,
                                    GError **error);

/* Overrules the reading of one line. Its type is one of orderly_import_list_types(), which is NULL
 * for rules that have none. */
void orderly_import_correct (OrderlyImport *import, const OrderlyCorrection *correction);
const OrderlyChoice *orderly_import_list_types (const OrderlyRules *rules);

/* The rules that an added scenario or export is for, or NULL. */
const OrderlyRules *orderly_import_get_rules (const OrderlyImport *import);

/* The tables of all the sources: one for a CSV file, and one for each sheet of a workbook. */
guint orderly_import_count_tables (const OrderlyImport *import);
const char *orderly_import_get_table_name (const OrderlyImport *import, guint table);
guint orderly_import_count_columns (const OrderlyImport *import, guint table);
const char *orderly_import_get_header (const OrderlyImport *import, guint table, guint column);
/* Its first value, or "" if it has none. */
const char *orderly_import_get_example (const OrderlyImport *import, guint table, guint column);

OrderlyRole orderly_import_get_role (const OrderlyImport *import, guint table, guint column,
                                     const OrderlyRules *rules);
/* This may take the role from another column, so read them all again. */
void orderly_import_set_role (OrderlyImport *import, guint table, guint column, OrderlyRole role);
/* @role is the id of a role or the name of an attribute. It goes to the column with that @header,
 * letter or number in every table that has one. */
gboolean orderly_import_assign_column (OrderlyImport *import, const OrderlyRules *rules,
                                       const char *role, const char *header, GError **error);

/* The game is started and uncommitted. @notes, unless NULL, gets a line for each kind of thing that
 * was assumed or left out. Free the result with orderly_game_free(). */
OrderlyGame *orderly_import_build (const OrderlyImport *import, const OrderlyRules *rules,
                                   GStrv *notes, GCancellable *cancellable, GError **error);
/* Likewise, and @lines gets an OrderlyImportLine for each line that was read, even if no game could
 * be made. Unref it. */
OrderlyGame *orderly_import_preview (const OrderlyImport *import, const OrderlyRules *rules,
                                     GStrv *notes, GPtrArray **lines, GCancellable *cancellable,
                                     GError **error);
