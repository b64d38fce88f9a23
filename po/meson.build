# `ninja -C build orderly-pot` writes the template, po/orderly.pot.
i18n.gettext('orderly', preset: 'glib', args: ['--add-comments=Translators'])
