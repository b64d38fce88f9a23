app_lib = static_library(
  'orderly-app',
  'orderly-app-sources.c',
  'orderly-counts.c',
  'orderly-export.c',
  'orderly-files.c',
  'orderly-import.c',
  'orderly-input.c',
  'orderly-keeper.c',
  'orderly-locale.c',
  'orderly-own-papers.c',
  'orderly-plain.c',
  'orderly-printout.c',
  'orderly-registry.c',
  'orderly-session-file.c',
  'orderly-session-loan.c',
  'orderly-session-past.c',
  'orderly-session-trouble.c',
  'orderly-session.c',
  'orderly-templates.c',
  template_resources,
  dependencies: [core_dep, gio_dep, draw_dep, formats_dep, store_dep, rules_deps, diagram_deps],
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: '.',
  dependencies: [core_dep, gio_dep],
)
