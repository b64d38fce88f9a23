core_lib = static_library(
  'orderly-core',
  'orderly-attribute.c',
  'orderly-call.c',
  'orderly-choice.c',
  'orderly-command.c',
  'orderly-completion.c',
  'orderly-distance.c',
  'orderly-edit.c',
  'orderly-error.c',
  'orderly-event.c',
  'orderly-forces.c',
  'orderly-game.c',
  'orderly-names.c',
  'orderly-reference.c',
  'orderly-scenario.c',
  'orderly-sheet.c',
  'orderly-step.c',
  'orderly-survey.c',
  'orderly-table.c',
  'orderly-text.c',
  dependencies: [glib_dep, math_dep],
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: [glib_dep, math_dep],
)
