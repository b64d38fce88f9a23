<?xml version="1.0" encoding="UTF-8"?>
<!-- Two enemies, an ally of one of them, and raiders who have no general and no friends. -->
<scenario version="1" rules="book-of-war" title="Four hosts" seed="7">
  <side id="crown" name="Crown">
    <unit id="champion" name="Champion" will="5" traits="hero"/>
    <unit id="king" name="King" will="6" command="2" traits="hero"/>
    <unit id="earl" name="Earl" will="4" command="1" traits="hero"/>
    <unit id="guard" name="Guard" will="4" class="close-infantry" traits="drilled" models="10"/>
    <unit id="levy" name="Levy" will="2" class="Close Infantry"/>
    <unit id="scouts" name="Scouts" will="3" class="loose-missile" traits="skirmisher"/>
    <unit id="zealots" name="Zealots" will="3" class="close-infantry" traits="impetuous"/>
  </side>
  <side id="elves" name="Elves" ally-of="crown">
    <unit id="warden" name="Warden" will="3" command="1" traits="hero"/>
    <unit id="bows" name="Bows" will="4" class="loose-missile"/>
    <unit id="riders" name="Riders" will="4" class="cavalry" traits="impetuous"/>
  </side>
  <side id="orcs" name="Orcs" orders="6">
    <unit id="boss" name="Boss" will="4" command="1" traits="hero"/>
    <unit id="mob" name="Mob" will="3" class="warband" traits="impetuous"/>
    <unit id="trolls" name="Trolls" will="1" class="warband" traits="impetuous fear"/>
  </side>
  <side id="raiders" name="Sea Raiders">
    <unit id="r1" name="First Crew" will="3" class="warband"/>
    <unit id="r2" name="Second Crew" will="3" class="warband"/>
  </side>
</scenario>
