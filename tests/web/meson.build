node = find_program('node')

test(
  'pages',
  node,
  args: files('test-pages.js'),
  suite: 'web',
  env: test_env,
  depends: [orderly_cli, catalogues],
  protocol: 'tap',
  priority: 1,
  timeout: 900,
)

test(
  'club-game',
  with_display,
  args: [node.full_path(), files('test-club-game.js')],
  suite: 'web',
  env: test_env,
  depends: [orderly, orderly_cli],
  protocol: 'tap',
  priority: 1,
  timeout: 900,
)

test(
  'book-of-war-phones',
  node,
  args: files('test-book-of-war.js'),
  suite: 'web',
  env: test_env,
  depends: orderly_cli,
  protocol: 'tap',
  priority: 1,
  timeout: 900,
)
