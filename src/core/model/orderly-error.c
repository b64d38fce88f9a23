#include "orderly-error.h"

GQuark
orderly_error_quark (void)
{
  return g_quark_from_static_string ("orderly-error");
}
