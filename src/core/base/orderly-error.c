#include "orderly-error.h"

#include <glib/gi18n.h>

typedef struct
{
  int paragraph;
  char *field;
  char *reason;
} OrderlyErrorPrivate;

static void
orderly_error_private_init (OrderlyErrorPrivate *details)
{
  *details = (OrderlyErrorPrivate){ 0 };
}

static void
orderly_error_private_copy (const OrderlyErrorPrivate *from, OrderlyErrorPrivate *to)
{
  *to = (OrderlyErrorPrivate){ from->paragraph, g_strdup (from->field), g_strdup (from->reason) };
}

static void
orderly_error_private_clear (OrderlyErrorPrivate *details)
{
  g_free (details->field);
  g_free (details->reason);
}

G_DEFINE_EXTENDED_ERROR (OrderlyError, orderly_error)

static OrderlyErrorPrivate *
get_details (const GError *error)
{
  return error != NULL && error->domain == ORDERLY_ERROR ? orderly_error_get_private (error) : NULL;
}

void
orderly_error_set_refusal (GError **error, int paragraph, const char *message)
{
  g_set_error_literal (error, ORDERLY_ERROR, ORDERLY_ERROR_REFUSED, message);
  if (error != NULL)
    orderly_error_get_private (*error)->paragraph = paragraph;
}

gboolean
orderly_error_blame (GError **error, const char *field)
{
  OrderlyErrorPrivate *details = error != NULL ? get_details (*error) : NULL;

  if (details != NULL && details->field == NULL)
    {
      details->field = g_strdup (field);
      details->reason = g_strdup ((*error)->message);
    }
  return FALSE;
}

gboolean
orderly_error_blame_by_name (GError **error, const char *field)
{
  orderly_error_blame (error, field);
  g_prefix_error (error, _ ("%s: "), field);
  return FALSE;
}

int
orderly_error_get_paragraph (const GError *error)
{
  const OrderlyErrorPrivate *details = get_details (error);

  return details != NULL ? details->paragraph : 0;
}

const char *
orderly_error_get_reason (const GError *error, const char *field)
{
  const OrderlyErrorPrivate *details = get_details (error);

  return details != NULL && g_strcmp0 (details->field, field) == 0 ? details->reason : NULL;
}

const char *
orderly_error_get_field (const GError *error)
{
  const OrderlyErrorPrivate *details = get_details (error);

  return details != NULL ? details->field : NULL;
}
