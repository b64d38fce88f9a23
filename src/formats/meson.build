formats_lib = static_library(
  'orderly-formats',
  'orderly-csv-writer.c',
  'orderly-json.c',
  'orderly-scenario-reader.c',
  'orderly-scenario-writer.c',
  'orderly-xml.c',
  schema_resources,
  dependencies: [core_dep, gio_dep, json_dep, xml_dep],
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: '.',
  dependencies: core_dep,
)
