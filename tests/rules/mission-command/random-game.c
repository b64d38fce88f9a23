#include "random-game.h"

#include "orderly-mc-message.h"
#include "orderly-names.h"

/* In a pattern, {a|b} is one of its words, and these stand for something from the game:
 *   %u a unit, mostly of the side whose bound it is     %b a unit at or below the last %u
 *   %s a unit of the last %u's side                     %e an element of that side
 *   %m a message's number     %a an action     %d a distance     %p a position
 *   %t a turn soon to come     %f a picture's file     %x a unit of another side
 * A pattern that is listed twice comes up twice as often. */
static const char *const patterns[] = {
  "next",
  "next",
  "next",
  "next",
  "order %u %b {Advance|Hold|\"Fall back\"|}",
  "order %u %b Attack stance={attack|defend} intensity={probe|all-out}",
  "order %u %b Move",
  "order %u %b Everyone for=all",
  "order %u %b Later turn=%t",
  "order %u {%b|%s|%u} Halt",
  "request %u %s Fire",
  "report %u {%s|%s|%u} Tanks",
  "report %u %s",
  "forward %m {%u|%u|%u}",
  "spot {%x|%x|%e} by %u {as Tanks|as Men by the wood||}",
  "spot %x by %u",
  "reword %m Again {turn=%t|for=all|for=followers||}",
  "readdress %m %u",
  "readdress %m %u",
  "cancel %m",
  "hot %u %s",
  "cold %u %s",
  "activate %u {hot|cold|}",
  "done %u",
  "act {%u|%e} %a {%a|} {where-able|}",
  "act %e {move|shoot|communicate|overwatch} {move|communicate|}",
  "act {%u|%e} {prepare-battery|prepare-bombardment|reload|shoot|conceal} {where-able|}",
  "act %e {register-fire|demolish} {target=Bridge|}",
  "act %e special name={Dig|Bridge} {actions=3|bounds=2}",
  "act %e {self-preservation response=retreat|prepare-hmg zone=Lane|enter-building}",
  "unact {%u|%e}",
  "stop %u",
  "signal define {red|green|blue} {flare|smoke|bugle} Charge for %u %s",
  "signal make {red|green|blue} {seen-by %u|}",
  "jam {%u|net0|net1}",
  "unjam {%u|net0|net1}",
  "schedule %t {weather {fair|fog}|weather {fair|poor}|reminder Tea|order %u Retire}",
  "schedule %t arrival %u",
  "gap {%u|%e} %d",
  "place {%u|%e} %p",
  "picture {%f|none}",
  "mark %e {suppressed|destroyed|separated|cut-off|radio-out|wire-cut}",
  "mark %e %e {suppressed|separated}",
  "unmark %e %e %e {suppressed|destroyed|separated|cut-off|radio-out|wire-cut}",
  "attach %e to %u",
  "attach %e %e to %u",
  "appoint %e {to %u|}",
  "terrain %u {open|road|brush|buildings}",
  "weather {fair|fair|poor|fog}",
  "morale %u {obey|obey|halt|retreat|pinned}",
  "casualties %u {1|4|-1}",
  "note Lunch",
  "add unit New to %u echelon=company gap=%d",
  "add element Fresh to %u type={command|afv|aircraft} radio={none|long} count={1|2}",
  "set %u "
  "{supports=%s|support-link=no|hidden=yes|name=Renamed|order=Wait|order=|player=Ann|gap=%d}",
  "set %e {radio=long|radio=none|phone=yes|commander=yes|traits=battery,foo,hmg|prepared=no|at=%p}",
  "set %u {structure=medium|ground=soft|obstacles=river,wire|high-ground=ridge|arrives=%t}",
  "set scenario {sister-requests=yes|one-group-at-a-time={yes|no|no}|first-side=side1|scale=3}",
  "set net{0|1} members=%e,%e,%e",
  "transfer {%u|%e} to %s",
  "transfer %e before %e",
  "duplicate {%e|%e|net0}",
  "set %u radio={none|long}",
  "remove {%u|%e|%e|%e|%e|%e|%e|net0|red|event-1}",
};

#define DISTANCE "{0|50|100|300|301|800|1200|2500|3500|6in}"
#define POSITION "{0|60|150|400|2000},{0|-90|700}"

typedef struct
{
  GRand *dice;
  const OrderlyGame *game;
  const OrderlyUnit *unit; /* the last %u */
  GString *text;
} Writer;

static int
roll (const Writer *writer, guint n_faces)
{
  return g_rand_int_range (writer->dice, 0, (int)n_faces);
}

static gboolean
fits (const Writer *writer, char code, const OrderlyUnit *unit)
{
  if (code == 'x')
    return unit->side != orderly_game_get_scenario (writer->game)->side;
  if (code == 'b')
    return orderly_unit_is_within (unit, writer->unit);
  if (code != 'u' && writer->unit != NULL)
    return unit->side == writer->unit->side;
  return unit->side == orderly_game_get_scenario (writer->game)->side || roll (writer, 5) == 0;
}

