#include "orderly-foreign.h"

#include "orderly-error.h"

#include <glib/gi18n.h>

#define SAMPLE_SIZE 16384

/* clang-format off */
static const struct
{
  const char *pattern;
  const char *advice;
} formats[] = {
  { "\\A\\xd0\\xcf\\x11\\xe0", N_ ("This is an old or protected Office file. Save it as .xlsx, .ods or .csv") },
  { "\\A%PDF-", N_ ("This is a PDF. Copy its text and import that") },
  { "\\A\\{\\\\rtf", N_ ("This is rich text. Save it as plain text") },
  { "\\ASQLite format", N_ ("This is a game or another database. Export its forces and import those") },
  { "\\A\\s*(<\\?xml[^>]*>\\s*)?<(!doctype html|html|table)\\b", N_ ("This is a web page. Copy the list from your browser and import that") },
  { "<(\\w+:)?MilitaryScenario\\b", N_ ("This is an MSDL scenario. Open it in ORBAT Mapper and export JSON, or export a table of units and their parents") },
  { "^\\{\\| ", N_ ("This has a wiki's table. Copy the table from the page as your browser shows it, and import that") },
  { "<(catalogue|gameSystem) ", N_ ("This is BattleScribe's data for a game. Save a roster as .rosz and import that") },
  { "\\A\\s*\\{\\s*\"roster\"", N_ ("This is New Recruit's JSON. Export the roster as .rosz") },
  { "^\\+ FACTION KEYWORD:|^Exported with App Version|^Created with Warhammer", N_ ("This is a list from a Warhammer app, or in a tournament's layout, which does not tell models from wargear. Export it from New Recruit or BattleScribe as .rosz") },
  { "\\bSIDE ?1?\\W+ARMY ?2?\\W+CORPS ?3?\\W+DIV ?4?\\W+BGDE", N_ ("This is a Scourge of War order of battle. Give the sheet a column of sides and a column of parents in place of its numbered levels") },
  { "^[ \\t]*begin[ \\t]*\\n[ \\t]*\\S+ .*\\d|^[ \\t]*(?-i:U \\d+ \\d+ [A-Z] [A-Z] )", N_ ("This is a John Tiller or WDS order of battle. Copy the units' names into an indented list, and import that") },
};
/* clang-format on */

gboolean
orderly_foreign_check (const char *data, gsize size, GError **error)
{
  g_autofree char *sample = g_strndup (data, MIN (size, SAMPLE_SIZE));

  for (gsize i = 0; i < G_N_ELEMENTS (formats); i++)
    if (g_regex_match_simple (formats[i].pattern, sample,
                              G_REGEX_RAW | G_REGEX_MULTILINE | G_REGEX_CASELESS, 0))
      return orderly_reject (error, "%s", _ (formats[i].advice));
  return TRUE;
}
