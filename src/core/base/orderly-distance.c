#include "orderly-distance.h"

#include "orderly-error.h"
#include "orderly-text.h"

#include <glib/gi18n.h>
#include <math.h>

#define DIGITS "0123456789"

typedef struct
{
  const char *suffix;
  double factor; /* to metres of ground, or to millimetres of tape */
  gboolean is_tape;
} Measure;

static const Measure measures[] = {
  { "", 1, FALSE },      { "m", 1, FALSE },      { "metre", 1, FALSE },  { "metres", 1, FALSE },
  { "meter", 1, FALSE }, { "meters", 1, FALSE }, { "km", 1000, FALSE },  { "mm", 1, TRUE },
  { "cm", 10, TRUE },    { "in", 25.4, TRUE },   { "inch", 25.4, TRUE }, { "inches", 25.4, TRUE },
  { "\"", 25.4, TRUE },  { "”", 25.4, TRUE },    { "″", 25.4, TRUE },
};

double
orderly_distance_round (double metres)
{
  return round (metres * 1000) / 1000 + 0.0;
}

static const Measure *
find_measure (const char *suffix)
{
  if (*suffix == ' ')
    suffix++;

  for (gsize i = 0; i < G_N_ELEMENTS (measures); i++)
    if (g_ascii_strcasecmp (measures[i].suffix, suffix) == 0)
      return &measures[i];
  return NULL;
}

/* Unlike a point or a comma, the space in “1 200 m” can only mark thousands. */
static char *
close_up_thousands (char *text)
{
  gsize whole = strspn (text, DIGITS);

  if (whole >= 1 && whole <= 3 && text[whole] == ' ' && strspn (text + whole + 1, DIGITS) == 3)
    memmove (text + whole, text + whole + 1, strlen (text + whole));
  return text;
}

gboolean
orderly_distance_parse (const char *text, double scale, double *metres, GError **error)
{
  g_autofree char *copy = close_up_thousands (orderly_text_squeeze (text));
  gsize whole = strspn (copy, DIGITS);
  gboolean has_point = copy[whole] == '.' || copy[whole] == ',';
  gsize decimals = has_point ? strspn (copy + whole + 1, DIGITS) : 0;
  const Measure *measure = find_measure (copy + whole + (has_point ? 1 + decimals : 0));

  if (whole + decimals == 0 || measure == NULL)
    return orderly_reject (error,
                           _ ("“%s” is not a distance. Write ground distance as 300m or 1.5km, or "
                              "tape distance as 150mm, 15cm or 6in"),
                           text);
  if (copy[whole] == ',' && decimals == 3 && whole > 0 && copy[0] != '0')
    return orderly_reject (
        error,
        _ ("The comma in “%s” could mark thousands or decimals. Leave it out, or write a point"),
        text);
  /* Nobody means 1.2 m by 1.200m. orderly_distance_format() never ends its decimals with a zero. */
  if (decimals == 3 && whole > 0 && copy[0] != '0' && copy[whole + decimals] == '0'
      && measure->factor == 1)
    return orderly_reject (error,
                           _ ("The point in “%s” could mark thousands or decimals. Leave it out, "
                              "or drop the last zero"),
                           text);
  if (measure->is_tape && scale <= ORDERLY_NO_TAPE)
    return orderly_reject (error, _ ("“%s” must be a ground distance, in metres"), text);

  *metres = g_ascii_strtod (g_strdelimit (copy, ",", '.'), NULL) * measure->factor;
  *metres = orderly_distance_round (measure->is_tape ? *metres * scale : *metres);
  if (*metres > ORDERLY_LONGEST_DISTANCE)
    return orderly_reject (error, _ ("“%s” is more than the limit of %d km"), text,
                           ORDERLY_LONGEST_DISTANCE / 1000);
  return TRUE;
}

char *
orderly_distance_format (double metres)
{
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];

  return g_strdup (g_ascii_formatd (buffer, sizeof buffer, "%.12g", metres));
}

/* Like the language, this is the reader's, and so is set for the whole program. */
static OrderlyTape shown_tape;

void
orderly_distance_use_tape (OrderlyTape tape)
{
  shown_tape = tape;
}

OrderlyTape
orderly_distance_get_tape (void)
{
  return shown_tape;
}

char *
orderly_distance_describe (double metres, double scale)
{
  double ground = round (metres * 10) / 10;

  if (shown_tape == ORDERLY_TAPE_NONE)
    return g_strdup_printf (_ ("%.10g m"), ground);
  if (shown_tape == ORDERLY_TAPE_INCHES)
    /* Translators: a distance on the ground, then the same in inches on the tape measure. */
    return g_strdup_printf (_ ("%.10g m / %.10g in"), ground, round (metres / scale / 2.54) / 10);
  /* Translators: a distance on the ground, then the same on the tape measure. */
  return g_strdup_printf (_ ("%.10g m / %.10g cm"), ground, round (metres / scale) / 10);
}

static gboolean
parse_coordinate (char *text, double scale, double *metres)
{
  gboolean is_negative = *g_strstrip (text) == '-';

  if (!orderly_distance_parse (is_negative ? text + 1 : text, scale, metres, NULL))
    return FALSE;
  if (is_negative)
    *metres = orderly_distance_round (-*metres);
  return TRUE;
}

gboolean
orderly_point_parse (const char *text, double scale, OrderlyPoint *point, GError **error)
{
  g_autofree char *squeezed = orderly_text_make_plain (text);
  g_auto (GStrv) parts = g_strsplit (squeezed, strchr (squeezed, ';') != NULL ? ";" : ",", -1);

  *point = (OrderlyPoint){ .is_set = *squeezed != '\0' };
  if (!point->is_set)
    return TRUE;

  if (g_strv_length (parts) == 2 && parse_coordinate (parts[0], scale, &point->x)
      && parse_coordinate (parts[1], scale, &point->y))
    return TRUE;
  if (fmax (point->x, point->y) > ORDERLY_LONGEST_DISTANCE)
    return orderly_reject (error, _ ("“%s” is more than the limit of %d km"), text,
                           ORDERLY_LONGEST_DISTANCE / 1000);
  return orderly_reject (error, _ ("“%s” is not a position. Write X,Y in metres, such as 250,1200"),
                         text);
}

char *
orderly_point_format (const OrderlyPoint *point)
{
  g_autofree char *x = orderly_distance_format (point->x);
  g_autofree char *y = orderly_distance_format (point->y);

  return point->is_set ? g_strconcat (x, ",", y, NULL) : g_strdup ("");
}

double
orderly_point_distance (const OrderlyPoint *a, const OrderlyPoint *b)
{
  double dx = a->x - b->x;
  double dy = a->y - b->y;

  return orderly_distance_round (sqrt (dx * dx + dy * dy));
}
