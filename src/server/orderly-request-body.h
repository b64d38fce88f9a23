/* Reading the JSON that a page sends. */

#pragma once

#include "orderly-seat-requests.h"

#define ORDERLY_LONGEST_REQUEST_ID 128
#define ORDERLY_MOST_COMMANDS 200

/* An object. It owns all that it gives out. */
typedef struct OrderlyRequestBody OrderlyRequestBody;

OrderlyRequestBody *orderly_request_body_parse (const GString *bytes, GError **error);
void orderly_request_body_free (OrderlyRequestBody *body);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (OrderlyRequestBody, orderly_request_body_free)

/* Each gives NULL or FALSE for a member that is missing, or of another type. */
const char *orderly_request_body_get_text (const OrderlyRequestBody *body, const char *name);
gboolean orderly_request_body_get_flag (const OrderlyRequestBody *body, const char *name);
const char *const *orderly_request_body_get_texts (OrderlyRequestBody *body, const char *name);

/* Fills in the id and the commands. */
gboolean orderly_request_body_read_commands (OrderlyRequestBody *body, OrderlySeatRequest *request,
                                             GError **error);
