/* Each rule system has a short game in tests/fixtures/RULES.txt, a command a line. A comment on the
 * first line names its scenario. */

#pragma once

#include "orderly-rules.h"
#include "test-game.h"

typedef struct
{
  char *scenario; /* its path */
  GPtrArray *commands;
} Script;

Script *read_script (const OrderlyRules *rules);
void script_free (Script *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Script, script_free)

OrderlySession *start_script (const Script *script);
char *play_script (const OrderlyRules *rules);

typedef void (*RulesTest) (const OrderlyRules *rules);

void add_test_for_each_rules (const char *name, RulesTest test);
int get_count_from_environment (const char *variable, int usual);
