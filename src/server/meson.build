# It has the app's folders but not the core's, so it can include views and nothing of the game.
server_lib = static_library(
  'orderly-server',
  'orderly-api.c',
  'orderly-assets.c',
  'orderly-feeds.c',
  'orderly-http.c',
  'orderly-invitation.c',
  'orderly-networks.c',
  'orderly-origin.c',
  'orderly-page-forces.c',
  'orderly-page-offers.c',
  'orderly-request-body.c',
  'orderly-seat-page.c',
  'orderly-server.c',
  web_resources,
  include_directories: app_includes,
  link_with: app_lib,
  dependencies: [draw_dep, gio_dep, http_dep, json_dep],
)

server_dep = declare_dependency(
  link_with: server_lib,
  include_directories: '.',
  dependencies: draw_dep,
)
