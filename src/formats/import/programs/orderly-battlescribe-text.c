#include "orderly-battlescribe-text.h"

#include "orderly-decode.h"
#include "orderly-edit.h"
#include "orderly-lexicon.h"
#include "orderly-pattern.h"

#include <glib/gi18n.h>

#define MOST_OPTIONS 100
#define FEWEST_IN_A_BODY 5

typedef struct
{
  OrderlyDraft *draft;
  OrderlyEntry *side;
  OrderlyEntry *force;
  OrderlyEntry *unit;
  gboolean is_leader; /* by the heading that it is under */
  gboolean is_setting;
  gsize indent;      /* of the line */
  gsize part_indent; /* of the first under the unit, or G_MAXSIZE */
} Reader;

/* It has a force between doubled plus signs, with its cost: “++ Patrol [500pts] ++”. New Recruit
 * makes a heading of it, and puts the cost last. */
gboolean
orderly_battlescribe_text_is_one (const char *text)
{
  return strstr (text, "++") != NULL
         && g_regex_match_simple ("^(# )?\\+\\++ [^\\n]{1,200}(\\] \\+\\+|\\+\\+ \\[)", text,
                                  G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* Without the cost in brackets, or the wargear after a colon. */
static char *
cut_name (const char *text, const char *stops)
{
  return g_strstrip (g_strndup (text, strcspn (text, stops)));
}

static void
read_heading (Reader *reader, const char *text, int line)
{
  const char *start = text + strspn (text, "# ");
  gsize n_marks = MAX (1, strspn (start, "+"));
  g_autofree char *name = cut_name (start + strspn (start, "+"), "[+");
  g_autofree char *words = orderly_lexicon_simplify (name);

  reader->is_leader = n_marks == 1 && orderly_lexicon_read (name).is_leader;
  reader->is_setting = n_marks == 1 && orderly_lexicon_is_roster_setting (words);
  if (n_marks > 2 && reader->side->name == NULL)
    reader->side->name = orderly_draft_keep (reader->draft, name);
  else if (n_marks == 2 && *words != '\0' && !g_str_equal (words, "total"))
    reader->force = orderly_draft_add (reader->draft, reader->side, ORDERLY_ENTRY_UNIT, name, line);
  else if (n_marks == 2)
    reader->force = NULL;
}

/* “9x Trooper: 9x Rifle”, or “Trooper” alone. */
static OrderlyEntry *
add_models (const Reader *reader, const char *text, int line)
{
  g_autofree char *name = cut_name (text, "[:");
  int count = orderly_pattern_cut_number (ORDERLY_PATTERN_COUNT_BEFORE, name);
  OrderlyEntry *models =
      orderly_draft_add (reader->draft, reader->unit, ORDERLY_ENTRY_MODEL, name, line);

  models->copies = count < 0 ? 1 : MIN (count, ORDERLY_MOST_THINGS + 1);
  return models;
}

/* A unit that lists no models is its own. Lines that count nothing may all be wargear. */
static void
close_unit (Reader *reader)
{
  OrderlyEntry *unit = reader->unit;

  if (unit != NULL && unit->first_child == NULL)
    {
      add_models (reader, unit->name, unit->line)->is_leader = unit->is_leader;
      unit->name = unit->first_child->name != NULL ? unit->first_child->name : unit->name;
    }
  else if (unit != NULL && unit->first_child == unit->last_child && unit->first_child->copies == 1)
    orderly_draft_doubt (reader->draft,
                         _ ("These were taken as a unit's only model, but may be wargear"),
                         unit->first_child->line, unit->first_child->name);
  reader->unit = NULL;
  reader->part_indent = G_MAXSIZE;
}

/* A unit's line may list its models among its wargear: “Champion, 28x Guard, Shields”. Those named
 * like the unit are models, and so are the command figures beside them. */
static void
read_inline_models (const Reader *reader, const char *text, int line)
{
  g_auto (GStrv) parts = g_strsplit (text, ", ", MOST_OPTIONS);
  g_autofree char *unit = orderly_lexicon_simplify (reader->unit->name);

  for (int i = 0; parts[i] != NULL; i++)
    {
      g_autofree char *name = cut_name (parts[i], "[");
      g_autofree char *words = orderly_lexicon_simplify (name);
      const char *last = strrchr (words, ' ') != NULL ? strrchr (words, ' ') + 1 : words;
      g_autofree char *stem = g_strndup (last, MAX (strlen (last), 5) - 2);
      gboolean is_counted = g_ascii_isdigit (*words) && words[strspn (words, "0123456789")] == 'x';

      if (is_counted ? strstr (unit, stem) != NULL
                     : orderly_lexicon_is_among ("champion musician drummer bearer sergeant", last))
        add_models (reader, name, line);
      else if (is_counted && g_ascii_strtoull (words, NULL, 10) >= FEWEST_IN_A_BODY)
        orderly_draft_doubt (reader->draft, _ ("Taken as wargear, though so many may be models"),
                             line, name);
    }
}

/* What is further in, belongs to a leader, or is a choice such as “Banner: Wolf”, is wargear. */
static void
read_part (const Reader *reader, const char *text, int line)
{
  g_autofree char *name = cut_name (text, "[:");
  g_autofree char *words = orderly_lexicon_simplify (name);
  const char *last = strrchr (words, ' ') != NULL ? strrchr (words, ' ') + 1 : words;
  const OrderlyEntry *first = reader->unit != NULL ? reader->unit->first_child : NULL;

  if (reader->unit == NULL || reader->unit->is_leader || *name == '.' || *name == '\0'
      || reader->indent > reader->part_indent
      || (first != NULL && first->line == reader->unit->line && !g_ascii_isdigit (*name))
      || orderly_lexicon_is_among (
          "enchantment enchantments enhancement equipment options upgrades weapon weapons wargear "
          "items banner rules categories by supporting leading",
          last))
    orderly_draft_note (reader->draft, _ ("Left out, as wargear"), line, text);
  else
    add_models (reader, text, line);
}

static void
read_line (Reader *reader, char *text, int line)
{
  g_autofree char *name = cut_name (text, "[:");

  if (*text == '.' || g_str_has_prefix (text, "•"))
    {
      reader->part_indent = MIN (reader->part_indent, reader->indent);
      read_part (reader, g_utf8_next_char (text) + (*g_utf8_next_char (text) == ' '), line);
      return;
    }

  close_unit (reader);
  if (*text == '+' || *text == '#')
    read_heading (reader, text, line);
  else if (reader->side->name == NULL && reader->side->first_child == NULL
           && strstr (text, " - [") != NULL)
    reader->side->name = g_string_chunk_insert_len (reader->draft->strings, text,
                                                    MAX (1, strstr (text, " - [") - text));
  else if (reader->force == NULL || reader->is_setting || *name == '\0')
    orderly_draft_note (reader->draft, _ ("Left out, since they are settings and not troops"), line,
                        text);
  else
    {
      reader->unit =
          orderly_draft_add (reader->draft, reader->force, ORDERLY_ENTRY_UNIT, name, line);
      reader->unit->is_leader = reader->is_leader;
      if (!reader->is_leader && strstr (text, ": ") != NULL)
        read_inline_models (reader, strstr (text, ": ") + strlen (": "), line);
    }
}

gboolean
orderly_battlescribe_text_read (const char *text, OrderlyDraft *draft, GError **error)
{
  Reader reader = { draft, orderly_draft_add (draft, &draft->root, ORDERLY_ENTRY_SIDE, NULL, 0) };

  reader.side->stands_apart = TRUE;
  for (int line = 1; *text != '\0'; line++)
    {
      gsize length = strcspn (text, "\n");
      g_autofree char *clean = orderly_decode_clean (text, (gssize)length);

      reader.side->line = reader.side->name == NULL ? line : reader.side->line;
      reader.indent = strspn (text, " \t");
      if (*clean != '\0')
        read_line (&reader, clean, line);
      if (!orderly_draft_check (draft, line, error))
        return FALSE;
      text += length + (text[length] == '\n');
    }
  close_unit (&reader);
  reader.side->is_implied = reader.side->name == NULL;
  draft->title = reader.side->name;
  return TRUE;
}
