bench_deps = [app_dep, draw_dep, http_dep, sqlite_dep]

# Two programs, so that the bare window does not pay for loading Orderly's libraries.
bench_windows = [
  executable('bare-window', 'bare-window.c', 'probe.c', 'timing.c', dependencies: [adwaita_dep, x11_dep]),
  executable('real-window', 'real-window.c', 'probe.c', 'timing.c', dependencies: [gui_dep, x11_dep]),
]

executable(
  'orderly-bench',
  '../server/client.c',
  'armies.c',
  'games.c',
  'main.c',
  'pages.c',
  'phones.c',
  'scenarios.c',
  'server.c',
  'timing.c',
  'windows.c',
  c_args: '-DBENCH_FOLDER="@0@"'.format(meson.current_build_dir()),
  dependencies: bench_deps,
  link_depends: bench_windows,
)
