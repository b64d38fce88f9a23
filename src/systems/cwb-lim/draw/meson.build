cwb_draw_lib = static_library(
  'orderly-cwb-draw',
  'orderly-cwb-odds-chart.c',
  'orderly-cwb-track.c',
  dependencies: [draw_dep, cwb_rules_dep],
)

cwb_draw_dep = declare_dependency(
  link_with: cwb_draw_lib,
  include_directories: '.',
  dependencies: [draw_dep, cwb_rules_dep],
)
diagram_deps += cwb_draw_dep
