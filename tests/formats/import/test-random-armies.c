/* Random armies, written in each style of list and table with titles, totals and remarks among
 * them, are read back as they were. */

#include "imports.h"

#include "test-cli.h"

#define N_SEEDS 25
#define PICK(random, words) ((words)[g_rand_int_range (random, 0, G_N_ELEMENTS (words))])

enum
{
  SIDE,
  BATTALION,
  COMPANY,
  PLATOON,
  TROOPS,
};

/* An army is these, from the top down. Each platoon has troops, and only a platoon does. */
typedef struct
{
  int depth;
  char name[48];
  int count; /* of troops; for a platoon, all of them */
} Node;

typedef struct
{
  GRand *random;
  GArray *nodes;
  GString *text;
  const Node *path[TROOPS + 1]; /* the node that is being written, and those above it */
  int numbers[TROOPS + 1];      /* of each among its sisters, from 1 */
  const char *count_form;
} Writer;

#define NODE(writer, i) (&g_array_index ((writer)->nodes, Node, i))

static gboolean
one_in (const Writer *writer, int n)
{
  return g_rand_int_range (writer->random, 0, n) == 0;
}

static void
add_node (const Writer *writer, int depth, const char *name)
{
  static const char *const places[] = { "Fen", "Marsh", "Hill", "Vörn", "O'Dale", "Rifle", "Tank" };
  static const char *const ranks[] = { NULL, "Battalion", "Company", "Platoon" };
  static const char *const troops[] = { "rifle team", "Sherman",    "PaK 40", "T-34/85",
                                        "25 pdr gun", "MG42 teams", "Stoat",  "81mm mortar" };
  guint index = writer->nodes->len;
  int first = g_rand_int_range (writer->random, 0, G_N_ELEMENTS (troops));
  Node node = { depth };

  if (name != NULL)
    g_strlcpy (node.name, name, sizeof node.name);
  else
    g_snprintf (node.name, sizeof node.name, "%uth %s %s", 10 * index + 4,
                PICK (writer->random, places), ranks[depth]);
  if (depth == TROOPS)
    node.count = g_rand_int_range (writer->random, 2, 7);
  g_array_append_val (writer->nodes, node);

  for (int n = depth < TROOPS ? g_rand_int_range (writer->random, 1, 4) : 0; n > 0; n--)
    {
      add_node (writer, depth + 1,
                depth == PLATOON ? troops[(first + n) % G_N_ELEMENTS (troops)] : NULL);
      if (depth == PLATOON)
        NODE (writer, index)->count += NODE (writer, writer->nodes->len - 1)->count;
    }
}

/* As summarise_forces() would. A table gives only the number of a platoon's troops. */
static char *
summarise (const Writer *writer, gboolean is_table)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < writer->nodes->len; i++)
    {
      const Node *node = NODE (writer, i);
      int next = i + 1 < writer->nodes->len ? node[1].depth : SIDE;

      if (node->depth < TROOPS)
        g_string_append_printf (text, "%s%c", node->name, node->depth < PLATOON ? '{' : '[');
      if (node->depth == PLATOON && is_table)
        g_string_append_printf (text, "%d", node->count);
      if (node->depth == TROOPS && !is_table)
        g_string_append_printf (text, "%d %s%s", node->count, node->name,
                                next == TROOPS ? ", " : "");
      if (node->depth == TROOPS && next < TROOPS)
        g_string_append_printf (text, "]%.*s%s", PLATOON - next, "}}}", next > SIDE ? "; " : " ");
    }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
write_words (const Writer *writer, const Node *node)
{
  g_autofree char *count = g_strdup_printf ("%d", node->count);
  g_autoptr (GString) words = g_string_new (node->depth == TROOPS ? writer->count_form : "@");

  g_string_replace (words, "#", count, 0);
  g_string_replace (words, "@", node->name, 0);
  g_string_append (writer->text, words->str);
}

static void
write_number (const Writer *writer, int depth, int first)
{
  for (int i = first; i <= depth; i++)
    g_string_append_printf (writer->text, "%s%d", i > first ? "." : "", writer->numbers[i]);
}

/* What stands before and after the words at each depth. A % is the line's number, and a $ that of
 * its paragraph. */
typedef struct
{
  const char *name;
  const char *before[TROOPS + 1];
  const char *after[TROOPS + 1];
  const char *closing; /* after all that is under a line */
} ListStyle;

static const ListStyle list_styles[] = {
  { "spaces", { "", "  ", "    ", "      ", "        " } },
  { "tabs", { "", "", "\t", "\t\t", "\t\t\t" } },
  { "nested-bullets", { "", "- ", "  - ", "    - ", "      - " } },
  { "pasted-bullets", { "", "• ", "◦ ", "▪ ", "– " } },
  { "wiki", { "== ", "* [[", "** [[", "*** ", "**** " }, { " ==", "]]", "]]<ref>Smith</ref>" } },
  { "markdown", { "\n# ", "\n## ", "\n### ", "\n**", "- " }, { [PLATOON] = "**" } },
  { "bbcode",
    { "[b]", "[*]", "[*]", "[*]", "[*]" },
    { "[/b]\n[list]", "\n[list]", "\n[list]", "\n[list]" },
    "[/list]\n" },
  { "numbered", { "", "%) ", "   %) ", "      %) ", "         - " } },
  { "paragraph-numbers", { "", "$. ", "$ ", "$ ", "$ " } },
  { "drawn", { "", "├── ", "│   ├── ", "│   │   ├── ", "│   │   │   └── " } },
  { "colons", { "", "", "", "", "- " }, { ":", ":", ":", ":" } },
  { "flat", { "", "", "", "", "" } },
  { "paragraphs", { "\n", "\n", "\n", "\n", "" } },
  { "one-line", { "", "", "  ", "    ", NULL } },
};

