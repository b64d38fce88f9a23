#include "orderly-own-papers.h"

#include "orderly-mc-papers.h"

static const OrderlyOwnPapers *const systems[] = {
  &orderly_mc_papers,
};

/* Never NULL. */
const OrderlyOwnPapers *
orderly_own_papers_find (const OrderlyRules *rules)
{
  static const OrderlyOwnPapers none = { 0 };

  for (gsize i = 0; i < G_N_ELEMENTS (systems); i++)
    if (systems[i]->rules == rules)
      return systems[i];
  return &none;
}
