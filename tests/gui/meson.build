x11_dep = dependency('gtk4-x11', include_type: 'system')
xdo_deps = [cc.find_library('xdo', has_headers: 'xdo.h'), dependency('x11')]

window_tests = [
  'access',
  'book-of-war',
  'campaign',
  'contacts',
  'cwb-lim',
  'events',
  'forces',
  'formations',
  'keyboard',
  'learning',
  'phones',
  'play-view',
  'printing',
  'safety',
  'table',
  'tempo',
  'views',
  'waiting',
  'wbts',
  'window',
]

driver_lib = static_library(
  'driver',
  '../server/client.c',
  'driver.c',
  'screen-reader.c',
  'settle.c',
  'sight.c',
  'tour.c',
  dependencies: [test_dep, gui_dep, x11_dep, xdo_deps],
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
    priority: name == 'access' ? 2 : 0, # the longest start first
    timeout: 900,
  )
endforeach
