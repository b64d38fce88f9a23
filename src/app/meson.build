app_includes = include_directories('.', 'seats')

app_lib = static_library(
  'orderly-app',
  'orderly-app-sources.c',
  'orderly-backup-worker.c',
  'orderly-counts.c',
  'orderly-export.c',
  'orderly-files.c',
  'orderly-history.c',
  'orderly-guess.c',
  'orderly-image.c',
  'orderly-import.c',
  'orderly-import-account.c',
  'orderly-input.c',
  'orderly-locale.c',
  'orderly-next-game.c',
  'orderly-outcome.c',
  'orderly-output.c',
  'orderly-printout.c',
  'orderly-registry.c',
  'orderly-replay.c',
  'orderly-session.c',
  'orderly-session-copy.c',
  'orderly-session-file.c',
  'orderly-templates.c',
  'seats/orderly-random.c',
  'seats/orderly-seat-requests.c',
  'seats/orderly-seats.c',
  template_resources,
  dependencies: [core_dep, gio_dep, draw_dep, formats_dep, pixbuf_dep, png_dep, store_dep, rules_deps],
  include_directories: app_includes,
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: app_includes,
  dependencies: [core_dep, gio_dep, status_dep],
)
