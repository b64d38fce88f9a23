mc_draw_lib = static_library(
  'orderly-mc-draw',
  'orderly-mc-fire-board.c',
  'orderly-mc-map.c',
  'orderly-mc-net-chart.c',
  'orderly-mc-timeline.c',
  dependencies: [draw_dep, mc_rules_dep],
)

mc_draw_dep = declare_dependency(
  link_with: mc_draw_lib,
  include_directories: '.',
  dependencies: [draw_dep, mc_rules_dep],
)
diagram_deps += mc_draw_dep
