# Each layer is a library that sees the headers of just those it may use.
# Each rule system's folders add themselves to these.
rules_deps = []
diagram_deps = []
view_deps = []

subdir('core')
subdir('rules/mission-command')
subdir('rules/book-of-war')
subdir('rules/cwb-lim')
subdir('rules/wbts')
subdir('store')
subdir('formats')
subdir('draw')
subdir('draw/mission-command')
subdir('draw/cwb-lim')
subdir('draw/wbts')
subdir('app')
subdir('cli')
subdir('gui')

orderly_cli = executable(
  'orderly-cli',
  'cli/main.c',
  link_with: cli_lib,
  dependencies: app_dep,
  install: true,
)

orderly = executable(
  'orderly',
  'gui/main.c',
  dependencies: gui_dep,
  install: true,
)
