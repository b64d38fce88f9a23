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
  'orderly-cwb-print-hooks.c',
  'orderly-cwb-rules.c',
  'orderly-cwb-sheet.c',
  'orderly-cwb-state.c',
  'orderly-cwb-status.c',
  'orderly-cwb-survey.c',
  'orderly-cwb-table.c',
  'orderly-cwb-turn.c',
  'orderly-cwb-words.c',
  'orderly-cwb-writing.c',
  dependencies: core_dep,
)

cwb_rules_dep = declare_dependency(
  link_with: cwb_rules_lib,
  include_directories: '.',
  dependencies: core_dep,
)
rules_deps += cwb_rules_dep
