<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orderly/Orderly">
    <file>bow-armies-view.ui</file>
    <file>bow-attempt-box.ui</file>
    <file>bow-circumstances.ui</file>
    <file>bow-play-pane.ui</file>
    <file>command-bar.ui</file>
    <file>curtain.ui</file>
    <file>forces-tree.ui</file>
    <file>forces-view.ui</file>
    <file>form.ui</file>
    <file>game-view.ui</file>
    <file>import-dialog.ui</file>
    <file>inspector.ui</file>
    <file>log-view.ui</file>
    <file>look-back-bar.ui</file>
    <file>mc-artillery-view.ui</file>
    <file>mc-composer.ui</file>
    <file>mc-group-pane.ui</file>
    <file>mc-map-view.ui</file>
    <file>mc-messages-view.ui</file>
    <file>mc-nets-view.ui</file>
    <file>mc-references.ui</file>
    <file>notice-list.ui</file>
    <file>picker.ui</file>
    <file>players-display.ui</file>
    <file>print-dialog.ui</file>
    <file>safety-bar.ui</file>
    <file>start-page.ui</file>
    <file>template-shelf.ui</file>
    <file>wbts-hq-view.ui</file>
    <file>wbts-map-view.ui</file>
    <file>wbts-pane.ui</file>
    <file>style.css</file>
    <file alias="gtk/help-overlay.ui">shortcuts.ui</file>
    <file alias="icons/scalable/apps/org.orderly.Orderly.svg">data/icons/org.orderly.Orderly.svg</file>
    <file>scenarios/airborne.xml</file>
    <file>scenarios/barrow-ford.xml</file>
    <file>scenarios/bluegrass.xml</file>
    <file>scenarios/brigade.xml</file>
    <file>scenarios/club.xml</file>
    <file>scenarios/tutorial.xml</file>
  </gresource>
</gresources>
