cwb_gui_lib = static_library(
  'orderly-cwb-gui',
  'orderly-cwb-forms.c',
  'orderly-cwb-orders-view.c',
  'orderly-cwb-pane.c',
  'orderly-cwb-phases.c',
  'orderly-cwb-rows.c',
  'orderly-cwb-table-view.c',
  'orderly-cwb-views.c',
  include_directories: gui_includes,
  dependencies: [adwaita_dep, app_dep, cwb_draw_dep],
)

cwb_gui_dep = declare_dependency(
  link_with: cwb_gui_lib,
  include_directories: '.',
  dependencies: cwb_draw_dep,
)
view_deps += cwb_gui_dep
