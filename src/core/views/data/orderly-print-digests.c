#include "orderly-print-digests.h"

struct OrderlyPrintDigests
{
  GHashTable *set; /* of OrderlyPrintDigest */
};

static guint
hash_printed (const OrderlyPrintDigest *printed)
{
  return g_str_hash (printed->kind) + 31 * g_str_hash (printed->reader)
         + 961 * g_str_hash (printed->group);
}

static gboolean
is_same_paper (const OrderlyPrintDigest *a, const OrderlyPrintDigest *b)
{
  return g_str_equal (a->kind, b->kind) && g_str_equal (a->reader, b->reader)
         && g_str_equal (a->group, b->group);
}

static void
free_printed (OrderlyPrintDigest *printed)
{
  g_free (printed->kind);
  g_free (printed->reader);
  g_free (printed->group);
  g_free (printed->digest);
  g_free (printed);
}

OrderlyPrintDigests *
orderly_print_digests_new (void)
{
  OrderlyPrintDigests *digests = g_new (OrderlyPrintDigests, 1);

  digests->set = g_hash_table_new_full ((GHashFunc)hash_printed, (GEqualFunc)is_same_paper,
                                        (GDestroyNotify)free_printed, NULL);
  return digests;
}

void
orderly_print_digests_free (OrderlyPrintDigests *digests)
{
  g_hash_table_unref (digests->set);
  g_free (digests);
}

void
orderly_print_digests_set (OrderlyPrintDigests *digests, const char *kind, const char *reader,
                           const char *group, const char *digest)
{
  OrderlyPrintDigest *printed = g_new (OrderlyPrintDigest, 1);

  *printed = (OrderlyPrintDigest){ g_strdup (kind), g_strdup (reader), g_strdup (group),
                                   g_strdup (digest) };
  g_hash_table_add (digests->set, printed);
  /* cppcheck-suppress memleak ; the set owns the digest */
}

const char *
orderly_print_digests_get (const OrderlyPrintDigests *digests, const char *kind, const char *reader,
                           const char *group)
{
  const OrderlyPrintDigest wanted = { (char *)kind, (char *)reader, (char *)group };
  const OrderlyPrintDigest *printed = g_hash_table_lookup (digests->set, &wanted);

  return printed != NULL ? printed->digest : NULL;
}

GList *
orderly_print_digests_list (const OrderlyPrintDigests *digests)
{
  return g_hash_table_get_keys (digests->set);
}
