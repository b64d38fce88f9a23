bow_rules_lib = static_library(
  'orderly-bow-rules',
  'orderly-bow-activation.c',
  'orderly-bow-attempt-offers.c',
  'orderly-bow-attempt.c',
  'orderly-bow-bag.c',
  'orderly-bow-choices.c',
  'orderly-bow-events.c',
  'orderly-bow-givers.c',
  'orderly-bow-group.c',
  'orderly-bow-import-hooks.c',
  'orderly-bow-markers.c',
  'orderly-bow-odds.c',
  'orderly-bow-offers.c',
  'orderly-bow-options.c',
  'orderly-bow-print-hooks.c',
  'orderly-bow-reference.c',
  'orderly-bow-roll.c',
  'orderly-bow-rules.c',
  'orderly-bow-state.c',
  'orderly-bow-status.c',
  'orderly-bow-survey.c',
  'orderly-bow-table-screen.c',
  dependencies: core_dep,
)

bow_rules_dep = declare_dependency(
  link_with: bow_rules_lib,
  include_directories: '.',
  dependencies: core_dep,
)
rules_deps += bow_rules_dep
