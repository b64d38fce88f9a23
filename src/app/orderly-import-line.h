/* What one line or row of an import became, and the umpire's correction of it. */

#pragma once

#include <glib.h>

typedef enum
{
  ORDERLY_LINE_SIDE,
  ORDERLY_LINE_UNIT,
  ORDERLY_LINE_ELEMENT,
  ORDERLY_LINE_LEFT_OUT,
} OrderlyLineKind;

typedef struct
{
  guint source;
  guint sheet;
  int number;
} OrderlyLinePlace;

/* All that the umpire may say of a line. */
typedef struct
{
  OrderlyLinePlace place;
  OrderlyLineKind kind;
  int level;        /* 1 for what comes directly under a side */
  int count;        /* of it and all that is under it */
  int n_elements;   /* that a unit has besides those on other lines */
  const char *type; /* the id of one of the rules' types, which is static; or NULL */
} OrderlyCorrection;

typedef struct
{
  OrderlyCorrection reading;
  char *text;    /* as the source has it */
  char *name;    /* NULL if it was left out */
  int n_others;  /* further things that it names */
  char *finding; /* what is in doubt, or why it was left out; or NULL */
  gboolean is_doubt;
} OrderlyImportLine;
