wbts_draw_lib = static_library(
  'orderly-wbts-draw',
  'orderly-wbts-map.c',
  dependencies: [draw_dep, wbts_rules_dep],
)

wbts_draw_dep = declare_dependency(
  link_with: wbts_draw_lib,
  include_directories: '.',
  dependencies: [draw_dep, wbts_rules_dep],
)
diagram_deps += wbts_draw_dep
