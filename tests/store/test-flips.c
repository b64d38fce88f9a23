/* One bit of a played game's file is flipped. Whatever can still be read must then be as it was,
 * and if anything cannot, `check` must say so. ORDERLY_FLIPS says how many bits to try. */

#include "disk.h"
#include "orderly-json.h"
#include "outside.h"
#include "script.h"
#include "test-cli.h"

#define SQLITE_HEADER_SIZE 100

/* These add to a table of all that can be read from a game, by what it is. */

static void
read_log (OrderlySession *game, GHashTable *facts)
{
  g_autoptr (GPtrArray) steps = orderly_session_read_log (game, NULL);

  for (guint i = 0; steps != NULL && i < steps->len; i++)
    {
      OrderlyStep *step = steps->pdata[i];
      g_autoptr (GPtrArray) one = g_ptr_array_new ();

      g_ptr_array_add (one, step);
      if (step->commands->len > 0)
        g_hash_table_insert (facts, g_strdup_printf ("step %u", i), orderly_json_write_log (one));
    }
}

static void
read_moments (OrderlySession *game, GHashTable *facts)
{
  g_autoptr (GPtrArray) moments = orderly_session_list_moments (game, NULL);

  for (guint i = 0; moments != NULL && i < moments->len; i++)
    {
      const OrderlyMoment *moment = moments->pdata[i];

      g_hash_table_insert (facts, g_strdup_printf ("moment %d", moment->step),
                           g_strdup (moment->text));
    }
}

static void
read_printed (OrderlySession *game, GHashTable *facts)
{
  g_autoptr (OrderlyPrintDigests) digests = orderly_session_read_digests (game, NULL);
  g_autoptr (GList) list = digests != NULL ? orderly_print_digests_list (digests) : NULL;

  for (const GList *link = list; link != NULL; link = link->next)
    {
      const OrderlyPrintDigest *paper = link->data;

      g_hash_table_insert (facts, g_strjoin (" ", paper->kind, paper->reader, paper->group, NULL),
                           g_strdup (paper->digest));
    }
}

static void
read_state (OrderlySession *game, const char *name, GHashTable *facts)
{
  g_autofree char *dump = dump_session (game);

  g_hash_table_insert (facts, g_strdup (name),
                       g_strdup_printf ("%s%d %d", dump, orderly_session_count_steps (game),
                                        orderly_session_can_redo (game)));
}

/* NULL if it does not open. */
static GHashTable *
read_facts (const char *path, gboolean *is_sound)
{
  g_autoptr (OrderlySession) game = orderly_session_open (path, NULL);
  g_autoptr (OrderlyOutcome) redone = NULL;
  GHashTable *facts = NULL;

  if (game == NULL)
    return NULL;

  facts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  *is_sound = orderly_session_check (game, NULL);
  read_state (game, "present", facts);
  read_log (game, facts);
  read_moments (game, facts);
  read_printed (game, facts);
  if (orderly_session_look_back (game, orderly_session_count_steps (game) / 2, NULL))
    read_state (game, "middle", facts);
  if (orderly_session_look_back (game, 0, NULL))
    read_state (game, "start", facts);
  orderly_session_return_to_present (game, NULL);
  redone = orderly_session_run (game, WORDS ("redo"), NULL);
  if (redone != NULL)
    read_state (game, "redone", facts);
  return facts;
}

static GBytes *
make_game (const OrderlyRules *rules)
{
  g_autofree char *path = play_script (rules);
  g_autoptr (OrderlySession) game = open_game (path);
  g_autoptr (OrderlyPrintDigests) digests = orderly_print_digests_new ();

  orderly_print_digests_set (digests, "sheets", "Ann", "1", "0123456789abcdef0123456789abcdef");
  orderly_print_digests_set (digests, "slips", "Bob", "2", "fedcba9876543210fedcba9876543210");
  g_assert_true (orderly_session_record_digests (game, digests, NULL));
  play (game, "note To be redone", "undo", NULL);
  return read_bytes (path);
}

/* Most of a page is unused zeros. Some flips go to the file's header, and some to a page's. */
static gsize
choose_byte (GRand *dice, const guint8 *data, gsize size)
{
  int kind = g_rand_int_range (dice, 0, 10);
  gsize at = (gsize)g_rand_int_range (dice, 0, (int)size);

  if (kind == 0)
    return at % SQLITE_HEADER_SIZE;
  if (kind == 1)
    return at - at % PAGE_SIZE + at % 16;
  while (data[at] == 0)
    at = (gsize)g_rand_int_range (dice, 0, (int)size);
  return at;
}

static void
assert_no_new_facts (GHashTable *facts, GHashTable *truth)
{
  g_autoptr (GList) names = g_hash_table_get_keys (facts);

  for (const GList *name = names; name != NULL; name = name->next)
    g_assert_cmpstr (g_hash_table_lookup (facts, name->data), ==,
                     g_hash_table_lookup (truth, name->data));
}

static void
test_no_bit_makes_another_game (const OrderlyRules *rules)
{
  int n_flips = get_count_from_environment ("ORDERLY_FLIPS", 60);
  g_autoptr (GRand) dice = g_rand_new_with_seed (n_flips);
  g_autoptr (GBytes) sound = make_game (rules);
  g_autofree char *path = scratch_path ("flipped.orderly");
  g_autoptr (GHashTable) truth = NULL;
  gsize size = g_bytes_get_size (sound);
  gboolean is_sound = FALSE;
  int n_refused = 0;
  int n_found = 0;

  overwrite (path, sound);
  truth = read_facts (path, &is_sound);
  g_assert_true (is_sound);

  for (int i = 0; i < n_flips; i++)
    {
      guint8 *data = g_memdup2 (g_bytes_get_data (sound, NULL), size);
      g_autoptr (GBytes) flipped = g_bytes_new_take (data, size);
      g_autoptr (GHashTable) facts = NULL;
      gsize at = choose_byte (dice, data, size);
      int bit = g_rand_int_range (dice, 0, 8);

      if (g_test_verbose ())
        g_test_message ("Bit %d of byte %zu", bit, at);
      data[at] ^= 1 << bit;
      overwrite (path, flipped);
      facts = read_facts (path, &is_sound);
      n_refused += facts == NULL;
      if (facts == NULL)
        continue;

      n_found += !is_sound;
      assert_no_new_facts (facts, truth);
      if (is_sound)
        g_assert_cmpuint (g_hash_table_size (facts), ==, g_hash_table_size (truth));
    }
  g_test_message ("Of %d flips, %d were refused, %d found by check, and the rest harmless", n_flips,
                  n_refused, n_found);
  g_assert_cmpint (n_refused, >, 0);
  g_assert_cmpint (n_found, >, 0);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  install_disk ();
  add_test_for_each_rules ("/flips/no-bit-makes-another-game", test_no_bit_makes_another_game);
  return g_test_run ();
}
