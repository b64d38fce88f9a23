formats_includes = include_directories(
  'export',
  'import',
  'import/outline',
  'import/programs',
  'import/spreadsheet',
  'import/table',
  'scenario',
)

formats_lib = static_library(
  'orderly-formats',
  'export/orderly-csv-writer.c',
  'export/orderly-json.c',
  'export/orderly-scenario-writer.c',
  'import/orderly-assembly.c',
  'import/orderly-decode.c',
  'import/orderly-details.c',
  'import/orderly-draft.c',
  'import/orderly-equipment.c',
  'import/orderly-foreign.c',
  'import/orderly-game-draft.c',
  'import/orderly-import-builder.c',
  'import/orderly-lexicon.c',
  'import/orderly-pattern.c',
  'import/orderly-source.c',
  'import/orderly-tally.c',
  'import/orderly-wording.c',
  'import/orderly-zip.c',
  'import/outline/orderly-outline-item.c',
  'import/outline/orderly-outline-line.c',
  'import/outline/orderly-outline-reader.c',
  'import/outline/orderly-outline-tree.c',
  'import/programs/orderly-battlescribe-reader.c',
  'import/programs/orderly-battlescribe-text.c',
  'import/programs/orderly-orbat-reader.c',
  'import/spreadsheet/orderly-csv-reader.c',
  'import/spreadsheet/orderly-grid.c',
  'import/spreadsheet/orderly-ods-reader.c',
  'import/spreadsheet/orderly-workbook.c',
  'import/spreadsheet/orderly-xlsx-reader.c',
  'import/spreadsheet/orderly-xlsx-styles.c',
  'import/table/orderly-columns.c',
  'import/table/orderly-depths.c',
  'import/table/orderly-column-guess.c',
  'import/table/orderly-headers.c',
  'import/table/orderly-levels.c',
  'import/table/orderly-parentage.c',
  'import/table/orderly-table-reader.c',
  'scenario/orderly-scenario-limits.c',
  'scenario/orderly-scenario-reader.c',
  'scenario/orderly-scenario-tidy.c',
  'scenario/orderly-xml-errors.c',
  'scenario/orderly-xml.c',
  schema_resources,
  include_directories: formats_includes,
  dependencies: [core_dep, archive_dep, gio_dep, icu_dep, json_dep, xml_dep],
)

formats_dep = declare_dependency(
  link_with: formats_lib,
  include_directories: formats_includes,
  dependencies: [core_dep, gio_dep],
)

# It sees views, and nothing of the game.
status_lib = static_library('orderly-status', 'status/orderly-plain.c', dependencies: view_dep)

status_dep = declare_dependency(
  link_with: status_lib,
  include_directories: 'status',
  dependencies: view_dep,
)
