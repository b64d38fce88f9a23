# Each layer is a library that sees the headers of just those it may use.
systems = ['mission-command', 'book-of-war', 'cwb-lim', 'wbts']

# Each rule system's folders add themselves to these.
rules_deps = []
diagram_deps = []
view_deps = []

subdir('core')
subdir('store')
subdir('formats')
subdir('draw')
foreach system : systems
  subdir('systems' / system / 'rules')
  if fs.is_dir('systems' / system / 'draw')
    subdir('systems' / system / 'draw')
  endif
endforeach
subdir('app')
subdir('server')
subdir('cli')
subdir('gui')
foreach system : systems
  subdir('systems' / system / 'gui')
endforeach

registry_lib = static_library(
  'orderly-gui-registry',
  'gui/registry.c',
  include_directories: gui_includes,
  dependencies: [adwaita_dep, app_dep, view_deps],
)

gui_dep = declare_dependency(
  link_with: [frame_lib, registry_lib],
  include_directories: gui_includes,
  dependencies: [adwaita_dep, app_dep],
)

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
