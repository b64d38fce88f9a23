poppler_dep = dependency('poppler-glib', include_type: 'system')
with_display = find_program('with-display')

test_env = {
  'G_DEBUG': 'gc-friendly',
  'G_SLICE': 'always-malloc',
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'ORDERLY_CLI': orderly_cli.full_path(),
  'ORDERLY_SOURCE_DIR': meson.project_source_root(),
}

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

# Each is tests/FOLDER/test-NAME.c.
test_programs = {
  'app': ['campaign', 'copies', 'export', 'files', 'news', 'past', 'retract', 'session', 'templates'],
  'cli': ['calls', 'help', 'overwrite', 'play', 'sheets'],
  'core': [
    'commands',
    'dice',
    'distance',
    'editing',
    'labels',
    'names',
    'numbering',
    'picture',
    'tables',
    'verbs',
  ],
  'draw': ['diagrams', 'layout', 'papers', 'status-sheets'],
  'formats': ['scenario-reader', 'schema'],
  'formats/import': [
    'corrections',
    'encodings',
    'files',
    'outlines',
    'programs',
    'random-armies',
    'samples',
    'tables',
  ],
  'fuzz': ['corpus', 'limits'],
  'rules': ['cases'],
  'rules/book-of-war': ['forces', 'players', 'random-games'],
  'rules/cwb-lim': ['forces-in-and-out', 'random-games', 'table'],
  'rules/mission-command': ['placed', 'random-games', 'reports', 'review', 'secrets', 'what-if'],
  'rules/wbts': ['random-games', 'scenario-files'],
  'server': ['limits', 'seats', 'serve'],
  'store': [
    'backups',
    'cost',
    'damage',
    'faults',
    'fixtures',
    'flips',
    'kills',
    'migrations',
    'store',
  ],
}

# Sources that the tests of one folder share.
test_helpers = {
  'formats/import': ['imports.c'],
  'fuzz': ['../server/client.c', 'commands.c', 'games.c', 'requests.c', 'targets.c'],
  'rules/mission-command': ['random-game.c'],
  'server': ['client.c', 'host.c'],
  'store': ['disk.c', 'outside.c', 'script.c'],
}

foreach folder, names : test_programs
  helpers = []
  foreach source : test_helpers.get(folder, [])
    helpers += folder / source
  endforeach

  foreach name : names
    title = folder.replace('/', '-') + '-' + name
    test(
      title,
      executable('test-' + title, folder / 'test-' + name + '.c', helpers, dependencies: test_dep),
      suite: folder.split('/')[0],
      args: '--keep-going',
      env: test_env + (folder == 'store' ? {'TMPDIR': '/var/tmp'} : {}), # on a real disk
      depends: orderly_cli,
      priority: name == 'random-games' ? 1 : 0, # the longest start first
      protocol: 'tap',
      timeout: 1200,
    )
  endforeach
endforeach

test(
  'draw-sealed',
  executable('test-draw-sealed', 'draw/test-sealed.c', dependencies: [draw_dep, status_dep]),
  suite: 'draw',
  protocol: 'tap',
)

subdir('gui')
subdir('web')
subdir('bench')
