<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="book-of-war" title="The dead at Barrow Ford">
  <description>
    A duke and his forest allies hold a ford against the risen dead. The forces are illustrative.

    For three to five players and about six turns, on a table of 6 by 4 feet. A river crosses the
    middle, with the ford at its centre and a mill on the Duchy's bank. The reeds on both sides of
    the ford are treacherous terrain. The Duchy sets up within 12″ of its own edge, the Wardens in
    a wood on one flank, and the Barrow Host within 12″ of the far edge.

    The Host wins if it holds the mill at the end of the sixth turn. It has more units than tokens,
    so it must move in groups. The Duchy's Young Lances can be taunted out of the line.

    Press D to draw a token, or click the side whose token was really drawn. Click the unit that
    gets it, say how near the enemy is, and choose a command.
  </description>
  <side id="duchy" name="Duchy of Arle">
    <unit id="duke" name="Duke Aymer" will="6" command="2" traits="hero" player="Duke"/>
    <unit id="constable" name="The Constable" will="5" command="1" traits="hero" player="Constable"/>
    <unit id="household" name="Household Knights" will="5" class="heavy-cavalry" traits="drilled" models="8" player="Duke"/>
    <unit id="lances" name="Young Lances" will="4" class="heavy-cavalry" traits="impetuous" models="6" player="Duke"/>
    <unit id="pikes" name="Town Pikes" will="3" class="close-infantry" traits="drilled" models="16" abilities="Pike" player="Constable"/>
    <unit id="bills" name="Billmen" will="3" class="close-infantry" models="16" player="Constable"/>
    <unit id="levy" name="Valley Levy" will="2" class="close-infantry" models="18" player="Constable"/>
    <unit id="crossbows" name="Crossbowmen" will="3" class="loose-missile" models="12" player="Constable"/>
    <unit id="poachers" name="Poachers" will="2" class="loose-missile" traits="skirmisher" models="8" player="Duke"/>
  </side>
  <side id="wardens" name="Forest Wardens" ally-of="duchy">
    <unit id="ysolde" name="Warden Ysolde" will="5" command="1" traits="hero" player="Warden"/>
    <unit id="longbows" name="Longbows" will="4" class="loose-missile" models="10" player="Warden"/>
    <unit id="trackers" name="Trackers" will="4" class="loose-missile" traits="skirmisher" models="6" player="Warden"/>
    <unit id="stags" name="Stag Riders" will="4" class="light-cavalry" models="5" player="Warden"/>
  </side>
  <side id="host" name="Barrow Host">
    <unit id="king" name="The Barrow King" will="6" command="2" traits="hero fear" player="King"/>
    <unit id="witch" name="The Grave Witch" will="5" command="1" traits="hero" player="Witch"/>
    <unit id="guard" name="Barrow Guard" will="4" class="close-infantry" traits="drilled" models="12" player="King"/>
    <unit id="spears1" name="First Bone Spears" will="3" class="close-infantry" models="16" player="King"/>
    <unit id="spears2" name="Second Bone Spears" will="3" class="close-infantry" models="16" player="King"/>
    <unit id="riders" name="Pale Riders" will="4" class="heavy-cavalry" traits="fear" models="6" player="King"/>
    <unit id="archers" name="Bone Archers" will="3" class="loose-missile" models="12" player="King"/>
    <unit id="drowned1" name="The Drowned" will="2" class="close-infantry" models="18" player="Witch"/>
    <unit id="drowned2" name="The Hanged" will="2" class="close-infantry" models="18" player="Witch"/>
    <unit id="drowned3" name="The Nameless" will="2" class="close-infantry" models="18" player="Witch"/>
    <unit id="ghouls" name="Ghouls" will="3" class="light-infantry" traits="impetuous fear" models="10" player="Witch"/>
    <unit id="hounds" name="Grave Hounds" will="2" class="light-cavalry" traits="impetuous" models="6" player="Witch"/>
    <unit id="crows" name="Carrion Crows" will="2" class="flyers" traits="skirmisher" models="4" player="Witch"/>
  </side>
</scenario>
