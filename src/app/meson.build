app_includes = include_directories('.', 'seats', 'session')

app_lib = static_library(
  'orderly-app',
  'orderly-app-sources.c',
  'orderly-counts.c',
  'orderly-export.c',
  'orderly-files.c',
  'orderly-guess.c',
  'orderly-image.c',
  'orderly-import.c',
  'orderly-import-account.c',
  'orderly-input.c',
  'orderly-locale.c',
  'orderly-next-game.c',
  'orderly-output.c',
  'orderly-printout.c',
  'orderly-registry.c',
  'orderly-templates.c',
  'seats/orderly-random.c',
  'seats/orderly-seat-requests.c',
  'seats/orderly-seats.c',
  'session/orderly-backup-worker.c',
  'session/orderly-history.c',
  'session/orderly-outcome.c',
  'session/orderly-replay.c',
  'session/orderly-session-copy.c',
  'session/orderly-session-file.c',
  'session/orderly-session.c',
  template_resources,
  dependencies: [core_dep, gio_dep, draw_dep, formats_dep, pixbuf_dep, png_dep, store_dep, rules_deps],
  include_directories: app_includes,
)

app_dep = declare_dependency(
  link_with: app_lib,
  include_directories: app_includes,
  dependencies: [core_dep, gio_dep, status_dep],
)
