wbts_rules_includes = include_directories('.', 'reports')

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
  'orderly-wbts-rules.c',
  'orderly-wbts-span.c',
  'orderly-wbts-state.c',
  'orderly-wbts-turn.c',
  'orderly-wbts-upkeep.c',
  'reports/orderly-wbts-grid.c',
  'reports/orderly-wbts-map-sheet.c',
  'reports/orderly-wbts-offers.c',
  'reports/orderly-wbts-print-hooks.c',
  'reports/orderly-wbts-sheet.c',
  'reports/orderly-wbts-status.c',
  'reports/orderly-wbts-summary.c',
  'reports/orderly-wbts-survey.c',
  'reports/orderly-wbts-table-screen.c',
  include_directories: wbts_rules_includes,
  dependencies: core_dep,
)

wbts_rules_dep = declare_dependency(
  link_with: wbts_rules_lib,
  include_directories: wbts_rules_includes,
  dependencies: core_dep,
)
rules_deps += wbts_rules_dep
