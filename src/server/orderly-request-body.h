/* Reading the JSON that a page sends. */

#pragma once

#include "orderly-seat-requests.h"

#include <json-glib/json-glib.h>

#define ORDERLY_LONGEST_REQUEST_ID 128
#define ORDERLY_MOST_COMMANDS 200

/* Unref the result. It owns the texts that the others give. */
JsonObject *orderly_request_body_parse (const GString *bytes, GError **error);

/* Each gives NULL or FALSE for a member that is missing, or of another type. Free the list with
 * g_free(). */
const char *orderly_request_body_get_text (JsonObject *body, const char *name);
gboolean orderly_request_body_get_flag (JsonObject *body, const char *name);
const char **orderly_request_body_list_texts (JsonObject *body, const char *name);

/* An array of OrderlySeatCommand, to unref, and the request's @id. */
GArray *orderly_request_body_read_commands (JsonObject *body, const char **id, GError **error);
