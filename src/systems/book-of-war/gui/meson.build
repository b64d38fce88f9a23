bow_gui_lib = static_library(
  'orderly-bow-gui',
  'orderly-bow-armies-view.c',
  'orderly-bow-attempt-box.c',
  'orderly-bow-attempt-lines.c',
  'orderly-bow-circumstances.c',
  'orderly-bow-lines.c',
  'orderly-bow-play-pane.c',
  'orderly-bow-takers.c',
  'orderly-bow-views.c',
  include_directories: gui_includes,
  dependencies: [adwaita_dep, app_dep, draw_dep, bow_rules_dep],
)

bow_gui_dep = declare_dependency(
  link_with: bow_gui_lib,
  include_directories: '.',
  dependencies: bow_rules_dep,
)
view_deps += bow_gui_dep
