/* This is built with just what the papers and the plain status are built with. */

#include "orderly-papers.h"
#include "orderly-plain.h"

#if __has_include("orderly-game.h")                                                                \
                  || __has_include("orderly-forces.h")                                             \
                                   || __has_include("orderly-survey.h")                            \
                                                    || __has_include("orderly-command.h")
/* cppcheck-suppress preprocessorErrorDirective ; it is given every folder */
#error "Code that draws from a view can include the game’s headers"
#endif

static void
test_a_view_is_written_without_a_game (void)
{
  g_autoptr (OrderlyView) view = orderly_view_new_empty ();
  g_autofree char *text = NULL;

  view->title = "The Farm";
  view->clock = "Turn 1";
  text = orderly_plain_write_status (view);
  g_assert_cmpstr (text, ==, "The Farm\nTurn 1\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sealed/a-view-is-written-without-a-game",
                   test_a_view_is_written_without_a_game);
  return g_test_run ();
}
