cwb_rules_includes = include_directories('.', 'reports')

cwb_rules_lib = static_library(
  'orderly-cwb-rules',
  'orderly-cwb-acceptance.c',
  'orderly-cwb-activation.c',
  'orderly-cwb-artillery.c',
  'orderly-cwb-chain.c',
  'orderly-cwb-check.c',
  'orderly-cwb-cup.c',
  'orderly-cwb-events.c',
  'orderly-cwb-import-hooks.c',
  'orderly-cwb-march.c',
  'orderly-cwb-news.c',
  'orderly-cwb-order.c',
  'orderly-cwb-rules.c',
  'orderly-cwb-state.c',
  'orderly-cwb-table.c',
  'orderly-cwb-turn.c',
  'orderly-cwb-writing.c',
  'reports/orderly-cwb-offers.c',
  'reports/orderly-cwb-print-hooks.c',
  'reports/orderly-cwb-sheet.c',
  'reports/orderly-cwb-status.c',
  'reports/orderly-cwb-survey.c',
  'reports/orderly-cwb-words.c',
  include_directories: cwb_rules_includes,
  dependencies: core_dep,
)

cwb_rules_dep = declare_dependency(
  link_with: cwb_rules_lib,
  include_directories: cwb_rules_includes,
  dependencies: core_dep,
)
rules_deps += cwb_rules_dep
