mc_gui_lib = static_library(
  'orderly-mc-gui',
  'orderly-mc-artillery-view.c',
  'orderly-mc-coach.c',
  'orderly-mc-composer.c',
  'orderly-mc-draft.c',
  'orderly-mc-element-cell.c',
  'orderly-mc-element-list.c',
  'orderly-mc-events-menu.c',
  'orderly-mc-group-pane.c',
  'orderly-mc-mailbox.c',
  'orderly-mc-map-view.c',
  'orderly-mc-measure.c',
  'orderly-mc-menus.c',
  'orderly-mc-messages-view.c',
  'orderly-mc-net-list.c',
  'orderly-mc-nets-view.c',
  'orderly-mc-placing.c',
  'orderly-mc-play-actions.c',
  'orderly-mc-questions.c',
  'orderly-mc-references.c',
  'orderly-mc-selection.c',
  'orderly-mc-views.c',
  include_directories: gui_includes,
  dependencies: [adwaita_dep, app_dep, mc_draw_dep],
)

mc_gui_dep = declare_dependency(
  link_with: mc_gui_lib,
  include_directories: '.',
  dependencies: mc_draw_dep,
)
view_deps += mc_gui_dep
