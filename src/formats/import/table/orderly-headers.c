#include "orderly-headers.h"

#include "orderly-forces.h"

#include <glib/gi18n.h>

#define NATIONS "nation nationality country land pays nationalite nationalitat"

/* Simplified, and with their spaces taken out. */
static const struct
{
  OrderlyRole role;
  const char *words;
} spellings[] = {
  { ORDERLY_ROLE_NAME,
    "name unitname nom nomdelunite einheitsname namedereinheit bezeichnung nombre nome naam" },
  { ORDERLY_ROLE_NAME, "unit units einheit unite unidad unita eenheid subunit truppenteil" },
  { ORDERLY_ROLE_NAME, "designation formationname title label" },
  { ORDERLY_ROLE_ID, "id unitid uid uuid identifier identifiant kennung" },
  { ORDERLY_ROLE_ID, "key code ref uic no nr" },
  { ORDERLY_ROLE_PARENT, "parent parentid parentunitid idparent parentkey parentcode superiorid" },
  { ORDERLY_ROLE_PARENT,
    "parentunit parentname parentformation superior superiorunit reportsto higherhq "
    "higherformation higherunit higher partof belongsto subordinateto under attachedto assignedto "
    "ubergeordnet ubergeordneteeinheit uebergeordnet unterstellt unterstellung vorgesetzter "
    "gehortzu "
    "superieur unitesuperieure uniteparente unitemere rattachement dependde padre" },
  { ORDERLY_ROLE_PARENT,
    "commandedby commandingunit commandinghq reportingto subordinatedto subordinateof childof "
    "memberof higherheadquarters highercommand higherechelon hqid" },
  { ORDERLY_ROLE_SIDE, "side sidename seite partei camp cote bando" },
  { ORDERLY_ROLE_SIDE,
    "faction fraktion team allegiance affiliation alliance coalition belligerent" },
  { ORDERLY_ROLE_SIDE, "force sideid" },
  { ORDERLY_ROLE_SIDE, NATIONS },
  { ORDERLY_ROLE_ECHELON, "echelon fuhrungsebene ebene" },
  { ORDERLY_ROLE_ECHELON, "level depth unitlevel commandlevel size unitsize niveau taille stufe" },
  { ORDERLY_ROLE_TYPE, "type typ elementtype unittype trooptype typedunite einheitentyp tipo" },
  { ORDERLY_ROLE_TYPE,
    "class arm branch category art gattung truppengattung waffengattung arme categorie" },
  { ORDERLY_ROLE_COUNT, "count qty quantity anzahl menge quantite qte cantidad" },
  { ORDERLY_ROLE_COUNT, "elements elemente stands bases socles noofelements numberofelements" },
  { ORDERLY_ROLE_COUNT, "number num nb amount" },
  { ORDERLY_ROLE_ELEMENT, "element elementname stand" },
  { ORDERLY_ROLE_KIND, "tag" },
  { ORDERLY_ROLE_KIND, "kind" },
  { ORDERLY_ROLE_LEVEL, "formation verband group command" },
};

static const struct
{
  const char *attribute;
  const char *words;
} attribute_spellings[] = {
  { "player", "spieler joueur players" },   { "radio", "radios funk funkgerat wireless" },
  { "phone", "telephone telefon" },         { "order", "orders befehl ordre" },
  { "gap", "distance abstand entfernung" }, { "terrain", "gelande" },
  { "strength", "starke effectif" },        { "traits", "trait merkmale" },
  { "hidden", "verdeckt cache" },
};

/* “Unit_Name (required)” gives unitname. */
static char *
make_key (const char *header)
{
  g_autofree char *start = g_strndup (header, strcspn (header, "(["));
  g_autofree char *simple = orderly_lexicon_simplify (start);
  g_auto (GStrv) words = g_strsplit (simple, " ", -1);

  return g_strjoinv ("", words);
}

/* “Corps no.” and “division_id” stand for their level, unless a column has its names. */
static OrderlyHeader
read_level (const char *key)
{
  static const char *const endings[] = { "", "name", "id", "no", "nr", "number" };
  g_autofree char *letters = g_strndup (key, strcspn (key, "0123456789"));
  guint64 number = g_ascii_strtoull (key + strlen (letters), NULL, 10);

  if (key[strlen (letters)] != '\0'
      && orderly_lexicon_is_among ("level ebene niveau echelon tier", letters))
    return (OrderlyHeader){ ORDERLY_ROLE_LEVEL, (int)MIN (number, ORDERLY_MOST_LEVELS) };
  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    {
      g_autofree char *stem = g_str_has_suffix (key, endings[i])
                                  ? g_strndup (key, strlen (key) - strlen (endings[i]))
                                  : NULL;
      OrderlyMeaning meaning = orderly_lexicon_read (stem);

      if (meaning.size != ORDERLY_SIZE_UNKNOWN && !meaning.is_plural && !meaning.is_compound)
        return (OrderlyHeader){ ORDERLY_ROLE_LEVEL + meaning.echelon, i > 1, meaning.size,
                                .is_key = i > 1 };
    }
  return (OrderlyHeader){ ORDERLY_ROLE_ATTRIBUTE };
}

static OrderlyHeader
read_key (const char *key)
{
  for (int i = 0; i < (int)G_N_ELEMENTS (spellings); i++)
    if (orderly_lexicon_is_among (spellings[i].words, key))
      return (OrderlyHeader){ spellings[i].role, spellings[i].role == ORDERLY_ROLE_LEVEL ? 0 : i,
                              .is_nation = orderly_lexicon_is_among (NATIONS, key) };
  /* “Parent HQ”, “Superior formation id” and so on, but not “Parent type”. */
  if ((g_str_has_prefix (key, "parent") || g_str_has_prefix (key, "superior"))
      && g_regex_match_simple (
          "^(parent|superior)(unit|formation|hq|command|org)?(id|name|key|code|uid|uic|no)?$", key,
          0, 0))
    return (OrderlyHeader){ ORDERLY_ROLE_PARENT, G_N_ELEMENTS (spellings) };
  return read_level (key);
}

