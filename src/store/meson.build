store_lib = static_library(
  'orderly-store',
  'orderly-backups.c',
  'orderly-format.c',
  'orderly-journal.c',
  'orderly-moments.c',
  'orderly-new-file.c',
  'orderly-printed.c',
  'orderly-rows.c',
  'orderly-sql.c',
  'orderly-store-check.c',
  'orderly-store-file.c',
  'orderly-store-memory.c',
  'orderly-store.c',
  'orderly-verify.c',
  dependencies: [core_dep, sqlite_dep],
)

store_dep = declare_dependency(
  link_with: store_lib,
  include_directories: '.',
  dependencies: core_dep,
)
