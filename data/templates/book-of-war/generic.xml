<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="book-of-war" title="Common troops">
  <description>
    Illustrative formations. They are a start to edit, and their figures come from no published
    list. Each topmost unit is a template.
  </description>

  <side name="Generic">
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
