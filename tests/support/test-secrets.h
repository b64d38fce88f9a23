/* Two games that differ only beyond a reader's knowledge give that reader the same output. */

#pragma once

#include "test-knowledge.h"
#include "test-properties.h"

/* More output for a reader, which the caller frees. */
typedef char *(*TestLeak) (const TestReader *reader, const OrderlyGame *game);

/* Plays two games on from the table's for each reader. It gives what first told them apart, for
 * the caller to free, or NULL. @leak may be NULL. */
char *test_find_leak (Table *table, TestLeak leak);
void test_assert_secrets_kept (Table *table);

/* A property: it plays a random game, and then does the above. */
void check_secrets_are_kept (Table *table);
/* The same, of every byte that a seat is sent. */
void check_seats_keep_secrets (Table *table);
