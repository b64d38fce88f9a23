<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="book-of-war" title="The dead at Barrow Ford" last-turn="6">
  <description>
    A duke and his forest allies hold a ford against the risen dead. The forces are illustrative.

    For three to five players. The Host wins if it holds the mill at the end, and otherwise the
    allies do. The lesser objectives settle who has the most to boast of.

    Press N to draw a token, or click the side whose token was really drawn. Click the unit that
    gets it, or the 1, 2 or 3 beside it for that many commands that need no test.
  </description>
  <briefing>
    The table is 6 by 4 feet. A river crosses the middle, with the ford at its centre and a mill on
    the Duchy's bank. The reeds on both sides of the ford are treacherous terrain. The Duchy sets up
    within 12″ of its own edge, the Wardens in a wood on one flank, and the Barrow Host within 12″
    of the far edge.
  </briefing>
  <side id="duchy" name="Duchy of Arle">
    <briefing>
      The valley's whole harvest is in the mill, and the dead must not have it. The Wardens have
      come to help, for reasons of their own.
    </briefing>
    <objective id="keep-mill" name="Keep the enemy from holding the mill at the end" points="3"/>
    <objective id="duke-lives" name="Keep the Duke alive" points="1"/>

    <unit id="duke" name="Duke Aymer" speed="5" might="5" toughness="4" wounds="3" will="6" command="2" traits="hero" player="Duke">
      <briefing>Your Young Lances can be taunted out of the line. Stay near them.</briefing>
    </unit>
    <unit id="constable" name="The Constable" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero" player="Constable"/>
    <unit id="household" name="Household Knights" speed="8" might="4" toughness="4" wounds="2" will="5" class="heavy-cavalry" traits="drilled" models="8" player="Duke"/>
    <unit id="lances" name="Young Lances" speed="8" might="4" toughness="4" wounds="2" will="4" class="heavy-cavalry" traits="impetuous" models="6" player="Duke"/>
    <unit id="pikes" name="Town Pikes" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" traits="drilled" models="16" abilities="Pike" player="Constable"/>
    <unit id="bills" name="Billmen" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="16" player="Constable"/>
    <unit id="levy" name="Valley Levy" speed="4" might="3" toughness="4" wounds="1" will="2" class="close-infantry" models="18" player="Constable"/>
    <unit id="crossbows" name="Crossbowmen" speed="5" might="3" toughness="3" wounds="1" will="3" class="loose-missile" models="12" player="Constable"/>
    <unit id="poachers" name="Poachers" speed="5" might="3" toughness="3" wounds="1" will="2" class="loose-missile" traits="skirmisher" models="8" player="Duke"/>
  </side>
  <side id="wardens" name="Forest Wardens" ally-of="duchy">
    <briefing>
      Stand by the Duchy. But it was the witch who woke the barrows, and while she lives they will
      wake again.
    </briefing>
    <objective id="save-mill" name="Keep the enemy from holding the mill at the end" points="2"/>
    <objective id="slay-witch" name="Slay the witch" points="2"/>

    <unit id="ysolde" name="Warden Ysolde" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero" player="Warden"/>
    <unit id="longbows" name="Longbows" speed="5" might="3" toughness="3" wounds="1" will="4" class="loose-missile" models="10" player="Warden"/>
    <unit id="trackers" name="Trackers" speed="5" might="3" toughness="3" wounds="1" will="4" class="loose-missile" traits="skirmisher" models="6" player="Warden"/>
    <unit id="stags" name="Stag Riders" speed="10" might="3" toughness="3" wounds="2" will="4" class="light-cavalry" models="5" player="Warden"/>
  </side>
  <side id="host" name="Barrow Host">
    <briefing>
      Cross the ford before dawn. You have more units than tokens, so move in groups.
    </briefing>
    <objective id="take-mill" name="Hold the mill at the end" points="3"/>
    <objective id="slay-duke" name="Slay the enemy's general" points="1"/>

    <unit id="king" name="The Barrow King" speed="5" might="5" toughness="4" wounds="3" will="6" command="2" traits="hero fear" player="King"/>
    <unit id="witch" name="The Grave Witch" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero" player="Witch">
      <briefing>
        Your dead have little will of their own. Keep them close to you, and to each other.
      </briefing>
    </unit>
    <unit id="guard" name="Barrow Guard" speed="4" might="3" toughness="4" wounds="1" will="4" class="close-infantry" traits="drilled" models="12" player="King"/>
    <unit id="spears1" name="First Bone Spears" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="16" player="King"/>
    <unit id="spears2" name="Second Bone Spears" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="16" player="King"/>
    <unit id="riders" name="Pale Riders" speed="8" might="4" toughness="4" wounds="2" will="4" class="heavy-cavalry" traits="fear" models="6" player="King"/>
    <unit id="archers" name="Bone Archers" speed="5" might="3" toughness="3" wounds="1" will="3" class="loose-missile" models="12" player="King"/>
    <unit id="drowned1" name="The Drowned" speed="4" might="3" toughness="4" wounds="1" will="2" class="close-infantry" models="18" player="Witch"/>
    <unit id="drowned2" name="The Hanged" speed="4" might="3" toughness="4" wounds="1" will="2" class="close-infantry" models="18" player="Witch"/>
    <unit id="drowned3" name="The Nameless" speed="4" might="3" toughness="4" wounds="1" will="2" class="close-infantry" models="18" player="Witch"/>
    <unit id="ghouls" name="Ghouls" speed="6" might="3" toughness="3" wounds="1" will="3" class="light-infantry" traits="impetuous fear" models="10" player="Witch"/>
    <unit id="hounds" name="Grave Hounds" speed="10" might="3" toughness="3" wounds="2" will="2" class="light-cavalry" traits="impetuous" models="6" player="Witch"/>
    <unit id="crows" name="Carrion Crows" speed="12" might="2" toughness="2" wounds="1" will="2" class="flyers" traits="skirmisher" models="4" player="Witch"/>
  </side>
</scenario>
