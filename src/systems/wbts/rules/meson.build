wbts_rules_lib = static_library(
  'orderly-wbts-rules',
  'orderly-wbts-battle.c',
  'orderly-wbts-board.c',
  'orderly-wbts-call.c',
  'orderly-wbts-chance.c',
  'orderly-wbts-events.c',
  'orderly-wbts-hex.c',
  'orderly-wbts-hq.c',
  'orderly-wbts-import-hooks.c',
  'orderly-wbts-initiative.c',
  'orderly-wbts-leader.c',
  'orderly-wbts-movement.c',
  'orderly-wbts-print-hooks.c',
  'orderly-wbts-rules.c',
  'orderly-wbts-sheet.c',
  'orderly-wbts-span.c',
  'orderly-wbts-state.c',
  'orderly-wbts-status.c',
  'orderly-wbts-summary.c',
  'orderly-wbts-survey.c',
  'orderly-wbts-turn.c',
  'orderly-wbts-upkeep.c',
  dependencies: core_dep,
)

wbts_rules_dep = declare_dependency(
  link_with: wbts_rules_lib,
  include_directories: '.',
  dependencies: core_dep,
)
rules_deps += wbts_rules_dep
