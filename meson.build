project(
  'orderly', 'c',
  version: '2.0.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=gnu11', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wcast-align',
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wold-style-definition',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Tables leave trailing members zero, and callbacks have their signatures chosen for them.
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  '-DG_LOG_DOMAIN="Orderly"',
  '-DGETTEXT_PACKAGE="orderly"',
  '-DORDERLY_VERSION="@0@"'.format(meson.project_version()),
  '-DORDERLY_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  language: 'c',
)

math_dep = cc.find_library('m', required: false)
glib_dep = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio_dep = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
sqlite_dep = dependency('sqlite3', version: '>= 3.37', include_type: 'system')
xxhash_dep = dependency('libxxhash', version: '>= 0.8', include_type: 'system')
xml_dep = dependency('libxml-2.0', include_type: 'system')
archive_dep = dependency('libarchive', include_type: 'system')
icu_dep = [
  dependency('icu-uc', include_type: 'system'),
  dependency('icu-i18n', include_type: 'system'),
]
json_dep = dependency('json-glib-1.0', include_type: 'system')
pango_dep = dependency('pangocairo', version: '>= 1.50', include_type: 'system')
pixbuf_dep = dependency('gdk-pixbuf-2.0', include_type: 'system')
png_dep = dependency('libpng', include_type: 'system')
http_dep = dependency('libmicrohttpd', version: '>= 0.9.75', include_type: 'system')
qr_dep = dependency('libqrencode', include_type: 'system')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('data')
subdir('ui')
subdir('src')
subdir('po')
subdir('data/desktop')

# What ./run builds before it starts a program.
alias_target('cli', orderly_cli, catalogues)
alias_target('programs', orderly, orderly_cli, catalogues)

if get_option('tests')
  subdir('tests')
endif