static void
write_thing (Writer *writer, char code)
{
  g_autoptr (GPtrArray) things =
      orderly_names_list (writer->game, code == 'e' ? ORDERLY_WANT_ELEMENT : ORDERLY_WANT_UNIT);
  const OrderlyThing *thing = NULL;

  for (guint i = things->len; i-- > 0;)
    if (!fits (writer, code, orderly_thing_get_unit (things->pdata[i])))
      g_ptr_array_remove_index (things, i);

  if (things->len > 0)
    thing = things->pdata[roll (writer, things->len)];
  if (code == 'u')
    writer->unit = orderly_thing_as_unit (thing);
  g_string_append (writer->text, thing != NULL ? thing->id : "nobody");
}

static void expand (Writer *writer, const char *pattern);

/* @pattern begins with a brace. Returns the one that closes it. */
static const char *
write_choice (Writer *writer, const char *pattern)
{
  g_autoptr (GPtrArray) options = g_ptr_array_new_with_free_func (g_free);
  const char *start = pattern + 1;
  int depth = 1;

  while (depth > 0)
    {
      pattern++;
      depth += (*pattern == '{') - (*pattern == '}');
      if (depth == 0 || (depth == 1 && *pattern == '|'))
        {
          g_ptr_array_add (options, g_strndup (start, pattern - start));
          start = pattern + 1;
        }
    }
  expand (writer, options->pdata[roll (writer, options->len)]);
  return pattern;
}

static void
write_picture (Writer *writer)
{
  g_autofree char *path = scratch_path ("table.png");
  static const char header[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\4\0\0\0\3";

  g_assert_true (g_file_set_contents (path, header, sizeof header - 1, NULL));
  g_string_append_printf (writer->text, "'%s'", path);
}

static void
write_code (Writer *writer, char code)
{
  if (code == 'd' || code == 'p')
    expand (writer, code == 'd' ? DISTANCE : POSITION);
  else if (code == 'a')
    g_string_append (writer->text,
                     orderly_mc_actions[1 + roll (writer, ORDERLY_MC_N_ACTIONS - 1)].id);
  else if (code == 'f')
    write_picture (writer);
  else if (code == 't')
    g_string_append_printf (writer->text, "%d",
                            orderly_clock_get_turn (writer->game) + 1 + roll (writer, 4));
  else if (code == 'm')
    g_string_append_printf (writer->text, "%d",
                            orderly_mc_get_last_number (writer->game) - roll (writer, 5));
  else
    write_thing (writer, code);
}

static void
expand (Writer *writer, const char *pattern)
{
  for (; *pattern != '\0'; pattern++)
    if (*pattern == '{')
      pattern = write_choice (writer, pattern);
    else if (*pattern == '%')
      write_code (writer, *++pattern);
    else
      g_string_append_c (writer->text, *pattern);
}

char *
make_random_command (GRand *dice, const OrderlyGame *game)
{
  Writer writer = { dice, game, NULL, g_string_new (NULL) };

  expand (&writer, "{force ||||}");
  expand (&writer, patterns[roll (&writer, G_N_ELEMENTS (patterns))]);
  return g_string_free (writer.text, FALSE);
}

static void
write_unit (Writer *writer, int depth)
{
  expand (writer, "<unit name='U' gap='%d' situation='{hot|cold|cold}' terrain='{open|open|brush}'"
                  " echelon='{battalion|company|platoon}'>");
  for (int i = roll (writer, 8) == 0 ? 0 : 1 + roll (writer, 3); i > 0; i--)
    expand (writer, "<element name='E' type='{command|integrated|afv|specialist}'"
                    " radio='{none|short|long|long}' phone='{yes|no|no|no}'"
                    " traits='{||battery|battery very-heavy|foo hmg|engineer paratroop}'"
                    " {gap='%d'|at='%p'||}/>");
  for (int i = depth < 2 ? roll (writer, 3) + (depth == 0) : 0; i > 0; i--)
    write_unit (writer, depth + 1);
  expand (writer, "</unit>");
}

/* Two or three sides, each a small tree. */
OrderlySession *
start_random_game (GRand *dice)
{
  g_autoptr (GString) xml = g_string_new (NULL);
  Writer writer = { dice, NULL, NULL, xml };
  int n_sides = 2 + (roll (&writer, 5) == 0);

  expand (&writer, "<scenario version='1' rules='mission-command' first-side='side{0|1}'>"
                   "<morale id='pinned' activates='no'/>"
                   "<event name='Squall' turn='{2|3|5}' weather='poor'/>");
  for (int side = 0; side < n_sides; side++)
    {
      g_string_append_printf (xml, "<side id='side%d'><net id='net%d'/>", side, side);
      write_unit (&writer, 0);
      expand (&writer, "</side>");
    }
  expand (&writer, "</scenario>");
  return start_game_from_xml (xml->str);
}
