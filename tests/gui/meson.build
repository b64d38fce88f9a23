x11_dep = dependency('gtk4-x11', include_type: 'system')

foreach name : ['events', 'views', 'window']
  test(
    name,
    with_display,
    args: executable(
      'test-' + name,
      'driver.c',
      'test-' + name + '.c',
      dependencies: [test_support_dep, gui_dep, mc_draw_dep, x11_dep],
    ),
    suite: 'gui',
    env: test_env,
    protocol: 'tap',
    # A busy machine would make the windows miss their cues.
    is_parallel: false,
    timeout: 400,
  )
endforeach
