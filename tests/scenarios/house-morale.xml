<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="mission-command" title="House morale">
  <morale id="shaken" name="Shaken"/>
  <morale id="pinned" name="Pinned" activates="no"/>
  <side id="blue" name="Blue">
    <unit id="a" name="A Company"><element name="A1"/></unit>
    <unit id="b" name="B Company"><element name="B1"/></unit>
  </side>
</scenario>
