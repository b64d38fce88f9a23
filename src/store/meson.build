store_lib = static_library(
  'orderly-store',
  'orderly-backups.c',
  'orderly-digest.c',
  'orderly-format.c',
  'orderly-game-file.c',
  'orderly-inspection.c',
  'orderly-journal-read.c',
  'orderly-journal.c',
  'orderly-moments.c',
  'orderly-new-file.c',
  'orderly-printed.c',
  'orderly-rebuild.c',
  'orderly-retraction.c',
  'orderly-rows.c',
  'orderly-seating.c',
  'orderly-sql.c',
  'orderly-store.c',
  'orderly-ticks.c',
  'orderly-verify.c',
  dependencies: [core_dep, gio_dep, sqlite_dep, xxhash_dep],
)

store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: '.',
  dependencies: [core_dep, gio_dep],
)
