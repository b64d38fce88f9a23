application_id = 'org.orderly.Orderly'
data_dir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'applications',
)

i18n.merge_file(
  input: application_id + '.mime.xml.in',
  output: application_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'mime/packages',
)

# AppStream takes screenshots only from the web, so they wait for somebody to say where they are.
if get_option('screenshot_url') == ''
  screenshots = '/<screenshots>/,/<.screenshots>/d'
else
  screenshots = 's|>docs/|>@0@/|'.format(get_option('screenshot_url').strip('/'))
endif

i18n.merge_file(
  input: configure_file(
    input: application_id + '.metainfo.xml.in',
    output: '@PLAINNAME@',
    command: [find_program('sed'), screenshots, '@INPUT@'],
    capture: true,
  ),
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)

icon_dir = data_dir / 'icons/hicolor'
install_data('../icons' / application_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('../icons' / application_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')

install_man('orderly.6', 'orderly-cli.6')

foreach source, path : {
  'completion.bash': 'bash-completion/completions/orderly-cli',
  'completion.fish': 'fish/vendor_completions.d/orderly-cli.fish',
  'completion.zsh': get_option('zsh_completion_dir') / '_orderly-cli',
}
  install_data(source, rename: fs.name(path), install_dir: data_dir / fs.parent(path))
endforeach

# The programs have their own copies built in. These are for people and for XML editors.
install_subdir('../../scenarios', install_dir: data_dir / 'orderly')
install_subdir('../schemas', install_dir: data_dir / 'orderly')
install_subdir('../../docs', install_dir: data_dir / 'doc/orderly', strip_directory: true)

# A system that lacks one of these tools has no such cache to update.
gnome.post_install(
  gtk_update_icon_cache: find_program(
    'gtk4-update-icon-cache',
    'gtk-update-icon-cache',
    required: false,
  ).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
