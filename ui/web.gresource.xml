<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/orderly/Orderly/web">
    <file>alerts.js</file>
    <file>briefing.js</file>
    <file>commands.js</file>
    <file>composer.js</file>
    <file>display.js</file>
    <file>dom.js</file>
    <file>foot.js</file>
    <file>forces.js</file>
    <file>form.js</file>
    <file>groups.js</file>
    <file>host.js</file>
    <file>inbox.js</file>
    <file>index.html</file>
    <file>join.js</file>
    <file>main.js</file>
    <file>memory.js</file>
    <file>offers.js</file>
    <file>outbox.js</file>
    <file>parts.js</file>
    <file>seat.js</file>
    <file>sheet.js</file>
    <file>stream.js</file>
    <file>style.css</file>
    <file>tabs.svg</file>
    <file>withdrawals.js</file>
    <file>words.js</file>
    <file alias="icon.svg">org.orderly.Orderly.svg</file>
  </gresource>
</gresources>
