#include "orderly-imprints.h"

struct OrderlyImprints
{
  GHashTable *set; /* of OrderlyImprint */
};

static guint
hash_imprint (const OrderlyImprint *imprint)
{
  return g_str_hash (imprint->kind) + 31 * g_str_hash (imprint->reader)
         + 961 * g_str_hash (imprint->group);
}

static gboolean
is_same_paper (const OrderlyImprint *a, const OrderlyImprint *b)
{
  return g_str_equal (a->kind, b->kind) && g_str_equal (a->reader, b->reader)
         && g_str_equal (a->group, b->group);
}

static void
free_imprint (OrderlyImprint *imprint)
{
  g_free (imprint->kind);
  g_free (imprint->reader);
  g_free (imprint->group);
  g_free (imprint->digest);
  g_free (imprint);
}

OrderlyImprints *
orderly_imprints_new (void)
{
  OrderlyImprints *imprints = g_new (OrderlyImprints, 1);

  imprints->set = g_hash_table_new_full ((GHashFunc)hash_imprint, (GEqualFunc)is_same_paper,
                                         (GDestroyNotify)free_imprint, NULL);
  return imprints;
}

void
orderly_imprints_free (OrderlyImprints *imprints)
{
  g_hash_table_unref (imprints->set);
  g_free (imprints);
}

void
orderly_imprints_set (OrderlyImprints *imprints, const char *kind, const char *reader,
                      const char *group, const char *digest)
{
  OrderlyImprint *imprint = g_new (OrderlyImprint, 1);

  *imprint =
      (OrderlyImprint){ g_strdup (kind), g_strdup (reader), g_strdup (group), g_strdup (digest) };
  g_hash_table_add (imprints->set, imprint);
  /* cppcheck-suppress memleak ; the set owns the imprint */
}

/* NULL if that paper has never been printed. */
const char *
orderly_imprints_get (const OrderlyImprints *imprints, const char *kind, const char *reader,
                      const char *group)
{
  const OrderlyImprint wanted = { (char *)kind, (char *)reader, (char *)group };
  const OrderlyImprint *imprint = g_hash_table_lookup (imprints->set, &wanted);

  return imprint != NULL ? imprint->digest : NULL;
}

/* The OrderlyImprints are borrowed, and in no order. */
GList *
orderly_imprints_list (const OrderlyImprints *imprints)
{
  return g_hash_table_get_keys (imprints->set);
}
