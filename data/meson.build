schema_resources = gnome.compile_resources(
  'orderly-schema-resources',
  'schemas.gresource.xml',
  c_name: 'orderly_schema',
)

template_resources = gnome.compile_resources(
  'orderly-template-resources',
  'templates.gresource.xml',
  c_name: 'orderly_template',
)
