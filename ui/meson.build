ui_resources = gnome.compile_resources(
  'orderly-ui-resources',
  'ui.gresource.xml',
  source_dir: ['.', 'systems', '..'],
  c_name: 'orderly_ui',
)

web_resources = gnome.compile_resources(
  'orderly-web-resources',
  'web.gresource.xml',
  source_dir: ['web', '../data/icons'],
  c_name: 'orderly_web',
)
