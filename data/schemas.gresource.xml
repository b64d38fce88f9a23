<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orderly">
    <file>equipment.tsv</file>
    <file>schemas/book-of-war.xsd</file>
    <file>schemas/cwb-lim.xsd</file>
    <file>schemas/mission-command.xsd</file>
    <file>schemas/wbts.xsd</file>
  </gresource>
</gresources>
