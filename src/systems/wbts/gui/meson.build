wbts_gui_lib = static_library(
  'orderly-wbts-gui',
  'orderly-wbts-actions.c',
  'orderly-wbts-hq-view.c',
  'orderly-wbts-map-view.c',
  'orderly-wbts-menus.c',
  'orderly-wbts-pane.c',
  'orderly-wbts-phase-rows.c',
  'orderly-wbts-rows.c',
  'orderly-wbts-views.c',
  include_directories: gui_includes,
  dependencies: [adwaita_dep, app_dep, wbts_draw_dep],
)

wbts_gui_dep = declare_dependency(
  link_with: wbts_gui_lib,
  include_directories: '.',
  dependencies: wbts_draw_dep,
)
view_deps += wbts_gui_dep
