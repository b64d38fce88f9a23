/* An order of battle as a source gives it, in terms that belong to no rule system. Every importer
 * makes one, and orderly-assembly.h makes a game of them. */

#pragma once

#include "orderly-grid.h"
#include "orderly-import-notes.h"
#include "orderly-survey.h"

typedef enum
{
  ORDERLY_ENTRY_SIDE,
  ORDERLY_ENTRY_UNIT,
  ORDERLY_ENTRY_ELEMENT,
  ORDERLY_ENTRY_MODEL, /* an element where the rules have them, and else a figure of its unit */
  ORDERLY_ENTRY_OTHER, /* a record of the table that its type names */
} OrderlyEntryKind;

#define ORDERLY_UNSAID (-1)
#define ORDERLY_MOST_SIDES 1000
/* Or lines. Twice as many could not be read, and so refused for a later fault, in two seconds. */
#define ORDERLY_MOST_ROWS 250000

typedef struct
{
  const char *name;
  const char *value;
  const char *measure; /* as in the header “Gap (km)”, or NULL */
} OrderlyDetail;

typedef struct OrderlyEntry OrderlyEntry;

/* Its strings are the draft's, or outlive it. */
struct OrderlyEntry
{
  OrderlyEntryKind kind;
  int line;         /* or row; 0 if it has none */
  const char *name; /* NULL for a side that has none, or elements that are named after their unit */
  const char *id;
  const char *type;
  OrderlyEchelon echelon;
  OrderlyArm arm;
  gboolean is_leader;
  gboolean is_implied;   /* by its line, which is chiefly about something else */
  gboolean stands_apart; /* a side that never joins another of the same name */
  int copies;            /* of it and all that is under it */
  int troops;            /* how many elements a unit has besides its children, or ORDERLY_UNSAID */
  GArray *details;       /* OrderlyDetail, or NULL */
  int level;             /* while it is being hung by its level; 0 for a side */
  gboolean is_left_out;  /* by the umpire */

  const OrderlyRecord *made; /* the last record that was made of it, or NULL */

  OrderlyEntry *parent;
  OrderlyEntry *first_child;
  OrderlyEntry *last_child;
  OrderlyEntry *next_sibling;
};

/* What was assumed about a line, or why it was left out. */
typedef struct
{
  const char *heading;
  const char *text; /* or NULL */
  int line;         /* 0 for the whole source */
  gboolean is_doubt;
} OrderlyFinding;

typedef struct
{
  const char *name; /* of the source, for messages */
  const char *title;
  const char *rules;       /* the id of those under which it is complete as it stands, or NULL */
  const char *text;        /* whose lines the entries number, or NULL */
  const OrderlyGrid *grid; /* whose rows they number, or NULL */
  gboolean has_remarks;    /* a name may end with attributes in brackets */
  OrderlyEntry root;       /* its children are sides, and things that belong to the scenario */
  GPtrArray *entries;
  GStringChunk *strings;
  GArray *findings;
} OrderlyDraft;

#define ORDERLY_FOR_EACH_ENTRY(child, entry)                                                       \
  for (OrderlyEntry *child = (entry)->first_child; child != NULL; child = child->next_sibling)

OrderlyDraft *orderly_draft_new (const char *name);
void orderly_draft_free (OrderlyDraft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyDraft, orderly_draft_free)

const char *orderly_draft_keep (OrderlyDraft *draft, const char *text);
OrderlyEntry *orderly_draft_add (OrderlyDraft *draft, OrderlyEntry *parent, OrderlyEntryKind kind,
                                 const char *name, int line);
void orderly_entry_adopt (OrderlyEntry *parent, OrderlyEntry *child);
void orderly_entry_add_detail (OrderlyEntry *entry, OrderlyDetail detail);
OrderlyEntry *orderly_entry_get_next (const OrderlyEntry *entry, int *depth);
char *orderly_entry_make_key (const OrderlyEntry *scope, const char *word);
OrderlyEntry *orderly_entry_find_above (OrderlyEntry *last, int level);

char *orderly_draft_cite (const OrderlyDraft *draft, int line, const char *text);
void orderly_draft_note (OrderlyDraft *draft, const char *heading, int line, const char *text);
void orderly_draft_doubt (OrderlyDraft *draft, const char *heading, int line, const char *text);
void orderly_draft_report (const OrderlyDraft *draft, OrderlyImportNotes *notes);
gboolean orderly_draft_locate (const OrderlyDraft *draft, int line, GError **error);
gboolean orderly_draft_may_go_on (GError **error);
gboolean orderly_draft_check (const OrderlyDraft *draft, int line, GError **error);
gboolean orderly_draft_reject_size (GError **error);
gboolean orderly_draft_reject_sides (GError **error);
gboolean orderly_draft_reject_depth (const char *name, GError **error);
gboolean orderly_draft_check_name (const OrderlyDraft *draft, int line, const char *name,
                                   GError **error);
