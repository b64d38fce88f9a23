draw_lib = static_library(
  'orderly-draw',
  'orderly-cards.c',
  'orderly-chits.c',
  'orderly-cutouts.c',
  'orderly-debrief.c',
  'orderly-diagram.c',
  'orderly-dispatch-account.c',
  'orderly-dispatch-chart.c',
  'orderly-document.c',
  'orderly-flow.c',
  'orderly-palette.c',
  'orderly-press.c',
  'orderly-quick-reference.c',
  'orderly-reference-sheets.c',
  'orderly-roster.c',
  'orderly-slips.c',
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