static void
write_line (const Writer *writer, const ListStyle *style, const Node *node, int next)
{
  /* A sentence at the margin would head the indented lines after it. */
  static const char *const asides[] = { "I painted these ones over the weekend!", "Total: 120 pts",
                                        "Subtotal 14", "Morale: 8", "Note: arrives late" };
  const char *before = style->before[node->depth];
  const char *after = style->after[node->depth];
  gboolean is_inline = style->before[TROOPS] == NULL && next == TROOPS;

  for (const char *p = before != NULL ? before : ""; *p != '\0'; p++)
    if (*p == '%' || *p == '$')
      write_number (writer, node->depth, *p == '%' ? node->depth : BATTALION);
    else
      g_string_append_c (writer->text, *p);
  write_words (writer, node);
  if (node->depth > SIDE && after == NULL && !is_inline && one_in (writer, 4))
    g_string_append (writer->text, one_in (writer, 2) ? " (45 pts)" : " - 1,200 points");
  g_string_append (writer->text, !is_inline              ? after != NULL ? after : ""
                                 : node->depth == TROOPS ? ", "
                                                         : ": ");
  g_string_append (writer->text, is_inline ? "" : "\n");

  for (int depth = node->depth; style->closing != NULL && depth > next; depth--)
    g_string_append (writer->text, style->closing);
  if (node->depth == TROOPS && next < TROOPS && one_in (writer, 3))
    g_string_append_printf (
        writer->text, "%s\n",
        asides[g_rand_int_range (writer->random, next > BATTALION, G_N_ELEMENTS (asides))]);
}

typedef enum
{
  BY_PARENT,
  BY_ID,
  BY_LEVELS,
  BY_STAIRS,
  BY_INDENT,
  BY_DEPTH,
  BY_PARAGRAPH,
  BY_SIDE_ROWS,
} TableStyle;

static const struct
{
  const char *name;
  const char *header;
} table_styles[] = {
  [BY_PARENT] = { "parents", "Side,Unit,Reports to" },
  [BY_ID] = { "ids", "Seite,Name,Id,Parent id" },
  [BY_LEVELS] = { "levels", "Side,Platoon,Company,Battalion" },
  [BY_STAIRS] = { "staircase", "Side,Battalion,Company,Platoon" },
  [BY_INDENT] = { "indents", "Faction,Unit" },
  [BY_DEPTH] = { "depths", "Side,Level,Name" },
  [BY_PARAGRAPH] = { "paragraph-numbers", "Side,No.,Unit" },
  [BY_SIDE_ROWS] = { "side-rows", "Unit,Parent" },
};

/* With commas. */
static void
write_row (const Writer *writer, TableStyle style, const Node *node)
{
  GString *text = writer->text;
  const Node *const *path = writer->path;
  const Node *parent = node->depth > BATTALION ? path[node->depth - 1] : NULL;

  if (node->depth == SIDE && style == BY_SIDE_ROWS)
    g_string_append_printf (text, "%s,,,\n", node->name);
  if (node->depth == SIDE || node->depth == TROOPS
      || (style == BY_LEVELS && node->depth != PLATOON))
    return;

  if (style != BY_SIDE_ROWS)
    g_string_append_printf (text, "%s,", path[SIDE]->name);
  if (style == BY_PARENT || style == BY_SIDE_ROWS)
    g_string_append_printf (text, "%s,%s", node->name, parent != NULL ? parent->name : "");
  else if (style == BY_ID)
    g_string_append_printf (text, "%s,%td,%td", node->name, node - NODE (writer, 0),
                            parent != NULL ? parent - NODE (writer, 0) : 0);
  else if (style == BY_LEVELS)
    g_string_append_printf (text, "%s,%s,%s", node->name, parent->name, path[BATTALION]->name);
  else if (style == BY_STAIRS)
    g_string_append_printf (text, "%.*s%s%.*s", node->depth - 1, ",,", node->name,
                            PLATOON - node->depth, ",,");
  else if (style == BY_INDENT)
    g_string_append_printf (text, "%*s%s", 2 * (node->depth - 1), "", node->name);
  else if (style == BY_DEPTH)
    g_string_append_printf (text, "%d,%s", node->depth, node->name);
  else
    {
      write_number (writer, node->depth, BATTALION);
      g_string_append_printf (text, ",%s", node->name);
    }

  if (node->depth == PLATOON)
    g_string_append_printf (text, ",%d,%s\n", node->count, one_in (writer, 3) ? "needs paint" : "");
  else
    g_string_append (text, ",,\n");
  if (node->depth == PLATOON && one_in (writer, 4))
    g_string_append (text, one_in (writer, 2) ? "Total,,,14\n" : "Note: arrives late\n,,\n");
}

