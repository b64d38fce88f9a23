/* The benchmark. Whatever goes wrong in it ends the program, with the cause. */

#pragma once

#include "orderly-session.h"
#include "timing.h"

typedef enum
{
  ARMY_USUAL, /* 500 elements, with 50 messages under way */
  ARMY_LARGE, /* ten times both */
  ARMY_OLD,   /* the usual one, after 20,000 commands */
  N_ARMIES,
} Army;

int army_count_elements (Army army);
OrderlySession *army_open (Army army);
OrderlySession *open_game (const char *path);
void play (OrderlySession *session, const char *format, ...) G_GNUC_PRINTF (2, 3);

void check (const GError *error);
char *choose_scratch_path (void);
void report_times (const char *work, Timings *times, Timings *baseline, double target);
void report_ratio (const char *work, double amount, double baseline, const char *unit,
                   double target);
void report_amount (const char *work, double amount, const char *unit, double target);

void measure_command (void);
void measure_scale (void);
void measure_age (void);
void measure_pages (void);
void measure_launch (void);
void measure_keys (void);
void measure_memory (void);
void measure_idleness (void);
