#include "orderly-battlescribe-text.h"

#include "orderly-decode.h"
#include "orderly-edit.h"
#include "orderly-lexicon.h"

#include <glib/gi18n.h>

typedef struct
{
  OrderlyDraft *draft;
  OrderlyEntry *side;
  OrderlyEntry *force;
  OrderlyEntry *unit;
  gboolean is_leader; /* by the heading that it is under */
  gboolean is_setting;
} Reader;

/* It has a force between doubled plus signs, with its cost: “++ Patrol [500pts] ++”. */
gboolean
orderly_battlescribe_text_is_one (const char *text)
{
  const char *end = strstr (text, "] ++");

  while (end != NULL && end > text && end[-1] != '\n')
    end--;
  return end != NULL && g_str_has_prefix (end + strspn (end, "+"), " ")
         && g_str_has_prefix (end, "++");
}

/* Without the cost in brackets, or the wargear after a colon. */
static char *
cut_name (const char *text, const char *stops)
{
  return g_strstrip (g_strndup (text, strcspn (text, stops)));
}

/* A unit that lists no models is one itself. */
static void
close_unit (Reader *reader)
{
  OrderlyEntry *unit = g_steal_pointer (&reader->unit);

  if (unit != NULL && unit->first_child == NULL)
    orderly_draft_add (reader->draft, unit, ORDERLY_ENTRY_MODEL, unit->name, unit->line)
        ->is_leader = unit->is_leader;
}

static void
read_heading (Reader *reader, const char *text, int line)
{
  gsize n_marks = strspn (text, "+");
  g_autofree char *name = cut_name (text + n_marks, "[+");
  g_autofree char *words = orderly_lexicon_simplify (name);

  reader->is_leader = n_marks == 1 && orderly_lexicon_read (name).is_leader;
  reader->is_setting = n_marks == 1 && orderly_lexicon_is_roster_setting (words);
  if (n_marks > 2 && reader->side->name == NULL)
    reader->draft->title = reader->side->name = orderly_draft_keep (reader->draft, name);
  else if (n_marks == 2 && *words != '\0' && !g_str_equal (words, "total"))
    reader->force = orderly_draft_add (reader->draft, reader->side, ORDERLY_ENTRY_UNIT, name, line);
  else if (n_marks == 2)
    reader->force = NULL;
}

/* “. 9x Trooper: 9x Rifle”. What has more dots, or belongs to a leader, is wargear. */
static void
read_models (Reader *reader, const char *text, int line)
{
  char *end = NULL;
  guint64 count = g_ascii_strtoull (text, &end, 10);
  gboolean is_counted = end > text && g_str_has_prefix (end, "x ");
  g_autofree char *name = cut_name (is_counted ? end + 2 : text, "[:");

  if (reader->unit != NULL && !reader->unit->is_leader && *name != '.' && *name != '\0')
    orderly_draft_add (reader->draft, reader->unit, ORDERLY_ENTRY_MODEL, name, line)->copies =
        is_counted ? (int)MIN (count, ORDERLY_MOST_THINGS + 1) : 1;
}

static void
read_line (Reader *reader, const char *text, int line)
{
  g_autofree char *name = cut_name (text, "[:");

  if (*text == '.')
    {
      read_models (reader, text + 1 + strspn (text + 1, " "), line);
      return;
    }

  close_unit (reader);
  if (*text == '+')
    read_heading (reader, text, line);
  else if (reader->force == NULL || reader->is_setting || *name == '\0')
    orderly_draft_note (reader->draft, _ ("Left out, since they are settings and not troops"), line,
                        text);
  else
    {
      reader->unit =
          orderly_draft_add (reader->draft, reader->force, ORDERLY_ENTRY_UNIT, name, line);
      reader->unit->is_leader = reader->is_leader;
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

      if (*clean != '\0')
        read_line (&reader, clean, line);
      if (!orderly_draft_may_go_on (error) || !orderly_draft_count (draft, 0, error))
        return orderly_draft_locate (draft, line, error);
      text += length + (text[length] == '\n');
    }
  close_unit (&reader);
  return TRUE;
}