static void
write_army (Writer *writer, const ListStyle *list, TableStyle table)
{
  for (guint i = 0; i < writer->nodes->len; i++)
    {
      const Node *node = NODE (writer, i);

      writer->path[node->depth] = node;
      writer->numbers[node->depth]++;
      if (node->depth < TROOPS)
        writer->numbers[node->depth + 1] = 0;
      if (list != NULL)
        write_line (writer, list, node, i + 1 < writer->nodes->len ? node[1].depth : SIDE);
      else
        write_row (writer, table, node);
    }
}

/* The same cells in an .xlsx or an .ods. */
static GBytes *
make_workbook (const char *csv, gboolean is_excel)
{
  g_autoptr (GString) xml = g_string_new (csv);

  g_string_replace (xml, ",", "}{", 0);
  g_string_replace (xml, "\n", is_excel ? "}</row><row>{" : "}</table-row><table-row>{", 0);
  g_string_prepend (xml, is_excel ? "<worksheet><row>{" : "<spreadsheet><table><table-row>{");
  g_string_append (xml, is_excel ? "}</row></worksheet>" : "}</table-row></table></spreadsheet>");
  g_string_replace (xml, "{", is_excel ? "<c t='inlineStr'><is><t>" : "<table-cell><p>", 0);
  g_string_replace (xml, "}", is_excel ? "</t></is></c>" : "</p></table-cell>", 0);
  return is_excel ? make_zip (WORDS ("xl/workbook.xml", "<workbook><sheet name='S'/></workbook>",
                                     "xl/worksheets/sheet1.xml", xml->str))
                  : make_zip (WORDS ("content.xml", xml->str));
}

static GBytes *
write_file (Writer *writer, const ListStyle *list, TableStyle table)
{
  static const char *const titles[] = { "", "Order of battle\n\n", "Saturday at the club\n\n",
                                        "Here is what we used for the game last week.\n\n" };
  static const char *const count_forms[] = { "# x @", "#x @", "@ x#", "@ (x#)", "@ × #" };
  static const char *const separators[] = { ",", ";", "\t", "|" };

  writer->count_form = PICK (writer->random, count_forms);
  g_string_append (writer->text, PICK (writer->random, titles));
  if (list == NULL)
    g_string_append_printf (writer->text, "%s,Stands,Remarks\n", table_styles[table].header);
  write_army (writer, list, table);

  if (list == NULL && one_in (writer, 3))
    return make_workbook (writer->text->str, one_in (writer, 2));
  if (list == NULL)
    g_string_replace (writer->text, ",", PICK (writer->random, separators), 0);
  if (one_in (writer, 3))
    g_string_replace (writer->text, "\n", "\r\n", 0);
  return g_bytes_new (writer->text->str, writer->text->len);
}

static void
check_seeds (const ListStyle *list, TableStyle table)
{
  static const char *const first[] = { "British", "Blue", "Soviet forces" };
  static const char *const second[] = { "Germans", "Red", "Italian" };

  for (guint32 seed = 1; seed <= N_SEEDS && !g_test_failed (); seed++)
    {
      g_autoptr (GRand) random = g_rand_new_with_seed (seed);
      g_autoptr (GArray) nodes = g_array_new (FALSE, FALSE, sizeof (Node));
      g_autoptr (GString) text = g_string_new (NULL);
      g_autoptr (GBytes) bytes = NULL;
      g_auto (Imported) imported = { 0 };
      g_autofree char *wanted = NULL;
      g_autofree char *forces = NULL;
      Writer writer = { random, nodes, text };

      add_node (&writer, SIDE, PICK (random, first));
      add_node (&writer, SIDE, PICK (random, second));
      bytes = write_file (&writer, list, table);
      imported = import_bytes (bytes, MC);
      wanted = summarise (&writer, list == NULL);
      forces = imported.game != NULL ? summarise_forces (imported.game) : g_strdup (imported.notes);
      if (!g_str_equal (forces, wanted))
        {
          g_printerr ("%s\n", text->str);
          g_test_fail_printf ("With seed %u, the forces are %s and not %s", seed, forces, wanted);
        }
    }
}

static void
test_list (gconstpointer style)
{
  check_seeds (style, 0);
}

static void
test_table (gconstpointer style)
{
  check_seeds (NULL, GPOINTER_TO_INT (style));
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (list_styles); i++)
    {
      g_autofree char *path = g_strconcat ("/list/", list_styles[i].name, NULL);

      g_test_add_data_func (path, &list_styles[i], test_list);
    }
  for (gsize i = 0; i < G_N_ELEMENTS (table_styles); i++)
    {
      g_autofree char *path = g_strconcat ("/table/", table_styles[i].name, NULL);

      g_test_add_data_func (path, GINT_TO_POINTER (i), test_table);
    }
  return g_test_run ();
}
