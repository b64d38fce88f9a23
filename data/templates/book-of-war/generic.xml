<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="book-of-war" title="Common troops">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each army is a template, and so is each unit of the last side.
  </description>

  <side id="feudal-army" name="Feudal Army">
    <unit name="The Duke" will="6" command="2" traits="hero"/>
    <unit name="The Marshal" will="5" command="1" traits="hero"/>
    <unit name="Household Knights" will="5" class="heavy-cavalry" traits="drilled" models="8"/>
    <unit name="Young Knights" will="4" class="heavy-cavalry" traits="impetuous" models="6"/>
    <unit name="Pikemen" will="3" class="close-infantry" traits="drilled" models="16"/>
    <unit name="Billmen" will="3" class="close-infantry" models="16"/>
    <unit name="Crossbowmen" will="3" class="loose-missile" models="12"/>
    <unit name="Scouts" will="3" class="light-infantry" traits="skirmisher" models="8"/>
  </side>

  <side id="undead-army" name="Undead Army">
    <unit name="The Necromancer" will="6" command="2" traits="hero"/>
    <unit name="The Wight Lord" will="5" command="1" traits="hero fear"/>
    <unit name="Tomb Guard" will="4" class="close-infantry" traits="drilled" models="12"/>
    <unit name="Skeletons" will="3" class="close-infantry" models="16"/>
    <unit name="Zombies" will="2" class="close-infantry" models="18"/>
    <unit name="Bone Archers" will="3" class="loose-missile" models="12"/>
    <unit name="Ghouls" will="3" class="light-infantry" traits="impetuous fear" models="10"/>
    <unit name="Dead Riders" will="4" class="heavy-cavalry" traits="fear" models="6"/>
  </side>

  <side id="tribal-army" name="Tribal Army">
    <unit name="The Chieftain" will="5" command="2" traits="hero"/>
    <unit name="The Champion" will="5" command="1" traits="hero"/>
    <unit name="Hearth Warriors" will="4" class="close-infantry" models="12"/>
    <unit name="Clansmen" will="3" class="close-infantry" models="18"/>
    <unit name="Berserkers" will="4" class="light-infantry" traits="impetuous" models="8"/>
    <unit name="Slingers" will="2" class="loose-missile" traits="skirmisher" models="8"/>
    <unit name="Raiders" will="3" class="light-cavalry" models="6"/>
  </side>

  <side name="Single units">
    <unit id="general" name="General" will="6" command="2" traits="hero"/>
    <unit id="hero" name="Hero" will="5" command="1" traits="hero"/>
    <unit id="spearmen" name="Spearmen" will="3" class="close-infantry" models="16"/>
    <unit id="guard" name="Guard" will="4" class="close-infantry" traits="drilled" models="12"/>
    <unit id="levy" name="Levy" will="2" class="close-infantry" models="18"/>
    <unit id="archers" name="Archers" will="3" class="loose-missile" models="12"/>
    <unit id="skirmishers" name="Skirmishers" will="3" class="light-infantry" traits="skirmisher" models="8"/>
    <unit id="knights" name="Knights" will="4" class="heavy-cavalry" traits="impetuous" models="6"/>
    <unit id="light-horse" name="Light Horse" will="3" class="light-cavalry" models="6"/>
  </side>
</scenario>