/* Of two words, as in “Regiment/Battery”, the first counts if the second is known too. */
OrderlyHeader
orderly_headers_read (const char *text)
{
  g_autofree char *key = make_key (text);
  OrderlyHeader header = read_key (key);
  const char *slash = strchr (text, '/');

  if (header.role == ORDERLY_ROLE_ATTRIBUTE && g_str_has_prefix (key, "unit")
      && read_key (key + strlen ("unit")).role < ORDERLY_ROLE_ATTRIBUTE)
    return read_key (key + strlen ("unit"));
  if (header.role == ORDERLY_ROLE_ATTRIBUTE && slash != NULL)
    {
      g_autofree char *first = g_strndup (text, (gsize)(slash - text));
      g_autofree char *first_key = make_key (first);
      g_autofree char *second_key = make_key (slash + 1);

      return read_key (second_key).role != ORDERLY_ROLE_ATTRIBUTE ? read_key (first_key) : header;
    }
  return header;
}

/* One known word makes a header only if it names units, and stands with no numbers over rows that
 * begin no further to the right. */
static int
rate_row (const OrderlyGrid *grid, guint index)
{
  const OrderlyRow *row = &grid->rows[index];
  const OrderlyRow *other = index + 1 < grid->n_rows ? row + 1 : grid->rows;
  gboolean has_number = FALSE;
  gboolean has_name = FALSE;
  int n_known = 0;
  int n_levels = 0;

  for (guint i = 0; i < MIN (row->n_cells, 64); i++)
    {
      OrderlyHeader header = orderly_headers_read (row->cells[i].text);
      const char *beside = other != row ? orderly_row_get (other, row->cells[i].column) : NULL;

      has_number |= row->cells[i].text[strspn (row->cells[i].text, "0123456789.,")] == '\0';
      /* “command” is more often a type in a row than a header, and “battalion” over “company” an
       * echelon. */
      if (header.role == ORDERLY_ROLE_ATTRIBUTE
          || g_ascii_strcasecmp (row->cells[i].text, "command") == 0
          || (header.size != ORDERLY_SIZE_UNKNOWN && beside != NULL
              && orderly_headers_read (beside).size != ORDERLY_SIZE_UNKNOWN))
        continue;
      n_known++;
      n_levels += header.role >= ORDERLY_ROLE_LEVEL;
      has_name |= header.role == ORDERLY_ROLE_NAME || header.role == ORDERLY_ROLE_ID;
    }
  if (has_number && n_known == n_levels)
    return n_levels > 2 ? n_levels : 0;
  if (n_known != 1)
    return n_known;
  if (row->n_cells == 1)
    return has_name && index == 0 && grid->n_columns == (guint)row->cells[0].column + 1;
  return !has_number && (has_name || index == 0 || grid->rows[index - 1].n_cells == 1);
}

/* The index of the row, or -1. @rating is how many of its cells are known, and may be NULL. */
int
orderly_headers_find_row (const OrderlyGrid *grid, int *rating)
{
  int best = -1;
  int best_rating = 0;

  for (guint i = 0; i < MIN (grid->n_rows, ORDERLY_MOST_TITLE_ROWS); i++)
    {
      int own = rate_row (grid, i);

      if (own > best_rating)
        {
          best = (int)i;
          best_rating = own;
        }
    }
  if (rating != NULL)
    *rating = best_rating;
  return best;
}

static gboolean
has_key (const char *text, const char *key)
{
  g_autofree char *own = make_key (text);

  return g_str_equal (own, key);
}

/* By its name, its label or a common word for it. A thing's id and name are not among them. */
const OrderlyField *
orderly_headers_find_attribute (const OrderlyRules *rules, const OrderlyTable *table,
                                const char *header)
{
  const OrderlyField *found = orderly_table_find_field (table, header);
  g_autofree char *key = found == NULL ? make_key (header) : NULL;

  ORDERLY_FOR_EACH_ATTRIBUTE (field, rules, table)
    if (found == NULL
        && (has_key (field->name, key) || has_key (field->label, key)
            || has_key (_ (field->label), key)))
      found = field;
  for (gsize i = 0; found == NULL && i < G_N_ELEMENTS (attribute_spellings); i++)
    if (orderly_lexicon_is_among (attribute_spellings[i].words, key))
      found = orderly_table_find_field (table, attribute_spellings[i].attribute);

  return found != NULL && orderly_rules_has_attribute (rules, found)
                 && orderly_table_find_field (&orderly_thing_table, found->name) != found
             ? found
             : NULL;
}

/* The attribute of units or elements that @header stands for, or NULL. */
const OrderlyField *
orderly_headers_find_any_attribute (const OrderlyRules *rules, const char *header)
{
  for (const OrderlyTable *const *table = rules->tables; *table != NULL; table++)
    {
      const OrderlyField *field = orderly_table_is_a (*table, &orderly_unit_table)
                                          || orderly_table_is_a (*table, &orderly_element_table)
                                      ? orderly_headers_find_attribute (rules, *table, header)
                                      : NULL;

      if (field != NULL)
        return field;
    }
  return NULL;
}

/* The km of “Gap (km)”, or NULL. */
const char *
orderly_headers_get_measure (const char *header)
{
  g_autofree char *word = orderly_lexicon_simplify (header + strcspn (header, "(["));

  return orderly_lexicon_is_among ("m km cm mm in", word) ? g_intern_string (word) : NULL;
}
