mc_gui_lib = static_library(
  'orderly-mc-gui',
  'orderly-mc-batteries.c',
  'orderly-mc-coach.c',
  'orderly-mc-composer.c',
  'orderly-mc-draft.c',
  'orderly-mc-element-cell.c',
  'orderly-mc-element-list.c',
  'orderly-mc-events-menu.c',
  'orderly-mc-group-pane.c',
  'orderly-mc-mailbox.c',
  'orderly-mc-measure.c',
  'orderly-mc-menus.c',
  'orderly-mc-play-actions.c',
  'orderly-mc-questions.c',
  'orderly-mc-references.c',
  'orderly-mc-selection.c',
  'orderly-mc-views.c',
  'pages/orderly-mc-artillery-view.c',
  'pages/orderly-mc-map-view.c',
  'pages/orderly-mc-messages-view.c',
  'pages/orderly-mc-nets-view.c',
  'pages/orderly-mc-net-list.c',
  'pages/orderly-mc-placing.c',
  include_directories: [gui_includes, 'pages'],
  dependencies: [adwaita_dep, app_dep, mc_draw_dep],
)

mc_gui_dep = declare_dependency(
  link_with: mc_gui_lib,
  include_directories: ['.', 'pages'],
  dependencies: mc_draw_dep,
)
view_deps += mc_gui_dep
