#include "orderly-picture.h"
#include "test-game.h"

#include <glib/gstdio.h>

/* The core looks no further than the header. */
static const char png[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\4\0\0\0\3";

static void
assert_picture (OrderlySession *session)
{
  GBytes *kept = orderly_picture_get (orderly_session_get_game (session));

  g_assert_nonnull (kept);
  g_assert_cmpmem (g_bytes_get_data (kept, NULL), g_bytes_get_size (kept), png, sizeof png);
}

static void
test_lives_in_the_game (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autoptr (OrderlySession) reopened = NULL;
  g_autofree char *path = scratch_path ("table.png");
  g_autofree char *command = g_strdup_printf ("picture '%s'", path);

  g_assert_true (g_file_set_contents (path, png, sizeof png, NULL));
  play (session, command, NULL);
  g_assert_no_errno (g_unlink (path));

  reopened = open_game (orderly_session_get_path (session));
  assert_picture (reopened);
  play (reopened, "picture none", NULL);
  g_assert_null (orderly_picture_get (orderly_session_get_game (reopened)));
  play (reopened, "undo", NULL);
  assert_picture (reopened);
  play (reopened, "undo", NULL);
  g_assert_null (orderly_picture_get (orderly_session_get_game (reopened)));
  play (reopened, "redo", NULL);
  assert_picture (reopened);
}

static void
test_refusals (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autofree char *path = write_scratch ("notes.png", "Not a picture");
  g_autofree char *command = g_strdup_printf ("picture '%s'", path);

  refuse (session, command, ORDERLY_ERROR_INPUT, "is neither a PNG nor a JPEG");
  refuse (session, "picture no-such-file.png", ORDERLY_ERROR_INPUT, "There is no file");
  refuse (session, "picture none", ORDERLY_ERROR_INPUT, "The game has no picture");
}

#define HEADER(text) text, sizeof text - 1
#define PNG(size) HEADER ("\x89PNG\r\n\x1a\n\0\0\0\rIHDR" size)
#define JPEG(segments) HEADER ("\xff\xd8" segments)
#define THUMBNAIL "\xff\xe1\0\x0d\xff\xd8\xff\xc0\0\x11\x08\0\x10\0\x10"

static void
test_pixels_are_counted_from_the_header (void)
{
  static const struct
  {
    const char *data;
    gsize size;
    const char *refusal;
  } cases[] = {
    { PNG ("\0\0\x75\x30\0\0\x75\x30"),
      "30000 × 30000 pixels, which is more than the limit of 250" },
    { PNG ("\0\1\0\0\0\1\0\0"), "65536 × 65536" },
    { PNG ("\0\0\x61\xa8\0\0\x27\x11"), "25000 × 10001" },
    { PNG ("\0\0\x61\xa8\0\0\x27\x10"), NULL },
    { PNG ("\0\0\0\1\0\0"), "damaged" },
    { JPEG ("\xff\xc0\0\x11\x08\x2f\xd0\x3f\xc0"), NULL },
    { JPEG (THUMBNAIL "\xff\xc0\0\x11\x08\x4e\x20\x75\x30"), "30000 × 20000" },
    { JPEG ("\xff\xc4\0\2xx\xff\xff\xc2\0\x11\x08\x75\x30\x75\x30"), "30000 × 30000" },
    { JPEG (THUMBNAIL), "damaged" },
  };
  g_autoptr (OrderlySession) session = start_game ("division");
  g_autofree char *path = scratch_path ("table");
  g_autofree char *command = g_strdup_printf ("picture '%s'", path);

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_assert_true (g_file_set_contents (path, cases[i].data, (gssize)cases[i].size, NULL));
      if (cases[i].refusal != NULL)
        refuse (session, command, ORDERLY_ERROR_INPUT, cases[i].refusal);
      else
        play (session, command, NULL);
    }
}

/* Root may read a file whatever its mode, but the first page of memory fails for everyone. */
static void
test_unreadable_file_is_not_the_games_trouble (void)
{
  g_autoptr (OrderlySession) session = start_game ("division");

  refuse (session, "picture /proc/self/mem", ORDERLY_ERROR_INPUT, "/proc/self/mem");
  g_assert_cmpint (orderly_session_get_file_status (session, NULL), ==, ORDERLY_FILE_STATUS_OK);
}

int
main (int argc, char **argv)
{
  init_tests (&argc, &argv);
  g_test_add_func ("/picture/lives-in-the-game", test_lives_in_the_game);
  g_test_add_func ("/picture/refusals", test_refusals);
  g_test_add_func ("/picture/unreadable", test_unreadable_file_is_not_the_games_trouble);
  g_test_add_func ("/picture/pixels", test_pixels_are_counted_from_the_header);
  return g_test_run ();
}
