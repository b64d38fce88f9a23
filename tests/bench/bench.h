/* The benchmark. Whatever goes wrong in it ends the program, with the cause. */

#pragma once

#include "orderly-session.h"
#include "timing.h"

#include <sqlite3.h>

#define N_SIDES 2
#define N_BATTALIONS 5 /* in a brigade of Mission Command */
#define N_COMPANIES 4
#define N_CORPS 6 /* on a side of Civil War Brigade, at the usual size */
#define USUAL_ELEMENTS 500

typedef enum
{
  /* Of Mission Command, with a message under way for every ten elements. */
  ARMY_UNPLACED,
  ARMY_SPREAD,
  ARMY_CROWDED,
  ARMY_OLD, /* unplaced, after 20,000 commands */
  /* Unplaced, with each side's order to all its units under way. */
  ARMY_ORDERED,
  /* Unplaced, with 16 players, after 200 contacts have been made and 200 reports delivered. */
  ARMY_INFORMED,

  ARMY_SEATED, /* unplaced, with 16 players */

  ARMY_BOOK_OF_WAR,
  ARMY_CWB,
  ARMY_WBTS,
  N_ARMIES,
} Army;

typedef enum
{
  SIZE_USUAL = 1,
  SIZE_LARGE = 10,
} Size;

GBytes *write_scenario (Army army, Size size);
OrderlySession *army_open (Army army, Size size);
OrderlySession *open_game (const char *path);
void play (OrderlySession *session, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* A database of one table, and the time of one commit to it. */
sqlite3 *open_bare_database (void);
Timing time_bare_commit (sqlite3 *db);

void check (const GError *error);
char *choose_scratch_path (void);
void report_times (const char *work, Timings *times, Timings *baseline, double target);
void report_ratio (const char *work, double amount, double baseline, const char *unit,
                   double target);
void report_amount (const char *work, double amount, const char *unit, double target);

void measure_unplaced (void);
void measure_spread (void);
void measure_crowded (void);
void measure_ordered (void);
void measure_informed (void);
void measure_book_of_war (void);
void measure_cwb (void);
void measure_wbts (void);
void measure_age (void);
void measure_pages (void);
void measure_launch (void);
void measure_keys (void);
void measure_memory (void);
void measure_serving_window (void);
void measure_server (void);
void measure_idleness (void);
