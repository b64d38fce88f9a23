<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="book-of-war" title="Common troops">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each army is a template, and so is each unit of the last side.
  </description>

  <side id="feudal-army" name="Feudal Army">
    <unit name="The Duke" speed="5" might="5" toughness="4" wounds="3" will="6" command="2" traits="hero"/>
    <unit name="The Marshal" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero"/>
    <unit name="Household Knights" speed="8" might="4" toughness="4" wounds="2" will="5" class="heavy-cavalry" traits="drilled" models="8"/>
    <unit name="Young Knights" speed="8" might="4" toughness="4" wounds="2" will="4" class="heavy-cavalry" traits="impetuous" models="6"/>
    <unit name="Pikemen" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" traits="drilled" models="16"/>
    <unit name="Billmen" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="16"/>
    <unit name="Crossbowmen" speed="5" might="3" toughness="3" wounds="1" will="3" class="loose-missile" models="12"/>
    <unit name="Scouts" speed="6" might="3" toughness="3" wounds="1" will="3" class="light-infantry" traits="skirmisher" models="8"/>
  </side>

  <side id="undead-army" name="Undead Army">
    <unit name="The Necromancer" speed="5" might="5" toughness="4" wounds="3" will="6" command="2" traits="hero"/>
    <unit name="The Wight Lord" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero fear"/>
    <unit name="Tomb Guard" speed="4" might="3" toughness="4" wounds="1" will="4" class="close-infantry" traits="drilled" models="12"/>
    <unit name="Skeletons" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="16"/>
    <unit name="Zombies" speed="4" might="3" toughness="4" wounds="1" will="2" class="close-infantry" models="18"/>
    <unit name="Bone Archers" speed="5" might="3" toughness="3" wounds="1" will="3" class="loose-missile" models="12"/>
    <unit name="Ghouls" speed="6" might="3" toughness="3" wounds="1" will="3" class="light-infantry" traits="impetuous fear" models="10"/>
    <unit name="Dead Riders" speed="8" might="4" toughness="4" wounds="2" will="4" class="heavy-cavalry" traits="fear" models="6"/>
  </side>

  <side id="tribal-army" name="Tribal Army">
    <unit name="The Chieftain" speed="5" might="5" toughness="4" wounds="3" will="5" command="2" traits="hero"/>
    <unit name="The Champion" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero"/>
    <unit name="Hearth Warriors" speed="4" might="3" toughness="4" wounds="1" will="4" class="close-infantry" models="12"/>
    <unit name="Clansmen" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="18"/>
    <unit name="Berserkers" speed="6" might="3" toughness="3" wounds="1" will="4" class="light-infantry" traits="impetuous" models="8"/>
    <unit name="Slingers" speed="5" might="3" toughness="3" wounds="1" will="2" class="loose-missile" traits="skirmisher" models="8"/>
    <unit name="Raiders" speed="10" might="3" toughness="3" wounds="2" will="3" class="light-cavalry" models="6"/>
  </side>

  <side name="Single units">
    <unit id="general" name="General" speed="5" might="5" toughness="4" wounds="3" will="6" command="2" traits="hero"/>
    <unit id="hero" name="Hero" speed="5" might="5" toughness="4" wounds="3" will="5" command="1" traits="hero"/>
    <unit id="spearmen" name="Spearmen" speed="4" might="3" toughness="4" wounds="1" will="3" class="close-infantry" models="16"/>
    <unit id="guard" name="Guard" speed="4" might="3" toughness="4" wounds="1" will="4" class="close-infantry" traits="drilled" models="12"/>
    <unit id="levy" name="Levy" speed="4" might="3" toughness="4" wounds="1" will="2" class="close-infantry" models="18"/>
    <unit id="archers" name="Archers" speed="5" might="3" toughness="3" wounds="1" will="3" class="loose-missile" models="12"/>
    <unit id="skirmishers" name="Skirmishers" speed="6" might="3" toughness="3" wounds="1" will="3" class="light-infantry" traits="skirmisher" models="8"/>
    <unit id="knights" name="Knights" speed="8" might="4" toughness="4" wounds="2" will="4" class="heavy-cavalry" traits="impetuous" models="6"/>
    <unit id="light-horse" name="Light Horse" speed="10" might="3" toughness="3" wounds="2" will="3" class="light-cavalry" models="6"/>
  </side>
</scenario>
