<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orderly">
    <file>templates/book-of-war/generic.xml</file>
    <file>templates/cwb-lim/generic.xml</file>
    <file>templates/mission-command/american.xml</file>
    <file>templates/mission-command/british.xml</file>
    <file>templates/mission-command/german.xml</file>
    <file>templates/mission-command/soviet.xml</file>
    <file>templates/wbts/generic.xml</file>
  </gresource>
</gresources>
