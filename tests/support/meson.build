# Tests see every layer below the window.
tested_deps = [
  app_dep,
  archive_dep,
  diagram_deps,
  draw_dep,
  formats_dep,
  json_dep,
  poppler_dep,
  rules_deps,
  server_dep,
  sqlite_dep,
  store_dep,
  xml_dep,
]

test_support_lib = static_library(
  'test-support',
  'test-cli.c',
  'test-files.c',
  'test-forces.c',
  'test-game.c',
  'test-knowledge.c',
  'test-offers.c',
  'test-pdf.c',
  'test-properties.c',
  'test-seat-output.c',
  'test-secrets.c',
  dependencies: tested_deps,
)

test_dep = declare_dependency(
  link_with: test_support_lib,
  include_directories: '.',
  dependencies: tested_deps,
)
