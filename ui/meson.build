ui_resources = gnome.compile_resources(
  'orderly-ui-resources',
  'ui.gresource.xml',
  source_dir: ['.', '..'],
  c_name: 'orderly_ui',
)
