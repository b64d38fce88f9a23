cli_lib = static_library(
  'orderly-cli',
  'orderly-cli-import.c',
  'orderly-cli-play.c',
  'orderly-cli-seats.c',
  'orderly-cli-sheets.c',
  'orderly-cli.c',
  'orderly-print.c',
  'orderly-progress.c',
  dependencies: [app_dep, draw_dep, server_dep],
)
