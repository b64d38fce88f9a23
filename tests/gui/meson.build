x11_dep = dependency('gtk4-x11', include_type: 'system')

window_tests = [
  'access',
  'book-of-war',
  'cwb-lim',
  'events',
  'forces',
  'keyboard',
  'learning',
  'play-view',
  'printing',
  'safety',
  'table',
  'views',
  'waiting',
  'wbts',
  'window',
]

driver_lib = static_library(
  'driver',
  'driver.c',
  'screen-reader.c',
  'sight.c',
  'tour.c',
  dependencies: [test_dep, gui_dep, x11_dep],
)

foreach name : window_tests
  test(
    name,
    with_display,
    args: executable(
      'test-' + name,
      'test-' + name + '.c',
      link_with: driver_lib,
      dependencies: [test_dep, gui_dep, view_deps, sqlite_dep, x11_dep],
    ),
    suite: 'gui',
    env: test_env,
    protocol: 'tap',
    # A busy machine would make the windows miss their cues.
    is_parallel: false,
    timeout: 900,
  )
endforeach
