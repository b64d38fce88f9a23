/* The state of a game is records: typed structs, each kind described once by a table of fields. The
 * store, undo, the formats and the editor walk these tables, and know no rule system by name. */

#pragma once

#include "orderly-choice.h"
#include "orderly-distance.h"
#include "orderly-types.h"

#include <string.h>

typedef struct OrderlyShelf OrderlyShelf;

/* The first member of every record. */
struct OrderlyRecord
{
  const OrderlyTable *table;
  int key;                   /* from 1, within its table */
  const OrderlyRecord *next; /* by key */
  const OrderlyShelf *shelf; /* where its game keeps it */
};

/* Those that are held in an int come first, up to a set. */
typedef enum
{
  ORDERLY_FIELD_FLAG,      /* gboolean */
  ORDERLY_FIELD_NUMBER,    /* int, from least to most */
  ORDERLY_FIELD_TIME,      /* int, minutes after midnight */
  ORDERLY_FIELD_CHOICE,    /* an enum, which indexes choices */
  ORDERLY_FIELD_SET,       /* int, with a bit for each of choices */
  ORDERLY_FIELD_DISTANCE,  /* double */
  ORDERLY_FIELD_POINT,     /* OrderlyPoint */
  ORDERLY_FIELD_TEXT,      /* const char *, or NULL */
  ORDERLY_FIELD_BYTES,     /* GBytes *, or NULL; never an attribute */
  ORDERLY_FIELD_REFERENCE, /* a pointer to a record of target, or NULL */
  ORDERLY_FIELD_LIST,      /* no member: the OrderlyListItems of target that this record owns */
} OrderlyFieldType;

typedef enum
{
  /* Never NULL, and a distance is never 0. */
  ORDERLY_FIELD_REQUIRED = 1 << 0,
  /* A change to it leaves the index of the forces out of date. */
  ORDERLY_FIELD_STRUCTURE = 1 << 1,
  /* Text that a scenario holds in a tag of its own, and that may have several lines. */
  ORDERLY_FIELD_PROSE = 1 << 2,
  /* A distance that cannot be given on the tape. */
  ORDERLY_FIELD_GROUND = 1 << 3,
  /* An attribute that the editor keeps folded away. */
  ORDERLY_FIELD_ADVANCED = 1 << 4,
  /* Prose in which every line break counts. */
  ORDERLY_FIELD_LINES = 1 << 5,
  /* In a scenario file, its text is also the name of a thing that is given none. */
  ORDERLY_FIELD_NAMES = 1 << 6,
  /* An attribute of elements that the editor also offers for all those of a unit at once. */
  ORDERLY_FIELD_EQUIPMENT = 1 << 7,
  /* A reference whose target only one record may name, so that a copy does not share it. */
  ORDERLY_FIELD_EXCLUSIVE = 1 << 8,
  /* A reference that would mean something else if it were empty, so that the thing that has it is
   * removed along with its target. */
  ORDERLY_FIELD_DEPENDENT = 1 << 9,
  /* Play sets it for every thing alike, so it is no sign that this one has taken part. */
  ORDERLY_FIELD_PASSIVE = 1 << 10,
  /* A unit's count of losses, which goes on to a campaign's next game unless they are replaced. */
  ORDERLY_FIELD_CASUALTIES = 1 << 11,
  /* Prose that runs to paragraphs, unlike an order, so that the editor gives it a box. */
  ORDERLY_FIELD_LONG = 1 << 12,
} OrderlyFieldFlags;

/* The parts of the core that not every rule system has a use for. */
typedef enum
{
  ORDERLY_HAS_SUBUNITS = 1 << 0,
  ORDERLY_HAS_ELEMENTS = 1 << 1,
  /* Elements directly under a side, in no unit. */
  ORDERLY_HAS_LOOSE_ELEMENTS = 1 << 2,
  /* A ground scale, and distances in metres. */
  ORDERLY_HAS_TAPE = 1 << 3,
  /* A time of day for each turn. */
  ORDERLY_HAS_CLOCK = 1 << 4,
  /* Sides that play one after the other. */
  ORDERLY_HAS_FIRST_SIDE = 1 << 5,
  ORDERLY_HAS_DICE = 1 << 6,
} OrderlyFeatures;

typedef struct
{
  const char *name;
  OrderlyFieldType type;
  gsize offset;
  /* A field with a label is an attribute: scenario files, `add`, `set` and the editor reach it. */
  const char *label;
  OrderlyFieldFlags flags;
  const OrderlyChoice *choices;
  const OrderlyTable *target;
  int least;
  int most;              /* 0 for no limit of its own */
  const char *initial;   /* as it would be typed; NULL for zero */
  OrderlyFeatures needs; /* without these, a rule system does not have the attribute */

  /* A field of the scenario, a unit or an element that declares this is a key of the status. */
  OrderlyKnownTo known_to;
  gboolean zero_is_null; /* there, for a number or a choice */

  /* For text that has a syntax: gives its standard spelling, or NULL and the cause. */
  char *(*tidy) (const char *text, GError **error);
} OrderlyField;

