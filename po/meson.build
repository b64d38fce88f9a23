# Reading the list here makes a change to it configure the build again.
fs.read('LINGUAS')

# `./run translate` writes the template, po/orderly.pot, and merges it into the catalogues.
catalogues = i18n.gettext(
  'orderly',
  preset: 'glib',
  args: ['--add-comments=Translators', '--add-location=file'],
)[0]
