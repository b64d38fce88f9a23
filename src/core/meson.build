view_includes = include_directories('base', 'views/data')
core_includes = [view_includes, include_directories('commands', 'model', 'views')]

# Views and plain values. Whatever depends on these alone can include nothing of the game.
view_lib = static_library(
  'orderly-view',
  'base/orderly-choice.c',
  'base/orderly-distance.c',
  'base/orderly-error.c',
  'base/orderly-text.c',
  'views/data/orderly-dispatch.c',
  'views/data/orderly-print-digests.c',
  'views/data/orderly-section.c',
  'views/data/orderly-sheet.c',
  'views/data/orderly-summary.c',
  'views/data/orderly-view.c',
  'views/data/orderly-writer.c',
  include_directories: view_includes,
  dependencies: [glib_dep, json_dep, math_dep],
)

view_dep = declare_dependency(
  link_with: view_lib,
  include_directories: view_includes,
  dependencies: [glib_dep, math_dep],
)

core_lib = static_library(
  'orderly-core',
  'commands/orderly-assignment.c',
  'commands/orderly-call.c',
  'commands/orderly-campaign.c',
  'commands/orderly-command.c',
  'commands/orderly-command-text.c',
  'commands/orderly-completion.c',
  'commands/orderly-edit.c',
  'commands/orderly-extract.c',
  'commands/orderly-forces-copy.c',
  'commands/orderly-import-notes.c',
  'commands/orderly-muster.c',
  'commands/orderly-numbering.c',
  'commands/orderly-role.c',
  'commands/orderly-scanner.c',
  'commands/orderly-sides.c',
  'commands/orderly-transfer.c',
  'commands/orderly-verb.c',
  'model/orderly-attribute.c',
  'model/orderly-dice.c',
  'model/orderly-event.c',
  'model/orderly-forces.c',
  'model/orderly-game.c',
  'model/orderly-names.c',
  'model/orderly-path.c',
  'model/orderly-patience.c',
  'model/orderly-picture.c',
  'model/orderly-reference.c',
  'model/orderly-rules.c',
  'model/orderly-scenario.c',
  'model/orderly-step.c',
  'model/orderly-table.c',
  'views/orderly-finding.c',
  'views/orderly-reader.c',
  'views/orderly-survey.c',
  'views/orderly-view-builder.c',
  'views/orderly-view-debrief.c',
  'views/orderly-view-mail.c',
  'views/orderly-view-reference.c',
  'views/orderly-view-sheets.c',
  'views/orderly-view-status.c',
  include_directories: core_includes,
  dependencies: view_dep,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: core_includes,
  dependencies: view_dep,
)
