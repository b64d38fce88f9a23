/* Telling a story in the umpire's commands. Each of these ends the test if it does not hold. */

#pragma once

#include "orderly-error.h"
#include "orderly-session.h"
#include "test-files.h"

#include <json-glib/json-glib.h>

OrderlySession *start_game (const char *scenario);
OrderlySession *start_shipped_game (const char *scenario);
OrderlySession *start_game_from_xml (const char *xml);
OrderlySession *open_game (const char *path);

void play (OrderlySession *session, ...) G_GNUC_NULL_TERMINATED;
void refuse (OrderlySession *session, const char *command, OrderlyError code, const char *reason);
void expect (OrderlySession *session, const char *path, const char *json);

JsonNode *read_status (OrderlySession *session);
char *look_up (JsonNode *root, const char *path);
char *normalize_json (const char *json);
char *dump_game (const OrderlyGame *game);
char *dump_session (OrderlySession *session);
