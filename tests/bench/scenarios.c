/* The forces that are measured. Each side is made of like parts: one lot of them, or ten. */

#include "bench.h"

#define N_COMPANY_ELEMENTS 12

/* In metres. The table is one of 6 by 4 feet, at 2 metres to the millimetre. */
#define TABLE_WIDTH 3600
#define TABLE_DEPTH 2400
#define GROUP_WIDTH 300
#define NO_MANS_LAND 400

typedef struct
{
  GString *xml;
  Army army;
  int side;
  GRand *dice;
} Muster;

/* Spread out, the companies face each other along one front, with their HQs in lines behind them.
 * Crowded, the groups of both sides stand anywhere on the table. */
static OrderlyPoint
place_group (const Muster *muster, int column, int line)
{
  if (muster->army == ARMY_CROWDED)
    return (OrderlyPoint){ .x = g_rand_int_range (muster->dice, 0, TABLE_WIDTH - GROUP_WIDTH),
                           .y = g_rand_int_range (muster->dice, 0, TABLE_DEPTH - GROUP_WIDTH) };
  return (OrderlyPoint){ .x = column * GROUP_WIDTH,
                         .y = (muster->side == 0 ? 1 : -1) * (line + 1) * NO_MANS_LAND };
}

static void
end_element (const Muster *muster, OrderlyPoint group)
{
  if (muster->army == ARMY_SPREAD || muster->army == ARMY_CROWDED)
    {
      int across = g_rand_int_range (muster->dice, 0, GROUP_WIDTH);
      int down = g_rand_int_range (muster->dice, 0, GROUP_WIDTH);

      g_string_append_printf (muster->xml, " at='%.0f,%.0f'", group.x + across, group.y + down);
    }
  g_string_append (muster->xml, "/>");
}

/* Opens the unit's tag. Its commander is the first of its @n_elements. */
static void
begin_group (const Muster *muster, const char *echelon, int number, gboolean has_radio,
             int n_elements, OrderlyPoint at)
{
  g_string_append_printf (muster->xml,
                          "<unit id='%s%d' name='No. %d %s' echelon='%s' gap='900m'>"
                          "<element name='HQ %s %d' type='command' radio='%s'",
                          echelon, number, number, echelon, echelon, echelon, number,
                          has_radio ? "long" : "none");
  end_element (muster, at);
  for (int i = 1; i < n_elements; i++)
    {
      g_string_append_printf (muster->xml, "<element name='Section %d of %s %d' type='%s'", i,
                              echelon, number, i % 4 == 0 ? "light-support" : "integrated");
      end_element (muster, at);
    }
}

/* The last company of each battalion has no radio. */
static void
add_brigade (const Muster *muster, int brigade, int column, int n_staff)
{
  begin_group (muster, "brigade", brigade + 1, TRUE, n_staff, place_group (muster, column, 2));
  for (int battalion = brigade * N_BATTALIONS; battalion < (brigade + 1) * N_BATTALIONS;
       battalion++)
    {
      begin_group (muster, "battalion", battalion + 1, TRUE, 1, place_group (muster, column, 1));
      for (int i = 1; i <= N_COMPANIES; i++)
        {
          begin_group (muster, "company", battalion * N_COMPANIES + i, i < N_COMPANIES,
                       N_COMPANY_ELEMENTS, place_group (muster, column++, 0));
          g_string_append (muster->xml, "</unit>");
        }
      g_string_append (muster->xml, "</unit>");
    }
  g_string_append (muster->xml, "</unit>");
}

/* The first brigade gives up an element for the division's, to keep the total round. */
static void
add_mission_command_side (const Muster *muster, Size size)
{
  begin_group (muster, "division", muster->side + 1, TRUE, 1, place_group (muster, 0, 3));
  for (int i = 0; i < (int)size; i++)
    add_brigade (muster, muster->side * (int)size + i, i * N_BATTALIONS * N_COMPANIES,
                 i == 0 ? 4 : 5);
  g_string_append (muster->xml, "</unit>");
}

static void
add_book_of_war_side (const Muster *muster, Size size)
{
  static const char *const traits[] = { "hero", "drilled", "impetuous", "skirmisher", "fear" };
  int n_units = USUAL_ELEMENTS / N_SIDES * (int)size;

  for (int i = 0; i < n_units; i++)
    {
      int number = muster->side * n_units + i + 1;

      g_string_append_printf (muster->xml,
                              "<unit id='band%d' name='Band %d' will='4' traits='%s' models='10'/>",
                              number, number, traits[i % G_N_ELEMENTS (traits)]);
    }
}

