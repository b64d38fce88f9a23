draw_lib = static_library(
  'orderly-draw',
  'orderly-diagram.c',
  'orderly-document.c',
  'orderly-palette.c',
  'orderly-reference-sheets.c',
  'orderly-status-sheets.c',
  'orderly-strip.c',
  'orderly-symbol.c',
  dependencies: [core_dep, pango_dep],
)

draw_dep = declare_dependency(
  link_with: draw_lib,
  include_directories: '.',
  dependencies: [core_dep, pango_dep],
)
