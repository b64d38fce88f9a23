#include "orderly-print-context.h"

gboolean
orderly_print_context_wants (const OrderlyPrintContext *context, const char *key,
                             const char *digest)
{
  if (context->printed != NULL
      && g_strcmp0 (orderly_print_digests_get (context->printed, context->kind, context->copy, key),
                    digest)
             == 0)
    return FALSE;
  orderly_print_digests_set (context->digests, context->kind, context->copy, key, digest);
  return TRUE;
}