/* Three divisions of three brigades of four regiments, and three batteries. */
static void
add_cwb_corps (GString *xml, int corps)
{
  g_string_append_printf (xml,
                          "<unit id='corps%d' name='Corps %d' echelon='corps' order-level='LA'>"
                          "<order>Hold</order><element name='General %d' role='leader'/>",
                          corps, corps, corps);
  for (int division = 1; division <= 3; division++)
    {
      g_string_append_printf (xml, "<unit name='Division %d.%d' echelon='division'>", corps,
                              division);
      for (int brigade = 1; brigade <= 3; brigade++)
        {
          g_string_append_printf (xml, "<unit name='Brigade %d.%d.%d' echelon='brigade'>", corps,
                                  division, brigade);
          for (int i = 1; i <= 4; i++)
            g_string_append_printf (xml, "<element name='Regiment %d.%d.%d.%d'/>", corps, division,
                                    brigade, i);
          g_string_append (xml, "</unit>");
        }
      g_string_append (xml, "</unit>");
    }
  g_string_append_printf (xml, "<unit name='Artillery %d' artillery='corps'>", corps);
  for (int i = 1; i <= 3; i++)
    g_string_append_printf (xml, "<element name='Battery %d.%d'/>", corps, i);
  g_string_append (xml, "</unit></unit>");
}

static void
add_cwb_side (const Muster *muster, Size size)
{
  int n_corps = N_CORPS * (int)size;

  g_string_append_printf (muster->xml, "<unit id='army%d' name='Army %d' echelon='army'>",
                          muster->side + 1, muster->side + 1);
  for (int i = 1; i <= n_corps; i++)
    add_cwb_corps (muster->xml, muster->side * n_corps + i);
  g_string_append (muster->xml, "</unit>");
}

/* Each corps has a leader, five divisions, a spare leader and three loose divisions. The sides'
 * corps stand in alternate columns, three hexes apart. */
static void
add_wbts_side (const Muster *muster, Size size)
{
  int n_corps = 25 * (int)size;

  for (int i = 0; i < n_corps; i++)
    {
      int corps = muster->side * n_corps + i + 1;
      int hex = 100 * (1 + i / 25 * 6 + muster->side * 3) + 1 + i % 25 * 3;

      g_string_append_printf (muster->xml,
                              "<unit id='corps%d' name='Corps %d' echelon='corps' hex='%04d'>",
                              corps, corps, hex);
      for (int j = 1; j <= 5; j++)
        g_string_append_printf (muster->xml, "<element name='Division %d.%d' type='infantry'/>",
                                corps, j);
      g_string_append_printf (muster->xml,
                              "</unit><element id='leader%d' name='Leader %d' type='leader' "
                              "initiative='3' span='3' commands='corps%d'/>"
                              "<element name='Deputy %d' type='leader' initiative='2' hex='%04d'/>",
                              corps, corps, corps, corps, hex + 100);
      for (int j = 6; j <= 8; j++)
        g_string_append_printf (muster->xml,
                                "<element name='Division %d.%d' type='infantry' hex='%04d'/>",
                                corps, j, hex + j - 7);
    }
}

typedef struct
{
  const char *attributes;
  void (*add_side) (const Muster *muster, Size size);
} System;

/* Radios reach from end to end, so that a message takes as many turns at either size. */
static System
choose_system (Army army)
{
  switch (army)
    {
    case ARMY_BOOK_OF_WAR:
      return (System){ "rules='book-of-war'", add_book_of_war_side };
    case ARMY_CWB:
      return (System){ "rules='cwb-lim'", add_cwb_side };
    case ARMY_WBTS:
      return (System){ "rules='wbts'", add_wbts_side };
    default:
      return (System){ "rules='mission-command' long-radio-range='60000m'",
                       add_mission_command_side };
    }
}

GBytes *
write_scenario (Army army, Size size)
{
  System system = choose_system (army);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  Muster muster = { g_string_new (NULL), army, 0, dice };

  g_string_printf (muster.xml, "<scenario version='1' title='Benchmark' %s>", system.attributes);
  for (; muster.side < N_SIDES; muster.side++)
    {
      g_string_append_printf (muster.xml, "<side id='side%d' name='Side %d'>", muster.side + 1,
                              muster.side + 1);
      system.add_side (&muster, size);
      g_string_append (muster.xml, "</side>");
    }
  g_string_append (muster.xml, "</scenario>");
  return g_string_free_to_bytes (muster.xml);
}