/* Begins a row of a field table. */
#define ORDERLY_FIELD(name_, type_, Struct, member)                                                \
  .name = (name_), .type = ORDERLY_FIELD_##type_, .offset = offsetof (Struct, member)

struct OrderlyTable
{
  const char *name; /* in SQL, and as a scenario's tag */
  gsize size;
  const OrderlyTable *base; /* describes the struct's first member, if that is more than a record */
  const OrderlyField *fields;
  guint n_fields;

  /* For things that the editor lists and adds, other than the forces. Marked with N_(). */
  const char *heading;
  const char *add_label;
};

#define ORDERLY_TABLE(name_, Struct, base_, fields_)                                               \
  {                                                                                                \
    (name_), sizeof (Struct), (base_), (fields_), G_N_ELEMENTS (fields_)                           \
  }

#define ORDERLY_LISTED_TABLE(name_, Struct, base_, fields_, heading_, add_label_)                  \
  {                                                                                                \
    (name_), sizeof (Struct), (base_), (fields_), G_N_ELEMENTS (fields_), (heading_), (add_label_) \
  }

/* One entry of a list field. Its table has just these two fields, in this order. */
typedef struct
{
  OrderlyRecord record;
  const OrderlyRecord *owner;
  const OrderlyThing *item;
} OrderlyListItem;

typedef union
{
  int number; /* flags, numbers, times, choices and sets */
  double distance;
  OrderlyPoint point;
  const char *text;
  GBytes *bytes;
  const OrderlyRecord *record;
} OrderlyValue;

gboolean orderly_table_is_a (const OrderlyTable *table, const OrderlyTable *base);
/* The field after @field, or the first if that is NULL. */
const OrderlyField *orderly_table_next_field (const OrderlyTable *table, const OrderlyField *field);

const OrderlyField *orderly_table_find_field (const OrderlyTable *table, const char *name);

/* Inherited fields come first. */
#define ORDERLY_FOR_EACH_FIELD(field, table)                                                       \
  for (const OrderlyField *field = orderly_table_next_field (table, NULL); field != NULL;          \
       field = orderly_table_next_field (table, field))

/* The fields that are not lists, in the same order. Unref the array. */
GPtrArray *orderly_table_list_members (const OrderlyTable *table);

int orderly_field_get_most (const OrderlyField *field);

/* The rest are inline, since loading and forecasting go through them for every value. */

/* The size of the struct member. */
static inline gsize
orderly_field_get_size (const OrderlyField *field)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      return sizeof (double);
    case ORDERLY_FIELD_POINT:
      return sizeof (OrderlyPoint);
    case ORDERLY_FIELD_TEXT:
    case ORDERLY_FIELD_BYTES:
    case ORDERLY_FIELD_REFERENCE:
      return sizeof (void *);
    case ORDERLY_FIELD_LIST:
      return 0;
    default:
      return sizeof (int);
    }
}

/* A memcpy() whose usual sizes need no call. */
static inline void
orderly_value_copy (void *to, const void *from, gsize size)
{
  if (size == sizeof (int))
    memcpy (to, from, sizeof (int));
  else if (size == sizeof (double))
    memcpy (to, from, sizeof (double));
  else
    memcpy (to, from, size);
}

/* Text in the result is borrowed from the record. */
static inline OrderlyValue
orderly_field_read (const OrderlyField *field, const OrderlyRecord *record)
{
  OrderlyValue value = { .point = { 0 } };

  orderly_value_copy (&value, (const char *)record + field->offset, orderly_field_get_size (field));
  return value;
}

/* Whether it is held in an int, and that is 0, as most are. */
static inline gboolean
orderly_field_is_zero (const OrderlyField *field, const OrderlyRecord *record)
{
  return field->type <= ORDERLY_FIELD_SET && G_STRUCT_MEMBER (int, record, field->offset) == 0;
}

static inline gboolean
orderly_field_equal (const OrderlyField *field, const OrderlyValue *a, const OrderlyValue *b)
{
  switch (field->type)
    {
    case ORDERLY_FIELD_DISTANCE:
      return a->distance == b->distance;
    case ORDERLY_FIELD_POINT:
      return a->point.is_set == b->point.is_set && a->point.x == b->point.x
             && a->point.y == b->point.y;
    case ORDERLY_FIELD_TEXT:
      return g_strcmp0 (a->text, b->text) == 0;
    case ORDERLY_FIELD_BYTES:
      return a->bytes == b->bytes;
    case ORDERLY_FIELD_REFERENCE:
      return a->record == b->record;
    case ORDERLY_FIELD_LIST:
      return TRUE;
    default:
      return a->number == b->number;
    }
}
