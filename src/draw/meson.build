draw_includes = include_directories('layout', 'papers')

draw_lib = static_library(
  'orderly-draw',
  'layout/orderly-cutouts.c',
  'layout/orderly-diagram.c',
  'layout/orderly-document.c',
  'layout/orderly-flow.c',
  'layout/orderly-palette.c',
  'layout/orderly-plot.c',
  'layout/orderly-qr.c',
  'layout/orderly-strip.c',
  'layout/orderly-symbol.c',
  'papers/orderly-cards.c',
  'papers/orderly-chits.c',
  'papers/orderly-debrief.c',
  'papers/orderly-dispatch-account.c',
  'papers/orderly-dispatch-chart.c',
  'papers/orderly-join-cards.c',
  'papers/orderly-map-sheet.c',
  'papers/orderly-pack.c',
  'papers/orderly-print-context.c',
  'papers/orderly-quick-reference.c',
  'papers/orderly-reference-sheets.c',
  'papers/orderly-roster.c',
  'papers/orderly-signals-diagram.c',
  'papers/orderly-slips.c',
  'papers/orderly-status-sheets.c',
  include_directories: draw_includes,
  dependencies: [view_dep, pango_dep, qr_dep],
)

draw_dep = declare_dependency(
  link_with: draw_lib,
  include_directories: draw_includes,
  dependencies: [view_dep, pango_dep],
)
