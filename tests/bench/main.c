#include "bench.h"

#include "orderly-locale.h"

#include <glib/gstdio.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct
{
  const char *name;
  void (*measure) (void);
} Group;

static const Group groups[] = {
  { "unplaced", measure_unplaced }, { "spread", measure_spread },
  { "crowded", measure_crowded },   { "ordered", measure_ordered },
  { "informed", measure_informed }, { "book-of-war", measure_book_of_war },
  { "cwb-lim", measure_cwb },       { "wbts", measure_wbts },
  { "age", measure_age },           { "launch", measure_launch },
  { "keys", measure_keys },         { "phones", measure_serving_window },
  { "server", measure_server },     { "pages", measure_pages },
  { "idle", measure_idleness },     { "memory", measure_memory },
};

static char *scratch;

void
check (const GError *error)
{
  if (error != NULL)
    g_error ("%s", error->message);
}

/* In the build's folder, since the system's temporary one may not be on a disk. */
char *
choose_scratch_path (void)
{
  static int n_paths;

  return g_strdup_printf ("%s/%d-%d.orderly", scratch, getpid (), ++n_paths);
}

static void
remove_folder (const char *path)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  const char *name = NULL;

  while (folder != NULL && (name = g_dir_read_name (folder)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (g_remove (child) != 0)
        remove_folder (child);
    }
  g_rmdir (path);
}

static const char *
judge (double figure, double target)
{
  return figure <= target ? "met" : "**missed**";
}

void
report_times (const char *work, Timings *times, Timings *baseline, double target)
{
  Timing own = timings_get_median (times);
  Timing base = timings_get_median (baseline);

  g_print ("| %s | %.2f ms | %.2f ms | %.2f× | %g× | %s | %.2f ms, %.2f× |\n", work, own.wall,
           base.wall, own.wall / base.wall, target, judge (own.wall / base.wall, target),
           own.processor, own.processor / base.processor);
}

void
report_ratio (const char *work, double amount, double baseline, const char *unit, double target)
{
  g_print ("| %s | %.1f %s | %.1f %s | %.2f× | %g× | %s | |\n", work, amount, unit, baseline, unit,
           amount / baseline, target, judge (amount / baseline, target));
}

void
report_amount (const char *work, double amount, const char *unit, double target)
{
  g_print ("| %s | %.1f %s | | | %g %s | %s | |\n", work, amount, unit, target, unit,
           judge (amount, target));
}

static gboolean
is_group (const char *name)
{
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    if (g_str_equal (groups[i].name, name))
      return TRUE;
  return FALSE;
}

static int
explain_usage (const char *unknown)
{
  g_printerr ("There is no group of rows called \"%s\". Name none, or any of:", unknown);
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    g_printerr (" %s", groups[i].name);
  g_printerr ("\n");
  return 2;
}

/* In a process of its own. The heap that the large games leave would slow the next group by a
 * tenth. */
static void
measure_apart (const Group *group)
{
  int status = 0;
  pid_t child = fork ();

  if (child == 0)
    {
      group->measure ();
      exit (EXIT_SUCCESS);
    }
  if (child < 0 || waitpid (child, &status, 0) < 0 || status != 0)
    g_error ("The group “%s” could not be measured", group->name);
}

int
main (int argc, char **argv)
{
  /* The windows' figures are read back as text, and the table has a multiplication sign. */
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  orderly_locale_init ();
  for (int i = 1; i < argc; i++)
    if (!is_group (argv[i]))
      return explain_usage (argv[i]);

  scratch = g_strdup (BENCH_FOLDER "/games-XXXXXX");
  if (g_mkdtemp (scratch) == NULL)
    g_error ("%s: %s", scratch, g_strerror (errno));

  g_print ("| Work | Measured | Baseline | Ratio | At most | Target | Processor time |\n"
           "|---|--:|--:|--:|--:|---|--:|\n");
  for (gsize i = 0; i < G_N_ELEMENTS (groups); i++)
    if (argc == 1 || g_strv_contains ((const char *const *)argv + 1, groups[i].name))
      measure_apart (&groups[i]);

  remove_folder (scratch);
  g_free (scratch);
  return EXIT_SUCCESS;
}
