markdown_dep = dependency('md4c', include_type: 'system')

# The frame is built without sight of any rule system. Only the registry joins the two.
frame_lib = static_library(
  'orderly-frame',
  'orderly-application.c',
  'orderly-belongings.c',
  'orderly-canvas.c',
  'orderly-chooser.c',
  'orderly-citation.c',
  'orderly-clock-face.c',
  'orderly-command-bar.c',
  'orderly-curtain.c',
  'orderly-desk.c',
  'orderly-edit-actions.c',
  'orderly-editor.c',
  'orderly-enlarger.c',
  'orderly-errand.c',
  'orderly-field-row.c',
  'orderly-forces-drag.c',
  'orderly-forces-tree.c',
  'orderly-forces-view.c',
  'orderly-form.c',
  'orderly-game-view.c',
  'orderly-import-columns.c',
  'orderly-import-dialog.c',
  'orderly-import-job.c',
  'orderly-import-preview.c',
  'orderly-inspector.c',
  'orderly-intake.c',
  'orderly-leaving.c',
  'orderly-log-lines.c',
  'orderly-log-view.c',
  'orderly-look-back-bar.c',
  'orderly-manual-window.c',
  'orderly-manual.c',
  'orderly-node.c',
  'orderly-notice-list.c',
  'orderly-opening.c',
  'orderly-page-preview.c',
  'orderly-page.c',
  'orderly-panel.c',
  'orderly-picker.c',
  'orderly-players-display.c',
  'orderly-preferences-dialog.c',
  'orderly-preferences.c',
  'orderly-print-dialog.c',
  'orderly-print-job.c',
  'orderly-recent.c',
  'orderly-safety-bar.c',
  'orderly-safety-offer.c',
  'orderly-saving.c',
  'orderly-shortcuts.c',
  'orderly-slip-view.c',
  'orderly-start-page.c',
  'orderly-table-picture.c',
  'orderly-template-shelf.c',
  'orderly-thing-label.c',
  'orderly-timekeeper.c',
  'orderly-wait-dialog.c',
  'orderly-wait.c',
  'orderly-widgets.c',
  'orderly-window.c',
  'orderly-wrap-box.c',
  ui_resources,
  dependencies: [adwaita_dep, app_dep, draw_dep, markdown_dep],
)

subdir('mission-command')
subdir('book-of-war')
subdir('cwb-lim')
subdir('wbts')

registry_lib = static_library(
  'orderly-gui-registry',
  'registry.c',
  dependencies: [adwaita_dep, app_dep, view_deps],
)

gui_dep = declare_dependency(
  link_with: [frame_lib, registry_lib],
  include_directories: '.',
  dependencies: [adwaita_dep, app_dep],
)
