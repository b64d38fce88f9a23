#include "orderly-directory.h"

/* Most words are in one row, which then needs no array. */
typedef struct
{
  const OrderlyEntry *scope;
  const char *word;
  guint first;
  GArray *all; /* or NULL */
} Listing;

struct OrderlyDirectory
{
  GHashTable *listings; /* a set */
  GStringChunk *words;
};

static guint
hash_listing (const void *data)
{
  const Listing *listing = data;

  return g_str_hash (listing->word) ^ g_direct_hash (listing->scope);
}

static gboolean
is_same_listing (const void *a, const void *b)
{
  const Listing *first = a;
  const Listing *second = b;

  return first->scope == second->scope && g_str_equal (first->word, second->word);
}

static void
free_listing (Listing *listing)
{
  g_clear_pointer (&listing->all, g_array_unref);
  g_free (listing);
}

OrderlyDirectory *
orderly_directory_new (void)
{
  OrderlyDirectory *directory = g_new (OrderlyDirectory, 1);

  directory->listings =
      g_hash_table_new_full (hash_listing, is_same_listing, (GDestroyNotify)free_listing, NULL);
  directory->words = g_string_chunk_new (4096);
  return directory;
}

void
orderly_directory_free (OrderlyDirectory *directory)
{
  g_hash_table_unref (directory->listings);
  g_string_chunk_free (directory->words);
  g_free (directory);
}

/* @scope may be NULL, which is a scope like any other. */
void
orderly_directory_add (OrderlyDirectory *directory, const OrderlyEntry *scope, const char *word,
                       guint row)
{
  Listing *listing = g_hash_table_lookup (directory->listings, &(Listing){ scope, word });

  if (listing == NULL)
    {
      Listing first = { scope, g_string_chunk_insert (directory->words, word), row };

      g_hash_table_add (directory->listings, g_memdup2 (&first, sizeof first));
      return;
    }
  if (listing->all == NULL)
    {
      listing->all = g_array_new (FALSE, FALSE, sizeof (guint));
      g_array_append_val (listing->all, listing->first);
    }
  g_array_append_val (listing->all, row);
}

OrderlyRows
orderly_directory_find (const OrderlyDirectory *directory, const OrderlyEntry *scope,
                        const char *word)
{
  const Listing *listing = g_hash_table_lookup (directory->listings, &(Listing){ scope, word });

  if (listing == NULL)
    return (OrderlyRows){ 0 };
  if (listing->all == NULL)
    return (OrderlyRows){ &listing->first, 1 };
  return (OrderlyRows){ &g_array_index (listing->all, guint, 0), listing->all->len };
}
