test_support_lib = static_library(
  'test-support',
  'test-cli.c',
  'test-files.c',
  'test-game.c',
  dependencies: [app_dep, json_dep],
)

test_support_dep = declare_dependency(
  link_with: test_support_lib,
  include_directories: '.',
  dependencies: [app_dep, json_dep],
)
