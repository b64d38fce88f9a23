bow_rules_includes = include_directories('.', 'reports')

bow_rules_lib = static_library(
  'orderly-bow-rules',
  'orderly-bow-activation.c',
  'orderly-bow-attempt.c',
  'orderly-bow-bag.c',
  'orderly-bow-choices.c',
  'orderly-bow-events.c',
  'orderly-bow-givers.c',
  'orderly-bow-group.c',
  'orderly-bow-import-hooks.c',
  'orderly-bow-markers.c',
  'orderly-bow-odds.c',
  'orderly-bow-options.c',
  'orderly-bow-roll.c',
  'orderly-bow-rules.c',
  'orderly-bow-state.c',
  'reports/orderly-bow-attempt-offers.c',
  'reports/orderly-bow-offers.c',
  'reports/orderly-bow-print-hooks.c',
  'reports/orderly-bow-reference.c',
  'reports/orderly-bow-status.c',
  'reports/orderly-bow-survey.c',
  'reports/orderly-bow-table-screen.c',
  include_directories: bow_rules_includes,
  dependencies: core_dep,
)

bow_rules_dep = declare_dependency(
  link_with: bow_rules_lib,
  include_directories: bow_rules_includes,
  dependencies: core_dep,
)
rules_deps += bow_rules_dep
