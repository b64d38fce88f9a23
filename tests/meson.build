poppler_dep = dependency('poppler-glib', include_type: 'system')
with_display = find_program('with-display')

test_env = environment(
  {
    'G_DEBUG': 'gc-friendly',
    'G_SLICE': 'always-malloc',
    'LC_ALL': 'C.UTF-8',
    'LANGUAGE': '',
    'ORDERLY_CLI': orderly_cli.full_path(),
    'ORDERLY_SOURCE_DIR': meson.project_source_root(),
  },
)

add_test_setup(
  'sanitizers',
  env: {
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + meson.current_source_dir() / 'leaks.supp',
    # A program under test may exit with 1 by design, so a finding must abort instead.
    'ASAN_OPTIONS': 'abort_on_error=1',
    'UBSAN_OPTIONS': 'halt_on_error=1:abort_on_error=1:print_stacktrace=1',
  },
  timeout_multiplier: 4,
)

subdir('support')

random_game_dep = declare_dependency(
  sources: 'rules/mission-command/random-game.c',
  dependencies: mc_rules_dep,
)

# Each is tests/FOLDER/test-NAME.c, with what it needs beyond the helpers.
test_programs = {
  'app': {'files': [], 'session': []},
  'cli': {'calls': [], 'play': []},
  'core': {'commands': mc_rules_dep, 'distance': [], 'names': [], 'picture': [], 'tables': []},
  'draw': {'diagrams': mc_draw_dep, 'status-sheets': [draw_dep, poppler_dep]},
  'formats': {'scenario-reader': [], 'schema': xml_dep},
  'store': {'store': sqlite_dep},
  'rules/mission-command': {'cases': [], 'random-games': random_game_dep, 'what-if': mc_rules_dep},
}

foreach folder, programs : test_programs
  foreach name, dependencies : programs
    test(
      name,
      executable(
        'test-' + name,
        folder / 'test-' + name + '.c',
        dependencies: [test_support_dep, dependencies],
      ),
      suite: folder.split('/')[0],
      args: '--keep-going',
      env: test_env,
      depends: orderly_cli,
      priority: name == 'random-games' ? 1 : 0, # the longest starts first
      protocol: 'tap',
      timeout: 180,
    )
  endforeach
endforeach

subdir('gui')
