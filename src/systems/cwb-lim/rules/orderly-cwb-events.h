#pragma once

#include "orderly-cwb-state.h"
#include "orderly-event.h"

typedef enum
{
  ORDERLY_CWB_EVENT_TURN,
  ORDERLY_CWB_EVENT_PHASE,
  ORDERLY_CWB_EVENT_WRITTEN,
  ORDERLY_CWB_EVENT_INITIATIVE,
  ORDERLY_CWB_EVENT_OPENING,
  ORDERLY_CWB_EVENT_MODIFIED,
  ORDERLY_CWB_EVENT_AMENDED,
  ORDERLY_CWB_EVENT_ARRIVED,
  ORDERLY_CWB_EVENT_ODDS,
  ORDERLY_CWB_EVENT_ACCEPTANCE,
  ORDERLY_CWB_EVENT_DELAY_ODDS,
  ORDERLY_CWB_EVENT_IMPROVED,
  ORDERLY_CWB_EVENT_UNCHANGED,
  ORDERLY_CWB_EVENT_UNROLLED,
  ORDERLY_CWB_EVENT_COMMITTED,
  ORDERLY_CWB_EVENT_COMMITTED_SIMPLE,
  ORDERLY_CWB_EVENT_REPLACED,
  ORDERLY_CWB_EVENT_ENDED,
  ORDERLY_CWB_EVENT_CHIT_PLACED,
  ORDERLY_CWB_EVENT_CHIT_RETURNED,
  ORDERLY_CWB_EVENT_CHIT_SET_ASIDE,
  ORDERLY_CWB_EVENT_DRAWN,
  ORDERLY_CWB_EVENT_CHOOSING,
  ORDERLY_CWB_EVENT_ACTIVATED,
  ORDERLY_CWB_EVENT_DECLINED,
  ORDERLY_CWB_EVENT_JOINED,
  ORDERLY_CWB_EVENT_ATTACHED,
  ORDERLY_CWB_EVENT_DETACHED,
  ORDERLY_CWB_EVENT_REINFORCED,
  ORDERLY_CWB_EVENT_MOVED,
  ORDERLY_CWB_EVENT_STOPPED,
  ORDERLY_CWB_EVENT_HALTED,
  ORDERLY_CWB_EVENT_REJOINED,
  ORDERLY_CWB_EVENT_CAPTURED,
} OrderlyCwbEvent;

extern const OrderlyEventType orderly_cwb_events[];

#define ORDERLY_CWB_LOG(game, code, unit, ...)                                                     \
  ORDERLY_LOG (game, &orderly_cwb_events[ORDERLY_CWB_EVENT_##code], unit, __VA_ARGS__)

/* For the many events that name just one unit. */
#define ORDERLY_CWB_LOG_UNIT(game, code, unit)                                                     \
  ORDERLY_CWB_LOG (game, code, unit, ORDERLY_NAME (unit))

/* For those that begin with an order's number and addressee. */
#define ORDERLY_CWB_LOG_ORDER(game, code, order, ...)                                              \
  ORDERLY_CWB_LOG (game, code, (order)->to, ORDERLY_NUMBER ((order)->record.key),                  \
                   ORDERLY_NAME ((order)->to), __VA_ARGS__)
