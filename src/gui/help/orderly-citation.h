/* The rule that a refusal cites, as a link to the manual's short account of it. */

#pragma once

#include "orderly-types.h"

#include <adwaita.h>

/* @label must be in a box or a grid, which will own the popover. */
void orderly_citation_follow_links (GtkLabel *label, const OrderlyRules *rules);
/* Shows the message of @error, with a link if it cites a paragraph. */
void orderly_citation_show_error (GtkLabel *label, const OrderlyRules *rules, const GError *error);
