#include "orderly-mc-paperwork.h"

#include "orderly-mc-summary.h"

static char *
describe (const OrderlySurvey *survey, const OrderlyThing *thing)
{
  const OrderlyElement *element = orderly_thing_as_element (thing);

  return element != NULL ? orderly_mc_describe_type (element) : NULL;
}

const OrderlyPaperwork orderly_mc_paperwork = {
  .describe = describe,
};
